"""The first two stages for many entries at once, and the mistakes that belong to no entry."""

import posixpath
from collections.abc import Callable, Sequence

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span, UsageError, as_warnings, warning
from headword.model.entry import Needs
from headword.readers.translations import normal_tag
from headword.stages import demos, fonts, index, labels, load, look, pictures, theme
from headword.stages.privacy import privacy
from headword.store.observations import ABSENT

# The keys that a command is about; None for the whole dictionary.
Scope = Sequence[str] | None


def keys_in(view: View, scope: Scope) -> Sequence[str]:
    if scope is None:
        return index.order(view)
    return [key for key in scope if load.home(view, key) is view]


def all_languages(view: View) -> list[View]:
    """The main one comes first."""
    return [view.in_variant(tag) for tag in ("", *load.translations(view))]


def in_language(view: View, typed: str) -> View:
    """For a tag that a user gave; by default, the view's own."""
    known = {load.language(language).lower(): language for language in all_languages(view)}
    if typed and (tag := normal_tag(typed).lower()) not in known:
        tags = ", ".join(map(load.language, known.values()))
        raise UsageError(f"the dictionary has no language '{typed}'; it has {tags}")
    return known[tag] if typed else view


def load_sources(view: View, meanwhile: Callable[[], None] = lambda: None) -> list[Diagnostic]:
    """Raises Problem if a file that every entry depends on cannot be read."""
    found = [*load.settings(view).diagnostics, *privacy(view).diagnostics, *_misplaced(view)]
    for part in (
        theme.words,
        labels.file,
        load.macros,
        load.entry_files,
        load.demo_files,
        fonts.fonts,
    ):
        found += part(view).diagnostics
    view.settle(load.parsed, load.entry_files(view).value, meanwhile)
    found += (*_nameless(view), *index.names(view).diagnostics, *look.faults(view))
    try:
        return [*found, *index.bibliography(view).warnings]
    except Problem as error:
        return [*found, *error.diagnostics]


@step("nameless")
def _nameless(view: View) -> list[Diagnostic]:
    """The mistakes of entries whose names could not be read, and so are lost to links."""
    return [
        found
        for key, front in view.each(load.naming, load.keys(view).value).items()
        if front.term.span == Span(paths.entry_source(key, view.variant))
        for found in as_warnings(load.parsed(view, key).outline.diagnostics)
    ]


def _misplaced(view: View) -> list[Diagnostic]:
    """A copy of the file that is read does no harm."""
    return [
        warning(
            Span(name), f"this file is not read: it belongs at {path}", "move its content there"
        )
        for path in (paths.MACROS, paths.BIBLIOGRAPHY)
        for name in [posixpath.basename(path)]
        if view.ask(f"file {name}") not in (ABSENT, view.ask(f"file {path}"))
    ]


def _needs(view: View, scope: Scope, previews: bool) -> list[Needs]:
    """Of the entries and, with `previews`, of the summaries that their links show."""
    linking = keys_in(view, scope) if scope and previews else ()
    linked = {other for key in linking for other in index.links(view, key)}
    openings = [load.parsed(view, k).outline.opening_needs for k in keys_in(view, sorted(linked))]
    return [*view.each(load.needs, keys_in(view, scope)).values(), *openings]


def demos_in(view: View, scope: Scope, previews: bool = True) -> Sequence[str]:
    names = load.demo_names(view).value
    needs = () if scope is None else _needs(view, scope, previews)
    wanted = names if scope is None else {name for need in needs for name in need.demos}
    return [name for name in names if name in wanted]


def compute(
    view: View, scope: Scope, meanwhile: Callable[[], None], previews: bool = True
) -> list[Diagnostic]:
    """Runs side by side what the entries will ask for one by one. Gives the demos' failures."""
    names = demos_in(view, scope, previews)
    results: list[object] = [*view.attempt(load.script, names).values()]
    if view.fact("trusted"):
        results += view.attempt(demos.demo, names, meanwhile).values()
        images = {target for need in _needs(view, scope, previews) for target in need.images}
        view.attempt(pictures.picture, sorted(images))
    return [found for r in results if isinstance(r, Problem) for found in r.diagnostics]
