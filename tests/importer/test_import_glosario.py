"""Files in the form of Glosario, with the flaws that such files have."""

import re

import pytest
import yaml
from import_support import names, parts, reports, run, write

from headword.importer.convert import import_glossary
from headword.model import syntax
from headword.model.diagnostics import Problem
from headword.model.walk import plain, walk
from headword.readers.entry import read_entry
from support import REPOSITORY, headword

CORPUS = REPOSITORY.parent / "shared" / "corpus" / "glosario" / "glossary.yml"
GLOSSARY = r"""
- slug: sour_dough
  ref:
    - "null"
    - rye
  en:
    term: sour dough
    acronym: SD
    def: >
      Raised by [yeast](#null), *not* by [soda](#soda)
      - at $2^n$ cells, for $5 or $6. Ask @baker, type \begin{x} or `[a](#b)`.

      - one
      - two

      See [the guide](https://example.org/a_(b)).
  no:
    term: surdeig
    def: Heves av [gjær] (#null).
  ja:
    term: サワードウ
    def: 酵母
  def:
    term: 酵母パン
- slug: null
  en: {term: yeast, def: "Lives in [sour dough](#sour_dough)."}
- slug: bread_basket
  es: {term: cesta, def: "Para la [masa](#sour_dough).", note: nueva}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("glosario")


@pytest.fixture(scope="module")
def imported(folder):
    licence = "See https://creativecommons.org/licenses/by-sa/4.0/legalcode"
    return run(folder, {"baking.yml": GLOSSARY, "LICENSE.md": licence})


def test_only_markdown_is_markup(imported):
    front, body = parts(imported, "sour-dough")
    assert front == {"term": "sour dough", "abbreviation": "SD", "see_also": ["null"]}
    first, items, last = body.split("\n\n")
    assert first.replace("\n", " ") == (
        r"Raised by [[null]], *not* by soda - at $2^n$ cells, for \$5 or \$6. Ask \@baker, "
        r"type \\begin{x} or `[a](#b)`."
    )
    assert (items, last) == ("- one\n- two", "See [the guide](https://example.org/a_%28b%29).")


def test_flaws_are_located_and_lose_nothing(imported):
    assert reports(imported) == [
        (5, "no term has the slug 'rye'; it is left out of 'see also'"),
        (10, "no term has the slug 'soda'; the link is kept as text"),
        (19, "the link to 'null' is mistyped"),
        (23, "'def' stands outside of any language"),
        (27, "'bread_basket' has no text in 'en', the main language"),
        (28, "an entry has no place for 'note'"),
    ]
    assert "# def: term: 酵母パン" in imported.files["entries/sour-dough.md"].decode()
    assert parts(imported, "bread-basket") == ({"term": "bread basket"}, "")
    assert parts(imported, "bread-basket.es")[1] == "Para la [[sour-dough|masa]]."


def test_languages_and_licence_are_declared(imported):
    assert yaml.safe_load(imported.files["dictionary.yaml"]) == {
        "format": 1,
        "title": "baking",
        "license": "CC BY-SA 4.0",
        "language": "en",
        "translations": {"es": {}, "ja": {"pdf": False}, "no": {}},
    }
    assert imported.files["LICENSE.md"].startswith(b"See ")
    assert any("No PDFs for ja" in note and "fonts: [" in note for note in imported.notes)


def test_it_checks_with_no_edit_and_no_translation_is_behind(imported, folder):
    write(folder / "d", imported.files)
    checked = headword("-C", folder / "d", "check")
    assert checked.status == 0
    assert re.findall(r"warning: (.*?),", checked.err) == ["headword has no words in 'no'"]
    assert parts(imported, "sour-dough.ja")[0]["confirmed"]


@pytest.mark.parametrize(
    ("typed", "written", "warnings"),
    [
        ("[x][b] [x][#b] (x)[#b] (x) (#b)", "[[b|x]] [[b|x]] [[b|x]] [[b|x]]", 4),
        ("[x])(#b), [x](b), [x]#b)", "[[b|x]], [[b|x]], [[b|x]]", 3),
        ("bee (#b)", "bee ([[b]])", 1),
        ("m[i][j] and f(x)(y)", r"m\[i&#93;[j] and f(x)(y)", 0),
    ],
)
def test_mistyped_links(tmp_path, typed, written, warnings):
    imported = run(tmp_path, {"g.yml": f"- slug: b\n  en:\n    term: bee\n    def: '{typed}'"})
    assert (parts(imported, "b")[1], len(imported.diagnostics)) == (written, warnings)


@pytest.mark.parametrize(
    ("text", "message"),
    [("title: x", "found no Glosario terms"), ("- slug: a\n en: x: y", "invalid YAML")],
)
def test_other_yaml_is_refused(tmp_path, text, message):
    with pytest.raises(Problem, match=message):
        run(tmp_path, {"g.yml": text})


def test_one_language_can_be_added_to_a_dictionary(project, tmp_path_factory):
    project.entry("sour-dough").entry("null")
    imported = run(tmp_path_factory.mktemp("g"), {"g.yml": GLOSSARY}, project.root, "no")
    assert names(imported) == ["sour-dough.no"]
    assert parts(imported, "sour-dough.no")[1] == "Heves av [[null|gjær]]."


@pytest.mark.skipif(not CORPUS.is_file(), reason="the corpus is absent")
def test_glosario_keeps_every_text_link_and_its_credit():
    imported = import_glossary(CORPUS)
    terms = yaml.load(CORPUS.read_text("utf-8"), yaml.CBaseLoader)
    slugs, texts = {term["slug"] for term in terms}, 0
    for term in terms:
        key = term["slug"].replace("_", "-")
        first = read_entry(key, imported.files[f"entries/{key}.md"])
        for tag in term.keys() - {"slug", "ref", "def", "en"} | {"en"}:
            entry, typed = first, term[tag]["def"]
            if tag != "en":
                data = imported.files[f"entries/{key}.{tag}.md"]
                entry = read_entry(key, data, translation=tag, original=first.front)
            assert entry.diagnostics == ()
            assert plain(entry.front.term.children).split() == term[tag]["term"].split()
            linked = {n.name for n in walk(entry.body) if isinstance(n, syntax.TermRef)}
            wanted = slugs.intersection(re.findall(r"\]\(#(\w+)\)", re.sub("`.*?`", "", typed)))
            assert linked >= {slug.replace("_", "-") for slug in wanted}
            prose = re.sub(r"[(\[][^()\[\]]*[)\]]\W*[(\[][^()]*[)\]]|#\w+", " ", typed)
            assert all(word in entry.text for word in re.findall(r"[^\W\d_]{2,}", prose))
            texts += 1
    assert (imported.entries, texts) == (633, len(names(imported))) == (633, 1739)
    assert {found.severity for found in imported.diagnostics} == {"warning"}
    assert b"license: CC BY 4.0" in imported.files["dictionary.yaml"]
    assert b"The Carpentries" in imported.files["preface.md"]
    assert imported.files["LICENSE.md"] == (CORPUS.parent / "LICENSE.md").read_bytes()
