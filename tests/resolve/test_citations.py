"""Pandoc's forms of citation, in each style and in every output."""

import re
import sys

import pytest
from platform_support import QUOTE

from support import REPOSITORY, Html, Project, broken_links

STYLES = REPOSITORY / "tests/fixtures/styles"
RECORDS = r"""
@article{a, author = {Doe, Jane}, title = {Zones of <i>Escherichia coli</i> at $x_{i+1}$},
  journal = {Examples}, year = 2020, doi = {10.1234/ex}, ids = {old}}
@book{b, author = {Roe, Richard}, title = {Bees}, year = 2018}
@book{c(1), author = {Poe, Al and others}, title = {Cats}, year = 2001}
@book{d, author = {Roe, Richard}, title = {Ants}, year = 2018}
"""
# What is typed, and what author-year and numeric make of it.
FORMS = [
    ("[@a; @b]", "(Doe, 2020; Roe, 2018)", "[1, 2]"),
    ("[@{c(1)}; @b, @OLD]", "(Poe et al., 2001; Roe, 2018; Doe, 2020)", "[1–3]"),
    ("[@a{ii, A-Z}, and so]", "(Doe, 2020, ii, A–Z, and so)", "[1, ii, A–Z, and so]"),
    ("[@a, {pp. iv-vi} too]", "(Doe, 2020, pp. iv–vi too)", "[1, pp. iv–vi too]"),
    ("[@a{}, 99 years on]", "(Doe, 2020, 99 years on)", "[1, 99 years on]"),
    ("@a [p. 3; see @b]", "Doe (2020, p. 3; see Roe, 2018)", "Doe [1, p. 3; see 2]"),
    ("@a [@b]", "Doe (2020; Roe, 2018)", "Doe [1, 2]"),
    ("@a[p. 3]", "Doe (2020, p. 3)", "Doe [1, p. 3]"),
    ("@b [passim]", "Roe (2018, passim)", "Roe [2, passim]"),
    ("Doe -@a, pre-@b", "Doe (2020), pre-Roe (2018)", "Doe [1], pre-Roe [2]"),
    ("[@a, 2020-01-02]", "(Doe, 2020, 2020-01-02)", "[1, 2020-01-02]"),
    ("[@a, in 2020-21]", "(Doe, 2020, in 2020-21)", "[1, in 2020-21]"),
    ("[@a, Eqs. 3-4]", "(Doe, 2020, Eqs. 3–4)", "[1, Eqs. 3–4]"),
    ("[@a pp. 3-5, 8 and *on*]", "(Doe, 2020, pp. 3–5, 8 and on)", "[1, pp. 3–5, 8 and on]"),
    ("[@a: 33]", "(Doe, 2020: 33)", "[1: 33]"),
    ("[@a, after @b]", "(Doe, 2020, after Roe (2018))", "[1, after Roe [2]]"),
    ("[@a, p. [3] and `; @x]`]", "(Doe, 2020, p. [3] and ; @x])", "[1, p. [3] and ; @x]]"),
    ("[*see @a*]", "[see Doe (2020)]", "[see Doe [1]]"),
    ("@a [link](https://example.org)", "Doe (2020) link", "Doe [1] link"),
]  # fmt: skip


def styled(project, style):
    project.write("dictionary.yaml", f"title: Examples\nbibliography_style: {style}\n")
    for file in STYLES.iterdir():
        project.write(f"styles/{file.name}", file.read_text("utf-8"))
    return project.write("entries/references.bib", RECORDS)


def paragraphs(project, *typed):
    project.entry("x", "\n\n".join(f"Then {text} ends." for text in typed))
    assert project.build("entry", "x", "--no-pdf").err == ""
    return [text[5:-6] for text in project.page("x").texts("p") if text.startswith("Then")]


def listed(project):
    found = re.search(r'<ol class="references.*?</ol>', project.read("terms/x.html"), re.S)
    return Html(found[0]).texts("li")


@pytest.mark.parametrize(("style", "column"), [("author-year", 1), ("numeric", 2)])
def test_pandocs_forms(project, style, column):
    found = paragraphs(styled(project, style), *(form[0] for form in FORMS))
    assert found == [form[column] for form in FORMS]
    assert len(listed(project)) == 3


def test_a_key_with_a_space_earns_a_warning(project):
    [found] = project.entry("x", "See @{odd key}.").problems("--no-run")
    assert found.startswith("entries/x.md:4:5: warning: '@{odd key}' is printed as it stands")


def test_an_author_date_style(project):
    typed = ("[@a, chapter 3-4]", "[@a; @b; @d]", "@a [3]", "[see -@b, too]", "@{c(1)}")
    assert paragraphs(styled(project, "styles/dated.csl"), *typed) == [
        "(Doe 2020: chaps. 3–4)",
        "(Roe 2018a, 2018b; Doe 2020)",
        "Doe (2020: p. 3)",
        "(see 2018b, too)",
        "Poe et al. (2001)",
    ]
    assert listed(project)[1:] == [
        "Poe, Al et al. 2001. “Cats.”",
        "Roe, Richard. 2018a. “Ants.”",
        "Roe, Richard. 2018b. “Bees.”",
    ]
    assert "\n- Doe, Jane. 2020. “Zones of *Escherichia coli* at $" in project.read("terms/x.md")
    assert "doi:[10.1234/ex](https://doi.org/10.1234/ex)" in project.read("terms/x.md")

    project.edit("styles/dated.csl", 'prefix="(" suffix=")"', 'prefix="&lt;" suffix="&gt;"')
    assert paragraphs(project, "[@a]") == ["<Doe 2020>"]


def test_a_numbered_style_that_sorts_its_list(project):
    project = styled(project, "styles/counted.csl")
    paragraphs(project, "so [@a, p. 3]", "@b", "so [@{c(1)}; @d; @b]")
    raised = re.findall(r"(\w+)<sup>(.*?)</sup>", project.read("terms/x.html"))
    assert [(word, re.sub("<.*?>", "", text)) for word, text in raised] == [
        ("so", "4, p. 3"),
        ("Roe", "2"),
        ("so", "1–3"),
    ]
    assert listed(project)[:3] == ["(1) Ants.", "(2) Bees.", "(3) Cats."]


@pytest.mark.parametrize(
    ("style", "old", "new", "place", "message"),
    [
        ("numerical", "", "", "dictionary.yaml:2", "did you mean 'numeric'"),
        ("../apa.csl", "", "", "dictionary.yaml:2", "not in the dictionary's folder"),
        ("apa.csl", "", "", "dictionary.yaml:2", "there is no file"),
        ("", "</macro>", "", "styles/dated.csl:27", "not well-formed"),
        ("", "in-text", "note", "styles/dated.csl:2", "into notes"),
        ("", "<id>", '<link rel="independent-parent" href="P"/><id>', "styles/dated.csl:3", ": P"),
        ("", 'macro="year"', 'macro="yaer"', "styles/dated.csl:10", "did you mean 'year'"),
        ("", '"year"><date', '"year"><text macro="year"/><date', "styles/dated.csl:4", "itself"),
        ("", "<label", "<lable", "styles/dated.csl:12", "did you mean 'label'"),
        ("", '"italic"', '"slanted"', "styles/dated.csl:22", "cannot set 'a'"),
        ("", "<style", "<!DOCTYPE html><style", "styles/dated.csl:2", "not a CSL style"),
    ],
)
def test_a_style_that_cannot_be_used_is_located(project, style, old, new, place, message):
    styled(project, style or "styles/dated.csl").edit("styles/dated.csl", old, new)
    [found] = project.entry("x", "See [@a].").problems("--no-run")
    assert found.startswith(f"{place}:") and message in found


def test_the_missing_extra_is_named(project, monkeypatch):
    monkeypatch.setitem(sys.modules, "citeproc", None)
    [found] = styled(project, "styles/dated.csl").entry("x", "See [@a].").problems("--no-run")
    assert found.startswith("dictionary.yaml:2:") and f"pip install {QUOTE}citeproc-py" in found


@pytest.mark.parametrize(
    "engine", ["typst", pytest.param("latex", marks=pytest.mark.needs("pdflatex"))]
)
def test_page_pdf_and_book_agree_on_the_numbers(tmp_path, engine):
    project = styled(Project(tmp_path), "numeric").write("preface.md", "Thanks to @d.")
    project.entry("x", "First [@a] and second [@b].").entry("y", "Only [@b].")
    assert "warning" not in project.build("site", "--engine", engine).err
    book, own = (" ".join(project.pdf_text(f).split()) for f in ("dictionary.pdf", "terms/y.pdf"))
    for text in (book, own):
        assert re.search(r"Only \[1\]\. References \[1\] ?Roe, R\. \(2018\)\. Bees", text, re.I)
    assert re.search(r"second \[2\]\. References \[1\] ?Doe.*\[2\] ?Roe", book)
    assert "Thanks to Roe [1]. References [1] Roe, R. (2018). Ants" in book
    assert "Bibliography" not in book
    assert "Only \\[1\\].\n\n## References\n\n1. Roe" in project.read("terms/y.md")
    assert "First and second." in project.read("terms.json")
    assert not broken_links(project.site)


@pytest.mark.needs("pdflatex")
def test_a_numbered_book_defines_the_commands_of_its_entries_and_references(project):
    record = r"@book{a, author = {Doe, Jane}, title = {On $a \xmapsto{f} b$}, year = 2020}"
    styled(project, "numeric").write("entries/references.bib", record)
    project.entry("x", r"So $\cancel{c}$ [@a].").build("book", "--engine", "latex")
    assert "Doe" in project.pdf_text("dictionary.pdf")
