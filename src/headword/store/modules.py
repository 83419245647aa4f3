"""Keeps the bytecode of our modules in one file, since finding each of them slows a rebuild."""

import contextlib
import marshal
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

from headword.store.atomic import read_sealed, write_sealed
from headword.store.environment import digest_of_sources

# For each module's name, its file and its marshalled code.
_Bundle = dict[str, tuple[str, bytes | memoryview]]


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, bundle: _Bundle) -> None:
        super().__init__(name, path)
        self._bundle = bundle

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = self.path  # with a location in its spec, Python would work out a .pyc's
        super().exec_module(module)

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
        spec = ModuleSpec(name, _Loader(name, file, self._bundle), origin=file)
        if file.endswith("__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(file)]
        return spec


def _read(path: str, key: object) -> _Bundle:
    """The code stays where it was read to, since copying it takes as long as reading it."""
    if not (data := memoryview(read_sealed(path) or b"")):
        return {}
    written_for, sizes = marshal.loads(data)
    bundle: _Bundle = {}
    end = len(data)
    for name, file, size in reversed(sizes) if written_for == key else ():
        bundle[name], end = (file, data[end - size : end]), end - size
    return bundle


@contextlib.contextmanager
def bundled_modules(package: str, sources: str) -> Iterator[None]:
    """`package` is a folder, and `sources` the present digest of its sources."""
    path = os.path.join(package, "__pycache__", f"modules.{sys.implementation.cache_tag}")
    bundle = _read(path, key := (package, sources, sys.version, sys.flags.optimize))
    count, finder = len(bundle), _Finder(os.path.basename(package), bundle)
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
    if len(bundle) > count and digest_of_sources(package) == sources:
        sizes = [(name, file, len(code)) for name, (file, code) in bundle.items()]
        parts = marshal.dumps((key, sizes)), *(code for _, code in bundle.values())
        with contextlib.suppress(OSError):
            write_sealed(path, b"".join(parts), str(os.getpid()))
