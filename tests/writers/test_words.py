import json
import re

import pytest
from markupsafe import Markup
from template_support import CATALOGUE, SOURCES, WORDS

from headword.model.diagnostics import Problem, Span
from headword.model.tree import Emphasis, Text
from headword.model.words import Words, pieces
from headword.readers.words import read_words
from headword.writers.scripts import with_words
from headword.writers.templates import Templates
from support import REPOSITORY, Html, Project

# What every output has to escape, around a word that is not English.
FOREIGN = "žž<&%#_$\\\"'*{{]žž"
# Formats, programs, paths, anchors and the fields of records are called the same in every language.
NAMES = """bibtex biblatex ris csl json apa mla chicago ieee markdown python matplotlib make
py sty tex bib txt xml html md llms feed terms dictionary usepackage notation demos pythondemos
figures misc editor howpublished note url setup"""


def own(text):
    return read_words(CATALOGUE, text, "en.yaml")


def test_a_dictionary_overrides_single_phrases():
    words, found = own("entry:\n  notes: Remarks\nfront.terms.one: '{count} {{term}}'\nsite:\n")
    assert found == []
    assert (words("entry.notes"), words("entry.references")) == ("Remarks", "References")
    assert [words("front.terms", count=n) for n in (1, 2)] == ["1 {term}", "All 2 terms"]


def test_a_copy_of_the_catalogue_changes_nothing():
    assert own(CATALOGUE) == (WORDS, [])


@pytest.mark.parametrize(
    ("text", "place", "said"),
    [
        (
            "entry:\n  note: A",
            (2, 3),
            "no phrase has the key 'entry.note' did you mean 'entry.notes'",
        ),
        ("entry:\n  authors: By {name}", (2, 15), "no gap {name} its gaps are {names}"),
        ("entry:\n  authors: By {names.x}", (2, 15), "no gap {names.x}"),
        ("entry:\n  authors: By {names!r}", (2, 15), "no gap {names!r}"),
        ("entry:\n  notes: A {}", (2, 12), "no gap {} it has no gaps"),
        ("entry:\n  authors: By {names", (2, 15), "stray '{'"),
        ("entry:\n  notes: A }", (2, 12), "stray '}'"),
        ("entry:\n  authors: {names}", (2, 12), "needs quotes"),
        ('entry:\n  notes: "\\u0000"', (2, 10), "control character"),
        ("entry: Notes", (1, 8), "'entry' holds several phrases"),
        ("- a", (1, 1), "the file holds several phrases"),
        ("entry.notes: Notes\nentry: {notes: B}", (2, 9), "given twice"),
        ("entry: 'a", (1, 8), "invalid YAML"),
    ],
)
def test_a_faulty_phrase_is_located_and_not_used(text, place, said):
    words, [found] = own(text)
    assert (found.span, found.severity) == (Span("en.yaml", *place), "error")
    assert said in f"{found.message} {found.hint}"
    assert words == WORDS


def test_a_gap_holds_markup():
    term = (Emphasis((Text("mean"),)),)
    assert WORDS.inlines("elsewhere", reference="Fig. 1", term=term) == (
        Text("Fig. 1"),
        Text(" of "),
        *term,
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("html/a.html", "R&amp;D_ &lt;5% <b>"),
        ("latex/a.tex", r"R\&D\_ <5\% <b>"),
        ("typst/a.typ", '#"R&D_ <5%" <b>'),
        ("citation/a.bib", r"R\&D\_ \textless{}5\% <b>"),
        ("notebook/a.md", r"R&D\_ \<5% <b>"),
    ],
)
def test_a_template_gets_the_phrase_escaped_and_the_markup_whole(name, expected):
    call = "words('a', gap=gap)"
    source = f"{{{{ {call} }}}}" if name.startswith("html") else f"<< {call} >>"
    templates = Templates({name: source}, Words({"a": "R&D_ <5% {gap}"}))
    assert templates.render(name, gap=Markup("<b>")) == expected


def test_an_unknown_key_in_a_template_is_located():
    with pytest.raises(Problem, match=r"html/a.html', line=2.*no phrase has the key 'no'"):
        Templates({"html/a.html": "\n{{ words('no') }}"}, WORDS).render("html/a.html")


def test_every_key_that_is_asked_for_exists():
    code = [path.read_text("utf-8") for path in (REPOSITORY / "src/headword/writers").rglob("*.py")]
    asked = re.findall(r"""words\(\s*["']([\w.]+\w)["']""", " ".join([*code, *SOURCES.values()]))
    assert len(asked) > 100
    assert [key for key in asked if not {key, f"{key}.other"} & WORDS.phrases.keys()] == []


def test_a_script_gets_only_the_section_that_it_marks():
    assert with_words(b"\xff plain", WORDS) == b"\xff plain"
    script = with_words(b'const say = headwordWords("cite");', WORDS)
    assert script.endswith(b'("en", %s);' % json.dumps(WORDS.section("cite")).encode())
    with pytest.raises(Problem, match=r"a.js', line=2, column=3.*no section 'nope'"):
        with_words(b'\n  headwordWords("nope")', WORDS, "a.js")


def pseudo_translation():
    def foreign(phrase):
        return " ".join([FOREIGN, *(f"{{{gap}}}" for _, gap in pieces(phrase) if gap)])

    quoted = {key: foreign(phrase).replace("'", "''") for key, phrase in WORDS.phrases.items()}
    return "".join(f"{key}: '{phrase}'\n" for key, phrase in quoted.items())


def vocabulary(text):
    return set(re.findall("[a-z]{2,}", text.lower()))


def shown_by(source):
    """A page's text and labels, without its formulas and the records for programs."""
    unread = r"<(script|math)\b.*?</\1>|<pre data-dated=\"[^\"]*\">(?:@|TY |\[).*?</pre>"
    page = Html(re.sub(unread, "", source, flags=re.S).replace("<", " <"))
    names = ("title", "alt", "aria-label", "placeholder", "data-dated")
    labelled = (e for e in page.elements if e.attributes.get("class") != "formula")
    labels = [e.attributes.get(name) or "" for e in labelled for name in names]
    return re.sub("\ue000\\w+\ue001", "", " ".join([*page.texts("html"), *labels]))


@pytest.mark.needs("pdflatex")
def test_no_word_of_ours_is_left_in_a_translated_site(tmp_path):
    """With LaTeX, escaping and the scripts. test_no_fixed_words.py has Typst."""
    project = Project.from_fixture("format-1", tmp_path)
    project.edit("dictionary.yaml", "pdf_engine: auto", "pdf_engine: latex")
    authors = b" ".join(project.sources().values()).decode()
    project.write("templates/locales/en.yaml", pseudo_translation()).build("site")
    site = {path: data.decode(errors="replace") for path, data in project.snapshot().items()}

    def ending(*suffixes):
        found = {path: text for path, text in site.items() if path.endswith(suffixes)}
        assert found
        return found.items()

    read = {path: shown_by(text) for path, text in ending(".html")}
    read |= {
        path: re.sub(r"(\$+).*?\1|\]\(.*?\)|\\([\W_])", r"\2", text, flags=re.S)
        for path, text in ending(".md", "llms.txt")
    }
    read |= {path: project.pdf_text(path) for path, _ in ending("dictionary.pdf")}
    read |= {f"{key}.pdf": project.pdf_text(f"terms/{key}.pdf") for key in ("mean", "naive-bayes")}
    intro, setup, *_ = ("".join(c["source"]) for c in json.loads(site["demos/mean.ipynb"])["cells"])
    read["notebook"] = re.sub(r"\\([\W_])", r"\1", intro)
    theirs = vocabulary(f"{authors} {NAMES}")
    for path, text in read.items():
        assert "žž<&%#_$\\" in text, path
        # A PDF's text may join words, or part one.
        assert {
            word
            for word in vocabulary(text) - theirs
            if not path.endswith(".pdf") or word in vocabulary(CATALOGUE)
        } == set(), path
        # The authors use these words too.
        assert not re.findall(
            r"(?i)(?:Dijk|Doe|A\.),? and|see also|, see |by Ri|žž \d of ", text
        ), path

    # Code has English names and comments, so it is searched only for the catalogue's own text.
    code = {
        path: re.sub(r"//.*|\(\{\".*", "", text)
        for path, text in ending(".js")
        if "static/" in path
    }
    names = r"(?<!\\)%.*|\\(?:division|listedpart|@namedef)\{.*?\}|\\[A-Za-z@]+"
    code |= {path: re.sub(names, " ", text) for path, text in ending(".tex", ".bib")}
    code |= {"setup": re.sub(r"(?s) # [^\n]*|texts=\{.*?packed=", "", setup)}
    stretches = {text.strip() for phrase in WORDS.phrases.values() for text, _ in pieces(phrase)}
    ours = [
        text for text in stretches if re.search("[A-Z]|[a-z] [a-z]", text) and text not in authors
    ]
    for path, text in (read | code).items():
        assert [s for s in ours if re.search(rf"(?<![\w.]){re.escape(s)}(?![\w(])", text)] == [], (
            path
        )
    assert all("\\u017e" in site[f"static/{name}.js"] for name in ("page", "search", "calculator"))
