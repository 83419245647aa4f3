"""What the tests cannot do on every system. A test that needs it is skipped there, and says why."""

import os
import signal
import sys
from pathlib import Path

import pytest

WINDOWS, LINUX = sys.platform == "win32", sys.platform == "linux"
WINE = WINDOWS and "WINEPREFIX" in os.environ
QUOTE = '"' if WINDOWS else "'"  # in advice for the shell
KILL = signal.SIGTERM if WINDOWS else signal.SIGKILL

needs_signals = pytest.mark.skipif(WINDOWS, reason="Windows sends no signals to another process")
needs_fork = pytest.mark.skipif(not LINUX, reason="headword forks only on Linux")
needs_caps = pytest.mark.skipif(not LINUX, reason="only Linux keeps to every resource limit")
needs_posix = pytest.mark.skipif(WINDOWS, reason="it uses a function or program of POSIX")


def case(mark, *values):
    return pytest.param(*values, marks=mark)


def interruptible():
    """Options for Popen. A shell's background job, as this may be, hands on an ignored Ctrl-C."""
    reset = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}
    return {} if WINDOWS else reset


def capped(**limits):
    """Options for Popen that set resource limits, such as AS=2**30, where those hold."""

    def cap():
        import resource

        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        for name, most in limits.items():
            resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))

    return {"preexec_fn": cap} if LINUX else {}


def _refuse_link(*arguments, **options):
    if Path(sys._getframe(1).f_code.co_filename).is_relative_to(Path(__file__).parent):
        pytest.skip("Windows allows few users a symbolic link")
    raise PermissionError("a required privilege is not held")


def make_windows_plain(patch):
    """As most users have it: with no right to make links, and Python not in its UTF-8 mode.

    The tests' own process needs that mode, but no process that it starts inherits it.
    """
    patch.delenv("PYTHONUTF8", raising=False)
    patch.setattr(Path, "symlink_to", _refuse_link)
    patch.setattr(os, "mkfifo", lambda _: pytest.skip("Windows has no FIFOs"), raising=False)
