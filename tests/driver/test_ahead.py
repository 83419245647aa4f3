"""Forks write finished pages aside while the build goes on."""

import subprocess
import sys

import pytest
from platform_support import needs_fork
from synthetic import write_headword

pytestmark = needs_fork

# In a process of its own, since one with threads does not fork. The build waits for its fork.
SCRIPT = """
import os, psutil, time
from headword.cli.main import run
from headword.driver.ahead import Ahead
from headword.store.staging import Staging

build, put, finish, dies = os.getpid(), Staging.put, Ahead.finish, {dies}

def watched_put(self, digests, load):
    files = put(self, digests, load)
    if os.getpid() != build:
        with open("helped", "a") as inodes:
            print(*(os.stat(file).st_ino for file in files.values()), file=inodes)
        if dies:
            for file in files.values():
                os.truncate(file, 1)
            os._exit(1)
    return files

def late_finish(self):
    deadline = time.monotonic() + 60 * bool(psutil.Process().children())
    while not os.path.exists("helped") and time.monotonic() < deadline:
        time.sleep(0.01)
    finish(self)

Staging.put, Ahead.finish = watched_put, late_finish
run()
"""


def build_with_help(project, dies=False):
    command = [sys.executable, "-c", SCRIPT.format(dies=dies), "site", "--no-pdf", "--jobs=2"]
    return subprocess.run(command, cwd=project.root, capture_output=True, text=True)


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("dies", [False, True])
def test_only_whole_files_of_a_fork_are_published(project, tmp_path, dies, is_new):
    write_headword(project.root, 30)
    alone = project.copy(tmp_path / "alone")
    for each in () if is_new else (project, alone):
        each.write("build/site/terms/mine.txt", "mine")
    alone.build("site", "--no-pdf", "--jobs=1")
    done = build_with_help(project, dies)
    assert (done.returncode, done.stderr) == (0, "")
    assert project.snapshot() == alone.snapshot()
    assert (forks := {*map(int, (project.root / "helped").read_text().split())})
    published = {file.stat().st_ino for file in project.site.rglob("*")}
    assert forks & published == (set() if dies else forks)
    assert "nothing changed" in project.build("site", "--no-pdf", "--explain").out


def test_a_later_failure_publishes_none_of_them_and_leaves_none_behind(project):
    write_headword(project.root, 30)
    done = build_with_help(project.write("templates/html/terms.html", "{{ 1 / 0 }}"))
    assert (done.returncode, done.stderr.partition(":")[0]) == (1, "templates/html/terms.html")
    assert not project.site.exists()
    assert not (project.root / "build/cache/staging").exists()
