"""Starts demos on this machine and waits for what comes of them."""

import os
import pickle
import socket
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Sequence
from contextlib import suppress
from io import FileIO
from typing import Any

from headword.model.demos import DemoRun
from headword.model.diagnostics import Problem
from headword.runners.demos.job import Job
from headword.store.environment import versions

CAN_FORK = hasattr(os, "fork")

_PINNED = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TZ": "UTC",
    "LC_ALL": "C.UTF-8",
    "COLUMNS": "80",
    "LINES": "24",
    "MPLBACKEND": "agg",
    "MATPLOTLIBRC": os.devnull,
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "BLIS_NUM_THREADS": "1",
    "NUMEXPR_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
    "OBJC_DISABLE_INITIALIZE_FORK_SAFETY": "YES",
}
# These say where libraries are. Python's other variables change what a program does.
_KEPT = ("PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE", "PYTHONPYCACHEPREFIX")

# A guard or server ends when its line to the builder closes, so a fork must not hold one open.
_lines: "weakref.WeakSet[FileIO | socket.socket]" = weakref.WeakSet()


def _drop_lines() -> None:
    for line in list(_lines):
        line.close()


if CAN_FORK:
    os.register_at_fork(after_in_child=_drop_lines)


def _start(module: str, **streams: Any) -> "subprocess.Popen[bytes]":
    environment = {
        name: setting
        for name, setting in os.environ.items()
        if name in _KEPT or not name.startswith(("PYTHON", "LC_", "LANG"))
    }
    if search_path := os.environ.get("PYTHONPATH"):
        folders = map(os.path.abspath, filter(None, search_path.split(os.pathsep)))
        environment["PYTHONPATH"] = os.pathsep.join(folders)
    return subprocess.Popen(
        [sys.executable, "-P", "-m", f"{__package__}.{module}"],
        env=environment | _PINNED,
        cwd=os.path.dirname(__file__),  # matplotlib would read a matplotlibrc in the author's
        start_new_session=True,  # Ctrl-C is the builder's to handle
        **streams,
    )


class _Server:
    def __init__(self) -> None:
        self.versions = versions()
        self._line, theirs = socket.socketpair()
        _lines.add(self._line)
        with theirs:
            self.process = _start("server", stdin=theirs, stdout=subprocess.DEVNULL)

    def send(self, scripts: Sequence[str], pipes: Sequence[int] = ()) -> None:
        request = pickle.dumps(list(scripts))
        socket.send_fds(self._line, [len(request).to_bytes(8)], pipes)
        self._line.sendall(request)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self._line.close()


class Machine:
    def __init__(self) -> None:
        self._state = threading.Condition()
        self._server: _Server | None = None
        self._running: set[FileIO] = set()
        self._closed = False

    def prepare(self, scripts: Sequence[str]) -> None:
        with self._state, suppress(OSError):  # `run` will report it
            if CAN_FORK and scripts and not self._closed:
                self._current_server().send(scripts)

    def run(self, job: Job, started: Callable[[Callable[[], None]], None] | None = None) -> DemoRun:
        """`started` is given a function that stops this one demo."""
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
        guard = None
        with FileIO(our_output, "w") as line, open(our_input, "rb") as reply:
            try:
                with FileIO(their_input), FileIO(their_output, "w"), self._state:
                    if self._closed:
                        raise job.failure("was stopped")
                    _lines.add(line)
                    self._running.add(line)
                    if CAN_FORK:
                        self._current_server().send([job.file], [their_input, their_output])
                    else:
                        guard = _start("guard", stdin=their_input, stdout=their_output)
                request = pickle.dumps(job)
                with open(our_output, "wb", closefd=False) as buffered:
                    buffered.write(len(request).to_bytes(8) + request)
                if started:
                    started(lambda: self._stop(line))
                outcome: DemoRun | Problem = pickle.load(reply)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                if self._closed:
                    raise job.failure("was stopped") from None
                hint = str(error) if isinstance(error, OSError) else "memory may have run out"
                raise job.failure("lost the process that ran it", hint) from None
            finally:
                with self._state:
                    line.close()
                    self._running.discard(line)
                    self._state.notify_all()
                if guard:
                    guard.wait()
        if isinstance(outcome, Problem):
            raise outcome
        return outcome

    def close(self) -> None:
        with self._state:
            self._closed = True
            if self._server:
                self._server.stop()
                self._server = None
            for line in self._running:
                self._stop(line)
            self._state.wait_for(lambda: not self._running, timeout=2)

    def _stop(self, line: FileIO) -> None:
        with self._state, suppress(OSError, ValueError):
            line.write(b"\0")

    def _current_server(self) -> _Server:
        """A server that has died, or has loaded libraries since upgraded, is replaced."""
        server = self._server
        if server and server.process.poll() is None and server.versions == versions():
            return server
        if server:
            server.stop()
        self._server = _Server()
        return self._server
