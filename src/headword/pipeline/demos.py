"""Runs the stale demos."""

import json
import os
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from headword.model import paths
from headword.model.demos import Declared, DemoResult, Script
from headword.model.diagnostics import Problem
from headword.pipeline.request import Request
from headword.pipeline.sources import Sources
from headword.pipeline.steps import Job, Made, Steps
from headword.pipeline.theme import PLOT_STYLE, Theme
from headword.store.cache import Record
from headword.store.environment import versions

if TYPE_CHECKING:
    from headword.runners.demos.runner import DemoRunner


class LazyRunner:
    """Starts no process until a demo is stale. A preview keeps one between its builds."""

    def __init__(self, request: Request) -> None:
        self._request = request
        self._runner: DemoRunner | None = None

    def get(self) -> "DemoRunner":
        from headword.runners.demos.runner import DemoRunner

        if self._runner is None:
            self._runner = DemoRunner(self._request.root, scheduler=self._request.scheduler)
        return self._runner

    def close(self) -> None:
        if self._runner:
            self._runner.close()
            self._runner = None


def head_start(request: Request, steps: Steps, runner: LazyRunner) -> None:
    """Loads the libraries of demos that have never run, while the entries are being read."""
    if request.trusted and not request.keys and not request.scheduler:
        stems = (
            file.removesuffix(".py")
            for file in steps.files.names(paths.DEMOS)
            if file.endswith(".py")
        )
        new = [
            stem for stem in stems if stem[0] != "_" and f"demo {stem}" not in steps.cache.records
        ]
        if new:
            runner.get().prepare([*map(paths.demo_source, new)])


def run_demos(
    scripts: Mapping[str, Script], sources: Sources, theme: Theme, runner: LazyRunner
) -> dict[str, Record[DemoResult]]:
    """The results of those that succeed. A record's `observed` has the helpers and the data."""
    if not scripts:
        return {}
    steps, style = sources.steps, theme.text(PLOT_STYLE)
    shared = {f"the version of {name}": version for name, version in versions().items()}
    shared["the plot style"] = theme.digest([PLOT_STYLE])
    shared["SOURCE_DATE_EPOCH"] = os.environ.get("SOURCE_DATE_EPOCH", "")
    started: list[DemoRunner] = []

    def start(stale: list[str]) -> None:
        started.append(runner.get())
        started[0].prepare([scripts[name].path for name in stale])
        theme.warm_up()  # on the core that is idle while the libraries load

    def run(script: Script) -> Made[DemoResult]:
        done = started[0].run(script, style=style, timeout=sources.config.demo_timeout)
        values = {name: found.value for name, found in done.result.values.items()}
        data = {paths.demo_file(script.name, "json"): f"{json.dumps(values, indent=1)}\n".encode()}
        return Made(done.result, {**done.files, **data}, done.observed)

    jobs = {
        name: Job(
            f"demo {name}",
            {script.path: sources.files.digest(script.path), **shared},
            partial(run, script),
        )
        for name, script in scripts.items()
    }
    return steps.successes(steps.run_all("running demos", jobs, before=start, abort=runner.close))


def declared_names(scripts: list[Script], sources: Sources) -> dict[str, Declared]:
    """For demos that failed or may not run, so that their entries can be checked all the same."""
    if not scripts:
        return {}
    from headword.readers.declared import read_declared

    helpers = []
    for name in sources.files.tree(paths.DEMOS):
        if name.startswith("_") and name.endswith(".py"):
            try:
                helpers.append(sources.code(f"{paths.DEMOS}/{name}"))
            except Problem as error:
                sources.steps.diagnostics += error.diagnostics
    return {script.name: read_declared([script.text, *helpers]) for script in scripts}
