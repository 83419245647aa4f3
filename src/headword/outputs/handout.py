"""A PDF that is no part of the site: some entries as a handout, or the whole book."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, cast
from urllib.parse import urljoin, urlsplit

from msgspec.structs import replace

from headword.engine.step import Fingerprinted, job, step
from headword.engine.view import View
from headword.model import paths, tree
from headword.model.bibliography import Reference
from headword.model.config import Person
from headword.model.diagnostics import Checked, Diagnostic, UsageError, has_errors
from headword.model.manuscript import Manuscript
from headword.model.page import Page
from headword.model.walk import macros_in, rewritten
from headword.outputs.book import bind
from headword.outputs.notation import symbol
from headword.outputs.typesetting import WRITERS, Galley, Proof, galley, proof_warnings, typeset
from headword.stages import index, link, load, theme
from headword.stages.engines import engine_for
from headword.stages.whole import Scope


class _Chapter(NamedTuple):
    text: Manuscript
    macros: tuple[str, ...]
    references: tuple[Reference, ...]
    authors: tuple[Person, ...]
    warnings: Sequence[Diagnostic]


def _off_site(view: View, page: Page) -> Page:
    """An author's relative link starts at the site's page, or is text if there is no site."""
    base_url = load.config(view).base_url
    home = f"{base_url}/{paths.term_file(page.key) if page.key else ''}"

    def absolute(node: tree.Link) -> tree.Link:
        if urlsplit(node.url[:8]).scheme or not node.url:
            return node
        return replace(node, url=base_url and urljoin(home, node.url))

    return rewritten(page, tree.Link, absolute)


@step("handout-chapter", forks=True)
def _chapter(view: View, subject: str) -> _Chapter:
    engine, key = subject.split()
    linked = link.page(view, key)
    page = _off_site(view, linked.sound())
    text = WRITERS[engine].chapter(page, theme.templates(view))
    return _Chapter(text, macros_in(page), page.references, page.authors, linked.diagnostics)


def _chapters(view: View, engine: str, scope: Scope) -> list[_Chapter]:
    subjects = [f"{engine} {key}" for key in scope or index.order(view)]
    return [*view.each(_chapter, subjects).values()]


def _document(view: View, engine: str, scope: Scope, title: str) -> Manuscript:
    chapters, macros = _chapters(view, engine, scope), load.macros(view).value
    texts, writer, templates = [c.text for c in chapters], WRITERS[engine], theme.templates(view)
    if scope is None:
        symbols = [symbol(view, name) for name in macros]
        book = bind(view, engine, texts, symbols, _off_site(view, link.preface(view).sound()))
        return cast(Manuscript, writer.book_document(replace(book, off_site=True), templates))
    used = {name for chapter in chapters for name in chapter.macros}
    # An entry counts the lines of its list, but nothing here refers to such a number.
    cited = {
        work.key: replace(work, mark="") for chapter in chapters for work in chapter.references
    }
    symbols = [symbol(view, name) for name in macros if name in used]
    book = bind(view, engine, texts, symbols, None, scope, cited.values())
    everyone = (person for c in chapters for person in c.authors or book.config.authors)
    authors = tuple(dict.fromkeys(everyone))
    return cast(Manuscript, writer.handout_document(book, title, authors, templates))


@step("handout-galley")
def _galley(view: View, subject: str) -> Fingerprinted[Galley]:
    scope, title = json.loads(subject)
    document = partial(_document, view, scope=scope)
    latex = document("latex", title=title)
    chosen = engine_for(view, latex.unusual, scope)
    if title and has_errors(chosen.diagnostics):
        engine_for(view, document("latex", title="").unusual, scope, chosen.value).sound()
        fault = chosen.diagnostics[0]
        raise UsageError(f"--title: {fault.message}; {fault.hint}")
    engine = chosen.sound()
    text = latex if engine == "latex" else document(engine, title=title)
    return galley(view, engine, text, scope or index.order(view))


@job("handout", activity="typesetting the PDF")
def _pdf(view: View, subject: str) -> Callable[[], Proof]:
    passes = 1 if json.loads(subject)[0] else 2  # only the book has page numbers in its text
    return typeset(view, _galley(view, subject).value, paths.BOOK, paths.CONFIG, passes)


def handout(view: View, scope: Scope, title: str = "") -> Checked[bytes]:
    subject = json.dumps([scope, title])
    proof = _pdf(view, subject)
    found = [fault for chapter in _chapters(view, "latex", scope) for fault in chapter.warnings]
    found += link.preface(view).diagnostics if scope is None else ()
    found += proof_warnings(view, _galley(view, subject).value, proof, paths.CONFIG)
    return Checked(view.open(proof.files)[paths.BOOK], found)
