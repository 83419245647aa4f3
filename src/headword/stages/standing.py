"""Whether a translation has kept up with its original."""

from typing import NamedTuple

from msgspec.structs import replace

from headword.engine.step import step
from headword.engine.view import View
from headword.model import tree
from headword.model.bibliography import Reference
from headword.model.diagnostics import Diagnostic, Problem, Span, has_errors, warning
from headword.model.east_asian import run_together
from headword.model.entry import Entry
from headword.model.page import Page
from headword.readers.confirmation import recorded, wording
from headword.resolve.drift import drift
from headword.stages import index, load, sources, theme


class Standing(NamedTuple):
    """`behind` has a warning for each reason."""

    path: str
    is_confirmed: bool
    behind: list[Diagnostic]
    inherits_summary: bool = False


def differences(view: View, own: Entry, original: Entry) -> list[Diagnostic]:
    def record(key: str) -> str:
        found = (index.reference(language, key) for language in (view, view.in_variant("")))
        return next((work.key for work in found if isinstance(work, Reference)), "")

    return [*drift(own, original, record)]


def _standing(view: View, own: Entry, original: Entry) -> Standing:
    try:
        text, original_text = sources.prose(view, own.path), sources.prose(view, original.path)
    except Problem:  # reading the entry reports it
        return Standing(own.path, True, [])
    mark, span = recorded(text, own.path)
    is_readable = not has_errors((*own.diagnostics, *original.diagnostics))
    behind = differences(view, own, original) if is_readable else []
    if mark and mark != wording(original_text):
        message = f"the translation is behind: {original.path} has changed since it was confirmed"
        hint = f"bring it up to date, then run 'headword confirm {own.path}'"
        behind.append(warning(span, message, hint))
    summary = own.front.summary
    return Standing(
        own.path, bool(mark), behind, bool(summary) and summary == original.front.summary
    )


@step("standing")
def of_entry(view: View, key: str) -> Standing:
    entries = (view.load(load.parsed(v, key).entry) for v in (view, view.in_variant("")))
    return _standing(view, *entries)


@step("preface-standing")
def of_preface(view: View) -> Standing:
    if not (own := load.preface(view)).text.strip():
        return Standing(own.path, True, [])
    return _standing(view, own, load.preface(view.in_variant("")))


def of_all(view: View) -> list[Standing]:
    if not view.variant:
        return []
    entries = [*view.each(of_entry, load.keys(view).value).values()]
    return [of_preface(view), *entries] if load.preface(view).text.strip() else entries


def with_notice(view: View, page: Page) -> Page:
    """The page of a translation that is behind opens with a note, in every output."""
    if not view.variant or not (of_entry(view, page.key) if page.key else of_preface(view)).behind:
        return page
    words, span = theme.words(view).value, Span(page.path)
    text: tree.Inlines = (tree.Text(said := words("translation.behind")),)
    if page.key:
        original = view.in_variant("")
        link = replace(index.term(original, page.key).value, language=load.language(original)).link
        gap = () if run_together(said[-1:], "") else (tree.Text(" "),)
        text += (*gap, *words.inlines("translation.original", term=link))
    head = words("kinds.note.name")
    note = tree.Box(span, "note", (), (tree.Paragraph(span, text),), head=head)
    return replace(page, body=(note, *page.body))
