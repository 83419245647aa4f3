"""What is worded by rule and not by a phrase alone."""

from contextlib import closing
from datetime import date
from functools import cache

import pytest
from template_support import CATALOGUE, FOLDER, SOURCES

from headword.editing.desk import Desk
from headword.model.bibliography import Citable
from headword.model.config import Config, Person
from headword.model.layers import layered
from headword.model.walk import plain
from headword.model.words import Words
from headword.readers.entry import read_entry
from headword.readers.markdown.smart import quotes_of, smarten
from headword.readers.words import read_builtin
from headword.resolve.names import index_names
from headword.resolve.opening import first_sentence
from headword.stages import link
from headword.writers.citations.csl.processor import Processor
from headword.writers.citations.csl.style import read_style
from headword.writers.citations.editions import cited_edition, edition_name
from headword.writers.citations.export import export
from headword.writers.templates import Templates
from support import BIBLIOGRAPHY, REPOSITORY, Project, entry


@cache
def words(tag):
    own = read_builtin((FOLDER / f"locales/{tag}.yaml").read_text("utf-8"))
    return Words(layered(tag, [("en", read_builtin(CATALOGUE)), (tag, own)]), tag)


def test_the_first_of_the_month():
    days = [words("fr").dated(date(2026, 3, day)) for day in (1, 21)]
    assert days == ["1er mars 2026", "21 mars 2026"]
    work = Citable(Config("T", year=2026, language="fr"), "", "T", "T", (), None, "https://a.org/")
    assert "le 1er mars" in export("apa", [work], Templates(SOURCES, words("fr")), date(2026, 3, 1))


@pytest.mark.parametrize(
    ("tag", "typed", "expected"),
    [
        (
            "fr",
            "@eq-a tient. *@eq-a* aussi, cf. @eq-a.",
            "Éq. (1) tient. Éq. (1) aussi, cf. éq. (1).",
        ),
        ("fr", "Voir *@eq-a*, p. ex. @eq-a.", "Voir éq. (1), p. ex. éq. (1)."),
        ("ja", "[@doe20, p. 3; @roe18]と@doe20", "（Doe，2020，p. 3；Roe，2018）とDoe（2020）"),
        ("ar", "[@doe20; @roe18] [@ar; @roe18]", "(Doe, 2020; Roe, 2018) (فلان، 2001؛ Roe، 2018)"),
    ],
)
def test_references_within_a_sentence(tmp_path, tag, typed, expected):
    project = Project(tmp_path).write("dictionary.yaml", f"title: T\nlanguage: {tag}")
    arabic = "@book{ar, author = {فلان}, title = {ك}, year = 2001}"
    project.write("entries/references.bib", BIBLIOGRAPHY + arabic)
    project.entry("a", f"{typed}\n\n$$x$$ {{#eq-a}}")
    with closing(Desk(str(tmp_path))) as desk:
        page = desk.run(lambda view: link.page(view, "a").sound())
    assert plain(page.body[0].children).replace("\xa0", " ") == expected


@pytest.mark.parametrize(
    ("tag", "typed", "expected"),
    [
        ("de", "\"Geht's 'so'?\", Bayes' Satz, 5\"", "„Geht’s ‚so‘?“, Bayes’ Satz, 5”"),
        ("fr", 'l\'"erreur" et " le risque ".', "l’«\xa0erreur\xa0» et «\xa0le risque\xa0»."),
        ("ja", 'これを"精度\'甲\'乙"と"誤差"と呼ぶ', "これを「精度『甲』乙」と「誤差」と呼ぶ"),
        ("es", '¿"sesgo"?', "¿«sesgo»?"),
    ],
)
def test_quotation_marks(tag, typed, expected):
    assert smarten(typed, quotes_of(words(tag))) == expected


@pytest.mark.parametrize(
    ("tag", "term", "name", "is_found"),
    [
        ("de", "Stichprobe", "Stichproben", True),
        ("de", "Ei", "Eis", False),
        ("de", "Party", "Parties", False),
        ("es", "red neuronal", "redes neuronales", True),
        ("es", "función de pérdida", "funciones de pérdida", True),
        ("fr", "réseau profond de neurones", "réseaux profonds de neurones", True),
        ("pt", "rede neural", "redes neurais", True),
        ("fi", "GPU", "GPUs", True),
        ("it", "basis", "bases", False),
        ("fr", 'méthode "delta"', 'méthode "delta"', True),
    ],
)
def test_a_link_finds_the_plural_of_its_own_language(tag, term, name, is_found):
    front = read_entry("a", entry(term).encode(), quotes_of(words(tag))).front
    assert bool(index_names({"a": front}, tag).meaning(name).keys) == is_found


@pytest.mark.parametrize(
    ("tag", "first"),
    [
        ("de", "Ein Fehler 1. Art bzw. Fehlalarm (engl. False Positive) seit 1933."),
        ("de", "Es heißt „Fehler.“"),
        ("uk", "Похибка (англ. Error) моделі."),
        ("fr", "Une valeur entre 0 et 1."),
    ],
)
def test_the_first_sentence_outlasts_abbreviations_and_ordinals(tag, first):
    body = read_entry("a", entry("a", f"{first} Zwei.").encode()).body
    assert plain(first_sentence(body, tag)) == first


@pytest.mark.parametrize(
    "typed", ["2", "2.", "2nd", "Second", "2nd ed.", "second edition", "2. Aufl."]
)
def test_an_edition_in_german(typed):
    assert cited_edition(typed, words("de")) == "2. Aufl."
    assert edition_name(typed, words("de")) == (typed if "Aufl" in typed else "2. Auflage")


def test_an_edition_in_other_words_gets_no_second_word():
    assert cited_edition("Revised edition", words("de")) == "Revised edition"
    assert cited_edition("3., erweiterte", words("de")) == "3., erweiterte Aufl."
    assert [cited_edition(n, words("fr")) for n in "12"] == ["1re éd.", "2e éd."]


def cited(format, tag, title):
    config = Config("Buch der Dinge", "2", 2026, language=tag)
    work = Citable(config, "a", title, title, (Person("Roe", "Jo"), Person("Doe", "Al")), None, "")
    return export(format, [work], Templates(SOURCES, words(tag)), date(2026, 3, 4))


def test_a_citation_in_german():
    assert cited("mla", "de", "lineare und andere Modelle") == (
        "Roe, Jo und Al Doe. „Lineare und andere Modelle“. Buch der Dinge, 2. Aufl., 2026. "
        "Abgerufen am 4. März 2026.\n"
    )
    assert "langid = {ngerman}" in cited("biblatex", "de", "Maß")
    assert "language = {ngerman}" in cited("bibtex", "de", "Maß")
    assert "lang" not in cited("biblatex", "en", "size")


def test_a_greek_title_stays_words_in_a_record():
    assert "title = {η μέση τιμή}" in cited("biblatex", "el", "η μέση τιμή")


@pytest.mark.parametrize(
    ("language", "expected"), [("de", "de"), ("en", "en-GB"), ("en-US", "en-GB")]
)
def test_a_csl_style_speaks_the_language_of_the_dictionary(language, expected):
    text = (REPOSITORY / "tests/fixtures/styles/dated.csl").read_text("utf-8")
    text = text.replace("<style ", '<style default-locale="en-GB" ')
    assert read_style(text, "a.csl", language).language == expected


@pytest.mark.parametrize(("language", "expected"), [("de", "2."), ("zh", "2"), ("en", "2nd")])
def test_a_csl_ordinal_is_not_borrowed_from_english(language, expected):
    layout = '<layout><number variable="edition" form="ordinal"/></layout>'
    text = (
        '<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0">'
        f"<citation>{layout}</citation><bibliography>{layout}</bibliography></style>"
    )
    csl = Processor(read_style(text, "a.csl", language))
    assert csl.render("bibliography", {"id": "a", "type": "book", "edition": "2"}, "1") == expected


def test_a_german_page(tmp_path):
    project = Project(tmp_path)
    project.write("dictionary.yaml", 'title: Das "Buch"\nlanguage: de-AT\nsmart: true\n')
    project.write("templates/locales/de.yaml", "punctuation.quoted: »{text}«")
    body = 'Ein "Maß" 2. Art nach @eq-a. Mehr.\n\n$$x$$ {#eq-a}'
    project.entry("a", body, updated="2026-03-04").build("entry", "a", "--no-pdf")
    page = project.page("a")
    assert "Ein »Maß« 2. Art nach Gl. (1). Mehr." in page.texts("p")
    assert page.texts("time") == ["4. März 2026"]
    assert page.texts("cite") == ["Das »Buch«"]
