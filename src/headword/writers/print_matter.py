"""What surrounds the entries in print: the imprint, the letters of the alphabet and the index."""

from itertools import groupby
from urllib.parse import quote

from msgspec import Struct

from headword.model import paths
from headword.model.alphabets import alphabet
from headword.model.config import Config, Person
from headword.model.diagnostics import Span
from headword.model.manuscript import Book, Manuscript
from headword.model.page import Term
from headword.model.tree import Inlines
from headword.model.words import Words
from headword.writers.citations.editions import edition_name

# Shorter lists of contents and index lines stay in one column.
TWO_COLUMNS_FROM = 36


class IndexLine(Struct, frozen=True):
    """A term under its own name or, with `alias`, under a synonym or an abbreviation."""

    order: str
    name: Inlines
    term: Term
    alias: bool


def letters(book: Book) -> list[tuple[str, list[tuple[Term, Manuscript]]]]:
    initial = alphabet(book.config.language).initial
    entries = zip(book.terms, book.chapters, strict=True)
    return [(key, list(group)) for key, group in groupby(entries, lambda e: initial(e[0].order))]


def index(book: Book) -> list[tuple[str, list[IndexLine]]]:
    return index_of(book.terms, book.config.language)


def index_of(terms: tuple[Term, ...], language: str) -> list[tuple[str, list[IndexLine]]]:
    lines, initial = [], alphabet(language).initial
    for term in terms:
        lines.append(IndexLine(term.order, term.name, term, alias=False))
        aliases = {alias.text: alias for alias in (term.abbreviation, *term.synonyms) if alias}
        aliases.pop(term.text, None)
        lines += [IndexLine(item.order, item.name, term, alias=True) for item in aliases.values()]
    lines.sort(key=lambda line: (line.order, line.alias, line.term.order))
    return [(key, list(group)) for key, group in groupby(lines, lambda line: initial(line.order))]


def names(people: tuple[Person, ...], words: Words) -> str:
    *others, last = [str(person) for person in people] or [""]
    return words("names.pair", first=words.listed(others), last=last) if others else last


def credit(config: Config, authors: tuple[Person, ...], words: Words) -> list[str]:
    """What a handout says in place of a title page."""
    editors = config.editors and words("book.editors", names=names(config.editors, words))
    published = words.listed([str(part) for part in (config.publisher, config.year) if part])
    parts = names(authors, words), editors, edition_name(config.edition, words), published
    return [part for part in (*parts, config.license) if part]


def of_handout(
    book: Book, title: str, authors: tuple[Person, ...], words: Words
) -> dict[str, object]:
    """What its template gets, in either engine."""
    return {
        "book": book,
        "config": book.config,
        "title": title,
        "authors": authors,
        "credit": credit(book.config, authors, words),
        "addresses": addresses(book.config),
        "root": site_root(book.config, ""),
        "start": Span(paths.CONFIG),
        "macros": Span(paths.MACROS),
    }


def addresses(config: Config) -> list[str]:
    return [a for a in (config.doi and f"https://doi.org/{config.doi}", config.base_url) if a]


def site_root(config: Config, relative: str) -> str:
    """What site paths are appended to. `relative` leads from the PDF's folder to the root."""
    return f"{config.base_url}/" if config.base_url else relative


def ascii_url(url: str) -> str:
    """A PDF holds addresses in ASCII."""
    return quote(url, safe="%/:?#[]@!$&'()*+,;=", errors="replace")
