"""Starting a demo's process, and ending it with everything that it started, on each system."""

import ctypes
import faulthandler
import glob
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

# On macOS the system's libraries, which NumPy computes with, may crash in a fork.
CAN_FORK = sys.platform == "linux"

_LIBC = ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None)
_FLUSH = _LIBC.fflush  # looked up now: in a demo, that would count as a use of ctypes
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36


def flush_c_streams() -> None:
    _FLUSH(None)


def start(
    forked_main: Callable[[str], None] | None, workspace: str, stdout: int, stderr: int
) -> tuple[int, Callable[[], int]]:
    """The id of the new process, and a function that waits for its exit status."""
    if sys.platform == "linux":
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # its orphans become our children
    if forked_main is None:
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.server", workspace],
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            **APART,
        )
        return process.pid, process.wait
    if pid := os.fork():
        return pid, lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    try:
        os.setsid()
        for standard, stream in enumerate((os.open(os.devnull, os.O_RDONLY), stdout, stderr)):
            os.dup2(stream, standard)
            os.close(stream)
        forked_main(workspace)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


if sys.platform == "win32":
    APART: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    _EXTENDED_LIMITS, _KILL_ON_CLOSE, _NO_CRASH_DIALOG = 9, 0x2000, 0x400
    _CRASHES = {0xC0000005: "segmentation fault", 0xC00000FD: "stack overflow", 0xC0000409: "abort"}

    def confine() -> None:
        """Joins a job that ends with this process, and takes all its descendants along."""
        kernel, limits = ctypes.WinDLL("kernel32"), (ctypes.c_uint32 * 36)()
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits[4] = _KILL_ON_CLOSE | _NO_CRASH_DIALOG  # LimitFlags, after two 64-bit times
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))

    def keep_stack(file: int, seconds: float) -> None:
        """No signal can ask for it here, so it is written as the time runs out."""
        faulthandler.enable(file)
        faulthandler.dump_traceback_later(min(seconds, 1e6), file=file)

    def ask_for_stack(pid: int) -> None:
        pass

    def kill(pid: int) -> None:
        with suppress(OSError):  # it has ended
            os.kill(pid, signal.SIGTERM)

    def crash(status: int) -> str:
        return _CRASHES.get(status, f"{status:#x}" if status >> 28 == 0xC else "")

else:
    # Options for Popen that keep the terminal's Ctrl-C from the new process.
    APART: dict[str, Any] = {"start_new_session": True}

    def confine() -> None:
        """For the demo's process, so that it cannot outlast its guard."""
        if sys.platform == "linux":
            _LIBC.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)

    def keep_stack(file: int, seconds: float) -> None:
        """The stack goes to this file on a crash, or if the demo is stopped after `seconds`."""
        faulthandler.enable(file)
        faulthandler.register(signal.SIGUSR1, file, chain=True)

    def ask_for_stack(pid: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGUSR1)  # it writes down its stack and ends

    def kill(pid: int) -> None:
        """End a process that `start` gave, and its group."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)

    def crash(status: int) -> str:
        """What ended a process that did not exit by itself; otherwise empty."""
        return (signal.strsignal(-status) or "a signal").lower() if status < 0 else ""


def kill_orphans() -> None:
    """End the descendants that left the group. Each one's children fall to us in turn."""
    while sys.platform == "linux":
        try:
            os.waitpid(-1, os.WNOHANG)
        except ChildProcessError:
            return
        for status in map(Path, glob.glob("/proc/[0-9]*/stat")):
            with suppress(OSError, IndexError):
                if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                    os.kill(int(status.parent.name), signal.SIGKILL)
                    os.waitpid(int(status.parent.name), 0)
