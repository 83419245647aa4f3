"""Search, in Chromium."""

import re
import shutil
import subprocess

import pytest
from browser_support import violations
from playwright.sync_api import expect

from support import REPOSITORY, Project

RULE = "A better guide is the rule of three: no errors in n trials puts the rate below 3/n."
CITING = "A holdout kumquat has color and variance (Doe, Sect. 2)."
TERMS = """accuracy, balanced accuracy, gradient descent, dataset, data point, confusion matrix,
cross-validation, risk minimization, nearest neighbour, hypothesis, criterion, L1 norm, L2 norm,
naïve Bayes, overfitting, variable, C, C++, 機械学習"""
FIRST = {
    "accuracy": ["accuracy", "acuracy", "acurcy", "accuarcy", "acura", "what is the accuracy"],
    "gradient descent": ["gradient decent", "gradiant decent", "descent gradient", "grad desc"],
    "dataset": ["datasets", "data set", "data sets"],
    "data point": ["datapoints"],
    "confusion matrix": ["confusion matrices", "confusoin matrices", "matrices"],
    "cross-validation": ["crossvalidation", "cross validation", "crosvalidation"],
    "risk minimization": ["minimisation", "riskminimisation"],
    "nearest neighbour": ["neighbors"],
    "hypothesis": ["hypotheses"],
    "criterion": ["criteria"],
    "L2 norm": ["l2 norm", "l2norm"],
    "naïve Bayes": ["naive", "NAÏVE bay"],
    "overfitting": ["fitting"],
    "C": ["C"],
    "C++": ["C++", "++"],
    "機械学習": ["学習"],
    "cherub": ["cherubim", "CHB", "putti", "winged", "old-angel"],
    "σ-algebra": ["sigma algebra", "σ-algebras"],
    "test set": ["kumquat", "kumqat", "colour", "hold out", "variance", "guide trials", "例文"],
}
# Asked in the page, since there are many queries. The last report has the text's hits too.
FIRST_TITLE = """async query => {
  let first;
  await headwordSearch.finder.find(query, new AbortController().signal, (hits, state) => {
    first = state === "done" && hits[0].record.title;
  });
  return first;
}"""


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("words"))
    for number, term in enumerate(re.split(r",\s", TERMS)):
        project.entry(f"t{number}", "It bears on accuracy and on datasets.", term)
    names = {"abbreviation": "CHB", "synonyms": "[putti]", "former_keys": "[old-angel]"}
    project.entry("winged", term="cherub", plural="cherubim", **names)
    project.entry("field", term=r"$\sigma$-algebra")
    text = f"The rule is old. Three is few. {RULE} {CITING}"
    project.entry("test-set", f"{text}\n\nこれは例文です。 `<img src=x>` is markup.", "test set")
    project.write("entries/macros.tex", "\\newcommand{\\lrate}{\\eta} % the size of a step\n")
    project.demo("accuracy", "").write(
        "pythondemos/frost.py", '"""Cold nights."""\n# %% a\n# A thermometer. <!-- secret -->\n'
    )
    project.build()
    return project.site


def search(page, query):
    """The options, once the text too has been searched."""
    page.get_by_role("combobox").fill("")
    page.get_by_role("combobox").fill(query)
    expect(page.locator(".results [aria-busy=false]")).to_be_visible()
    return page.get_by_role("option")


def test_what_comes_first(visit, words):
    page = visit("terms/t0", words)
    expect(search(page, "acuracy").first.locator("b")).to_have_text("accuracy")
    wanted = {query: term for term, queries in FIRST.items() for query in queries}
    assert {query: page.evaluate(FIRST_TITLE, query) for query in wanted} == wanted


def test_the_sentence_that_matched_is_shown_as_text(visit, words):
    page = visit("index", words)
    first = search(page, "the rule of three").first
    expect(first.locator("span")).to_have_text(RULE)
    expect(first.locator("mark")).to_have_text("rule of three")
    expect(search(page, "markup").first).to_contain_text("<img src=x> is markup.")
    expect(search(page, "kumquat").first.locator("span")).to_have_text(CITING)
    expect(search(page, "putti").first).to_contain_text("cherubputti")


def test_symbols_and_demos(visit, words):
    page = visit("index", words)
    for query in ("frost", "cold nights", "thermometers", "frost.py"):
        expect(search(page, query).first).to_have_attribute("href", "demos/frost.html")
    expect(search(page, "secret")).to_have_text(["Browse all terms"])
    for query in ("η", "\\lrate", "\\lr", "lrate", "eta", "step size"):
        expect(search(page, query).first.locator("math")).to_have_text("η")
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_contain_text("the size of a step")


def test_a_way_on_when_nothing_matches(visit, words):
    page = visit("index", words)
    expect(search(page, "gradient boosting").first).to_contain_text("gradient descent")
    expect(page.get_by_role("status")).to_contain_text("The closest are listed")
    search(page, "(zzz[").click()
    expect(page).to_have_url(re.compile("terms.html$"))


def test_search_by_keyboard(visit, words):
    page = visit("index", words)
    page.keyboard.press("/")
    page.keyboard.type("accuracy")
    expect(page.get_by_role("status")).to_have_text("The best 8 of 20 results")
    assert violations(page) == []
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.get_by_role("option")).to_have_count(20)
    search(page, "norm")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("L2 norm")
    page.get_by_role("combobox").fill("kumquat")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("test set")


def test_results_are_on_screen_at_every_width(visit, words):
    page = visit("index", words)
    page.locator(".brand").evaluate("a => a.textContent = 'A Dictionary of Machine Learning'")
    for width in (320, 480, 736, 737, 760, 800, 860, 955, 1600):
        page.set_viewport_size({"width": width, "height": 500})
        search(page, "bears")
        box = page.locator(".results").bounding_box()
        assert 0 <= box["x"] <= width - box["width"], width
        assert box["y"] + box["height"] <= 500, width


def test_a_file_that_fails_to_load_gets_another_try(browser, words, tmp_path):
    missing = {
        "search/names.js": "The search could not be loaded",
        "static/search-en.js": "The search could not be loaded",
        "search/text-0.js": "results may be missing",
    }
    site = shutil.copytree(words, tmp_path / "site")
    for file in missing:
        (site / file).unlink()
    with browser.new_page() as page:
        page.goto((site / "index.html").as_uri())
        search(page, "kumquat")
        for file, said in missing.items():
            expect(page.get_by_role("status")).to_contain_text(said)
            shutil.copy(words / file, site / file)
            page.get_by_role("option", name="Try again").click()
        expect(page.get_by_role("option").first).to_contain_text("test set")


def test_names_do_not_wait_for_the_text(visit, words):
    page = visit("index", words)
    page.evaluate("() => { headwordSearch.loadData = () => new Promise(() => {}) }")
    page.get_by_role("combobox").fill("acuracy")
    expect(page.get_by_role("option").first.locator("b")).to_have_text("accuracy")
    expect(page.get_by_role("status")).to_have_text("Searching…")


def test_a_partial_build_knows_every_name(visit, project):
    project.entry("a").entry("b", term="cherub", former_keys="[angel]")
    project.build("entry", "a", "--no-pdf")
    expect(search(visit("terms/a", project.site), "angels")).to_have_text(["cherub"])


@pytest.mark.needs("git")
@pytest.mark.parametrize("name", ["html/base.html", "static/base.css", "static/search.js"])
def test_it_works_beside_a_released_template(visit, project, name):
    command = ["git", "-C", REPOSITORY, "show", f"d78f9c6:templates/{name}"]
    if (released := subprocess.run(command, capture_output=True)).returncode:
        pytest.skip("this checkout lacks the first release")
    project.write(f"templates/{name}", released.stdout).entry("a", "One. A kumquat.").build()
    page = visit("index", project.site)
    page.get_by_role("combobox").fill("kumquat")
    expect(page.locator(".results mark")).to_have_text("kumquat")


def test_an_edit_rewrites_one_part_of_the_text(project):
    for number in range(64):
        project.entry(f"t{number}", f"First. Number {number}.")
    project.build()
    before = project.snapshot("build/site/search")
    project.entry("t0", "First. Edited.").build()
    after = project.snapshot("build/site/search")
    assert len(after) == 3
    assert [b"Edited" in data for path, data in after.items() if data != before[path]] == [True]


# For each language: the entries' terms and texts, and the queries that find each first.
FOREIGN = {
    "de": {
        ("Häufigkeit", "Sie zählt."): ["Häufigkeiten", "haufigkeit"],
        ("Modell", "Die Bäume wachsen mit den Tagen."): ["Modellen", "Baum", "Baumes", "Tag"],
    },
    "el": {("απόλυτος αριθμός", "Μέθοδοι."): ["ΑΠΟΛΥΤΟΙ ΑΡΙΘΜΟΙ", "μεθοδος"]},
    "ar": {
        ("مُتَّجِه", "نص."): ["متجه", "مـتجه"],
        ("دالة", "تستعمل بالمصفوفاتِ."): ["داله", "الدَّالة", "مصفوفة"],
    },
    "ja": {
        ("機械学習", "これはSVMのデータです。"): ["きかい", "機械学習とは", "svm", "でーた", "ﾃﾞｰﾀ"],
        ("過学習", "パスを使う。"): ["パス", "過学習とは何ですか"],
        ("モデル", "バスに乗る。"): ["バス"],
    },
}


@pytest.mark.parametrize("language", FOREIGN)
def test_other_languages(visit, project, language):
    project.write("dictionary.yaml", f"title: T\nlanguage: {language}\n")
    for number, (term, text) in enumerate(FOREIGN[language]):
        reading = {"sort": "きかいがくしゅう"} if term == "機械学習" else {}
        project.entry(f"t{number}", text, term, **reading)
    warnings = project.build().err
    assert ("'過学習' cannot be sorted" in warnings) == (language == "ja")
    page = visit("index", project.site)
    wanted = {q: term for (term, _), queries in FOREIGN[language].items() for q in queries}
    marked = {"de": "Bäume", "el": "Μέθοδοι", "ar": "بالمصفوفاتِ", "ja": "SVM"}[language]
    expect(search(page, marked).first.locator("mark")).to_have_text(marked)
    assert {query: page.evaluate(FIRST_TITLE, query) for query in wanted} == wanted
