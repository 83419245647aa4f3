"""Pages in Arabic, Japanese and German."""

import re

import pytest
from browser_support import cut
from playwright.sync_api import expect

from headword.model.direction import is_right_to_left
from headword.writers.html.bidi import embedded, isolated
from support import REPOSITORY, Project

WORKS = """
@book{doe2020, author = {Doe, Jane and Poe, Pat}, title = {Counting}, year = 2020}
@book{li2012统计, author = {Li, Wei}, title = {Sums}, year = 2012}
@book{roe, author = {Roe, Richard}, title = {Means}, year = 2018}
"""
ARABIC = """PCA طريقة تعطي −3.5 في `f(x)` و@eq-a.

$$ a - b $$ {#eq-a}

An English sentence.

انظر [@doe2020] و[[b#مثال محسوب]].

```calculator
inputs: {s: -2}
outputs: {t: s / 4}
```
"""
# The characters of an element as they stand on the screen, from left to right.
SEEN = """element => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), seen = [];
  while (walker.nextNode()) [...walker.currentNode.data].forEach((character, at) => {
    const range = new Range();
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    seen.push([range.getBoundingClientRect().left, character]);
  });
  return seen.sort((a, b) => a[0] - b[0]).map((pair) => pair[1]).join("");
}"""


def dictionary(folder, language):
    project = Project(folder).write("dictionary.yaml", f"title: T\nlanguage: {language}\n")
    return project.write("entries/references.bib", WORKS)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = dictionary(tmp_path_factory.mktemp("arabic"), "ar").entry(
        "a", ARABIC, "المتوسط", summary="In English.", updated="2026-03-14"
    )
    project.entry("b", "نص.\n\n## مثال محسوب\n\nشرح المثال.", "الوسيط").build()
    return project.site


def test_the_script_in_a_tag_goes_before_its_language():
    assert all(map(is_right_to_left, ["ar", "he", "fa-IR", "ur", "az-Arab", "PA-arab-PK"]))
    assert not any(map(is_right_to_left, ["en", "ar-Latn", "arn", "de-1996", "az"]))


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("من −3.5 إلى +2، أي 20%.", ["−3.5", "+2", "20%"]),
        ("لغة C++ ويوم 2026-03-14", ["C++", "2026-03-14"]),
        ("قال about -3 in all, ثم", ["about -3 in all"]),
        ("من 10-20 وGPT-4 وב-5", []),
    ],
)
def test_signs_stay_with_their_numbers(text, kept):
    assert re.findall('<span dir="ltr">(.*?)</span>', isolated(text)) == kept
    assert re.sub("<.*?>", "", isolated(f"{text} <&")) == f"{text} &lt;&amp;"


def test_an_english_phrase_that_stands_in_keeps_its_order():
    assert embedded("0 of 0", "1 of 2") == "\u20661 of 2\u2069"
    assert embedded("0 من 0", "1 من 2") == "1 من 2"
    assert embedded("See also", "See also") == "See also"


def test_style_sheets_name_no_side_of_a_page():
    sided = r"(?:margin|padding|border)-(?:left|right)|[ {](?:left|right):|float: (?:left|right)"
    sheets = (REPOSITORY / "templates/static").glob("*.css")
    assert [sheet.name for sheet in sheets if re.search(sided, sheet.read_text())] == ["math.css"]


def test_a_right_to_left_page_keeps_formulas_code_and_latin_in_order(visit):
    page = visit("terms/a")
    first, display, english, _ = page.locator("article > p").all()
    seen = first.evaluate(SEEN)
    assert seen.startswith(".")
    assert seen.endswith("PCA")
    assert "−3.5" in seen
    assert "f(x)" in seen
    assert (
        display.locator("mi").first.bounding_box()["x"]
        < display.locator("mi").last.bounding_box()["x"]
    )
    assert english.evaluate(SEEN) == "An English sentence."
    assert page.locator(".lede").evaluate(SEEN) == "In English."
    assert re.fullmatch(r"2026 \D+ 14", page.locator("time").evaluate(SEEN))
    assert page.locator(".calculator .result").evaluate(SEEN) == "= −0.5"
    assert page.locator(".references li").evaluate(SEEN).startswith("Doe, J. and Poe")

    page.locator("article a.cross[href*='b.html#sec-مثال-محسوب']").hover()
    expect(page.locator("#preview")).to_contain_text("شرح المثال.")
    page.set_viewport_size({"width": 360, "height": 700})
    page.fill(".search input", "الوسيط")
    expect(page.locator(".results a").first).to_contain_text("الوسيط")
    box = page.locator(".results").bounding_box()
    assert 0 < box["x"] < box["x"] + box["width"] < 360
    assert cut(page) == []


def test_long_words_fit_a_phone(visit, tmp_path):
    word = "Grundstücksverkehrsgenehmigungszuständigkeitsübertragung"
    fields = "inputs: {s: {value: 1, label: W}}\noutputs: {t: {formula: s, label: W}}"
    body = f"[[b]]\n\n```calculator\n{fields.replace('W', word)}\n```"
    project = dictionary(tmp_path, "de").entry("a", body, word, category=word, authors=f"[{word}]")
    project.entry("b", "[[a]]", f"{word}en").build()
    for name in ("terms/a", "terms"):
        assert cut(visit(name, project.site, width=360)) == []


def test_references_and_terms_are_found_between_japanese_letters(tmp_path):
    body = (
        "式は@eq-aに、@doe2020によれば$x$、@li2012统计 と@roeは再現率@10と田中@example.orgを"
        "[[#計算の例]]と@sec-1で中央値に使う。\n\n$$ a $$ {#eq-a}\n\n## 計算の例\n\n## 計算の例"
    )
    project = (
        dictionary(tmp_path, "ja").entry("a", body, "平均").entry("b", "値は7.25分。", "中央値")
    )
    built = project.demo("b", "demo.value('v', 7.25)").build()
    assert "b.md:4:3: warning: 7.25 is typed by hand" in built.err
    page = project.page("a")
    assert [text[:2] for text in page.texts("a", "citation")] == ["Do", "Li", "Ro"]
    assert "によれば" in page.texts("article")[0]
    assert "は再現率@10と田中@example.orgを" in page.texts("article")[0]
    targets = [link.attributes["href"] for link in page.find("a", "cross")]
    assert targets == ["#eq-a", "#sec-計算の例", "#sec-計算の例"]
    assert '<h2 id="sec-計算の例-2">' in project.read("terms/a.html")
    outcome = project.run("check", "--suggest")
    assert re.search(r"a\.md:4:\d\d+.*中央値", outcome.out + outcome.err)
