"""An entry's page, with its LaTeX source, its Markdown, its citation files and its previews."""

from collections.abc import Sequence
from typing import NamedTuple

from headword.engine.step import step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, as_warnings
from headword.model.manuscript import Manuscript
from headword.model.page import Card, PathStep, Readiness, Surroundings, Term
from headword.model.walk import macros_in, plain_blocks
from headword.outputs.figures import locate_figures, open_figures
from headword.outputs.lasting import kept_in_editions
from headword.outputs.output import Output, for_entries, has_pdf, site
from headword.resolve.lookup import labelled
from headword.stages import index, link
from headword.store.cache import Bundle
from headword.writers.archive import archive
from headword.writers.citations.export import export_each
from headword.writers.html.entry import entry_page
from headword.writers.html.previews import entry_previews
from headword.writers.latex.document import chapter, entry_document
from headword.writers.markdown import markdown_copy

CITATIONS = {"bib": "bibtex", "ris": "ris", "json": "csl-json"}


class Rendered(NamedTuple):
    """With what other outputs need of the page. `unusual` is that of its LaTeX document."""

    files: Bundle
    warnings: Sequence[Diagnostic]
    readiness: Readiness
    text: str
    macros: tuple[str, ...]
    see_also: tuple[str, ...]
    demo: str
    lead: str
    chapter: Manuscript
    unusual: str


def _surroundings(view: View, near: index.Neighbours, linked: tuple[Card, ...]) -> Surroundings:
    def term(key: str) -> Term | None:
        return index.term(view, key).value if key else None

    steps = tuple(
        PathStep(p.number, p.length, term(p.before), term(p.after), p.path) for p in near.on_paths
    )
    used_by = tuple(index.term(view, key).value for key in near.used_by)
    way = near.on_paths[0] if steps else near
    return Surroundings(linked, used_by, term(way.before), term(way.after), steps)


@step("page", activity="writing pages", forks=True)
def rendered(view: View, key: str) -> Rendered:
    linked = link.page(view, key)
    page, frame, citable = linked.sound(), site(view), index.citable(view, key)
    near, templates = index.neighbours(view, key), frame.templates
    cards = [link.card(view, other) for other in near.links]
    around = _surroundings(view, near, tuple(card.value for card in cards))
    texts = export_each(CITATIONS, citable, templates)
    body = chapter(page, templates)
    document = entry_document(page, body, frame.config, texts["bib"], templates)
    texts["tex"], texts["md"] = document.text, markdown_copy(page, templates.words)
    pdf = has_pdf(view, paths.term_file(key, "pdf"))
    kept = kept_in_editions(view, page, texts["md"])
    texts["html"] = entry_page(frame, page, around, citable, pdf, kept)
    targets = index.labels(view, key) if near.labels else {}
    anchors = {found.anchor for label in near.labels if (found := labelled(label, targets))}
    texts["js"] = entry_previews(page, anchors, templates)
    files = {paths.term_file(key, suffix): text.encode() for suffix, text in texts.items()}
    figures = open_figures(view, locate_figures(view, [key], document.pictures))
    files[paths.term_file(key, "zip")] = archive({f"{key}.tex": document.text.encode(), **figures})
    return Rendered(
        view.keep(files),
        [*linked.diagnostics, *as_warnings(d for card in cards for d in card.diagnostics)],
        page.shortfall,
        plain_blocks((*page.body, *(block for note in page.notes for block in note))),
        macros_in(page),
        tuple(term.key for term in page.see_also),
        page.demo,
        page.lead.picture.web if page.lead else "",
        body,
        document.unusual,
    )


ENTRY_PAGE = Output(rendered, for_entries("html"))
