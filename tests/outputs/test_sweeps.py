"""Figures with sliders, from the demo to every output and in Chromium."""

import json
import os
import subprocess
import sys
import time
import zipfile
from urllib.parse import unquote

import nbformat
import pytest
from browser_support import cut, violations
from nbclient import NotebookClient
from playwright.sync_api import expect

from headword.commands.moved_values import moved_values
from headword.stages.values_lock import lockable, read_lock, write_lock
from support import Html, Project, broken_links


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = Project.from_fixture("sweeps", tmp_path_factory.mktemp("sweeps"))
    project.build("site", "--engine", "typst")
    return project


@pytest.fixture(scope="module")
def site(built):
    return built.site


def test_what_cannot_move_has_the_start_and_says_so(built):
    assert "square is 0.25, and that of two is 4." in built.page("power").body
    for text in (built.read("terms/power.md"), built.pdf_text("terms/power.pdf")):
        assert "is 2.000, and two gives 4. (Shown for x = 0.5.)" in " ".join(text.split())
    assert Html(built.read("demos/power.html")).texts("output") == ["0.5", "1", "<b>R&D</b>"]
    assert not broken_links(built.site)


def test_the_lock_has_every_frame_and_the_start(built):
    results = {"power": json.loads(built.read("demos/power.json"))}
    text = write_lock(lockable(results))
    assert '"square[square]" = 0.25\n' in text
    assert '"square[x=0, inverse]" = "undefined"\n' in text
    square = results["power"]["square"]
    square["square"], square["x=2"]["square"], square["x=1000"]["square"] = 1, 5, 7
    assert sorted(d.message for d in moved_values(built.root, text, read_lock(text), results)) == [
        "square[square]: 0.25 → 1, used at entries/power.md:4, entries/power.md:6",
        "square[x=1000, square]: 1000000 → 7, used at entries/power.md:6",
        "square[x=2, square]: 4 → 5, used at entries/power.md:4, entries/power.md:6, "
        "entries/power.md:7",
    ]


def test_mistakes_are_located(built, tmp_path):
    project = built.copy(tmp_path)
    faults = {
        r"\val{power/square}": "is a sweep (name a result",
        r"\val{power/square[sqare]}": "has no result 'sqare' (did you mean 'square'?)",
        r"\val{power/square[1, square]}": "has no setting '1' (the nearest is x=0.5)",
        r"\val{power/pair[1, size]}": "one value for each parameter",
        r"![\val[d]{power/square[x]}](demo:power/square)": "cannot write 0.5",
        r"![\val[d]{power/square[inverse]}](demo:power/square)": "(at x=2)",
    }
    project.entry("wrong", "\n\n".join(faults))
    draw = "import matplotlib.pyplot as plt\ndef draw(x):\n    {}\n    return plt.figure()\n"
    for name, line in {"false": 'demo.check("small", x < 2)', "raises": "1 / (x - 3)"}.items():
        project.entry(name).demo(name, draw.format(line) + 'demo.sweep("s", draw, x=[1, 2, 3])')
    errors = [problem for problem in project.problems() if ": error: " in problem]
    expected = [(f"wrong.md:{4 + 2 * at}:", said) for at, said in enumerate(faults.values())]
    expected += [("false.py:4:", "false: small (at x=2)"), ("raises.py:4:", "by zero (at x=3)")]
    assert len(errors) == len(expected), errors
    for place, said in expected:
        assert any(place in error and said in error for error in errors), (said, errors)


def test_the_zip_takes_any_start(built, tmp_path):
    zipfile.ZipFile(built.site / "demos/power.zip").extractall(tmp_path)
    script = tmp_path / "power.py"
    script.write_text(script.read_text().replace('"x": 0.5', '"x": 3'))
    done = subprocess.run(
        [sys.executable, script], env=os.environ | {"MPLBACKEND": "agg"}, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert b"square[square] = 9   (published: 0.25)" in done.stdout
    assert (tmp_path / "power-figures/square.png").exists()


def test_the_notebook_shows_any_call_of_draw(built, tmp_path):
    document = nbformat.reads(built.read("demos/power.ipynb"), 4)
    document.cells.append(nbformat.v4.new_code_cell("draw(7)"))
    NotebookClient(document, resources={"metadata": {"path": str(tmp_path)}}).execute()
    *_, square, _, own = (cell.outputs for cell in document.cells if cell.cell_type == "code")
    for outputs, said in ((square, "run draw(x=0.5) with"), (own, "'square': 49")):
        assert said in str(outputs).replace("\\'", "'")
        assert sum("image/png" in output.get("data", ()) for output in outputs) == 1


def test_keys_move_the_picture_and_its_caption_only(visit, built):
    page = visit("terms/power")
    figure, frames = page.locator("#fig-square"), page.locator("script[src*='figures/']")
    assert frames.count() == 0
    figure.get_by_role("slider", name="x").press("ArrowRight")
    expect(figure.locator("img")).to_have_attribute("alt", "A bar of height 4")
    assert frames.count() == 1
    assert figure.locator("figcaption math").text_content().endswith("=4")
    two = figure.locator("img").get_attribute("src")
    page.keyboard.press("Home")
    expect(figure.locator("figcaption")).to_contain_text("is undefined, and two gives 4.")
    assert figure.locator("input").get_attribute("aria-valuetext") == "0"
    assert figure.locator("img").get_attribute("src") != two
    assert page.get_by_text("The start's square is 0.25").count() == 1
    page.keyboard.press("ArrowRight")
    shown = unquote(figure.locator("img").get_attribute("src").partition(",")[2])
    assert shown == built.read("figures/power/square.svg").strip()


def test_nothing_jumps_on_a_dark_phone(visit):
    page = visit("terms/power", width=320, has_touch=True, color_scheme="dark")
    assert cut(page) == []
    figure, end = page.locator("#fig-pair"), page.get_by_text("The end.")
    place = "element => element.getBoundingClientRect().top + scrollY"
    before = end.evaluate(place)
    assert 'note "<b>R&D</b>" has the size 10' in figure.inner_text()
    for slider in figure.get_by_role("slider").all():
        slider.tap(position={"x": slider.bounding_box()["width"] - 8, "y": 20})
    expect(figure).to_contain_text("has the size 116")
    assert end.evaluate(place) == before
    assert (cut(page), violations(page)) == ([], [])


def test_it_plays_until_it_is_paused(visit):
    page = visit("terms/power")
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    page.get_by_role("button", name="Play: x").click()
    value = page.locator("#fig-square output")
    expect(value).to_have_text("2")
    page.clock.run_for(1000)
    expect(value).to_have_text("1000")
    page.get_by_role("button", name="Pause: x").click()
    page.clock.run_for(1000)
    assert value.text_content() == "1000"


def test_without_its_frames_a_figure_keeps_the_start(browser, site):
    page = browser.new_page()
    page.route("**/square.js", lambda route: route.abort())
    page.goto((site / "terms/power.html").as_uri())
    page.locator("#fig-square input").press("End")
    expect(page.locator("#fig-square")).to_contain_text("could not be loaded")
    assert page.locator("#fig-square output").text_content() == "0.5"
    page.close()


def test_without_javascript_there_are_no_dead_controls(visit):
    page = visit("terms/power", java_script_enabled=False)
    assert page.get_by_role("slider").count() == 0
    expect(page.locator("#fig-square output")).to_be_visible()


def test_a_preview_elsewhere_has_the_start(visit):
    page = visit("terms/other")
    page.locator("article a[href$='#fig-square']").hover()
    expect(page.locator("#preview output")).to_have_text("0.5")
    expect(page.locator("#preview input")).to_be_hidden()
