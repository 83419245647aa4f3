"""The readiness checklist, and the search for results that were typed by hand."""

import re
from collections.abc import Iterator

from headword.model import cells, syntax, tree
from headword.model.demos import DemoResult
from headword.model.diagnostics import Diagnostic, Span, warning
from headword.model.east_asian import masked
from headword.model.entry import Entry, Outline
from headword.model.numbers import number_symbols
from headword.model.page import Criterion
from headword.model.sweeps import results_at
from headword.model.walk import walk
from headword.resolve.dictionary import Dictionary
from headword.resolve.shown import is_table
from headword.resolve.values import without_noise

_NUMBER = re.compile(r"(?<![\w.,/:-])(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(?![\w:-]|[.,]\d)(\s?\\?%)?")
# Where the comma is the decimal mark, a point may be one too, unless it parts thousands.
_WITH_COMMA = re.compile(
    r"(?<![\w.,/:-])([1-9]\d{0,2}(?:[. \xa0\u202f]\d{3})+|\d+)([.,]\d+)?(?![\w:-]|[.,]\d)"
    r"((?:\s|\\,)?\\?%)?"
)
# Among more cells than this, most short numbers equal one by chance.
_FEW_CELLS = 30

_POINTS = {
    "summary": (15, "add 'summary' to the front matter"),
    "date": (10, "add 'updated' to the front matter"),
    "citation": (15, "cite a work with [@key]"),
    "see_also": (10, "add 'see_also' to the front matter"),
    "checks": (20, "call demo.check in the entry's demo"),
    "figure": (10, "show a figure"),
    "alt_text": (10, 'give every figure an alt="…"'),
    "computed": (10, "write each result as \\val{name}"),
}


def checklist(
    entry: Entry, outline: Outline, dictionary: Dictionary, typed_results: bool
) -> tuple[Criterion, ...]:
    front, needs = entry.front, outline.needs
    may_show = needs.images or any(map(dictionary.has_demo, needs.demos))
    nodes = walk(entry.body) if may_show else ()
    images = [
        image
        for node in nodes
        if isinstance(node, syntax.FigureSource)
        and not is_table(node, outline.demo, dictionary.result)
        for image in node.images
    ]
    results = filter(None, map(dictionary.result, needs.demos))
    met = {
        "summary": front.summary,
        "date": front.updated,
        "citation": any(map(dictionary.reference, needs.citations)),
        "see_also": front.see_also,
        "checks": any(r.checks if isinstance(r, DemoResult) else r.has_checks for r in results),
        "figure": images,
        "alt_text": images and all(image.alt for image in images),
        "computed": not typed_results,
    }
    return tuple(
        Criterion(dictionary.words(f"readiness.criteria.{name}"), points, bool(met[name]), advice)
        for name, (points, advice) in _POINTS.items()
    )


def typed_results(entry: Entry, outline: Outline, dictionary: Dictionary) -> list[Diagnostic]:
    """Warnings for typed numbers that equal a value of a demo that the entry uses."""
    values: dict[str, int | float] = {}
    crowd: dict[str, int | float] = {}
    for name, data in sorted(_results(outline, dictionary), key=_has_cells):
        found = dict(cells.flatten(data))
        (values if len(found) <= _FEW_CELLS else crowd).update(
            (cells.cell_name(name, address), abs(cell))
            for address, cell in found.items()
            if isinstance(cell, int | float) and abs(cell) < 1e300
        )
    warnings, has_comma = [], number_symbols(dictionary.words.language).decimal == ","
    for span, text, is_formula in _typed_text(entry) if values or crowd else ():
        if has_comma and is_formula:
            text = re.sub(r"(?<!\{),(?!\})", ", ", text).replace("{,}", ".")
        pattern = _WITH_COMMA if has_comma and not is_formula else _NUMBER
        for number in pattern.finditer(masked(text).replace("{,}", ",")):
            if suggestion := _suggestion(number, values, 2) or _suggestion(number, crowd, 3):
                message = f"{number[0]} is typed by hand, but a demo computes it"
                warnings.append(warning(_find(entry, span, number), message, f"write {suggestion}"))
    return warnings


def _results(outline: Outline, dictionary: Dictionary) -> Iterator[tuple[str, cells.Data]]:
    """By the name that this entry would write, with those of its own demo first."""
    for demo in sorted(outline.needs.demos, key=lambda demo: demo != outline.demo):
        if isinstance(result := dictionary.result(demo), DemoResult):
            for name, given in result.values.items():
                # Among all its frames a sweep has nearly any number, by chance.
                data = results_at(given.value) if name in result.sweeps else given.value
                yield name if demo == outline.demo else f"{demo}/{name}", data


def _has_cells(result: tuple[str, cells.Data]) -> bool:
    return not isinstance(result[1], cells.Scalar)


def _typed_text(entry: Entry) -> Iterator[tuple[Span, str, bool]]:
    """The text of prose and formulas, with the place of its block. Locators are left out."""
    span = Span(entry.path)
    cited: set[int] = set()
    for node in walk((entry.front.summary, entry.body, entry.notes)):
        if isinstance(node, tree.Block):
            span = node.span
        elif isinstance(node, syntax.Citation | tree.Link):
            cited.update(map(id, walk(node)))
        elif isinstance(node, tree.Text) and id(node) not in cited:
            yield span, node.text, False
        elif isinstance(node, syntax.MathSource):
            source = re.sub(r"\\(?:val|ref|eqref|label|tag)(?:\[.*?\])?\{.*?\}", " ", node.source)
            yield node.span, re.sub(r"[/:-]", " ", source), True


def _suggestion(number: re.Match[str], values: dict[str, int | float], least: int) -> str:
    """A number is distinctive from `least` significant digits on; a rounded one needs one more."""
    whole, decimals, percent = (
        re.sub(r"\D", "", number[1]),
        (number[2] or "").replace(",", "."),
        bool(number[3]),
    )
    digits = (whole + decimals[1:]).strip("0")
    if not least <= len(digits) <= 15:
        return ""
    typed, places = float(whole + decimals), len(decimals[1:])
    for name, value in values.items():
        scaled = without_noise(value * (100.0 if percent else 1.0))
        if scaled == typed and not percent:
            return f"\\val{{{name}}}"
        if scaled == typed or (len(digits) > least and decimals and round(scaled, places) == typed):
            return f"\\val[.{places}{'%' if percent else 'f'}]{{{name}}}"
    return ""


def _find(entry: Entry, start: Span, number: re.Match[str]) -> Span:
    typed = r"(?:[.,]|\{,\})".join(re.split("[.,]", number[1] + (number[2] or "")))
    pattern = re.compile(rf"(?<![\w.]){typed}(?!\d)")
    for index, line in enumerate(entry.text.split("\n")[start.line - 1 :]):
        if found := pattern.search(masked(line), start.column - 1 if index == 0 else 0):
            return Span(entry.path, start.line + index, found.start() + 1)
    return start
