"""The command line: what it prints, its exit status, and starting a dictionary."""

import json
import marshal
import pickle

import pytest
from platform_support import needs_posix

from headword.store.atomic import read_sealed, write_sealed
from support import REPOSITORY, Project, headword


def test_a_problem_is_printed_with_its_line_and_a_hint(project):
    outcome = project.entry("loss", "A [[los]] here.").run("site")
    assert outcome.status == 1
    assert outcome.err == (
        "entries/loss.md:4:3: error: no entry is called 'los'\n"
        "    4 | A [[los]] here.\n"
        "      |   ^\n"
        "      hint: did you mean 'loss'?\n"
        "Nothing was published: 1 error.\n"
    )


def test_one_run_reports_the_problems_of_every_file(project):
    project.write("dictionary.yaml", "title: T\nyaer: 2026").write("entries/macros.tex", "\\nosuch")
    project.entry("a", "[[x]] [@y] $\\z$ @fig-w \\val{v}", updated="soon").entry("b", "\\val{m}")
    project.demo("a", 'demo.check("it holds", False)').demo("b", 'demo.value("n", 1)')
    places = [found.split(":")[0] for found in project.problems()]
    assert places == [
        "dictionary.yaml",
        *["entries/a.md"] * 6,
        "entries/b.md",
        "entries/macros.tex",
        "pythondemos/a.py",
    ]


def test_entry_ends_by_saying_where_the_page_and_the_pdf_are(project, monkeypatch):
    monkeypatch.chdir(project.entry("a").root / "entries")
    lines = headword("entry", "a", "--engine", "typst").out.splitlines()[-3:]
    stem = project.site / "terms/a"
    assert lines[:2] == [f"Page: {stem}.html", f"PDF:  {stem}.pdf"]
    assert lines[2].startswith("Built 1 entry in ")


def test_entry_is_not_held_up_by_mistakes_elsewhere(project):
    project.entry("a", "[[b]]").entry("b", "Fine. [[nosuch]] \\val{n}").demo("b", "1 / 0")
    assert project.build("entry", "a", "--no-pdf").err == ""


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["entry", "acuracy"], "did you mean 'accuracy'?"),
        (["cite", "acuracy"], "did you mean 'accuracy'?"),
        (["entry"], "required"),
        ([], "name a command"),
        (["site", "--jobs", "0"], "not a number from 1"),
        (["site", "--base-url", "example.org"], "not an address"),
        (["cite", "--accessed", "yesterday"], "not a date"),
        (["new", "Loss Curve"], "try 'loss-curve'"),
        (["import", "nosuch.tex", "--into", "x"], "there is no file"),
    ],
)
def test_wrong_usage(project, arguments, message):
    outcome = project.entry("accuracy").run(*arguments)
    assert (outcome.status, message in outcome.err) == (2, True)


def test_outside_a_dictionary_the_message_suggests_init(tmp_path):
    outcome = headword("-C", tmp_path, "site")
    assert (outcome.status, "headword init" in outcome.err) == (2, True)


@pytest.mark.parametrize(("epoch", "status"), [("0", 0), ("soon", 2), ("-1", 2), ("1.5", 2)])
def test_source_date_epoch(project, monkeypatch, epoch, status):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", epoch)
    assert project.run("new", "a").status == status
    assert status or "updated: 1970-01-01" in (project.root / "entries/a.md").read_text()


def test_without_tex_the_embedded_engine_makes_the_pdf(project, monkeypatch):
    monkeypatch.setenv("PATH", "")
    project.entry("a", "Set by Typst.").build("entry", "a")
    assert "Set by Typst." in project.pdf_text("terms/a.pdf")
    assert "use --engine typst" in project.run("entry", "a", "--engine", "latex").err


def test_check_publishes_nothing_and_strict_fails_on_warnings(project):
    project.entry("a", summary="Rule #2")
    assert (project.run("check").status, project.run("check", "--strict").status) == (0, 1)
    assert json.loads(project.run("check", "--json").out)["diagnostics"][0]["severity"] == "warning"
    assert not project.site.exists()


def test_the_program_leaves_with_its_status_and_all_of_its_buffered_output(project):
    project.entry("a")
    for arguments, status in ((["cite", "a"], 0), (["cite", "nosuch"], 2)):
        process = project.start(*arguments, env={"PYTHONUNBUFFERED": ""})
        expected, printed = project.run(*arguments), process.communicate(timeout=60)
        assert (process.returncode, *printed) == (status, expected.out, expected.err)
        assert any(printed)


@needs_posix
def test_a_reader_that_leaves_early_causes_no_complaint(project):
    process = project.entry("a").start("cite", "a", env={"PYTHONUNBUFFERED": ""})
    process.stdout.close()
    with process.stderr:
        assert (process.stderr.read(), process.wait(timeout=60)) == ("", 1)


def test_check_without_running_executes_nothing_of_the_authors(project, tmp_path):
    witness = tmp_path / "witness"

    class Planted:
        def __reduce__(self):
            return open, (str(witness), "w")

    project.entry("a").build()
    index = str(project.root / "build/cache/index")
    version, (edition, rows) = read_sealed(index)[:32], marshal.loads(read_sealed(index)[32:])
    rows = {name: (*row[:-1], pickle.dumps(Planted())) for name, row in rows.items()}
    write_sealed(index, version + marshal.dumps((edition, rows)))
    project.demo("a", f"open({str(witness)!r}, 'w')\ndemo.value('n', 1)").entry("a", "$x^\\val{n}$")
    project.write("templates/html/entry.html", "{{ 1 / 0 }}")
    project.write("entries/images/a.tikz", "\\nosuch").entry("b", "![A.](images/a.tikz)")
    assert project.problems("--no-run") == []
    assert not witness.exists()


def test_cite(project):
    project.write("dictionary.yaml", "title: Examples\nyear: 2026\nauthors: [Jane Doe]")
    project.entry("a", "[[broken]]").demo("a", "1 / 0")
    assert "retrieved" not in project.build("cite", "a").out
    assert "retrieved 2026-03-01" in project.build("cite", "a", "--accessed", "2026-03-01").out
    assert project.build("cite", "--format", "apa").out.startswith("Doe, J. (2026). Examples.")


def test_the_model_pages_metadata_give_its_bibtex_fields(project):
    project.entry("accuracy").write(
        "dictionary.yaml",
        """
title: Dictionary of Applied Machine Learning
edition: course edition
year: 2026
authors: ["Jung, Alexander"]
editors: ["Olioumtsevits, Konstantina", "Schnoor, Ekkehard"]
license: CC BY 4.0
doi: 10.5281/zenodo.21569296
isbn: 978-952-64-3013-3
base_url: https://dictionaryofml.org
citation_prefix: dictml
""",
    )
    assert project.build("cite", "accuracy", "--accessed", "2026-10-27").out.splitlines() == [
        "@misc{dictml_accuracy,",
        "  author = {Jung, Alexander},",
        "  editor = {Olioumtsevits, Konstantina and Schnoor, Ekkehard},",
        "  title = {accuracy},",
        "  howpublished = {Dictionary of Applied Machine Learning (course edition)},",
        "  year = {2026},",
        "  doi = {10.5281/zenodo.21569296},",
        "  note = {ISBN 978-952-64-3013-3, CC BY 4.0, retrieved 2026-10-27},",
        "  url = {https://dictionaryofml.org/terms/accuracy.html}",
        "}",
    ]


def test_init_and_new_give_a_dictionary_without_a_warning(tmp_path):
    assert headword("init", tmp_path / "mine").status == 0
    project = Project(tmp_path / "mine")
    project.build("new", "sum-of-squares")
    assert project.problems() == []
    workflow = ".github/workflows/pages.yml"
    assert project.sources()[workflow] == (REPOSITORY / workflow).read_bytes()


def test_init_new_and_import_overwrite_nothing(project, tmp_path):
    project.write("pythondemos/a.py", "mine").write(
        "main.tex", "\\newglossaryentry{b}{name=b,description={B.}}"
    )
    before = project.sources()
    for command in (["init", "."], ["new", "a"], ["import", "main.tex", "--into", "."]):
        outcome = project.run(*command)
        assert (outcome.status, "exists already" in outcome.err) == (1, True)
    assert project.sources() == before
    (project.root / "dictionary.yaml").unlink()
    assert "Kept your entries/references.bib" in project.build("init", ".").out
    assert project.sources()["entries/references.bib"] == before["entries/references.bib"]
