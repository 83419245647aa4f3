"""After any command that succeeds, no two published files disagree about a result."""

import json
import re
import shutil

import pytest

from support import Project, broken_links, published_texts

DEMO = """from pathlib import Path
import matplotlib.pyplot as plt
n = int((Path(__file__).parent / "n.txt").read_text())
demo.value("n", f"count{n}x")
plt.plot([0, n, 1])
demo.figure("line", plt.gcf())"""


@pytest.fixture(scope="module")
def first_build(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("first"))
    project.write("dictionary.yaml", "title: Examples\npdf_engine: typst\nbase_url: https://e.org")
    project.write("pythondemos/n.txt", "1").demo("a", DEMO)
    project.entry("a", "It is \\val{n}.\n\n![A line.](demo:line)", summary="Of \\val{n}.")
    project.entry("b", "Also \\val{a/n}.").entry("c", "See [[a]].").entry("d", "Apart.")
    project.build("site")
    return project.write("pythondemos/n.txt", "2")


@pytest.fixture
def built(first_build, tmp_path):
    """A built dictionary whose data has changed since."""
    return Project(shutil.copytree(first_build.root, tmp_path / "dictionary"))


@pytest.fixture(scope="module")
def clean_site(first_build, tmp_path_factory):
    clean = first_build.copy(tmp_path_factory.mktemp("clean"))
    clean.build("site")
    return clean.snapshot()


def showing(project, number):
    return {path for path, text in published_texts(project).items() if f"count{number}x" in text}


@pytest.mark.parametrize("command", [("book",), ("entry", "a"), ("entry", "b"), ("entry", "c")])
def test_a_partial_build_renews_all_that_shows_a_changed_result(built, clean_site, command):
    assert {"dictionary.pdf", "terms/b.pdf", "terms/c.html", "terms.json"} <= showing(built, 1)
    built.build(*command)
    assert built.snapshot() == clean_site


def test_it_renews_nothing_else(built):
    before = built.snapshot()
    built.build("entry", "d")
    assert built.snapshot() == before
    outcome = built.entry("d", "Reworded.").build("entry", "b")
    assert built.snapshot()["terms/d.html"] == before["terms/d.html"]
    assert "Also renewing" in outcome.out


def test_without_pdfs_those_that_would_disagree_leave_the_site(built):
    built.build("entry", "b", "--no-pdf")
    assert showing(built, 1) == set()
    assert {path for path in built.snapshot() if re.fullmatch(r"(terms/)?\w+\.pdf", path)} == {
        "terms/c.pdf",
        "terms/d.pdf",
    }
    assert broken_links(built.site, "https://e.org") == []


def test_the_page_of_a_deleted_entry_leaves_rather_than_disagree(built):
    (built.root / "entries/b.md").unlink()
    built.build("entry", "a")
    assert showing(built, 1) == set()


def test_a_mistake_in_what_must_be_renewed_stops_the_command(built):
    before = built.entry("b", "\\val{a/n} [[nosuch]]").snapshot()
    outcome = built.run("entry", "a")
    assert (outcome.status, built.snapshot()) == (1, before)
    assert outcome.err.startswith("entries/b.md:4:")


def test_the_manifest_of_an_earlier_release_names_no_results_so_all_is_renewed(built, clean_site):
    rows = json.loads((built.root / "build/published.json").read_text())["files"]
    built.write("build/published.json", json.dumps({path: row[:3] for path, row in rows.items()}))
    built.build("entry", "a")
    assert built.snapshot() == clean_site


def test_a_changed_image_reaches_the_book(project):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20"><text y="15">{}</text></svg>'
    project.entry("a", "![Shown.](images/a.svg)")
    for word, command in (("before", ["site"]), ("after", ["entry", "a"])):
        project.write("entries/images/a.svg", svg.format(word)).build(*command, "--engine=typst")
        assert word in project.pdf_text("dictionary.pdf")


def test_after_a_prose_edit_entry_says_that_the_book_is_behind(built):
    built.write("pythondemos/n.txt", "1")
    assert "book" not in built.build("entry", "d").out
    assert "The book and the lists keep" in built.entry("d", "New.").build("entry", "d").out
    assert "Apart." in built.pdf_text("dictionary.pdf")


def test_in_a_copied_folder_only_what_differs_is_written_again(built, first_build):
    built.write("pythondemos/n.txt", "1").write("build/site/terms/d.html", "Tampered.")
    assert " 1 file changed" in built.build("site").out
    assert built.snapshot() == first_build.snapshot()
