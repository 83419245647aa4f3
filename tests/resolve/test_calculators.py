from decimal import Decimal

import pytest

from headword.resolve.rounding import format_result
from support import ENGINES


def calculator(formula, inputs="{a: 6, b: 3}"):
    return f"```calculator\ninputs: {inputs}\noutputs:\n  r: {formula}\n```"


@pytest.mark.parametrize(
    ("formula", "shown", "result"),
    [
        ("(a + b) * b - -a", "(a+b)·b−(−a)", "33"),
        ("a - (b - 1)", "a−(b−1)", "4"),
        ("-b ** 2", "−b2", "−9"),
        ("(-b) ** 2", "(−b)2", "9"),
        ("max(a, b, 7) / min(a, b)", None, "2.333"),
        ("sqrt(abs(b - a - 1)) * log(exp(2))", None, "4"),
        ("a / (b - 3)", None, "undefined"),
        ("min(1, a / 0)", None, "undefined"),
        ("sqrt(-a)", None, "undefined"),
        ("(-a) ** 0.5", None, "undefined"),
        ("9 ** 9 ** 9 ** 9", None, "undefined"),
        ("{formula: 57 / 200, digits: 2}", None, "0.29"),
        ("{formula: 1 / (1 + exp(1000)), digits: 2}", None, "0.00"),
        ("0.1 + 0.2 - 0.3", None, "0"),
        ("floor(0.29 * 100) + floor(log(1000) / log(10)) + floor(-0.5)", None, "31"),
        ("sin(pi)", None, "0"),
        ("a * pi", "a·π", "18.85"),
        ("{formula: 100 * b / 24, digits: 0}", None, "13"),
    ],
)
def test_the_worked_example(project, formula, shown, result):
    project.entry("a", calculator(formula)).build("entry", "a", "--no-pdf")
    page = project.page("a")
    assert page.texts("output") == [result]
    assert shown is None or page.texts("math")[0].replace("⋅", "·") == shown


def test_an_output_that_a_later_formula_uses_shows_its_name(project):
    outputs = "{label: Sum, formula: a + b}\n  s: {label: Twice, formula: 2 * r}"
    project.entry("a", calculator(outputs)).build()
    assert project.page("a").texts("dt") == ["Sum (r)", "Twice"]
    assert all("Sum (r)" in project.read(f"terms/a.{suffix}") for suffix in ("md", "tex"))


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("a ^ 2", "x ** 2"),
        ("a // b", "not arithmetic"),
        ("a.real", "not arithmetic"),
        ("print(a)", "not arithmetic"),
        ("__import__('os')", "not arithmetic"),
        ("a if b else 1", "not arithmetic"),
        ("a + c", "unknown name 'c'"),
        ("r + 1", "unknown name 'r'"),
        ("a +", "cannot read the formula"),
        ("sqrt(a, b)", "one argument"),
        ("1e999", "too large"),
        ("a" + " + a" * 200, "limit of 500 characters"),
        ("-" * 100 + "a", "limit of 40 levels"),
    ],
)
def test_only_arithmetic_is_taken(project, formula, cause):
    (found,) = project.entry("a", calculator(formula)).problems()
    assert found.startswith("entries/a.md:7:")
    assert cause in found


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ("{a: many}", "must be a number"),
        ("{a: '1,5'}", "decimal point"),
        ("{a: {value: 2, max: 1}}", "outside its range"),
        ("{a: {value: 2, units: m}}", "did you mean 'unit'"),
        ("{a: {value: 2.5, whole: true}}", "not whole"),
        ("{a: {value: 2, whole: 1}}", "true or false"),
        ("{a: {value: 2, label: 'The $\\nope$'}}", "a.md:5:37: error: unknown"),
        ("{a: 1, lambda: 2}", "cannot be a name"),
    ],
)
def test_mistakes_in_inputs(project, inputs, cause):
    (found,) = project.entry("a", calculator("a", inputs)).problems()
    assert cause in found


@pytest.mark.parametrize("faulty", ["a ^ 2", "[a]"])
def test_a_faulty_output_that_the_next_one_uses(project, faulty):
    (found,) = project.entry("a", calculator(f"{{formula: {faulty}}}\n  s: r + 1")).problems()
    assert found.startswith("entries/a.md:7:")


def test_an_input_called_pi_keeps_its_meaning(project):
    project.entry("a", calculator("2 * pi + floor(floor)", "{pi: 0.25, floor: 1.5}")).build()
    assert project.page("a").texts("output") == ["1.5"]


def test_every_output_says_why_there_is_no_result(project):
    project.entry("a", calculator("log(-a)\n  s: r + 1")).build()
    assert "s is undefined: logarithm of zero or less." in project.page("a").body
    assert all("(logarithm of zero" in project.read(f"terms/a.{end}") for end in ("md", "tex"))


@pytest.mark.parametrize("engine", ENGINES)
def test_formulas_in_labels_are_typeset_and_the_rest_stays_text(project, engine):
    inputs = r"{a: {value: 6, label: '*Spread* [@x] $\mu$', unit: 'm$^2$'}}"
    source = calculator(r"{formula: a, label: '$\nu$ for $5 or \$6', unit: '$\xi$'}", inputs)
    project.write("entries/macros.tex", r"\newcommand{\spread}{\sigma}")
    project.entry("a", source.replace("inputs", "title: On $\\spread$\ninputs"))
    project.build("entry", "a", "--engine", engine)
    for text in (project.page("a").body, project.pdf_text("terms/a.pdf")):
        assert all(part in text for part in ("*Spread* [@x]", "for $5 or $6"))
        assert (text.count("$"), text.count("\\")) == (2, 0)
    assert {"σ", "μ", "ν", "ξ"} <= {*project.page("a").texts("math")}
    assert r"$\mu$" in project.read("terms/a.md")


def test_an_input_can_start_from_a_demo_value(project):
    project.demo("a", 'demo.value("n", 8)').entry(
        "a", calculator("a / 2", "{a: '\\val{n}'}")
    ).build()
    assert project.page("a").texts("output") == ["4"]


@pytest.mark.parametrize(
    ("spec", "result"),
    [(".1f", "−1234600"), (",.2f", "−1234570"), (".2g", "−1200000"), (".1%", "−1234568")],
)
def test_a_format_rounds_the_starting_value(project, spec, result):
    source = calculator("a * 1000", f"{{a: '\\val[{spec}]{{n}}'}}")
    project.demo("a", 'demo.value("n", -1234.56789)').entry("a", source).build()
    assert project.page("a").texts("output") == [result]


def test_a_format_that_does_not_fit_an_input(project):
    source = calculator("a", "{a: '\\val[d]{n}'}")
    (found,) = project.demo("a", 'demo.value("n", 0.5)').entry("a", source).problems()
    assert "cannot round 0.5 with the format 'd'" in found


@pytest.mark.parametrize(
    ("number", "digits", "text"),
    [
        (0.125, 2, "0.13"),
        (-0.001, 2, "−0.001"),
        (0.9995, 2, "0.9995"),
        (0.00015277, 2, "0.00015"),
        (99.9996, None, "99.9996"),
        (1, 2, "1.00"),
        (2e-22, 2, "2.0e-22"),
        ("-0.99999999999999999998", 2, "−1 + 2.0e-20"),
        (12345.6, None, "12346"),
        (1e21, 1, "1.000e+21"),
    ],
)
def test_rounding(number, digits, text):
    assert format_result(Decimal(str(number)), digits) == text
