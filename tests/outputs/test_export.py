"""`headword export`, on a dictionary with every kind of block."""

import csv
import io
import posixpath
import re
import shutil
import subprocess
import zipfile
from functools import cache
from urllib.parse import unquote
from xml.etree import ElementTree

import pypdf
import pytest

from headword.model.spreadsheets import as_text, as_typed
from headword.model.tree import Text, line_of
from headword.resolve.plurals import regular_plural
from headword.writers.exporting.anki import for_mathjax
from headword.writers.exporting.foreign_latex import latex_line
from headword.writers.exporting.mathml3 import plain_css
from support import Project, headword

FORMATS = ("glossaries", "epub", "anki", "csv")
SITE = "https://example.org/words"


def export(project, *arguments):
    file = project.root / "out/file"
    file.unlink(missing_ok=True)
    project.build("export", *arguments, "--output", file)
    return file.read_bytes()


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory):
    return Project.from_fixture("export", tmp_path_factory.mktemp("export"))


@pytest.fixture(scope="module")
def exported(dictionary):
    return cache(lambda *arguments: export(dictionary, *arguments))


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        return {name: book.read(name) for name in book.namelist()}


def links(book, key):
    page = ElementTree.fromstring(book[f"EPUB/terms/{key}.xhtml"])
    return {"".join(a.itertext()): a.get("href") for a in page.findall(".//{*}a")}


def cards(data):
    lines = [line for line in data.decode().splitlines() if not line.startswith("#")]
    return list(csv.reader(lines, delimiter="\t"))


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_repeats_and_has_no_draft_or_comment(dictionary, exported, form):
    data = exported(form)
    assert b"mean squared error" in data and b"HUSH" not in data
    assert export(dictionary, form) == data
    assert not dictionary.site.exists()


def test_a_mistake_in_a_selected_entry_writes_nothing(project):
    project.entry("a", "See [[nothing]].")
    outcome = project.run("export", "csv", "-o", project.root / "a.csv")
    assert outcome.status == 1 and "entries/a.md:4:5" in outcome.err
    assert not (project.root / "a.csv").exists()


@pytest.mark.parametrize("options", [(), ("--language", "ar")])
def test_an_epub_is_xml_whose_files_and_links_are_all_there(exported, options):
    data = exported("epub", *options)
    assert data[30:58] == b"mimetypeapplication/epub+zip"
    book = members(data)
    items = ElementTree.fromstring(book["EPUB/package.opf"]).findall(".//{*}item")
    listed = {f"EPUB/{item.get('href')}": item.get("properties", "") for item in items}
    assert book.keys() - listed.keys() == {"mimetype", "META-INF/container.xml", "EPUB/package.opf"}
    pages = {name: ElementTree.fromstring(book[name]) for name in listed if name.endswith("xhtml")}
    used = set()
    for name, page in pages.items():
        formulas = page.findall(".//{http://www.w3.org/1998/Math/MathML}math")
        assert bool(formulas) == ("mathml" in listed[name])
        for element in (element for formula in formulas for element in formula.iter()):
            tag = element.tag.partition("}")[2]
            assert tag.startswith("m") and ("scriptlevel" not in element.attrib or tag == "mstyle")
        for url in filter(None, (e.get("href") or e.get("src") for e in page.iter())):
            if not url.startswith("https:"):
                path, _, anchor = unquote(url).partition("#")
                target = posixpath.normpath(f"{name}/../{path}") if path else name
                used.add(target)
                assert not anchor or len(pages[target].findall(f".//*[@id='{anchor}']")) == 1
    pictures = {name for name in listed if name.endswith(".svg")}
    assert pictures <= used <= listed.keys() and len(pictures) == (0 if options else 3)
    for picture in map(book.get, pictures):
        assert b"svg11.dtd" not in picture and picture.count(b'id="space"') < 2
        assert all(
            "d" in path.attrib for path in ElementTree.fromstring(picture).findall(".//{*}path")
        )


@pytest.mark.needs("epubcheck", "java")
def test_an_epub_passes_epubcheck(exported, tmp_path):
    (tmp_path / "a.epub").write_bytes(exported("epub"))
    program = shutil.which("epubcheck")
    # Debian installs the bare archive under that name.
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar"] if zipfile.is_zipfile(program) else []
    command = [*java, program, "--failonwarnings", tmp_path / "a.epub"]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr


def test_an_epub_shows_what_the_web_folds_or_moves(exported):
    page = members(exported("epub"))["EPUB/terms/accuracy.xhtml"]
    text = " ".join("".join(ElementTree.fromstring(page).itertext()).split())
    for words in ("here 83.3%", "Solution Count again.", "is 4. (Shown for x = 2.)", "= 0.8333"):
        assert words in text
    assert not re.search(b"<(details|input|script)", page)


def test_links_out_of_an_epub_lead_to_the_site(exported):
    assert links(members(exported("epub")), "accuracy")["squared error"] == "../terms/mse.xhtml"
    alone = members(exported("epub", "accuracy"))
    assert links(alone, "accuracy")["squared error"] == f"{SITE}/terms/mse.html"
    assert "EPUB/preface.xhtml" in members(exported("epub")).keys() - alone.keys()
    arabic = members(exported("epub", "--language", "ar"))
    assert links(arabic, "accuracy")["accuracy"] == f"{SITE}/terms/accuracy.html"
    assert b'page-progression-direction="rtl"' in arabic["EPUB/package.opf"]


def test_without_a_site_they_are_text(project):
    project.entry("a", "See [[b]] and [this](../index.html).").entry("b")
    assert b"<p>See b and this.</p>" in members(export(project, "epub", "a"))["EPUB/terms/a.xhtml"]


def test_the_style_of_formulas_keeps_to_old_selectors():
    sheet = "/* { */ a :is(.b, .c), d {x: 1} e:has(f) {x: 2} @supports (y: z) { g { > h {} } i {} }"
    assert plain_css(sheet) == "a .b, a .c, d {x: 1}\n@supports (y: z) {\ni {}\n}\n"


def test_a_card_has_the_summary_in_terms_that_anki_knows(exported):
    (_, front, back, tags), (*_, text, _) = cards(exported("anki", "--tag", "lecture-3"))
    assert ">accuracy<" in front and tags == "lecture-3 Model-evaluation"
    assert "83.3%" in back and r"\(\boldsymbol{w} \in \mathbb{R}^2\)" in back
    assert f'href="{SITE}/terms/accuracy.html"' in back
    assert "a_b &lt; c" in text and "[sound:" not in text and "\\(" not in text
    assert for_mathjax(r"\(\text{5\%}\)") == ""


def test_a_card_keeps_its_guid_through_renames_and_no_other_has_it(project, exported):
    before = cards(export(project.entry("old", "One."), "anki"))[0][0]
    (project.root / "entries/old.md").unlink()
    project.entry("new", "Two.", former_keys="[old, between]").entry("other", "Three.")
    assert [card[0] == before for card in cards(export(project, "anki"))] == [True, False]
    assert cards(exported("anki", "--language", "de"))[0][0] != cards(exported("anki"))[0][0]


def test_no_cell_is_a_formula(exported):
    data = exported("csv")
    assert data.startswith(b'\xef\xbb\xbf"key","term"')
    rows = {row["key"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}
    assert rows["mse"]["definition"].startswith("'=1+1 is")
    assert rows["kernel"]["definition"].startswith("'-1 is")
    assert "tree | 120 | 0.81" in rows["accuracy"]["definition"]
    assert b'"key";"term"' in exported("csv", "--language", "de")
    for cell in ("+1", "@x", "'=1", "'tis", "a"):
        assert as_typed(as_text(cell)) == cell and as_text(cell)[0] not in "+@"


@pytest.mark.parametrize(("form", "name"), [("csv", "terms.csv"), ("glossaries", "terms.tex")])
def test_importing_gives_the_terms_back(exported, tmp_path, form, name):
    (tmp_path / name).write_bytes(exported(form))
    outcome = headword("import", tmp_path / name, "--into", tmp_path / "new")
    assert (outcome.status, outcome.err) == (0, "")
    entries = {file.stem: file.read_text() for file in (tmp_path / "new/entries").iterdir()}
    assert entries.keys() == {"accuracy", "kernel", "mse"}
    assert "term: mean squared error\nabbreviation: MSE\n" in entries["mse"]
    assert '\n=1+1 is "text" & so are 5% of a_b < c | d' in entries["mse"]
    assert "plural: $k$-matrices" in entries["kernel"]
    assert r"$\cancel{K}\textcolor{orange}{L}$" in entries["kernel"]
    assert r"83.3%, for weights $\bm{w} \in \mathbb{R}^2$" in entries["accuracy"]
    if form == "csv":
        assert (
            "hits, counted" in entries["accuracy"]
            and "[[mse|squared error]]" in entries["accuracy"]
        )


PAPER = r"""\documentclass{%s}\usepackage{glossaries}\newcommand\weights{mine}\loadglsentries{terms}
\newcommand\reals{too}\usepackage{cancel}\let\val\headwordvalue\begin{document}\begin{frame}{}
\Glspl{accuracy}; \glspl{mse}, \gls{mse}; \Glspl{kernel}; \weights{} \reals; \glsdesc{kernel}
\glsdesc{accuracy}

\val{accuracy/share}; \val[.2f]{accuracy/share}; \val{accuracy/scores[50\%% forest, recall]};
\val[,]{accuracy/row_count}; \val{accuracy/power[square]}; \val{accuracy/w}; $\val{accuracy/w}$
\val{accuracy/shares} \val[.9f]{accuracy/share}\end{frame}\end{document}"""


@pytest.mark.needs("pdflatex", "makeglossaries")
@pytest.mark.parametrize("kind", ["article", "beamer"])
def test_terms_and_values_reach_a_paper_and_slides(exported, tmp_path, kind):
    (tmp_path / "terms.tex").write_bytes(exported("glossaries"))
    source = PAPER % kind
    source = source if kind == "beamer" else re.sub(r"\\(begin|end)\{frame\}", "", source)
    (tmp_path / "a.tex").write_text(source)
    command = ["pdflatex", "-interaction=nonstopmode", "a"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120).stdout.decode()
    name, form = re.findall("^! (.*)", log, re.MULTILINE)
    assert "No value is called 'accuracy/shares'" in name and "'accuracy/share' was not" in form
    text = "".join(pypdf.PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split())
    assert "Accuracies;meansquarederrors(MSEs),MSE;k-matrices;minetoo;" in text
    assert "83.3%;0.83;0.90;12,345;4;0.50,−1.25;" in text


def test_a_translation_has_its_own_numbers_and_says_which_plurals_are_guessed(dictionary):
    file = dictionary.root / "out/de.tex"
    outcome = dictionary.build("export", "glossaries", "--language", "de", "-o", file)
    assert "only add an 's' to 'Genauigkeit'" in outcome.err
    assert r"{accuracy/share}{{}{83{,}3\,\%}" in file.read_text()


def test_regular_plurals():
    names = "loss, bias, epoch, batch, hypothesis, key, least squares, mixture of experts"
    plurals = (line_of(regular_plural((Text(name),), "en")) for name in names.split(", "))
    assert ", ".join(plurals) == (
        "losses, biases, epochs, batches, hypotheses, keys, least squares, mixtures of experts"
    )
    assert [regular_plural((Text("x"),), tag) for tag in ("ja", "de")] == [(Text("x"),), ()]


def test_greek_words_stay_words():
    assert latex_line((Text("μέσος, β"),)) == r"μέσος, {\ensuremath{\beta}}"
