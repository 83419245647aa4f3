"""The time limit counts the work that a process does."""

import os
import sys
from unittest.mock import Mock

import psutil
import pytest
from platform_support import WINE, needs_signals

from headword.model.diagnostics import Problem, Span
from headword.runners import time_limit
from headword.runners.launcher import Launcher

PAUSE = "import os, signal; os.kill(os.getpid(), signal.SIGSTOP); print('done')"


def run(folder, code, seconds, supervisor=None):
    command = [sys.executable, "-S", "-c", code]
    return Launcher(Span("a.md"), supervisor).run(command, folder, os.environ, seconds)


@needs_signals
def test_a_process_that_is_kept_waiting_may_finish(tmp_path, monkeypatch):
    times, checks = psutil.Process.cpu_times, []

    def resume_at_the_third_check(process):
        checks.append(process.pid)
        if len(checks) >= 3:
            process.resume()
        return times(process)

    monkeypatch.setattr(time_limit, "PATIENCE", 1000)
    monkeypatch.setattr(psutil.Process, "cpu_times", resume_at_the_third_check)
    assert run(tmp_path, PAUSE, 0.3) == (0, b"done\n", False)


def test_a_process_that_hangs_is_stopped(tmp_path):
    assert run(tmp_path, "import time; time.sleep(300)", 0.1).overran


@pytest.mark.skipif(WINE, reason="Wine gives the asker's processor time for any process")
@pytest.mark.parametrize(("slowness", "overran"), [(1, True), (20, False)])
def test_a_slow_processor_is_given_more(tmp_path, monkeypatch, slowness, overran):
    monkeypatch.setattr(time_limit, "slowness", lambda: slowness)
    monkeypatch.setattr(time_limit, "PATIENCE", 1000)
    work = "import time\nwhile time.process_time() < 1: pass"
    assert run(tmp_path, work, 0.1).overran == overran


@pytest.mark.parametrize(("ordinary", "expected"), [(1000, 1), (1e-9, 20)])
def test_slowness_is_measured_within_bounds(monkeypatch, ordinary, expected):
    monkeypatch.setattr(time_limit, "_ORDINARY_SECONDS", ordinary)
    assert time_limit.slowness() == expected


def test_work_that_was_cancelled_before_its_process_began_ends(tmp_path):
    with pytest.raises(Problem, match="cancelled"):
        run(tmp_path, PAUSE, 1000, Mock(on_cancel=lambda stop: stop()))
