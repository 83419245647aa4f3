"""The steps that have run, what each read, and which of them still hold."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from headword.engine.step import step_named
from headword.store.cache import Cache, Node


class Lender(NamedTuple):
    """Steps that ran on other sources. One of them serves here too if all that it read is equal."""

    nodes: Mapping[str, Node]
    cache: Cache


class Records:
    """A name is that of a step with its subject, or a question about a file or a fact."""

    def __init__(self, cache: Cache) -> None:
        self.cache = cache
        self.reload()

    def reload(self) -> None:
        """Forgets all that it knows, and starts from what the cache holds."""
        self.nodes = self.cache.load()
        self.lenders: list[Lender] = []
        # The fingerprints of all that is known to hold. What a member read is a member too.
        self.current: dict[str, str] = {}
        self.answers: dict[str, str] = {}
        self._readers: dict[str, set[str]] | None = None
        self._tracked: dict[str, frozenset[str]] = {}  # without the many that have none

    def result(self, name: str) -> Any:
        return self.nodes[name].result

    def adopt(self, name: str, node: Node) -> None:
        """All that it read is current."""
        self.nodes[name], self.current[name] = node, node.fingerprint
        traits, known = step_named(name).traits, self._tracked
        below = () if traits.barrier else node.reads.keys() & known.keys()
        if below or traits.tracked:
            known[name] = frozenset([name] * traits.tracked).union(*map(known.__getitem__, below))
        else:
            known.pop(name, None)
        if self._readers is not None:
            for read in node.reads:
                self._readers[read].add(name)

    def borrow(self, name: str, lender: Lender) -> None:
        node = lender.nodes[name]
        for bundle in node.bundles:
            self.cache.copy_from(lender.cache, bundle)
        self.adopt(name, node)
        self.cache.changed = True

    def readers(self) -> dict[str, set[str]]:
        """Made on first use, since a single build has no need of it."""
        if self._readers is None:
            self._readers = defaultdict(set)
            for name in self.current.keys() - self.answers.keys():
                self.adopt(name, self.nodes[name])
        return self._readers

    def doubt_readers(self, names: Iterable[str]) -> dict[str, str]:
        """Stops at barriers, and gives those with the fingerprints that they had."""
        readers, pending, barriers = self.readers(), list(names), {}
        while pending:
            for name in readers.get(pending.pop(), ()):
                if (fingerprint := self.current.pop(name, None)) is not None:
                    if step_named(name).traits.barrier:
                        barriers[name] = fingerprint
                    else:
                        pending.append(name)
        return barriers

    def tracked_by(self, name: str) -> frozenset[str]:
        """The tracked steps that a current one has read, directly or not."""
        return self._tracked.get(name, frozenset())

    def prune(self, keep: Iterable[str]) -> None:
        """Forgets the other steps that this build did not use."""
        for name in self.nodes.keys() - self.current.keys() - set(keep):
            del self.nodes[name]
            self.cache.changed = True
