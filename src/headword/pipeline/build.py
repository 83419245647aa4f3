"""The build, from top to bottom."""

from collections.abc import Callable
from functools import partial
from typing import Any

from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, did_you_mean, has_errors
from headword.model.walk import plain, plain_blocks
from headword.pipeline.demos import LazyRunner
from headword.pipeline.dictionary import Dictionary
from headword.pipeline.pages import Pages, readiness_of
from headword.pipeline.printing import Printing
from headword.pipeline.request import Readiness, Report, Request
from headword.pipeline.sitewide import Sitewide
from headword.pipeline.steps import Steps
from headword.store.cache import Record
from headword.store.publish import Batch, Publisher


def build(request: Request, steps: Steps, runner: LazyRunner, publisher: Publisher) -> Report:
    """Nothing is published unless all of it succeeds."""
    keys: list[str] = []
    changed = 0
    readiness: list[Readiness] = []
    try:
        dictionary = Dictionary(request, steps, runner)
        keys = dictionary.selected
        while request.goal == "entry" and (others := _outdated(dictionary, publisher)):
            request = request._replace(keys=(*dictionary.selected, *others))
            dictionary = Dictionary(request, steps, runner)
        pages = Pages(dictionary, request)
        if request.goal != "entry":
            _check_front_page(dictionary)
        batches = _make(request, pages, readiness) if request.trusted else []
        if request.goal == "check":
            readiness += _inspect(pages, done={row.key for row in readiness})
        elif not has_errors(steps.diagnostics):
            changed = publisher.publish(batches, _owned(request, dictionary))
            if request.goal == "site":
                steps.cache.retain(partial(_is_still_wanted, steps, dictionary))
    except Problem as error:
        steps.diagnostics += error.diagnostics
    diagnostics = sorted(set(steps.diagnostics))
    return Report(diagnostics, keys, dict(steps.work), changed, tuple(sorted(readiness)))


def _outdated(dictionary: Dictionary, publisher: Publisher) -> list[str]:
    """Other published entries that would go on showing the old results of a demo."""
    published = {path: row.digest for path, row in publisher.files.items() if not row.stand_in}
    users = {
        key
        for name, record in dictionary.demos.items()
        if any(published.get(path, digest) != digest for path, digest in record.files.items())
        for key in dictionary.demo_users[name]
    }
    return sorted(
        k for k in users.difference(dictionary.selected) if paths.term_file(k) in published
    )


def _make(request: Request, pages: Pages, readiness: list[Readiness]) -> list[Batch]:
    dictionary, steps, goal = pages.dictionary, pages.steps, request.goal
    rendered = pages.entries()
    demo_pages = pages.demos()
    readiness += (record.product.readiness for record in rendered.values())
    if has_errors(steps.diagnostics):
        return []

    sitewide, printing = Sitewide(pages, rendered), Printing(pages, rendered)
    records: list[Record[Any]] = [sitewide.static()]
    records += (*dictionary.demos.values(), *dictionary.pictures.values())
    if goal != "book":
        records += (*rendered.values(), *demo_pages.values(), *sitewide.link_previews())
    book = None
    if goal != "entry":
        symbols = sitewide.symbols()
        records.append(source := printing.book_source(symbols))
        records += sitewide.all(symbols) if goal != "book" else ()
        if request.pdf and goal != "check":
            book = printing.book_job(source.product, symbols)
    if request.pdf and goal != "check":
        records += printing.pdfs(entries=goal != "book", book=book)

    batches = [Batch(record.files, partial(steps.cache.files, record)) for record in records]
    if goal in ("entry", "book"):
        notes = sitewide.stand_ins()
        batches.append(Batch(notes.files, partial(steps.cache.files, notes), stand_in=True))
    return batches


def _check_front_page(dictionary: Dictionary) -> None:
    diagnostics = dictionary.steps.diagnostics
    for name, span in dictionary.sources.start.items():
        if not dictionary.names.key_of(name):
            hint = did_you_mean(name, dictionary.outlines)
            diagnostics.append(Diagnostic(span, f"no entry has the key '{name}'", hint))
    if dictionary.sources.read(paths.PREFACE):
        diagnostics += dictionary.page("")[1]


def _inspect(pages: Pages, done: set[str]) -> list[Readiness]:
    """Checks the entries that were not rendered, as far as that runs no demo and no template."""
    dictionary, readiness = pages.dictionary, []
    for key in dictionary.order:
        if key not in done:
            page, diagnostics = dictionary.page(key)
            lines = (page.term.name, page.summary, *(r.text for r in page.references))
            text = "".join(map(plain, lines)) + "".join(map(plain_blocks, (page.body, *page.notes)))
            pages.steps.diagnostics += diagnostics + pages.engine_for(key, text, "typst")[1]
            readiness.append(readiness_of(page))
    return readiness


def _owned(request: Request, dictionary: Dictionary) -> Callable[[str], bool]:
    """Which published files this build speaks for. Those that it did not make again are removed."""
    if request.goal == "site":
        return lambda path: True
    pdfs = {paths.term_file(key, "pdf") for key in dictionary.selected if request.goal == "entry"}
    return lambda path: path in pdfs


def _is_still_wanted(steps: Steps, dictionary: Dictionary, name: str) -> bool:
    """A build without PDFs keeps those in the cache for the next one that wants them."""
    kind, _, subject = name.partition(" ")
    return (
        name in steps.used or kind == "book" or (kind == "pdf" and subject in dictionary.outlines)
    )
