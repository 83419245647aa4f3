import json
import re
import subprocess
from datetime import date

import citeproc
import pybtex.database
import pytest
import rispy
from citeproc.source.json import CiteProcJSON
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from pypdf import PdfReader
from template_support import SOURCES, TEMPLATES, WORDS

from headword.model.bibliography import Citable
from headword.model.config import Config, Person
from headword.model.tree import Code, Emphasis, Text
from headword.readers.bibliography.tex import decoded
from headword.writers.citations.bibtex import escape
from headword.writers.citations.export import FORMATS, all_formats, export
from headword.writers.citations.title_case import title_case
from headword.writers.templates import Templates

DAY = date(2026, 9, 5)
BUREAU = "Bureau of Weights and Measures"
URL = "https://example.org/terms/bias.html"
CONFIG = Config(
    title="Examples",
    edition="2",
    authors=(Person("Dijk", "Anna", "van", "Jr."), Person(BUREAU, organization=True)),
    editors=(Person("Müller", "Émile"), Person("Roe", "Jean-Luc")),
    publisher="Example Press",
    doi="10.1234/example",
    citation_prefix="ex",
)
ENTRY = Citable(CONFIG, "bias", "bias", "bias", CONFIG.authors, date(2025, 3, 1), URL)
BOOK = Citable(replace(CONFIG, year=2026), "", "Examples", "Examples", (), None, "")
BARE = Citable(Config("Examples"), "k-means", "k-means", "$k$-means", (), None, "")
AWKWARD = Citable(
    replace(CONFIG, title="R&D: 5% of n_max, #1 {x \\input{secret} $ ~ ^ a<b\nER  - "),
    "awkward",
    "Ω {Bayes",
    r"$\Omega$ \{Bayes",
    (
        Person("Dvořák", "Łucja", "", "III"),
        Person("Pérez y Roe", "Øystein Ñ."),
        Person("Nguyễn", "İpek"),
        Person("Ștefan", "Naïs"),
        Person("& Söhne, Ltd and Co}", organization=True),
    ),
    DAY,
    "https://example.org/a b/{c}_~d.html",
)


def test_the_model_pages_metadata_give_its_block():
    config = Config(
        title="Dictionary of Applied Machine Learning",
        edition="course edition",
        year=2026,
        editors=(Person("Olioumtsevits", "Konstantina"), Person("Schnoor", "Ekkehard")),
        license="CC BY 4.0",
        doi="10.5281/zenodo.21569296",
        isbn="978-952-64-3013-3",
        citation_prefix="dictml",
    )
    url = "https://dictionaryofml.org/terms/accuracy.html"
    authors = (Person("Jung", "Alexander"),)
    work = Citable(config, "accuracy", "accuracy", "accuracy", authors, date(2026, 10, 21), url)
    assert export("bibtex", [work], TEMPLATES, date(2026, 10, 27)).splitlines() == [
        "@misc{dictml_accuracy,",
        "  author = {Jung, Alexander},",
        "  editor = {Olioumtsevits, Konstantina and Schnoor, Ekkehard},",
        "  title = {accuracy},",
        "  howpublished = {Dictionary of Applied Machine Learning (course edition)},",
        "  year = {2026},",
        "  doi = {10.5281/zenodo.21569296},",
        "  note = {ISBN 978-952-64-3013-3, CC BY 4.0, retrieved 2026-10-27},",
        f"  url = {{{url}}}",
        "}",
    ]


def test_fields_without_a_value_are_left_out():
    expected = "@misc{k-means,\n  title = {$k$-means},\n  howpublished = {Examples}\n}\n"
    assert export("bibtex", [BARE], TEMPLATES) == expected


@pytest.mark.parametrize(
    ("style", "entry", "book", "bare"),
    [
        (
            "apa",
            f"van Dijk, A., Jr., & {BUREAU}. (2025). Bias. In É. Müller & J.-L. Roe (Eds.), "
            f"Examples (2nd ed.). Example Press. Retrieved September 5, 2026, from {URL}",
            "Müller, É., & Roe, J.-L. (Eds.). (2026). Examples (2nd ed.). Example Press. "
            "https://doi.org/10.1234/example",
            "k-means. (n.d.). In Examples.",
        ),
        (
            "mla",
            f"van Dijk, Anna, Jr., and {BUREAU}. “Bias.” Examples, edited by Émile Müller and "
            f"Jean-Luc Roe, 2nd ed., Example Press, 2025, {URL}. Accessed 5 Sept. 2026.",
            "Müller, Émile, and Jean-Luc Roe, editors. Examples. 2nd ed., Example Press, 2026, "
            "https://doi.org/10.1234/example.",
            "“k-means.” Examples.",
        ),
        (
            "chicago",
            f"van Dijk, Anna, Jr., and {BUREAU}. “Bias.” In Examples, 2nd ed., edited by Émile "
            f"Müller and Jean-Luc Roe. Example Press, 2025. Accessed September 5, 2026. {URL}.",
            "Müller, Émile, and Jean-Luc Roe, eds. Examples. 2nd ed. Example Press, 2026. "
            "https://doi.org/10.1234/example.",
            "“k-means.” In Examples. n.d.",
        ),
        (
            "ieee",
            f"A. van Dijk Jr. and {BUREAU}, “Bias,” in Examples, 2nd ed., É. Müller and J.-L. Roe, "
            "Eds. Example Press, 2025, doi: 10.1234/example. Accessed: Sep. 5, 2026. [Online]. "
            f"Available: {URL}",
            "É. Müller and J.-L. Roe, Eds., Examples, 2nd ed. Example Press, 2026, "
            "doi: 10.1234/example.",
            "“k-means,” in Examples.",
        ),
    ],
)
def test_text_styles(style, entry, book, bare):
    assert export(style, [ENTRY], TEMPLATES, DAY) == f"{entry}\n"
    assert export(style, [BOOK, BARE], TEMPLATES) == f"{book}\n{bare}\n"


@pytest.mark.parametrize(
    ("style", "count", "end"),
    [
        ("apa", 21, "Doe19, J., . . . Doe21, J. (2025)"),
        ("mla", 3, "Doe1, Jane, et al. “"),
        ("chicago", 11, "Jane Doe7, et al. “"),
        ("ieee", 7, "J. Doe1 et al., “"),
    ],
)
def test_long_lists_of_authors_are_cut_as_the_style_asks(style, count, end):
    authors = tuple(Person(f"Doe{number + 1}", "Jane") for number in range(count))
    assert end in export(style, [replace(ENTRY, authors=authors)], TEMPLATES)
    assert f"Doe{count - 1}" in export(style, [replace(ENTRY, authors=authors[:-1])], TEMPLATES)


@pytest.mark.parametrize("format", FORMATS)
def test_filling_the_placeholders_gives_the_dated_text(format):
    parts = {"YYYY": "2026", "MM": "09", "DD": "05", "M": "9", "D": "5"}
    parts |= {"Month": "September", "MonthMLA": "Sept.", "MonthIEEE": "Sep."}
    work = replace(ENTRY, title="a \ue000D\ue001", title_latex="a \ue000D\ue001")
    [undated] = [
        gaps for label, _, gaps in all_formats(work, TEMPLATES) if label == FORMATS[format]
    ]
    filled = re.sub("\ue000(\\w+)\ue001", lambda match: parts[match[1]], undated)
    assert undated != filled == export(format, [work], TEMPLATES, DAY)


def test_the_configured_year_comes_before_the_entrys():
    work = replace(ENTRY, config=replace(CONFIG, year=2030))
    for format in FORMATS:
        text = export(format, [work], TEMPLATES)
        assert "2030" in text
        assert "2025" not in text


@pytest.mark.parametrize(("year", "day"), [(2026, "2026"), (2024, "2024-03-01")])
def test_a_pages_tags_give_the_year_of_its_records(project, year, day):
    project.write("dictionary.yaml", f"title: T\nyear: {year}\nauthors: [Jane Doe]")
    page = project.entry("a", updated="2024-03-01").build() and project.page("a")
    assert page.meta("citation_publication_date") == [day.replace("-", "/")]
    assert page.meta("DC.date") == [day]
    assert f"year = {{{year}}}" in project.read("terms/a.bib")


@pytest.mark.parametrize(
    "title",
    [
        "Gradient Descent",
        "k-means Clustering",
        "The Bias–Variance Trade-Off",
        "Bag-of-Words in a Nutshell: A Student’s t-test",
        "Area under the Curve (of word2vec)",
        "0/1 Loss of 5-Fold Cross-Validation",
        "What η Is For",
    ],
)
def test_title_case(title):
    assert title_case((Text(title.lower()),)) == title


def test_title_case_spares_code_and_capitals():
    name = (Emphasis((Text("naive "),)), Code("fit all"), Text(" for mRNA and ROC curves"))
    assert title_case(name) == "Naive fit all for mRNA and ROC Curves"


@pytest.mark.parametrize(
    ("style", "language", "expected"),
    [
        ("mla", "en-GB", "“Gradient Descent on log x.” Terms of Art"),
        ("chicago", "en", "“Gradient Descent on log x.” In Terms of Art"),
        ("apa", "en", "Gradient descent on log x. (n.d.). In Terms of art"),
        ("mla", "fr", "«\xa0Gradient descent on log x\xa0». Terms of art"),
    ],
)
def test_only_mla_and_chicago_in_english_use_title_case(project, style, language, expected):
    project.write("dictionary.yaml", f"title: Terms of art\nlanguage: {language}")
    project.entry("a", term=r"gradient descent on $\log x$")
    assert project.build("cite", "a", "--format", style).out.startswith(expected)


def test_a_template_of_the_dictionary_overrides_ours():
    templates = Templates(
        SOURCES | {"citation/bibtex.bib": "@online{<< key >>, << accessed >>}"}, WORDS
    )
    assert export("bibtex", [ENTRY], templates, DAY) == "@online{ex_bias, 2026-09-05}\n"


def test_pybtex_reads_biblatex():
    text = export("biblatex", [ENTRY, BOOK, AWKWARD], TEMPLATES, DAY)
    entries = pybtex.database.parse_string(text, "bibtex").entries
    assert [(key, entry.type) for key, entry in entries.items()] == [
        ("ex_bias", "inreference"),
        ("ex", "book"),
        ("ex_awkward", "inreference"),
    ]
    fields = entries["ex_bias"].fields
    assert [fields[name] for name in ("booktitle", "date", "urldate")] == [
        "Examples",
        "2025-03-01",
        "2026-09-05",
    ]
    person, bureau = entries["ex_bias"].persons["author"]
    assert (person.prelast_names, person.lineage_names) == (["van"], ["Jr."])
    assert bureau.last_names == [f"{{{BUREAU}}}"]
    assert len(entries["ex_awkward"].persons["author"]) == len(AWKWARD.authors)


def test_rispy_reads_ris():
    text = export("ris", [ENTRY, BOOK, AWKWARD], TEMPLATES, DAY)
    assert all(re.match("[A-Z][A-Z2]  - |$", line) for line in text.split("\r\n"))
    assert text.count("\n") == text.count("\r\n")
    entry, book, awkward = rispy.loads(text)
    assert (entry["type_of_reference"], book["type_of_reference"]) == ("DICT", "BOOK")
    assert entry["authors"] == ["van Dijk, Anna, Jr.", BUREAU]
    assert entry["secondary_authors"] == ["Müller, Émile", "Roe, Jean-Luc"]
    assert (entry["date"], entry["access_date"]) == ("2025/03/01", "2026/09/05")
    assert awkward["secondary_title"] == " ".join(AWKWARD.config.title.split())


@pytest.mark.filterwarnings("error")  # citeproc warns of a key outside the schema
def test_citeproc_reads_csl_json():
    items = json.loads(export("csl-json", [ENTRY, BOOK, AWKWARD], TEMPLATES, DAY))
    assert items[0]["author"] == [
        {"family": "Dijk", "given": "Anna", "non-dropping-particle": "van", "suffix": "Jr."},
        {"literal": BUREAU},
    ]
    assert items[0]["accessed"] == {"date-parts": [[2026, 9, 5]]}
    assert [item["type"] for item in items] == ["entry-dictionary", "book", "entry-dictionary"]
    style = citeproc.CitationStylesStyle("harvard-cite-them-right", validate=False)
    works = citeproc.CitationStylesBibliography(
        style, CiteProcJSON(items), citeproc.formatter.plain
    )
    works.register(citeproc.Citation([citeproc.CitationItem("ex_bias")]))
    [line] = map(str, works.bibliography())
    assert all(part in line for part in ("van Dijk", BUREAU, "2025", "bias", "Examples"))


@pytest.mark.needs("bibtex", "pdflatex")
@pytest.mark.parametrize(("style", "name"), [("plain", "ØysteinÑ.Pérez"), ("abbrv", "Ø.Ñ.Pérez")])
def test_bibtex_and_pdflatex_typeset_the_records(tmp_path, style, name):
    records = export("bibtex", [ENTRY, BOOK, BARE, AWKWARD], TEMPLATES, DAY)
    (tmp_path / "works.bib").write_text(records, "ascii")
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern}\hyphenpenalty=10000"
        rf"\begin{{document}}\nocite{{*}}\bibliographystyle{{{style}}}\bibliography{{works}}"
        r"\end{document}"
    )
    latex = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "paper"]
    for command in (latex, ["bibtex", "paper"], latex):
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
        assert run.returncode == 0, run.stdout.decode(errors="replace")
    text = "".join(PdfReader(tmp_path / "paper.pdf").pages[0].extract_text().split())
    for part in (name, "Dvořák,III", "vanDijk,Jr.", "&Söhne,LtdandCo}", "{Bayes"):
        assert part in text
    assert "R&D:5%ofn_max,#1{x\\input{secret}$~^a<b" in text


@pytest.mark.needs("bibtex")
def test_bibtex_takes_a_book_with_authors_and_editors(tmp_path):
    book = replace(BOOK, authors=CONFIG.authors)
    (tmp_path / "works.bib").write_text(export("bibtex", [book], TEMPLATES))
    (tmp_path / "paper.aux").write_text("\\citation{*}\n\\bibstyle{plain}\n\\bibdata{works}\n")
    run = subprocess.run(["bibtex", "paper"], cwd=tmp_path, capture_output=True, check=True)
    assert b"Warning" not in run.stdout
    listed = decoded((tmp_path / "paper.bbl").read_text().partition("{ex}")[2], set())
    assert all(part in listed for part in (BUREAU, "Edited by Émile Müller and Jean-Luc Roe"))


@pytest.mark.needs("biber", "pdflatex")
def test_biber_and_pdflatex_typeset_the_biblatex_records(tmp_path):
    works = [ENTRY, replace(BOOK, authors=CONFIG.authors), replace(AWKWARD, authors=CONFIG.authors)]
    (tmp_path / "works.bib").write_text(export("biblatex", works, TEMPLATES, DAY))
    (tmp_path / "paper.tex").write_text(
        r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,biblatex}"
        r"\addbibresource{works.bib}\hyphenpenalty=10000"
        r"\begin{document}\nocite{*}\printbibliography\end{document}"
    )
    latex = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "paper"]
    for command in (latex, ["biber", "paper"], latex):
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
        assert run.returncode == 0, run.stdout.decode(errors="replace")
        assert b"WARN -" not in run.stdout
    text = "".join(PdfReader(tmp_path / "paper.pdf").pages[0].extract_text().split())
    for part in ("bias.In:Examples.Ed.byÉmileMüller", "Mar.1,2025", "09/05/2026", "{Bayes"):
        assert part in text
    assert "R&D:5%ofn_max,#1{x\\input{secret}$~^a<b" in text


@given(st.text('ab Z{}\\%&$#_~^<>|`-@,"éßøłč', min_size=1))
def test_escaped_text_reads_back_unchanged(text):
    record = pybtex.database.parse_string(f"@misc{{k, note = {{{escape(text)}}}}}", "bibtex")
    assert decoded(record.entries["k"].fields["note"], set()) == " ".join(text.split())


@given(st.text(min_size=1).filter(str.isprintable).filter(str.strip))
def test_any_name_stays_one_name(text):
    work = replace(ENTRY, authors=(Person(text, organization=True), Person(text, text)))
    record = pybtex.database.parse_string(export("bibtex", [work], TEMPLATES), "bibtex")
    assert len(record.entries["ex_bias"].persons["author"]) == 2
    [item] = json.loads(export("csl-json", [work], TEMPLATES))
    assert item["author"][0] == {"literal": " ".join(text.split())}
