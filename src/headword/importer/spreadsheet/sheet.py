"""Finds the table in a CSV file: its separator, its head and its rows."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from headword.importer.report import Report
from headword.importer.spreadsheet.headings import columns_of
from headword.model.diagnostics import Problem, Span, problem
from headword.model.spreadsheets import as_typed

_SEPARATORS = ",;\t|"
_ROWS_ABOVE_HEAD = 50
_REQUIRED = ("term", "definition")


class Line(NamedTuple):
    span: Span
    cells: list[str]


class Row(NamedTuple):
    """`cells` go by their column's role, and `others` by its heading. None is empty."""

    span: Span
    cells: dict[str, str]
    others: dict[str, str]


class Sheet(NamedTuple):
    title: str
    head: Span
    roles: set[str]
    rows: list[Row]


def read_sheet(text: str, path: str, report: Report) -> Sheet:
    separator, above = _find_head(text, path)
    head, *lines = islice(_lines(text, path, separator), len(above), None)
    columns = _columns(head)
    headings = [cell or f"column {number}" for number, cell in enumerate(head.cells, 1)]
    names = [
        f"{name} {index + 1}" if headings.count(name) > 1 else name
        for index, name in enumerate(headings)
    ]
    rows = []
    for span, cells in lines:
        if _filled(cells) == _filled(head.cells):
            continue
        if any(cells[len(names) :]):
            hint = f"put a cell that has '{separator}' in it between double quotes"
            report.lost(span, "this row has more cells than the head, so it is left out", hint)
            continue
        given = {index: cell for index, cell in enumerate(cells) if cell}
        taken = {role: given.pop(index) for role, index in columns.items() if index in given}
        rows.append(Row(span, taken, {names[index]: cell for index, cell in given.items()}))
    for name in {name for row in rows for name in row.others}:
        hint = "its cells are kept as comments in the front matter"
        report.warn(head.span, f"an entry has no place for the column '{name}'", hint)
    # Excel reads a first line such as "sep=;" and shows no row for it.
    titles = [_filled(line.cells) for line in above if not line.cells[0].startswith("sep=")]
    title = titles[0][0] if titles and len(titles[0]) == 1 else ""
    return Sheet(" ".join(title.split()), head.span, set(columns), rows)


def _filled(cells: list[str]) -> list[str]:
    return list(filter(None, cells))


def _lines(text: str, path: str, separator: str, strict: bool = True) -> Iterator[Line]:
    """Those that are not empty."""
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict
    )
    span = Span(path)
    try:
        for cells in reader:
            if any(cells := [as_typed(cell.strip()) for cell in cells]):
                yield Line(span, cells)
            span = Span(path, reader.line_num + 1)
    except csv.Error as error:
        hint = 'a cell that starts with " must end with one, and any " within it is doubled'
        raise problem(span, f"cannot read this row: {error}", hint) from None


def _find_head(text: str, path: str) -> tuple[str, list[Line]]:
    """The separator under which a row names both required columns, and the lines above that."""
    seen: list[Line] = []
    for separator in _SEPARATORS:
        above: list[Line] = []
        with suppress(Problem):
            for line in islice(_lines(text, path, separator, strict=False), _ROWS_ABOVE_HEAD):
                if columns_of(line.cells).keys() >= set(_REQUIRED):
                    return separator, above
                above.append(line)
        seen += [line for line in above if len(_filled(line.cells)) > 1][:1] or above[:1]
    if not seen or not any(map(str.isalnum, text)):
        raise problem(Span(path), "the file has no rows")

    def likelihood(line: Line) -> tuple[int, bool, int]:
        return len(columns_of(line.cells)), len(line.cells) > 1, -line.span.line

    head = max(seen, key=likelihood)
    missing = " and which the ".join(r for r in _REQUIRED if r not in columns_of(head.cells))
    named = ", ".join(f"'{' '.join(cell.split())[:30]}'" for cell in _filled(head.cells)[:8])
    hint = "head the two columns 'term' and 'definition', in a row above the first entry"
    raise problem(head.span, f"cannot tell which column has the {missing}; found {named}", hint)


def _columns(head: Line) -> dict[str, int]:
    found = columns_of(head.cells)
    for role, (first, *others) in found.items():
        if others:
            both = " or ".join(f"'{head.cells[i]}' (column {i + 1})" for i in (first, *others))
            hint = "give the other column a different heading; import a translation with --language"
            raise problem(head.span, f"cannot tell which column has the {role}: {both}", hint)
    return {role: indexes[0] for role, indexes in found.items()}
