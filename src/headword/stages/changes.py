"""What differs between all that two states of a dictionary show."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping

from headword.model import limits, paths
from headword.model.cells import Data, cell_name, children, flatten
from headword.model.diagnostics import Problem
from headword.model.editions import inside
from headword.model.printed import (
    Cell,
    Changes,
    EditionChange,
    Excerpt,
    FigureChange,
    Image,
    PageChange,
    Passage,
    Place,
    ResultName,
    ValueChange,
    Word,
)
from headword.stages import sources
from headword.stages.showing import Drawing, PageName, Shown
from headword.stages.values_lock import agree, lockable, read_lock, spell
from headword.writers.review.collation import Piece, collate, whole

_SETTINGS_NAMED = _FILES_NAMED = 4


class Comparison:
    """The old state is read under the names that its entries and demos have now."""

    def __init__(self, old: Shown, new: Shown) -> None:
        self._old, self._new = old, new
        self._keys, self._demos = _renamings(old, new)
        self._before = {self._page_name(name): name for name in old.pages}
        self._is_multilingual = len({*old.languages, *new.languages}) > 1

    def changes(self) -> Changes:
        old, new, found = self._old, self._new, Changes(*([] for _ in Changes._fields))
        moved, sentences = self._moved(), defaultdict[ResultName, list[tuple[Place, Excerpt]]](list)
        for name, page in new.pages.items():
            place, former = self._place(new, name), self._before.get(name)
            is_entry = name.sort == "entry"
            if former and former.key != name.key and is_entry:
                found.renamed.append(PageChange(place, "kept", (), self._place(old, former)))
            if (
                former
                and old.pages[former].digest == page.digest
                and not moved.keys() & page.values
            ):
                continue
            after = new.view.load(page.passages)
            edits, quotes = self._collated(
                self._passages(former) if former else after, after, moved
            )
            for result, excerpt in quotes:
                sentences[result].append((place, excerpt))
            if not former and after:
                text = [whole("added", passage) for passage in after]
                (found.added if is_entry else found.others).append(PageChange(place, "added", text))
            elif edits and not (former and name.sort == "demo" and former.key in old.failed):
                (found.reworded if is_entry else found.others).append(
                    PageChange(place, "kept", edits)
                )
        for former in (self._before[name] for name in self._before if name not in new.pages):
            if text := [whole("removed", passage) for passage in self._passages(former)]:
                change = PageChange(self._place(old, former), "removed", text)
                (found.removed if former.sort == "entry" else found.others).append(change)
        found.values.extend(ValueChange("/".join(n), moved[n], sentences[n]) for n in moved)
        found.values.sort(key=lambda value: not value.sentences)
        found.figures.extend(self._figures())
        found.editions.extend(_editions(old, new))
        return found

    def _place(self, state: Shown, name: PageName) -> Place:
        language = state.languages[name.variant] * self._is_multilingual
        return Place(state.pages[name].title, name.key * (name.sort == "entry"), language)

    def _page_name(self, name: PageName) -> PageName:
        renamed = self._keys if name.sort == "entry" else self._demos
        return name._replace(key=renamed.get(name.key, name.key))

    def _result_name(self, name: ResultName) -> ResultName:
        return self._demos.get(name[0], name[0]), name[1]

    def _figure_name(self, name: str) -> str:
        demo, slash, rest = name.partition("/")
        return self._demos.get(demo, demo) + slash + rest

    def _passages(self, name: PageName) -> tuple[Passage, ...]:
        def mark(kind: str, subject: str) -> tuple[str, str]:
            if kind in ("demo", "showing"):
                return kind, self._figure_name(subject)
            return kind, self._keys.get(subject, subject) if kind == "link" else subject

        def renamed(word: Word) -> Word:
            values = tuple(map(self._result_name, word.values))
            return word._replace(marks=tuple(mark(*each) for each in word.marks), values=values)

        found = self._old.view.load(self._old.pages[name].passages)
        if not self._keys:
            return found
        return tuple(Passage(kind, tuple(map(renamed, words))) for kind, words in found)

    def _collated(
        self, old: tuple[Passage, ...], new: tuple[Passage, ...], moved: Mapping[ResultName, object]
    ) -> tuple[list[Excerpt], list[tuple[ResultName, Excerpt]]]:
        """The rewordings, and the sentences that print a moved value."""

        def is_reworded(piece: Piece) -> bool:
            return piece.differs and not (piece.aligned and moved.keys() & piece.values)

        def prints(piece: Piece) -> bool:
            # Of a result with several cells, a sentence may print one that did not move.
            return name in piece.values and (piece.differs or not children(self._new.values[name]))

        edits, quotes = [], []
        for passage in collate(old, new):
            if edit := passage.excerpt(is_reworded):
                edits.append(edit)
            printed = {n for pieces in passage.sentences for piece in pieces for n in piece.values}
            for name in sorted(moved.keys() & printed):
                if quote := passage.excerpt(prints):
                    quotes.append((name, quote))
        return edits, quotes

    def _moved(self) -> dict[ResultName, list[Cell]]:
        """Of the demos that both states have. Another's values come and go with its pages."""
        old = {self._result_name(name): data for name, data in self._old.values.items()}
        new, moved = self._new.values, {}
        for demo, name in sorted({*old, *new}):
            page = PageName("", "demo", demo)
            former = self._before.get(page)
            if former and page in self._new.pages and former.key not in self._old.failed:
                before, after = (_spelled(name, side.get((demo, name), ())) for side in (old, new))
                cells = (Cell(n, before.get(n, ""), after.get(n, "")) for n in after | before)
                if changed := [cell for cell in cells if cell.old != cell.new]:
                    moved[demo, name] = changed
        return moved

    def _figures(self) -> list[FigureChange]:
        """A figure that changed in the same way in several languages is listed once."""
        old, new, found = self._old, self._new, dict[object, FigureChange]()
        places = defaultdict[tuple[str, str], list[Place]](list)
        for state in (new, old):
            for page, printed in state.pages.items():
                for name in printed.figures:
                    figure = page.variant, self._figure_name(name) if state is old else name
                    if state is new or figure[1] not in new.figures.get(page.variant, ()):
                        places[figure].append(self._place(state, page))
        for variant, language in {**old.languages, **new.languages}.items():
            before = {self._figure_name(n): d for n, d in old.figures.get(variant, {}).items()}
            after = new.figures.get(variant, {})
            for name in {*before, *after}:
                was, now = before.get(name), after.get(name)
                if (digests := (was and was.digests, now and now.digests))[0] == digests[1]:
                    continue
                known = found.get((name, digests)) or self._figure(name, was, now)
                found[name, digests] = known._replace(
                    languages=(*known.languages, *[language] * self._is_multilingual),
                    places=(*known.places, *places[variant, name]),
                )
        return sorted(found.values(), key=lambda figure: (figure.verb != "changed", figure.name))

    def _figure(self, name: str, was: Drawing | None, now: Drawing | None) -> FigureChange:
        name = (now and now.target) or (was and was.target) or name
        old = _image(self._old, was) if was else None
        new = _image(self._new, now) if now else None
        if not (was and was.sweep and old and now and now.sweep and new):
            return FigureChange(name, old, new, (), ())
        before, after = dict(_frames(self._old, was)), dict(_frames(self._new, now))
        differing = [key for key in after | before if before.get(key) != after.get(key)]
        if not differing:
            return FigureChange(name, old, new, (), (), "its sliders start elsewhere")
        remark = f"{len(differing)} of {len(after | before)} frames differ"
        if len(differing) < len(after | before):
            more = "; …" * (len(differing) > _SETTINGS_NAMED)
            remark += f": {'; '.join(differing[:_SETTINGS_NAMED])}{more}"
        if old.data == new.data and (both := [k for k in differing if k in before and k in after]):
            old, new = old._replace(data=before[both[0]]), new._replace(data=after[both[0]])
        return FigureChange(name, old, new, (), (), remark)


def moved_in_the_lock_alone(old: Shown, new: Shown) -> list[str]:
    """An upgrade, or new data beyond git, moves a value on both sides. Only the locks tell."""
    locks = []
    for view in (old.view, new.view):
        try:
            locks.append(read_lock(sources.code(view, paths.VALUES_LOCK, limits.FILE_MEGABYTES)))
        except Problem:  # there is none, or 'verify' tells what is wrong with it
            return []
    (before, after), demos = locks, _renamings(old, new)[1]
    results = defaultdict[str, dict[str, Data]](dict)
    for (demo, name), data in old.values.items():
        results[demo][name] = data
    moved = []
    for (demo, cell), computed in lockable(results).items():
        key = demos.get(demo, demo), cell
        if (was := before.get((demo, cell))) is None or (now := after.get(key)) is None:
            continue
        if not agree(was, computed) and not agree(was, now):
            moved.append(f"{'/'.join(key)}: {spell(was)} → {spell(now)}")
    return moved


def _renamings(old: Shown, new: Shown) -> tuple[dict[str, str], dict[str, str]]:
    """Of entries, and of the demos that went with them. Of merged entries, one was renamed."""

    def is_renamed(sort: str, before: str, after: str) -> bool:
        was, now = PageName("", sort, before), PageName("", sort, after)
        return (
            was in old.pages and now in new.pages and was not in new.pages and now not in old.pages
        )

    formers = {key: was for was, key in new.former_keys.items() if is_renamed("entry", was, key)}
    demos = {
        new.pages[PageName("", "entry", key)].demo: old.pages[PageName("", "entry", was)].demo
        for key, was in formers.items()
    }
    return (
        {was: key for key, was in formers.items()},
        {was: name for name, was in demos.items() if is_renamed("demo", was, name)},
    )


def _editions(old: Shown, new: Shown) -> Iterator[EditionChange]:
    before, after = ({a.record.edition.name: a for a in state.archives} for state in (old, new))
    for name in after | before:
        if name not in before:
            label = after[name].record.edition.label
            yield EditionChange(inside(name), "archived", f"it is cited as the edition '{label}'")
        elif name not in after:
            yield EditionChange(inside(name), "removed", "its citations now lead nowhere")
        elif altered := before[name].sums.items() ^ after[name].sums.items():
            files = sorted({file for file, _ in altered})
            named = ", ".join(files[:_FILES_NAMED]) + ", …" * (len(files) > _FILES_NAMED)
            yield EditionChange(inside(name), "altered", f"it differs in {named}")


def _spelled(name: str, data: Data) -> dict[str, str]:
    cells = ((cell_name(name, address), cell) for address, cell in flatten(data))
    return {label: "(missing)" if cell is None else spell(cell) for label, cell in cells}


def _image(state: Shown, drawing: Drawing) -> Image:
    picture = drawing.picture
    data = state.view.open(drawing.files)[picture.web]
    return Image(data, picture.web.rpartition(".")[2], picture.width, picture.height)


def _frames(state: Shown, drawing: Drawing) -> Iterator[tuple[str, bytes]]:
    """Each setting with its SVG, put together as sweep.js does."""
    assert drawing.sweep
    script = state.view.open(drawing.files)[drawing.sweep.frames]
    reel = json.loads(script[script.index(b"{") : script.rindex(b"}") + 1])
    for setting, runs in zip(drawing.sweep.settings(), reel["frames"], strict=True):
        parts = (reel["pieces"][a : a + n] for a, n in zip(runs[::2], runs[1::2], strict=True))
        yield ", ".join(setting), (reel["opening"] + "".join(map("".join, parts))).encode()
