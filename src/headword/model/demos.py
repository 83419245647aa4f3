"""A demo script, and what running it gave."""

from collections.abc import Mapping
from dataclasses import dataclass

from headword.model.diagnostics import Span
from headword.model.picture import Picture


@dataclass(frozen=True)
class ScriptBlock:
    """`name` is unique in its script and safe in a URL. `prose` is Markdown from its comments."""

    name: str
    span: Span
    prose: str
    code: str


@dataclass(frozen=True)
class Script:
    """`text` has no byte-order mark and LF line ends; `description` is the docstring."""

    name: str
    path: str
    text: str
    description: str
    blocks: tuple[ScriptBlock, ...]


@dataclass(frozen=True)
class DemoValue:
    value: int | float | str
    block: str
    line: int


@dataclass(frozen=True)
class Check:
    claim: str
    block: str


@dataclass(frozen=True)
class DemoResult:
    """Everything is in the order in which the demo gave it; `output` goes by block name.

    `versions` names Python and the libraries that the script and its helpers import.
    """

    values: Mapping[str, DemoValue]
    checks: tuple[Check, ...]
    figures: Mapping[str, Picture]
    output: Mapping[str, str]
    versions: Mapping[str, str]


@dataclass(frozen=True)
class DemoRun:
    """`files` has the bytes of each picture by its path in the site.

    `observed` has what the demo saw of the file system, in the form of `store.files.observe`.
    """

    result: DemoResult
    files: Mapping[str, bytes]
    observed: Mapping[str, str]


@dataclass(frozen=True)
class Declared:
    """What a script's text shows of its results. None stands for names that only a run reveals."""

    values: tuple[str, ...] | None
    figures: tuple[str, ...] | None
    has_checks: bool
