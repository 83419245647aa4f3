"""Nothing is lost or overprinted in silence."""

import io
import re
import subprocess
import zipfile

import pypdf
import pytest
from matplotlib.figure import Figure

from support import ENGINES, Project

pytestmark = pytest.mark.needs("pdftotext")

WORD = "Donaudampfschifffahrtskapitaen"


def numbers(count):
    return r"\left\{" + ", ".join(f"{n}.31" for n in range(count)) + r"\right\}"


def rows(kind, count, tail=""):
    lines = r" \\ ".join(f"x_{{{n}}} &= {n}{tail}" for n in range(count))
    return rf"\begin{{{kind}}} {lines} + \text{{end{kind.strip('*')}{count}}} \end{{{kind}}}"


def sentences(count, last):
    return "Nine plain words make up this rather dull sentence. " * count + last


def svg(label):
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100%" viewBox="0 0 200 80">'
        '<rect width="200" height="80" fill="#ececff"/><g transform="translate(40, 16)">'
        '<foreignObject width="120" height="48"><div xmlns="http://www.w3.org/1999/xhtml">'
        f'<span class="nodeLabel">{label}</span></div></foreignObject></g></svg>'
    )


FITS = f"""
A set ${numbers(20)}$, and a sum ${" + ".join(f"y_{n}" for n in range(10, 50))}$ go on.

| Formula | Remark |
|--|--|
| ${numbers(9)}$ | {sentences(3, "neighbour")} |
| short | {sentences(100, "endcell")} |

{rows("align*", 55)}

$$ {rows("aligned", 56)} $$

{rows("align", 57, " + abcdefghijklmnop" * 5)}

## A heading with {"x" * 70} and https://example.org/{"a1" * 50}

{" ".join(f"{'i ' * n}({WORD})," for n in range(12))} {"ACGT" * 40} {"-" * 150} {"7" * 130}

```
{"long_name" * 20} endcode
```

![{sentences(110, "endcaption")}](images/flow.svg){{alt="A flow"}}

![Symbols: ° ± × µ € § † ‰ ¥ © → ½ `° ± ' ¶` **° €** *° €*](images/plot.pdf){{alt="A plot"}}

```calculator
title: Many
inputs: {{{", ".join(f"a{n}: {n}" for n in range(10, 60))}}}
outputs:
  total: {" + ".join(f"a{n}" for n in range(10, 30))}
```
"""
MISFITS = f"""Fine.

Far too long: $\\overline{{{numbers(60)}}}$.

Fine again.

$$ {rows("pmatrix", 120)} $$

|{" heading |" * 30}
|{"--|" * 30}
|{" cell |" * 30}

The end.
"""


@pytest.fixture(scope="module", params=ENGINES)
def fitted(request, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("fit"))
    project.write("dictionary.yaml", "title: Fits\nedition: 1\n")
    project.write("entries/images/flow.svg", svg("<p>Raw data<br/>cleaned</p>"))
    figure, plot = Figure(figsize=(2, 1)), io.BytesIO()
    figure.text(0.2, 0.5, "Type 3")
    figure.savefig(plot, format="pdf")
    project.write("entries/images/plot.pdf", plot.getvalue())
    project.outcome = project.entry("a", FITS).build("site", "--engine", request.param)
    return project


def poppler(*command):
    return subprocess.check_output(command, text=True)


def warned(outcome):
    return re.findall(r"^(\S+:\d+):\d+: warning: (.*)", outcome.err, re.M)


@pytest.mark.parametrize("path", ["terms/a.pdf", "dictionary.pdf"])
def test_what_is_too_large_breaks_or_shrinks(fitted, path):
    assert warned(fitted.outcome) == []
    boxes = poppler("pdftotext", "-bbox", fitted.site / path, "-")
    words = re.findall(r'xMax="([\d.]+)" yMax="([\d.]+)">(.*)</word>', boxes)
    assert [word for right, _, word in words if float(right) > 504] == []
    assert [
        w for _, low, w in words if float(low) > 755 and not re.fullmatch(r"\d+|[iv]+", w)
    ] == []
    text = "".join(word for _, _, word in words)
    ends = "19.31 endcell endalign55 endaligned56 endalign57 endcode endcaption"
    assert [end for end in ends.split() if end not in text] == []
    assert text.count("dull") == 213


def test_a_long_word_is_hyphenated_and_found(fitted):
    laid_out = poppler("pdftotext", "-layout", fitted.site / "terms/a.pdf", "-")
    assert re.search(r"\(Do\w+[-\xad]\n", laid_out)
    assert re.sub(r"[-\xad]\n\s*", "", laid_out).count(WORD) == 12
    assert "\u200b" not in laid_out + fitted.pdf_text("terms/a.pdf")


def test_a_numbered_edition_is_named(fitted):
    assert "1st edition" in fitted.pdf_text("terms/a.pdf")
    assert "1stedition" in "".join(fitted.pdf_text("dictionary.pdf").lower().split())[:40]
    assert "</cite>, 1st edition" in fitted.read("index.html")


def test_simple_html_labels_of_an_svg_are_printed(fitted):
    assert re.search(r"Raw data\s+cleaned", poppler("pdftotext", fitted.site / "terms/a.pdf", "-"))


def test_other_html_in_an_svg_is_a_located_warning(tmp_path):
    project = Project(tmp_path).entry("a", 'Text.\n\n![Flow.](images/a.svg){alt="A flow"}')
    project.write("entries/images/a.svg", svg("<table><tr><td>1</td></tr></table>"))
    ((place, message),) = warned(project.build())
    assert (place, "foreignObject" in message) == ("entries/a.md:6", True)


def fonts_of(path):
    return [line[37:54].strip() for line in poppler("pdffonts", path).splitlines()[2:]]


def test_no_font_is_of_type_3(fitted):
    for path in ("terms/a.pdf", "dictionary.pdf"):
        fonts = fonts_of(fitted.site / path)
        assert len(fonts) > 3
        assert "Type 3" not in fonts


@pytest.mark.needs("pdflatex")
def test_drawn_figures_have_no_type_3_font(tmp_path):
    label = r"\textdegree\ \textmu\ \$ \textbullet\ \texttt{a\textquotesingle} \textsf{\S} $\ell$"
    project = Project(tmp_path).write("entries/images/a.tikz", rf"\tikz\node{{{label}}};")
    project.demo(
        "a",
        "from matplotlib.figure import Figure\nfigure = Figure()\n"
        "figure.text(0.5, 0.5, r'5 °C, $\\alpha^2$')\ndemo.figure('f', figure)",
    )
    project.entry("a", 'Text.\n\n![A.](images/a.tikz){alt="A"}\n\n![B.](demo:f){alt="B"}')
    project.build("entry", "a", "--engine", "latex")
    fonts = fonts_of(project.site / "terms/a.pdf")
    assert "Type 1" in fonts
    assert "Type 3" not in fonts


@pytest.mark.needs("pdflatex")
def test_the_books_archive_compiles_in_an_empty_folder(fitted, tmp_path):
    assert 'href="dictionary.zip"' in fitted.read("index.html")
    zipfile.ZipFile(fitted.site / "dictionary.zip").extractall(tmp_path)
    assert len([*tmp_path.glob("images/*.pdf")]) == 2
    command = ["pdflatex", "-interaction=batchmode", "dictionary"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert "Raw data" in poppler("pdftotext", tmp_path / "dictionary.pdf", "-")


@pytest.mark.parametrize("engine", ENGINES)
def test_the_rest_is_warned_of_once_where_it_stands_now(tmp_path, engine):
    def places(outcome):
        return [place for place, message in warned(outcome) if "half its size" in message]

    project, command = Project(tmp_path).entry("a", MISFITS), ("site", "--engine", engine)
    first = project.build(*command)
    assert places(first) == [f"entries/a.md:{line}" for line in (6, 10, 12)]
    assert warned(project.build(*command)) == warned(first)
    assert len(warned(first)) == 3
    moved = project.edit("entries/a.md", "Fine again.", "\n\nFine again.").build(*command)
    assert places(moved) == [f"entries/a.md:{line}" for line in (6, 12, 14)]
    assert "typeset" not in moved.out
    assert warned(project.build("book", "--engine", engine)) == warned(moved)


@pytest.mark.needs("pdflatex")
def test_what_tex_finds_overfull_is_located(tmp_path):
    body = f"Fine.\n\n$$ {numbers(20)} $$\n\nFine.\n\n$$ {rows('pmatrix', 55)} $$\n\nFine."
    project = Project(tmp_path).entry("a", body)
    project.write("templates/latex/symbols.tex", r"\AtBeginDocument{\def\fitdisplay#1{#1}}")
    assert warned(project.build("entry", "a", "--engine", "latex")) == [
        ("entries/a.md:6", "this is too wide for its line or column in the PDF"),
        ("entries/a.md:10", "this runs off the bottom of the page in the PDF"),
    ]


@pytest.mark.needs("pdflatex")
def test_no_anchor_is_scaled_since_tex_would_place_it_by_chance(tmp_path):
    wide = f"$$ {numbers(24)} $$"
    table = f"| A | B |\n|--|--|\n| {wide} {{#eq-cell}} | b |"
    project = Project(tmp_path).entry("a", f"{wide} {{#eq-wide}}\n\n{table}\n\n@eq-wide, @eq-cell")
    project.build("entry", "a", "--engine", "latex")
    anchors = pypdf.PdfReader(project.site / "terms/a.pdf").named_destinations
    assert [name for name in anchors if name.startswith("AMS")] == []
    first, second = anchors["a:eq-wide"], anchors["a:eq-cell"]
    assert first.left == anchors["a:"].left and first.top > second.top


@pytest.mark.parametrize("engine", ENGINES)
def test_pages_of_the_book_start_and_end_well(tmp_path, engine):
    project = Project(tmp_path)
    table = "| A | B |\n|--|--|\n" + "| 1 | 2 |\n" * 14 + "\nTable: Numbers."
    endings = ("Last words.", "- One\n- Two", "$$ a = b $$")
    # Each entry is a line longer than the one before, so that their ends fall all over the page.
    for n in range(36):
        body = f"{sentences(2 * n, '')}\n\n{table}\n\n{sentences(40, '')}\n\n{endings[n % 3]}"
        project.entry(f"e{n:02}", body, see_also=f"[e{(n + 1) % 36:02}]")
    project.build("book", "--engine", engine)
    pages = poppler("pdftotext", "-bbox", project.site / "dictionary.pdf", "-").split("<page ")
    assert len(pages) > 30
    for page in pages[3:-3]:
        words = re.findall(r'xMin="([\d.]+)".*yMax="([\d.]+)">(.*)</word>', page)
        body = sorted((float(y), float(x), word) for x, y, word in words if 80 < float(y) < 760)
        assert body[0][2].lower() not in ("see", "also")
        assert body[-1][0] > 620


@pytest.mark.parametrize("engine", ENGINES)
def test_any_kind_of_block_may_be_the_last_before_see_also(tmp_path, engine):
    endings = (
        "| a |\n|--|\n| 1 |\n\n: Caption. {#tbl-a}",
        '![Caption.](images/flow.svg){alt="A flow"}',
        "::: {#thm-a}\n| a |\n|--|\n| 1 |\n\n: Caption. {#tbl-a}\n:::",
        "::: proof\n$$ x $$\n:::",
        "::: algorithm\n1. one\n:::",
        "```\ncode\n```",
        "- item",
        "> quoted",
        "```calculator\ntitle: T\ninputs: {a: 1}\noutputs: {b: a}\n```",
    )
    project = Project(tmp_path).write("entries/images/flow.svg", svg("A")).entry("z")
    for number, ending in enumerate(endings):
        project.entry(f"e{number}", f"Text.\n\n{ending}", see_also="[z]")
    project.build("book", "--engine", engine)
    assert project.pdf_text("dictionary.pdf").count("See also") == len(endings)
