import pytest
from template_support import CATALOGUE

from headword.model.layers import layered
from headword.model.words import Words
from headword.readers.words import read_builtin, read_own
from support import Project

ENGLISH = read_builtin(CATALOGUE)


def words_in(language, text=""):
    phrases, found = read_own(text, "own.yaml", ENGLISH) if text else ({}, [])
    assert found == []
    return Words(layered(language, [("en", ENGLISH), (language, phrases)]), language)


def test_a_count_takes_the_form_that_its_language_asks_for():
    forms = "{1: sole, one: '{count} a', few: '{count} b', many: '{count} c', other: d}"
    words = words_in("uk", f"front.terms: {forms}\nllms.about: {forms}")
    for key in ("front.terms", "llms.about"):
        said = [words(key, count=n) for n in (1, 2, 5, 11, 21)]
        assert said == ["sole", "2 b", "5 c", "11 c", "21 a"]


def test_one_text_serves_every_count():
    words = words_in("de", "front.terms: 'Alle {count}'\nedition.ordinal: '{number}.'")
    assert (words("front.terms", count=1), words.ordinal(2)) == ("Alle 1", "2.")


def test_a_phrase_left_in_english_counts_as_english_does():
    words = words_in("uk")
    assert [words("front.terms", count=n) for n in (1, 21)] == ["The one term", "All 21 terms"]
    assert [words.ordinal(n) for n in (1, 2, 11, 23)] == ["1st", "2nd", "11th", "23rd"]


def test_an_unknown_form_is_named():
    _, [found] = read_own("front.terms: {several: A, other: B}", "own.yaml", ENGLISH)
    assert found.message == "'front.terms' has no form 'several'"


@pytest.mark.parametrize(
    ("language", "files", "expected"),
    [
        ("pl-PL", {"pl_PL": "cite: A", "pl": "cite: B, edit: B, notes: B", "en": "notes: C"}, "AB"),
        ("pl", {"pl": "cite: A", "en": "cite: C, notes: C"}, "AC"),
        ("pl", {"en": "cite: C, notes: C"}, "CC"),
        ("de", {"en": "cite: C, notes: C"}, "CC"),
        ("en-GB", {"en-GB": "cite: A", "en": "cite: C, notes: C", "pl": "notes: B"}, "AC"),
    ],
)
def test_a_phrase_comes_from_the_nearest_file(tmp_path, language, files, expected):
    project = Project(tmp_path).write("dictionary.yaml", f"title: T\nlanguage: {language}\n")
    for tag, text in files.items():
        text = text.replace("cite", "kinds.theorem.name").replace("notes", "kinds.lemma.name")
        project.write(f"templates/locales/{tag}.yaml", f"{{{text.replace('edit', 'entry.edit')}}}")
    project.entry("a", "Text.\n\n::: {.theorem}\nx\n:::\n\n::: {.lemma}\ny\n:::")
    assert "no words" not in project.build("entry", "a", "--no-pdf").err
    text = project.read("terms/a.md")
    assert all(f"**{letter}" in text for letter in expected)
    assert "Theorem" not in text
    assert "Lemma" not in text


def test_a_language_without_words_is_told_how_to_add_them(tmp_path):
    project = Project(tmp_path).write("dictionary.yaml", "title: T\nlanguage: pl-PL\n")
    [found] = project.problems()
    assert found.startswith("dictionary.yaml:2:11: warning: headword has no words in 'pl-PL'")
    assert "into templates/locales/pl.yaml" in found
    [found] = project.edit("dictionary.yaml", "pl-PL", "zh-TW").problems("--no-pdf")
    assert "simplified script" in found
    [found] = project.edit("dictionary.yaml", "zh-TW", "de\ntranslations:\n  sw: {}").problems()
    assert found.startswith("dictionary.yaml:4:3: warning: headword has no words in 'sw'")


def test_an_own_english_file_leaves_a_translation_its_words(tmp_path):
    project = Project(tmp_path).write("dictionary.yaml", "title: T\ntranslations: {de: {}}\n")
    project.write("templates/locales/en.yaml", "entry.cite: Quote it").entry("a").entry("a.de")
    project.build()
    assert "Quote it" in project.read("terms/a.html")
    assert "Diesen Eintrag zitieren" in project.read("de/terms/a.html")
