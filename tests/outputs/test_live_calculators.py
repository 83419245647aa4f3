"""Calculators, in Chromium."""

import json
import random
import subprocess

import pytest
from playwright.sync_api import expect

from headword.resolve.arithmetic import NoResult, evaluate
from headword.resolve.rounding import format_result
from support import REPOSITORY, Project

CALCULATORS = """
```calculator
inputs:
  x: {value: 9, label: $x$ observed}
  n: {value: 4, label: Hits, min: 0, whole: true}
outputs:
  same: x
  share: {formula: x / n, label: Share of all that were counted, digits: 2}
```

```calculator
inputs: {angle: {value: 90, min: 0, step: 0.1}}
outputs: {sine: sin(angle * pi / 180)}
```
"""
TYPED = {
    "9.81": ["9,81", " 9.81 ", "+9,8100", "981e-2", "0,981E1"],
    "−0.001": ["−0,001", "- .001", "–1e−3", "-1 × 10^-3", "-0.001 000"],
    "1234567": ["1,234,567", "1.234.567", "1 234\u202f567", "1'234'567", "1234567,"],
    "1235": ["1,234.5", "1.234,5", "1 234,5", "1234,567"],
    "undefined": ["", "-", ",", "1,2,3", "1 2", "1.234.5", "10²", "1e", "0x10", "20,000"],
}


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("calculators")).entry("a", CALCULATORS)
    project.build()
    return project


def test_the_calculator(visit):
    page = visit("terms/mean")
    results, total, count = (
        page.locator("output"),
        page.get_by_label("Total min"),
        page.get_by_label("count"),
    )
    built = results.all_inner_texts()
    total.fill("0.5")
    expect(results).to_have_text(["0.13", "0.002083"])
    total.fill("14")
    expect(results).to_have_text(built)
    count.fill("0")
    expect(results).to_have_text(["undefined", "undefined"])
    expect(page.locator(".complaint")).to_contain_text("Mean is undefined: division by zero.")
    total.fill("-1")
    expect(page.locator(".complaint")).to_have_text("Total must be at least 0.")


def test_numbers_as_people_type_them(visit, own):
    page = visit("terms/a", own.site)
    x, n = page.get_by_label("observed"), page.get_by_label("Hits")
    result, complaint = page.locator("output").first, page.locator(".complaint").first
    for expected, spellings in TYPED.items():
        for typed in spellings:
            x.fill(typed)
            assert (typed, result.inner_text()) == (typed, expected)
    expect(complaint).to_contain_text("20,000 can be read in two ways. Write 20000 or 20.")
    x.clear()
    x.press_sequentially("9,5")
    n.fill("2,5")
    expect(result).to_have_text("9.5")
    expect(complaint).to_have_text("Hits must be a whole number.")
    n.fill("20.000")
    expect(complaint).to_contain_text("two ways")


def test_on_a_phone_and_after_back(visit, own):
    page = visit("terms/a", own.site, width=320)
    fields = page.locator(".calculator input")
    fields.first.fill("0,99999999999999999")
    fields.nth(1).fill("1")
    for _ in range(3):
        fields.last.press("ArrowDown")
    assert [f.get_attribute("inputmode") for f in fields.all()] == ["text", "numeric", "decimal"]
    fits = "forms => forms.every(form => form.scrollWidth <= form.clientWidth)"
    assert page.locator(".calculator").evaluate_all(fits)
    page.locator(".brand").click()
    page.go_back()
    expect(fields.last).to_have_value("89.7")
    expect(page.locator("output")).to_have_text(["1 − 1.0e-17", "1 − 1.0e-17", "0.99999"])


@pytest.mark.needs("git")
@pytest.mark.parametrize("file", ["html/calculator.html", "static/calculator.js"])
def test_either_released_half_works_with_the_other_new_one(visit, own, tmp_path, file):
    command = ["git", "-C", REPOSITORY, "show", f"d78f9c6:templates/{file}"]
    if (released := subprocess.run(command, capture_output=True)).returncode:
        pytest.skip("this checkout lacks the first release")
    project = own.copy(tmp_path).write(f"templates/{file}", released.stdout)
    project.build()
    page = visit("terms/a", project.site)
    page.get_by_label("observed").fill("2")
    expect(page.locator("output")).to_have_text(["2", "0.50", "1"])
    expect(page.locator("label math")).to_have_count(1)
    page.get_by_label("Hits").fill("2.5" if file.endswith("html") else "-1")
    expect(page.locator(".complaint").first).to_contain_text("Hits must be")
    expect(page.get_by_label("angle")).to_be_enabled(enabled=file.endswith("html"))


def formula(chance, depth):
    if not depth or chance.random() < 0.15:
        decimal = float(f"{chance.randint(-999, 999)}e{chance.choice([-3, -3, -2, -1, 0, -12, 9])}")
        return chance.choice([decimal, decimal, float(chance.randint(-2, 8)), ("pi",)])
    if chance.random() < 0.55:
        name = chance.choice([*"+-*/+-*/", "**", "min", "max"])
        return (name, formula(chance, depth - 1), formula(chance, depth - 1))
    names = "neg abs floor sqrt log exp sin cos tan asin acos atan tanh erf"
    return (chance.choice(names.split()), formula(chance, depth - 1))


def in_python(expression, digits):
    try:
        return format_result(evaluate(expression, {}), digits)
    except NoResult as error:
        return str(error)


IN_JAVASCRIPT = """cases => JSON.parse(cases).map(([expression, digits]) => {
  const { evaluate, format } = headwordArithmetic;
  try { return format(evaluate(expression), digits) } catch (error) { return error.message }
})"""


def test_python_and_javascript_give_the_same_digits(visit, own):
    chance = random.Random(11)
    cases = [(formula(chance, 3), chance.choice([None, 0, 2, 3, 12])) for _ in range(2000)]
    expected = [in_python(*case) for case in cases]
    found = visit("terms/a", own.site).evaluate(IN_JAVASCRIPT, json.dumps(cases))
    assert [row for row in zip(cases, expected, found, strict=True) if row[1] != row[2]] == []
    assert len(set(expected)) > 900
