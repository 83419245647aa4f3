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
from io import BufferedReader, FileIO
from queue import SimpleQueue
from typing import Any

from headword.runners.demos.job import Job, Outcome
from headword.runners.demos.processes import APART, CAN_FORK
from headword.store.environment import versions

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
    "JE_ARROW_MALLOC_CONF": "background_thread:false",  # pandas may load it before a fork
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
        **APART,  # Ctrl-C is the builder's to handle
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


class _Call:
    """The exchange with one guard. A thread holds it, since the guard may be long in coming."""

    def __init__(self, job: Job) -> None:
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
        self.their_input, self.their_output = FileIO(their_input), FileIO(their_output, "w")
        self._line, self._reply = FileIO(our_output, "w"), FileIO(our_input)
        _lines.add(self._line)
        self.guard: subprocess.Popen[bytes] | None = None
        self._job = job
        self._lock = threading.Lock()
        self._acknowledged = self._stopped = False
        self._outcomes: SimpleQueue[Outcome] = SimpleQueue()
        threading.Thread(target=self._exchange, daemon=True).start()

    def wait(self) -> Outcome:
        return self._outcomes.get()

    def stop(self) -> None:
        with self._lock, suppress(OSError, ValueError):
            self._stopped = True
            if self._acknowledged:
                self._line.write(b"\0")
            else:
                self._outcomes.put(Outcome(self._job.failure("was stopped")))

    def _exchange(self) -> None:
        try:
            request = pickle.dumps(self._job)
            with open(self._line.fileno(), "wb", closefd=False) as buffered:
                buffered.write(len(request).to_bytes(8) + request)
            self._reply.read(1)
            with self._lock:
                self._acknowledged = True
            if self._stopped:
                self.stop()
            with BufferedReader(self._reply) as reply:
                outcome: Outcome = pickle.load(reply)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            hint = str(error) if isinstance(error, OSError) else "memory may have run out"
            outcome = Outcome(self._job.failure("lost the process that ran it", hint))
        with self._lock:
            self._line.close()
        self._reply.close()
        if self.guard:
            self.guard.wait()
        self._outcomes.put(outcome)


class Machine:
    def __init__(self) -> None:
        self._state = threading.Condition()
        self._server: _Server | None = None
        self._running: set[_Call] = set()
        self._closed = False

    def prepare(self, scripts: Sequence[str]) -> None:
        with self._state, suppress(OSError):  # `run` will report it
            if CAN_FORK and scripts and not self._closed:
                self._current_server().send(scripts)

    def run(self, job: Job, on_cancel: Callable[[Callable[[], None]], None]) -> Outcome:
        """`on_cancel` is given a function that stops this one demo."""
        call = _Call(job)
        try:
            with call.their_input, call.their_output, self._state:
                if self._closed:
                    return Outcome(job.failure("was stopped"))
                self._running.add(call)
                if CAN_FORK:
                    pipes = [call.their_input.fileno(), call.their_output.fileno()]
                    self._current_server().send([job.file], pipes)
                else:
                    call.guard = _start("guard", stdin=call.their_input, stdout=call.their_output)
            on_cancel(call.stop)
            return call.wait()
        except OSError as error:
            return Outcome(job.failure("could not be started", str(error)))
        finally:
            call.stop()
            with self._state:
                self._running.discard(call)
                self._state.notify_all()

    def close(self) -> None:
        with self._state:
            self._closed = True
            for call in self._running:
                call.stop()
            if self._server:
                self._server.stop()
                self._server = None
            self._state.wait_for(lambda: not self._running, timeout=2)

    def _current_server(self) -> _Server:
        """A server that has died, or has loaded libraries since upgraded, is replaced."""
        server = self._server
        if server and server.process.poll() is None and server.versions == versions():
            return server
        if server:
            server.stop()
        self._server = _Server()
        return self._server
