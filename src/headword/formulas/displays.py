"""Whole displays, with their numbers."""

from collections.abc import Mapping

from headword.formulas.breaks import display_stretches
from headword.formulas.cursor import PAD, Piece
from headword.formulas.equations import outer_environment
from headword.formulas.parser import Parser
from headword.formulas.rows import Row, latex_table, may_wrap, read_end, read_rows, web_table
from headword.formulas.tables import MAX_COLUMNS, MAX_UNBROKEN_ROWS
from headword.model.formula import Number

_ENVIRONMENTS = {
    "aligned": "align*",
    "alignedat": "alignat*",
    "gathered": "gather*",
    "flalign": "flalign*",
    "multline": "multline*",
}


def display(parser: Parser, numbers: Mapping[int, Number], whole: Number | None) -> Piece:
    """Finished LaTeX and MathML, with `numbers` on their rows or one for the `whole`."""
    name, parser.at = outer_environment(parser.tokens)
    family = name.rstrip("*")
    if not ("align" in family or "eqnarray" in family or family == "gather"):
        whole = whole or numbers.get(0)
    kind, rows = _read(parser, name)
    count = str((max(len(row.cells) for row in rows) + 1) // 2) if kind == "alignedat" else ""
    is_block = kind not in ("multline", "flalign") and not any(row.remarks for row in rows)
    if whole:
        rows[-1].bare_tag = any(row.bare_tag for row in rows)
    if whole and is_block and 1 < len(rows) <= MAX_UNBROKEN_ROWS:
        outer = Row(ends_proof=parser.ends_proof, bare_tag=rows[-1].bare_tag)
        for row in rows:
            row.ends_proof = False
        table = web_table(parser, kind, rows, outermost=True)
        outer.cells.append((latex_table(kind, count, rows), parser.web.insert(table)))
        rows, kind, count = [outer], "gathered", ""
    numbers = {len(rows) - 1: whole} if whole else numbers
    name = _ENVIRONMENTS[kind]
    if kind == "gathered" and len(rows) == 1 and not rows[0].remarks:
        if not numbers and not parser.ends_proof:
            return _plain(parser, *rows[0].cells[0])
        name = "equation*"
    table = web_table(parser, kind, rows, numbers=numbers, outermost=True)
    if kind == "multline":
        _shove(rows)
    return latex_table(name, count, rows, numbers), f'<math display="block">{table}</math>'


def _plain(parser: Parser, latex: str, web: str) -> Piece:
    attribute, body = "", parser.web.render(web, display=True)
    if may_wrap(parser, body):
        attribute, body = ' class="wraps"', display_stretches(body, parser.list_marks)
    return f"\\[ {latex} \\]", f'<math display="block"{attribute}>{body}</math>'


def _read(parser: Parser, name: str) -> tuple[str, list[Row]]:
    """The kind of table that a display is, and its rows."""
    at = parser.tokens.index("\\begin") if name else 0
    family = name.rstrip("*")
    columns = parser.word(at) if family.endswith(("alignat", "IEEEeqnarray")) else "rcl"
    aligned = "align" in family or "eqnarray" in family
    if aligned or family == "gather":
        rows = read_rows(parser, at, None if aligned else 1, ["\\intertext"], outermost=True)
    elif family == "multline":
        rows = read_rows(parser, at, 1, ["\\shoveleft"], outermost=True)
    else:
        rows = _sole_alignment(parser) or read_rows(parser, at, 1, outermost=True)
        aligned = any(len(row.cells) > 1 for row in rows)
    if name:
        read_end(parser, name, at)
    parser.finish()
    if "eqnarray" in family:
        return _from_eqnarray(parser, rows, columns), rows
    if family == "multline" and len(rows) > 1:
        rows[0].side, rows[-1].side = rows[0].side or "l", rows[-1].side or "r"
        # TeX ends the display with its last row, so the mark can only stand there.
        for row in rows:
            row.ends_proof = parser.ends_proof and row is rows[-1]
        return family, rows
    if family == "flalign" and any(len(row.cells) > 2 for row in rows):
        return family, rows
    return "alignedat" if family == "alignat" else "aligned" if aligned else "gathered", rows


def _sole_alignment(parser: Parser) -> list[Row]:
    """The rows of an `aligned` that is the whole display, so that a page may end between them."""
    start = parser.at
    if parser.accept("\\begin"):
        at = parser.at - 1
        name = parser.word(at)
        if name in ("aligned", "split", "gathered") and parser.peek() != "[":
            rows = read_rows(parser, at, MAX_COLUMNS.get(name))
            read_end(parser, name, at)
            tail = parser.sequence()
            stop = tail[0].strip(PAD)
            lines_up = name == "gathered" or any(len(row.cells) > 1 for row in rows)
            if lines_up and stop in ("", ".", ",") and parser.peek() in ("", "\\end"):
                latex, web = rows[-1].cells[-1]
                rows[-1].cells[-1] = latex + stop, web + stop
                rows[-1].ends_proof = parser.ends_proof
                rows[-1].bare_tag = "\\tag*" in parser.marks
                return rows
    parser.at = start
    parser.next_row()
    return []


def _from_eqnarray(parser: Parser, rows: list[Row], columns: str) -> str:
    """Recasts the columns as those of an alignment, since LaTeX's eqnarray takes no \\tag."""
    has_three = columns.lower() == "rcl" and max(len(row.cells) for row in rows) == 3
    for row in rows:
        first = row.cells.pop(0) if columns.startswith("r") else ("", "")
        if has_three:
            sign, last, *_ = *row.cells, ("", ""), ("", "")
            if sign[0] and last[0].startswith(("-", "+")):
                last = f"{{{last[0][0]}}}{last[0][1:]}", f"{{{last[1][0]}}}{last[1][1:]}"
            sign = (sign[0] + "{}", sign[1] + parser.web.insert("<mi></mi>")) if sign[0] else sign
            row.cells = [first, sign, ("", ""), last]
        else:
            rest = " ".join(cell[0] for cell in row.cells), " ".join(cell[1] for cell in row.cells)
            row.cells = [first, rest]
    return "alignedat" if has_three else "aligned"


def _shove(rows: list[Row]) -> None:
    """LaTeX must be told of each row of a multline that is not where it would put it."""
    for row in rows:
        if row.side != ("l" if row is rows[0] else "r" if row is rows[-1] else ""):
            latex, web = row.cells[0]
            row.cells = [(f"\\shove{'left' if row.side == 'l' else 'right'}{{{latex}}}", web)]
