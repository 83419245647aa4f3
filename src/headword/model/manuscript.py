"""Source text for a typesetting engine."""

from msgspec import Struct

from headword.model.bibliography import Reference
from headword.model.config import Config
from headword.model.diagnostics import Span
from headword.model.page import Symbol, Term
from headword.model.tree import Blocks


class Manuscript(Struct, frozen=True):
    """LaTeX or Typst source: a whole document, or one entry's chapter of the book.

    `origins` pairs lines of `text`, ascending, with the author's line that they come from, so
    that an engine's error can point there. `pictures` are the site paths of the files it includes.
    `unusual` has each run of characters beyond printable ASCII once, to spare a book's scanning.
    """

    text: str
    origins: tuple[tuple[int, Span], ...] = ()
    pictures: tuple[str, ...] = ()
    unusual: str = ""


class Book(Struct, frozen=True):
    """`terms` and `chapters` are in step and in dictionary order; `references` are sorted."""

    config: Config
    terms: tuple[Term, ...]
    chapters: tuple[Manuscript, ...]
    symbols: tuple[Symbol, ...]
    references: tuple[Reference, ...]
    preface: Blocks = ()
