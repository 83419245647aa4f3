"""Previews of references, in Chromium."""

import pytest
from browser_support import violations
from playwright.sync_api import expect

from support import Project


def test_previews(visit):
    page = visit("terms/mean")
    preview = page.get_by_role("tooltip")
    page.locator("article .term").hover()
    expect(preview).to_contain_text("The average of the squared differences.")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    page.locator(".citation").first.focus()
    expect(preview).to_contain_text("Doe, J. (2020). Counting.")
    assert violations(page) == []


TARGETS = r"""The source of it all.

$$a = b + c + d + e + f + g + h + i + j + k + l + m + n + o + p + q$$ {#eq-long}

![A dot [@doe20].](images/dot.svg){#fig-dot alt="A dot."}

| Count |
|---|
ROWS

: Many rows. {#tbl-rows}

## Uses {#sec-uses}

It has many uses.

Never shown.
""".replace("ROWS", "\n".join(f"| {n} |" for n in range(60)))
LINKS = r"""See @b/eq-long, @b/fig-dot, @b/tbl-rows, @b/sec-uses, @eq-long, @sec-own, \val{n},
[[blank]] and $\val{n} + \val{m}$.[^note]

$$z = 0$$ {#eq-long}

## Own {#sec-own}

Its own section.

[^note]: A note.
"""
DEMO = 'demo.value(\n    "n",\n    2 if 1 < 2 else 0,\n)\nif True:\n    demo.value("m", 3)'
SHOWN = [
    ("article .cross >> nth=0", "a=b+c"),
    ("article .cross >> nth=1", "Figure 1. A dot"),
    ("article .cross >> nth=2", "Table 1. Many rows."),
    ("article .cross >> nth=3", "UsesIt has many uses."),
    ("article .cross >> nth=4", "z=0"),
    ("article .cross >> nth=5", "OwnIts own section."),
    ("a.value", 'a.py, line 2demo.value( "n", 2 if 1 < 2 else 0, )'),
    (".formula .value >> nth=1", 'a.py, line 7demo.value("m", 3)'),
    ("article sup a", "A note."),
    (".map .from a", "user It uses a,"),
    (".used-by a", "user It uses a,"),
]


@pytest.fixture(scope="module")
def linked(tmp_path_factory):
    project = Project.from_fixture("format-1", tmp_path_factory.mktemp("previews"))
    for path in (
        "entries/mean.md",
        "entries/mse.md",
        "entries/naive-bayes.md",
        "pythondemos/mean.py",
    ):
        (project.root / path).unlink()
    project.write("dictionary.yaml", "title: Examples\nstart: [a]\n")
    project.write("preface.md", "Read [[b]], @b/fig-dot and \\val{a/m}.")
    project.entry("a", LINKS).entry("b", TARGETS).entry(
        "user", "It uses [[a]], and says so in more words than a line of a phone can hold."
    ).entry("blank", "")
    project.demo("a", DEMO).build()
    return project.site


def test_every_kind_of_reference_has_a_preview_that_fits_a_phone(visit, linked):
    page = visit("terms/a", linked, width=320, has_touch=True)
    preview = page.get_by_role("tooltip")
    for selector, text in SHOWN:
        page.locator(selector).tap()
        expect(preview).to_contain_text(text)
        expect(preview).not_to_contain_text("Never shown")
        expect(preview).to_be_in_viewport(ratio=1)
        expect(preview.locator(".onward")).to_be_in_viewport(ratio=1)
        assert page.url.endswith("terms/a.html")
        page.keyboard.press("Escape")


def test_a_tap_leads_on(visit, linked):
    page = visit("terms/a", linked, has_touch=True)
    page.locator(".formula .value").last.tap()
    page.get_by_role("link", name="Open the demo").tap()
    page.wait_for_url("**/demos/a.html#B-setup")
    page.go_back()
    for _ in range(2):
        page.locator(".used-by a").tap()
    page.wait_for_url("**/terms/user.html")
    page.go_back()
    page.locator("article .term").tap()  # it has no summary to show
    page.wait_for_url("**/terms/blank.html")


def test_the_keyboard_previews_all_of_a_formula(visit, linked):
    page = visit("terms/a", linked)
    page.locator(".formula").focus()
    expect(page.get_by_role("tooltip").locator(".place")).to_have_text(
        ["a.py, line 2", "a.py, line 7"]
    )


def test_the_preface_has_previews(visit, linked):
    page = visit("index", linked)
    preview = page.get_by_role("tooltip")
    for selector, text in [(".term", "The source of"), (".value", "line 7"), (".cross", "A dot")]:
        page.keyboard.press("Escape")
        page.locator(f".prose {selector}").hover()
        expect(preview).to_contain_text(text)
    expect(preview.locator("img")).to_have_js_property("complete", True)
    assert preview.locator("img").evaluate("image => image.naturalWidth") > 0
    assert preview.locator(".citation").get_attribute("href").endswith("terms/b.html#ref-doe20")
