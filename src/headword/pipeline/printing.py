"""Typesets the entries' PDFs and the book."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from importlib import import_module
from typing import NamedTuple

from headword.model import paths
from headword.model.diagnostics import Problem, Span
from headword.model.manuscript import Book, Manuscript
from headword.model.page import Symbol
from headword.pipeline.pages import Pages, Rendered
from headword.pipeline.request import UsageError
from headword.pipeline.steps import Inputs, Job, Made
from headword.store.cache import Record
from headword.store.environment import program, versions

BOOK = "dictionary"


class Printing:
    def __init__(self, pages: Pages, rendered: Mapping[str, Record[Rendered]]) -> None:
        self.pages, self.dictionary, self.steps = pages, pages.dictionary, pages.steps
        self.rendered = {key: record.product for key, record in rendered.items()}
        self._records = rendered

    def _inputs(self, engine: str, keys: Iterable[str]) -> Inputs:
        """All that a PDF of these entries depends on besides its own kind of matter."""
        if engine == "latex" and not self.pages.has_tex:
            raise UsageError("pdflatex is not installed; use --engine typst, which needs nothing")
        inputs = {
            **self.dictionary.theme.inputs,
            "the configuration": self.dictionary.sources.config_digest,
            "the engine": program("pdflatex") if engine == "latex" else self._typst_version,
        }
        for key in keys:
            inputs[f"the entry {key}"] = self.rendered[key].printed
            pictures = self.rendered[key].chapter.pictures
            for record in self.dictionary.picture_records(key):
                inputs |= {path: record.files[path] for path in pictures if path in record.files}
        return inputs

    @cached_property
    def _typst_version(self) -> str:
        return f"typst {versions().get('typst')}"

    def pdfs(self, entries: bool, book: Job[None] | None) -> list[Record[None]]:
        """The book takes longest, so it starts first."""
        jobs = {"": book} if book else {}
        for key, page in self.rendered.items() if entries else ():
            inputs = self._inputs(page.engine, [key])
            jobs[key] = Job(f"pdf {key}", inputs, partial(self._entry, key, page.engine))
        return list(self.steps.successes(self.steps.run_all("typesetting PDFs", jobs)).values())

    def _entry(self, key: str, engine: str) -> Made[None]:
        from headword.writers.citations.export import export

        dictionary, templates = self.dictionary, self.dictionary.theme.templates
        page, _ = dictionary.page(key)
        bibtex = export("bibtex", [dictionary.citable(key)], templates)
        writer = _writer(engine)
        body = writer.chapter(page, templates)
        document = writer.entry_document(page, body, dictionary.config, bibtex, templates)
        pdf = self._typeset(engine, document, [key], Span(page.path), passes=1)
        return Made(None, {paths.term_file(key, "pdf"): pdf})

    def _typeset(
        self, engine: str, document: Manuscript, keys: list[str], fallback: Span, passes: int
    ) -> bytes:
        from headword.runners import tex, typst

        files = self.dictionary.picture_files(keys, document.pictures)
        if engine == "latex":
            return tex.typeset(document, files, fallback, passes=passes)
        return typst.typeset(document, files, fallback)

    def book_source(self, symbols: Record[tuple[Symbol, ...]]) -> Record[str]:
        """dictionary.tex. The product is the engine that suits it, if PDFs are wanted."""
        dictionary = self.dictionary

        def work() -> Made[str]:
            chapters = [self.rendered[key].chapter for key in dictionary.order]
            book = self._book("latex", chapters, symbols.product)
            engine, faults = self.pages.engine_for("", book.unusual) if self.pages.pdf else ("", [])
            if faults:
                raise Problem(*faults)
            return Made(engine, {f"{BOOK}.tex": book.text.encode()})

        inputs = self._book_matter(symbols) | self.pages.pdf_setting
        inputs["an entry"] = self.pages.digest_of(self._records)
        return self.steps.run("book source", inputs, work)

    def book_job(self, engine: str, symbols: Record[tuple[Symbol, ...]]) -> Job[None]:
        dictionary = self.dictionary

        def work() -> Made[None]:
            chapter, templates = _writer(engine).chapter, dictionary.theme.templates
            chapters = [
                self.rendered[key].chapter
                if engine == "latex"
                else chapter(dictionary.page(key)[0], templates)
                for key in dictionary.order
            ]
            document = self._book(engine, chapters, symbols.product)
            pdf = self._typeset(engine, document, dictionary.order, Span(paths.CONFIG), passes=2)
            return Made(None, {f"{BOOK}.pdf": pdf})

        return Job(
            "book pdf", self._inputs(engine, dictionary.order) | self._book_matter(symbols), work
        )

    def _book_matter(self, symbols: Record[tuple[Symbol, ...]]) -> Inputs:
        dictionary = self.dictionary
        return {
            **self.pages.frame,
            **dictionary.preface_inputs(),
            "the list of terms": self.pages.terms_digest(dictionary.order),
            "the notation": symbols.digest,
            "the bibliography": dictionary.references_digest(),
        }

    def _book(
        self, engine: str, chapters: list[Manuscript], symbols: tuple[Symbol, ...]
    ) -> Manuscript:
        dictionary = self.dictionary
        references = dictionary.library.bibliography.references.values()
        book = Book(
            dictionary.config,
            tuple(dictionary.terms[key] for key in dictionary.order),
            tuple(chapters),
            tuple(symbol for symbol in symbols if symbol.example and symbol.meaning),
            tuple(sorted(references, key=lambda reference: (reference.order, reference.key))),
            self.pages.resolve("")[0].body,
        )
        return _writer(engine).book_document(book, dictionary.theme.templates)


class _Writer(NamedTuple):
    chapter: Callable[..., Manuscript]
    entry_document: Callable[..., Manuscript]
    book_document: Callable[..., Manuscript]


def _writer(engine: str) -> _Writer:
    module = import_module(f"headword.writers.{engine}.document")
    return _Writer(module.chapter, module.entry_document, module.book_document)
