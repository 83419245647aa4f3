"""The readiness checklist, and the search for results that were typed by hand."""

import re
from collections.abc import Iterator

from headword.model import syntax, tree
from headword.model.diagnostics import Diagnostic, Span, warning
from headword.model.entry import Entry, Outline
from headword.model.page import Criterion
from headword.model.walk import walk
from headword.resolve.library import Library
from headword.resolve.values import without_noise

_NUMBER = re.compile(r"(?<![\w.,/:-])(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?(?![\w:-]|[.,]\d)(\s?\\?%)?")


def checklist(
    entry: Entry, outline: Outline, library: Library, typed_results: bool
) -> tuple[Criterion, ...]:
    front, demos = entry.front, outline.needs.demos
    images = [node for node in walk(entry.body) if isinstance(node, syntax.ImageRef)]
    described = bool(images) and all(image.alt for image in images)
    checked = any(library.results[demo].checks for demo in demos if demo in library.results) or any(
        library.declared[demo].has_checks for demo in demos if demo in library.declared
    )
    return (
        Criterion("own summary", 15, bool(front.summary), "add 'summary' to the front matter"),
        Criterion("date", 10, bool(front.updated), "add 'updated' to the front matter"),
        Criterion("citation", 15, bool(outline.needs.citations), "cite a work with [@key]"),
        Criterion("see-also", 10, bool(front.see_also), "add 'see_also' to the front matter"),
        Criterion("demo with checks", 20, checked, "call demo.check in the entry's demo"),
        Criterion("figure", 10, bool(images), "show a figure"),
        Criterion("alt text", 10, described, 'give every figure an alt="…"'),
        Criterion("no typed results", 10, not typed_results, "write each result as \\val{name}"),
    )


def typed_results(entry: Entry, outline: Outline, library: Library) -> list[Diagnostic]:
    """Warnings for typed numbers that equal a value of a demo that the entry uses."""
    values = {
        name if demo == outline.demo else f"{demo}/{name}": abs(found.value)
        for demo in sorted(outline.needs.demos, key=lambda demo: demo != outline.demo)
        if demo in library.results
        for name, found in library.results[demo].values.items()
        if not isinstance(found.value, str) and abs(found.value) < 1e300
    }
    warnings = []
    for span, text in _typed_text(entry) if values else ():
        for number in _NUMBER.finditer(text):
            if suggestion := _suggestion(number, values):
                message = f"{number[0]} is typed by hand, but a demo computes it"
                warnings.append(warning(_find(entry, span, number), message, f"write {suggestion}"))
    return warnings


def _typed_text(entry: Entry) -> Iterator[tuple[Span, str]]:
    """The text of prose and formulas, with the place of its block. Locators are left out."""
    span = Span(entry.path)
    cited: set[int] = set()
    for node in walk((entry.front.summary, entry.body, entry.notes)):
        if isinstance(node, tree.Block):
            span = getattr(node, "span", span)
        elif isinstance(node, syntax.Citation | tree.Link):
            cited.update(map(id, walk(node)))
        elif isinstance(node, tree.Text) and id(node) not in cited:
            yield span, node.text
        elif isinstance(node, syntax.MathSource):
            source = re.sub(r"\\(?:val|ref|eqref|label|tag)(?:\[.*?\])?\{.*?\}", " ", node.source)
            yield node.span, re.sub(r"[/:-]", " ", source.replace("{,}", ","))


def _suggestion(number: re.Match[str], values: dict[str, int | float]) -> str:
    """A number is distinctive from two significant digits on; a rounded one needs three."""
    whole, decimals, percent = number[1].replace(",", ""), number[2] or "", bool(number[3])
    digits = (whole + decimals[1:]).strip("0")
    if not 2 <= len(digits) <= 15:
        return ""
    typed, places = float(whole + decimals), len(decimals[1:])
    for name, value in values.items():
        scaled = without_noise(value * (100.0 if percent else 1.0))
        if scaled == typed and not percent:
            return f"\\val{{{name}}}"
        if scaled == typed or (len(digits) > 2 and decimals and round(scaled, places) == typed):
            return f"\\val[.{places}{'%' if percent else 'f'}]{{{name}}}"
    return ""


def _find(entry: Entry, start: Span, number: re.Match[str]) -> Span:
    pattern = re.compile(rf"(?<![\w.]){re.escape(number[1] + (number[2] or ''))}(?!\d)")
    for index, line in enumerate(entry.text.split("\n")[start.line - 1 :]):
        if found := pattern.search(line, start.column - 1 if index == 0 else 0):
            return Span(entry.path, start.line + index, found.start() + 1)
    return start
