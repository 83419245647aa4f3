"""Sets an entry's citations in the dictionary's style, and gathers its list of references."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from headword.model import marks, syntax
from headword.model.bibliography import Reference
from headword.model.citation_style import CitationStyle, Cite
from headword.model.diagnostics import Problem
from headword.model.direction import is_right_to_left, runs_left_to_right
from headword.model.east_asian import FULL_WIDTH_PUNCTUATION, has
from headword.model.entry import Entry
from headword.model.locators import LOCATORS
from headword.model.tree import Inline, Inlines, ReferenceLink, Text
from headword.model.walk import plain, walk
from headword.resolve.links import Resolve
from headword.resolve.lookup import Lookup


class _Item(NamedTuple):
    """`rest` is the `label` without the `names`. A `bare` item has no locator and no words."""

    reference: Reference
    number: int
    names: Inlines
    prefix: Inlines
    label: Inlines
    rest: Inlines
    suffix: Inlines
    bare: bool


class Citations:
    def __init__(self, lookup: Lookup, resolve: Resolve) -> None:
        self._lookup, self._dictionary, self._resolve = lookup, lookup.dictionary, resolve
        self._cited: dict[str, Reference] = {}
        self._numbers: dict[str, int] = {}

    def foresee(self, entry: Entry) -> None:
        """A style that sorts a numbered list must know all its works before the first is cited."""
        style = self._dictionary.citation_style()
        if style.numbered and style.sorts_list:
            nodes = walk((entry.front.summary, entry.body))
            mentioned = {node.label for node in nodes if isinstance(node, syntax.NoteRef)}
            nodes += walk(tuple(note for note in entry.notes if note.label in mentioned))
            keys = {node.key.lower() for node in nodes if isinstance(node, syntax.CitedWork)}
            found = [r for r in map(self._dictionary.reference, keys) if isinstance(r, Reference)]
            for reference in sorted(found, key=lambda reference: reference.order):
                self._number(reference)

    def references(self) -> tuple[Reference, ...]:
        style, cited = self._dictionary.citation_style(), self._cited.values()
        if style.numbered:
            return tuple(
                replace(work, number=n, mark=(work.mark or "").replace(marks.NUMBER, str(n)))
                for n, work in enumerate(cited, 1)
            )
        return tuple(sorted(cited, key=lambda work: work.order) if style.sorts_list else cited)

    def _style_of(self, node: syntax.Citation) -> CitationStyle:
        """Latin names run from left to right, and an Arabic comma would break their order."""
        style = self._dictionary.citation_style()
        if style.csl or style.numbered or not is_right_to_left(self._dictionary.words.language):
            return style
        works = (self._dictionary.reference(work.key.lower()) for work in node.works)
        names = "".join(work.authors for work in works if isinstance(work, Reference))
        return CitationStyle() if runs_left_to_right(names) else style

    def append(self, node: syntax.Citation, line: list[Inline]) -> None:
        style = self._style_of(node)
        items = [*filter(None, (self._item(work, node, style) for work in node.works))]
        if not items:
            return
        if style.numbered and not self._lookup.numbering:
            # Away from the entry's page, a number would point into the wrong list.
            if node.narrative:
                line += items[0].names
            else:
                _close_up(line)
            return
        first, key = items[0], items[0].reference.key
        gap = () if has(FULL_WIDTH_PUNCTUATION, style.opening) else (Text(" "),)
        lead: Inlines = (*first.names, *gap) if node.narrative else ()
        parts = [*_joined(_in_order(items, style, node.narrative), style)]
        if node.narrative and not style.numbered and not style.looks:
            # The names and the year are one link.
            is_all = len(parts) == 1
            label = (*lead, Text(style.opening), *first.label, Text(style.closing * is_all))
            line.append(ReferenceLink(key, marks.merged(label)))
            line += () if is_all else (*parts[1:], Text(style.closing))
            return
        line += lead
        if marks.RAISED in style.looks:
            _close_up(line)
        whole = marks.merged((Text(style.opening), *parts, Text(style.closing)))
        line += marks.with_looks(style.looks, whole)

    def _number(self, reference: Reference) -> int:
        self._cited.setdefault(reference.key, reference)
        return self._numbers.setdefault(reference.key, len(self._cited))

    def _item(
        self, work: syntax.CitedWork, node: syntax.Citation, style: CitationStyle
    ) -> _Item | None:
        reference = self._lookup.reference(work, node.narrative)
        number = self._number(reference) if reference else 0
        prefix, locator, suffix = map(self._resolve, (work.prefix, work.locator, work.suffix))
        if not reference:
            return None
        bare = not (prefix or locator or suffix)
        cite = _built_in(reference, number, style)
        is_styled = style.locates and all(isinstance(part, Text) for part in locator)
        if style.csl:
            kind = LOCATORS.get(work.label.strip().lower(), "page")
            try:
                place = plain(locator) if is_styled else ""
                styled = self._dictionary.cite(reference, number, kind, place)
            except Problem as error:
                self._lookup.diagnostics += error.diagnostics
                return None
            cite = replace(styled, names=styled.names or cite.names)
        if locator and not is_styled:
            suffix = (Text(style.comma + work.label), *locator, *suffix)
        is_named = work.with_author and not (node.narrative and work is node.works[0])
        label = cite.whole if is_named else cite.rest
        return _Item(reference, number, cite.names, prefix, label, cite.rest, suffix, bare)


def _built_in(reference: Reference, number: int, style: CitationStyle) -> Cite:
    rest = str(number) if style.numbered else reference.year
    whole = rest if style.numbered else reference.authors + style.comma + rest
    return Cite((Text(whole),), (Text(reference.authors),), (Text(rest),))


def _close_up(line: list[Inline]) -> None:
    """Takes the space from the end of the line."""
    if line and isinstance(last := line[-1], Text):
        line[-1] = Text(last.text.rstrip())


def _in_order(items: list[_Item], style: CitationStyle, narrative: bool) -> list[_Item]:
    """Words such as "see also" hold the works in the author's order."""
    if narrative or not style.sorts_citations or any(item.prefix for item in items):
        return items
    return sorted(items, key=lambda item: item.number if style.numbered else item.reference.rank)


def _joined(items: list[_Item], style: CitationStyle) -> Iterator[Inline]:
    # A comma between works could be taken for one within "1, pp. 3, 5".
    is_plain = (style.csl and " " in style.delimiter) or all(item.bare for item in items)
    delimiter = style.delimiter if is_plain or not (style.csl or style.numbered) else "; "
    in_range = False
    for index, item in enumerate(items):
        before, label = items[index - 1] if index else None, item.label
        if style.collapse == "numbers" and index and _is_run(items[index - 1 : index + 2]):
            in_range = True
            continue
        if before and style.collapse == "names" and before.bare and _continues(before, item):
            label = item.rest
            yield Text(", ")
        elif before:
            yield Text("–" if in_range else delimiter)
        in_range = False
        yield from (*item.prefix, Text(" ")) if item.prefix else ()
        yield ReferenceLink(item.reference.key, label)
        yield from item.suffix


def _is_run(items: list[_Item]) -> bool:
    steps = [item.number - items[0].number for item in items if item.bare]
    return steps == [0, 1, 2]


def _continues(before: _Item, item: _Item) -> bool:
    return item.names == before.names and not item.prefix
