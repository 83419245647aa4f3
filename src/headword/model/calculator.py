"""A calculator: named inputs, and outputs that are arithmetic over them."""

import re

from msgspec import Struct

from headword.model.formula import Formula

# A number, a name, or an operator followed by its operands. The page's script walks the same form.
Expression = float | str | tuple["Expression", ...]
# What is not itself in a title, label or unit: an escaped dollar, and a formula.
LABEL_MARKUP = re.compile(r"(\\\$|\$(?!\s)(?:\\.|[^$\\])+(?<!\s)\$(?!\d)|\\\(.+?\\\))")


class Input(Struct, frozen=True):
    """One that starts at a computed value has its demo and name as `source`."""

    name: str
    label: str
    value: float
    unit: str = ""
    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None
    whole: bool = False
    source: tuple[str, str] | None = None


class Output(Struct, frozen=True):
    """`digits` is the number of decimals; without it, four significant digits are shown."""

    name: str
    label: str
    expression: Expression
    unit: str = ""
    digits: int | None = None


class WorkedInput(Struct, frozen=True):
    """`symbol` is the name as formulas show it, and `named` says that the label has it too.

    `text` is the starting value in the language's marks, and `number` the same with a point.
    """

    input: Input
    symbol: str
    text: str
    named: bool
    number: str


class WorkedOutput(Struct, frozen=True):
    """`formula` is the right-hand side in symbols, `filled` the same with the numbers put in.

    `title` is the label, with the name if a later formula uses it. `reason` says why there is no
    result, and `counts` are the inputs that the formula uses and that must be whole. `sources`
    are those of all inputs on which it depends.
    """

    output: Output
    title: str
    formula: Formula
    filled: Formula
    text: str
    reason: str
    counts: tuple[str, ...]
    sources: tuple[tuple[str, str], ...]

    @property
    def suffix(self) -> str:
        """What follows the result on paper."""
        return f"({self.reason})" if self.reason else self.output.unit


class WorkedExample(Struct, frozen=True):
    """`elementary` says that even the first release's calculator.js knows all its operations."""

    title: str
    inputs: tuple[WorkedInput, ...]
    outputs: tuple[WorkedOutput, ...]
    elementary: bool
