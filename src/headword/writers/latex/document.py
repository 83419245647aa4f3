"""An entry's chapter, and the LaTeX documents that chapters go into."""

from collections.abc import Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from headword.formulas.definitions import definitions, undefined_in
from headword.model import paths
from headword.model.config import Config, Person
from headword.model.diagnostics import Span
from headword.model.manuscript import Book, Manuscript
from headword.model.page import Page
from headword.model.walk import plain
from headword.model.writing import tex_patterns
from headword.writers import print_matter as matter
from headword.writers.draft import Draft, between_placeholders
from headword.writers.glyphs import beyond_pdflatex, unusual_in
from headword.writers.latex import escape
from headword.writers.latex.prose import LatexProse
from headword.writers.print_layout import logo_width
from headword.writers.reference_lists import for_print
from headword.writers.templates import Templates

# Which symbols a preamble declares is known only once the rest has been rendered.
_SYMBOLS = "\x01"


def _render(templates: Templates, name: str, prose: LatexProse, **context: object) -> str:
    return templates.render(
        f"latex/{name}.tex",
        inlines=prose.inlines,
        blocks=prose.blocks,
        item=prose.item,
        place=prose.draft.place,
        include=prose.draft.include,
        logo_width=partial(logo_width, paper=prose.paper),
        text=escape.escape,
        url=escape.url,
        verbatim=escape.verbatim,
        pdf_string=escape.pdf_string,
        names=partial(matter.names, words=templates.words),
        symbols=_SYMBOLS,
        **context,
    )


@lru_cache(maxsize=1)
def _additions(templates: Templates, unlinked: bool) -> str:
    """What follows every preamble, an author's too."""
    text = templates.render("latex/look.tex") + templates.render("latex/fitting.tex")
    text += templates.render("latex/language.tex", patterns=tex_patterns(templates.words.language))
    return text + templates.render("latex/unlinked.tex") if unlinked else text


def _document(
    draft: Draft,
    text: str,
    parts: Sequence[Manuscript],
    templates: Templates,
    unlinked: bool = False,
) -> Manuscript:
    chapters = " ".join(part.unusual for part in parts)
    whole = f"{unusual_in(*between_placeholders(text.replace(_SYMBOLS, '')))} {chapters}"
    symbols, other_scripts = escape.symbols_in(whole), bool(beyond_pdflatex(whole))
    declarations = templates.render(
        "latex/symbols.tex", symbols=symbols, other_scripts=other_scripts
    )
    preamble, begin, body = text.rpartition("\\begin{document}")
    lacking = definitions({*undefined_in(body), *(name for p in parts for name in p.undefined)})
    lacking = lacking and f"\\makeatletter\n{lacking}\\makeatother\n"
    text = f"{preamble}{_additions(templates, unlinked)}\n{lacking}{begin}{body}"
    return draft.finish(text.replace(_SYMBOLS, declarations))


def chapter(page: Page, templates: Templates) -> Manuscript:
    page = for_print(page)
    prose = LatexProse(Draft(), page.references, templates.look.paper)
    text = _render(templates, "chapter", prose, page=page, term=page.term, start=Span(page.path))
    return replace(prose.draft.finish(text), undefined=undefined_in(text))


def reference_list(page: Page, templates: Templates) -> Manuscript:
    """What follows a chapter in a book that numbers its references."""
    page = for_print(page)
    prose = LatexProse(Draft())
    text = _render(templates, "references", prose, references=page.references, heading=True)
    return replace(prose.draft.finish(text), undefined=undefined_in(text))


def entry_document(
    page: Page, body: Manuscript, config: Config, bibtex: str, templates: Templates
) -> Manuscript:
    page = for_print(page)
    prose = LatexProse(Draft(), page.references, templates.look.paper)
    text = _render(
        templates,
        "entry",
        prose,
        page=page,
        body=body,
        config=config,
        bibtex=bibtex.strip(),
        summary=plain(page.card.summary),
        root=matter.site_root(config, "../"),
        start=Span(page.path),
    )
    return _document(prose.draft, text, [body], templates)


def book_document(book: Book, templates: Templates) -> Manuscript:
    prose = LatexProse(Draft(), book.references, templates.look.paper)
    text = _render(
        templates,
        "book",
        prose,
        book=book,
        config=book.config,
        letters=matter.letters(book),
        index=matter.index(book),
        two_columns=len(book.terms) >= matter.TWO_COLUMNS_FROM,
        root=matter.site_root(book.config, ""),
        start=Span(paths.CONFIG),
        macros=Span(paths.MACROS),
    )
    unlinked = book.off_site and not book.config.base_url
    return _document(prose.draft, text, book.chapters, templates, unlinked)


def handout_document(
    book: Book, title: str, authors: tuple[Person, ...], templates: Templates
) -> Manuscript:
    prose = LatexProse(Draft(), book.references, templates.look.paper)
    text = _render(
        templates,
        "handout",
        prose,
        **matter.of_handout(book, title, authors, templates.words),
    )
    return _document(prose.draft, text, book.chapters, templates, not book.config.base_url)
