"""What Windows makes hard. Each test runs on every system."""

import os
import time
from pathlib import Path

import pytest
from demo_support import eventually
from platform_support import WINDOWS

from headword.readers.script import read_script
from headword.runners.demos import journal
from headword.runners.demos.job import Job, Workspace
from headword.runners.demos.tracing import Tracer
from headword.store import disk
from headword.store.atomic import signature
from headword.store.disk import device_in
from support import Project, headword


def test_a_file_that_a_viewer_holds_leaves_no_mixed_site(project):
    project.entry("a", "Old.").entry("b", "Old.").build()
    before = project.snapshot()
    project.entry("a", "New.").entry("b", "New.")
    with open(held := project.site / "terms/b.html", "rb"):
        outcome = project.run("site", "--no-pdf")
    if WINDOWS:
        assert f"has this file open; close it there, and try again: {held}" in outcome.err
        assert (outcome.status, project.snapshot()) == (1, before)
        project.build()
    assert "New." in project.page("a").body and "New." in project.page("b").body


def test_without_links_a_demo_reads_copies_and_follows_the_originals(tmp_path, monkeypatch):
    """As on a network drive."""
    job, workspace = Job(str(tmp_path), read_script("x", ""), "", 1), Workspace(str(tmp_path / "w"))
    Project(tmp_path).write("pythondemos/data/a.txt", "a").write("pythondemos/data/b.txt", "b")
    os.makedirs(workspace.cwd)
    monkeypatch.chdir(workspace.cwd)
    monkeypatch.setattr(disk, "link", lambda *ends: False)
    (tracer := Tracer(job, workspace)).lend(os.path.join(job.folder, "data"), "data", is_named=True)
    tracer.read("data/a.txt")
    seen = journal.read(workspace.journal)
    assert (Path("data/a.txt").read_text(), seen.opened) == ("a", ("data/a.txt",))
    assert {"file pythondemos/data/a.txt", "file pythondemos/data/b.txt"} <= seen.observed.keys()


def test_an_edit_shows_though_size_and_time_are_as_before(tmp_path):
    (file := tmp_path / "größe").write_text("1")
    before, status = signature(str(file)), file.stat()

    def edited():
        time.sleep(0.01)  # the clock of a disk moves in steps
        file.write_text("2")
        os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
        return signature(str(file)) != before

    assert eventually(edited)


def test_the_names_of_devices():
    names = ("con", "terms/aux.html", "figures/NUL/a.svg", "com1.de.md", "icon.md", "con-term.md")
    assert [*map(device_in, names)] == ["con", "aux", "NUL", "com1", "", ""]


def test_a_key_that_names_a_device_is_pointed_out(project):
    project.entry("a", former_keys="[aux]")
    warning = "entries/a.md:3:15: warning: Windows allows no file called 'aux'"
    assert any(found.startswith(warning) for found in project.problems())
    outcome = project.run("site", "--no-pdf")
    assert (outcome.status, project.site.exists()) == ((1, False) if WINDOWS else (0, True))
    outcome = project.run("new", "con")
    assert "Windows allows no file called 'con'" in outcome.err + "".join(project.problems())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("g.csv", "term,definition\nAux,A helper.\nMain,Not [[aux]].\n"),
        (
            "g.tex",
            r"\newglossaryentry{aux}{name=aux,description={A helper.}}"
            r"\newglossaryentry{main}{name=main,description={Not \gls{aux}.}}",
        ),
    ],
)
def test_an_import_avoids_those_keys(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert headword("import", tmp_path / name, "--into", tmp_path / "new").status == 0
    (imported := Project(tmp_path / "new")).build()
    assert 'href="../terms/aux-term.html"' in imported.read("terms/main.html")


def test_a_console_that_is_not_utf_8_gets_every_letter(tmp_path):
    project = Project(tmp_path / "größe-ж").entry("a", "[[σ]]")
    old = {"PYTHONIOENCODING": "cp437", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "[[σ]]" in project.start("site", "--no-pdf", env=old).communicate()[1]
    # Any text that is read or written in the machine's own encoding is an error here.
    old |= {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}
    assert project.entry("a", "σ").start("site", "--no-pdf", env=old).communicate()[1] == ""
    assert "σ" in project.page("a").body
