"""An entry as a PDF."""

from collections.abc import Callable
from typing import cast

from headword.engine.step import Fingerprinted, job, step
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic
from headword.model.manuscript import Manuscript
from headword.outputs.output import Output, for_entries
from headword.outputs.typesetting import WRITERS, Galley, Proof, galley, proof_warnings, typeset
from headword.stages import index, link, load, theme
from headword.stages.engines import engine_for
from headword.writers.citations.export import export


@step("galley")
def _galley(view: View, key: str) -> Fingerprinted[Galley]:
    page, templates = link.page(view, key).sound(), theme.templates(view)
    bibtex = export("bibtex", [index.citable(view, key)], templates)

    def document(engine: str) -> Manuscript:
        writer, config = WRITERS[engine], load.config(view)
        body = writer.chapter(page, templates)
        return cast(Manuscript, writer.entry_document(page, body, config, bibtex, templates))

    latex = document("latex")
    engine = engine_for(view, latex.unusual, [key]).sound()
    return galley(view, engine, latex if engine == "latex" else document(engine), [key])


@job("pdf", activity="typesetting PDFs")
def _pdf(view: View, key: str) -> Callable[[], Proof]:
    path, source = paths.term_file(key, "pdf"), paths.entry_source(key, view.variant)
    return typeset(view, _galley(view, key).value, path, source, passes=1)


def _remarks(view: View, key: str) -> list[Diagnostic]:
    return proof_warnings(
        view, _galley(view, key).value, _pdf(view, key), paths.entry_source(key, view.variant)
    )


ENTRY_PDF = Output(_pdf, for_entries("pdf"), pdf=True, remarks=_remarks)
