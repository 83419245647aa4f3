"""What an entry's PDF and the book share."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from headword.engine.step import Fingerprinted
from headword.engine.view import Stored, View
from headword.model.diagnostics import Diagnostic, Span, UsageError, warning
from headword.model.manuscript import Manuscript, Misfit
from headword.outputs.figures import locate_figures, open_figures
from headword.runners import tex, typst
from headword.runners.workshop import origin
from headword.stages import fonts
from headword.stages.engines import engine_remarks, tex_hyphenates
from headword.store.cache import Bundle
from headword.store.observations import digest
from headword.writers.latex import document as latex_writer
from headword.writers.typst import document as typst_writer

WRITERS = {"latex": latex_writer, "typst": typst_writer}
# An entry's PDF and the book must word a fault alike, so that it is reported once.
_FAULTS = {
    "wide": ("this is too wide for its line or column in the PDF", "shorten it, or split it"),
    "tall": ("this runs off the bottom of the page in the PDF", "split it into shorter parts"),
    "small": ("this fits the PDF only at less than half its size", "split it into smaller parts"),
}


class Proof(NamedTuple):
    """`misfits` go by the manuscript's lines, which stay the same when the author's lines move."""

    files: Bundle
    misfits: tuple[Misfit, ...]
    warnings: Sequence[Diagnostic] = ()


class Galley(NamedTuple):
    engine: str
    manuscript: Stored[Manuscript]
    figures: dict[str, Bundle]


def galley(
    view: View, engine: str, document: Manuscript, keys: Iterable[str]
) -> Fingerprinted[Galley]:
    """Its fingerprint leaves out where the lines come from, since that changes no PDF."""
    figures = locate_figures(view, keys, document.pictures)
    digests = [bundle.digests[path] for path, bundle in figures.items()]
    fingerprint = digest(f"{engine} {digests} {document.text}")
    return Fingerprinted(fingerprint, Galley(engine, view.store(document), figures))


def typeset(view: View, galley: Galley, path: str, source: str, passes: int) -> Callable[[], Proof]:
    """An error that has no better place is put at the start of the file `source`."""
    if not view.fact("pdflatex" if galley.engine == "latex" else "the version of typst"):
        raise UsageError("pdflatex is not installed; use --engine typst, which needs nothing")
    font_files = fonts.font_files(view) if galley.engine == "typst" else []
    if galley.engine == "latex":
        tex_hyphenates(view)  # patterns that are installed later change the PDF

    def work() -> Proof:
        matter = view.load(galley.manuscript), open_figures(view, galley.figures), Span(source)
        if galley.engine == "latex":
            pdf, misfits = tex.typeset(
                *matter, passes=passes, formats=view.scratch("formats"), supervisor=view
            )
        else:
            pdf, misfits = typst.typeset(*matter, supervisor=view, fonts=font_files)
        return Proof(view.keep({path: pdf}), misfits)

    return work


def proof_warnings(view: View, galley: Galley, proof: Proof, source: str) -> list[Diagnostic]:
    """Misfits are put at the places where the galley's lines come from now."""
    remarks = engine_remarks(view, galley.engine)
    if not proof.misfits:
        return remarks
    manuscript = view.load(galley.manuscript)
    return remarks + [
        warning(origin(manuscript, line, Span(source)), *_FAULTS[fault])
        for line, fault in proof.misfits
    ]
