"""The `calculator` block. Formulas are parsed into arithmetic and never run as code."""

import ast
import keyword
import math
import re
from collections.abc import Callable, Collection

from headword.model import limits, tree
from headword.model.calculator import LABEL_MARKUP, Expression, Input, Output
from headword.model.diagnostics import Diagnostic, Problem, Span, did_you_mean, problem
from headword.model.syntax import CalculatorSource, ValueRef
from headword.readers.fields import Fields
from headword.readers.markdown.commands import VALUE, value_ref
from headword.readers.source import Locate
from headword.readers.yaml_tree import Mapping, Node, Scalar, read_yaml

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**"}
_FUNCTIONS = (
    *("abs", "min", "max", "floor", "sqrt", "log", "exp", "erf"),
    *("sin", "cos", "tan", "asin", "acos", "atan", "tanh"),
)
_ALLOWED = f"a formula has numbers, names, pi, + - * / ** and {', '.join(_FUNCTIONS)}"
_INPUT_KEYS = ("value", "label", "unit", "min", "max", "step", "whole")

ReadInlines = Callable[[str, Locate, list[Diagnostic]], tree.Inlines]


def read_calculator(
    text: str, span: Span, locate: Locate, diagnostics: list[Diagnostic], read_inlines: ReadInlines
) -> list[tree.Block]:
    """Nothing, if a formula is faulty: the outputs after it may need its result."""
    root = read_yaml(text, locate, diagnostics)
    fields = Fields(root, ("title", "inputs", "outputs"), diagnostics)
    inputs, computed, outputs = [], [], []
    names: list[str] = []
    for name, item in (given := _items(fields, "inputs", _INPUT_KEYS)):
        names.append(name)
        reference = VALUE.fullmatch(item.text("value"))
        if reference:
            computed.append((name, value_ref(reference, item.nodes["value"].span)))
        inputs.append(_input(name, item, 0.0 if reference else item.number("value") or 0.0))
    for name, item in (asked := _items(fields, "outputs", ("formula", "label", "unit", "digits"))):
        if name in names:
            fields.report(item.nodes["formula"], f"'{name}' is both an input and an output")
        digits = item.matching("digits", r"[0-9]|1[0-2]", "a whole number from 0 to 12")
        try:
            if formula := item.scalar("formula"):
                expression = _Formula(formula, names).parse()
                label, unit = item.text("label") or _label(name), item.text("unit")
                outputs.append(
                    Output(name, label, expression, unit, int(digits) if digits else None)
                )
        except Problem as error:
            diagnostics += error.diagnostics
        names.append(name)
    if len(outputs) < len(asked):
        return []
    title = fields.text("title")
    references: tuple[tuple[str, ValueRef], ...] = tuple(computed)
    markup = _markup([fields, *(item for _, item in given + asked)], read_inlines)
    return [CalculatorSource(span, title, tuple(inputs), tuple(outputs), references, markup)]


def _markup(items: list[Fields], read: ReadInlines) -> tuple[tuple[str, tree.Inlines], ...]:
    """Only formulas are read, so that a '*', '[' or '@' in a label stays as it is."""
    markup = {}
    for item in items:
        for node in map(item.nodes.get, ("title", "label", "unit")):
            if not isinstance(node, Scalar):
                continue
            for found in LABEL_MARKUP.finditer(node.text):
                inlines = read(found[0], _shifted(node.locate, found.start()), item.diagnostics)
                markup[" ".join(found[0].split())] = inlines
    return tuple(markup.items())


def _shifted(locate: Locate, start: int) -> Locate:
    return lambda offset: locate(start + offset)


def _label(name: str) -> str:
    return name.replace("_", " ")


def _items(fields: Fields, section: str, keys: tuple[str, ...]) -> list[tuple[str, Fields]]:
    """Each item with its fields. A lone value is short for the first of `keys`."""
    if section not in fields.nodes:
        raise problem(fields.span, f"the calculator has no '{section}'")
    named = Fields(fields.nodes[section], None, fields.diagnostics)
    if not 0 < len(named.keys) <= limits.CALCULATOR_FIELDS:
        message = f"a calculator has from 1 to the limit of {limits.CALCULATOR_FIELDS} {section}"
        raise problem(named.span, message)
    items = []
    for name, span in named.keys.items():
        if not re.fullmatch("[A-Za-z][A-Za-z0-9_]*", name) or keyword.iskeyword(name):
            hint = "use letters, digits and '_' and no Python keyword; 'label' takes any text"
            raise problem(span, f"'{name}' cannot be a name in a formula", hint)
        node: Node = named.nodes.get(name, Mapping(span))
        if isinstance(node, Scalar):
            node = Mapping(span, [(Scalar(span, keys[0], False, node.locate), node)])
        item = Fields(node, keys, fields.diagnostics)
        if keys[0] not in item.nodes:
            raise problem(span, f"'{name}' has no {keys[0]}")
        items.append((name, item))
    return items


def _input(name: str, fields: Fields, value: float) -> Input:
    step = fields.number("step")
    if step is not None and step <= 0:
        fields.report(fields.nodes["step"], "'step' must be above 0")
    label, unit = fields.text("label") or _label(name), fields.text("unit")
    whole = fields.matching("whole", "true|false", "true or false") == "true"
    low, high = fields.number("min"), fields.number("max")
    return Input(name, label, value, unit, low, high, step or (1.0 if whole else None), whole)


class _Formula:
    def __init__(self, scalar: Scalar, names: Collection[str]) -> None:
        self.scalar, self.names = scalar, names
        self.text = scalar.text.translate(str.maketrans("−×·÷\n", "-**/ "))

    def parse(self) -> Expression:
        if len(self.text) > (limit := limits.CALCULATOR_FORMULA_CHARACTERS):
            raise problem(self.scalar.span, f"the formula is over the limit of {limit} characters")
        if stray := re.search(r"[^\w\s.,()*/+-]", self.text, re.ASCII):
            hint = "write a power as x ** 2" if stray[0] == "^" else _ALLOWED
            raise problem(
                self.scalar.locate(stray.start()), f"'{stray[0]}' is not arithmetic", hint
            )
        try:
            return self.expression(ast.parse(self.text, mode="eval").body, 0)
        except SyntaxError as error:
            place = self.scalar.locate(max((error.offset or 1) - 1, 0))
            raise problem(place, f"cannot read the formula: {error.msg}", _ALLOWED) from None

    def expression(self, node: ast.expr, depth: int) -> Expression:
        span = self.scalar.locate(node.col_offset)
        if depth > (limit := limits.CALCULATOR_FORMULA_DEPTH):
            raise problem(span, f"the formula is nested past the limit of {limit} levels")
        operands: list[ast.expr]
        match node:
            case ast.Constant(int() | float() as number) if not isinstance(number, bool):
                if abs(number) > 1e300 or not math.isfinite(number):
                    raise problem(span, "the number is too large")
                return float(number)
            case ast.Name("pi") if "pi" not in self.names:
                return ("pi",)
            case ast.Name(name):
                if name not in self.names:
                    hint = did_you_mean(name, self.names, "use an input or an earlier output")
                    raise problem(span, f"unknown name '{name}'", hint)
                return name
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.expression(operand, depth + 1)
            case ast.UnaryOp(ast.USub(), operand):
                operator, operands = "neg", [operand]
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                operator, operands = _OPERATORS[type(sign)], [left, right]
            case ast.Call(ast.Name(operator), operands, []) if operator in _FUNCTIONS:
                several = operator in ("min", "max")
                if not operands or (len(operands) > 1) != several:
                    count = "two or more arguments" if several else "one argument"
                    raise problem(span, f"{operator} takes {count}")
            case _:
                raise problem(span, "this is not arithmetic", _ALLOWED)
        return (operator, *(self.expression(operand, depth + 1) for operand in operands))
