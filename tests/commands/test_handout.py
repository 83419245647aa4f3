"""`book` with --output."""

import pypdf
import pytest

from support import BIBLIOGRAPHY, ENGINES, Project

SITE = "https://example.org/d"
MEAN = r"""The \val{mean} of $\size$, by [@doe20]. Not the [[median]] nor the [[mode]].
\block{work} See @median/eq-m, @mode/eq-o and [the list](../terms.html)."""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("course"))
    project.write(
        "dictionary.yaml",
        "title: Examples\nauthors: [Jane Doe]\nlicense: CC BY 4.0\npaper: a5\n"
        "translations: {de: {title: Beispiele}}\n",
    )
    project.write("entries/references.bib", BIBLIOGRAPHY)
    project.write(
        "entries/macros.tex",
        "\\newcommand{\\size}{n} % how many there are\n\\newcommand{\\peak}{p} % the top\n",
    )
    project.entry("mean", MEAN, tags="[week]").demo("mean", '# %% work\ndemo.value("mean", 2.5)')
    project.entry("median", "Halfway.\n\n$$m$$ {#eq-m}", tags="[Week]", authors="[Max Poe]")
    project.entry("mode", "$\\peak$ is \\val{top} [@roe18].\n\n$$o$$ {#eq-o}")
    project.demo("mode", 'demo.value("top", 1 / 0)')
    project.entry("range", "Unready.", tags="[week, later]", draft="true")
    return project.entry("mean.de", MEAN.replace("The", "Das"), term="Mittel")


def made(project, file, *options):
    outcome = project.build("book", *options, "--output", file)
    pdf = pypdf.PdfReader(file)
    return outcome, pdf, " ".join(" ".join(page.extract_text() for page in pdf.pages).split())


def links(pdf):
    """The addresses that it opens, and how many links stay inside."""
    found = [link.get_object() for page in pdf.pages for link in page.get("/Annots", ())]
    addresses = [link["/A"]["/URI"] for link in found if "/URI" in link.get("/A", {})]
    return set(addresses) - {"https://doi.org/10.1234/counting"}, len(found) - len(addresses)


@pytest.mark.parametrize("engine", ENGINES)
def test_a_handout_has_its_entries_and_only_what_they_use(course, tmp_path, engine):
    options = "median", "mean", "--title", "Week #3 & $x", "--engine", engine
    _, pdf, text = made(course, tmp_path / "week.pdf", *options)
    assert [mark.title for mark in pdf.outline] == ["median", "mean", "Notation", "References"]
    assert (len(pdf.pages), round(pdf.pages[0].mediabox.width)) == (1, 420)
    assert (pdf.metadata.title, pdf.metadata.author) == ("Week #3 & $x", "Max Poe and Jane Doe")
    for present in ("Max Poe and Jane Doe", "CC BY 4.0", "2.5", "how many there are", "Counting"):
        assert present in text
    for absent in ("the top", "Sums", "Contents", "Index", "[1]"):
        assert absent not in text
    assert links(pdf) == (set(), 3)
    assert not course.site.exists()


@pytest.mark.parametrize("engine", ENGINES)
def test_other_links_lead_to_the_site(course, tmp_path, engine):
    options = "--tag", "week", "--base-url", SITE, "--engine", engine
    outcome, pdf, _ = made(course, tmp_path / "week.pdf", *options)
    places = "", "/terms/mode.html", "/terms/mode.html#eq-o", "/demos/mean.html#B-work"
    assert links(pdf) == ({SITE + place for place in (*places, "/terms.html")}, 3)
    assert "range.md:1:1: warning: this entry has the tag, but is left out: it is a" in outcome.err


def test_a_translation_is_made_once_and_again_where_its_file_is_gone(course, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = "--tag", "week", "--language", "de", "--engine", "typst", "--explain"
    outcome, _, text = made(course, "de.pdf", *options)
    assert "Das 2,5" in text and "there is no entries/median.de.md" in outcome.err
    assert "File: de.pdf\nBuilt 1 entry" in made(course, "de.pdf", *options)[0].out
    (other := tmp_path / "other").mkdir()
    monkeypatch.chdir(other)
    assert made(course, "de.pdf", *options)[0].out.startswith("Wrote de.pdf: 1 entry")
    assert (other / "de.pdf").read_bytes() == (tmp_path / "de.pdf").read_bytes()


def test_the_whole_book_off_the_site_has_no_dead_link(tmp_path):
    project = Project(tmp_path / "d").write("preface.md", "See [all](./terms/mean.html).")
    project.entry("mean", "Not the [[mode]], see [all](../terms.html).").entry("mode")
    _, pdf, text = made(project, tmp_path / "all.pdf", "--engine", "typst")
    assert ("Contents" in text, links(pdf)[0], project.site.exists()) == (True, set(), False)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("mean", "name its file, as in --output"),
        ("--tag week", "name its file, as in --output"),
        ("--title T -o a.pdf", "--title is for a handout"),
        ("mean -o a.tex", "must end in .pdf"),
        ("maen -o a.pdf", "did you mean 'mean'?"),
        ("range -o a.pdf", "'range' is a draft"),
        ("--tag weak -o a.pdf", "no entry has the tag 'weak'"),
        ("--tag later -o a.pdf", "every entry with the tag 'later' is a draft"),
        ("--tag later --language de -o a.pdf", "or has no translation into 'de'"),
        ("median --language de -o a.pdf", "has no translation"),
        ("mean -o build/site/dictionary.pdf", "a folder that the build keeps"),
        ("mean --title 週 --engine typst -o a.pdf", "--title: no font of the PDF has '週'"),
    ],
)
def test_a_mistake_on_the_command_line_writes_nothing(course, monkeypatch, words, message):
    monkeypatch.chdir(course.root)
    outcome = course.run("book", *words.split())
    assert (outcome.status, message in outcome.err) == (2, True), outcome.err
    assert not [*course.root.glob("a.*")] and not course.site.exists()


def test_a_drafted_translation_is_not_called_missing(project):
    project.write("dictionary.yaml", "title: T\ntranslations: {de: {}}\n").entry("a")
    words = "book", "a", "--language", "de", "-o", project.root / "a.pdf"
    assert "entries/a.de.md is a draft" in project.entry("a.de", draft="true").run(*words).err


def test_a_failing_demo_leaves_the_last_handout(course, tmp_path):
    (file := tmp_path / "week.pdf").write_text("last week")
    outcome = course.run("book", "mode", "-o", file)
    assert (outcome.status, "ZeroDivisionError" in outcome.err) == (1, True)
    assert file.read_text() == "last week"
