"""Failures and interruptions leave the sources and the published site whole."""

import _thread
import errno
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
from platform_support import (
    KILL,
    WINDOWS,
    capped,
    interruptible,
    needs_caps,
    needs_fork,
    needs_signals,
)
from synthetic import write_headword

from headword.store import publish


@pytest.fixture
def built(project):
    project.demo("a", 'demo.value("n", 1)').entry("a", "Old \\val{n}.").entry("b", "See [[a]].")
    project.build()
    return project


def assert_next_build_is_clean(project, tmp_path):
    project.build()
    clean = project.copy(tmp_path / "clean")
    clean.build()
    assert project.snapshot() == clean.snapshot()


def wait_for(path):
    for _ in range(1200):
        if path.exists():
            return
        time.sleep(0.05)
    raise AssertionError(f"{path} never appeared")


def test_no_command_writes_to_the_sources(built):
    built.write("pythondemos/_helper.py", "X = 1").demo("b", "import _helper")
    before = built.sources()
    for command in (["site", "--engine=typst"], ["check"], ["cite", "a"], ["clean"]):
        built.build(*command)
    assert built.sources() == before


def test_a_failed_build_publishes_nothing(built):
    before = built.snapshot()
    outcome = built.entry("a", "New.").entry("b", "[[nosuch]]").run("site", "--no-pdf")
    assert (outcome.status, built.snapshot()) == (1, before)


def test_a_failure_is_never_cached_as_a_success(built):
    built.demo("a", 'demo.value("n", 2)\nraise ValueError("late")')
    for _ in range(2):
        outcome = built.run("site", "--no-pdf")
        assert outcome.status == 1
        assert outcome.err.startswith("pythondemos/a.py:3:")
    assert built.page("a").body == "Old 1."


def test_clean_removes_only_what_a_build_wrote(built):
    built.write("build/README.md", "mine").write("build/site/terms/mine.txt", "mine")
    built.build("clean")
    assert set(built.snapshot("build")) == {"README.md", "site/terms/mine.txt"}


def test_a_forged_manifest_cannot_make_clean_remove_a_source(built):
    built.write("build/published.json", '{"../../entries/a.md": ["", "", false]}').build("clean")
    assert (built.root / "entries/a.md").exists()


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"damaged!!"],
)
@pytest.mark.parametrize("part", ["index", "stamp", "files/", "jinja/", ""])
def test_a_damaged_cache_gives_the_clean_result(built, tmp_path, part, damage):
    built.write("templates/html/references.html", "Ours.").build()
    victims = {p: data for p, data in built.snapshot("build/cache").items() if p.startswith(part)}
    assert victims
    for path, data in victims.items():
        built.write(f"build/cache/{path}", damage(data))
    (built.site / "terms/b.html").unlink()
    assert_next_build_is_clean(built.entry("a", "New \\val{n}. More."), tmp_path)


class Crash(BaseException):
    pass


@pytest.mark.parametrize("renames", [0, 1, 2, 5, 11])
def test_a_crash_while_publishing_leaves_whole_files_and_no_orphans(
    built, tmp_path, monkeypatch, renames
):
    before, left = built.snapshot(), iter(range(renames))
    built.entry("c").entry("a", "New.")
    complete = built.copy(tmp_path / "complete")
    complete.build()
    replace = os.replace

    def crashing(source, target):
        if "site" in Path(target).parts and next(left, None) is None:
            raise Crash
        replace(source, target)

    with monkeypatch.context() as patch, pytest.raises(Crash):
        patch.setattr(publish.os, "replace", crashing)
        built.run("site", "--no-pdf")
    after = complete.snapshot()
    assert all(data in (before.get(path), after[path]) for path, data in built.snapshot().items())
    (built.root / "entries/c.md").unlink()
    assert_next_build_is_clean(built, tmp_path)


@needs_caps
def test_a_full_disk_is_named_and_leaves_the_site_as_it_was(built, tmp_path):
    before = built.snapshot()
    process = built.entry("b", "New.").start("site", "--no-pdf", **capped(FSIZE=2000))
    _, err = process.communicate(timeout=120)
    assert (process.returncode, built.snapshot()) == (1, before)
    assert err == f"headword: error: {os.strerror(errno.EFBIG)}\n"
    assert_next_build_is_clean(built, tmp_path)


def held_demo(tmp_path):
    """A demo that says when it has started, and ends when it is let go."""
    # Another program looks, so that the file is no input of the demo's.
    look = f"if not exist {tmp_path / 'go'} exit 1" if WINDOWS else f"test -e {tmp_path / 'go'}"
    return (
        "import os, time\n"
        f"open({str(tmp_path / 'started')!r}, 'w').close()\n"
        f"while os.system({look!r}):\n"
        "    time.sleep(0.05)\n"
        'demo.value("n", 2)'
    )


@needs_signals
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (KILL, -9)])
def test_an_interrupted_build_leaves_the_site_as_it_was(built, tmp_path, stop, status):
    before = built.snapshot()
    process = (
        built.demo("a", held_demo(tmp_path))
        .demo("b", held_demo(tmp_path))
        .start("site", "--no-pdf", **interruptible())
    )
    wait_for(tmp_path / "started")
    process.send_signal(stop)
    _, err = process.communicate(timeout=60)
    assert (process.returncode, built.snapshot()) == (status, before)
    assert "Traceback" not in err
    (tmp_path / "go").touch()
    assert_next_build_is_clean(built, tmp_path)


def test_ctrl_c_is_heard_though_it_ends_no_wait(built, tmp_path):
    """As on Windows, where it only sets a flag."""

    def press():
        wait_for(tmp_path / "started")
        _thread.interrupt_main()

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press).start()
    held = built.write("dictionary.yaml", "title: T\ndemo_timeout: 1000")
    status = held.demo("a", held_demo(tmp_path)).run("site", "--no-pdf").status
    signal.signal(signal.SIGINT, before)
    (tmp_path / "go").touch()
    assert (status, built.page("a").body) == (130, "Old 1.")


@needs_fork
@pytest.mark.parametrize("stop", [signal.SIGINT, KILL])
def test_the_forks_that_write_pages_end_with_the_build(project, stop):
    write_headword(project.root, 400)
    process = project.start("site", "--no-pdf", "--jobs=3", **interruptible())
    while not psutil.Process(process.pid).children():
        assert process.poll() is None
    process.send_signal(stop)
    # A fork that lived on would hold these pipes open, and the lock with them.
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert not project.site.exists()
    assert "waiting" not in project.build("entry", "term-0", "--no-pdf").out


def test_two_builds_at_once_take_turns(built, tmp_path):
    first = built.demo("a", held_demo(tmp_path)).start("site", "--no-pdf")
    wait_for(tmp_path / "started")
    second = built.start("site", "--no-pdf")
    assert second.stdout.readline() == "waiting for another build\n"
    (tmp_path / "go").touch()
    assert "ran 1 demo" in first.communicate(timeout=60)[0]
    assert "nothing changed" in second.communicate(timeout=60)[0]


def test_ctrl_c_during_the_renames_lets_publishing_finish(built, tmp_path, monkeypatch):
    complete = built.entry("c").entry("a", "New.").copy(tmp_path / "complete")
    complete.build()
    replace = os.replace

    def interrupted(source, target):
        replace(source, target)
        if "site" in Path(target).parts:
            signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    monkeypatch.setattr(publish.os, "replace", interrupted)
    status = built.run("site", "--no-pdf").status
    signal.signal(signal.SIGINT, before)
    assert (status, built.snapshot()) == (130, complete.snapshot())


@pytest.mark.parametrize("module", ["argparse", "jinja2", "yaml._yaml", "headword.outputs.book"])
def test_ctrl_c_during_start_up_leaves_no_traceback(built, module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda *event: event[0] == "import" and event[1][0] == {module!r}
                 and signal.raise_signal(signal.SIGINT))
from headword.cli.main import run
run()"""
    command = [sys.executable, "-c", script, "-C", built.root, "book"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "\nheadword: interrupted\n")


def test_a_name_that_no_file_can_have_does_not_block_later_commands(built):
    assert built.entry("b", former_keys="k" * 260).problems()[0].startswith("entries/b.md:3:")
    rows = json.loads((built.root / "build/published.json").read_text())
    rows["files"][f"terms/{'k' * 260}.html"] = ["", "", False]
    for command in (["site", "--no-pdf"], ["clean"]):
        built.entry("b").write("build/published.json", json.dumps(rows)).build(*command)
    assert not built.site.exists()


def build_within(project, megabytes):
    process = project.start("site", "--no-pdf", **capped(AS=megabytes << 20))
    return process.communicate(timeout=240)[1], process.returncode


@needs_caps
def test_a_huge_data_file_is_never_held_in_memory(project):
    project.entry("a").write("pythondemos/huge.bin", "")
    os.truncate(project.root / "pythondemos/huge.bin", 1500 << 20)
    assert build_within(project.demo("a", "open('pythondemos/huge.bin', 'rb').read(8)"), 1400) == (
        "",
        0,
    )
    assert "huge.bin" in project.read("demos/a.html")


def test_a_huge_entry_is_refused_by_its_size(project):
    os.truncate(project.entry("a").root / "entries/a.md", 200 << 20)
    errors, status = build_within(project, 400)
    assert (status, errors.splitlines()[0]) == (
        1,
        "entries/a.md:1:1: error: the file is over the limit of 50 MB",
    )
