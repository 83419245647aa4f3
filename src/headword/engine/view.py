"""All that a step can see. Whatever it reads through a view is recorded."""

import copy
import os
import pickle
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from headword.engine.step import Step
from headword.model.diagnostics import Problem
from headword.store.cache import Bundle, Cache
from headword.store.files import Files
from headword.store.observations import digest

T = TypeVar("T")


class Stored(NamedTuple, Generic[T]):
    """A large value, which lies beside the graph until it is wanted."""

    bundle: Bundle


class Source(Protocol):
    files: Files
    cache: Cache

    def fingerprint(self, name: str) -> str: ...

    def result(self, name: str) -> Any: ...

    def start(self, names: list[str]) -> object: ...

    def settle(self, names: list[str], meanwhile: Callable[[], None]) -> None: ...

    def service(self, kind: type[T]) -> T: ...


class View:
    """The work of a job runs in a thread, and may use only the methods from `saw` on.

    Each `variant` has its own results of the same steps. The main one is "".
    """

    def __init__(self, source: Source, variant: str = "") -> None:
        self._source, self.variant = source, variant
        self.root = source.files.root
        self.reads: dict[str, str] = {}
        self.observed: dict[str, str] = {}
        self.bundles: list[str] = []
        self.cancelled = False
        self._stops: list[Callable[[], None]] = []

    def in_variant(self, variant: str) -> "View":
        """For reading. What is read through it counts as read through this one."""
        other = copy.copy(self)
        other.variant = variant
        return other

    def ask(self, name: str) -> str:
        """The answer to a question of `store.files`, or the fingerprint of a step's result."""
        answer = self.reads[name] = self._source.fingerprint(name)
        return answer

    def get(self, name: str) -> Any:
        self.ask(name)
        result = self._source.result(name)
        if isinstance(result, Problem):
            raise Problem(*result.diagnostics)
        return result

    def start(self, job: Step[[str], Any], subjects: Iterable[str]) -> None:
        """Sets jobs going that will be asked for later."""
        self._source.start([job.name(self.variant, subject) for subject in subjects])

    def settle(
        self, step: Step[[str], Any], subjects: Iterable[str], meanwhile: Callable[[], None]
    ) -> dict[str, str]:
        """Many subjects at once. If other processes take them, this one does `meanwhile`.

        It gives their steps' names, and loads no result.
        """
        names = {subject: step.name(self.variant, subject) for subject in subjects}
        self._source.settle([*names.values()], meanwhile)
        self.reads.update((name, self._source.fingerprint(name)) for name in names.values())
        return names

    def attempt(
        self,
        step: Step[[str], T],
        subjects: Iterable[str],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> dict[str, T | Problem]:
        """Like `settle`, but gives the results."""
        names = self.settle(step, subjects, meanwhile)
        return {subject: self._source.result(name) for subject, name in names.items()}

    def each(
        self,
        step: Step[[str], T],
        subjects: Iterable[str],
        meanwhile: Callable[[], None] = lambda: None,
    ) -> dict[str, T]:
        """Like `attempt`, but raises the problems of all that fail."""
        results = self.attempt(step, subjects, meanwhile)
        if failures := [result for result in results.values() if isinstance(result, Problem)]:
            raise Problem(*(found for failure in failures for found in failure.diagnostics))
        return {subject: r for subject, r in results.items() if not isinstance(r, Problem)}

    def fact(self, name: str) -> str:
        """Something about the command or the machine."""
        return self.ask(f"fact {name}")

    def read(self, path: str, limit: int) -> bytes:
        return self._source.files.read(path, self.ask(f"file {path}"), limit)

    def names(self, folder: str) -> list[str]:
        self.ask(f"names {folder}")
        return self._source.files.names(folder)

    def tree(self, folder: str) -> list[str]:
        return self._source.files.tree(folder, self.names)

    def service(self, kind: type[T]) -> T:
        """A helper that lasts as long as the graph. Which one it is must not affect any result."""
        return self._source.service(kind)

    def saw(self, observed: Mapping[str, str]) -> None:
        """What another process read. It may have reached a file outside the root from either
        end, so such a file is also watched where it would be if the root moved."""
        for question, answer in observed.items():
            self.observed[question] = answer
            kind, _, path = question.partition(" ")
            if os.path.isabs(path) and path[0] == self.root[0]:
                beside = os.path.relpath(path, os.path.realpath(self.root))
                self.observed[f"{kind} {beside}"] = answer

    def narrow(self, whole: str, part: str, result: object) -> None:
        """Of the step `whole`, the work turned out to use only the `result` of the step `part`."""
        # A new dict, since the graph's thread may be going through the old one.
        kept = {name: seen for name, seen in self.reads.items() if name != whole}
        self.reads = kept | {part: digest(repr(result))}

    def on_cancel(self, stop: Callable[[], None]) -> None:
        self._stops.append(stop)
        if self.cancelled:
            stop()

    def cancel(self) -> None:
        self.cancelled = True
        for stop in self._stops:
            stop()

    def scratch(self, name: str) -> str | None:
        """A folder in the cache for what speeds work up, if the cache may be written."""
        return self._source.cache.scratch(name)

    def keep(self, files: Mapping[str, str | bytes]) -> Bundle:
        encoded = {path: d.encode() if isinstance(d, str) else d for path, d in files.items()}
        bundle = self._source.cache.keep(encoded)
        self.bundles.append(bundle.name)
        return bundle

    def open(self, bundle: Bundle) -> Mapping[str, bytes]:
        return self._source.cache.open(bundle)

    def store(self, value: T) -> Stored[T]:
        return Stored(self.keep({"": pickle.dumps(value, pickle.HIGHEST_PROTOCOL)}))

    def load(self, stored: Stored[T]) -> T:
        value: T = pickle.loads(self.open(stored.bundle)[""])
        return value
