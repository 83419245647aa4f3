"""Brings steps up to date: it runs those whose reads have changed, and says why."""

import pickle
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from headword.engine import forks
from headword.engine.jobs import Jobs
from headword.engine.progress import Progress
from headword.engine.records import Records
from headword.engine.step import Step, step_of, variant_of
from headword.engine.view import View
from headword.model.diagnostics import Problem
from headword.store.cache import Cache, Node, Row
from headword.store.files import Changed, Files
from headword.store.observations import digest

T = TypeVar("T")

_NEW = "nothing is cached for it"


class Deferred(Exception):
    """A result needs a job that has not finished, and the asker cannot wait."""


class Graph(Records):
    """One thread uses a graph. Others reach it through `jobs.post`."""

    def __init__(
        self, files: Files, cache: Cache, facts: Callable[[str], str], progress: Progress, jobs: int
    ) -> None:
        super().__init__(cache)
        self.files, self.facts, self.progress = files, facts, progress
        self.jobs = Jobs(jobs or forks.cores())
        # Why each step ran since `begin`, and what jobs saw of files that has changed meanwhile.
        self.ran: dict[str, str] = {}
        self.disputed: set[str] = set()
        self.services: dict[type, Callable[[], Any]] = {}
        self._started: dict[type, Any] = {}
        self._forked = False

    def begin(self) -> View:
        self.ran.clear()
        self.disputed.clear()
        return View(self)

    def fingerprint(self, name: str) -> str:
        if self.jobs.errands:
            self.jobs.run_errands()
        if (known := self.current.get(name)) is not None:
            return known
        if not (step := step_of(name)):
            answer = self.current[name] = self.answers[name] = self._answer(name)
            return answer
        if step.is_job:
            self.settle([name])
        elif cause := self._cause(name):
            self._run(step, name, cause)
        return self.current[name]

    def start(self, names: list[str]) -> dict[str, str]:
        """Gives those of one kind that must run, with the causes. Jobs are then under way."""
        stale = {}
        for name in (name for name in names if name not in self.current):
            if cause := self._cause(name):
                stale[name] = cause
                if (step := step_of(name)) and step.is_job:
                    self._start(step, name, cause)
        return stale

    def settle(self, names: list[str], meanwhile: Callable[[], None] = lambda: None) -> None:
        """Makes steps of one kind current, on several cores if their traits allow."""
        if not (stale := self.start(names)) or not (step := step_of(names[0])):
            return
        todo = list(stale)

        def work(index: int) -> None:
            self._advance(step, index, len(todo))
            if todo[index] not in self.current:
                self._run(step, todo[index], stale[todo[index]])

        if step.is_job:
            meanwhile()
            self._await(step, todo)
        else:
            if step.traits.forks and self.cache.is_shared and not self._forked:
                self._spread(len(todo), work, meanwhile)
            for index in (index for index, name in enumerate(todo) if name not in self.current):
                work(index)
        self._advance(step, len(todo), len(todo))

    def _answer(self, question: str) -> str:
        kind, _, subject = question.partition(" ")
        return self.facts(subject) if kind == "fact" else self.files.ask(question)

    def _cause(self, name: str) -> str:
        """Why a step must run. If it need not, it is current from now on."""
        if not (cause := self._outdated(self.nodes.get(name))):
            self.adopt(name, self.nodes[name])
            return ""
        for lender in self.lenders:
            if not self._outdated(lender.nodes.get(name)):
                self.borrow(name, lender)
                return ""
        return cause

    def _outdated(self, node: Node | None) -> str:
        if not node:
            return _NEW
        # In order: a later read may make sense only while the earlier ones hold.
        current = self.current
        for read, seen in node.reads.items():
            if current.get(read) != seen and (now := self.fingerprint(read)) != seen:
                return self._change(read, seen, now)
        return ""

    def _change(self, read: str, seen: str, now: str) -> str:
        kind, _, subject = read.partition(" ")
        if step := step_of(read):
            if not step.traits.label and self.ran.get(read, _NEW) != _NEW:
                return self.ran[read]
            return f"{step.traits.label or read} changed"
        told = kind == "fact" and seen and now and len(seen + now) < 60
        return f"{subject} changed" + (f" from {seen} to {now}" if told else "")

    def _announce(self, name: str, cause: str) -> None:
        self.ran[name] = cause
        if (step := step_of(name)) and step.traits.activity and not self._forked:
            self.progress.explain(name, cause)

    def _advance(self, step: Step[..., Any], done: int, total: int) -> None:
        if step.traits.activity and not self._forked:
            self.progress.advance(step.traits.activity, done, total)

    def _call(self, step: Step[..., Any], name: str, view: View) -> Any:
        try:
            return step.function(view, *name.split(" ", 1)[1:])
        except Problem as problem:
            return Problem(*problem.diagnostics)

    def _run(self, step: Step[..., Any], name: str, cause: str) -> None:
        result = self._call(step, name, view := View(self, variant_of(name)))
        self._announce(name, cause)
        self._record(name, view, result)

    def _record(self, name: str, view: View, result: Any) -> None:
        """A failure keeps its reads too, but only for as long as this process lives."""
        for question, seen in view.observed.items():
            if self.fingerprint(question) != seen:
                self.disputed.add(question)
        reads, lasting = view.reads | view.observed, not isinstance(result, Problem)
        self.adopt(name, Node(digest(repr(result)), reads, view.bundles, lasting, result))
        self.cache.changed = True

    def _spread(
        self, items: int, work: Callable[[int], None], meanwhile: Callable[[], None]
    ) -> None:
        if not (helpers := forks.helpers_for(items, self.jobs.most)):
            return
        known = len(self.current)

        def harvest() -> bytes:
            names = list(self.current)[known:]
            nodes = {name: self.nodes[name].row() for name in names if name in self.nodes}
            return pickle.dumps((self.answers, nodes, self.ran))

        def become_fork() -> None:
            self._forked = self.jobs.hurried = True

        with forks.spread(items, helpers, work, harvest, become_fork) as join:
            meanwhile()
            for reply in join():
                self._take_in(*pickle.loads(reply))

    def _take_in(self, answers: dict[str, str], rows: dict[str, Row], ran: dict[str, str]) -> None:
        for question, answer in answers.items():
            if self.answers.setdefault(question, answer) != answer:
                raise Changed(question)
            self.current[question] = answer
        for name in (name for name in rows if name not in self.current):
            self.adopt(name, Node.from_row(rows[name]))
            if name in ran:
                self._announce(name, ran[name])
        self.cache.changed = True

    def _start(self, step: Step[..., Any], name: str, cause: str) -> None:
        if self._forked:
            raise Deferred(name)
        if view := self.jobs.running.get(name):
            if all(self.fingerprint(read) == seen for read, seen in view.reads.items()):
                self.ran[name] = cause
                return
            self.jobs.drop(name)
        work = self._call(step, name, view := View(self, variant_of(name)))
        self._announce(name, cause)
        if isinstance(work, Problem):
            self._record(name, view, work)
        else:
            self.jobs.submit(name, view, work)

    def _await(self, step: Step[..., Any], names: list[str]) -> None:
        left = {name for name in names if name not in self.current}
        while left:
            if self.jobs.hurried:
                raise Deferred(*left)
            self._advance(step, len(names) - len(left), len(names))
            self.progress.waiting_for(list(self.jobs.running)[: self.jobs.most])
            left.discard(self.wait())
        self.progress.waiting_for([])
        self.jobs.join()

    def wait(self, seconds: float | None = None) -> str:
        """Runs errands, or takes in the result of one job and gives its name."""
        if not (finished := self.jobs.next_finished(seconds)):
            return ""
        name, view, result = finished
        if isinstance(result, BaseException) and not isinstance(result, Problem):
            raise result
        with self.jobs.hurry():
            if any(self.fingerprint(read) != seen for read, seen in view.reads.items()):
                return ""
            self._record(name, view, result)
        return name

    def refresh(self, questions: Iterable[str]) -> list[str]:
        """Asks again, and gives the questions whose answers changed. Their readers are in doubt."""
        asked = {question: self._answer(question) for question in questions}
        changed = [
            q
            for q, answer in asked.items()
            if self.answers.get(q, answer) != answer or q in self.disputed
        ]
        for question in changed:
            self.current[question] = self.answers[question] = asked[question]
        pending = changed
        while pending:
            barriers = self.doubt_readers(pending)
            try:
                with self.jobs.hurry():
                    pending = [n for n, old in barriers.items() if self.fingerprint(n) != old]
            except (Changed, OSError):  # whoever needs them next will meet the cause
                pending = list(barriers)
        return changed

    def service(self, kind: type[T]) -> T:
        if kind not in self._started:
            self._started[kind] = self.services[kind]()
        started: T = self._started[kind]
        return started

    def close(self) -> None:
        self.jobs.drop()
        for service in self._started.values():
            service.close()
        self.jobs.join()
