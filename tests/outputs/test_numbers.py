"""Numbers in the marks of the dictionary's language."""

import json

import pytest
from playwright.sync_api import expect

from headword.formulas.convert import convert
from headword.formulas.decimals import doubts
from headword.model.diagnostics import Span
from headword.model.formula import Slot, join_parts
from headword.model.numbers import number_symbols
from support import Html, Project

DEMO = """
import matplotlib.pyplot as plt
demo.value("mean", 7.5)
demo.value("share", 0.1234)
demo.value("size", 12345.678)
demo.value("tiny", 8.1e-7)
demo.value("version", "3.11")
demo.value("w", [0.5, -1.25])
demo.value("m", [[0.5, 1.5], [2.5, 3.5]])
demo.table("scores", {"Fehler": [0.25, 0.75]}, index=[0.1, 0.2])

def draw(rate):
    fig = plt.figure(figsize=(1, 1))
    fig.add_artist(plt.Line2D([0, 1], [0, rate]))
    return fig, {"twice": 2 * rate}

demo.sweep("s", draw, rate=[0.25, 0.75])
"""
ENTRY = r"""Mittel \val{mean}, Anteil \val[.1%]{share}, Größe \val[,.1f]{size}, Rest \val{tiny},
Python \val{version}, Vektor \val{w}, Matrix \val{m}.

$x = (\val{mean}, 0.5) + \val[.1%]{share} + \val[,.1f]{size} + \val{w}$

$\numlist{0.6;1.6;2.6} + \numrange{0.6}{4} + \numrange[range-phrase=--]{1}{4}$

![Fehler.](demo:scores){#tbl-scores}

![Doppelt: \val{s[twice]}.](demo:s){#fig-s alt="Eine Gerade"}

```calculator
inputs:
  a: {value: 1.5, min: 0.5, step: 0.25}
outputs:
  b: max(a, 0.5) / 2
```
"""


@pytest.mark.parametrize(
    ("language", "written"),
    {
        "en-GB": "−1,234.5%",
        "de": "−1.234,5\xa0%",
        "de-CH": "−1’234.5%",
        "fr-XX": "−1\xa0234,5\xa0%",
        "it": "−1.234,5%",
        "ar-EG": "−1,234.5%",
        "qqq": "−1,234.5%",
    }.items(),
)
def test_the_marks_of_a_language(language, written):
    assert number_symbols(language).write("−1,234.5%") == written


@pytest.mark.parametrize(
    ("source", "text"),
    {
        r"0.5 + 0{,}5 + .5 + \mathbf{2.5}": "0,5 + 0,5 + 0,5 + 2,5",
        r"1{,}234.5 + 1.234{,}5 + 1.000.000": "1.234,5 + 1.234,5 + 1.000.000",
        r"(0.5,1) + [0,1] + f(x,0.5)": "(0,5; 1) + [0, 1] + f(x; 0,5)",
        r"\left(1, -0.5\right) + \bigl(1,2.5\bigr)^2": "(1; −0,5) + (1; 2,5)²",
        r"0.1, \dots, 0.9,": "0,1; …; 0,9,",
        r"x = 0.5, y = f(0.5, z).": "x = 0,5, y = f(0,5; z).",
        r"{0.5 \over 2.5}": "(0,5)/(2,5)",
        r"\text{Python 3.11}\hspace{0.5em}\qty{9.81}{m}": "Python 3.11 9,81 m",
        r"\num[group-separator=.]{12345}": "12.345",
    }.items(),
)
def test_a_formula_has_one_decimal_mark(source, text):
    assert convert(source, Span("a.md"), {}, symbols=number_symbols("de")).text == text


def test_no_space_follows_a_decimal_comma():
    slots = [Slot(6, 7, "1,234.5%", numeric=True)]
    formula = convert("0.5 + ?", Span("a.md"), {}, slots=slots, symbols=number_symbols("fr"))
    assert join_parts(formula.latex) == r"\(0{,}5 + {1\,234{,}5\,\%}\)"
    assert Html(join_parts(formula.mathml)).texts("mn") == ["0,5", "1 234,5 %"]


def test_numbers_that_can_be_read_in_two_ways():
    for source in ("x = 0,5", "(1 - 0,5)", r"\frac{0,5}{2}", "n = 1.000", "2{,}500"):
        assert len([*doubts(source)]) == 1, source
    clear = r"""[0,1] \left[0,1\right] \{-1,1\} x_{1,2} i=1,2,3 (x_1,2) i=1,\dots,n 0.500 3.142
    0{,}5 \num{1.000} \num{1,5} \val{m[0,1]} \text{1,5} \langle 1,2\rangle"""
    assert not [*doubts(clear)]


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("german"))
    project.write("dictionary.yaml", "title: Zahlen\nlanguage: de\n")
    project.entry("a", ENTRY).demo("a", DEMO)
    project.entry("b", "Es ist \\val{a/mean}.\n\nEs sind 12,34 % oder $7{,}5$, $x = 0,5$.")
    return project, project.build()


def test_values_follow_the_language_but_data_does_not(german):
    project, _ = german
    page = project.page("a")
    assert (
        "Mittel 7,5, Anteil 12,3 %, Größe 12.345,7, Rest 8,1×10⁻⁷, Python 3.11, "
        "Vektor 0,5; −1,25, Matrix 0,5; 1,5 | 2,5; 3,5."
    ) in page.texts("p")
    assert page.texts("td")[-4:] == ["0,1", "0,25", "0,2", "0,75"]
    assert r"({7{,}5}; 0{,}5)" in project.read("terms/a.md")
    assert r"0{,}6; 1{,}6\text{ und }2{,}6 + 0{,}6\text{ bis }4 + 1\text{–}4" in project.read(
        "terms/a.md"
    )
    assert "Rechner" in page.texts("p", "title")
    assert "0,5; −1,25" in project.read("demos/a.html")
    assert '"mean": 7.5' in json.dumps(json.loads(project.read("demos/a.json")))


def test_typed_numbers_are_questioned(german):
    warnings = german[1].err
    assert "12,34 % is typed by hand" in warnings
    assert "7.5 is typed by hand" in warnings
    assert "0,5 is printed as a list of two numbers" in warnings


def test_sliders_and_calculators(german, visit):
    page = visit("terms/a", german[0].site)
    page.get_by_role("slider").press("ArrowRight")
    expect(page.locator(".reading output")).to_have_text("0,75")
    expect(page.locator("figcaption .varying")).to_have_text("1,5")
    field, result = page.locator(".calculator input"), page.locator(".calculator output")
    expect(field).to_have_value("1,5")
    expect(page.locator(".calculator .filled")).to_contain_text("1,5;0,5")
    field.press("ArrowUp")
    expect(field).to_have_value("1,75")
    for typed, shown in {"2,500": "1,25", "1.234,5": "617,3", "2.5": "1,25", "３": "1,5"}.items():
        field.fill(typed)
        expect(result).to_have_text(shown)
    for typed, complaint in {"2.500": "2500", "0,1": "0,5"}.items():
        field.fill(typed)
        expect(page.locator(".complaint")).to_contain_text(complaint)
