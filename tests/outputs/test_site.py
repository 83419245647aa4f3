"""The website as a whole: its lists, its links and its files for programs."""

import json
import xml.etree.ElementTree as ET

import pytest

from support import Html, Project, broken_links

BASE = "https://example.org/lab/dict"
ATOM, SITEMAP = "{http://www.w3.org/2005/Atom}", "{http://www.sitemaps.org/schemas/sitemap/0.9}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = Project.from_fixture("format-1", tmp_path_factory.mktemp("site"))
    project.build("site", "--engine", "typst")
    return project


def test_every_promised_file_is_there(site):
    whole = "index.html terms.html demos.html notation.html dictionary.pdf dictionary.tex"
    whole += " dictionary.zip dictionary.bib notation.sty terms.json llms.txt sitemap.xml feed.xml"
    expected = {
        *whole.split(),
        *(f"demos/mean.{suffix}" for suffix in ("html", "py", "ipynb", "zip")),
    }
    expected |= {
        f"terms/mean.{s}" for s in ("html", "pdf", "tex", "bib", "ris", "json", "md", "zip")
    }
    assert expected <= set(site.snapshot())


def test_a_dictionary_in_format_1_still_reads_the_same(site):
    body = site.page("mean").body
    assert "of the 4 waits is 3.50 minutes (see Doe, 2020, Sect. 2; Roe, 2018, pp. 7–9)" in body
    assert "Fig. 1 and Eq. (1) agree with Fig. 1 of naïve Bayes" in body
    assert site.run("verify", "--no-pdf").status == 0


def test_every_link_and_anchor_resolves(site):
    assert broken_links(site.site, BASE) == []


def test_a_closing_slash_in_the_base_url_changes_nothing(project):
    project.entry("a").build("site", "--no-pdf", "--base-url", BASE)
    before = project.snapshot()
    project.write("dictionary.yaml", f"title: Examples\nbase_url: {BASE}/").build()
    assert project.snapshot() == before


def test_without_pdfs_or_addresses_no_button_is_dead(project):
    project.demo("a", "").entry("a").build()
    assert broken_links(project.site) == []
    assert not any(b"colab.research" in data for data in project.snapshot().values())
    assert not {"sitemap.xml", "feed.xml"} & set(project.snapshot())


def test_an_empty_dictionary_builds(project):
    project.build("site", "--engine", "typst")
    assert broken_links(project.site) == []


@pytest.mark.parametrize("command", [["entry", "a"], ["book"]])
def test_a_page_that_is_not_built_says_how_to_build_it(project, command):
    project.entry("a", "[[b]]").entry("b").demo("b", "").build(*command, "--engine", "typst")
    assert broken_links(project.site) == []
    assert "headword entry b" in project.read("terms/b.html")
    project.build("entry", "b", "--no-pdf")
    assert project.page("b").body == "Text."


def test_terms_sort_the_same_in_any_locale(project):
    for number, term in enumerate(["Zero-shot", "écart", "bias", "$k$-means", "Entropy"]):
        project.entry(f"t{number}", term=term)
    project.entry("t9", term="0/1 loss", sort="zero-one").build()
    names = [term["name"] for term in json.loads(project.read("terms.json"))["terms"]]
    assert names == ["bias", "écart", "Entropy", "k-means", "0/1 loss", "Zero-shot"]
    assert Html(project.read("terms.html")).texts("h2") == ["B", "E", "K", "Z"]


def test_the_listings(site):
    front, terms = Html(site.read("index.html")), Html(site.read("terms.html"))
    assert front.texts("nav")[0] == "Start here All terms 3 Demos 1 Notation"
    assert front.texts("ol", "path")[0].startswith(
        "mean The sum over the count. mean squared error"
    )
    assert terms.texts("h3") == ["Statistics 2", "Other 1"]
    assert (
        Html(site.read("demos.html")).find("img")[0].attributes["src"] == "figures/mean/waits.svg"
    )
    row = Html(site.read("notation.html")).texts("tr")[1]
    assert row.endswith("the mean of a Used in mean, mean squared error \\mean{a}")


def test_a_meaning_names_arguments_as_the_example_does(project):
    macro = r"\newcommand{\ball}[2][r]{B_{#1}(#2)} % within #1 of $x_#2$, rule #3"
    project.write("entries/macros.tex", macro).entry("a", "Text.").build()
    row = Html((project.site / "notation.html").read_text()).texts("tr")[1]
    assert "within r of xa, rule #3" in row


def test_an_entry_lists_and_draws_its_neighbours(site):
    page = site.page("mean")
    assert page.texts("p", "used-by") == ["Used by mean squared error"]
    assert page.texts("ul", "to") == ["mean squared error naïve Bayes"]


def test_a_former_key_redirects(site):
    assert '<meta http-equiv="refresh" content="0; url=mean.html">' in site.read(
        "terms/average.html"
    )


def test_the_demo_page_has_each_block_with_its_results(site):
    page = Html(site.read("demos/mean.html"))
    first, second, helper = page.texts("section", "block")[-3:]
    assert first.startswith("B-data Four made-up waits.")
    assert helper.startswith("_waits.py A helper")
    assert "sum 14" in first
    assert "the mean is above the median" in second
    assert "matplotlib 3." in page.texts("p", "byline")[0]
    colab = "https://colab.research.google.com/github/owner/repo/blob/gh-pages/demos/mean.ipynb"
    assert page.links("primary") == [("Open in Colab", colab)]


def test_terms_json(site):
    term = json.loads(site.read("terms.json"))["terms"][0]
    assert "3.50 minutes" in term.pop("description")
    assert (
        term.items()
        >= {
            "key": "mean",
            "name": "mean",
            "abstract": "The sum over the count.",
            "synonyms": ["arithmetic mean"],
            "see_also": ["mse"],
            "url": f"{BASE}/terms/mean.html",
            "pdf": f"{BASE}/terms/mean.pdf",
            "demo": f"{BASE}/demos/mean.html",
        }.items()
    )


def test_llms_txt_leads_to_markdown_with_the_values_filled_in(site):
    assert site.read("llms.txt").startswith(
        "# A Dictionary of Examples\n\n> Three terms.\n\n## Terms\n\n"
        f"- [mean]({BASE}/terms/mean.md): The sum over the count.\n"
    )
    markdown = site.read("terms/mean.md")
    assert "${3.50}$" in markdown
    assert not any(source in markdown for source in ("\\val", "\\mean", "[[", "@doe"))


def test_feed_and_sitemap(site):
    feed, sitemap = ET.fromstring(site.read("feed.xml")), ET.fromstring(site.read("sitemap.xml"))
    titles = [entry.findtext(f"{ATOM}title") for entry in feed.iter(f"{ATOM}entry")]
    assert titles == ["mean squared error", "mean"]
    assert feed.findtext(f"{ATOM}updated") == "2026-03-02T00:00:00Z"
    places = [place.text for place in sitemap.iter(f"{SITEMAP}loc")]
    assert len(places) == 4 + 3 + 1
    assert {f"{BASE}/", f"{BASE}/terms/mse.html", f"{BASE}/demos/mean.html"} <= set(places)


def test_tags_for_search_engines_and_reference_managers(site):
    page = site.page("mean")
    assert page.meta("citation_author") == ["Jane Doe", "Anna van Dijk", "Bureau of Examples"]
    assert page.meta("citation_publication_date") == ["2026/03/01"]
    assert page.meta("citation_pdf_url") == [f"{BASE}/terms/mean.pdf"]
    assert page.meta("DC.type") + page.meta("DC.source") == [
        "dictionaryEntry",
        "A Dictionary of Examples",
    ]
    assert page.meta("og:image") == [f"{BASE}/figures/mean/waits.png"]
    described = json.loads(page.texts("script")[-1])
    assert (described["@type"], described["termCode"]) == ("DefinedTerm", "mean")
    assert described["inDefinedTermSet"]["name"] == "A Dictionary of Examples"


def test_readiness_names_what_is_missing(site):
    entries = json.loads(site.run("check", "--json").out)["entries"]
    assert {entry["key"]: entry["readiness"] for entry in entries} == {
        "mean": 100,
        "mse": 45,
        "naive-bayes": 20,
    }
    assert "missing: citation" in site.page("mse").texts("details", "readiness")[0]
    assert "mse          45/100  missing: citation, demo with checks," in site.run("check").out


def test_a_failing_demo_earns_no_readiness(project):
    def score(code):
        project.entry("a").demo("a", f"demo.check('it holds', {code})")
        return json.loads(project.run("check", "--json").out)["entries"][0]["readiness"]

    assert score("1 > 2") < score("2 > 1")


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("It is 0.85.", "\\val{share}"),
        ("It is $x = 57/60$.", "\\val{right}"),
        ("It is 85%.", "\\val[.0%]{share}"),
        ("It is 0.333.", "\\val[.3f]{third}"),
        ("Of 2, 60, 0.5, 157, 0.857, v0.85, `57` and [@doe20, p. 57].", None),
    ],
)
def test_a_typed_result_earns_a_warning(project, typed, hint):
    values = {"share": 0.85, "right": 57, "third": 1 / 3, "two": 2, "size": 60, "half": 0.5}
    project.demo("a", f"for item in {values}.items(): demo.value(*item)").entry(
        "a", f"First.\n{typed}"
    )
    found = project.problems()
    assert [(p[:15], p.rpartition("(write ")[2]) for p in found] == (
        [("entries/a.md:5:", f"{hint})")] if hint else []
    )


def test_a_template_is_overridden_by_file_and_its_mistakes_are_located(project):
    project.entry("a", "[@doe20]").write(
        "templates/html/references.html", "<p>{{ references | length }} works</p>"
    )
    project.build()
    assert "1 works" in project.page("a").texts("p")
    for mistake in ("{{ nosuch }}", "{% if %}", "{% include 'html/nosuch.html' %}"):
        (found,) = project.write("templates/html/references.html", f"\n{mistake}").problems()
        assert found.startswith("templates/html/references.html:2:1: error:")
