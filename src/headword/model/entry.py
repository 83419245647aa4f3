"""An entry as it was read, and the outline of it that other entries work with."""

from datetime import date

from msgspec import Struct

from headword.model.config import Person
from headword.model.diagnostics import Diagnostic, Span
from headword.model.kinds import Kind
from headword.model.tree import Blocks, Inlines

KEY_PATTERN = r"[a-z0-9]+(?:-+[a-z0-9]+)*"


class Name(Struct, frozen=True):
    """A name as typed, with its markup if it may have any."""

    span: Span
    text: str
    children: Inlines = ()


class FrontMatter(Struct, frozen=True):
    term: Name
    summary: Inlines = ()
    updated: date | None = None
    plural: Name | None = None
    abbreviation: Name | None = None
    synonyms: tuple[Name, ...] = ()
    see_also: tuple[Name, ...] = ()
    category: str = ""
    sort: str = ""
    authors: tuple[Person, ...] = ()
    demo: Name | None = None
    former_keys: tuple[Name, ...] = ()
    sense: str = ""
    draft: bool = False
    tags: tuple[str, ...] = ()


class Note(Struct, frozen=True):
    span: Span
    label: str
    children: Blocks


class Entry(Struct, frozen=True):
    key: str
    path: str
    text: str
    front: FrontMatter
    body: Blocks
    notes: tuple[Note, ...]
    diagnostics: tuple[Diagnostic, ...]


class Target(Struct, frozen=True):
    """Something that a label can refer to. One that is not numbered has its plain text as `number`.

    `title` is that text with its markup, whose values are those of `demo`. `called` is the author's
    own word for a box.
    """

    kind: Kind
    number: str
    anchor: str
    title: Inlines = ()
    demo: str = ""
    called: str = ""


class Meaning(Struct, frozen=True):
    """The entries that a name may stand for. `address` is where it leads if it is or was a key.

    `section` is what follows a "#" that is no part of the name.
    """

    keys: tuple[str, ...]
    address: str = ""
    section: str = ""

    @property
    def key(self) -> str | None:
        return self.keys[0] if len(self.keys) == 1 else None


class Needs(Struct, frozen=True):
    """The names by which some text refers to things outside its entry, each sorted.

    `labels` are those of other entries, each after its entry's name.
    """

    links: tuple[str, ...]
    citations: tuple[str, ...]
    demos: tuple[str, ...]
    entries: tuple[str, ...]
    images: tuple[str, ...]
    labels: tuple[tuple[str, str], ...]


class Outline(Struct, frozen=True):
    """`opening` is the summary or else the first sentence; `demo` may name no script."""

    key: str
    front: FrontMatter
    opening: Inlines
    demo: str
    needs: Needs
    opening_needs: Needs
    diagnostics: tuple[Diagnostic, ...]
