"""Fills in what an entry refers to. Unless the fact "trusted" holds, nothing is run for it."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import tree
from headword.model.bibliography import Reference
from headword.model.citation_style import CitationStyle, Cite
from headword.model.demos import Declared, DemoResult
from headword.model.diagnostics import (
    WHERE_USED,
    Checked,
    Diagnostic,
    Problem,
    Span,
    did_you_mean,
    distinct,
    has_errors,
    warning,
)
from headword.model.entry import Meaning, Target
from headword.model.page import Card, Page, Term
from headword.model.picture import Picture
from headword.readers.entry import read_prose
from headword.resolve.dictionary import Dictionary, Faults
from headword.resolve.page import (
    resolve_card,
    resolve_comment,
    resolve_page,
    resolve_preface,
    resolve_sweep,
)
from headword.stages import citing, demos, index, listings, load, notebooks, pictures, theme
from headword.stages.standing import with_notice
from headword.writers.citations.csl.setting import cite


class Recorded(Dictionary):
    """Answers through a view. `failures` are those of the demos that it was asked for."""

    def __init__(self, view: View) -> None:
        super().__init__(load.macros(view).value, theme.words(view).value)
        self.view = view
        self.failures: list[Diagnostic] = []
        self._results: dict[str, DemoResult | Declared | None] = {}

    def meaning(self, name: str) -> Meaning:
        return index.meaning(self.view, name)

    def term(self, key: str) -> Term:
        return index.term(self.view, key).value

    def draft(self, name: str) -> Term | None:
        return index.draft(self.view, name)

    def labels(self, key: str) -> Mapping[str, Target]:
        return index.labels(self.view, key)

    def reference(self, key: str) -> Reference | Faults:
        return index.reference(self.view, key)

    def citation_style(self) -> CitationStyle:
        return citing.style(self.view).value

    def cite(self, reference: Reference, number: int, kind: str, place: str) -> Cite:
        return cite(self.citation_style(), reference, number, kind, place)

    def has_demo(self, name: str) -> bool:
        return load.has_demo(self.view, name)

    def blocks(self, demo: str) -> tuple[str, ...] | None:
        try:
            return tuple(block.name for block in load.script(self.view, demo).blocks)
        except Problem as error:
            self.failures += error.diagnostics
            return None

    def source(self, demo: str) -> str:
        return load.demo_source(self.view, demo)

    def code(self, demo: str, block: str) -> str:
        return listings.listing(self.view, demo).code[block]

    def result(self, demo: str) -> DemoResult | Declared | None:
        if demo not in self._results:
            try:
                self._results[demo] = self._result(demo) if self.has_demo(demo) else None
            except Problem as error:
                self.failures += error.diagnostics
                self._results[demo] = None
        return self._results[demo]

    def _result(self, demo: str) -> DemoResult | Declared:
        if not self.view.fact("trusted"):
            return demos.declared(self.view, demo)
        try:
            return demos.result(self.view, demo)
        except Problem as error:
            self.failures += error.diagnostics
            return replace(demos.declared(self.view, demo), has_checks=False)

    def picture(self, target: str) -> tuple[Picture | None, Faults]:
        try:
            if pictures.is_program(target) and not self.view.fact("trusted"):
                pictures.locate(self.view, target)
                return None, ()
            picture = pictures.drawn(self.view, target).picture
        except Problem as error:
            return None, error.diagnostics
        if picture.loses_html:
            message = f"'{target}' holds HTML in a foreignObject, which the PDFs leave out"
            hint = "export it with plain text (in Mermaid, htmlLabels: false), or as PNG or PDF"
            return picture, (warning(WHERE_USED, message, hint),)
        message = f"'{target}' is not drawn. {picture.missing}"
        hint = picture.tex_fault and f"{picture.tex_fault}; install that"
        undrawn = warning(WHERE_USED, message, hint or "install TeX with TikZ and pgfplots")
        return picture, (undrawn,) if picture.missing else ()

    def known(self, what: str) -> Iterable[str]:
        match what:
            case "names":
                return index.names(self.view).spellings()
            case "records":
                return index.bibliography(self.view).keys
        return (load.keys if what == "keys" else load.demo_names)(self.view).value


@step("card")
def card(view: View, key: str) -> Checked[Card]:
    """A faulty one has no summary, so that an entry which links to it can do without."""
    if (home := load.home(view, key)) is not view:
        return Checked(replace(card(home, key).value, term=index.term(view, key).value), [])
    dictionary = Recorded(view)
    found, diagnostics = resolve_card(load.parsed(view, key).outline, dictionary)
    diagnostics += dictionary.failures
    return Checked(replace(found, summary=()) if has_errors(diagnostics) else found, diagnostics)


def cards(view: View, keys: Iterable[str]) -> list[Card]:
    return [found.sound() for found in view.each(card, keys).values()]


def page(view: View, key: str) -> Checked[Page]:
    """With every mistake of the entry. A page is large, so it is made anew for each use."""
    (outline, entry), own, dictionary = load.parsed(view, key), card(view, key), Recorded(view)
    found, diagnostics = resolve_page(view.load(entry), outline, own.value, dictionary)
    others = (*index.term(view, key).diagnostics, *own.diagnostics, *dictionary.failures)
    faults = distinct([*notebooks.placed(view, diagnostics), *others])
    return Checked(with_notice(view, found), faults)


def preface(view: View) -> Checked[Page]:
    dictionary = Recorded(view)
    found, diagnostics = resolve_preface(load.preface(view), dictionary)
    faults = notebooks.placed(view, diagnostics) + dictionary.failures
    return Checked(with_notice(view, found), faults)


def reading_paths(view: View) -> Checked[Mapping[str, tuple[str, ...]]]:
    (config, places, _), diagnostics = load.settings(view), []
    for name in dict.fromkeys(config.start):
        if not index.meaning(view, name).key and not index.draft(view, name):
            hint = did_you_mean(name, load.keys(view).value)
            diagnostics.append(Diagnostic(places[name], f"no entry has the key '{name}'", hint))
    return Checked(index.reading_paths(view), diagnostics)


def sweep(view: View, demo: str, name: str) -> Checked[tree.Blocks]:
    """As the demo's own page shows it."""
    return Checked(*resolve_sweep(demo, name, demos.result(view, demo), Recorded(view)))


def comment(view: View, text: str, start: Span) -> Checked[tree.Blocks]:
    return Checked(*resolve_comment(read_prose(text, start, entry_syntax=False), index.bare(view)))
