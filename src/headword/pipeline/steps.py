"""Runs a step only if something that it depends on has changed, and says what that was."""

import os
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from headword.model.diagnostics import Diagnostic, Problem
from headword.pipeline.request import Progress
from headword.store.cache import Cache, Record
from headword.store.files import Files

T = TypeVar("T")
Inputs = dict[str, str]


class Made(NamedTuple, Generic[T]):
    """`files` go by their path in the site; `observed` is what the work read by itself."""

    product: T
    files: Mapping[str, bytes] = {}
    observed: Mapping[str, str] = {}


class Job(NamedTuple, Generic[T]):
    """`name` is a kind, such as "demo", and then a subject. `work` may use only `inputs`."""

    name: str
    inputs: Inputs
    work: Callable[[], Made[T]]


class Steps:
    def __init__(self, cache: Cache, files: Files, progress: Progress, jobs: int) -> None:
        self.cache, self.files, self.progress = cache, files, progress
        self.workers = jobs or _cores()
        self.diagnostics: list[Diagnostic] = []
        self.used: set[str] = set()
        self.work: Counter[str] = Counter()

    def run(self, name: str, inputs: Inputs, work: Callable[[], Made[T]]) -> Record[T]:
        """Raises what `work` raises. A failure is never kept."""
        job = Job(name, inputs, work)
        return self._fresh(job) or self._keep(job, self._make(job))

    def run_all(
        self,
        activity: str,
        jobs: Mapping[str, Job[T]],
        *,
        in_python: bool = False,
        before: Callable[[list[str]], None] = lambda stale: None,
        abort: Callable[[], None] = lambda: None,
    ) -> dict[str, Record[T] | Problem]:
        """`before` hears which jobs are stale, if any are; `abort` must end those under way.

        Work `in_python` may run in a fork, so all that it leaves behind must be in its result.
        """
        fresh = {key: self._fresh(job) for key, job in jobs.items()}
        done: dict[str, Record[T] | Problem] = {key: r for key, r in fresh.items() if r}
        if stale := [key for key in jobs if key not in done]:
            from headword.pipeline import pools

            def work(key: str) -> Record[T] | Problem:
                return self._try(jobs[key])

            before(stale)
            self.progress.advance(activity, 0, len(stale))
            if in_python:
                results = pools.in_forks(stale, work, self.workers if self.cache.folder else 1)
            else:
                results = pools.in_threads(stale, work, self.workers, abort)
            for count, (key, result) in enumerate(results, 1):
                done[key] = result if isinstance(result, Problem) else self._keep(jobs[key], result)
                self.progress.advance(activity, count, len(stale))
        return {key: done[key] for key in jobs}

    def successes(self, results: Mapping[str, Record[T] | Problem]) -> dict[str, Record[T]]:
        """Reports the failures, and gives the rest."""
        for result in results.values():
            if isinstance(result, Problem):
                self.diagnostics += result.diagnostics
        return {key: result for key, result in results.items() if isinstance(result, Record)}

    def _fresh(self, job: Job[T]) -> Record[T] | None:
        self.used.add(job.name)
        record = self.cache.records.get(job.name)
        if record is None:
            reason = "nothing is cached for it"
        elif record.inputs != job.inputs:
            reason = _differences(record.inputs, job.inputs)
        elif record.observed != (now := {q: self.files.ask(q) for q in record.observed}):
            reason = _differences(record.observed, now)
        else:
            return record
        self.progress.explain(job.name, reason)
        return None

    def _make(self, job: Job[T]) -> Record[T]:
        made = job.work()
        return Record(job.inputs, dict(made.observed), made.product, self.cache.store(made.files))

    def _try(self, job: Job[T]) -> Record[T] | Problem:
        try:
            return self._make(job)
        except Problem as error:
            return Problem(*error.diagnostics)

    def _keep(self, job: Job[Any], record: Record[T]) -> Record[T]:
        for question, answer in record.observed.items():
            if self.files.observed.setdefault(question, answer) != answer:
                self.files.observed[question] = "changed during the build"
        self.cache.put(job.name, record)
        self.work[job.name.partition(" ")[0]] += 1
        return record


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _differences(old: Mapping[str, str], new: Mapping[str, str]) -> str:
    changes = []
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if before is None or after is None:
            changes.append(f"{name} is {'new' if before is None else 'gone'}")
        elif before != after and name.startswith("the version of"):
            changes.append(f"{name} changed from {before} to {after}")
        elif before != after:
            changes.append(f"{name.removeprefix('file ')} changed")
    more = f"; and {len(changes) - 3} more" if len(changes) > 3 else ""
    return "; ".join(changes[:3]) + more
