"""Every value of a demo, written out for a document that cannot format numbers itself."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from headword.model import cells, limits, sweeps
from headword.model.anthology import Quotable
from headword.model.cells import Address, Scalar
from headword.model.demos import DemoResult, DemoValue
from headword.model.tree import Value
from headword.resolve.values import fits, format_value

_USUAL_FORMATS = (".0f", ".1f", ".2f", ".3f", ".4f", ".0%", ".1%", ".2%")
_ARRAY_FORMATS = (".1f", ".2f", ".3f")
_Rows = list[list[Scalar]]


def quotables(demo: str, result: DemoResult, uses: Sequence[Value]) -> Iterator[Quotable]:
    """`uses` are what the entries print of this demo, in reading order."""
    for name, given in result.values.items():
        is_sweep = name in result.sweeps
        used: dict[Address, list[str]] = defaultdict(list)
        for use in (use for use in uses if use.name == name):
            if is_sweep:
                address = sweeps.address_in(name, given.value, use.index)
            else:
                address = cells.select(name, given.value, use.index)[0]
            used[address].append(use.spec)
        for address, rows in _parts(given, used, is_sweep):
            everything = [cell for row in rows for cell in row]
            offered: Sequence[str] = (
                _USUAL_FORMATS if any(type(cell) is float for cell in everything) else (",",)
            )
            own = used[address]
            if not address and not isinstance(given.value, Scalar):
                own, offered = [spec for specs in used.values() for spec in specs], _ARRAY_FORMATS
            specs = {"": [*own, ""][0]} | {spec: spec for spec in (*own, *offered) if spec}
            texts = {
                key: tuple(tuple(format_value(cell, spec) for cell in row) for row in rows)
                for key, spec in specs.items()
                if all(fits(cell, spec) for cell in everything)
            }
            is_number = not any(isinstance(cell, str) for cell in everything)
            if "" in texts:
                yield Quotable(f"{demo}/{cells.cell_name(name, address)}", texts, is_number)


def _parts(
    given: DemoValue, used: Iterable[Address], is_sweep: bool
) -> Iterator[tuple[Address, _Rows]]:
    """Of a sweep, only the start and what the entries quote. A vector is a column."""
    quoted = set(used)
    rows = [[cell for _, cell in cells.flatten(r)] for r in cells.children(given.value).values()]
    numbers: _Rows = [[cell for cell in row if isinstance(cell, int | float)] for row in rows]
    is_array = rows and rows[0] and not (is_sweep or given.is_table) and numbers == rows
    if is_array and max(len(rows), len(rows[0])) <= limits.MATRIX_SIDE:
        yield (), numbers
    for address, cell in cells.flatten(given.value):
        if cell is not None and (not is_sweep or len(address) == 1 or address in quoted):
            yield address, [[given.shown(cell)]]
