"""What the search reads. These are scripts, because a page opened from disk may not fetch data."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import json

from headword.model import paths, tree
from headword.model.formula import Macro, join_parts
from headword.model.page import Card, Symbol
from headword.model.walk import plain

NAMES = "search/names.js"
STEMS = "search/stems.js"


class Findable(NamedTuple):
    """`aliases` are shown beside the title when they match, and `handles` never are."""

    kind: str
    path: str
    title: str
    summary: str
    aliases: tuple[str, ...] = ()
    handles: tuple[str, ...] = ()
    mathml: str = ""


def findable_entry(card: Card, handles: Iterable[str]) -> Findable:
    term = card.term
    aliases = tuple(alias.text for alias in (term.abbreviation, *term.synonyms) if alias)
    others = tuple(name for name in dict.fromkeys(handles) if name not in (term.text, *aliases))
    path = paths.term_file(term.key)
    return Findable("entry", path, term.text, plain(card.summary), aliases, others)


def findable_symbol(symbol: Symbol, macro: Macro) -> Findable:
    """Its definition is a handle, so that "eta" finds a macro that stands for that letter."""
    formulas = (node.formula for node in symbol.example if isinstance(node, tree.Math))
    return Findable(
        "symbol",
        f"notation.html#macro-{macro.name}",
        symbol.usage,
        plain(symbol.meaning),
        handles=(plain(symbol.example), f"\\{macro.name}", macro.body),
        mathml="".join(join_parts(formula.mathml) for formula in formulas),
    )


def findable_demo(name: str, source: str, summary: str = "") -> Findable:
    return Findable(
        "demo", paths.demo_file(name), source.rpartition("/")[2], summary, handles=(name,)
    )


def text_path(part: int) -> str:
    return f"search/text-{part}.js"


def _script(path: str, data: object) -> dict[str, bytes]:
    encoded = json.encode(data).replace(b"<", rb"\u003c")
    return {path: b"headwordSearch.data[%s] = %s;\n" % (json.encode(path), encoded)}


def names_script(rows: list[Findable], parts: int, has_stems: bool = False) -> dict[str, bytes]:
    data = {"rows": rows, "texts": [text_path(part) for part in range(parts)]}
    return _script(NAMES, {**data, "stems": STEMS} if has_stems else data)


def stems_script(families: list[str]) -> dict[str, bytes]:
    return _script(STEMS, families)


def text_script(path: str, texts: Mapping[str, str]) -> dict[str, bytes]:
    """`texts` has the text of each page by its path."""
    return _script(path, texts)
