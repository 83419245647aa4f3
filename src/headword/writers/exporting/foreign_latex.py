"""LaTeX for a document of unknown fonts, encoding and language, that has none of our commands."""

import re

from headword.formulas.slots import number
from headword.formulas.vocabulary import COLOURS
from headword.model import tree
from headword.model.formula import join_parts
from headword.model.numbers import NumberSymbols
from headword.writers.glyphs import SYMBOLS, beyond_pdflatex
from headword.writers.latex import styles
from headword.writers.latex.escape import escape

# LaTeX's default encoding has other glyphs for these, and babel gives " a meaning.
_UNSAFE = {"<": r"\textless", ">": r"\textgreater", "|": r"\textbar"}
_UNSAFE |= {'"': r"\textquotedbl"}
_MARKUP: dict[type, str] = {tree.Emphasis: "emph", tree.Strong: "textbf"}
_COLOUR_NAMES = {",".join(map(str, bytes.fromhex(code))): name for name, code in COLOURS.items()}


def with_colour_names(latex: str) -> str:
    """As an author types them. Our own documents have numbers, to do without xcolor."""

    def named(found: re.Match[str]) -> str:
        return re.sub("[0-9,]+", lambda code: _COLOUR_NAMES.get(code[0], code[0]), found[1])

    return re.sub(r"\[RGB\]((?:\{\d+,\d+,\d+\})+)", named, latex)


def _text(text: str) -> str:
    """A lone Greek letter is a symbol, but those of words are left to the document's font."""
    in_words = beyond_pdflatex(text)
    commands = (
        (letter, None if letter in in_words else _UNSAFE.get(letter) or SYMBOLS.get(letter))
        for letter in escape(text, breakable=False)
    )
    return "".join(f"{{{command}}}" if command else letter for letter, command in commands)


def _inline(node: tree.Inline) -> str:
    match node:
        case tree.Math(formula):
            return with_colour_names(join_parts(formula.latex))
        case tree.Code(text):
            return rf"\texttt{{{_text(text)}}}"
        case tree.Styled("struck"):
            return ""  # without a package to strike it, it would read as meant
        case tree.Styled(style, children):
            return rf"\{styles.COMMANDS[style]}{{{''.join(map(_inline, children))}}}"
        case tree.Emphasis(children) | tree.Strong(children):
            return rf"\{_MARKUP[type(node)]}{{{''.join(map(_inline, children))}}}"
    return _text(node.plain())


def latex_line(nodes: tree.Inlines) -> str:
    """Of a name or a summary, which has no links."""
    return re.sub("[ \n]+", " ", "".join(map(_inline, nodes))).strip()


def _number(text: str, symbols: NumberSymbols) -> str:
    """Plain digits stay text, and so follow the font around them."""
    if not (written := number(text, symbols)):
        return _text(symbols.write(text))
    is_plain = re.fullmatch(r"(?:[0-9.{},]|\\[%,])+", written[0])
    return written[0] if is_plain else rf"\ensuremath{{{written[0]}}}"


def value_latex(rows: tuple[tuple[str, ...], ...], is_number: bool, symbols: NumberSymbols) -> str:
    """For text and formulas alike. An array is a list in one, and a matrix in the other."""
    if not is_number:
        text = _text(rows[0][0])
        return rf"\TextOrMath{{{text}}}{{\text{{{text}}}}}"
    cells = [[_number(cell, symbols) for cell in row] for row in rows]
    if len(cells) == len(cells[0]) == 1:
        return cells[0][0]
    cell_gap, row_gap = (", ", "; ") if symbols.list_mark == "," else ("; ", r"~\textbar{} ")
    listed = (row_gap if cells[0][1:] else cell_gap).join(map(cell_gap.join, cells))
    grid = r"\\".join(map("&".join, cells))
    return (
        rf"\TextOrMath{{{listed}}}{{\left[\begin{{smallmatrix}}{grid}\end{{smallmatrix}}\right]}}"
    )
