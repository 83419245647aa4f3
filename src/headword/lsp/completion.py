"""What may be typed next. The text before the cursor is unfinished, so it goes by patterns."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from headword.editing.last_build import LastBuild
from headword.formulas.vocabulary import COMMANDS
from headword.lsp.cursor import Cursor
from headword.lsp.hover import about_macro
from headword.lsp.mentions import labels_of, records
from headword.model import cells, paths
from headword.model.demos import DemoResult
from headword.model.spelling import fold
from headword.model.sweeps import results_at
from headword.readers import entry
from headword.stages import demos, index, load
from headword.store.environment import settings_schema

TRIGGERS = "[{@\\/:#"
# More would take the editor longer to receive than to ask for again.
_MOST = 200
_OWN_COMMANDS = {
    "val": "a value of the demo",
    "block": "a mark that leads to a block of the demo",
    "code": "a block of the demo",
    "output": "what a block of the demo printed",
    "ref": "the number of a label",
    "eqref": "the number of an equation",
}
_OPEN_FRONT = re.compile(r"\ufeff?\s*-{3,}[ \t]*[\r\n](?!(?s:.*)(?<=[\r\n])(?:-{3,}|\.\.\.))")
_KEY = re.compile(r"(?<![^\r\n]) *([\w-]+):")

Sort = Literal["term", "record", "value", "figure", "label", "macro", "block", "key", "owner"]


class Offer(NamedTuple):
    """An "owner" is an entry's key or a demo's name, with the slash that more must follow."""

    text: str
    sort: Sort
    detail: str = ""


class Completion(NamedTuple):
    """An offer replaces the text from `start` to `end`, and `closer` follows all but an owner."""

    start: int
    end: int
    offers: list[Offer]
    closer: str


Offers = Callable[[Cursor, str], Iterable[Offer]]


def _terms(cursor: Cursor, typed: str) -> Iterator[Offer]:
    view, (name, sign, _) = cursor.view, typed.rpartition("#")
    key = index.meaning(view, name).key if name else cursor.document and cursor.document.key
    if sign and key is not None:
        headings = {t.number for t in labels_of(view, key).values() if t.title}
        yield from (Offer(f"{name}#{words}", "label") for words in headings)
    names, original = index.names(view), view.in_variant("")
    for key in load.keys(original).value:
        yield Offer(key, "term", load.naming(load.home(view, key), key).term.text)
    for uses in names.uses.values():
        for _, text, key in uses:
            if text != key and (len(uses) == 1 or names.meaning(text).key == key):
                yield Offer(text, "term", key)


def _keys(cursor: Cursor, typed: str) -> Iterator[Offer]:
    for key in load.keys(main := cursor.view.in_variant("")).value:
        yield Offer(key, "term", load.naming(main, key).term.text)


def _labels(cursor: Cursor, typed: str) -> Iterator[Offer]:
    view, (name, slash, _) = cursor.view, typed.rpartition("/")
    assert cursor.document
    key = index.meaning(view, name).address if slash else cursor.document.key
    for label, target in labels_of(view, key).items() if key or not slash else ():
        yield Offer(name + slash + label, "label", f"{target.kind.name} {target.number}")
    if typed and not slash:
        yield from (Offer(f"{one.text}/", "owner", one.detail) for one in _keys(cursor, typed))


def _citations(cursor: Cursor, typed: str) -> Iterator[Offer]:
    for record in set(records(cursor.view).values()):
        is_plain = re.fullmatch(r"\w(?:\w|[:.#$%&+?~/-](?=\w))*", record.key)
        yield Offer(record.key if is_plain else f"{{{record.key}}}", "record", record.about)
    yield from _labels(cursor, typed)


def _demos(cursor: Cursor, typed: str) -> Iterator[Offer]:
    return (Offer(name, "block") for name in load.demo_files(cursor.view).value)


def _results(sort: Sort, cursor: Cursor, typed: str) -> Iterator[Offer]:
    view, (name, slash, _) = cursor.view, typed.partition("[")[0].rpartition("/")
    assert cursor.document
    if not slash:
        yield from (Offer(f"{one.text}/", "owner") for one in _demos(cursor, typed))
    if not load.has_demo(view, demo := name or cursor.document.outline(view).demo):
        return
    found: dict[str, str]
    if sort == "block":
        found = {block.name: "" for block in load.script(view, demo).blocks}
    elif sort == "figure":
        declared = demos.declared(view, demo)
        found = dict.fromkeys(declared.figures or (), "figure")
        found |= dict.fromkeys(declared.tables or (), "table")
    else:
        found = _values(cursor, demo, with_cells="[" in typed)
    yield from (Offer(name + slash + own, sort, detail) for own, detail in found.items())


def _values(cursor: Cursor, demo: str, with_cells: bool) -> dict[str, str]:
    """The script tells most names. Those that it computes, and the cells, take a build."""
    declared, built = demos.declared(cursor.view, demo).values, LastBuild(cursor.view)
    result, found = built.result(demo), dict.fromkeys(declared or (), "")
    for name, given in result.values.items() if isinstance(result, DemoResult) else ():
        if declared is None or name in declared:
            found[name] = ""
            is_sweep = isinstance(result, DemoResult) and name in result.sweeps
            for address, cell in cells.flatten(
                results_at(given.value) if is_sweep else given.value
            ):
                if address and not with_cells:
                    break
                found[cells.cell_name(name, address)] = "" if built.remarks else str(cell)
    return found


def _images(cursor: Cursor, typed: str) -> Iterator[Offer]:
    yield Offer("demo:", "owner")
    for name in cursor.view.tree(f"{paths.ENTRIES}/images"):
        if f"{paths.ENTRIES}/images/{name}" != paths.TIKZ_PREAMBLE:
            yield Offer(f"images/{name}", "figure")


def _commands(cursor: Cursor, typed: str) -> Iterator[Offer]:
    macros = load.macros(cursor.view).value
    for name, macro in macros.items():
        yield Offer(name, "macro", " ".join(about_macro(macro).split()))
    if cursor.document:
        yield from (Offer(name, "key", about) for name, about in _OWN_COMMANDS.items())
    for name in (command[1:] for command in COMMANDS if typed and command[1:].startswith(typed)):
        yield from () if name in macros else [Offer(name, "key")]


def _field_names(cursor: Cursor, typed: str) -> Iterator[Offer]:
    text = cursor.texts(cursor.path).text
    if cursor.document:
        known = dict.fromkeys(entry.KEYS, "")
        text = re.split(r"[\r\n](?:-{3,}|\.\.\.)", text.lstrip("\ufeff \r\n"))[0]
    else:
        schema = json.loads(settings_schema())
        known = {key: about["description"] for key, about in schema["properties"].items()}
    given = set(re.findall(r"(?<![^\r\n])([\w-]+):", text))
    return (Offer(key, "key", about) for key, about in known.items() if key not in given)


# The group is what has been typed so far. Then come the rest of that word, and what closes it.
_IN_TEXT: tuple[tuple[str, str, str, Offers], ...] = (
    (r"\\val(?:\[[^\[\]{}]*\])?\{([^{}]*)", r"[^{}$]*(?=\})", "}", partial(_results, "value")),
    (r"\\(?:block|code|output)\{([^{}]*)", r"[^{}]*(?=\})", "}", partial(_results, "block")),
    (r"\\(?:eq)?ref\{([^{}]*)", r"[^{}$]*(?=\})", "}", _labels),
    (r"\]\(demo:([^()\s]*)", r"[^()\s]*(?=\))", ")", partial(_results, "figure")),
    (r"!\[.*\]\(([^()\s]*)", r"[^()\s]*(?=\))", ")", _images),
    (r"\[\[\??([^\[\]|\\]*)", r"[^\[\]|\\]*(?=\]\]|\\?\|)", "]]", _terms),
    (r"(?<![A-Za-z0-9\\/.+])@([\w:./-]*)", r"(?:\w|[:./-](?=\w))*", "", _citations),
)
_COMMAND = (r"(?<!\\)\\([A-Za-z]*)", "[A-Za-z]*", "", _commands)
_FIELD = (r"^(\w*)", r"\w*(?=:)", ": ", _field_names)
_ITEM = r"(?:[\[,:]|^ *-) *['\"]?([\w-]*)", r"[\w-]*", ""
_LISTS = {"see_also": _keys, "demo": _demos}


def _rules(cursor: Cursor, before: str) -> Iterator[tuple[str, str, str, Offers]]:
    if cursor.path == paths.CONFIG:
        yield _FIELD
        top, *inner = re.split(r"[\r\n](?=\w)", before)[-1].split("start:")
        is_start = inner and (not top or re.search(r"[\[{,:]\s*\Z|\n\s*\Z", top))
        if is_start and (not top or not re.search(r"[\r\n] *\w+:|\] *,", inner[-1])):
            yield *_ITEM, _keys
    elif cursor.document:
        if cursor.document.key and _OPEN_FRONT.match(before):
            yield _FIELD
            if offers := _LISTS.get(["", *_KEY.findall(before)][-1]):
                yield *_ITEM, offers
        yield from (*_IN_TEXT, _COMMAND)
    elif cursor.path == paths.MACROS:
        yield _COMMAND


def complete(cursor: Cursor) -> Completion | None:
    text, at = cursor.texts(cursor.path), cursor.offset
    start, end = text.line(at)
    for opening, rest, closer, offers in _rules(cursor, text.text[:at]):
        if found := re.search(rf"{opening}\Z", text.text[start:at]):
            typed, closed = found[1], re.match(rest, text.text[at:end])
            chosen = _best(offers(cursor, typed), fold(typed))
            if closed:
                return Completion(at - len(typed), at + closed.end(), chosen, "")
            return Completion(at - len(typed), at, chosen, closer)
    return None


def _best(offers: Iterable[Offer], typed: str) -> list[Offer]:
    """Those that start so come first, and an owner or a command of LaTeX after the rest."""
    ranked = {
        (position > 0, offer.sort in ("owner", "key"), offer.text, offer)
        for offer in offers
        if (position := fold(offer.text).find(typed)) >= 0
    }
    return [offer for *_, offer in sorted(ranked)[:_MOST]]
