"""The site in real Chromium, opened from disk, and the preview server."""

import re
from datetime import datetime

import pytest
from browser_support import violations
from playwright.sync_api import expect

from support import Project, Served

PAGES = [
    "index",
    "terms",
    "demos",
    "notation",
    "terms/mean",
    "terms/mse",
    "terms/naive-bayes",
    "demos/mean",
]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 360)])
def test_each_kind_of_page_is_accessible_and_fits(visit, site, scheme, width):
    page = visit("index", width=width, color_scheme=scheme)
    for name in PAGES:
        page.goto(f"{site.as_uri()}/{name}.html")
        page.evaluate("document.fonts.ready")
        assert violations(page) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") <= width, name
        paper = page.evaluate("getComputedStyle(document.body).backgroundColor")
        assert (int(re.findall(r"\d+", paper)[0]) < 128) == (scheme == "dark"), name


STRANDED_BRACKETS = """paragraph => {
  const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT), range = new Range();
  const stranded = [];
  for (let width = 200; width < 500; width += 5) {
    paragraph.style.width = `${width}px`;
    const line = paragraph.getBoundingClientRect();
    for (texts.currentNode = paragraph; texts.nextNode(); ) {
      if (!texts.currentNode.data.startsWith("),")) continue;
      range.selectNode(texts.currentNode);
      if (range.getClientRects()[0].left - line.left < 1) stranded.push(width);
    }
  }
  return stranded;
}"""


@pytest.mark.parametrize("formula", ["x^2", " + ".join("abcdefghijklmnopqrstuvwxyz")])
def test_no_line_starts_with_the_punctuation_of_a_formula(visit, project, formula):
    project.entry("a", f"Some words (${formula}$), " * 8).build()
    page = visit("terms/a", project.site, width=360)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("p:has(math)").last.evaluate(STRANDED_BRACKETS) == []


def test_long_names_have_room_in_the_map(visit, project):
    for key in "bc":
        project.entry(key, "[[a]]", f"{key} with a name that takes up very many short lines")
    project.entry("a").build()
    links = visit("terms/a", project.site, width=360).locator(".map a").all()
    upper, lower = (link.bounding_box() for link in links)
    assert upper["y"] + upper["height"] <= lower["y"] + 0.5


def test_the_note_for_an_unbuilt_page_is_accessible(visit, project):
    project.entry("a").build("entry", "a", "--no-pdf")
    assert violations(visit("index", project.site)) == []


def test_each_number_in_a_formula_leads_to_its_own_block(visit, project):
    project.demo("a", '# %% one\ndemo.value("m", 1)\n# %% two\ndemo.value("n", 2)')
    project.entry("a", "$\\val{m} < \\val{n}$").build()
    for number, block, scripts in (("1", "one", False), ("2", "two", True)):
        page = visit("terms/a", project.site, java_script_enabled=scripts)
        page.locator("math .value", has_text=number).click()
        expect(page).to_have_url(re.compile(f"demos/a.html#B-{block}$"))


def test_an_operator_between_words_keeps_its_spacing(visit, project):
    project.entry("a", r"$$\frac{\text{TP} + \text{TN}}{2}$$").build()
    parts = visit("terms/a", project.site).locator("article :is(mtext, mo)")
    word, plus = (parts.nth(index).bounding_box() for index in range(2))
    assert plus["x"] - word["x"] - word["width"] > 2


def test_a_number_in_a_formula_leads_to_its_block(visit):
    page = visit("terms/mean")
    page.locator("math .value").first.click()
    expect(page.locator(":target")).to_contain_text('demo.value("mean", mean)')


def test_the_copy_button_gives_the_citation_with_the_readers_date(visit, site):
    page = visit("terms/mean", permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(datetime(2031, 9, 7, 12))
    page.reload()
    for label in ("BibTeX", "biblatex", "RIS", "CSL-JSON", "APA", "MLA", "Chicago", "IEEE"):
        page.get_by_role("button", name=label, exact=True).click()
        page.get_by_role("button", name="Copy").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        command = ("cite", "mean", "--format", label.lower(), "--accessed", "2031-09-07")
        expected = Project(site.parent.parent).run(*command).out.splitlines()
        assert page.evaluate("navigator.clipboard.readText()").splitlines() == expected, label


def test_without_javascript_the_page_is_complete(visit):
    page = visit("terms/mean", java_script_enabled=False, width=360)
    expect(page.locator(".cite pre").first).to_contain_text("@misc{examples_mean")
    expect(page.locator(".calculator .filled").first).to_be_visible()
    expect(page.locator("output").first).to_have_text("3.50")
    expect(page.locator(".calculator input").first).not_to_be_editable()
    expect(page.locator(".equation math")).to_be_visible()
    expect(page.locator("button, .search input").filter(visible=True)).to_have_count(0)


def test_a_redirect_keeps_the_anchor(visit, site):
    page = visit("index")
    page.goto(f"{site.as_uri()}/terms/average.html#fig-waits", wait_until="commit")
    expect(page).to_have_url(re.compile("terms/mean.html#fig-waits$"))


@pytest.fixture
def served(project):
    with Served(project.entry("a", "First.")) as served:
        yield served.port


def test_serve_reloads_on_save_and_shows_errors_over_the_last_good_page(browser, project, served):
    with browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{served}/terms/a.html")
        project.entry("a", "Second.")
        expect(page.locator("article")).to_have_text("Second.")
        project.entry("a", "Third [[b]].")
        expect(page.get_by_role("alert")).to_contain_text("entries/a.md:4:7: error: no entry")
        expect(page.locator("article")).to_have_text("Second.")
        project.entry("b")
        expect(page.locator("article")).to_have_text("Third b.")
        expect(page.get_by_role("alert")).to_have_count(0)
        project.write("templates/static/custom.css", "article { color: rgb(1, 2, 3) }")
        expect(page.locator("article")).to_have_css("color", "rgb(1, 2, 3)")


def test_serve_shows_what_is_running_and_reloads_a_page_without_a_body(browser, project, served):
    with browser.new_page() as page:
        page.goto(f"http://127.0.0.1:{served}/terms/a.html")
        project.demo("a", "while True: pass")
        expect(page.locator("#headword-running")).to_have_text("Running demo a…")
        project.demo("a", "").write("templates/html/entry.html", "<p>Bare {{ term.text }}")
        expect(page.locator("body")).to_have_text("Bare a")
        project.entry("a", term="renamed")
        expect(page.locator("body")).to_have_text("Bare renamed")
