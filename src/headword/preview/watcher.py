"""Hears of saved files from the system, and tells which questions they may concern."""

import os
import stat
import threading
import time
from collections.abc import Callable, Collection, Iterable

from watchfiles._rust_notify import RustNotify

from headword.model import paths
from headword.store.disk import change_time

# A file's times can stand still for this long, so a younger file is always read.
_GRAIN_NANOSECONDS = 2_000_000_000
_STEP_MILLISECONDS, _LONGEST_BURST_MILLISECONDS, _POLL_MILLISECONDS = 4, 100, 300


class Watcher:
    """`heard` is called in another thread, with paths from the root."""

    def __init__(self, root: str, heard: Callable[[set[str]], None]) -> None:
        self._root, self._heard = os.path.realpath(root), heard
        self._signatures: dict[str, object] = {}
        self._folders: dict[str, int] = {}
        self._stop = threading.Event()
        self._thread: threading.Thread | None = None

    def sweep(self, questions: Collection[str]) -> list[str]:
        """The questions whose files may have changed since the last sweep. It watches them all."""
        settled, suspects = time.time_ns() - _GRAIN_NANOSECONDS, []
        places = {self._root, f"{self._root}/{paths.BUILD}"}
        # A demo or picture that is still running may have read anything there.
        for tree in (paths.DEMOS, f"{paths.ENTRIES}/images"):
            places.update(folder for folder, _, _ in os.walk(f"{self._root}/{tree}"))
        for question in questions:
            kind, _, name = question.partition(" ")
            if kind == "fact":
                continue
            path = os.path.join(self._root, name)
            places.add(path if kind in ("folder", "names") else os.path.dirname(path))
            signature: tuple[int, ...] = (0,)
            try:
                if stat.S_ISLNK((status := os.lstat(path)).st_mode):
                    places.add(os.path.dirname(os.path.realpath(path)))
                    signature, status = (status.st_ctime_ns,), os.stat(path)
                changed = change_time(path, status)
                signature = (changed, status.st_mtime_ns, status.st_ino, *signature)
            except (OSError, ValueError):
                pass
            if self._signatures.get(question) != signature:
                suspects.append(question)
                self._signatures[question] = signature if max(signature[:2]) < settled else None
        return suspects if self._watch(places) else [*suspects, *self.sweep(questions)]

    def _watch(self, places: Iterable[str]) -> bool:
        """Whether these folders were being watched already. A missing one is its parent's news."""
        folders = {}
        for place in places:
            while not os.path.isdir(place) and place != os.path.dirname(place):
                place = os.path.dirname(place)
            for folder in (place, os.path.dirname(place)) if os.path.islink(place) else (place,):
                try:
                    folders[os.path.realpath(folder)] = os.stat(folder).st_ino
                except OSError:
                    continue
        if folders.items() <= self._folders.items():
            return True
        self.close()
        self._folders, self._stop = folders, threading.Event()
        try:
            notify = RustNotify([*folders], False, False, _POLL_MILLISECONDS, False, True)
        except OSError:  # the system has no watch to spare
            notify = RustNotify([*folders], False, True, _POLL_MILLISECONDS, False, True)
        self._thread = threading.Thread(target=self._listen, args=(notify, self._stop), daemon=True)
        self._thread.start()
        return False

    def _listen(self, notify: RustNotify, stop: threading.Event) -> None:
        with notify:
            while not stop.is_set():
                events = notify.watch(_LONGEST_BURST_MILLISECONDS, _STEP_MILLISECONDS, 0, stop)
                if not isinstance(events, str):
                    saved = {path for _, path in events}
                    # A folder that is made again may get its old number, but has lost its watch.
                    self._folders = {f: n for f, n in self._folders.items() if f not in saved}
                    self._heard(
                        {p.removeprefix(self._root + os.sep).replace(os.sep, "/") for p in saved}
                    )

    def close(self) -> None:
        self._stop.set()
        if self._thread:
            self._thread.join()
