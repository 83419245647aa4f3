"""The whole dictionary as one document."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from headword.engine.step import Fingerprinted, job, step
from headword.engine.view import View
from headword.model import paths
from headword.model.bibliography import Reference
from headword.model.diagnostics import Checked, Diagnostic
from headword.model.manuscript import Book, Manuscript
from headword.model.page import Page, Symbol
from headword.outputs.entry_page import rendered
from headword.outputs.figures import locate_figures, open_figures
from headword.outputs.notation import symbols
from headword.outputs.output import Output, just
from headword.outputs.typesetting import WRITERS, Galley, Proof, galley, proof_warnings, typeset
from headword.stages import citing, index, link, load, look, theme
from headword.stages.engines import engine_for
from headword.stages.whole import Scope
from headword.store.cache import Bundle
from headword.writers.archive import archive
from headword.writers.reference_lists import followed_by, with_own_references


class _Source(NamedTuple):
    files: Bundle
    warnings: Sequence[Diagnostic]
    unusual: str


@step("typst-chapter", forks=True)
def _typst_chapter(view: View, key: str) -> Manuscript:
    chapter: Manuscript = WRITERS["typst"].chapter(
        link.page(view, key).sound(), theme.templates(view)
    )
    return chapter


@step("chapter-references", forks=True)
def _references(view: View, subject: str) -> Manuscript:
    engine, key = subject.split()
    page = link.page(view, key).sound()
    writer, templates = WRITERS[engine], theme.templates(view)
    return writer.reference_list(page, templates) if page.references else Manuscript("")


def bind(
    view: View,
    engine: str,
    chapters: Sequence[Manuscript],
    notation: Iterable[Symbol],
    preface: Page | None,
    scope: Scope = None,
    cited: Iterable[Reference] = (),
) -> Book:
    """With a `scope`, of those entries and the works `cited`."""
    keys = scope or index.order(view)
    references = cited if scope else index.bibliography(view).references.values()
    if citing.style(view).value.numbered:
        lists = view.each(_references, [f"{engine} {key}" for key in keys]).values()
        chapters, references = [*map(followed_by, chapters, lists)], ()
    return Book(
        load.config(view),
        tuple(index.term(view, key).value for key in keys),
        tuple(chapters),
        tuple(symbol for symbol in notation if symbol.example and symbol.meaning),
        tuple(sorted(references, key=lambda reference: (reference.order, reference.key))),
        with_own_references(preface, theme.words(view).value) if preface else (),
        logo=look.logo(view).value,
    )


def _document(view: View, engine: str) -> Manuscript:
    keys = index.order(view)
    if engine == "latex":
        chapters = [page.chapter for page in view.each(rendered, keys).values()]
    else:
        chapters = [*view.each(_typst_chapter, keys).values()]
    book = bind(view, engine, chapters, symbols(view), link.preface(view).sound())
    document: Manuscript = WRITERS[engine].book_document(book, theme.templates(view))
    return document


@step("book-pictures")
def _pictures(view: View) -> list[str]:
    pages = view.each(rendered, index.order(view)).values()
    shown = {path for page in pages for path in page.chapter.pictures}
    return sorted(shown | {logo.print} if (logo := look.logo(view).value) else shown)


@step("book-figures")
def _figure_archive(view: View) -> Bundle:
    """A step of its own, so that an edit of the text does not gather the figures again."""
    figures = open_figures(view, locate_figures(view, index.order(view), _pictures(view)))
    return view.keep({paths.BOOK_ARCHIVE: archive(figures)})


@step("book-source", activity="writing the book")
def _source(view: View, path: str) -> _Source:
    document, pages = _document(view, "latex"), view.each(rendered, index.order(view)).values()
    warnings = [*link.preface(view).diagnostics, *(found for p in pages for found in p.warnings)]
    figures = view.open(_figure_archive(view))[paths.BOOK_ARCHIVE] if document.pictures else b""
    files = {path: document.text.encode()}
    files[paths.BOOK_ARCHIVE] = archive(files, after=figures)
    return _Source(view.keep(files), warnings, document.unusual)


def book_engine(view: View) -> Checked[str]:
    return engine_for(view, _source(view, paths.BOOK_SOURCE).unusual, None)


@step("book-galley")
def _galley(view: View) -> Fingerprinted[Galley]:
    engine = book_engine(view).sound()
    return galley(view, engine, _document(view, engine), index.order(view))


@job("book", activity="typesetting the book")
def _pdf(view: View, path: str) -> Callable[[], Proof]:
    return typeset(view, _galley(view).value, path, paths.CONFIG, passes=2)


def _remarks(view: View, path: str) -> list[Diagnostic]:
    return proof_warnings(view, _galley(view).value, _pdf(view, path), paths.CONFIG)


BOOK_SOURCE = Output(_source, just(paths.BOOK_SOURCE))
BOOK_PDF = Output(_pdf, just(paths.BOOK), pdf=True, linked_from=paths.FRONT_PAGE, remarks=_remarks)
