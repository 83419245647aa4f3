"""Figures and tables, built with PyLaTeX."""

from typing import TYPE_CHECKING

from pylatex import Command, LongTable, NoEscape, Tabular

from headword.model import tree
from headword.writers import print_layout as layout
from headword.writers.latex.escape import escape, url

if TYPE_CHECKING:
    from headword.writers.latex.prose import LatexProse

_WRAPPING = {"left": "L", "center": "C", "right": "R"}


def _command(name: str, *arguments: str, options: str = "") -> str:
    command = Command(name, list(map(NoEscape, arguments)), NoEscape(options) or None)
    return str(command.dumps())


def _picture(placed: layout.Placed, prose: "LatexProse") -> str:
    picture, width = placed.panel.picture, rf"{placed.picture:.3f}\linewidth"
    if not picture.print:
        return _command("missingpicture", width, escape(picture.missing))
    prose.draft.pictures.append(picture.print)
    return _command("includegraphics", picture.print, options=f"width={width}")


def _panel(placed: layout.Placed, prose: "LatexProse") -> str:
    panel = placed.panel
    picture = _picture(placed, prose)
    if not (panel.letter or panel.caption or panel.anchor):
        return picture
    letter = f"({escape(panel.letter)})" if panel.letter else ""
    caption = f"{letter} {prose.inlines(panel.caption)}".strip()
    return _command("panel", panel.anchor, f"{placed.column:.3f}", picture, caption)


def figure(node: tree.Figure, prose: "LatexProse") -> str:
    rows = layout.panel_rows(node)
    lines = [
        _command("panels", "\\panelgap\n  ".join(_panel(placed, prose) for placed in row))
        for row in rows
    ]
    if node.number or node.caption:
        lines.append(_command("figurecaption", escape(node.number), prose.inlines(node.caption)))
    if scripts := layout.drawn_by(node):
        links = [_command("sitelink", url(path), escape(script)) for script, path in scripts]
        lines.append(_command("drawnby", ", ".join(links)))
    # Only a number lets the reader find a figure that has moved.
    floats = node.number and not prose.depth and layout.figure_fits_page(node, rows)
    kind = "floatingfigure" if floats else "fixedfigure"
    return "\n".join([_command("begin", kind, node.anchor), *lines, _command("end", kind)])


def table(node: tree.Table, prose: "LatexProse") -> str:
    columns = layout.table_columns(node)
    total = sum(columns.widths)
    squeeze = max(total, 1.0) if columns.long else 1.0
    if columns.wraps or columns.long:
        # Fixed widths spare longtable the second pass in which it would align its pages.
        pairs = zip(node.alignments, columns.widths, strict=True)
        spec = "".join(f"{_WRAPPING[side]}{{{width / squeeze:.3f}}}" for side, width in pairs)
    else:
        spec = "".join(side[0] for side in node.alignments)
    grid = (LongTable if columns.long else Tabular)(NoEscape(spec), width=len(node.alignments))
    grid.content_separator = "\n"

    def add(cells: list[str]) -> None:
        # A leading bracket or star would be read as part of the previous row's end.
        safe = [f"{{}}{cell}" if cell.startswith(("[", "*")) else cell for cell in cells]
        grid.append(NoEscape(" & ".join(safe) + r" \\"))

    grid.append(Command("outerrule"))
    if any(node.head):
        add([_command("textbf", prose.inlines(cell).strip()) for cell in node.head])
        grid.append(Command("innerrule"))
    if columns.long:
        grid.append(Command("endhead"))
    for row in node.rows:
        add([prose.inlines(cell).strip() for cell in row])
    grid.append(Command("outerrule"))
    lines = [_command("begin", "tableblock", node.anchor)]
    if node.number or node.caption:
        lines.append(_command("tablecaption", escape(node.number), prose.inlines(node.caption)))
    if squeeze > 1.001:
        lines.append(_command("smallertable", f"{1 / squeeze:.3f}"))
    lines.append(grid.dumps() if columns.long else _command("fittable", grid.dumps()))
    return "\n".join([*lines, _command("end", "tableblock")])
