"""All that a dictionary shows its readers: pages, values and figures, in every language."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from headword.engine.view import View
from headword.model.cells import Data
from headword.model.diagnostics import Diagnostic, Problem, distinct
from headword.model.picture import Picture
from headword.model.printed import ResultName
from headword.model.sweeps import Sweep
from headword.stages import demos, editions, index, load, pictures, printed
from headword.stages.printed import Printed
from headword.stages.whole import all_languages, compute, load_sources
from headword.store.cache import Bundle
from headword.writers.review.passages import figure_name


class PageName(NamedTuple):
    """`sort` is "entry", "demo", or names one of the pages that every dictionary has."""

    variant: str
    sort: str
    key: str = ""


class Drawing(NamedTuple):
    """The author's own picture has the `target` by which entries name it."""

    picture: Picture
    files: Bundle
    sweep: Sweep | None = None
    target: str = ""

    @property
    def digests(self) -> tuple[str, ...]:
        paths = (self.picture.web, *([self.sweep.frames] if self.sweep else []))
        return tuple(self.files.digests[path] for path in paths)


class Shown(NamedTuple):
    """`languages` and `figures` go by variant. `failed` are the demos that gave no results."""

    view: View
    languages: Mapping[str, str] = {}
    pages: Mapping[PageName, Printed] = {}
    values: Mapping[ResultName, Data] = {}
    figures: Mapping[str, Mapping[str, Drawing]] = {}
    former_keys: Mapping[str, str] = {}
    failed: frozenset[str] = frozenset()
    errors: tuple[Diagnostic, ...] = ()
    archives: tuple[editions.Archive, ...] = ()


def shown(view: View) -> Shown:
    """Raises Problem only if a file that every entry depends on cannot be read."""
    languages, found = all_languages(view), list[Diagnostic]()
    for language in languages:
        found += load_sources(language)
    for language in languages:
        found += compute(language, None, lambda: None)
    pages = {name: page for language in languages for name, page in _pages(language)}
    found += (fault for page in pages.values() for fault in page.diagnostics)
    runs = view.attempt(demos.demo, load.demo_names(view).value)
    return Shown(
        view,
        {language.variant: load.language(language) for language in languages},
        pages,
        {
            (demo, name): given.value
            for demo, run in runs.items()
            if not isinstance(run, Problem)
            for name, given in run.result.values.items()
        },
        {language.variant: dict(_figures(language)) for language in languages},
        index.former_keys(view),
        frozenset(demo for demo, run in runs.items() if isinstance(run, Problem)),
        tuple(fault for fault in distinct(found) if fault.severity == "error"),
        editions.archives(view),
    )


def _pages(view: View) -> Iterator[tuple[PageName, Printed]]:
    tag = view.variant
    yield PageName(tag, "settings"), printed.settings(view)
    yield PageName(tag, "preface"), printed.preface(view)
    if not tag:
        yield PageName(tag, "notation"), printed.notation(view)
    for key, page in view.each(printed.entry, index.order(view)).items():
        yield PageName(tag, "entry", key), page
    for name, page in view.each(printed.demo, load.demo_names(view).value).items():
        yield PageName(tag, "demo", name), page


def _figures(view: View) -> Iterator[tuple[str, Drawing]]:
    """What cannot be drawn is left out. The page that shows it reports it."""
    for demo in load.demo_names(view).value:
        with suppress(Problem):
            result, files, *_ = demos.computed(view, demo)
            for name, picture in result.figures.items():
                yield figure_name(picture), Drawing(picture, files, result.sweeps.get(name))
            for picture in (one.picture for one in result.shown if one.picture):
                yield figure_name(picture), Drawing(picture, files)
    targets = {target for needs in index.all_needs(view).values() for target in needs.images}
    for target in sorted({*targets, load.config(view).logo} - {""}):
        with suppress(Problem):
            if (drawn := pictures.drawn(view, target)).picture.web:
                yield figure_name(drawn.picture), Drawing(*drawn, target=target)
