"""A format makes TeX faster and changes nothing else."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from headword.model.diagnostics import Problem, Span
from headword.model.manuscript import Manuscript
from headword.runners import tex, tex_formats
from headword.runners.pdflatex import Pdflatex
from headword.store.observations import ABSENT, digest
from support import Project

pytestmark = pytest.mark.needs("pdflatex")


@pytest.fixture
def formats(tmp_path, monkeypatch):
    monkeypatch.setattr(tex_formats, "RUNS_BEFORE_DUMP", 1)
    return tmp_path / "My Notes" / "café"


@pytest.fixture
def runs(monkeypatch):
    """The kind of each run of TeX."""
    kinds, run = [], Pdflatex._run

    def spy(self, document, folder, arguments, suffix):
        resumed = any(argument.startswith("-fmt=") for argument in arguments)
        kinds.append("dump" if suffix == "fmt" else "resumed" if resumed else "plain")
        return run(self, document, folder, arguments, suffix)

    monkeypatch.setattr(Pdflatex, "_run", spy)
    return kinds


def typeset(formats, body="Text.", head="", passes=1, observed=None):
    lines = (r"\documentclass{article}", head, r"\usepackage{graphicx}", r"\begin{document}", body)
    manuscript = Manuscript(
        "\n".join((*lines, r"\end{document}")), ((5, Span("a.md", 7)), (6, Span("b.md")))
    )
    supervisor = Mock() if observed is None else Mock(saw=observed.update)
    options = {"passes": passes, "formats": formats and str(formats), "supervisor": supervisor}
    return tex.typeset(manuscript, {}, Span("dictionary.yaml"), **options).pdf


def test_threads_share_one_dump_of_a_head_that_recurs(tmp_path, runs):
    plain = typeset(tmp_path)
    assert runs == ["plain"]
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(typeset, [tmp_path] * 6)) == {plain}
    assert runs.count("dump") == 1
    runs.clear()
    body = r"\label{a}Page \pageref{a}, line \the\inputlineno, \pdfuniformdeviate9999."
    assert typeset(tmp_path, body, passes=2) == typeset(None, body, passes=2)
    assert runs == ["resumed", "resumed", "plain", "plain"]


def test_a_book_is_not_run_again_to_prove_a_format(formats, runs):
    typeset(formats, passes=2)
    assert runs == ["plain", "plain"]


def test_the_book_uses_the_format_of_the_entries_on_any_paper(formats, runs, tmp_path, cold):
    project = Project(tmp_path).write("dictionary.yaml", "title: T\npaper: a5").entry("a")
    project.build("book", "--engine", "latex")
    plain = (project.site / "dictionary.pdf").read_bytes()
    shutil.rmtree(tmp_path / "build")
    project.build("entry", "a", "--engine", "latex")
    runs.clear()
    project.build("book", "--engine", "latex")
    assert runs == ["resumed", "resumed"]
    assert (project.site / "dictionary.pdf").read_bytes() == plain


def test_a_format_hides_no_mistake_and_its_damage_goes_unnoticed(formats, runs):
    plain = typeset(formats)
    with pytest.raises(Problem) as raised:
        typeset(formats, r"\nosuch")
    assert raised.value.diagnostics[0].span == Span("a.md", 7)
    assert runs == ["plain", "dump", "resumed", "resumed", "plain"]
    (dumped,) = formats.glob("*/*.fmt")
    dumped.write_bytes(dumped.read_bytes().replace(b"article", b"damaged"))
    runs.clear()
    assert typeset(formats) == typeset(formats) == plain
    assert runs == ["plain", "dump", "resumed", "resumed"]


@pytest.mark.parametrize(
    "head",
    [
        r"\pdfinfo{/Title (Lost)}",
        r"\pdfsetrandomseed 7",
        r"\pdfmapline{=cmr17 CMR10 <cmr10.pfb}",
        r"\newwrite\notes\immediate\openout\notes=notes.txt",
        r"\chardef\stack=\pdfcolorstackinit{}",
    ],
)
def test_a_head_that_a_format_cannot_hold_is_tried_once(formats, runs, head):
    assert typeset(formats, head=head) == typeset(formats, head=head)
    assert (runs.count("dump"), runs[-1]) == (1, "plain")
    assert not list(formats.glob("*/*.fmt"))


def test_a_table_of_font_aliases_does_not_stand_in_the_way(formats, runs, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXMFHOME", str(tmp_path / "texmf"))
    Project(tmp_path).write("texmf/fonts/map/fontname/texfonts.map", "cmr17 display\n")
    document = "Text.", r"\font\own=display"
    assert typeset(formats, *document) == typeset(formats, *document)
    assert runs == ["plain", "dump", "resumed", "resumed"]


def test_a_folder_that_cannot_be_written_does_no_harm(formats, tmp_path):
    (tmp_path / "file").write_text("")
    assert typeset(tmp_path / "file") == typeset(None)


def test_a_personal_package_is_observed_and_outdates_the_format(formats, tmp_path, monkeypatch):
    monkeypatch.setenv("TEXMFHOME", str(tmp_path / "texmf"))
    head, observed = r"\def\word{a}\IfFileExists{own.sty}{\usepackage{own}}{}", {}
    pdfs = {typeset(formats, r"\word", head)}
    for text in (r"\def\word{b}", r"\def\word{c}"):
        Project(tmp_path).write("texmf/tex/latex/own.sty", text)
        pdfs.add(typeset(formats, r"\word", head))
    assert len(pdfs) == 3
    assert typeset(formats, r"\word", head, observed=observed) in pdfs
    assert observed == {f"file {tmp_path}/texmf/tex/latex/own.sty": digest(text)}


def test_an_update_of_the_installation_outdates_the_format(formats, tmp_path):
    tree = Project(tmp_path / "tree").write("ls-R", "").write("word.tex", r"\def\word{a}")
    head, observed = rf"\input{{{tree.root}/word}}", {}
    before = typeset(formats, r"\word", head, observed=observed)
    assert observed == {}
    assert list(formats.glob("*/*.fmt"))
    tree.write("word.tex", r"\def\word{b}")
    assert typeset(formats, r"\word", head) != before


def test_a_file_that_a_template_misses_is_observed(tmp_path):
    observed = {}
    with pytest.raises(Problem):
        typeset(None, rf"\input{{{tmp_path}/part}}", observed=observed)
    assert observed == {f"file {tmp_path}/part.tex": ABSENT}


def test_old_formats_are_removed(formats):
    for number in range(60):
        old = formats / str(number)
        old.mkdir(parents=True)
        (old / ("head.fmt" if number % 2 else "tally")).write_text(".")
        os.utime(old, (number, number))
    typeset(formats)
    assert len(list(formats.glob("*/*.fmt"))) == tex_formats.MOST_FORMATS
    assert len(list(formats.iterdir())) <= tex_formats.MOST_FORMATS + tex_formats.MOST_TALLIES
    assert (formats / "59").exists()
