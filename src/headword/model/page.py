"""Resolved entries: everything that a writer needs, with every number and label decided."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct

from headword.model.bibliography import Reference
from headword.model.config import Person
from headword.model.demos import DemoResult, Script
from headword.model.tree import Blocks, Inlines, Panel, Table, TermLink


class Alias(Struct, frozen=True):
    """A synonym or an abbreviation."""

    name: Inlines
    text: str
    order: str


class Term(Struct, frozen=True):
    """What an entry is called. `text` is the plain form, and `order` sorts it in any locale.

    Both end in the entry's sense, if it has one; `bare` is then the name without it.
    `language` is set in a translation that lacks the entry, and is that of the original.
    """

    key: str
    name: Inlines
    text: str
    order: str
    abbreviation: Alias | None = None
    synonyms: tuple[Alias, ...] = ()
    bare: Inlines = ()
    language: str = ""

    @property
    def link(self) -> Inlines:
        return (TermLink(self.key, self.name, self.language),)


class Version(Struct, frozen=True):
    """A page in one of its languages. `address` is absolute where there is a base_url."""

    language: str
    name: str
    href: str
    address: str


class Card(Struct, frozen=True):
    """An entry in lists and previews. Its summary holds no links, notes or displays."""

    term: Term
    summary: Inlines
    category: str = ""
    updated: date | None = None
    draft: bool = False


class Criterion(Struct, frozen=True):
    """One line of the readiness checklist."""

    name: str
    points: int
    met: bool
    advice: str


class Readiness(Struct, frozen=True):
    key: str
    score: int
    missing: tuple[str, ...]


class Page(Struct, frozen=True):
    """`summary` is empty where the author gave none: the first sentence is not shown twice.

    `path` is the source file, `references` are in the order of first citation, `demo` is the
    entry's own (or empty), and `authors` are the entry's own (or empty).
    """

    path: str
    card: Card
    summary: Inlines
    body: Blocks
    notes: tuple[Blocks, ...] = ()
    see_also: tuple[Term, ...] = ()
    references: tuple[Reference, ...] = ()
    authors: tuple[Person, ...] = ()
    demo: str = ""
    lead: Panel | None = None
    readiness: tuple[Criterion, ...] = ()
    demo_file: str = ""  # the name of its script or notebook

    @property
    def term(self) -> Term:
        return self.card.term

    @property
    def key(self) -> str:
        return self.card.term.key

    @property
    def score(self) -> int:
        return sum(criterion.points for criterion in self.readiness if criterion.met)

    @property
    def shortfall(self) -> Readiness:
        return Readiness(self.key, self.score, tuple(c.name for c in self.readiness if not c.met))


class Symbol(Struct, frozen=True):
    """A macro on the notation page. `usage` is how an author types it, as in \\norm{a}."""

    usage: str
    example: Inlines
    meaning: Inlines
    used_by: tuple[Term, ...] = ()
    name: str = ""
    section: str = ""


class PathStep(Struct, frozen=True):
    """An entry's place on a reading path of `count` steps. The first `number` is 1."""

    number: int
    count: int
    previous: Term | None
    next: Term | None
    path: str = ""


class Surroundings(Struct, frozen=True):
    """What an entry's web page shows of the rest of the dictionary.

    `steps` has one for each reading path that the entry is on. `previous` and `next` follow the
    first of these, or else the alphabet.
    """

    linked: tuple[Card, ...]
    used_by: tuple[Term, ...]
    previous: Term | None
    next: Term | None
    steps: tuple[PathStep, ...] = ()


class DemoPage(Struct, frozen=True):
    """`prose` is in step with the script's blocks; `values` and `tables` go by their names."""

    script: Script
    result: DemoResult
    description: Blocks
    prose: tuple[Blocks, ...]
    values: Mapping[str, str]
    used_by: tuple[Term, ...]
    tables: Mapping[str, Table] = {}
    sweeps: Mapping[str, Blocks] = {}
