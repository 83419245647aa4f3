"""Sets the lines that matplotlib would set wrongly.

Once a line holds a formula, it takes all letters from the math font, and neither joins nor orders
them. Here the words are shaped as plain text, with a stand-in for each formula that keeps its
place in the order of reading.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from matplotlib import _text_helpers, font_manager, ft2font
from matplotlib.mathtext import VectorParse

from headword.demo import UsageError
from headword.model.labels import parts

_CAN_SHAPE = hasattr(ft2font, "LayoutItem")  # since matplotlib 3.11
_SIZE = 100  # matplotlib rounds a formula's height to whole points
_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\u200e", "\u200f"
_SIGN = re.compile(r"(?<![\w)])(?=[-+−]\.?\d)")
# Our font has a few for use in formulas, such as の, which would stand out among their kin.
_EAST_ASIAN = "\u3000"


class _Piece(NamedTuple):
    """On its baseline, at _SIZE. Glyphs and rules are as in a VectorParse."""

    width: float
    ascent: float
    descent: float
    glyphs: list[Any]
    rules: list[Any]


def is_needed(line: str, prop: Any, has_formulas: bool, named: Sequence[str]) -> bool:
    """`named` are the files of the dictionary's own fonts."""
    if line.isascii():
        return False
    words = "".join(piece for piece, is_formula in parts(line) if not is_formula)
    if not _CAN_SHAPE:
        if any(_runs_leftward(c) or "\u0900" <= c < "\u10a0" for c in words):
            message = f"this version of matplotlib cannot join and order the letters of '{line}'"
            raise UsageError(message, "install matplotlib 3.11 or later")
        return False
    if _runs_leftward(words):
        return True
    own = _font(_files(prop)[:1]).get_char_index
    is_lacking = has_formulas and not all(own(ord(c)) for c in words)
    return is_lacking or bool(_borrowed(words, prop, named))


def set_line(
    line: str,
    dpi: float,
    prop: Any,
    named: Sequence[str],
    right_to_left: bool,
    parse: Callable[[str, float, Any], Any],
) -> VectorParse:
    """`parse` sets a formula."""
    scale, large = prop.get_size_in_points() / _SIZE * dpi / 72, prop.copy()
    large.set_size(_SIZE)
    stand_ins = (c for c in map(chr, range(0x100, 0x180)) if c not in line)
    text, pieces = "", dict[str, _Piece]()
    for piece, is_formula in parts(line):
        if is_formula:
            width, height, depth, glyphs, rules = parse(piece, 72, large)
            text += (letter := next(stand_ins))
            pieces[letter] = _Piece(width, height - depth, depth, glyphs, rules)
            continue
        for character in _borrowed(piece, prop, named):
            piece = piece.replace(character, letter := next(stand_ins))
            pieces[letter] = _shaped(character, named, {})
        text += piece.replace(r"\$", "$")
    if _runs_leftward(text):
        text = _RIGHT_TO_LEFT * right_to_left + _SIGN.sub(_LEFT_TO_RIGHT, text)
    width, ascent, descent, glyphs, rules = _shaped(text, _files(prop), pieces)
    return VectorParse(
        width * scale,
        (ascent + descent) * scale,
        descent * scale,
        [(f, size * scale, c, index, x * scale, y * scale) for f, size, c, index, x, y in glyphs],
        [(x * scale, y * scale, w * scale, h * scale) for x, y, w, h in rules],
    )


def _shaped(text: str, files: Sequence[str], pieces: dict[str, _Piece]) -> _Piece:
    width = ascent = descent = shift = 0.0
    glyphs, rules = [], []
    for character, x, y, alone in _glyphs(text, files):
        piece, x = pieces.get(character, alone), x + shift
        glyphs += [(*glyph, x + along, y + up) for *glyph, along, up in piece.glyphs]
        rules += [(x + along, y + up, *size) for along, up, *size in piece.rules]
        ascent, descent = max(ascent, y + piece.ascent), max(descent, piece.descent - y)
        width, shift = max(width, x + piece.width), shift + piece.width - alone.width
    return _Piece(width, ascent, descent, glyphs, rules)


def _glyphs(text: str, files: Sequence[str]) -> Iterator[tuple[str, float, float, _Piece]]:
    """From left to right."""
    for item in _text_helpers.layout(text, _font(files)):
        font, index = item.ft_object, item.glyph_index
        glyph = font.load_glyph(index, ft2font.LoadFlags.NO_HINTING)
        _, low, _, high = (length / 64 for length in glyph.bbox)
        if item.char not in (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT):
            if not index or font.family_name.startswith("Last Resort"):
                _text_helpers.warn_on_missing_glyph(ord(item.char[0]), "ours")
            placed = (font, _SIZE, item.char, index, 0, 0)
            alone = _Piece(glyph.linearHoriAdvance / 65536, high, -low, [placed], [])
            yield item.char, item.x, item.y, alone


def _borrowed(words: str, prop: Any, named: Sequence[str]) -> list[str]:
    own = _font(_files(prop)[:1]).get_char_index
    shared = sorted({c for c in words if c >= _EAST_ASIAN and c.isalpha() and own(ord(c))})
    return [c for c in shared if any(_font([file]).get_char_index(ord(c)) for file in named)]


def _runs_leftward(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def _files(prop: Any) -> list[str]:
    manager: Any = font_manager.fontManager
    return list(manager._find_fonts_by_props(prop))


def _font(files: Sequence[str]) -> Any:
    font = font_manager.get_font(files)
    font.set_size(_SIZE, 72)
    return font
