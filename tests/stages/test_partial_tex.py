"""A TeX that has pdflatex, but not all that our preambles need."""

import re

import pypdf
import pytest

from headword.runners.pdflatex import Pdflatex, kpsewhich
from headword.runners.tex_probe import PAGES, probe
from support import REPOSITORY

pytestmark = pytest.mark.needs("pdflatex")


@pytest.fixture
def needing(tmp_path, monkeypatch):
    """Makes one of TeX's packages ask for a file that is absent. The result installs that file."""
    tree = tmp_path / "texmf/tex/latex"
    monkeypatch.setenv("TEXMFHOME", str(tmp_path / "texmf"))

    def put(name, text):
        (tree / name).mkdir(parents=True)
        (tree / name / f"{name}.sty").write_text(text)

    def arrange(package, line=r"\RequirePackage{absent}"):
        put(package, f"{line}\n\\input{{{kpsewhich(f'{package}.sty')}}}")
        return lambda: put("absent", "")

    return arrange


def made_by_tex(project):
    return "pdfTeX" in (pypdf.PdfReader(project.site / "terms/a.pdf").metadata.producer or "")


def test_typst_stands_in_until_the_package_is_installed(project, needing, monkeypatch):
    install = needing("lmodern")
    project.write("dictionary.yaml", "title: T\npdf_engine: auto").entry("a").entry("b")
    preamble = "templates/latex/preamble.tex"  # a copy is still ours
    project.write(preamble, (REPOSITORY / preamble).read_bytes())
    said = project.build("entry", "a", "b").err
    assert said.count("TeX lacks 'absent.sty', so Typst makes the PDFs") == 1
    assert not made_by_tex(project)
    assert project.problems() == []
    (refusal,) = project.problems("--engine", "latex")
    assert refusal.startswith("dictionary.yaml:2:13: error: TeX lacks 'absent.sty' (install")
    with monkeypatch.context() as patch:
        patch.delattr(Pdflatex, "typeset")
        patch.setattr("headword.runners.tex_probe._verdicts", {})
        project.entry("b", "An edit runs no probe.").build("entry", "a")
    install()
    assert "Typst" not in project.build("entry", "a").err
    assert made_by_tex(project)


def test_a_missing_font_counts_too(needing):
    needing("lmodern", r"\font\absent=absent10 ")
    assert probe(PAGES).fault == "TeX lacks 'absent10'"


def test_the_probe_loads_every_package_of_the_templates():
    def packages(text):
        lists = re.findall(r"\\(?:usepackage|RequirePackage)(?:\[.*?\])?\{(.*?)\}", text)
        return set(",".join(lists).split(","))

    names = ("preamble", "entry", "book", "handout", "chapter", "look", "boxes", "fitting")
    texts = [(REPOSITORY / f"templates/latex/{name}.tex").read_text("utf-8") for name in names]
    assert packages("".join(texts)) == packages(PAGES)


def test_a_picture_waits_for_what_we_load_for_it(project, needing):
    install = needing("tikz")
    project.write("entries/images/p.tikz", r"\tikz\draw (0,0) -- (1,1);")
    (found,) = project.entry("a", "![A line.](images/p.tikz)").problems("--no-pdf")
    assert "warning: 'images/p.tikz' is not drawn" in found and "TeX lacks 'absent.sty'" in found
    install()
    assert project.problems("--no-pdf") == []
