import pytest
from template_support import CATALOGUE, FOLDER

from headword.model.languages import form_of
from headword.model.layers import is_form
from headword.model.words import ORDINAL, pieces
from headword.readers.words import read_builtin, read_own

ENGLISH = read_builtin(CATALOGUE)
COUNTED = {key.removesuffix(".other") for key in ENGLISH if key.endswith(".other")}
TAGS = ("ar", "de", "el", "es", "fi", "fr", "it", "ja", "pt", "uk", "zh")


def by_phrase(phrases):
    """Each phrase's texts, by the name of their form."""
    found = {}
    for key, text in phrases.items():
        stem, _, form = key.rpartition(".")
        has_forms = is_form(form) and (stem in COUNTED or stem in ENGLISH)
        found.setdefault(stem if has_forms else key, {})[form if has_forms else "other"] = text
    return found


def gaps(text):
    return {gap for _, gap in pieces(text) if gap}


@pytest.fixture(scope="module", params=TAGS)
def catalogue(request):
    text = (FOLDER / f"locales/{request.param}.yaml").read_text("utf-8")
    return request.param, text, by_phrase(read_builtin(text))


def test_it_has_only_known_keys_and_gaps_and_says_who_made_it(catalogue):
    tag, text, _ = catalogue
    phrases, faults = read_own(text, tag, ENGLISH)
    assert faults == []
    assert phrases == read_builtin(text)
    assert "model-translated" in text.partition("\n")[0].lower()


def test_no_gap_is_lost(catalogue):
    _, _, phrases = catalogue
    english = by_phrase(ENGLISH)
    lost = {k: gaps(english[k]["other"]) - gaps(forms["other"]) for k, forms in phrases.items()}
    assert {key: names for key, names in lost.items() if names and key != "date"} == {}


def test_a_count_that_is_shown_has_each_form_of_the_language(catalogue):
    tag, _, phrases = catalogue
    for key, forms in phrases.items():
        used = {n: form_of(n, tag, ordinal=key == ORDINAL) for n in (*range(200), 10**6)}
        assert {name for name in forms if not name.isdigit()} <= {*used.values(), "other"}, key
        if len(forms) > 1 and "count" in gaps(forms["other"]):
            for n in range(1, 200):
                text = forms.get(str(n), forms.get(used[n]))
                # "The one term" must not also stand for 21.
                assert text and (n <= 2 or "count" in gaps(text)), (key, n)


def test_it_is_complete(catalogue):
    _, _, phrases = catalogue
    assert sorted(by_phrase(ENGLISH).keys() - phrases.keys()) == []
