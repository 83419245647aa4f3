"""A vector or matrix, spread into references to its cells."""

from msgspec.structs import replace

from headword.formulas.convert import convert
from headword.model import cells, limits, syntax, tree
from headword.model.demos import DemoResult
from headword.model.diagnostics import Problem
from headword.model.formula import Slot
from headword.model.numbers import NumberSymbols
from headword.resolve.lookup import Lookup
from headword.resolve.values import fits

Grid = list[list[syntax.ValueRef]]


def as_list(node: syntax.ValueRef, lookup: Lookup, symbols: NumberSymbols) -> tree.Inlines:
    """For prose: "1, 2; 3, 4", or "1; 2 | 3; 4" where the comma is the decimal mark."""
    rows = _grid(node, lookup) or [[node]]
    cell_gap, row_gap = (", ", "; ") if symbols.list_mark == "," else ("; ", "\xa0| ")
    nodes: list[tree.Inline] = []
    for row in rows:
        for cell in row:
            nodes += [tree.Text(row_gap if cell is row[0] and len(row) > 1 else cell_gap), cell]
    return tuple(nodes[1:])


def with_matrices(node: syntax.MathSource, lookup: Lookup) -> syntax.MathSource:
    """The formula with each array written out, and a slot for each cell."""
    grids = {
        slot.start: grid
        for slot in node.slots
        if isinstance(slot.node, syntax.ValueRef) and (grid := _grid(slot.node, lookup))
    }
    if not grids:
        return node
    # In the author's own source a mistake is found at its true place.
    slots = (replace(s, node=grids[s.start][0][0]) if s.start in grids else s for s in node.slots)
    as_typed = replace(node, slots=tuple(slots))
    if _fault(as_typed, lookup):
        return as_typed
    for slot in node.slots:
        grid = grids.get(slot.start)
        if grid and max(len(grid), len(grid[0])) > limits.MATRIX_SIDE:
            message = f"a formula holds at most {limits.MATRIX_SIDE} rows and columns of an array"
            lookup.report(slot.node.span, message, "hand over a part of it, or use demo.table")
            return as_typed
    if fault := _fault(spread := _spread(node, grids), lookup):
        hint = "move it out of \\text and its kin, or name one cell, as in \\val{name[0]}"
        first = grids[min(grids)][0][0]
        lookup.report(first.span, f"a vector or matrix cannot stand here: {fault}", hint)
        return as_typed
    return spread


def _grid(node: syntax.ValueRef, lookup: Lookup) -> Grid | None:
    """A vector is a column. None for one cell, and after a mistake, which `Lookup` reports."""
    result = lookup.dictionary.result(node.demo or lookup.demo)
    given = result.values.get(node.name) if isinstance(result, DemoResult) else None
    if not given or not (given.is_table or isinstance(given.value, list)):
        return None
    try:
        address, part = cells.select(node.name, given.value, node.index)
    except cells.AddressError:
        return None
    grid = []
    for label, row in cells.children(part).items():
        found = dict(cells.flatten(row, (*address, label)))
        for index, cell in found.items():
            if cell is None or not fits(cell, node.spec):
                return [[replace(node, index=index)]]  # one message, not one for each cell
        grid.append([replace(node, index=index) for index in found])
    return grid or None


def _spread(node: syntax.MathSource, grids: dict[int, Grid]) -> syntax.MathSource:
    source, slots, done = "", [], 0
    for slot in node.slots:
        source += node.source[done : slot.start]
        grid, done = grids.get(slot.start), slot.end
        for piece in _matrix(grid, node.display) if grid else [slot.node]:
            if not isinstance(piece, str):
                slots.append(syntax.MathSlot(len(source), len(source) + 1, piece))
            source += piece if isinstance(piece, str) else "?"
    return replace(node, source=source + node.source[done:], slots=tuple(slots))


def _matrix(grid: Grid, display: bool) -> list[str | syntax.ValueRef]:
    name, columns = ("array", f"{{{'r' * len(grid[0])}}}") if display else ("smallmatrix", "")
    pieces: list[str | syntax.ValueRef] = []
    for row in grid:
        for cell in row:
            pieces += [r" \\ " if cell is row[0] else " & ", cell]
    return [rf"{{\left[\begin{{{name}}}{columns} ", *pieces[1:], rf"\end{{{name}}}\right]}}"]


def _fault(node: syntax.MathSource, lookup: Lookup) -> str:
    slots = [Slot(slot.start, slot.end, "0", numeric=True) for slot in node.slots]
    try:
        convert(node.source, node.span, lookup.dictionary.macros, display=node.display, slots=slots)
    except Problem as error:
        return error.diagnostics[0].message
    return ""
