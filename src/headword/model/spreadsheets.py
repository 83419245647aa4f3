"""How a cell of a CSV file is kept from being run as a formula."""

import re

LONGEST_CELL = 32_767
_FORMULA = re.compile(r"'*[-=+@－＝＋＠\t\r]")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_typed(cell: str) -> str:
    """Undoes `as_text`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
