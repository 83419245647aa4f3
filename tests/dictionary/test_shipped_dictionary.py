"""The repository's own dictionary, built from its real sources."""

import json
import shutil
import subprocess
import zipfile

import pytest
from browser_support import chromium, cut, scrolling

from support import ENGINES, REPOSITORY, Project, broken_links


def copy_of_dictionary(root):
    project = Project(root)
    for folder in ("entries", "pythondemos"):
        for path, data in Project(REPOSITORY).snapshot(folder).items():
            project.write(f"{folder}/{path}", data)
    project.write("dictionary.yaml", (REPOSITORY / "dictionary.yaml").read_bytes())
    return project


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = copy_of_dictionary(tmp_path_factory.mktemp("shipped"))
    assert project.build("entry", "accuracy").err == ""
    return project


def test_the_demos_give_the_results_that_the_entry_is_about(built):
    linear, frost = (
        json.loads(built.read(f"demos/{n}.json")) for n in ("accuracy", "confusion-matrix")
    )
    assert [linear[name] for name in ("size", "correct", "nonlinear_accuracy")] == [60, 57, 1]
    cells = ("tn", "fp", "fn", "tp")
    assert [frost[cell] for cell in cells] == [33, 1, 5, 1]
    assert (frost["baseline_tn"], frost["baseline_tp"]) == (34, 0)
    assert frost["accuracy"] == frost["baseline_accuracy"] == 0.85


def test_the_page_has_every_part(built):
    page = built.page("accuracy")
    assert "57/60=0.95" in page.body
    assert [caption[:9] for caption in page.texts("figcaption")[1:]] == [
        "Figure 1.",
        "Figure 2.",
        "Figure 3.",
    ]
    assert page.texts("span", "origin")[2] == "Drawn by pythondemos/confusion-matrix.py"
    assert page.texts("ul", "actions") == ["Python demo PDF LaTeX source Cite this entry"]
    assert page.texts("summary")[0] == "Readiness 100/100"
    assert len(page.find("figure", "lead")) == 1
    assert len(page.find("form", "calculator")) == 2
    assert len(page.source.encode()) < 150_000
    assert broken_links(built.site) == []


@pytest.mark.parametrize("engine", ENGINES)
def test_the_pdf_has_the_same_numbers_and_citations(built, engine):
    built.build("entry", "accuracy", "--engine", engine)
    text = built.pdf_text("terms/accuracy.pdf").replace(" ", "")
    for part in (
        "57/60=0.95",
        "Goodfellowetal.,2016,Sect.5.1.2",
        "Fig.3",
        "@misc{headword_accuracy",
    ):
        assert part in text


@pytest.mark.needs("pdflatex")
def test_the_zip_compiles_on_its_own(built, tmp_path):
    zipfile.ZipFile(built.site / "terms/accuracy.zip").extractall(tmp_path)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "accuracy.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout[-2000:]


@pytest.mark.whole_site
def test_every_page_fits_a_phone(tmp_path):
    whole = copy_of_dictionary(tmp_path / "whole")
    if (cache := REPOSITORY / "build/cache").exists():
        shutil.copytree(cache, whole.root / "build/cache")
    whole.build("site", "--no-pdf")
    assert broken_links(whole.site) == []
    paths = [p for p in whole.site.rglob("*.html") if 'http-equiv="refresh"' not in p.read_text()]
    assert len(paths) > 80
    faults = {}
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 800})
        for path in paths:
            page.goto(path.as_uri())
            if found := cut(page) + scrolling(page, ".equation, .table .scroll, article p"):
                faults[str(path.relative_to(whole.site))] = found
    assert faults == {}
