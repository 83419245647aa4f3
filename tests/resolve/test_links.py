"""Links by plural, to a heading and to what is only wanted, and two entries with one term."""

import json

import pytest

from support import broken_links


@pytest.fixture
def terms(project):
    body = "One.\n\n## Size\n\n## The case $k=1$ of \\val{n} {#sec-c}\n\nSee @sec-c and [[#size]]."
    project.entry("sample", body).demo("sample", "demo.value('n', 7)")
    project.entry("query").entry("box").entry("hypothesis").entry("c-sharp", "## Types", "C#")
    project.entry("moe", term="mixture of experts").entry("mean").entry("m", term="means")
    project.entry("kernel-a", term="kernel", sense="signals").entry(
        "k-b", term="kernel", sense="OS"
    )
    return project


def test_what_each_link_says_and_where_it_leads(terms):
    links = {
        "[[samples]]": ("samples", "sample.html"),
        "[[Queries]]": ("Queries", "query.html"),
        "[[boxes]]": ("boxes", "box.html"),
        "[[hypotheses]]": ("hypotheses", "hypothesis.html"),
        "[[mixtures of experts]]": ("mixtures of experts", "moe.html"),
        "[[means]]": ("means", "m.html"),
        "[[sample]]s'": ("samples", "sample.html"),
        "[[box|Kist]]én": ("Kistén", "box.html"),
        "[[sample]]の": ("sample", "sample.html"),
        "[[?samples]]": ("samples", "sample.html"),
        "[[C#]]": ("C#", "c-sharp.html"),
        "[[kernel-a]]": ("kernel", "kernel-a.html"),
        "[[kernel (OS)]]": ("kernel (OS)", "k-b.html"),
        "[[sample#Size]]": ("“Size” of sample", "sample.html#sec-size"),
        "[[C##types|its types]]": ("its types", "c-sharp.html#sec-types"),
        "[[sample#sec-c]]": ("“The case k=1 of 7” of sample", "sample.html#sec-c"),
    }
    terms.entry("a", " ".join(links)).build()
    page = terms.page("a")
    found = [*page.links("term"), *page.links("cross")]
    assert [(text, url.removeprefix("../terms/")) for text, url in found] == [*links.values()]
    assert "See “The case k=1 of 7” and “Size”." in terms.page("sample").body
    assert terms.page("kernel-a").texts("h1") == ["kernel (signals)"]
    assert broken_links(terms.site) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[kernel]]", "'kernel' names several entries (link by key: k-b, kernel-a)"),
        ("[[sample#Sise]]", "the entry 'sample' has no label 'Sise' (did you mean 'Size'?)"),
        (
            "@thm-far",
            "the entry 'a' has no label 'thm-far' (put {#thm-far} on what it names, "
            "or write @KEY/thm-far if that is in another entry)",
        ),
        ("[[qqq#Size]]", "no entry is called 'qqq#Size'"),
    ],
)
def test_a_mistake_is_located(terms, text, message):
    (found,) = terms.entry("a", text).problems("--no-run")
    assert found.startswith(f"entries/a.md:4:1: error: {message}")


def test_a_wanted_term_is_text_until_it_has_an_entry(project):
    project.entry("a", "The [[?*odds* ratio]]s and $\\text{[[?logit|it]]}$.").entry(
        "b", "[[?Logit]]"
    )
    project.build()
    assert (project.page("a").body, project.page("a").links("term")) == (
        "The odds ratios and it.",
        [],
    )
    outcome = project.build("check", "--strict")
    assert "wanted: logit (entries/a.md:4, entries/b.md:4)\nwanted: *odds* ratio" in outcome.out
    project.entry("odds", term="odds ratio").build()
    assert project.page("a").links("term") == [("odds ratios", "../terms/odds.html")]


def test_suggestions_are_first_mentions_of_terms_that_are_never_linked(project):
    project.entry("loss").entry("ll", term="logistic loss").entry("mode").entry("m", term="MAP")
    body = "## A loss\n\nNo `loss`, no map, but a mode and Logistic\nlosses."
    project.entry("a", f"{body} More logistic loss.\n\n[[mode]]")
    assert json.loads(project.run("check", "--json", "--suggest").out)["suggestions"] == [
        {"path": "entries/a.md", "line": 6, "column": 35, "text": "Logistic losses", "key": "ll"}
    ]
    assert "suggestion" not in project.build("check").out


def test_a_suggestion_is_not_placed_in_a_link_or_in_code(project):
    project.entry("loss").entry("b").entry("a", "[[b|a loss]] `loss` $\\text{loss}$\nloss")
    (found,) = json.loads(project.run("check", "--json", "--suggest").out)["suggestions"]
    assert (found["line"], found["column"]) == (5, 1)


def test_a_former_key_keeps_its_files_and_its_citation_key(project):
    project.entry("average", "Text.", former_keys="[mean]").build("site", "--engine=typst")
    files = project.snapshot()
    assert files["terms/mean.pdf"] == files["terms/average.pdf"]
    assert project.read("terms/mean.bib").startswith("@misc{mean,")
    assert {f"terms/mean.{form}" for form in ("html", "ris", "json", "md", "zip")} <= set(files)
    assert all(f"@misc{{{key}," in project.read("dictionary.bib") for key in ("mean", "average"))
    project.entry("average", "New.", former_keys="[mean]").build("entry", "average", "--no-pdf")
    assert ("terms/mean.pdf" in project.snapshot(), "New." in project.read("terms/mean.md")) == (
        False,
        True,
    )


def test_the_preface_can_refer_to_its_own_equation(project):
    project.entry("a").write("preface.md", "$$x$$ {#eq-x}\n\nAs in \\eqref{eq-x}.")
    project.build("site", "--engine=typst")
    assert "As in (1)." in project.pdf_text("dictionary.pdf")


@pytest.mark.parametrize("name", ["macros.tex", "references.bib"])
def test_a_file_beside_the_configuration_is_told_where_it_belongs(project, name):
    (found,) = project.entry("a").write(name, "% mine").problems("--no-run")
    assert found.startswith(
        f"{name}:1:1: warning: this file is not read: it belongs at entries/{name}"
    )
