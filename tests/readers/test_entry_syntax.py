"""What each piece of entry syntax becomes, and where each mistake in it is reported."""

import io

import pytest
from PIL import Image

from headword.resolve.values import format_value


def png():
    data = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(data, "PNG")
    return data.getvalue()


@pytest.fixture
def page_of(project):
    project.write("entries/images/a.png", png()).write("entries/images/loss curve.png", png())
    project.entry(
        "data-point",
        "One case.\n\n$$x$$ {#eq-far}\n\n![Far.](images/a.png){#fig-far}",
        term="data point",
        plural="data points",
        abbreviation="DP",
        synonyms="[example]",
    )

    def build(body, **front):
        outcome = project.entry("a", body, **front).build("entry", "a", "--no-pdf")
        assert outcome.err == ""
        return project.page("a")

    return build


def displays(page):
    return [m for m in page.find("math") if m.attributes.get("display") == "block"]


def test_a_key_shows_the_term_and_any_other_name_shows_as_typed(page_of):
    page = page_of(
        "[[data-point]] [[Data\nPoints]] [[dp]] [[example]] [[data-point|*one* of them]]"
    )
    texts = ["data point", "Data Points", "dp", "example", "one of them"]
    assert page.links("term") == [(text, "../terms/data-point.html") for text in texts]


def test_a_markdown_link_to_an_entry_file_is_a_term_link(page_of):
    assert page_of("[this](data-point.md)").links("term") == [("this", "../terms/data-point.html")]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            "[see @doe20, Sect. 3.1.4; @roe18, pp. 7-9]",
            "(see Doe, 2020, Sect. 3.1.4; Roe, 2018, pp. 7–9)",
        ),
        ("@doe20 shows, as @ROE18.", "Doe (2020) shows, as Roe (2018)."),
        ("@doe20 [p. 3] and Roe [-@roe18]", "Doe (2020, p. 3) and Roe (2018)"),
        ("[@doe20, p. 1; p. 2]", "(Doe, 2020, p. 1; p. 2)"),
        ("[@doe20;@roe18], [@{doe20}]", "(Doe, 2020; Roe, 2018), (Doe, 2020)"),
        ("jane@example.org [or jane@example.org]", "jane@example.org [or jane@example.org]"),
        (
            "`@property`, \\@property, precision@k, a @ b",
            "@property, @property, precision@k, a @ b",
        ),
        ("example.org/@jane", "example.org/@jane"),
    ],
)
def test_citations(page_of, source, text):
    assert page_of(source).body == text


def test_references_are_listed_once_in_the_order_of_citation(page_of):
    page = page_of("@roe18 @doe20 @roe18")
    items = [li for li in page.find("li") if li.attributes.get("id", "").startswith("ref-")]
    assert [li.attributes["id"] for li in items] == ["ref-roe18", "ref-doe20"]
    assert '<a href="https://doi.org/10.1234/counting">' in page.source


@pytest.mark.parametrize(
    ("source", "formulas"),
    [
        (
            "A label costs $3 and a review $8, so $c = 11$ beside $0/1$ and $c = \\$4$.",
            ["c=11", "0/1", "c=$4"],
        ),
        ("From $5-$10, or US$5/US$6, or 5 $ and 8 $.", []),
        ("$ x $ and $y^2 $ and \\(z\\)", ["x", "y2", "z"]),
        ("2$\\times$3 and `$HOME` or `$x$`", ["×"]),
        ("$a*b*c$ and $a_1 + b_1$", ["a∗b∗c", "a1+b1"]),
        ("| $|x|$ | [[dp|a]] |\n|---|---|\n| $3 | $8 |", ["|x|"]),
    ],
)
def test_dollars_are_math_only_where_math_is_meant(page_of, source, formulas):
    assert page_of(source, summary="S.").texts("math") == formulas


@pytest.mark.parametrize(
    "source",
    [
        "$$\\begin{align*} u&=1\\\\ v&=2 \\end{align*}$$",
        "\\begin{align*} u&=1\\\\ v&=2 \\end{align*}",
        "So \\[ u = 1 \\] holds.",
        "So $$\nu\n=\n- v\n+ w\n> 0\n$$ holds.",
        "- item\n\n  $$\n  u\n  - v\n  $$",
        "> \\[\n> u\n> - v\n> \\]",
    ],
)
def test_a_display_is_one_display_wherever_it_opens(page_of, source):
    page = page_of(source)
    assert len(displays(page)) == 1
    assert not set(page.body) & set("$\\")


def test_equations_figures_and_tables_are_numbered_in_order(page_of):
    page = page_of(
        "@eq-b \\eqref{eq:c} \\ref{eq-a} @fig-b [@fig-a] @tbl-t @fig-right @sec-end\n"
        "@data-point/fig-far @data-point/eq-far\n\n"
        "$$a$$ {#eq-a}\n\n$$x$$\n\n$$b$$ {#eq-b}\n\n"
        "\\begin{align} y \\nonumber \\\\ c \\label{eq:c} \\end{align}\n\n"
        "![A.](images/a.png){#fig-a}\n\n![](images/a.png)\n\n"
        "::: {#fig-b}\n![L](images/a.png)\n![R](images/loss curve.png){#fig-right}\n\n"
        "Both.\n:::\n\n"
        "| x |\n|---|\n| 1 |\n\n: T. {#tbl-t}\n\n## The end {#sec-end}"
    )
    assert page.links("cross") == [
        ("Eq. (2)", "#eq-b"),
        ("(3)", "#eq-eq:c"),
        ("1", "#eq-a"),
        ("Fig. 2", "#fig-b"),
        ("Fig. 1", "#fig-a"),
        ("Table 1", "#tbl-t"),
        ("Fig. 2b", "#fig-right"),
        ("“The end”", "#sec-end"),
        ("Fig. 1 of data point", "../terms/data-point.html#fig-far"),
        ("Eq. (1) of data point", "../terms/data-point.html#eq-far"),
    ]
    assert page.texts("figcaption") == ["Figure 1. A.", "Figure 2. Both.", "Table 1. T."]


def test_anchors_do_not_move_when_something_is_put_before_them(page_of):
    page = page_of("## Über uns\n\n## Über uns\n\n![C.](<images/loss curve.png>)")
    ids = [element.attributes.get("id") for element in page.elements]
    assert {"sec-uber-uns", "sec-uber-uns-2", "fig-loss-curve"} <= set(ids)


def test_notes_are_numbered_by_first_mention(page_of):
    page = page_of("One[^b] two[^a] three[^b].\n\n[^a]: Note a.\n[^b]: Note b.")
    assert page.body == "One1 two2 three1."
    assert page.texts("ol", "notes") == ["Note b.↑ Note a.↑"]


@pytest.mark.parametrize(
    ("body", "summary"),
    [
        ("A *loss* is a cost. It is small.", "A loss is a cost."),
        ("See Fig. 2, e.g. Bayes, or 0.5 of it. Next.", "See Fig. 2, e.g. Bayes, or 0.5 of it."),
        ("# Title\n\nA [[dp]][^1] is $x$. Next.\n\n[^1]: Note.", "A dp is x."),
        ("It is $$x$$ always.", "It is x always."),
        ("Take\n$$x = 1 \\,.$$\nand more.", "Take x = 1."),
        ("Take\n\n$$x$$ {#eq-x}\n\nwith care. More.", "Take x with care."),
        ("Take\n$$x$$\nThen stop.", "Take x."),
        ("Take $$x,$$", "Take x."),
        (
            "Take\n\\begin{align}a &= b \\label{e} \\\\ &= c \\\\ d &= 1.\\end{align}",
            "Take a = b = c, d = 1.",
        ),
        ("Take $$\\begin{pmatrix}a & b\\end{pmatrix} \\tag{A}$$ so.", "Take (a b) so."),
    ],
)
def test_the_first_sentence_serves_as_summary(page_of, body, summary):
    assert page_of(body).meta("description") == [summary]


def test_a_term_with_math_is_typeset_in_the_heading_and_plain_in_the_tab(page_of, project):
    page = page_of("Text.", term="'$\\ell_1$ penalty'")
    assert page.texts("title") == ["ℓ₁ penalty · Examples"]
    assert "<h1><math>" in page.source
    assert "TI  - ℓ₁ penalty" in project.read("terms/a.ris")


@pytest.mark.parametrize(
    ("value", "spec", "text"),
    [
        (0.85, "", "0.85"),
        (0.1 + 0.2, "", "0.3"),
        (57, "", "57"),
        (56.99999999999999, "", "57"),
        (56.99999999999999, "d", "57"),
        (-0.5, "", "−0.5"),
        (-0.0001, ".2f", "0.00"),
        (1e-7, "", "1e-07"),
        (123456789012345.0, "", "123456789012345"),
        (0.125, ".1%", "12.5%"),
        (20000, ",", "20,000"),
        ("-a\nb", "", "-a b"),
    ],
)
def test_format_value(value, spec, text):
    assert format_value(value, spec) == text


def test_values_work_everywhere_and_lead_to_their_block(page_of, project):
    project.demo("a", '# %% one\ndemo.value("n", 40)\n# %% two\ndemo.value("err", 1e-7)')
    project.demo("b", 'demo.value("low", -0.5)')
    page = page_of(
        "\\block{two} $E = \\val{err}$ and $\\val{b/low}$.\n\n| \\val[.1f]{n} |\n|---|\n\n"
        '![Of \\val{n}, all.](images/a.png){alt="\\val{n} dots"}',
        summary="About \\val{n}.",
    )
    assert page.texts("math") == ["E=1×10−7", "−0.5"]
    assert page.texts("figcaption") == ["Figure 1. Of 40, all."]
    assert page.find("img")[0].attributes["alt"] == "40 dots"
    assert page.meta("description") == ["About 40."]
    assert ("40.0", "../demos/a.html#B-one") in page.links("value")
    assert ("−0.5", "../demos/b.html#B-setup") in page.links("value")
    assert page.links("block-marker") == [("B-two", "../demos/a.html#B-two")]


MISTAKES = [
    ("A [[los]].", 3, "no entry is called 'los' (did you mean 'loss'?)"),
    ("- a\n  > b [[los]]", 7, "no entry is called 'los'"),
    ("| a | b |\n|---|---|\n| [[loss]] | [[los]] |", 14, "no entry is called 'los'"),
    ("![A *b* [[los]]](demo:plot)", 9, "no entry is called 'los'"),
    ("A [[loss] b", 3, "not closed"),
    ("See [@doe2].", 6, "no record 'doe2' in entries/references.bib (did you mean 'doe20'?)"),
    ("Use @property.", 5, "write '\\@property' if it is no citation"),
    ("See @fig-none.", 5, "has no label 'fig-none'"),
    ("See @los/fig-x.", 5, "no entry has the key 'los' (did you mean 'loss'?)"),
    ("So $a + \\nosuch$.", 9, "unknown command"),
    ("So $\\wieghts$.", 5, "did you mean '\\weights'?"),
    ("So $\\alpha is open.", 4, "the formula is not closed"),
    ("So $$x is open.", 4, "the display is not closed"),
    ("So $x = \\val{cuont}$.", 9, "has no value 'cuont' (did you mean 'count'?)"),
    ("![Of \\val{nosuch}, all.](demo:plot)", 6, "has no value 'nosuch'"),
    ("So \\val{count.", 4, "\\val is incomplete"),
    ("So \\val{b/count}.", 4, "there is no demo pythondemos/b.py"),
    ("\\block{fitt}", 1, "has no block 'fitt' (did you mean 'fit'?)"),
    ("![C](demo:plott)", 1, "has no figure 'plott' (did you mean 'plot'?)"),
    (
        "![C](images/A.png)",
        1,
        "there is no file entries/images/A.png (did you mean 'images/a.png'?)",
    ),
    ("![C](../../secret.png)", 1, "outside the dictionary"),
    ("![C](images/link.png)", 1, "outside the dictionary"),
    ("![C](https://example.org/a.png)", 1, "cannot come from an address"),
    ('![C](images/a.png){#fig-a atl="x"}', 27, "unknown attribute 'atl' (did you mean 'alt'?)"),
    ("| a |\n|---|\n| ![C](images/a.png) |", 3, "cannot stand here"),
    ("| a |\n|---|\n| b | c |", 1, "more cells"),
    ("A [link](javascript:alert(1)).", 3, "cannot link to 'javascript:alert(1)'"),
    ("A <JavaScript:alert(1)>.", 3, "cannot link to"),
    ("A [link](data:text/html,x).", 3, "cannot link to"),
    ("A note[^x].", 7, "there is no note 'x'"),
    ("$$a$$ {#eq-a}\n\n$$b$$ {#eq-a}", 3, "used twice"),
]


@pytest.mark.parametrize(("body", "column", "message"), MISTAKES)
def test_a_mistake_is_located_without_running_a_demo(project, tmp_path, body, column, message):
    project.write("entries/macros.tex", "\\newcommand{\\weights}{w}").entry("loss")
    project.write("entries/images/a.png", png()).write("../secret.png", png())
    (project.root / "entries/images/link.png").symlink_to(tmp_path / "secret.png")
    project.demo("a", '# %% fit\ndemo.value("count", 1)\ndemo.figure("plot", None)')
    (found,) = project.entry("a", body).problems("--no-run")
    assert found.startswith(f"entries/a.md:{4 + body.count(chr(10))}:{column}: error: ")
    assert message in found


def test_a_format_that_does_not_fit_is_located(project):
    project.demo("a", 'demo.value("word", "frost")').entry("a", "So \\val[.2f]{word}.")
    (found,) = project.problems()
    assert found.startswith("entries/a.md:4:4: error: cannot write 'frost' in the format '.2f'")


def test_an_ambiguous_name_is_refused(project):
    project.entry("a", "[[bias]]").entry("b", term="bias").entry("c", term="bias")
    assert "names several entries (link by key: b, c)" in project.problems()[0]


def test_latex_in_prose_stays_text_and_is_warned_of(project):
    outcome = project.entry("a", "As \\cite{doe20} says.").build()
    assert "entries/a.md:4:4: warning: \\cite is shown as text" in outcome.err
    assert project.page("a").body == "As \\cite{doe20} says."
