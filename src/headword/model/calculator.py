"""A calculator: named inputs, and outputs that are arithmetic over them."""

from dataclasses import dataclass

from headword.model.formula import Formula

# A number, a name, or an operator followed by its operands. The page's script walks the same form.
Expression = float | str | tuple["Expression", ...]


@dataclass(frozen=True)
class Input:
    name: str
    label: str
    value: float
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None


@dataclass(frozen=True)
class Output:
    """`digits` is the number of decimals; without it, four significant digits are shown."""

    name: str
    label: str
    expression: Expression
    unit: str = ""
    digits: int | None = None


@dataclass(frozen=True)
class WorkedInput:
    """`symbol` is the name as formulas show it."""

    input: Input
    symbol: str
    text: str


@dataclass(frozen=True)
class WorkedOutput:
    """`formula` is the right-hand side in symbols, `filled` the same with the numbers put in.

    `title` is the label, with the name if a later formula uses it.
    """

    output: Output
    title: str
    formula: Formula
    filled: Formula
    text: str


@dataclass(frozen=True)
class WorkedExample:
    title: str
    inputs: tuple[WorkedInput, ...]
    outputs: tuple[WorkedOutput, ...]
