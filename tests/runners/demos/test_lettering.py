"""Figures in scripts that our fonts lack."""

from pathlib import Path

import matplotlib
import pytest
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.mathtext import MathTextParser

from headword.model.fonts import Face
from headword.model.labels import Wording
from headword.runners.demos.figures import saving
from headword.runners.demos.figures.lettering import Lettering

# It comes with matplotlib, and has Arabic.
SANS = str(Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"))
ARABIC = Wording(
    {"size {}": "باب {}"}, right_to_left=True, fonts=(Face("Sans", SANS, 0, 400, False),)
)


def glyphs(line):
    """From left to right, each with its character."""
    with Lettering(ARABIC).applied(Figure()):
        parsed = MathTextParser("path").parse(line, 72, FontProperties(family="STIXGeneral"))
    ordered = sorted(parsed.glyphs, key=lambda glyph: glyph[4])
    return [(c if isinstance(c, str) else chr(c), index) for _, _, c, index, _, _ in ordered]


@pytest.mark.parametrize(
    ("line", "seen"),
    [("اب $12$ ج", "ج 12 با"), ("$12$ اب", "با 12"), ("اب −5", "−5 با"), ("اب 0.5", "0.5 با")],
)
def test_words_run_leftward_and_numbers_rightward(line, seen):
    assert "".join(character for character, _ in glyphs(line)) == seen


def test_letters_are_joined_beside_a_formula():
    last, _, first = (index for _, index in glyphs("باب $1$")[2:])
    assert last == font_manager.get_font(SANS).get_char_index(ord("ب")) != first


def test_a_named_font_is_embedded_and_a_lacking_one_is_asked_for():
    fig = Figure()
    fig.text(0.5, 0.5, "size $x$", family="STIXGeneral", math_fontfamily="stix")
    drawn = saving.draw(fig, Lettering(ARABIC))
    assert b"DejaVuSans" in drawn.svg
    assert b"DejaVuSans" in drawn.pdf
    with pytest.raises(saving.NoGlyph) as raised:
        saving.draw(fig, Lettering(Wording(ARABIC.labels)))
    assert raised.value.character in "باب"
    assert "'fonts'" in raised.value.hint
