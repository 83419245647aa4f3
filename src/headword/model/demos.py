"""A demo script, and what running it gave."""

from collections.abc import Mapping

from msgspec import Struct

from headword.model.diagnostics import Span
from headword.model.picture import Picture


class ScriptBlock(Struct, frozen=True):
    """`name` is unique in its script and safe in a URL. `prose` is Markdown from its comments."""

    name: str
    span: Span
    prose: str
    code: str


class Script(Struct, frozen=True):
    """`text` has no byte-order mark and LF line ends; `description` is the docstring."""

    name: str
    path: str
    text: str
    description: str
    blocks: tuple[ScriptBlock, ...]


class DemoValue(Struct, frozen=True):
    value: int | float | str
    block: str
    line: int


class Check(Struct, frozen=True):
    claim: str
    block: str


class DemoResult(Struct, frozen=True):
    """Everything is in the order in which the demo gave it; `output` goes by block name.

    `versions` names Python and the libraries that the script and its helpers import.
    """

    values: Mapping[str, DemoValue]
    checks: tuple[Check, ...]
    figures: Mapping[str, Picture]
    output: Mapping[str, str]
    versions: Mapping[str, str]


class DemoRun(Struct, frozen=True):
    """`files` has the bytes of each picture by its path in the site.

    `observed` has what the demo saw of the file system, in the form of `store.files.observe`.
    """

    result: DemoResult
    files: Mapping[str, bytes]
    observed: Mapping[str, str]


class Declared(Struct, frozen=True):
    """What a script's text shows of its results. None stands for names that only a run reveals."""

    values: tuple[str, ...] | None
    figures: tuple[str, ...] | None
    has_checks: bool
