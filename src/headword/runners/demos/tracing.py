"""Turns what a demo does to the file system into the observations of `store.observations`."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from types import FrameType
from typing import Any

from headword.model import labels
from headword.runners.demos import natives, places
from headword.runners.demos.job import Job, Workspace
from headword.runners.demos.journal import Journal
from headword.store import disk
from headword.store.environment import PACKAGE
from headword.store.observations import everything_in, is_digest, observe

# These look through the search path, the loaded libraries or the machine, not at a demo's inputs.
_SURVEYORS = (
    "importlib.metadata",
    "importlib_metadata",
    "threadpoolctl",
    "ctypes.util",
    "platform",
    "joblib.externals.loky.backend.context",
)


class Tracer:
    """Hears from `audit` and `os_hooks`. Paths come as the demo gave them."""

    def __init__(self, job: Job, workspace: Workspace) -> None:
        self._job = job
        self.places = places.Places(job, workspace)
        self._journal = Journal(workspace.journal)
        self._local = threading.local()
        self._answers: dict[str, str] = {}
        self._written: set[str] = set()
        self._opened: set[str] = set()
        self._links: set[str] = set()
        self._by_identity: dict[tuple[int, int], set[str]] = {}
        # When each file had last been modified as the demo went opaque.
        self._times: dict[str, str] | None = None

    @property
    def is_muted(self) -> bool:
        return getattr(self._local, "muted", False)

    @contextmanager
    def muted(self) -> Iterator[None]:
        before, self._local.muted = self.is_muted, True
        try:
            yield
        finally:
            self._local.muted = before

    def read(self, path: object) -> None:
        if full := self._saw("file", path):
            with self.muted():
                # What failed to open is no companion, even if ".." leads from it to a file.
                if os.path.exists(path):  # type: ignore[arg-type]
                    self._note_opened(full)

    def wrote(self, path: object) -> None:
        """From here on, what the file holds is the demo's own doing."""
        if full := self._input(path):
            self._written.add(full)
            self.created(full)

    def created(self, path: object) -> None:
        if (full := self._input(path)) and (name := self.places.demo_name(full)):
            self._journal.wrote(name)

    def tested(self, path: object) -> None:
        self._saw("path", path)

    def followed(self, link: object) -> None:
        if (full := self._saw("path", link)) and self.places.demo_name(full):
            self._links.add(full)

    def measured(self, kind: str, identity: tuple[int, int]) -> None:
        if self.is_muted or not (files := self._by_identity.get(identity)):
            return
        if sys._getframe(2).f_globals.get("__name__") != "linecache":  # it goes on to read them
            with self.muted():
                for full in files - self._written:
                    self._ask(kind, full)

    def listed(self, folder: object, lister: Callable[[], list[Any]]) -> list[Any]:
        watched = self._saw("folder", "." if folder is None else folder)
        with self.muted():
            found = lister()
        return [f for f in found if not watched or getattr(f, "name", f) != "__pycache__"]

    def opened_by_descriptor(self, opener: Callable[[], int]) -> int:
        """The name is relative to a folder that we do not know; opening that was noted."""
        with self.muted():
            return opener()

    def lost_sight(self) -> None:
        """Something is under way that tracing cannot follow, such as another program."""
        if not self.is_muted and not self.is_known_business():
            self.go_opaque()

    def declare(self, path: str) -> None:
        for file in self.count_as_read(path):
            self.read(file)

    def lend(self, target: str, name: str, is_named: bool) -> None:
        """Lets a name in the working folder stand for one of the author's files or folders.

        Without links it is a copy, which is worth its time only if the script names it.
        """
        if not disk.link(target, name):
            if not is_named:
                return
            self.count_as_read(target, skip=self._job.file)  # first, or a save could come between
            with suppress(OSError):  # the demo will say what it lacks
                disk.copy(target, name)
        self.places.aliases[os.path.abspath(name)] = target

    def count_as_read(self, path: object, skip: str = "") -> list[str]:
        """Everything from `path` down; the files are returned."""
        files = []
        if top := self._input(path):
            with self.muted():
                for full in everything_in(top):
                    if os.path.islink(full):
                        self._ask("path", full)
                    if os.path.isdir(full):
                        self._ask("folder", full)
                    elif full != skip and full not in self._written and not self._is_labels(full):
                        self._ask("file", full)
                        files.append(full)
        return files

    def _is_labels(self, full: str) -> bool:
        """A translation's words lie among the demos, and are no data of theirs."""
        return bool(labels.FILE_NAME.fullmatch(self.places.demo_name(full) or ""))

    def go_opaque(self) -> None:
        """The demo is about to do something that may read files unseen."""
        if self._times is None:
            self._journal.went_opaque()
            files = self.count_as_read(self._job.folder, skip=self._job.file)
            with self.muted():
                self._times = {file: observe("", f"time {file}") for file in files}

    def is_known_business(self) -> bool:
        return any(map(natives.is_known, self._busy_libraries()))

    def _busy_libraries(self) -> Iterator[str]:
        """The modules that are setting themselves up, as preloaded ones did before tracing."""
        frame: FrameType | None = sys._getframe()
        while frame and not self._job.source(file := frame.f_code.co_filename):
            module: str = frame.f_globals.get("__name__") or ""
            if frame.f_code.co_name == "<module>" and self.places.is_installed(file):
                if file.startswith(PACKAGE + os.sep):
                    return
                yield module
            elif module in _SURVEYORS or module.rpartition(".")[0] in _SURVEYORS:
                yield module
            frame = frame.f_back

    def _input(self, path: object) -> str | None:
        # Not muted, so that the links which ".." leaves are noted.
        if self.is_muted or not (full := places.absolute(path)):
            return None
        with self.muted():
            return self.places.input(full)

    def _saw(self, kind: str, path: object) -> str | None:
        full = self._input(path)
        if full is None or full in self._written:
            return None
        if kind == "path" and self.places.is_landmark(full):
            return None
        # A library that we do not know may read the author's files as it starts.
        is_outside = places.below(full, self._job.folder) is None
        if any(is_outside or natives.is_known(library) for library in self._busy_libraries()):
            return None
        with self.muted():
            with suppress(OSError, ValueError):
                status = os.stat(full)
                self._by_identity.setdefault((status.st_dev, status.st_ino), set()).add(full)
            self._ask(kind, full)
        return full

    def _ask(self, kind: str, full: str) -> str:
        question = f"{kind} {self.places.name(full)}"
        if question not in self._answers:
            self._answers[question] = answer = observe(self._job.root, question)
            self._journal.answered(question, answer)
        return self._answers[question]

    def _note_opened(self, full: str) -> None:
        if full in self._opened or not is_digest(self._ask("file", full)):
            return
        self._opened.add(full)
        real = os.path.realpath(full)
        # It may have been reached from outside, and a notebook needs the links that led to it.
        names = {full if self.places.demo_name(full) else self.places.input(real) or real}
        for link in tuple(self._links):
            if (rest := places.below(real, os.path.realpath(link))) is not None:
                names.add(link + rest)
        for file in names - {self._job.file}:
            unchanged = self._times is None or self._times.get(file) == observe("", f"time {file}")
            if unchanged and (name := self.places.demo_name(file)):
                self._journal.opened(name)
