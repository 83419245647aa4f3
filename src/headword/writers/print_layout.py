"""Sizes that both PDF engines share, so that their pages look alike. Lengths are in points."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from headword.model import paths, tree
from headword.model.east_asian import is_wide
from headword.model.formula import Formula, join_parts
from headword.model.look import A4, Paper
from headword.model.picture import Picture
from headword.model.walk import plain, walk
from headword.model.writing import UNSPACED

LINE_HEIGHT = 12.0  # of captions and tables

_TALLEST_PICTURE = 0.62  # of the text's height
_PLOT_SCALE = 0.82  # brings the lettering of a demo's plot to the size of its caption
_PANEL_GAP = 0.03
_MOST_SHRINKING = 0.6
_LETTER_WIDTH = 5.2
_BOLD = 1.15
_COLUMN_GAP = 12.0
_TALLEST_ROW = 0.25
# These take more room than a formula's plain text shows.
_SPACIOUS = re.compile(r"\\(?:hspace|hskip|kern|rule|mathmakebox|h?phantom|begin\{(?!equation))")


class Placed(Struct, frozen=True):
    """A panel with the shares of the line that its picture and its caption take."""

    panel: tree.Panel
    picture: float
    column: float


def _share(panel: tree.Panel, paper: Paper) -> float:
    picture = panel.picture
    if not picture.print:
        return panel.width or 0.7
    wanted = panel.width or picture.width * (_PLOT_SCALE if picture.demo else 1) / paper.text_width
    tallest = (
        _TALLEST_PICTURE
        * paper.text_height
        / max(picture.height, 0.1)
        * picture.width
        / paper.text_width
    )
    return max(min(wanted, tallest, 1.0), 0.001)


def panel_rows(figure: tree.Figure, paper: Paper) -> list[list[Placed]]:
    """Panels share a row for as long as that leaves them legible."""
    rows: list[list[Placed]] = [[]]
    for panel in figure.panels:
        share = _share(panel, paper)
        placed = Placed(panel, share, max(share, 0.3 if panel.caption else 0.1))
        row = [*rows[-1], placed]
        room = 1.001 if all(item.panel.width for item in row) else 1 / _MOST_SHRINKING
        if len(row) > 4 or sum(item.column for item in row) > room:
            rows.append([placed])
        else:
            rows[-1] = row
    return [_fill(row) for row in rows]


def _fill(row: list[Placed]) -> list[Placed]:
    room = 1 - _PANEL_GAP * (len(row) - 1)
    wanted = sum(item.column for item in row)
    scale = min(1.0, room / wanted)
    spare = (room - wanted * scale) / len(row)
    return [Placed(item.panel, item.picture * scale, item.column * scale + spare) for item in row]


def _length(text: str) -> int:
    """Chinese, Japanese and Korean characters are as wide as two letters."""
    if text.isascii():
        return len(text)
    return len(text) + sum(map(is_wide, text))


def _text_height(paper: Paper, inlines: tree.Inlines, share: float = 1.0) -> float:
    return (_length(plain(inlines)) * _LETTER_WIDTH // (share * paper.text_width) + 1) * LINE_HEIGHT


def figure_fits_page(figure: tree.Figure, rows: list[list[Placed]], paper: Paper) -> bool:
    """Whether the figure can be kept in one piece."""

    def height(item: Placed) -> float:
        picture = item.panel.picture
        shape = picture.height / max(picture.width, 0.1) if picture.print else 0.3
        return item.picture * paper.text_width * shape + _text_height(
            paper, item.panel.caption, item.column
        )

    pictures = sum(max(map(height, row)) for row in rows)
    return pictures + _text_height(paper, figure.caption) < 0.9 * paper.text_height


def drawn_by(figure: tree.Figure) -> list[tuple[str, str]]:
    """The scripts behind a figure, each with the site path of its block."""
    pictures = [panel.picture for panel in figure.panels if panel.picture.demo]
    return list(
        {
            picture.source or paths.demo_source(picture.demo): paths.block_url(
                picture.demo, picture.block
            )
            if picture.block
            else paths.demo_file(picture.demo)
            for picture in pictures
        }.items()
    )


class Columns(Struct, frozen=True):
    """`widths` are fixed where text `wraps` or the table is `long` enough to span pages.

    They are shares of the line, and may add up to more than 1: such a table is scaled down.
    """

    widths: tuple[float, ...]
    wraps: bool
    long: bool


def _needs_lines(cell: tree.Inlines) -> bool:
    return any(
        isinstance(node, tree.LineBreak) or (isinstance(node, tree.Math) and node.formula.display)
        for node in walk(cell)
    )


def _letters(text: str) -> float:
    """A generous width, counted in average letters."""
    return _length(text) + 0.5 * sum(letter.isupper() or letter in "mw%" for letter in text)


def _widest_piece(cell: tree.Inlines) -> float:
    formulas = [node.formula.text for node in walk(cell) if isinstance(node, tree.Math)]
    text = plain(cell)
    words = (text if text.isascii() else re.sub(f"[{UNSPACED}]{{4}}", r"\g<0> ", text)).split()
    return min(max(map(_letters, ["x", *formulas, *words])), 24)


def table_columns(table: tree.Table, paper: Paper) -> Columns:
    def share(column: Sequence[tree.Inlines], size: Callable[[tree.Inlines], float]) -> float:
        letters = max(_BOLD * size(column[0]), *map(size, column))
        return ((letters + 1) * _LETTER_WIDTH + _COLUMN_GAP) / paper.text_width

    rows = (table.head, *table.rows) if table.head else table.rows
    columns = list(zip(*rows, strict=True))
    widths = [share(column, lambda cell: _letters(plain(cell))) for column in columns]
    wraps = any(_needs_lines(cell) for row in rows for cell in row)
    if sum(widths) > 1:
        least = [share(column, _widest_piece) for column in columns]
        # The square root keeps one wordy column from starving the others.
        wish = [max(most - low, 0) ** 0.5 for most, low in zip(widths, least, strict=True)]
        spare = max(1 - sum(least), 0) / (sum(wish) or 1)
        widths = [low + spare * extra for low, extra in zip(least, wish, strict=True)]
        wraps = wraps or any(wish)
    height = sum(max(map(partial(_text_height, paper), row, widths)) + 3 for row in rows)
    return Columns(
        tuple(widths), wraps, height + _text_height(paper, table.caption) > 0.45 * paper.text_height
    )


def _pieces(nodes: tree.Inlines, letters: int) -> Iterator[tree.Inline]:
    """Sentences, or stretches of so many letters where a sentence is longer."""
    for node in nodes:
        if isinstance(node, tree.Text):
            piece = rf"(?s).{{1,{letters}}}?(?:[.!?]\s+|\Z)|.{{1,{letters}}}\s+|.{{1,{letters}}}"
            yield from map(tree.Text, re.findall(piece, node.text))
        elif isinstance(node, tree.Emphasis | tree.Strong | tree.Styled):
            yield from (replace(node, children=(part,)) for part in _pieces(node.children, letters))
        else:
            yield node


def row_parts(
    row: Sequence[tree.Inlines], widths: Sequence[float], paper: Paper
) -> list[Sequence[tree.Inlines]]:
    """A tall row as several, since TeX breaks no page within one."""
    return [*zip_longest(*map(partial(_cell_parts, paper), row, widths), fillvalue=())]


def _cell_parts(paper: Paper, cell: tree.Inlines, share: float) -> list[tree.Inlines]:
    per_line = max(int(share * paper.text_width / _LETTER_WIDTH), 1)
    most = int(_TALLEST_ROW * paper.text_height / LINE_HEIGHT) * per_line

    def length(node: tree.Inline) -> int:
        return len(plain((node,))) + per_line * _needs_lines((node,))

    if sum(map(length, cell)) <= 2 * most:
        return [cell]
    parts: list[tree.Inlines] = [()]
    used = 0
    for piece in _pieces(cell, most):
        ends = isinstance(piece, tree.LineBreak)
        at_sentence = plain(parts[-1][-1:]).rstrip().endswith((".", "!", "?"))
        if used and used + length(piece) > (most if ends or at_sentence else 1.5 * most):
            parts.append(())
            used = 0
            if ends:
                continue
        parts[-1] += (piece,)
        used += length(piece)
    return parts


def may_overflow(formula: Formula, paper: Paper, narrow: bool = False) -> bool:
    """Whether a formula is worth measuring. A `narrow` place is a cell or a panel's caption."""
    most = 8 if narrow else 24 if formula.display else 32
    if len(formula.text) > most * paper.text_width / A4.text_width:
        return True
    for part in formula.latex:  # any() is slower, and this runs for every formula
        if type(part) is str and "\\" in part and _SPACIOUS.search(part):
            return True
    return False


def may_be_tall(formula: Formula) -> bool:
    latex = join_parts(formula.latex)
    return latex.count("\\\\") >= 8 or "\\\\[" in latex


def logo_width(logo: Picture, paper: Paper) -> int:
    """On the title page, whatever the file's own size."""
    shape = logo.width / max(logo.height, 0.1)
    return max(round(min(0.11 * paper.text_height * shape, 0.5 * paper.text_width)), 1)


def tied(label: tree.Inlines) -> tree.Inlines:
    """Keeps "Fig. 2" on one line."""
    return tuple(
        tree.Text(re.sub(r" (?=\(?\d)", "\xa0", node.text)) if isinstance(node, tree.Text) else node
        for node in label
    )
