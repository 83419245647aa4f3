"""Mathematics: an author's macros, and a formula checked and converted for every output."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from headword.model.diagnostics import Span


class Macro(Struct, frozen=True):
    """A definition from macros.tex. `name` has no backslash; `meaning` is its comment."""

    name: str
    body: str
    span: Span
    arguments: int = 0
    default: str | None = None
    meaning: str = ""
    section: str = ""


Macros = Mapping[str, Macro]


class Equation(Struct, frozen=True):
    """A numbered row of a display. `tag` is the author's own number from \\tag."""

    label: str | None = None
    tag: str | None = None


class Number(Struct, frozen=True):
    """The number that a row of a display got, and the anchor that references lead to."""

    text: str
    anchor: str


class Slot(Struct, frozen=True):
    """A stretch of a formula's source, such as \\val{n}, and the plain text that replaces it."""

    start: int
    end: int
    text: str
    numeric: bool = False


class Filled(Struct, frozen=True):
    """Finished markup for a slot, at a place where a writer may wrap it in a link."""

    slot: int
    markup: str


Parts = tuple[str | Filled, ...]


def join_parts(parts: Parts, wrap: Callable[[Filled], str] = lambda filled: filled.markup) -> str:
    if len(parts) == 1 and isinstance(parts[0], str):  # as most are
        return parts[0]
    return "".join(part if isinstance(part, str) else wrap(part) for part in parts)


class Formula(Struct, frozen=True):
    """`mathml` and `latex` are complete, with their delimiters and equation numbers.

    With `ends_proof`, the formula shows the mark of \\qedhere, so a proof needs none of its own.
    """

    mathml: Parts
    latex: Parts
    text: str
    display: bool = False
    numbers: tuple[Number, ...] = ()
    macros: tuple[str, ...] = ()
    ends_proof: bool = False
