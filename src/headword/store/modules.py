"""Keeps the bytecode of our modules in one file, since finding each of them slows a rebuild."""

import contextlib
import marshal
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType

from headword.store.atomic import write_atomically
from headword.store.environment import digest_of_sources

# For each module's name, its file and its marshalled code.
_Bundle = dict[str, tuple[str, bytes]]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, bundle: _Bundle) -> None:
        super().__init__(name, path)
        self._bundle = bundle

    def get_code(self, fullname: str) -> CodeType:
        if fullname not in self._bundle:
            self._bundle[fullname] = (self.path, marshal.dumps(super().get_code(fullname)))
        code: CodeType = marshal.loads(self._bundle[fullname][1])
        return code


class _Finder:
    def __init__(self, package: str, bundle: _Bundle) -> None:
        self._prefix, self._bundle = f"{package}.", bundle

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name in self._bundle:
            file = self._bundle[name][0]
        elif name.startswith(self._prefix) and (found := PathFinder.find_spec(name, path)):
            file = found.origin or ""
        else:
            return None
        return spec_from_file_location(name, file, loader=_Loader(name, file, self._bundle))


@contextlib.contextmanager
def bundled_modules(package: str, sources: str) -> Iterator[None]:
    """`package` is a folder, and `sources` the present digest of its sources."""
    path = os.path.join(package, "__pycache__", f"modules.{sys.implementation.cache_tag}")
    key, bundle = (package, sources, sys.version, sys.flags.optimize), {}
    with contextlib.suppress(OSError, EOFError, ValueError, TypeError), open(path, "rb") as file:
        if marshal.load(file) == key:
            bundle = marshal.load(file)
    count, finder = len(bundle), _Finder(os.path.basename(package), bundle)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
    if len(bundle) > count and digest_of_sources(package) == sources:
        with contextlib.suppress(OSError):
            parts = marshal.dumps(key), marshal.dumps(bundle)
            write_atomically(path, *parts, writer=str(os.getpid()))
