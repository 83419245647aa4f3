"""A table that a demo computed, laid out as any other."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from headword.model import cells, paths, syntax, tree
from headword.model.demos import DemoValue
from headword.model.diagnostics import Diagnostic, Span, as_warnings, warning
from headword.model.numbers import ENGLISH, NumberSymbols
from headword.resolve.dictionary import Dictionary
from headword.resolve.inlines import InlineResolver
from headword.resolve.lookup import Lookup
from headword.resolve.outline import demo_figure
from headword.resolve.values import fits, format_value, with_power_of_ten, without_noise

_MISSING = (tree.Text("—"),)
# As in an entry, no space inside the dollars and no digit after them: "$5 to $10" is text.
_FORMULA = re.compile(r"\\\$|\$(?!\s)((?:[^$\\]|\\.)++)(?<!\s)\$(?!\d)")
_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]\d+)?")
_MOST_DECIMALS = 6

Column = Sequence[cells.Scalar | None]


def shown_table(node: syntax.FigureSource, resolver: InlineResolver) -> tree.Table:
    """For ![caption](demo:name). It has no cells where the demo's result is not at hand."""
    image, lookup = node.images[0], resolver.lookup
    demo, name = demo_figure(image.target) or ("", "")
    demo, caption = demo or lookup.demo, resolver.inlines(node.caption)
    if image.alt or image.width:
        message = "a table takes neither alt nor width"
        lookup.diagnostics.append(warning(image.span, message, "leave them out"))
    if not (given := lookup.table(image.span, demo, name)):
        return tree.Table(node.span, (), (), (), caption)

    def linked(address: cells.Address, value: cells.Scalar, spec: str) -> tree.Inlines:
        return resolver.inlines((syntax.ValueRef(image.span, demo, name, spec, address),))

    specs = _specs(image, name, given, lookup)
    table = _laid_out(demo, name, given, specs, linked, resolver)
    return replace(table, span=node.span, caption=caption)


def listed_results(
    demo: str, values: Mapping[str, DemoValue], dictionary: Dictionary
) -> tuple[dict[str, str], dict[str, tree.Table], list[Diagnostic]]:
    """For the demo's own page: values and vectors as text, matrices and tables in full."""
    resolver, texts, tables = InlineResolver(Lookup(dictionary, "", demo)), {}, {}
    symbols = resolver.symbols

    def as_text(value: cells.Scalar, spec: str = "") -> str:
        if isinstance(value, str):
            return value
        return symbols.write(with_power_of_ten(format_value(value, spec)))

    def unlinked(address: cells.Address, value: cells.Scalar, spec: str) -> tree.Inlines:
        return (tree.Text(as_text(value, spec)),)

    for name, given in values.items():
        data = given.value
        if isinstance(data, cells.Scalar):
            texts[name] = as_text(given.shown(data))
        elif isinstance(data, list) and isinstance(data[0], cells.Scalar):
            texts[name] = f"{symbols.list_mark} ".join(map(as_text, data))
        elif given.is_table or isinstance(data, list):
            specs = list(map(_usual_spec, _columns(given)))
            tables[name] = _laid_out(demo, name, given, specs, unlinked, resolver)
    return texts, tables, list(as_warnings(resolver.lookup.diagnostics))


def _laid_out(
    demo: str,
    name: str,
    given: DemoValue,
    specs: Sequence[str],
    quote: Callable[[cells.Address, cells.Scalar, str], tree.Inlines],
    resolver: InlineResolver,
) -> tree.Table:
    span = Span(paths.demo_source(demo), given.line)

    def worded(text: str) -> tree.Inlines:
        """Only formulas are markup. A mistake in one lies in the demo."""
        text, diagnostics = given.shown(text), resolver.lookup.diagnostics
        known = len(diagnostics)
        nodes = resolver.inlines(with_formulas(text, span, resolver.symbols))
        diagnostics[known:] = [
            fault._replace(span=span, message=f"in '{text}' of the table '{name}': {fault.message}")
            for fault in diagnostics[known:]
        ]
        return nodes

    def cell(address: cells.Address, data: cells.Data, spec: str) -> tree.Inlines:
        if isinstance(data, int | float):
            return quote(address, data, spec)
        if not isinstance(data, str):
            return _MISSING
        is_marked = _NUMBER.fullmatch(data) and resolver.symbols.write(data) != data
        if is_marked or "$" in given.shown(data) or not data.strip():
            return worded(data)
        return quote(address, given.shown(data), "")

    rows = cells.children(given.value)
    first = next(iter(rows.values()))
    head = [worded(label if isinstance(first, Mapping) else "") for label in cells.children(first)]
    sides = [_side(column) for column in _columns(given)]
    body = [
        [
            cell((label, column), data, spec)
            for (column, data), spec in zip(cells.children(row).items(), specs, strict=True)
        ]
        for label, row in rows.items()
    ]
    if isinstance(given.value, Mapping):
        head.insert(0, worded(given.corner))
        sides.insert(0, _side([*rows]))
        for row, label in zip(body, rows, strict=True):
            row.insert(0, worded(label))
    return tree.Table(span, tuple(sides), tuple(head), tuple(map(tuple, body)))


def with_formulas(text: str, span: Span, symbols: NumberSymbols = ENGLISH) -> tree.Inlines:
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())
    if _NUMBER.fullmatch(text):
        return (tree.Text(symbols.write(re.sub("^-", "−", text))),)
    nodes: list[tree.Inline] = []
    done = 0
    for found in _FORMULA.finditer(text):
        formula = syntax.MathSource(span, found[1]) if found[1] else tree.Text("$")
        nodes += [tree.Text(text[done : found.start()]), formula]
        done = found.end()
    return tuple(node for node in (*nodes, tree.Text(text[done:])) if node != tree.Text(""))


def _columns(given: DemoValue) -> list[Column]:
    rows = ([cell for _, cell in cells.flatten(r)] for r in cells.children(given.value).values())
    return list(zip(*rows, strict=True))


def _side(column: Column) -> Literal["left", "right"]:
    present = [cell for cell in column if cell is not None]
    is_text = not _numbers(column) and not all(_NUMBER.fullmatch(str(cell)) for cell in present)
    return "left" if is_text else "right"


def _numbers(column: Column) -> list[int | float]:
    return [cell for cell in column if isinstance(cell, int | float)]


def _usual_spec(column: Column) -> str:
    """Four digits of the largest number and two of the smallest, or fewer if they are exact."""
    numbers = _numbers(column)
    if all(isinstance(number, int) for number in numbers):
        return ""
    sizes = [abs(without_noise(float(number))) for number in numbers if number] or [0]
    if max(sizes) >= 1e15:
        return ".2e"
    exact = (n for n in range(_MOST_DECIMALS + 1) if all(round(size, n) == size for size in sizes))
    high, low = (math.floor(math.log10(size or 1)) for size in (max(sizes), min(sizes)))
    decimals = min(next(exact, math.inf), max(3 - max(high, 0), 1 - low, 0))
    return f".{decimals}f" if decimals <= _MOST_DECIMALS else ".2e"


def _specs(image: syntax.ImageRef, name: str, given: DemoValue, lookup: Lookup) -> list[str]:
    """One for each column of cells. After a mistake they are the usual ones."""
    columns = _columns(given)
    usual = list(map(_usual_spec, columns))
    specs, has_labels = list(image.formats or [""]), isinstance(given.value, Mapping)
    if len(specs) == 1:
        # Among measurements, a column of counts stays whole.
        whole = "," * ("," in specs[0]) if any(usual) else specs[0]
        specs = [specs[0] if decimals else whole for decimals in usual]
    elif has_labels and len(specs) == len(columns) + 1:
        if specs.pop(0) not in ("", "s"):
            message = f"the first column of the table '{name}' labels its rows, and takes no format"
            lookup.diagnostics.append(warning(image.span, message, "leave the first format out"))
    elif len(specs) != len(columns):
        heads = ", ".join(cells.children(next(iter(cells.children(given.value).values()))))
        message = f"there are {len(specs)} formats for the {len(columns)} columns of '{name}'"
        lookup.report(image.span, message, f"give one for all, or one for each of {heads}")
        return usual
    for spec, column in zip(specs, columns, strict=True):
        # Text is written as it is, but a number's format on a column of text has slipped.
        is_text = len(image.formats) > 1 and any(isinstance(cell, str) for cell in column)
        samples: Sequence[cells.Scalar] = _numbers(column) or (["text"] if is_text else [])
        for cell in samples:
            if not fits(cell, spec):
                what = "a column of text" if isinstance(cell, str) else repr(cell)
                message = f"cannot write {what} of the table '{name}' in the format '{spec}'"
                hint = "usual formats are .2f, .1%, .3g and ,; leave one empty, as in format=;.2f"
                lookup.report(image.span, message, hint)
                return usual
    return [spec or default for spec, default in zip(specs, usual, strict=True)]
