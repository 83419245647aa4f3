import io
import subprocess
from pathlib import Path

import matplotlib
import numpy as np
import pytest
from demo_support import STYLE, Demos
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

from headword.runners.demos.figures import truetype

START = """import numpy as np, matplotlib.pyplot as plt; from headword import demo
fig, ax = plt.subplots(); points = np.random.default_rng(0).random((3, 60))
"""


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    with Demos(tmp_path_factory.mktemp("figures"), warm=True) as demos:
        yield demos


def drawn(demos, code, **options):
    run = demos.run(f"{START}{code}\ndemo.figure('f', fig)", **options)
    picture = run.result.figures["f"]
    return picture, run.files[picture.web], run.files[picture.print]


def page(pdf):
    return PdfReader(io.BytesIO(pdf)).pages[0]


def pixels(pdf):
    png = subprocess.run(["pdftoppm", "-r", "72", "-png"], input=pdf, capture_output=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)


def test_text_in_a_pdf_is_truetype_whatever_the_style_says(demos):
    _, _, pdf = drawn(demos, r"ax.set_title('Größe $\\alpha$')", style="pdf.fonttype: 3")
    fonts = page(pdf)["/Resources"]["/Font"].values()
    assert {font.get_object()["/Subtype"] for font in fonts} == {"/Type0"}
    assert "Größe" in page(pdf).extract_text()


@pytest.mark.parametrize("name", ["DejaVuSans", "STIXGeneral", "cmr10"])
def test_a_subset_has_the_same_outlines_and_widths(name):
    def shape(font, number):
        glyphs = font.getGlyphSet()
        glyph, pen = glyphs[font.getGlyphName(number)], DecomposingRecordingPen(glyphs)
        glyph.draw(pen)
        return glyph.width, glyph.lsb, pen.value

    file = Path(matplotlib.get_data_path(), "fonts/ttf", f"{name}.ttf")
    whole = TTFont(io.BytesIO(file.read_bytes()))
    wanted = range(whole["maxp"].numGlyphs - 1, 0, -13)
    data, numbers = truetype.subset(file.read_bytes(), wanted)
    part = TTFont(io.BytesIO(data), checkChecksums=2)
    assert [shape(part, numbers[n]) for n in wanted] == [shape(whole, n) for n in wanted]


@pytest.mark.needs("pdftoppm")
def test_a_postscript_font_is_drawn_as_outlines(demos):
    pen, font = T2CharStringPen(900, None), FontBuilder(1000, isTTF=False)
    pen.moveTo((0, 0)), pen.lineTo((0, 900)), pen.lineTo((900, 0)), pen.closePath()
    font.setupGlyphOrder(names := [".notdef", "a"])
    font.setupCharacterMap(dict.fromkeys(b"alp", "a"))
    font.setupCFF("Wedge", {}, dict.fromkeys(names, pen.getCharString()), {})
    font.setupHorizontalMetrics(dict.fromkeys(names, (900, 0)))
    font.setupHorizontalHeader(ascent=900)
    font.setupNameTable({"familyName": "Wedge", "styleName": "Regular"})
    font.save(demos.folder / "wedge.otf")
    code = "import pathlib; ax.remove()\n"
    code += "fig.text(0, 0.5, 'a', size=100, font=pathlib.Path('pythondemos/wedge.otf'))"
    _, _, pdf = drawn(demos, code)
    assert not page(pdf)["/Resources"]["/Font"]
    assert pixels(pdf)[110, 10].max() < 99 < pixels(pdf)[130, 10].min()


@pytest.mark.needs("pdftoppm")
@pytest.mark.parametrize(
    "code",
    [
        "ax.scatter(*points[:2], c=points[2], s=400, edgecolors='black')",
        "ax.scatter(*points[:2], c=points[2], s=400, alpha=0.5, marker='s')",
        "ax.scatter(*points[:2], c=points[2], s=400, alpha=points[2].round())",
        "ax.scatter(*points[:2], c=points[2], s=400, marker='x', linewidths=4)",
        "ax.scatter(*points[:2], s=400, fc='none', edgecolors=['red', 'blue'], linewidths=4)",
        "ax.imshow(points, aspect='auto'); ax.bar([9], [2], 9, hatch='//'); ax.plot(*points[:2])",
    ],
)
def test_a_figure_looks_as_matplotlib_saves_it(demos, tmp_path, code):
    code += f"; ax.axis('off'); fig.savefig({str(tmp_path / 'own.pdf')!r})"
    ours, own = pixels(drawn(demos, code)[2]), pixels((tmp_path / "own.pdf").read_bytes())
    assert (own < 200).mean() > 0.05
    assert (abs(ours - own) > 60).mean() < 0.001


@pytest.mark.needs("pdftoppm")
@pytest.mark.parametrize("style", [STYLE, STYLE + "savefig.bbox: tight"], ids=["fixed", "tight"])
@pytest.mark.parametrize(
    "code",
    [
        "fig.legend(loc='center left', bbox_to_anchor=(1, 0.5))",
        "ax.legend(loc='upper center', bbox_to_anchor=(0.5, -0.3)).set_in_layout(False)",
        "fig.text(-0.2, 1.1, 'the line', rotation=90)",
    ],
)
def test_what_lies_outside_the_figure_is_in_the_picture(demos, code, style):
    picture, svg, pdf = drawn(demos, f"ax.plot([0, 1], label='the line'); {code}", style=style)
    assert picture.width * picture.height > 388.8 * 237.6 * 1.1
    assert not picture.loses_strays
    assert page(pdf).mediabox[2:] == pytest.approx([picture.width, picture.height])
    assert f'width="{picture.width:.9g}pt"'.encode() in svg
    shown = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True).stdout
    assert b"theline" in b"".join(shown.split())  # it leaves out what is off the page


@pytest.mark.parametrize(
    "code, name",
    [
        ("demo.figure('f', draw(50))", "the figure 'f'"),
        ("demo.sweep('f', draw, x=[0.5, 1.2, 50])", "the figure 'f'"),
        ("draw(50); plt.show()", "a figure that is shown here"),
        ("demo.sweep('f', draw, x=[0.5, 1.2])", None),
    ],
)
def test_a_stray_that_is_cut_off_earns_a_warning(project, code, name):
    draw = "def draw(x):\n    fig = plt.figure(); fig.text(x, 0.5, 'label'); return fig"
    project.entry("a").demo("a", f"import matplotlib.pyplot as plt\n{draw}\n# %% plot\n{code}")
    found = [problem.partition(" (")[0] for problem in project.problems() if "cut off" in problem]
    expected = f"pythondemos/a.py:5:1: warning: something drawn far outside {name} is cut off"
    assert found == ([expected] if name else [])


def test_a_stray_label_and_clipped_data_leave_the_size_alone(demos):
    picture, _, _ = drawn(demos, "ax.plot([0, 9]); ax.set_ylim(0, 1); fig.text(50, 0, 'stray')")
    assert (picture.width, picture.height) == (388.8, 237.6)


@pytest.mark.parametrize(
    "code",
    ["ax.scatter(*many, s=1)", "ax.plot(*many, '.')", "ax.pcolormesh(many.reshape(200, -1))"],
)
def test_a_crowd_of_marks_gives_a_light_picture(demos, code):
    picture, svg, pdf = drawn(demos, f"many = np.random.default_rng(0).random((2, 30_000)); {code}")
    assert max(len(svg), len(pdf)) < 1 << 20
    assert picture.line_art
    assert "0" in page(pdf).extract_text()


def test_a_layout_does_not_depend_on_memory_addresses(demos):
    code = """import kiwisolver, random
for seed in range(10):
    litter = [kiwisolver.Variable() for _ in range(3000)]
    random.Random(seed).shuffle(litter)
    del litter[:1500]
    fig, axes = plt.subplots(1, 4, width_ratios=[1.2, 1.2, 1.8, 1.5])
    for ax in axes:
        ax.plot([0, 1])
        ax.axis("off")
    demo.figure(f"f{seed}", fig)"""
    run = demos.run(START + code)
    assert len({run.files[picture.web] for picture in run.result.figures.values()}) == 1
