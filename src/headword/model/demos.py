"""A demo script, and what running it gave."""

from collections.abc import Mapping
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from headword.model.cells import Data, Scalar
from headword.model.diagnostics import Span
from headword.model.picture import Picture
from headword.model.sweeps import Sweep

_Cell = TypeVar("_Cell", bound=Scalar)


class ScriptBlock(Struct, frozen=True):
    """`name` is unique in its script and safe in a URL. `prose` is Markdown from its comments."""

    name: str
    span: Span
    prose: str
    code: str


class Script(Struct, frozen=True):
    """`text` has no byte-order mark and LF line ends; `description` is the docstring.

    Two scripts have the same `program` if they differ only in comments, blank lines and prose.
    `code_lines` has the numbers of the other lines.
    """

    name: str
    path: str
    text: str
    description: str
    blocks: tuple[ScriptBlock, ...]
    program: str
    code_lines: tuple[int, ...]

    @property
    def is_notebook(self) -> bool:
        """Then `text` is made of its cells, and the lines of spans are those of `text`."""
        return self.path.endswith(".ipynb")

    @property
    def file(self) -> str:
        return self.path.rpartition("/")[2]


class DemoValue(Struct, frozen=True):
    """`code_index` points into the script's `code_lines`; `with_lines` turns it into `line`.

    A table has rows of cells as its value, and `corner` as the heading over the rows' labels.
    Labels are addresses, and are the same in all languages: `shown` says how each text is printed.
    """

    value: Data
    block: str
    code_index: int
    line: int = 0
    is_table: bool = False
    corner: str = ""
    translated: Mapping[str, str] = {}

    def shown(self, cell: _Cell) -> _Cell:
        if isinstance(cell, str) and cell in self.translated:
            return cast(_Cell, type(cell)(self.translated[cell]))  # a sweep has a kind of its own
        return cell


class Quoted(Struct, frozen=True):
    """The one number or string that a \\val names."""

    value: Scalar
    block: str


class Check(Struct, frozen=True):
    claim: str
    block: str


class ShownFigure(Struct, frozen=True):
    """One that was not handed over. Without a picture, `fault` says why."""

    block: str
    picture: Picture | None
    fault: str = ""


class DemoResult(Struct, frozen=True):
    """Everything is in the order in which the demo gave it; `output` goes by block name.

    `versions` names Python and the libraries that the script and its helpers import.
    """

    values: Mapping[str, DemoValue]
    checks: tuple[Check, ...]
    figures: Mapping[str, Picture]
    output: Mapping[str, str]
    versions: Mapping[str, str]
    sweeps: Mapping[str, Sweep] = {}
    shown: tuple[ShownFigure, ...] = ()

    @property
    def tables(self) -> tuple[str, ...]:
        return tuple(name for name, given in self.values.items() if given.is_table)


def with_lines(result: DemoResult, script: Script) -> DemoResult:
    """`script` has the program that gave the result, and may have other comments."""
    values = {
        name: replace(given, line=script.code_lines[given.code_index])
        for name, given in result.values.items()
    }
    return replace(result, values=values)


def with_sizes(result: DemoResult, sizes: Mapping[str, tuple[float, float, bool]]) -> DemoResult:
    """`sizes` has the width, height and `loses_strays` of some pictures, by their `web`."""

    def sized(picture: Picture) -> Picture:
        if picture.web not in sizes:
            return picture
        width, height, loses_strays = sizes[picture.web]
        return replace(picture, width=width, height=height, loses_strays=loses_strays)

    figures = {name: sized(picture) for name, picture in result.figures.items()}
    shown = (replace(one, picture=one.picture and sized(one.picture)) for one in result.shown)
    return replace(result, figures=figures, shown=tuple(shown))


class Flaw(Struct, frozen=True):
    """Of a figure in a translation. `texts` are those at fault, as the demo words them.

    With an `error` it could not be drawn, perhaps for want of a `character`; else they overlap.
    """

    figure: str
    texts: tuple[str, ...]
    error: str = ""
    character: str = ""


class Redrawn(Struct, frozen=True):
    """The pictures that differ in a translation. `sizes` are for `with_sizes`."""

    files: Mapping[str, bytes]
    sizes: Mapping[str, tuple[float, float, bool]]
    flaws: tuple[Flaw, ...]


class DemoRun(Struct, frozen=True):
    """`files` has the bytes of each picture by its path in the site.

    `opened` has the helpers and data that the demo was seen to read or named in `depends_on`,
    sorted and relative to the demos' folder. An `opaque` demo may have read others unseen.

    `words` are the texts in its figures, each with the name of the first that has it. `texts` also
    has those that were only measured.
    """

    result: DemoResult
    files: Mapping[str, bytes]
    opened: tuple[str, ...]
    opaque: bool
    words: Mapping[str, str] = {}
    texts: tuple[str, ...] = ()
    redrawn: Mapping[str, Redrawn] = {}


class Declared(Struct, frozen=True):
    """What a script's text shows of its results. None stands for names that only a run reveals."""

    values: tuple[str, ...] | None
    figures: tuple[str, ...] | None
    has_checks: bool
    tables: tuple[str, ...] | None = None
