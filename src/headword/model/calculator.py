"""A calculator: named inputs, and outputs that are arithmetic over them."""

from msgspec import Struct

from headword.model.formula import Formula

# A number, a name, or an operator followed by its operands. The page's script walks the same form.
Expression = float | str | tuple["Expression", ...]


class Input(Struct, frozen=True):
    name: str
    label: str
    value: float
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None


class Output(Struct, frozen=True):
    """`digits` is the number of decimals; without it, four significant digits are shown."""

    name: str
    label: str
    expression: Expression
    unit: str = ""
    digits: int | None = None


class WorkedInput(Struct, frozen=True):
    """`symbol` is the name as formulas show it."""

    input: Input
    symbol: str
    text: str


class WorkedOutput(Struct, frozen=True):
    """`formula` is the right-hand side in symbols, `filled` the same with the numbers put in.

    `title` is the label, with the name if a later formula uses it.
    """

    output: Output
    title: str
    formula: Formula
    filled: Formula
    text: str


class WorkedExample(Struct, frozen=True):
    title: str
    inputs: tuple[WorkedInput, ...]
    outputs: tuple[WorkedOutput, ...]
