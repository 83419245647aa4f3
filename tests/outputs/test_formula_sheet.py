"""The sheet of formulas in every output, and the shapes of formulas in a browser."""

import io
import subprocess

import pytest
from browser_support import cut, scrolling
from PIL import Image, ImageChops

from support import ENGINES, Project


@pytest.fixture(scope="module")
def sheet(tmp_path_factory):
    project = Project.from_fixture("formulas", tmp_path_factory.mktemp("sheet"))
    project.entry("shapes", "$\\sqrt{n}$ $\\hat{h}$ $x_i$ $y_i$ $\\bigl(a\\bigr)$")
    assert project.build().err == ""
    return project


@pytest.mark.parametrize("engine", ENGINES)
def test_the_sheet_is_printed_with_its_values(sheet, engine):
    assert sheet.build("entry", "sheet", "--engine", engine).err == ""
    text = "".join(sheet.pdf_text("terms/sheet.pdf").split())
    assert "(−3.5)2" in text
    assert "inprose8.1×10" in text


def test_a_power_of_ten_in_prose_is_written_as_one(sheet):
    assert "in prose 8.1×10⁻⁷ and 2.5×10⁻¹³." in sheet.page("sheet").body


def ink_bands(image):
    """The stretches of pixel rows that differ from the paper, as (top, bottom)."""
    grey = image.convert("L")
    ink = ImageChops.difference(grey, Image.new("L", grey.size, grey.getpixel((0, 0))))
    ink = ink.point(lambda difference: 255 * (difference > 80))
    rows = [y for y in range(ink.height) if ink.crop((0, y, ink.width, y + 1)).getbbox()]
    tops = [y for y in rows if y - 1 not in rows]
    return list(zip(tops, [y for y in rows if y + 1 not in rows], strict=True))


def test_roots_accents_subscripts_and_brackets_sit_as_in_print(visit, sheet):
    page = visit("terms/shapes", sheet.site)
    page.add_style_tag(content="article math { font-size: 100px; padding: 10px }")
    page.evaluate("document.fonts.ready")
    root, hat, x, y, brackets = page.locator("article math").all()

    def bottom(formula, selector):
        box = formula.locator(selector).last.bounding_box()
        return box["y"] + box["height"]

    assert bottom(root, "msqrt") - bottom(root, "mi") < 35
    assert root.bounding_box()["width"] - root.locator("mi").bounding_box()["width"] < 110
    (_, accent), (letter, _) = ink_bands(Image.open(io.BytesIO(hat.screenshot())))
    assert 5 < letter - accent < 20
    assert bottom(y, "mi") == pytest.approx(bottom(x, "mi"), abs=3)
    assert brackets.locator("mo").first.bounding_box()["width"] < 50


def test_the_sheet_fits_every_width_and_keeps_its_numbers_in_view(visit, sheet):
    page = visit("terms/sheet", sheet.site)
    for width in (320, 360, 768, 1600):
        page.set_viewport_size({"width": width, "height": 800})
        assert cut(page) == []
        assert [text[:5] for text in scrolling(page, ".equation")] == ["(1000"] * (width == 320)
        for number in page.locator(".margin mtext").all():
            box = number.bounding_box()
            assert box["x"] + box["width"] < width


def test_without_javascript_a_display_breaks_or_shows_that_it_scrolls(visit, sheet):
    page = visit("terms/sheet", sheet.site, width=360, java_script_enabled=False)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert [text[:4] for text in scrolling(page, ".equation")] == ["L(w)", "(100"]

    def shaded(anchor):
        box = page.locator(".equation", has=page.locator(anchor))
        image = Image.open(io.BytesIO(box.screenshot())).convert("L")
        return image.getpixel((image.width // 2, 3)) - image.getpixel((image.width - 4, 3)) > 30

    assert shaded("#eq-matrix")
    assert not shaded("#eq-long")


@pytest.mark.needs("firefox-esr")
def test_firefox_breaks_a_long_list_and_a_long_display(project, tmp_path):
    numbers = ", ".join(["2.31"] * 20)
    project.entry("a", f"$\\{{{numbers}\\}}$.\n\n$$ {' = '.join(['abcdefghijklmnopqrst'] * 3)} $$")
    hidden = "header, footer, main > :not(article) { display: none !important }"
    project.write("templates/static/custom.css", hidden).build()
    shot, profile = tmp_path / "shot.png", tmp_path / "profile"
    profile.mkdir()
    command = ["firefox-esr", "--headless", "--profile", profile, "--window-size", "360,600"]
    url = (project.site / "terms/a.html").as_uri()
    subprocess.run([*command, "--screenshot", shot, url], check=True, capture_output=True)
    assert len(ink_bands(Image.open(shot))) == 6
