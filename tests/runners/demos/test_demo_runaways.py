import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from demo_support import Demos, Watching, eventually, family_demo, is_alive, place, recorded_family
from platform_support import WINDOWS, case, needs_fork, needs_signals

from headword.model.diagnostics import Problem
from headword.runners.demos import machine
from support import REPOSITORY

IMPORTS = "import ctypes, itertools, os, signal, sys, threading, time\n"


@pytest.fixture(scope="module")
def demos(tmp_path_factory):
    with Demos(tmp_path_factory.mktemp("runaway") / "café") as demos:
        yield demos


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("sys.exit()", "calls sys.exit(None)"),
        ("sys.exit('enough')", "calls sys.exit('enough')"),
        ("input('name?')", "reads standard input"),
        ("sys.stdin.buffer.read()", "reads standard input"),
        ("breakpoint()", "reads standard input"),
        ("threading.Thread(target=lambda: 1 / 0).start()", "raises ZeroDivisionError"),
        (
            "ctypes.cast(1, ctypes.POINTER(ctypes.c_int))[0]",
            "crashed the interpreter (segmentation fault",
        ),
        ("os.abort()", "with status 3" if WINDOWS else "crashed the interpreter (abort"),
        case(needs_signals, "while True: print('x' * 99)", "limit of 1 MB"),
        case(needs_signals, "while True: os.write(2, b'x' * 9999)", "20 MB to standard error"),
        ("raise KeyboardInterrupt", "raises KeyboardInterrupt"),
        ("(f := lambda: f())()", "raises RecursionError"),
    ],
)
def test_a_runaway_is_named_at_its_line(demos, code, words):
    (found,) = demos.mistakes(IMPORTS + code)
    assert found.message.startswith("the demo 'x' ")
    assert words in found.message
    assert place(found) == "x.py:2"


@pytest.mark.parametrize("code", ["time.sleep(300)", "sum(itertools.repeat(0))"])
def test_a_hang_is_stopped_at_its_line(demos, code):
    demos.write({"_slow.py": f"{IMPORTS}\n{code}"})
    (found,) = demos.mistakes("import _slow", timeout=0.5)
    assert (place(found), "time limit of 0.5 s" in found.message) == ("_slow.py:3", True)
    assert "demo_timeout" in found.hint


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("os._exit(0)", "ended the interpreter early"),
        case(
            needs_signals,
            "signal.signal(signal.SIGUSR1, signal.SIG_IGN); time.sleep(300)",
            "time limit",
        ),
    ],
)
def test_without_a_stack_the_block_is_named(demos, code, words):
    (found,) = demos.mistakes(f"{IMPORTS}# %% last\n{code}", timeout=1)
    assert (place(found), words in found.message) == ("x.py:2", True)


def test_a_demo_ends_when_its_threads_do(demos):
    assert demos.printed(IMPORTS + "threading.Timer(0.05, print, ['late']).start()") == "late\n"


def test_children_left_behind_are_ended(demos, tmp_path):
    demos.run(family_demo(tmp_path / "ids").rstrip().removesuffix("time.sleep(300)"))
    assert not any(map(is_alive, recorded_family(tmp_path / "ids")))


@pytest.mark.parametrize("can_fork", [case(needs_fork, True), False], ids=["forked", "spawned"])
def test_close_stops_a_demo_and_its_children(tmp_path, monkeypatch, can_fork):
    monkeypatch.setattr(machine, "CAN_FORK", can_fork)
    with ThreadPoolExecutor() as pool, Demos(tmp_path) as demos:
        running = pool.submit(demos.run, family_demo(tmp_path / "ids"))
        family = recorded_family(tmp_path / "ids")
        assert all(map(is_alive, family))
        demos.runner.close()
        with pytest.raises(Problem, match='was stopped"'):
            running.result()
        assert not any(map(is_alive, family))
        assert demos.mistakes("x = 1")[0].message == "the demo 'x' was stopped"


def test_one_run_can_be_cancelled(demos, tmp_path):
    watching = Watching()
    with ThreadPoolExecutor() as pool:
        running = pool.submit(demos.run, family_demo(tmp_path / "ids"), supervisor=watching)
        family = recorded_family(tmp_path / "ids")
        watching.stop()
        with pytest.raises(Problem, match='was stopped"'):
            running.result()
    assert not any(map(is_alive, family))
    assert "folder pythondemos" in watching.observed
    watching.stop()
    assert demos.printed("print(1)") == "1\n"


@needs_fork
def test_a_cancelled_run_does_not_wait_for_the_server(demos):
    server = psutil.Process(
        int(demos.printed("import psutil; print(psutil.Process().parent().ppid())"))
    )
    watching = Watching()
    server.suspend()
    try:
        with ThreadPoolExecutor() as pool:
            running = pool.submit(demos.run, "while True: pass", supervisor=watching)
            eventually(lambda: watching.stop)()
            assert "was stopped" in str(running.exception(60))
    finally:
        server.resume()
    assert demos.printed("print(1)") == "1\n"
    eventually(lambda: not server.children())


def test_a_spawned_demo_times_out_too(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "CAN_FORK", False)
    with Demos(tmp_path) as demos:
        (found,) = demos.mistakes(IMPORTS + "time.sleep(300)", timeout=0.5)
    assert (place(found), "time limit" in found.message) == ("x.py:2", True)


def test_nothing_outlives_a_builder_that_is_killed(tmp_path):
    (temp := tmp_path / "temp").mkdir()
    code = f"""
import pathlib, demo_support
demo_support.Demos(pathlib.Path({str(tmp_path)!r})).run({family_demo(tmp_path / "ids")!r})"""
    search_path = os.pathsep.join(str(REPOSITORY / name) for name in ("tests", "src"))
    environment = os.environ | {"PYTHONPATH": search_path, "TMPDIR": str(temp)}
    with subprocess.Popen([sys.executable, "-c", code], env=environment) as builder:
        try:
            family = recorded_family(tmp_path / "ids")
            descendants = [child.pid for child in psutil.Process(builder.pid).children(True)]
        finally:
            builder.kill()
    assert set(family) < set(descendants)
    eventually(lambda: not any(map(is_alive, descendants)))
    assert list(temp.iterdir()) == []


@needs_fork
def test_a_dead_server_is_replaced(demos):
    asks = "import psutil; print(psutil.Process().parent().ppid())"
    server = int(demos.printed(asks))
    assert psutil.Process(server).ppid() == os.getpid()
    os.kill(server, signal.SIGKILL)
    eventually(lambda: not is_alive(server))
    assert int(demos.printed(asks)) != server
