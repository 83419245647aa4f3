"""The rows of a table or a display: reading them, and writing them as LaTeX and as MathML."""

import html
import re
from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from headword.formulas import texts
from headword.formulas.breaks import display_stretches, is_long
from headword.formulas.cursor import Piece
from headword.formulas.parser import Parser
from headword.formulas.slots import latex_text, mathml_text
from headword.formulas.tokens import Mistake
from headword.model.formula import Number

_SHOVES = {"\\shoveleft": "l", "\\shoveright": "r"}
# These take the whole line, whether or not they have numbers.
_WIDE = ("multline", "flalign")
_LARGE = ("aligned", "alignedat", "gathered", *_WIDE)


class Row(Struct):
    """`side` is where a row of a multline stands. `remarks` are the \\intertext before the row."""

    cells: list[Piece] = field(default_factory=list)
    ruled: bool = False
    gap: float = 0
    side: str = ""
    remarks: list[tuple[str, list[str]]] = field(default_factory=list)
    ends_proof: bool = False
    bare_tag: bool = False

    def label(self, number: str) -> str:
        return number if self.bare_tag else f"({number})"


def read_rows(
    parser: Parser, at: int, limit: int | None, allowed: Sequence[str] = (), outermost: bool = False
) -> list[Row]:
    """`allowed` are the commands that may start a row; with \\text, later cells are text."""
    copies = 1 if outermost else 2
    parser.enter(at, copies)
    # As in TeX, a font that is chosen outside a table does not reach into it.
    font, parser.font = parser.font, ""
    rows = [Row()]
    while True:
        row = rows[-1]
        while not row.cells and parser.peek() == "\\hline" and "\\hline" in allowed:
            row.ruled = parser.accept("\\hline")
        row.cells.append(_cell(parser, row, allowed) if allowed else parser.sequence())
        if outermost and parser.marks:
            row.ends_proof, row.bare_tag = "\\qedhere" in parser.marks, "\\tag*" in parser.marks
        mark = parser.at
        if parser.accept("&"):
            if len(row.cells) == (limit or 100):
                hint = "write \\& for the sign; to align rows, use 'align' or 'aligned'"
                raise Mistake(mark, f"'&' starts more than {len(row.cells)} column(s)", hint)
        elif parser.accept("\\\\"):
            parser.at += parser.tokens[parser.at] == "*"
            if parser.tokens[parser.at] == "[":
                row.gap = parser.length(mark)
            rows.append(Row())
            if outermost:
                parser.next_row()
        elif "\\intertext" in allowed and parser.accept("\\intertext"):
            if row.cells != [("", "")]:
                rows.append(Row())
                parser.next_row()
            rows[-1].cells.clear()
            rows[-1].remarks.append(texts.sentence(parser, mark))
        else:
            break
    if len(rows) > 1 and row.cells == [("", "")] and not (row.ruled or row.remarks):
        rows[-2].ends_proof |= row.ends_proof
        rows.pop()
    parser.font = font
    parser.leave(copies)
    return rows


def _cell(parser: Parser, row: Row, allowed: Sequence[str]) -> Piece:
    if row.cells and "\\text" in allowed:
        return texts.cell(parser)
    shoved = "", ""
    if "\\shoveleft" in allowed and parser.peek() in _SHOVES:
        row.side = _SHOVES[parser.peek()]
        parser.at += 1
        shoved = parser.argument(parser.at - 1)
    latex, web = parser.sequence()
    return shoved[0] + latex, shoved[1] + web


def read_end(parser: Parser, name: str, at: int) -> None:
    end = parser.at
    if parser.peek() not in ("", "\\end"):
        raise parser.unexpected(end)
    if not parser.accept("\\end"):
        raise Mistake(at, f"'{name}' is never closed", f"add \\end{{{name}}}")
    if (closed := parser.word(end)) != name:
        raise Mistake(end, f"'{name}' is closed as '{closed}'", f"write \\end{{{name}}}")


def may_wrap(parser: Parser, markup: str) -> bool:
    return is_long(markup, sum(len(slot.text) for slot in parser.slots))


def latex_table(
    name: str, argument: str, rows: list[Row], numbers: Mapping[int, Number] | None = None
) -> str:
    opening = f"\\begin{{{name}}}{{{argument}}}" if argument else f"\\begin{{{name}}}"
    if numbers is None:
        return f"{opening} {latex_rows(rows)} \\end{{{name}}}"
    marks = [_latex_mark(row, numbers.get(index)) for index, row in enumerate(rows)]
    body = latex_rows(rows, marks, "\n  ").strip("\n") or "{}"
    return f"{opening}\n  {body}\n\\end{{{name}}}"


def _latex_mark(row: Row, number: Number | None) -> str:
    if not number:
        return " \\tag*{\\(\\blacksquare\\)}" * row.ends_proof
    text, anchor = latex_text(number.text), f"\\anchor{{{number.anchor}}}"
    if row.ends_proof:
        return f" \\tag*{{{row.label(text)}\\enspace\\(\\blacksquare\\)}}{anchor}"
    return f" \\tag{'*' * row.bare_tag}{{{text}}}{anchor}"


def latex_rows(rows: list[Row], marks: Sequence[str] = (), between: str = " ") -> str:
    lines = []
    for index, row in enumerate(rows):
        line = " & ".join(latex for latex, _ in row.cells).lstrip(" ")
        # TeX would take these for options of the command before them.
        line = "\\hline " * row.ruled + "{}" * line.startswith(("[", "*")) + line
        line += marks[index] if marks else ""
        if row is not rows[-1]:
            line += f" \\\\[{row.gap:g}em]" if row.gap else " \\\\"
        lines += [f"\\intertext{{{latex}}}" for latex, _ in row.remarks]
        lines.append(line or "{}")
    return between.join(lines)


def web_table(
    parser: Parser,
    kind: str,
    rows: list[Row],
    columns: str = "",
    numbers: Mapping[int, Number] | None = None,
    outermost: bool = False,
) -> str:
    width = max(len(row.cells) for row in rows)
    default = "rl" if "align" in kind else "l" if kind == "cases" else "c"
    specs = re.findall(r"(\|*)([lcr])(\|*)", columns or default * width)
    large = kind in _LARGE
    bodies = [_cells(parser, kind, row, specs[:width], large) for row in rows]
    wraps = outermost and any(may_wrap(parser, "".join(body)) for body in bodies)
    has_margins = numbers or kind in _WIDE or any(row.ends_proof or row.remarks for row in rows)
    starts = [_cell_start(*spec) for spec in specs]
    lines = []
    for index, (row, body) in enumerate(zip(rows, bodies, strict=True)):
        for _, words in row.remarks:
            cell = f'<mtd columnspan="{width + 2}">{"".join(words)}</mtd>'
            lines.append(f'<mtr class="remark">{cell}</mtr>')
        classes = "ruled" if row.ruled else ""
        if row is rows[-1] and row.ruled and row.cells == [("", "")]:
            classes += " last"
        cells = "".join(
            f"{start}{display_stretches(cell, parser.list_marks) if wraps else cell}</mtd>"
            for start, cell in zip(
                [_cell_start("", row.side, "")] if row.side else starts, body, strict=False
            )
        )
        attributes = f' class="{classes}"' if classes else ""
        if row.gap > 0:
            attributes += f' style="--gap:{row.gap:g}em"'
        if has_margins:
            labels = ["∎"] * row.ends_proof
            if numbers and (number := numbers.get(index)):
                attributes += f' id="{html.escape(number.anchor)}"'
                labels.insert(0, row.label(mathml_text(number.text)))
            label = "<mtext>{}</mtext>".format("\xa0".join(labels)) if labels else ""
            cells = f'<mtd class="margin"></mtd>{cells}<mtd class="margin">{label}</mtd>'
        lines.append(f"<mtr{attributes}>{cells}</mtr>")
    size = ' displaystyle="true"' if large else ""
    if kind == "flalign":
        size += f' style="--share:{100 // ((width - 1) // 2)}%"'
    classes = {"flalign": "aligned flalign"}.get(kind, kind)
    classes += " numbered" * bool(has_margins) + " wraps" * wraps
    return f'<mtable class="{classes}"{size}>{"".join(lines)}</mtable>'


def _cell_start(before: str, side: str, after: str) -> str:
    classes = f"{side.strip('c')}{' before' * bool(before)}{' after' * bool(after)}".strip()
    return f'<mtd class="{classes}">' if classes else "<mtd>"


def _cells(
    parser: Parser, kind: str, row: Row, specs: Sequence[Sequence[str]], large: bool
) -> list[str]:
    cells = []
    for column, (_, side, _) in enumerate(specs):
        web = row.cells[column][1] if column < len(row.cells) else ""
        if large and web and (side == "l" or kind == "multline"):
            web = "{}" + web
        elif kind in ("small", "stack") and web:
            web = "\\scriptstyle " + web
        cells.append(parser.web.render(web, large))
    return cells
