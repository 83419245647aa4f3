"""Follows the sources. A file that the browser asks for is made first, and the site after it."""

import gc
import os
import re
import sys
import time
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from posixpath import basename
from queue import Empty, SimpleQueue

from headword.driver.build import build
from headword.driver.driver import Driver
from headword.driver.plan import targets
from headword.driver.request import Report, Request, machine_facts
from headword.engine.graph import Deferred
from headword.engine.step import variant_of
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Diagnostic, Problem, Span, UsageError, distinct, has_errors
from headword.outputs.goals import SITE
from headword.preview.server import PreviewServer
from headword.preview.watcher import Watcher
from headword.stages import load
from headword.stages.whole import all_languages
from headword.store.cache import Damaged
from headword.store.files import Changed, is_scratch
from headword.terminal import Terminal, conclude, describe

# The site waits for the browser, and as long as it took the last time, since more saves may follow.
_LEAST_REST, _MOST_REST = 0.15, 2.0
_PATIENCE_SECONDS = 2.0
# A file that changes this often just as a demo runs is the demo's own writing.
_ECHOES, _ECHO_SECONDS = 3, 0.5
_READ_UNSEEN = (f"{paths.DEMOS}/", f"{paths.ENTRIES}/images/")
_LOADED_BY_PAGES = re.compile("([^/]+/)?(static|figures|images)/")


class _Outdated(BaseException):
    """Abandons the steps under way. No template can catch it."""


class _Preview(Terminal):
    def __init__(self, request: Request, port: int, explain: bool) -> None:
        super().__init__(explain)
        self.root = request.root
        try:
            self.server = PreviewServer(port, os.path.join(self.root, paths.SITE), self._fetch)
        except OSError as error:
            raise UsageError(f"cannot use port {port}: {error.strerror}; try --port") from None
        self.driver = Driver(request, self)
        self.graph = self.driver.graph
        post = self.graph.jobs.post
        self.watcher = Watcher(self.root, lambda saved: post(partial(self._take, saved)))
        # What was made for the browser since the last publishing; None while the disk is current.
        self._ahead: dict[str, bytes] | None = {}
        self._jobs: list[str] = []
        self._jobs_ended = 0.0
        self._echoes: Counter[str] = Counter()

    def follow(self) -> None:
        rest, is_first = 0.0, True
        while True:
            with suppress(_Outdated):
                self.driver.catch_up()
                until = time.monotonic() + rest
                while (left := until - time.monotonic()) > 0:
                    self.graph.wait(left)
                seconds = self._build_site()
                rest = min(max(seconds * (not is_first), _LEAST_REST), _MOST_REST)
                if is_first:
                    self.graph.readers()  # or the first save would wait for it
                    gc.freeze()
                    self.note(f"Serving http://127.0.0.1:{self.server.server_port}/ (Ctrl-C stops)")
                    is_first = False
                self._take(set())
                while True:
                    self.graph.wait()

    def _build_site(self) -> float:
        driver, graph, started = self.driver, self.graph, time.monotonic()
        driver.facts.machine = machine_facts()
        self._refresh([question for question in graph.answers if question.startswith("fact ")])
        self._refresh(self.watcher.sweep(graph.answers))
        try:
            with driver.turn():
                report = driver.run(self._build)
                if self._jobs_ended > started or not graph.cache.exists():
                    driver.save()  # pages are quick to make again, so they wait until the end
        except Problem as error:
            report = Report(distinct(error.diagnostics))
        except OSError as error:
            report = Report([Diagnostic(Span(paths.BUILD), f"cannot build: {error}")])
        self._ahead = self._ahead if has_errors(report.diagnostics) else None
        assets = any(map(_LOADED_BY_PAGES.match, report.changed))
        self.server.tell(errors=self._errors(report.diagnostics), running=[], new_assets=assets)
        conclude(report, self.root, time.monotonic() - started)
        return time.monotonic() - max(started, self._jobs_ended)

    def _build(self, view: View) -> Report:
        """A site with drafts stays out of the folder that authors publish."""
        for language in (languages := all_languages(view)):
            language.attempt(load.parsed, load.entry_files(language).value)
        self.driver.publish_in(paths.PREVIEW if any(map(load.drafts, languages)) else paths.SITE)
        report = build(self.driver, view, SITE)
        if not has_errors(report.diagnostics):
            self.server.folder = Path(self.root, self.driver.site)
        return report

    def _errors(self, diagnostics: list[Diagnostic]) -> str:
        return describe([found for found in diagnostics if found.severity == "error"], self.root)

    def waiting_for(self, jobs: list[str]) -> None:
        if jobs != self._jobs:
            self._jobs, self._jobs_ended = jobs, time.monotonic()
            self.server.tell(running=jobs)

    def _refresh(self, questions: list[str]) -> bool:
        echoes = {path for path, times in self._echoes.items() if times >= _ECHOES}
        asked = [
            q for q in questions if q in self.graph.answers and q.partition(" ")[2] not in echoes
        ]
        return bool(self.graph.refresh(asked))

    def _take(self, saved: set[str]) -> None:
        """Raises _Outdated if the saves matter. The entries that were saved are tried first."""
        questions = [f"file {path}" for path in saved]
        if any(map(self._came_or_went, saved)):
            questions.append(f"names {paths.ENTRIES}")
        if (
            self._drop_jobs(saved) | self._refresh(questions)
            or self._refresh(self.watcher.sweep(self.graph.answers))
            or self.driver.publisher.was_withdrawn()
        ):
            self._ahead, self._jobs = self._ahead or {}, []
            self.server.tell(running=[])
            raise _Outdated

    def _drop_jobs(self, saved: set[str]) -> bool:
        """A job tells what it read only at its end, so any save among its files may outdate it."""
        data = [p for p in saved if p.startswith(_READ_UNSEEN) and not is_scratch(basename(p))]
        running = bool(self.graph.jobs.running)
        if running or time.monotonic() < self._jobs_ended + _ECHO_SECONDS:
            self._echoes.update(
                path for path in data if not path.endswith((".py", ".ipynb", ".tikz"))
            )
        elif saved:
            self._echoes.clear()
        if is_outdated := running and any(self._echoes[path] < _ECHOES for path in data):
            self.graph.jobs.drop()
        return is_outdated

    def _came_or_went(self, path: str) -> bool:
        is_known = f"file {path}" in self.graph.answers
        return path.endswith(".md") and not (is_known and os.path.exists(f"{self.root}/{path}"))

    def _fetch(self, path: str) -> bytes | None:
        """For the server's threads: the file, if it is newer than the one on the disk."""
        if self._ahead is not None:
            done: SimpleQueue[None] = SimpleQueue()
            self.graph.jobs.post(partial(self._make, path, done))
            with suppress(Empty):
                done.get(timeout=_PATIENCE_SECONDS)
        return (self._ahead or {}).get(path)

    def _make(self, path: str, done: SimpleQueue[None]) -> None:
        view, row = View(self.graph), self.driver.publisher.files.get(path)
        try:
            if not (maker := row.maker if row and not row.stand_in else ""):
                pages = targets(view, tuple(output for output in SITE if not output.pdf), None)
                maker = next((name for name, target in pages.items() if target.path == path), "")
            if maker and self._ahead is not None and not path.endswith(".pdf"):
                files = view.get(maker).files
                if (own := path.removeprefix(f"{variant_of(maker)}/")) in files.digests:
                    self._ahead[path] = view.open(files)[own]
        except Problem as error:
            if errors := self._errors(distinct(error.diagnostics)):
                self.server.tell(errors=self.server.news.errors or errors)
        except (Deferred, Changed, Damaged, OSError):
            pass  # the last good file will do until the site is built
        finally:
            done.put(None)


def preview(request: Request, port: int, explain: bool) -> None:
    """Runs until it is interrupted."""
    sys.setswitchinterval(0.001)  # a request should not wait long for the build's thread
    served = _Preview(request, port, explain)
    with served.server.running(), served.driver as driver, closing(served.watcher):
        with suppress(KeyboardInterrupt):
            served.follow()
        with driver.turn():
            driver.save()
