"""The changes as GitHub's Markdown, short enough for a comment."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from headword.model.printed import (
    VERBATIM,
    Changes,
    EditionChange,
    Excerpt,
    FigureChange,
    PageChange,
    Place,
    Run,
    ValueChange,
    Word,
)
from headword.writers.markdown import code_span
from headword.writers.review.outline import NOTHING, grouped, is_changed, sections, text_of

T = TypeVar("T")

# GitHub takes 65,536 characters. This leaves room for a few lines of the poster's own.
MOST_BYTES = 64_000

_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
# Where GitHub would see a person, an issue, an address or an emoji. A backslash does not stop it.
_TRIGGER = re.compile(r"(?i)[@#]|\bgh-(?=\d)|:(?=//|[\w+-]+:)|\bwww(?=\.)")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_TAGS = {"kept": "{}", "removed": "<del>{}</del>", "added": "<ins>{}</ins>"}
_STYLES = {"bold": "b", "italic": "i"}
_SHORTENED = "Shortened to fit a comment. `headword diff --output FILE.html` writes all of it."


class _Room(NamedTuple):
    """The most items in a section, lines below an item, and characters in a run of words."""

    items: int
    lines: int
    characters: int


_ALL = 1 << 30
_ROOMS = (
    _Room(_ALL, _ALL, _ALL),
    *(_Room(_ALL, lines, 400) for lines in (40, 12, 5)),
    *(_Room(items, 2, 160) for items in (_ALL, 100)),
    *(_Room(items, 0, 80) for items in (400, 100, 10, 0)),
)
# More cells of one result than this would bury the rest.
_CELLS = 12


def escape(text: str) -> str:
    text = re.sub(r"[\\`*_\[\]|~$]", r"\\\g<0>", _UNPRINTABLE.sub(" ", text))
    return _TRIGGER.sub(r"\g<0>&NoBreak;", text.translate(_ENTITIES))


def as_markdown(changes: Changes, since: str) -> str:
    for room in _ROOMS:
        text = "\n".join(_Writer(room).report(changes, since)) + "\n"
        if len(text.encode()) <= MOST_BYTES:
            break
    return text


class _Writer:
    """Every line starts with words or markup of ours, so the author's cannot open a block."""

    def __init__(self, room: _Room) -> None:
        self._room = room

    def report(self, changes: Changes, since: str) -> Iterator[str]:
        found = [*sections(changes)]
        yield from (f"## Changes for readers since {escape(since)}", "")
        yield ", ".join(section.tally for section in found) + "." if found else NOTHING
        for caveat in changes.caveats:
            yield from ("", f"> **Note:** {escape(caveat)}")
        for name, heading, _ in found:
            yield from ("", f"### {heading}", "")
            write = getattr(self, f"_{name}")
            items, rest = _first(getattr(changes, name), self._room.items)
            yield from (line for item in items for line in write(item))
            yield from rest
        if self._room != _ROOMS[0]:
            yield from ("", _SHORTENED)

    def _clipped(self, text: str) -> str:
        half = self._room.characters // 2
        return text if len(text) <= 2 * half + 3 else f"{text[:half]} … {text[-half:]}"

    def _code(self, text: str) -> str:
        return code_span(self._clipped(_UNPRINTABLE.sub(" ", text)))

    def _place(self, place: Place) -> str:
        key = f" {self._code(place.key)}" if place.key not in ("", place.title) else ""
        return f"**{escape(self._clipped(place.title))}**{key}{_languages([place.language])}"

    def _run(self, run: Run) -> str:
        remark = f" {self._code(run.remark)}" if run.remark else ""
        text = escape(self._clipped(text_of(run.words)))
        if run.fate != "kept" and len(text_of(run.words)) <= self._room.characters:
            text = "".join(_styled(words, tag) for tag, words in groupby(run.words, _style))
        return _TAGS[run.fate].format(text + remark)

    def _sentence(self, excerpt: Excerpt) -> str:
        return "".join(map(self._run, excerpt.runs)).replace("</del><ins>", "</del> <ins>")

    def _entry(self, change: PageChange) -> Iterator[str]:
        excerpts = sorted(change.excerpts, key=lambda excerpt: excerpt.kind != "summary")
        about = [e for e in excerpts if e.kind in ("summary", "text")][: self._room.lines][:1]
        said = "".join(f": {escape(self._clipped(text_of(e.runs[0].words)))}" for e in about)
        yield f"- {self._place(change.place)}{said}"

    _added = _removed = _entry

    def _editions(self, change: EditionChange) -> Iterator[str]:
        yield f"- {self._code(change.name)} {change.verb}; {escape(self._clipped(change.remark))}"

    def _renamed(self, change: PageChange) -> Iterator[str]:
        assert change.before
        keys = f"{self._code(change.before.key)} → {self._code(change.place.key)}"
        yield f"- {keys}: {self._place(change.place._replace(key=''))}"

    def _values(self, change: ValueChange) -> Iterator[str]:
        lines = [
            f"{self._code(old) if old else '(new)'} → {self._code(new) if new else '(gone)'}"
            for _, old, new in change.cells
        ]
        if change.name.endswith(f"/{change.cells[0].name}") and len(lines) == 1:
            yield f"- {self._code(change.name)}: {lines[0]}"
        else:
            yield f"- {self._code(change.name)}: {len(lines):,} cell{'s' * (len(lines) > 1)}"
            cells, rest = _first(change.cells, min(self._room.lines, _CELLS), "  ")
            for cell, line in zip(cells, lines, strict=False):
                yield f"  - {self._code(cell.name)}: {line}"
            yield from rest
        sentences, rest = _first(change.sentences, self._room.lines, "  ")
        for place, excerpt in sentences:
            kind = f", {excerpt.kind}" * (excerpt.kind != "text")
            same = "" if is_changed(excerpt) else ", same digits"
            yield f"  - {self._place(place)}{kind}{same}: {self._sentence(excerpt)}"
        yield from rest

    def _figures(self, change: FigureChange) -> Iterator[str]:
        titles = [*dict.fromkeys(place.title for place in change.places)]
        where = f", shown in {escape(self._clipped(', '.join(titles)))}" if titles else ""
        remark = f"; {escape(self._clipped(change.remark))}" if change.remark else ""
        name = self._code(change.name) + _languages(change.languages)
        yield f"- {name} {change.verb}{where}{remark}"

    def _reworded(self, change: PageChange) -> Iterator[str]:
        yield f"- {self._place(change.place)}"
        excerpts, rest = _first(change.excerpts, self._room.lines, "  ")
        for kind, group in grouped(excerpts):
            if kind in VERBATIM:
                yield f"  - *{kind}:*"
                yield from (f"    {line}" for line in self._listing(group))
            else:
                yield f"  - *{kind}:* {self._sentence(group[0])}"
        yield from rest

    def _others(self, change: PageChange) -> Iterator[str]:
        if change.fate == "kept":
            return self._reworded(change)
        return iter([f"- {self._place(change.place)} {change.fate}"])

    def _listing(self, excerpts: Sequence[Excerpt]) -> list[str]:
        lines = [
            sign + self._clipped(_UNPRINTABLE.sub(" ", text))
            for excerpt in excerpts
            for sign, other in (("- ", "added"), ("+ ", "removed"))
            if (text := "".join(text_of(run.words) for run in excerpt.runs if run.fate != other))
        ]
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", " ".join(lines)))])
        return [f"{fence}diff", *lines, fence]


def _style(word: Word) -> str:
    return next((_STYLES[kind] for kind, _ in word.marks if kind in _STYLES), "")


def _styled(words: Iterable[Word], tag: str) -> str:
    text = escape(text_of(words))
    return f"<{tag}>{text}</{tag}>" if tag else text


def _languages(tags: Sequence[str]) -> str:
    return f" ({', '.join(tags)})" if any(tags) else ""


def _first(items: Sequence[T], most: int, indent: str = "") -> tuple[Sequence[T], list[str]]:
    """With a line for the rest."""
    more = len(items) - most
    is_told = more > 0 and (most > 0 or not indent)
    return items[:most], [f"{indent}- and {more:,} more"] * is_told
