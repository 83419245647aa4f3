"""What both forms of the report say alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from headword.model.printed import VERBATIM, Changes, Excerpt, Word

NOTHING = "Readers would see no change."


class Section(NamedTuple):
    """`name` is a field of `Changes`, and `tally` reads as in "2 entries added"."""

    name: str
    heading: str
    tally: str


_SECTIONS = {
    "editions": ("Editions", "edition changed", "editions changed"),
    "added": ("Added", "entry added", "entries added"),
    "removed": ("Removed", "entry removed", "entries removed"),
    "renamed": ("Renamed", "entry renamed", "entries renamed"),
    "values": ("Values", "value changed", "values changed"),
    "figures": ("Figures", "figure changed", "figures changed"),
    "reworded": ("Reworded", "entry reworded", "entries reworded"),
    "others": ("Other pages", "other page changed", "other pages changed"),
}


def sections(changes: Changes) -> Iterator[Section]:
    """Those that are not empty. An entry or a figure counts once, in however many languages."""
    for name, (heading, one, many) in _SECTIONS.items():
        items = getattr(changes, name)
        if name in ("editions", "values", "figures"):
            number = len({item.name for item in items})
        else:
            number = len({item.place.key or item.place.title for item in items})
        if name == "editions" and len(verbs := {item.verb for item in items}) == 1:
            one, many = (words.replace("changed", *verbs) for words in (one, many))
        if number:
            yield Section(name, heading, f"{number:,} {one if number == 1 else many}")


def text_of(words: Iterable[Word]) -> str:
    return "".join(word.text for word in words)


def grouped(excerpts: Sequence[Excerpt]) -> Iterator[tuple[str, list[Excerpt]]]:
    """Each by itself with its kind, except that lines of code stay together."""
    for kind, group in groupby(excerpts, lambda excerpt: excerpt.kind):
        if kind in VERBATIM:
            yield kind, [*group]
        else:
            yield from ((kind, [excerpt]) for excerpt in group)


def is_changed(excerpt: Excerpt) -> bool:
    return any(run.fate != "kept" for run in excerpt.runs)
