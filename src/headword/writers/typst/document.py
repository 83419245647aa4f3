"""An entry's chapter, and the Typst documents that chapters go into."""

from functools import partial

from headword.model import paths
from headword.model.config import Config, Person
from headword.model.diagnostics import Span
from headword.model.languages import primary
from headword.model.manuscript import Book, Manuscript
from headword.model.page import Page
from headword.model.walk import plain
from headword.model.writing import writing_of
from headword.writers import print_matter as matter
from headword.writers.draft import Draft
from headword.writers.print_layout import logo_width
from headword.writers.reference_lists import for_print
from headword.writers.templates import Templates
from headword.writers.typst.escape import markup, string
from headword.writers.typst.prose import TypstProse


def _render(
    templates: Templates, name: str, prose: TypstProse, unlinked: bool = False, **context: object
) -> Manuscript:
    writing = writing_of(templates.words.language)
    prose.right_to_left = writing.direction == "rtl"
    text = templates.render(
        f"typst/{name}.typ",
        inlines=prose.inlines,
        blocks=prose.blocks,
        entry_body=prose.entry_body,
        item=prose.nested,
        isolated=prose.isolated,
        place=prose.draft.place,
        include=prose.draft.include,
        logo_width=partial(logo_width, paper=prose.paper),
        text=markup,
        string=string,
        url=lambda address: string(matter.ascii_url(address)),
        names=partial(matter.names, words=templates.words),
        writing=writing,
        unlinked=unlinked,
        **context,
    )
    in_front = [] if name in ("chapter", "references") else ["inputs", "fitting"]
    in_front += ["unlinked"] if unlinked else []
    front = "".join(templates.render(f"typst/{part}.typ", writing=writing) for part in in_front)
    return prose.draft.finish(front + text)


def chapter(page: Page, templates: Templates) -> Manuscript:
    page = for_print(page)
    prose = TypstProse(Draft(), page.key, page.references, templates.look.paper)
    return _render(templates, "chapter", prose, page=page, term=page.term, start=Span(page.path))


def reference_list(page: Page, templates: Templates) -> Manuscript:
    """What follows a chapter in a book that numbers its references."""
    page = for_print(page)
    prose = TypstProse(Draft(), page.key)
    return _render(templates, "references", prose, references=page.references, heading=True)


def entry_document(
    page: Page, body: Manuscript, config: Config, bibtex: str, templates: Templates
) -> Manuscript:
    page = for_print(page)
    return _render(
        templates,
        "entry",
        TypstProse(Draft(), page.key, page.references, templates.look.paper),
        page=page,
        body=body,
        config=config,
        bibtex=bibtex.strip(),
        summary=plain(page.card.summary),
        language=primary(config.language),
        root=matter.site_root(config, "../"),
        start=Span(page.path),
    )


def book_document(book: Book, templates: Templates) -> Manuscript:
    return _render(
        templates,
        "book",
        TypstProse(Draft(), "", book.references, templates.look.paper),
        unlinked=book.off_site and not book.config.base_url,
        book=book,
        config=book.config,
        letters=matter.letters(book),
        index=matter.index(book),
        two_columns=len(book.terms) >= matter.TWO_COLUMNS_FROM,
        language=primary(book.config.language),
        root=matter.site_root(book.config, ""),
        start=Span(paths.CONFIG),
        macros=Span(paths.MACROS),
    )


def handout_document(
    book: Book, title: str, authors: tuple[Person, ...], templates: Templates
) -> Manuscript:
    return _render(
        templates,
        "handout",
        TypstProse(Draft(), "", book.references, templates.look.paper),
        unlinked=not book.config.base_url,
        language=primary(book.config.language),
        **matter.of_handout(book, title, authors, templates.words),
    )
