"""The stretches of a file that name something, and what each names."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from headword.editing.documents import Document
from headword.editing.occurrences import reading_steps
from headword.engine.step import step
from headword.engine.view import View
from headword.lsp.text import Text
from headword.model import paths, syntax
from headword.model.diagnostics import Span
from headword.model.entry import Entry, Name, Target
from headword.model.tree import Inline
from headword.model.walk import walk
from headword.readers.bibliography.records import BibFile
from headword.readers.markdown.commands import VALUE, value_ref
from headword.readers.markdown.term_links import TERM_LINK
from headword.readers.source import decode_prose
from headword.resolve.lookup import labelled
from headword.resolve.numbering import Numbering
from headword.resolve.outline import demo_figure, own_demo
from headword.stages import demos, index, load, sources

Kind = Literal["entry", "label", "record", "macro", "demo", "value", "figure", "block", "image"]

_LINK = r"\[(?:[^\[\]]|\[[^\[\]]*+\])*+\](?:\([^()]*+\)|\[[^\[\]]*+\])?"
_AT = r"@(?:\{[^{}]*+\}|\w(?:\w|[:.#$%&+?~/-](?=\w))*+)"
_SHAPES: dict[type, re.Pattern[str]] = {
    syntax.ValueRef: VALUE,
    syntax.BlockRef: re.compile(r"\\(?:block|code|output)\{[^{}]*+\}"),
    syntax.TermRef: re.compile(f"{TERM_LINK.pattern}|{_LINK}"),
    syntax.LabelRef: re.compile(rf"{_AT}|\\(?:eq)?ref\{{[^{{}}]*+\}}|{_LINK}"),
    syntax.CitedWork: re.compile(_AT),
    syntax.ImageRef: re.compile(f"!{_LINK}"),
}
COMMAND = re.compile(r"\\([A-Za-z]+|.)")


class Symbol(NamedTuple):
    """`owner` is the entry of a label, or the demo of a value, a figure or a block."""

    kind: Kind
    name: str
    owner: str = ""

    def is_within(self, other: "Symbol") -> bool:
        """A label is a part of its entry, and a result a part of its demo."""
        whole = "entry" if self.kind == "label" else "demo"
        return self == other or (other.kind, other.name) == (whole, self.owner)


class Mention(NamedTuple):
    """`node` is for what prints in a line."""

    start: int
    end: int
    symbol: Symbol
    node: Inline | None = None


class Record(NamedTuple):
    key: str
    span: Span
    about: str


@step("records", shared=True)
def records(view: View) -> dict[str, Record]:
    """Cited or not, by key in lower case and by each of their `ids`."""
    file, found = BibFile(sources.prose(view, paths.BIBLIOGRAPHY), paths.BIBLIOGRAPHY), {}
    for record in reversed([record for record in file.records if record.key]):
        facts = (record.fields.get(name) for name in ("author", "editor", "year", "date", "title"))
        about = re.sub(r"[{}]", "", ", ".join(str(fact) for fact in facts if fact))
        found[record.key.lower()] = one = Record(record.key, file.span(record.offset), about)
        for alias in str(record.fields.get("ids", "")).lower().replace(",", " ").split():
            found.setdefault(alias, one)
    return found


def numbering_of(view: View, entry: Entry) -> Numbering:
    return Numbering(entry, load.macros(view).value, lambda demo: demos.names(view, demo))


def labels_of(view: View, key: str) -> dict[str, Target]:
    """The preface's for an empty key."""
    return {**(index.labels(view, key) if key else numbering_of(view, load.preface(view)).labels)}


def mentions(view: View, path: str, text: Text, document: Document | None) -> list[Mention]:
    """`view` is in the document's language."""
    if document:
        return [*_in_document(view, document.entry(view), text)]
    if path == paths.MACROS:
        code = re.sub(r"(?<!\\)%.*", lambda comment: " " * len(comment[0]), text.text)
        return [*_macros(view, code, 0, len(code))]
    if path == paths.BIBLIOGRAPHY:
        named = (Name(record.span, record.key) for record in set(records(view).values()))
        return [m for n in named for m in _word(text, n, Symbol("record", n.text.lower()))]
    return [*_in_settings(view, text)] if path == paths.CONFIG else []


def _word(text: Text, name: Name, symbol: Symbol) -> Iterator[Mention]:
    start = text.at(name.span)
    words = re.compile(rf"(?<![\w@]){re.escape(name.text)}".replace(r"\ ", r"\s+"))
    found = words.search(text.text, start, text.line(start)[1])
    yield Mention(*(found.span() if found else (start, text.line(start)[1])), symbol)


def _in_settings(view: View, text: Text) -> Iterator[Mention]:
    for stop in reading_steps(decode_prose(text.text.encode(), paths.CONFIG)):
        if key := index.meaning(view, stop.text).key:
            yield from _word(text, Name(stop.span, stop.text), Symbol("entry", key))


def _macros(view: View, text: str, start: int, end: int) -> Iterator[Mention]:
    known = load.macros(view).value
    for found in COMMAND.finditer(text, start, end):
        if found[1] in known:
            yield Mention(*found.span(), Symbol("macro", found[1]))


def _in_document(view: View, entry: Entry, text: Text) -> Iterator[Mention]:
    """What a translation inherits stands in another file."""
    front, taken = entry.front, set[int]()
    for name in (name for name in front.see_also if name.span.path == entry.path):
        if key := index.meaning(view, name.text).key:
            yield from _word(text, name, Symbol("entry", key))
    if front.demo and front.demo.span.path == entry.path:
        yield from _word(text, front.demo, Symbol("demo", front.demo.text))
    for node in walk((front.term.children, front.summary, entry.body, entry.notes)):
        if (span := getattr(node, "span", None)) is None or span.path != entry.path:
            continue
        if isinstance(node, syntax.MathSource) and "\\" in node.source:
            end = text.at(span.after(node.source))
            yield from _macros(view, text.text, text.at(span), end)
        elif (shape := _SHAPES.get(type(node))) and (symbol := _symbol(view, entry, node)):
            matches = shape.finditer(text.text, text.at(span))
            if shape is VALUE:  # those in an alt text all have the place of their figure
                matches = (m for m in matches if value_ref(m, span) == node)
                matches = (m for m in matches if m.start() not in taken)
            if found := next(matches, None):
                taken.add(found.start())
                inline = node if isinstance(node, Inline) else None
                yield Mention(found.start(), found.end(), symbol, inline)


def own_name(entry: Entry, text: Text) -> Iterator[Mention]:
    """Its term, which stands for the entry itself."""
    if entry.key and (term := entry.front.term).span.path == entry.path:
        yield from _word(text, term, Symbol("entry", entry.key))


def _symbol(view: View, entry: Entry, node: object) -> Symbol | None:
    def label(key: str, name: str) -> Symbol | None:
        target = labelled(name, labels_of(view, key))
        return Symbol("label", target.anchor, key) if target else None

    match node:
        case syntax.ValueRef():
            return Symbol("value", node.name, node.demo or own_demo(entry))
        case syntax.BlockRef():
            return Symbol("block", "-".join(node.name.split()), node.demo or own_demo(entry))
        case syntax.ImageRef():
            if figure := demo_figure(node.target):
                return Symbol("figure", figure[1], figure[0] or own_demo(entry))
            return Symbol("image", node.target)
        case syntax.CitedWork():
            record = records(view).get(node.key.lower())
            return Symbol("record", record.key.lower()) if record else None
        case syntax.LabelRef():
            key = index.meaning(view, node.key).address if node.key else entry.key
            return label(key, node.label) if key or not node.key else None
        case syntax.TermRef():
            meaning = index.meaning(view, node.name)
            if meaning.key and meaning.section:
                return label(meaning.key, meaning.section)
            if not meaning.keys and node.name.startswith("#"):
                return label(entry.key, node.name[1:].strip())
            return Symbol("entry", meaning.key) if meaning.key else None
    return None
