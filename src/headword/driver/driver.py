"""A dictionary's folder, opened for building."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Self, TypeVar

from headword.driver.request import Facts, Request
from headword.driver.stamp import WAITING
from headword.engine.graph import Graph
from headword.engine.progress import Progress
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Span, problem
from headword.runners.demos.runner import DemoRunner
from headword.store.cache import Cache, Damaged
from headword.store.environment import code_digest
from headword.store.files import Changed, Files
from headword.store.lock import locked
from headword.store.observations import digest
from headword.store.publish import Publisher

T = TypeVar("T")

# These read and write text for every step. Demos and engines ask for their own libraries.
_LIBRARIES = "python jinja2 markupsafe markdown-it-py mdit-py-plugins mdurl math-core pyyaml"
_LIBRARIES += " msgspec pygments pylatex pylatexenc"
# A file saved in the middle of a build starts it again, but not for ever.
_ATTEMPTS = 5
# A demo that changes its own inputs would never agree with them.
_DISPUTES = 2


def open_publisher(root: str, site: str = paths.SITE) -> Publisher:
    manifest = paths.MANIFEST if site == paths.SITE else f"{site}.json"
    places = (site, manifest, f"{paths.CACHE}/staging")
    return Publisher(*(os.path.join(root, place) for place in places))


class Driver:
    """One that `writes` nothing needs no lock. `unsaved` text stands in for files, by path."""

    def __init__(
        self,
        request: Request,
        progress: Progress,
        writes: bool = True,
        unsaved: Mapping[str, bytes] | None = None,
        cache_folder: str = paths.CACHE,
    ) -> None:
        self.request, self.progress, self.facts = request, progress, Facts(request)
        root, libraries = (
            request.root,
            [self.facts(f"the version of {n}") for n in _LIBRARIES.split()],
        )
        # Loading a cache can run code, so a stranger's is never opened.
        folder = os.path.join(root, cache_folder) if request.trusted else None
        cache = Cache(folder, digest(f"{code_digest()} {libraries}"), writes and request.trusted)
        self.graph = Graph(Files(root, unsaved), cache, self.facts, progress, request.jobs)
        self.graph.services[DemoRunner] = lambda: DemoRunner(root, scheduler=request.scheduler)
        self.site, self.publisher = paths.SITE, open_publisher(root)
        self._attempt = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.graph.close()

    def catch_up(self) -> None:
        """Takes over what another command has left in the folder."""
        if self.graph.cache.was_replaced():
            self.graph.jobs.drop()
            self.graph.reload()
        if self.publisher.was_replaced():
            self.publisher = open_publisher(self.request.root, self.site)

    def publish_in(self, site: str) -> None:
        if site != self.site:
            self.site, self.publisher = site, open_publisher(self.request.root, site)

    @contextmanager
    def turn(self) -> Iterator[None]:
        with locked(self.request.root, lambda: self.progress.note(WAITING)):
            self.catch_up()
            yield

    def save(self) -> None:
        self.graph.cache.save(self.graph.nodes)

    def run(self, work: Callable[[View], T]) -> T:
        """Does the work on sources that hold still meanwhile, and on a sound cache."""
        for self._attempt in range(_ATTEMPTS):
            try:
                return work(self.graph.begin())
            except Damaged:
                self.progress.note("the cache is damaged; building from nothing")
                self.graph.jobs.drop()
                self.graph.cache.clear()
                self.graph.reload()
            except Changed as changed:
                path = str(changed).partition(" ")[2]
                self.progress.note(f"{path} was saved during the build; starting again")
                self.graph.refresh(list(self.graph.answers))
        raise problem(Span(paths.CONFIG), "the sources keep changing")

    def require_agreement(self) -> None:
        """Raises Changed if two steps saw one file in different states."""
        if self.graph.disputed and self._attempt < _DISPUTES:
            raise Changed(min(self.graph.disputed))
