"""Source text for a typesetting engine."""

from typing import NamedTuple

from msgspec import Struct

from headword.model.bibliography import Reference
from headword.model.config import Config
from headword.model.page import Symbol, Term
from headword.model.picture import Picture
from headword.model.tree import Blocks

# In Typst source, this stands for the number of its own line. No author's text holds a tab there.
OWN_LINE = "/*\t*/0"
# A book has a span for each paragraph, and plain tuples unpickle without calling Python.
SpanFields = tuple[str, int, int]


class Manuscript(Struct, frozen=True):
    """LaTeX or Typst source: a whole document, or one entry's chapter of the book.

    `origins` pairs lines of `text`, ascending, with the author's line that they come from, so
    that an engine's error can point there. `pictures` are the site paths of the files it includes.
    `unusual` has each run of characters beyond printable ASCII once, to spare a book's scanning.
    `undefined` are the commands in LaTeX source that its preamble must define.
    """

    text: str
    origins: tuple[tuple[int, SpanFields], ...] = ()
    pictures: tuple[str, ...] = ()
    unusual: str = ""
    undefined: tuple[str, ...] = ()


class Misfit(NamedTuple):
    """What stands at a line of a manuscript is too "wide" or "tall", or was set too "small"."""

    line: int
    fault: str


class Printed(NamedTuple):
    pdf: bytes
    misfits: tuple[Misfit, ...]


class Book(Struct, frozen=True):
    """`terms` and `chapters` are in step, and `references` are sorted. It may be a handout's.

    One that is `off_site` cannot reach the site by a relative link.
    """

    config: Config
    terms: tuple[Term, ...]
    chapters: tuple[Manuscript, ...]
    symbols: tuple[Symbol, ...]
    references: tuple[Reference, ...]
    preface: Blocks = ()
    logo: Picture | None = None
    off_site: bool = False
