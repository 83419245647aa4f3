"""Runs demos on a Dask cluster whose workers share no disk with the builder."""

import os
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from msgspec.structs import replace

from headword.model import paths
from headword.model.diagnostics import Problem
from headword.model.shell import how_to_install
from headword.runners.demos.job import Job, Outcome
from headword.runners.demos.machine import Machine
from headword.runners.demos.parcel import Parcel, as_shipped, pack
from headword.store.environment import PACKAGE, versions
from headword.store.observations import digest, observe

CONNECT_SECONDS = 15

_workers_machine = Machine()


class Cluster:
    def __init__(self, address: str) -> None:
        self._address = address
        self._lock = threading.Lock()
        self._client: Any = None
        self._shipped: Any = None
        self._vetted: Mapping[str, str] = {}
        self._closed = threading.Event()

    def prepare(self, scripts: Sequence[str]) -> None:
        """Each worker loads its libraries with its first demo."""

    def run(self, job: Job, on_cancel: Callable[[Callable[[], None]], None]) -> Outcome:
        """In a thread, since connecting and shipping cannot be interrupted."""
        outcomes: SimpleQueue[Outcome] = SimpleQueue()
        cancelled = threading.Event()

        def stop() -> None:
            cancelled.set()
            outcomes.put(Outcome(job.failure("was stopped")))

        on_cancel(stop)
        threading.Thread(
            target=lambda: outcomes.put(self._run(job, cancelled)), daemon=True
        ).start()
        return outcomes.get()

    def _run(self, job: Job, cancelled: threading.Event) -> Outcome:
        try:
            with self._lock:
                client, ours = self._connect(job), installation()
                self._vet_workers(job, ours)
                parcel = pack(job)
                future = client.submit(_run_on_worker, job, self._ship(parcel), ours, pure=False)
            while not future.done():
                if self._closed.wait(0.05) or cancelled.is_set():
                    future.cancel()
                    raise CancelledError
            return _brought_home(job, future.result(), parcel)
        except Problem as failure:
            return Outcome(failure)
        except Exception as error:  # Dask raises many kinds, for a network and workers not ours
            if self._closed.is_set():
                self.close()  # it may have come while we were connecting
                return Outcome(job.failure("was stopped"))
            what = f"could not be run on the cluster at {self._address}"
            return Outcome(job.failure(what, f"{type(error).__name__}: {error}"))

    def close(self) -> None:
        self._closed.set()
        if client := self._client:
            self._client = self._shipped = None
            with suppress(Exception):
                client.close(timeout=2)

    def _connect(self, job: Job) -> Any:
        if self._closed.is_set():
            raise CancelledError
        try:
            from distributed import Client
        except ImportError:
            hint = how_to_install("dask")
            raise job.failure("needs the package 'distributed' to run on a cluster", hint) from None
        if self._client is None or self._client.status != "running":
            self._shipped = None
            self._client = Client(  # type: ignore[no-untyped-call]
                self._address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        if self._closed.is_set():
            raise CancelledError
        self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        return self._client

    def _vet_workers(self, job: Job, ours: Mapping[str, str]) -> None:
        """All of them, so that a refusal does not depend on where a demo happens to land."""
        if self._vetted != ours:
            for address, answer in sorted(self._client.run(_introduce, on_error="return").items()):
                if not isinstance(answer, Exception):
                    _refuse_if_different(job, ours, *answer)
                elif not isinstance(answer, OSError):  # one that is just dying is no obstacle
                    raise job.failure(f"cannot run on the worker {address}", repr(answer))
            self._vetted = ours

    def _ship(self, parcel: Parcel) -> Any:
        """As a task, which the scheduler can give out again when a worker dies with its data."""
        key = f"pythondemos-{parcel.digest()}"
        if self._shipped is None or self._shipped.key != key:
            self._shipped = self._client.submit(parcel, key=key)
        return self._shipped


def _brought_home(job: Job, outcome: Outcome, parcel: Parcel) -> Outcome:
    """With the answers that hold here, where they will be asked for again."""
    ending, observed = outcome.ending, {}
    for question, answer in outcome.observed.items():
        path = question.partition(" ")[2]
        if path.split("/")[0] == paths.DEMOS:
            observed[question] = parcel.answers_at_home.get(question, answer)
            continue
        observed[question] = observe(job.root, question)
        if observed[question] != answer and not isinstance(ending, Problem):
            what = f"looks at '{path}', which is not the same on the cluster"
            ending = job.failure(what, f"only {paths.DEMOS}/ is sent to the workers: move it there")
    return Outcome(ending, observed)


def installation() -> dict[str, str]:
    """The version of every library, and a digest of our own code that runs demos."""
    code = [*sorted(Path(PACKAGE).glob("demo*.py")), *sorted(Path(__file__).parent.rglob("*.py"))]
    return versions() | {"headword": digest("".join(file.read_text("utf-8") for file in code))[:8]}


def _introduce(dask_worker: Any) -> tuple[str, dict[str, str]]:
    return str(dask_worker.name), installation()


def _refuse_if_different(
    job: Job, ours: Mapping[str, str], worker: str, theirs: Mapping[str, str]
) -> None:
    different = [
        f"{name} {theirs[name]} there, {version} here"
        for name, version in sorted(ours.items())
        if theirs.get(name, version) != version
    ]
    if different:
        what = (
            f"cannot run on the worker '{worker}', whose libraries differ: {'; '.join(different)}"
        )
        raise job.failure(what, "install the same versions on it, or take it out of the cluster")


def _run_on_worker(job: Job, parcel: Parcel, builders: Mapping[str, str]) -> Outcome:
    from distributed import get_worker

    worker, finished = get_worker(), threading.Event()
    task = worker.state.tasks[worker.get_current_task()]

    def stop_when_cancelled(stop: Callable[[], None]) -> None:
        """Dask cannot interrupt a task: it only marks one that no client waits for."""
        while not finished.wait(0.1):
            if task.state == "cancelled":
                stop()

    def started(stop: Callable[[], None]) -> None:
        threading.Thread(target=stop_when_cancelled, args=(stop,), daemon=True).start()

    try:
        _refuse_if_different(job, builders, *_introduce(worker))  # it may have joined just now
        with tempfile.TemporaryDirectory(dir=worker.local_directory) as root:
            parcel.unpack(root)
            there = replace(as_shipped(job), root=os.path.realpath(root))
            return _workers_machine.run(there, started)
    except Problem as failure:
        return Outcome(failure)
    finally:
        finished.set()
