"""The build's way to run demos, on this machine or on a cluster."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from headword.model.demos import DemoRun, Script
from headword.model.diagnostics import Problem
from headword.model.labels import Wording
from headword.runners.demos.job import Job
from headword.runners.supervisor import Supervisor

if TYPE_CHECKING:
    from headword.runners.demos.cluster import Cluster
    from headword.runners.demos.machine import Machine


class DemoRunner:
    """Safe to share between threads. No process starts before `prepare` or `run` is called."""

    def __init__(self, root: str, *, scheduler: str = "") -> None:
        self._root = os.path.realpath(root)
        self._place: Machine | Cluster
        if scheduler:
            from headword.runners.demos import cluster

            self._place = cluster.Cluster(scheduler)
        else:
            from headword.runners.demos import machine

            self._place = machine.Machine()

    def prepare(self, scripts: Sequence[str]) -> None:
        """Start to load the libraries that these script files import, and return at once."""
        self._place.prepare([os.path.join(self._root, path) for path in scripts])

    def run(
        self,
        script: Script,
        *,
        style: str,
        timeout: float,
        supervisor: Supervisor,
        wordings: Mapping[str, Wording] | None = None,
    ) -> DemoRun:
        """`style` is the text of a matplotlib style. A failure or a stop raises Problem.

        `wordings` go by translation, and "" is the main language. Each adds `timeout` to the limit.
        """
        others = dict(wordings or {})
        main = others.pop("", Wording())
        job = Job(self._root, script, style, timeout * (1 + len(others)), main, others)
        outcome = self._place.run(job, supervisor.on_cancel)
        supervisor.saw(outcome.observed)
        if isinstance(outcome.ending, Problem):
            raise outcome.ending
        return outcome.ending

    def close(self) -> None:
        """Stop every demo. Calls of `run`, under way or later, raise Problem."""
        self._place.close()
