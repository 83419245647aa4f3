"""One dictionary in several languages."""

import json
import re

import pytest

from headword.commands.moved_values import moved_values
from headword.readers.confirmation import confirmed, recorded, wording
from headword.readers.entry import read_entry
from support import BIBLIOGRAPHY, ENGINES, Html, Project, broken_links, entry

BASE = "https://example.org/words"
CONFIG = f"""title: Examples
base_url: {BASE}
start: [mean, median]
translations: {{de: {{title: Beispiele}}}}
"""
MEAN = r"It is \val[.1f]{mean} [@doe20], unlike the [[median]]."
MITTEL = r"Er ist \val[.1f]{mean} [@doe20], anders als der [[median|Median]] in @median/eq-half."


def bilingual(root):
    return (
        Project(root)
        .write("dictionary.yaml", CONFIG)
        .write("entries/references.bib", BIBLIOGRAPHY)
        .write("preface.md", "Welcome.\n")
        .write("preface.de.md", "Willkommen beim [[Mittelwert]].\n")
        .demo("mean", 'demo.value("mean", 7.5)\ndemo.value("other", 2)')
        .entry("mean", MEAN, see_also="[median]", category="Statistics", sort="zz")
        .entry("median", "The middle.\n\n$$n/2$$ {#eq-half}")
        .write("entries/mean.de.md", entry("Mittelwert", MITTEL))
    )


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = bilingual(tmp_path_factory.mktemp("bilingual"))
    outcome = project.build()
    assert "ran 1 demo," in outcome.out
    assert outcome.err == ""
    return project


def alternates(page):
    links = (link.attributes for link in page.find("link") if "hreflang" in link.attributes)
    return {link["hreflang"]: link["href"] for link in links}


def test_a_translation_is_a_site_of_its_own_below_its_tag(built):
    files = built.snapshot()
    german = {path.removeprefix("de/") for path in files if path.startswith("de/")}
    assert german - {"search/stems.js"} == {
        p for p in files if not p.startswith(("de/", "terms/median."))
    }
    page = Html(built.read("de/terms/mean.html"))
    assert page.find("html")[0].attributes["lang"] == "de"
    assert page.texts("title") == ["Mittelwert · Beispiele"]
    assert "Er ist 7,5" in page.body
    assert "It is 7.5" in built.page("mean").body
    assert "Willkommen beim Mittelwert" in Html(built.read("de/index.html")).texts("main")[0]
    assert "Mittelwert" in built.read("de/search/names.js")
    assert "Mittelwert" not in built.read("search/names.js")
    assert broken_links(built.site, BASE) == []


def test_front_matter_is_inherited_but_for_what_tells_of_the_term(built):
    page = Html(built.read("de/terms/mean.html"))
    assert "Statistics" in page.texts("p", "kicker")
    assert Html(built.read("de/terms.html")).texts("h2")[0] == "M"


def test_the_switch_leads_to_the_same_page_where_there_is_one(built):
    for path in ("terms/mean.html", "demos/mean.html", "terms.html"):
        for folder in ("", "de/"):
            page = Html(built.read(folder + path))
            main = f"{BASE}/{path}"
            assert alternates(page) == {"en": main, "de": f"{BASE}/de/{path}", "x-default": main}
            assert page.texts("nav", "languages") == ["English Deutsch"]
    assert alternates(built.page("median")) == {}
    assert built.page("median").find("nav", "languages") == []


def test_a_link_to_what_is_not_translated_leads_to_the_original_and_is_marked(built):
    links = [a.attributes for a in Html(built.read("de/terms/mean.html")).find("a")]
    to_median = [link for link in links if "median" in link["href"]]
    addresses = {link["href"].partition("#")[0] for link in to_median}
    assert (addresses, len(to_median)) == ({"../../terms/median.html"}, 4)
    assert all(link["hreflang"] == "en" and "Englisch" in link["title"] for link in to_median)
    assert "[Median](../../terms/median.md) (en)" in built.read("de/terms/mean.md")


def test_an_original_has_the_previews_that_translations_show(built):
    assert "eq-half" in built.read("terms/median.js")


def test_the_sitemap_at_the_root_has_every_language(built):
    main, german = (
        set(re.findall("<loc>(.*?)<", built.read(f"{f}sitemap.xml"))) for f in ("", "de/")
    )
    assert f"{BASE}/de/terms/mean.html" in german
    assert {address for address in main if address.startswith(f"{BASE}/de/")} == german


def test_a_moved_value_is_traced_to_translations_and_prefaces(tmp_path):
    project = bilingual(tmp_path).write("preface.de.md", r"\val{mean/mean}")
    (found,) = moved_values(project.root, "", {("mean", "mean"): 7.0}, {"mean": {"mean": 7.5}})
    assert found.message.endswith("at entries/mean.md:7, preface.de.md:1, entries/mean.de.md:4")


def test_check_has_leads_for_a_translation(tmp_path):
    project = bilingual(tmp_path).entry("mode", "[[?skew]]", summary="'[[?tail]]'")
    project.write("entries/mode.de.md", entry("Modus", "[[?Schiefe]] [[?median]] am Mittelwert"))
    found = json.loads(project.run("check", "--no-run", "--suggest", "--json").out)
    wanted = {term["name"]: len(term["places"]) for term in found["wanted"]}
    assert wanted == {"Schiefe": 1, "skew": 1, "tail": 1}
    assert [(s["path"], s["key"]) for s in found["suggestions"]] == [("entries/mode.de.md", "mean")]


def test_new_starts_a_translation_as_a_draft(tmp_path):
    project = bilingual(tmp_path).entry("mode", "Often.", former_keys="\n- top", category="A")
    project.build("new", "mode.DE")
    text = (project.root / "entries/mode.de.md").read_text("utf-8")
    assert text == entry("mode", "Often.", category="A", draft="true")
    assert "exists" in project.run("new", "mean.de").err
    assert "it has en, de" in project.run("new", "mean.fr").err


def test_an_own_template_that_would_link_to_no_page_is_named(tmp_path):
    own = "{% for other in leads_to %}<a href='{{ other.key }}.html'></a>{% endfor %}"
    project = bilingual(tmp_path).write("templates/html/map.html", own)
    (said,) = project.problems("--no-run")
    assert said.startswith("templates/html/map.html:1:17: warning: without 'entry_link'")
    project.write("entries/median.de.md", entry("Median", "$$n/2$$ {#eq-half}"))
    assert project.problems("--no-run") == []


def test_a_translation_is_cited_under_its_own_key_and_address(built):
    record = built.build("cite", "mean", "--language", "DE").out
    assert all(part in record for part in ("{mean_de,", "Mittelwert", f"{BASE}/de/terms/mean.html"))
    assert "no translation entries/median.de.md" in built.run("cite", "median", "--language=de").err
    assert "it has en, de" in built.run("cite", "--language", "fr").err


@pytest.mark.parametrize("engine", ENGINES)
def test_the_book_of_one_language(built, engine):
    built.build("book", "--language", "de", "--engine", engine)
    text = built.pdf_text("de/dictionary.pdf").replace(" ", "")
    assert "Erist7,5" in text
    assert "MedianEN" in text
    assert not (built.site / "dictionary.pdf").exists()


def test_no_language_keeps_an_old_number(tmp_path):
    project = bilingual(tmp_path).write("entries/median.de.md", entry("Median", r"\val{mean/mean}"))
    project.edit("entries/mean.de.md", " in @median/eq-half", "").build()
    project.edit("pythondemos/mean.py", "7.5", "8.25").build("entry", "mean.de", "--no-pdf")
    assert "8,25" in project.read("de/terms/median.html")
    assert "8.25" in project.read("de/demos/mean.json")
    project.edit("dictionary.yaml", "translations", "#")
    for path in ("entries/mean.de.md", "entries/median.de.md"):
        (project.root / path).unlink()
    project.build()
    assert not (project.site / "de").exists()


def test_a_translation_falls_behind_and_catches_up(tmp_path):
    project = bilingual(tmp_path)
    note = "Diese Übersetzung ist nicht auf dem neuesten Stand"
    assert (
        "never confirmed: preface.de.md, entries/mean.de.md"
        in project.build("check", "--strict").out
    )
    project.build("confirm", "mean", "preface")
    project.edit("entries/mean.md", ", unlike", ", <!-- hm -->\nunlike").write("preface.md", "Hi.")
    assert [line[:64] for line in project.problems()] == [
        "preface.de.md:3:1: warning: the translation is behind: preface.m"
    ]
    project.edit("entries/mean.md", "It is", "It equals").build()
    assert note in project.read("de/terms/mean.html")
    assert note in project.read("de/terms/mean.tex")
    assert note in project.read("de/index.html")
    assert project.problems()[0].startswith("entries/mean.de.md:3:1: warning: the translation is b")
    project.build("confirm", "--all")
    project.build()
    assert note not in project.read("de/terms/mean.html")
    project.edit("entries/mean.de.md", "{mean} [@doe20]", "{other}")
    assert [line.partition(" (")[0] for line in project.problems()] == [
        "entries/mean.de.md:1:1: warning: the translation lacks the citation 'doe20'",
        "entries/mean.de.md:1:1: warning: the translation lacks the value 'mean'",
        "entries/mean.de.md:5:8: warning: the original does not have the value 'other'",
    ]


def test_what_only_looks_like_another_citation_is_no_drift(tmp_path):
    project = bilingual(tmp_path).write("dictionary.yaml", "title: T\ntranslations: [de, ja]")
    box = "::: {#thm-a}\nSo.\n:::"
    project.entry("mode", f"See @thm-a and @roe18.\n\n{box}")
    project.write("entries/mode.ja.md", entry("a", f"@roe18によれば再現率@10\n\n{box}"))
    assert project.problems("--no-run", "--no-pdf") == []


def test_the_mark_is_the_same_in_every_release_and_leaves_the_file_as_it_is():
    original = "---\nterm: mean\n---\nThe sum.\n"
    same = "\ufeff---\r\nupdated: 2026-01-01\r\nterm: mean\r\ntags:\r\n- a\r\n---\r\nThe\r\nsum."
    assert wording(original) == wording(same) == "ff8c315daa44"
    typed = "\ufeff---\r\nterm:  'Mittel'  # so\r\n---\r\nconfirmed: text"
    once = confirmed(typed, "other")
    assert confirmed(once, original) == typed.replace("so\r\n", "so\r\nconfirmed: ff8c315daa44\r\n")
    assert recorded(typed, "a")[0] == ""


@pytest.mark.parametrize(
    "front",
    [
        "---\n{term: X}",
        "---\n  term: X",
        '---\nterm: X\n"confirmed": "a"',
        "<!-- b -->\n---\nterm: X\nconfirmed: a",
        "---\nterm: X\nsummary: >\n  confirmed: so",
    ],
)
def test_confirming_keeps_front_matter_of_any_shape_readable(front):
    text = confirmed(confirmed(f"{front}\n---\nText.", "old"), "new")
    read = read_entry("a", text.encode(), None, "de", read_entry("a", entry("a").encode()).front)
    assert (read.diagnostics, read.front.term.text) == ((), "X")
    assert recorded(text, "a")[0] == wording("new")
    assert text.endswith("---\nText.")
    assert ("confirmed: so" in text) == ("confirmed: so" in front)


@pytest.mark.parametrize(
    ("path", "text", "said"),
    [
        ("entries/mean.fr.md", entry("x"), "'fr' is not among the translations"),
        ("entries/mean.en.md", entry("x"), "'en' is the dictionary's own language"),
        ("preface.fr.md", "x", "'fr' is not among the translations"),
        ("entries/mode.DE.md", entry("x"), "rename it to mode.de.md"),
        ("entries/meen.de.md", entry("x"), "does not exist (did you mean 'mean'?)"),
        ("entries/mean.de.md", entry("x", demo="b"), "3:1: error: a translation shares its"),
        ("entries/mean.de.md", entry("x", "[[nix]]"), "mean.de.md:4:1: error: no entry is called"),
        ("entries/mean.md", entry("x", confirmed="a"), "unknown key 'confirmed'"),
        ("dictionary.yaml", "title: T\ntranslations: [de, en]", "the dictionary's own language"),
        ("dictionary.yaml", "title: T\ntranslations: {de: Titel}", "are keys with values"),
        ("dictionary.yaml", "title: T\ntranslations: [de, German]", "is not a language tag"),
        ("dictionary.yaml", "title: T\ntranslations: {de: {colab: a}}", "holds for all languages"),
        ("dictionary.yaml", "title: T\ntranslations: {de: {paper: a9}}", "2:28: error: "),
    ],
)
def test_mistakes_are_named(tmp_path, path, text, said):
    errors = [p for p in bilingual(tmp_path).write(path, text).problems("--no-run") if "error" in p]
    assert any(said in error and error.startswith(path) for error in errors), errors


def test_a_draft_translation_is_not_published_nor_that_of_a_draft(tmp_path):
    project = Project(tmp_path).write("dictionary.yaml", "title: T\ntranslations: [de]")
    project.entry("a").write("entries/a.de.md", entry("A", "[[b]] [[c]]"))
    project.entry("b").write("entries/b.de.md", entry("Geheim", draft="true"))
    project.entry("c", draft="true").write("entries/c.de.md", entry("C", draft="false")).build()
    assert [path.name for path in project.site.glob("de/terms/*.html")] == ["a.html"]
    assert Html(project.read("de/terms/a.html")).links("term") == [("b", "../../terms/b.html")]
