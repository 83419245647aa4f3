"""Watches one demo from outside, where nothing that the demo does can get in the way.

A job arrives on standard input. On standard output, one byte acknowledges it and its Outcome
follows. Any further input, or its end, means that the builder has given up or died.
"""

import os
import pickle
import re
import shutil
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue

from msgspec.structs import replace

from headword.model import paths
from headword.model.demos import DemoRun
from headword.model.diagnostics import Problem, Span
from headword.runners.demos import journal, processes
from headword.runners.demos.job import Job, Outcome, Workspace, publishable

STDOUT_LIMIT_MB = 1
STDERR_LIMIT_MB = 20
START_LIMIT_SECONDS = 300


class _Watch:
    def __init__(self, job: Job, workspace: Workspace) -> None:
        self.job, self.workspace = job, workspace
        self.stdout, self.stderr = bytearray(), bytearray()
        self.status = 0
        self.events: SimpleQueue[str] = SimpleQueue()

    def run(self, forked_main: Callable[[str], None] | None) -> Outcome:
        (stdout, their_stdout), (stderr, their_stderr) = os.pipe(), os.pipe()
        pid, wait = processes.start(forked_main, self.workspace.path, their_stdout, their_stderr)
        os.close(their_stdout)
        os.close(their_stderr)
        process = _in_thread(lambda: self._wait(wait))
        readers = (
            _in_thread(lambda: self._read(stdout, self.stdout, STDOUT_LIMIT_MB)),
            _in_thread(lambda: self._read(stderr, self.stderr, STDERR_LIMIT_MB)),
        )
        _in_thread(self._listen)

        event = self._next_event(START_LIMIT_SECONDS)
        if event == "started":
            event = self._next_event(min(self.job.timeout, threading.TIMEOUT_MAX))
        if event != "exited":
            processes.ask_for_stack(pid)
            process.join(0.05 if event == "stopped" else 1)
        processes.kill(pid)
        process.join()
        processes.kill_orphans()
        for reader in readers:
            reader.join(2)
        ending, seen = self._ending(event), journal.read(self.workspace.journal)
        if isinstance(ending, DemoRun):
            ending = replace(ending, opened=seen.opened, opaque=seen.opaque)
        return Outcome(ending, seen.observed)

    def _next_event(self, seconds: float) -> str:
        try:
            return self.events.get(timeout=seconds)
        except Empty:
            return "late"

    def _wait(self, wait: Callable[[], int]) -> None:
        self.status = wait()
        self.events.put("exited")

    def _listen(self) -> None:
        os.read(0, 1)
        self.events.put("stopped")

    def _read(self, pipe: int, into: bytearray, limit_mb: int) -> None:
        started = into is self.stderr
        while len(into) <= limit_mb << 20:
            if not (chunk := os.read(pipe, 1 << 16)):
                return
            into += chunk
            if not started and (started := self.workspace.separator in into):
                self.events.put("started")
        self.events.put("flooded")

    def _ending(self, event: str) -> DemoRun | Problem:
        fail = self.job.failure
        if event == "stopped":
            return fail("was stopped")
        for stream, limit, where in (
            (self.stdout, STDOUT_LIMIT_MB, ""),
            (self.stderr, STDERR_LIMIT_MB, " to standard error"),
        ):
            if len(stream) > limit << 20:
                hint = "print a summary instead"
                return fail(f"printed more than the limit of {limit} MB{where}", hint, self._span())
        if event == "late":
            what = f"was stopped at the time limit of {self.job.timeout:g} s"
            return fail(
                what, f"if it needs longer, raise demo_timeout in {paths.CONFIG}", self._span()
            )
        if not os.path.exists(self.workspace.outcome):
            if cause := processes.crash(self.status):
                what = f"crashed the interpreter ({cause})"
            else:
                what = f"ended the interpreter early, with status {self.status}"
            last_words = self._text(self.stderr[-2000:]).strip().rpartition("\n")[2]
            hint = "memory may have run out" if self.status == -9 else ""
            return fail(
                what, f"its last message: {last_words}" if last_words else hint, self._span()
            )
        outcome: DemoRun | Problem = pickle.loads(Path(self.workspace.outcome).read_bytes())
        if isinstance(outcome, Problem):
            return outcome
        printed = self.stdout.split(self.workspace.separator)[1:]
        blocks = zip(self.job.script.blocks, map(self._text, printed), strict=False)
        output = {block.name: text for block, text in blocks if text}
        return replace(outcome, result=replace(outcome.result, output=output))

    def _text(self, printed: bytearray) -> str:
        """As a terminal leaves it: a progress line shows its last state."""
        lines = printed.decode(errors="replace").split("\n")
        text = "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)
        return publishable(text, self.job, self.workspace)

    def _span(self) -> Span | None:
        """The author's innermost line in the last stack, or else the block that was running."""
        with suppress(OSError):
            stack = Path(self.workspace.stack).read_text("ascii", errors="replace")
            folder = self.job.folder.encode("ascii", "backslashreplace").decode() + os.sep
            if frame := re.search(rf'File "{re.escape(folder)}(.+)", line (\d+)', stack):
                name = frame[1].replace(os.sep, "/") if os.sep != "/" else frame[1]
                name = name.encode().decode("unicode_escape", errors="replace")
                return Span(f"{paths.DEMOS}/{name}", int(frame[2]))
        begun = self.job.script.blocks[: self.stdout.count(self.workspace.separator)]
        return begun[-1].span if begun else None


def _in_thread(work: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread


def _receive(size: int) -> bytearray:
    """Unbuffered, so that a request to stop which follows the job is not swallowed with it."""
    data = bytearray()
    while len(data) < size and (chunk := os.read(0, min(size - len(data), 1 << 16))):
        data += chunk
    return data


def main(forked_main: Callable[[str], None] | None = None) -> None:
    """`forked_main` is the child's main function if it can be forked; else it is spawned."""
    try:
        job: Job = pickle.loads(_receive(int.from_bytes(_receive(8))))
        os.write(1, b"\0")
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):
        return
    try:
        # Not a TemporaryDirectory, whose exit handler a forked demo would inherit.
        workspace = Workspace(os.path.realpath(tempfile.mkdtemp(prefix="headword-")))
        try:
            Path(workspace.job).write_bytes(pickle.dumps(job))
            outcome = _Watch(job, workspace).run(forked_main)
        finally:
            shutil.rmtree(workspace.path, ignore_errors=True)
    except OSError as error:
        outcome = Outcome(job.failure("could not be started", str(error)))
    with suppress(BrokenPipeError), open(1, "wb") as reply:
        pickle.dump(outcome, reply)


if __name__ == "__main__":
    main()
    os._exit(0)
