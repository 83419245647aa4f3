"""Boxes on the web, in the Markdown copy, in search and in print."""

import re

import pypdf
import pytest
from browser_support import cut, violations
from playwright.sync_api import expect

from support import ENGINES, Project, broken_links

LONG = "\n\n".join(f"Step{n} holds for the [[b|other entry]]." for n in range(60))
ROWS = "".join(f"| row{n} | {n} |\n" for n in range(40))
BODY = f"""> [!WARNING]
> Take care.

::: {{#def-a name="Spread & <size> #1"}}
A spread is a width.[^n] So
$$s = 1$$ {{#eq-s}}
:::

::: {{#thm-a}}
First.
:::

::: {{#thm-b kind="A_xiom"}}
Given.
:::

:::: {{#thm-c}}
Second.

::: {{.proof name="Proof of @thm-c"}}
{LONG}

![A dot.](images/dot.svg){{#fig-dot alt=dot}}

| x | y |
|---|---|
{ROWS}
:::
::::

::: {{#sol-a}}
Hidden answer.
:::

::: {{#alg-a}}
1. **while** $x > 1$
   - halve
2. stop
:::

[^n]: A note.
"""
POINTERS = (
    "@a/thm-c, [@a/thm-b], \\ref{a/def-a}, @a/sol-a [sic], [see @a/alg-a]. "
    "@def-2020 [p. 3] and [see @def-2020, p. 4]."
)


def dictionary(root):
    project = Project(root).entry("a", BODY).entry("b", POINTERS).entry("c", "See @a/def-a.")
    project.write(
        "entries/references.bib", "@book{def-2020, author={Doe, J.}, title={T}, year=2020}"
    )
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="9"/></svg>'
    return project.write("entries/images/dot.svg", svg)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = dictionary(tmp_path_factory.mktemp("boxes"))
    assert project.build().err == ""
    return project


def test_each_kind_counts_by_itself(built):
    assert built.page("a").texts("b", "box-name") == [
        *("Warning", "Definition 1", "Theorem 1", "A_xiom 1", "Theorem 2"),
        *("Solution 1", "Algorithm 1"),
    ]
    assert "Proof of Theorem 2. Step0" in built.page("a").body
    assert built.page("a").body.count("∎") == 1
    assert broken_links(built.site) == []


def test_a_label_is_referred_to_unless_the_bibliography_has_that_key(built):
    assert built.page("b").body == (
        "Theorem 2 of a, A_xiom 1 of a, 1 of a, Solution 1 of a [sic], [see Algorithm 1 of a]. "
        "Doe (2020, p. 3) and (see Doe, 2020, p. 4)."
    )
    unmet = [" ".join(built.page(key).texts("li", "unmet")) for key in "bc"]
    assert ["citation" in text for text in unmet] == [False, True]


def test_an_unknown_label_is_located(project):
    (found,) = project.entry("a", "::: {#thm-one}\nx\n:::\nBy @thm-on.").problems()
    assert re.match(r"entries/a.md:7:4: error: .*did you mean 'thm-one'", found)


def test_summary_search_and_markdown_see_into_boxes(built):
    assert built.page("a").meta("description") == ["A spread is a width."]
    assert all(text in built.read("search/text-0.js") for text in ("Spread &", "Hidden", "halve"))
    copy = built.read("terms/a.md")
    assert "> [!WARNING]\n> Take care.\n\n> **Definition 1 (Spread & \\<size> #1).** A" in copy
    assert "> 2. &emsp;halve\n> 3. stop" in copy


def test_a_solution_is_folded_but_its_preview_is_open(built, visit):
    page = visit("terms/a", built.site, width=320)
    assert (cut(page), violations(page)) == ([], [])
    expect(page.get_by_text("Hidden answer.")).to_be_hidden()
    page.locator("#sol-a summary").press("Enter")
    expect(page.get_by_text("Hidden answer.")).to_be_visible()
    page = visit("terms/b", built.site)
    page.get_by_text("Solution 1 of a").first.hover()
    expect(page.locator("#preview").get_by_text("Hidden answer.")).to_be_visible()


@pytest.mark.parametrize("engine", ENGINES)
def test_a_long_box_breaks_across_pages(tmp_path, engine):
    project = dictionary(tmp_path)
    assert project.build("entry", "a", "--engine", engine).err == ""
    pages = [page.extract_text() for page in pypdf.PdfReader(project.site / "terms/a.pdf").pages]
    assert "Step0" in pages[0]
    assert "Step59" not in pages[0]
    text = project.pdf_text("terms/a.pdf")
    assert re.findall(r"Step(\d+)", text) == [*map(str, range(60))]
    assert re.findall(r"row(\d+)", text) == [*map(str, range(40))]
    assert all(words in text for words in ("& <size> #1", "A dot.", "Hidden answer.", "A note."))


def test_boxes_keep_their_style_under_a_frame_that_does_not_link_it(project):
    project.write("templates/html/base.html", "{% block main %}{% endblock %}")
    project.entry("a", "> [!TIP]\n> x").build("entry", "a", "--no-pdf")
    assert [e.attributes["href"] for e in project.page("a").find("link")] == ["../static/boxes.css"]
