"""The jobs under way, and the errands that other threads ask of the graph's thread."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from headword.engine.view import View

# On Windows, Ctrl-C does not end a wait for another thread.
_LONGEST_WAIT_SECONDS = 0.25


class Jobs:
    """A thread ends when nothing is queued, since a process with threads may not fork."""

    def __init__(self, most: int) -> None:
        self.most, self._busy = most, 0
        self.running: dict[str, View] = {}
        self.errands: deque[Callable[[], None]] = deque()
        self.hurried = False
        self._queue: deque[tuple[str, View, Callable[[], Any]]] = deque()
        self._finished: SimpleQueue[tuple[str, View, Any] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()

    def submit(self, name: str, view: View, work: Callable[[], Any]) -> None:
        self.running[name] = view
        with self._lock:
            self._queue.append((name, view, work))
            if self._busy < self.most:
                self._busy += 1
                self._threads.append(threading.Thread(target=self._drain, daemon=True))
                self._threads[-1].start()

    def _drain(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._busy -= 1
                    return
                name, view, work = self._queue.popleft()
            try:
                result = None if view.cancelled else work()
            except BaseException as error:
                result = error
            self._finished.put((name, view, result))

    def next_finished(self, seconds: float | None) -> tuple[str, View, Any] | None:
        """A job with its result or exception. It gives up early to run errands."""
        try:
            finished = None if self.errands else self._take(seconds)
        except Empty:
            return None
        if not finished or self.running.get(finished[0]) is not finished[1]:
            self.run_errands()
            return None
        del self.running[finished[0]]
        return finished

    def _take(self, seconds: float | None) -> tuple[str, View, Any] | None:
        while seconds is None:
            with suppress(Empty):
                return self._finished.get(timeout=_LONGEST_WAIT_SECONDS)
        return self._finished.get(timeout=seconds)

    def drop(self, *names: str) -> None:
        """With no names, all."""
        for name in names or list(self.running):
            self.running.pop(name).cancel()

    def join(self) -> None:
        while self._threads and not self.running:
            self._threads.pop().join()

    def post(self, errand: Callable[[], None]) -> None:
        """Has the graph's thread call `errand` soon. Raising abandons the steps under way."""
        self.errands.append(errand)
        self._finished.put(None)

    def run_errands(self) -> None:
        while self.errands and not self.hurried:
            with self.hurry():
                self.errands.popleft()()

    @contextmanager
    def hurry(self) -> Iterator[None]:
        """Within it no errand runs, and a job that is needed is started but not waited for."""
        before, self.hurried = self.hurried, True
        try:
            yield
        finally:
            self.hurried = before
