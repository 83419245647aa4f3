"""Keeps a graph of results between builds, and beside it their files, named by content."""

import marshal
import os
import pickle
import shutil
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from headword.store.atomic import read_sealed, remove, signature, write_atomically, write_sealed
from headword.store.observations import digest

Row = tuple[str, dict[str, str], list[str], bool, bytes]
# Up to this share of the nodes is saved beside the index, which is then not written again.
_FEW = 0.05
# Bundles from this many bytes on, such as a book's source, stay in memory until the next save,
# as long as they fit the budget. Reading them back would take a twentieth of a rebuild.
_LARGE, _BUDGET = 1 << 20, 100 << 20


class Damaged(Exception):
    """A stored file is not what was written."""


class Bundle(NamedTuple):
    """Stands for some files, which are stored end to end. `digests` go by their paths."""

    name: str
    digests: Mapping[str, str]
    sizes: tuple[int, ...]

    def __repr__(self) -> str:
        return self.name


class Node:
    """A step's result, which is unpickled on first use, and the fingerprints of what it read."""

    __slots__ = ("_pickled", "_result", "bundles", "fingerprint", "lasting", "reads")

    def __init__(
        self,
        fingerprint: str,
        reads: dict[str, str],
        bundles: list[str],
        lasting: bool,
        result: Any,
    ) -> None:
        self.fingerprint, self.reads, self.bundles = fingerprint, reads, bundles
        self.lasting, self._result, self._pickled = lasting, result, b""

    @classmethod
    def from_row(cls, row: Row) -> "Node":
        node = cls(*row[:4], ...)
        node._pickled = row[4]
        return node

    def row(self) -> Row:
        pickled = self._pickled or pickle.dumps(self._result, pickle.HIGHEST_PROTOCOL)
        return self.fingerprint, self.reads, self.bundles, self.lasting, pickled

    @property
    def result(self) -> Any:
        if self._result is ...:
            self._result = pickle.loads(self._pickled)
        return self._result


class Cache:
    """Another `version` starts it afresh. Unless it `is_shared`, what is new stays in memory."""

    def __init__(self, folder: str | None, version: str, is_shared: bool) -> None:
        self._folder, self._version, self.is_shared = folder or "", version.encode(), is_shared
        self._index = os.path.join(self._folder, "index")
        self._changes = os.path.join(self._folder, "changes")
        self._signature = ""
        # What the index holds, and the name by which the changes refer to it.
        self._indexed: dict[str, Node] = {}
        self._edition = b""
        self._in_memory: dict[str, Mapping[str, bytes]] = {}
        self._room = _BUDGET
        self.changed = False

    def load(self) -> dict[str, Node]:
        self._signature, self._indexed = self._on_disk(), {}
        data = read_sealed(self._index) if self._folder else None
        if not data or not data.startswith(self._version):
            return {}
        self._edition, rows = marshal.loads(memoryview(data)[len(self._version) :])
        self._indexed = {name: Node.from_row(row) for name, row in rows.items()}
        nodes, changes = dict(self._indexed), read_sealed(self._changes)
        if changes and changes.startswith(self._edition):
            rows, removed = marshal.loads(changes[len(self._edition) :])
            nodes.update((name, Node.from_row(row)) for name, row in rows.items())
            for name in removed:
                del nodes[name]
        return nodes

    def exists(self) -> bool:
        return bool(self._signature)

    def was_replaced(self) -> bool:
        """Whether another process has saved or removed it, and so perhaps files that we name."""
        return self._signature != self._on_disk()

    def _on_disk(self) -> str:
        return (index := signature(self._index)) and f"{index} {signature(self._changes)}"

    def save(self, nodes: Mapping[str, Node]) -> None:
        if not self.is_shared or not self.changed:
            return
        self._in_memory, self._room = {}, _BUDGET
        lasting = {name: node for name, node in nodes.items() if node.lasting}
        new = [name for name, node in lasting.items() if node is not self._indexed.get(name)]
        if len(new) < _FEW * len(self._indexed) and not self.was_replaced():
            changes = {name: lasting[name].row() for name in new}, self._indexed.keys() - lasting
            write_sealed(self._changes, self._edition + marshal.dumps(changes))
        else:
            self._indexed, self._edition = lasting, os.urandom(16)
            rows = {name: node.row() for name, node in lasting.items()}
            write_sealed(self._index, self._version + marshal.dumps((self._edition, rows)))
            remove(self._changes)
        self.changed, self._signature = False, self._on_disk()
        os.makedirs(self._path(""), exist_ok=True)
        live = {name for node in nodes.values() for name in node.bundles}
        for name in set(os.listdir(self._path(""))) - live:
            remove(self._path(name))

    def keep(self, files: Mapping[str, bytes]) -> Bundle:
        """Any thread or process may call it."""
        digests = {path: digest(data) for path, data in files.items()}
        bundle = Bundle(digest(repr(digests)), digests, tuple(map(len, files.values())))
        size = sum(bundle.sizes)
        if not self.is_shared or _LARGE <= size <= self._room:
            self._in_memory[bundle.name] = files
            self._room -= size
        if self.is_shared and files:
            writer = f"{os.getpid()}-{threading.get_ident()}"
            write_atomically(self._path(bundle.name), *files.values(), writer=writer)
        return bundle

    def open(self, bundle: Bundle) -> Mapping[str, bytes]:
        if (held := self._in_memory.get(bundle.name)) or not bundle.digests:
            return held or {}
        with suppress(OSError), open(self._path(bundle.name), "rb") as file:
            files = dict(zip(bundle.digests, map(file.read, bundle.sizes), strict=True))
            if {path: digest(data) for path, data in files.items()} == bundle.digests:
                return files
        raise Damaged(bundle.name)

    def release(self, nodes: Mapping[str, Node]) -> None:
        """Lets go of the files in memory that none of these nodes has."""
        live = {name for node in nodes.values() for name in node.bundles}
        self._in_memory = {name: kept for name, kept in self._in_memory.items() if name in live}

    def copy_from(self, other: "Cache", name: str) -> None:
        """Both are shared. A bundle that is lost or damaged is noticed when it is opened."""
        with suppress(FileNotFoundError), open(other._path(name), "rb") as file:
            write_atomically(self._path(name), file.read(), writer=str(os.getpid()))

    def scratch(self, name: str) -> str | None:
        return os.path.join(self._folder, name) if self.is_shared else None

    def clear(self) -> None:
        if self.is_shared:
            shutil.rmtree(self._folder, ignore_errors=True)
        else:
            self._folder = ""

    def _path(self, name: str) -> str:
        return os.path.join(self._folder, "files", name)
