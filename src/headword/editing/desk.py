"""A dictionary's graph in memory, over text that need not be saved."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from headword.driver.driver import Driver
from headword.driver.request import Request
from headword.engine.progress import Progress
from headword.engine.view import View

T = TypeVar("T")


class Desk:
    """It runs nothing of the author's, opens no cache and writes no file."""

    def __init__(self, root: str, drafts: bool = True, base_url: str = "") -> None:
        request = Request(root, pdf=False, base_url=base_url, trusted=False, drafts=drafts)
        self.root, self._driver = root, Driver(request, Progress(), writes=False)
        self.graph = self._driver.graph

    def run(self, work: Callable[[View], T]) -> T:
        return self._driver.run(work)

    def put(self, unsaved: Mapping[str, bytes | None]) -> None:
        """These texts stand in for files from now on, and no others. None hides a file."""
        before, self.graph.files.unsaved = self.graph.files.unsaved, dict(unsaved)
        asked = {f"file {path}" for path, _ in before.items() ^ unsaved.items()}
        for path in before.keys() | unsaved.keys():
            if before.get(path) is None or unsaved.get(path) is None:
                asked.add(f"names {posixpath.dirname(path)}")
        self.graph.refresh(sorted(asked & self.graph.answers.keys()))

    @contextmanager
    def trying(self, texts: Mapping[str, bytes | None]) -> Iterator[None]:
        before = self.graph.files.unsaved
        try:
            self.put({**before, **texts})
            yield
        finally:
            self.put(before)

    def tidy(self) -> None:
        """Forgets the results for earlier states of the text."""
        self.graph.prune(())
        self.graph.readers()  # or the next edit would wait for it
        self.graph.cache.release(self.graph.nodes)

    def close(self) -> None:
        self.graph.close()
