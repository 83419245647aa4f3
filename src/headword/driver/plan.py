"""Which outputs a command makes, so that no two published files disagree about a result."""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from headword.driver.driver import Driver
from headword.engine.step import variant_of
from headword.engine.view import View
from headword.model import paths
from headword.model.diagnostics import Problem
from headword.outputs.goals import BOOK, FRAME, SITE, Goal
from headword.outputs.output import Output
from headword.stages import load
from headword.stages.whole import Scope, all_languages
from headword.store.cache import Bundle, Cache
from headword.store.publish import Batch


class Target(NamedTuple):
    """`path` starts at the site's root, and so with the folder of the `translation`."""

    output: Output
    subject: str
    path: str
    translation: str


def targets(view: View, goal: Goal, scope: Scope, alone: bool = False) -> dict[str, Target]:
    """By the names of their steps: in all languages, or in the view's `alone`."""
    return {
        output.make.name(tag, subject): Target(output, subject, paths.below(tag, path), tag)
        for language in all_languages(view)
        for tag in [language.variant]
        for output in goal
        if not alone or tag == view.variant or output in FRAME
        if not output.pdf or load.config(language).pdf
        for subject, path in output.subjects(language, scope).items()
    }


def _open_below(cache: Cache, files: Bundle, translation: str) -> Mapping[str, bytes]:
    return {paths.below(translation, path): data for path, data in cache.open(files).items()}


class Plan:
    """`pending` is what remains to be made, and `withdrawn` the published files that must go."""

    def __init__(self, driver: Driver, view: View, goal: Goal, scope: Scope) -> None:
        self._driver, self._view, self.is_whole = driver, view, goal is SITE
        self.pending: dict[str, Target] = {}
        self.batches: dict[str, Batch] = {}
        self.withdrawn: set[str] = set()
        self._planned: dict[str, Target] = {}
        self._shown: dict[str, str] = {}
        self._fresh: list[Batch] = []
        self._add(targets(view, goal, scope, alone=goal is BOOK))

    def _add(self, more: dict[str, Target]) -> None:
        driver = self._driver
        self._planned |= more
        skipped = {n for n, target in more.items() if target.output.pdf and not driver.request.pdf}
        self.withdrawn.update(more[name].path for name in skipped)
        self.pending |= {name: target for name, target in more.items() if name not in skipped}
        kept = {p for p in driver.publisher.files if p.endswith(".pdf") and not self.is_whole}
        made = {t.path for t in self._planned.values() if t.output.pdf and driver.request.pdf}
        before, driver.facts.pdfs = driver.facts.pdfs, (kept - self.withdrawn) | made
        if before != driver.facts.pdfs:
            driver.graph.refresh([q for q in driver.graph.answers if q.startswith("fact ")])
            self.pending |= {n: self._planned[n] for n in self.batches if n in self._planned}

    def take(self) -> dict[tuple[Output, str], list[str]]:
        """The subjects to make next, by output and translation.

        PDFs wait, since a mistake elsewhere would waste them.
        """
        names = [n for n, t in self.pending.items() if not t.output.pdf] or list(self.pending)
        subjects: dict[tuple[Output, str], list[str]] = {}
        for output, subject, _, translation in map(self.pending.pop, names):
            subjects.setdefault((output, translation), []).append(subject)
        return subjects

    def accept(self, name: str, stand_in: bool = False) -> None:
        """Plans to publish what a step has made, and the files of each result that it shows."""
        graph = self._driver.graph
        shows = {result: graph.current[result] for result in sorted(graph.tracked_by(name))}
        files, tag = graph.result(name).files, variant_of(name)
        digests = {paths.below(tag, path): digest for path, digest in files.digests.items()}
        opened = partial(_open_below, graph.cache, files, tag)
        self.batches[name] = Batch(digests, opened, shows, stand_in)
        if name in graph.ran:
            self._fresh.append(self.batches[name])
        self._shown |= shows
        for result in shows:
            if result not in self.batches and not isinstance(graph.result(result), Problem):
                self.accept(result)

    def take_fresh(self) -> list[Batch]:
        """Those accepted since the last call whose steps ran, and so will probably be written."""
        fresh, self._fresh = self._fresh, []
        return fresh

    @cached_property
    def _site(self) -> dict[str, Target]:
        return targets(self._view, SITE, None)

    def _disagrees(self, maker: str) -> bool:
        shows = self._driver.publisher.shows.get(maker)
        return shows is None or any(self._shown.get(r, old) != old for r, old in shows.items())

    def renew(self) -> Iterable[str]:
        """Adds the published outputs that show other results than the planned ones do."""
        publisher = self._driver.publisher
        others = set() if self.is_whole else {row.maker for row in publisher.files.values()}
        outdated = set(filter(self._disagrees, others - self.batches.keys() - self._planned.keys()))
        if not outdated:
            return ()
        found = {
            name: target
            for name, target in self._site.items()
            if name in outdated or (name not in publisher.shows and publisher.has(target.path))
        }
        if not self._driver.request.pdf:
            linking = (paths.below(t.translation, t.output.linked_from) for t in found.values())
            pages = set(filter(publisher.has, linking))
            found |= {name: target for name, target in self._site.items() if target.path in pages}
        # What no output stands for any more, such as a deleted entry's page, cannot be renewed.
        orphans = outdated - found.keys()
        self.withdrawn.update(
            path
            for path, row in publisher.files.items()
            if row.maker in orphans and not row.stand_in
        )
        self._add(new := {n: target for n, target in found.items() if n not in self._planned})
        return [target.path for name, target in new.items() if name in self.pending]
