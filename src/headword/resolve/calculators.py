"""A calculator's worked example."""

import math
import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from headword.formulas.convert import convert
from headword.model.calculator import Expression, Input, WorkedExample, WorkedInput, WorkedOutput
from headword.model.diagnostics import problem
from headword.model.numbers import number_symbols
from headword.model.syntax import CalculatorSource, ValueRef
from headword.model.words import Words
from headword.resolve.arithmetic import NoResult, evaluate
from headword.resolve.rounding import format_result
from headword.resolve.values import format_value, without_noise

_ELEMENTARY = ("+", "-", "*", "/", "**", "neg", "abs", "min", "max", "sqrt", "log", "exp")
_LATEX_NAMES: dict[object, str] = {
    "log": "ln",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
    "erf": "operatorname{erf}",
}
_SUM, _PRODUCT, _POWER, _ATOM = range(4)


def work_example(
    source: CalculatorSource, inputs: tuple[Input, ...], words: Words
) -> WorkedExample:
    texts = {item.name: format_value(item.value) for item in inputs}
    # As printed, since that is what the page's script starts from.
    values: dict[str, Decimal | NoResult] = {
        name: Decimal(text.replace("−", "-")) for name, text in texts.items()
    }
    outputs, symbols = [], number_symbols(words.language)
    used = [part for output in source.outputs for part in _parts(output.expression)]
    sources = {item.name: [item.source] if item.source else [] for item in inputs}
    for output in source.outputs:
        symbolic, _ = _latex(output.expression, _symbol)
        filled, _ = _latex(output.expression, lambda name: _number(texts[name]))
        try:
            values[output.name] = result = evaluate(output.expression, values)
            text, reason = format_result(result, output.digits), ""
        except NoResult as error:
            values[output.name] = error
            text, reason = words("calculator.undefined"), words(f"calculator.reasons.{error}")
        texts[output.name] = output.name if reason else text
        general, special = (
            convert(rf"\displaystyle {tex}", source.span, {}, symbols=symbols)
            for tex in (symbolic, filled)
        )
        title, symbol = output.label, _spaced(output.name)
        if output.name in used and not _names(title.casefold(), symbol.casefold()):
            title += f" ({symbol})"
        parts = set(_parts(output.expression))
        counts = tuple(item.name for item in inputs if item.whole and item.name in parts)
        text = text if reason else symbols.write(text)
        sources[output.name] = fed = sorted({s for n in sources if n in parts for s in sources[n]})
        outputs.append(WorkedOutput(output, title, general, special, text, reason, counts, (*fed,)))
    worked = []
    for item in inputs:
        name, text = _spaced(item.name), texts[item.name]
        worked.append(WorkedInput(item, name, symbols.write(text), _names(item.label, name), text))
    elementary = all(part[0] in _ELEMENTARY for part in used if isinstance(part, tuple))
    heading = source.title or words("calculator.title")
    return WorkedExample(heading, tuple(worked), tuple(outputs), elementary)


def starting_value(reference: ValueRef, value: int | float | str) -> float:
    """Rounded as the format would print it, so that the example can be redone by hand."""
    if isinstance(value, str) or not abs(value) < 1e300:
        raise problem(reference.span, "a calculator's input must be a number")
    try:
        text = format_value(value, reference.spec).replace("−", "-")
        return float(re.sub("[,_]", "", text).replace("%", "e-2"))
    except ValueError:
        message = f"cannot round {value!r} with the format '{reference.spec}'"
        raise problem(reference.span, message, "usual formats are .2f and .3g") from None


def require_in_range(source: CalculatorSource, item: Input) -> None:
    low = -math.inf if item.minimum is None else item.minimum
    high = math.inf if item.maximum is None else item.maximum
    value = format_value(item.value)
    if item.whole and not isinstance(without_noise(item.value), int) and abs(item.value) < 1e15:
        raise problem(source.span, f"the input '{item.name}' starts at {value}, which is not whole")
    if not low <= item.value <= high:
        raise problem(source.span, f"the input '{item.name}' starts at {value}, outside its range")


def _parts(expression: Expression) -> Iterator[Expression]:
    yield expression
    for operand in expression[1:] if isinstance(expression, tuple) else ():
        yield from _parts(operand)


def _names(label: str, symbol: str) -> bool:
    return label == symbol or f"${symbol}$" in label


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _symbol(name: str) -> tuple[str, int]:
    return name if len(name) == 1 else rf"\text{{{_spaced(name)}}}", _ATOM


def _number(text: str) -> tuple[str, int]:
    if not re.match("−?[0-9]", text):
        return _symbol(text)
    if " " in text:  # as in 1 − 2.0e-22
        near, sign, gap = text.replace("−", "-").split()
        return f"{near} {sign} {_number(gap)[0]}", _SUM
    digits, _, exponent = text.replace("−", "-").partition("e")
    if exponent:
        return rf"{digits} \times 10^{{{int(exponent)}}}", _SUM
    return digits, _SUM if digits.startswith("-") else _ATOM


def _latex(expression: Expression, leaf: Callable[[str], tuple[str, int]]) -> tuple[str, int]:
    """The formula, and how tightly it binds."""
    if isinstance(expression, str):
        return leaf(expression)
    if not isinstance(expression, tuple):
        return _number(format_value(expression))
    name, operands = expression[0], [_latex(operand, leaf) for operand in expression[1:]]

    def at(index: int, binding: int = _SUM) -> str:
        tex, own = operands[index]
        return tex if own >= binding else rf"\left({tex}\right)"

    match name:
        case "+" | "-":
            return f"{at(0)} {name} {at(1, _PRODUCT)}", _SUM
        case "neg":
            return f"-{at(0, _PRODUCT)}", _SUM
        case "*":
            return rf"{at(0, _PRODUCT)} \cdot {at(1, _PRODUCT)}", _PRODUCT
        case "/":
            return rf"\frac{{{at(0)}}}{{{at(1)}}}", _POWER
        case "**":
            return f"{{{at(0, _ATOM)}}}^{{{at(1)}}}", _POWER
        case "abs":
            return rf"\left|{at(0)}\right|", _ATOM
        case "floor":
            return rf"\left\lfloor {at(0)}\right\rfloor", _ATOM
        case "pi":
            return r"\pi", _ATOM
        case "sqrt":
            return rf"\sqrt{{{at(0)}}}", _POWER
        case _:
            arguments = ", ".join(tex for tex, _ in operands)
            return rf"\{_LATEX_NAMES.get(name, name)}\left({arguments}\right)", _POWER
