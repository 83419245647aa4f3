"""Markup from Pandoc, Quarto and GitHub is read or earns a warning, and prose is left alone."""

import pytest
from template_support import TEMPLATES, WORDS

from headword.model import tree
from headword.model.walk import plain, walk
from headword.readers.entry import read_entry
from headword.readers.markdown.smart import Quotes
from headword.resolve.names import index_names
from headword.writers.html.prose import HtmlProse
from headword.writers.markdown import MarkdownProse
from support import entry


def read(body, smart=False, term="a", **front):
    return read_entry("a", entry(term, body, **front).encode(), Quotes() if smart else None)


def html(body, smart=False):
    found = read(body, smart)
    assert found.diagnostics == ()
    return HtmlProse(TEMPLATES, "").inlines(found.body[0].children)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("a<br>b <BR/> c<br />\nd", "a<br>\nb<br>\nc<br>\nd"),
        ("CO<sub>2</sub> H~2~O 101~2~", "CO<sub>2</sub> H<sub>2</sub>O 101<sub>2</sub>"),
        ("a<sup>*b*<sup>c</sup></sup>", "a<sup><em>b</em><sup>c</sup></sup>"),
        (
            "10^-3^, ^14^C, m^2^s^-1^",
            "10<sup>-3</sup>, <sup>14</sup>C, m<sup>2</sup>s<sup>-1</sup>",
        ),
        ("~~an *old* one~~", "<del>an <em>old</em> one</del>"),
        ("[Gauss]{.smallcaps}", '<span style="font-variant: small-caps">Gauss</span>'),
        ("Dr.\\ Doe", "Dr.\xa0Doe"),
        ("`<br> ~~a~~` \\<br> H\\~2~O", "<code>&lt;br&gt; ~~a~~</code> &lt;br&gt; H~2~O"),
    ],
)
def test_it_is_read(typed, expected):
    assert html(typed) == expected


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("See https://a.org/x_y_z.", "https://a.org/x_y_z"),
        ("(https://a.org/Mean_(statistics)), too", "https://a.org/Mean_(statistics)"),
        ("**https://a.org/~me/@you**", "https://a.org/~me/@you"),
        ('"http://a.org/?a=1&amp;b\\_c=2"', "http://a.org/?a=1&b_c=2"),
        ("At www.a.org, or", "https://www.a.org"),
        ("見るhttps://a.org。", "https://a.org"),
    ],
)
def test_a_bare_address_is_a_link(typed, url):
    assert [node.url for node in walk(read(typed).body) if isinstance(node, tree.Link)] == [url]


@pytest.mark.parametrize(
    "prose",
    [
        "x^2+y^2, (a^b)^c, x^2y^3, 2^10^3, x^{2}+y^{2}, ^_^, a^[l] and ^[a-z]+",
        "~5 to ~10 ms, y ~ x, 5~10~15, ~/a/~b, (~3%/~4%)",
        "A List<T>, the <b> tag, a<b and b>c, <name>, <script>x</script>",
        "The sets {x=1}, f(x){y}, {.5, .6} and {#1}",
        "At 12:30:45, a:b:c, std::vector::size and 1 : 2",
        "Use https:// or http://, not www. alone",
        "A. Smith wrote it.\nThen (a) and\n(b) follow.",
        "| x | is the size of x",
        "A \\ B on the C:\\ drive, a[i][j] and [x] here",
    ],
)
def test_ordinary_prose_stays_as_typed(prose):
    found = read(prose)
    assert (found.diagnostics, found.body[0].children) == ((), (tree.Text(prose),))


def test_a_formula_is_no_list_or_table():
    assert read("$$f\n: A \\to B$$\n\n| a |\n|---|\n\n: A caption.").diagnostics == ()


@pytest.mark.parametrize(
    ("typed", "line", "column", "word"),
    [
        ("A <b>bold</b> one", 1, 3, "<b>"),
        ('An <img src="a.png">', 1, 4, "<img>"),
        ("<details>\n\nMore", 1, 1, "<details>"),
        ("CO<sub>2", 1, 3, "<sub>"),
        ("[a]{.underline}", 1, 4, "attributes"),
        ("[a](https://a.org){target=_blank}", 1, 19, "attributes"),
        ("## Head {#sec-a .unnumbered}", 1, 9, "attributes"),
        ("`<b>`{=html}", 1, 6, "raw output"),
        ("```{=latex}\n\\x\n```", 1, 1, "raw output"),
        ("```{python}\n1\n```", 1, 1, "to be run"),
        ("```mermaid\na\n```", 1, 1, "diagram"),
        ("- one\n- [x] done", 2, 1, "task list"),
        ("Term\n:   Meaning", 2, 1, "definition list"),
        ("Term\n\n: Meaning", 3, 1, "definition list"),
        ("+---+---+\n| a | b |\n+---+---+", 1, 1, "grid table"),
        ("a     b\n----  ----\n1     2", 2, 1, "marked by spaces"),
        ("| One\n| Two", 1, 1, "line block"),
        ("(a) One\n(b) Two", 1, 1, "list"),
        ("An ~old~ one", 1, 4, "tildes"),
        ("Good :smile:", 1, 6, "emoji"),
        ("\\newpage", 1, 1, "LaTeX"),
    ],
)
def test_what_is_not_read_earns_a_located_warning(typed, line, column, word):
    (found,) = read(typed).diagnostics
    assert (found.severity, found.span.line - 3, found.span.column) == ("warning", line, column)
    assert word in found.message
    assert found.hint


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        (r"It is \qty{170}{\cm}.", r"in a formula, as $\qty{…}$"),
        (r"Of \num[round-mode=places]{1e3}.", r"in a formula, as $\num{…}$"),
        (r"\begin{theorem} So. \end{theorem}", "::: theorem"),
        (r"\begin{itemize} \item a \end{itemize}", "'- ' before each item"),
        (r"\begin{other} a \end{other}", "if it is math"),
    ],
)
def test_latex_in_prose_is_told_what_to_write(typed, advice):
    (found,) = read(typed).diagnostics
    assert found.severity == "warning"
    assert advice in found.hint


def test_a_note_may_stand_in_the_text():
    found = read("One.^[A *first* note.] Two.[^b]\n\n[^b]: A second.")
    notes = {note.label: plain(note.children[0].children) for note in found.notes}
    marks = found.body[0].children[1::2]
    assert [notes[mark.label] for mark in marks] == ["A first note.", "A second."]


def test_plain_text_keeps_a_power_apart_from_its_base():
    assert plain(read("10^3^ CO~2~ 2^0.5^ 1^st^").body[0].children) == "10³ CO₂ 2^(0.5) 1st"


def test_the_markdown_copy_reads_back_the_same():
    body = read("| a<br>b | ~~c~~ H~2~O |\n|---|---|\n| \\~\\~d\\~\\~ | x\\^2\\^ |").body
    assert read(MarkdownProse(WORDS).blocks(body)).body == body


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("\"It's 'so'\"---pp. 3--5", "“It’s ‘so’”—pp. 3–5"),
        ("The '90s, students' work, rock 'n' roll", "The ’90s, students’ work, rock ’n’ roll"),
        ("\"*a*\" and `b`'s ('`c`')", "“<em>a</em>” and <code>b</code>’s (‘<code>c</code>’)"),
        ('"\'Wait---\'", a<br>"b"', "“‘Wait—’”, a<br>\n“b”"),
        ('`"a--b"` \\"c\\" \\-- ----', '<code>"a--b"</code> "c" -- ----'),
        ("[a--b](https://a.org/a--b)", '<a href="https://a.org/a--b">a–b</a>'),
        ("<https://a--b.org>", '<a href="https://a--b.org">https://a--b.org</a>'),
        ("https://a--b.org", '<a href="https://a--b.org">https://a--b.org</a>'),
    ],
)
def test_smart_punctuation(typed, expected):
    assert html(typed, smart=True) == expected


def test_smart_is_off_by_default_and_spares_formulas():
    assert html('"a--b"') == '"a--b"'
    assert read("$f'--g$", smart=True).body[0].children[0].source == "f'--g"


@pytest.mark.parametrize(
    ("term", "names"),
    [
        ("Student's t", ["Student's t", "Student’s t"]),
        ("Newton--Raphson", ["Newton--Raphson", "Newton–Raphson"]),
        ("CO<sub>2</sub>", ["CO<sub>2</sub>", "CO~2~", "CO₂", "CO2"]),
        ("www.a.org", ["www.a.org"]),
    ],
)
def test_a_name_is_found_as_typed_and_as_printed(term, names):
    found = read("Text.", smart=True, term=term)
    assert found.diagnostics == ()
    assert {index_names({"a": found.front}).meaning(name).key for name in names} == {"a"}
