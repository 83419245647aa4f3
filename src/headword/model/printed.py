"""Pages as the words that a reader sees, and what differs between two states of a dictionary."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

# The demo, and the name of a value or a table.
ResultName = tuple[str, str]
Fate = Literal["kept", "removed", "added"]


class Word(NamedTuple):
    """A word, a sign, a space, a value or a whole formula.

    `marks` say how it is set and where it leads, as in ("bold", "") or ("link", "mean").
    One that prints `values` has a `shape`, which is the word without their numbers.
    """

    text: str
    marks: tuple[tuple[str, str], ...] = ()
    values: tuple[ResultName, ...] = ()
    shape: str = ""
    mathml: str = ""
    latex: str = ""


class Passage(NamedTuple):
    """A paragraph, a caption, a table's row, a line of code or the like, as `kind` says."""

    kind: str
    words: tuple[Word, ...]

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)


# The kinds whose passages are lines, with spaces that count.
VERBATIM = ("code", "output")


class Run(NamedTuple):
    """If old and new read alike, `remark` says what sets these words apart."""

    fate: Fate
    words: tuple[Word, ...]
    remark: str = ""


class Excerpt(NamedTuple):
    """Some sentences of a passage, with their old and new words."""

    kind: str
    runs: tuple[Run, ...]


class Place(NamedTuple):
    """A page. Only an entry has a `key`. `language` is empty where there is but one."""

    title: str
    key: str = ""
    language: str = ""


class PageChange(NamedTuple):
    """`fate` is that of the page as a whole."""

    place: Place
    fate: Fate
    excerpts: Sequence[Excerpt] = ()
    before: Place | None = None


class Cell(NamedTuple):
    """A value as values.lock spells it. A side that lacks it is empty."""

    name: str
    old: str
    new: str


class ValueChange(NamedTuple):
    name: str
    cells: Sequence[Cell]
    sentences: Sequence[tuple[Place, Excerpt]]


class Image(NamedTuple):
    """`suffix` tells the format, and the size is in points."""

    data: bytes
    suffix: str
    width: float
    height: float


class FigureChange(NamedTuple):
    """`remark` says which frames of a sweep differ. `old` and `new` then show the first of them."""

    name: str
    old: Image | None
    new: Image | None
    languages: tuple[str, ...]
    places: tuple[Place, ...]
    remark: str = ""

    @property
    def verb(self) -> str:
        return "changed" if self.old and self.new else "added" if self.new else "removed"


class EditionChange(NamedTuple):
    """`name` is the edition's folder."""

    name: str
    verb: Literal["archived", "removed", "altered"]
    remark: str


class Changes(NamedTuple):
    """`others` are the pages that are no entries. `caveats` say what could not be compared."""

    added: list[PageChange]
    removed: list[PageChange]
    renamed: list[PageChange]
    reworded: list[PageChange]
    values: list[ValueChange]
    figures: list[FigureChange]
    others: list[PageChange]
    editions: list[EditionChange]
    caveats: list[str]
