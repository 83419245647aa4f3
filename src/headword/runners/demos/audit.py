"""Tells the tracer what Python's audit events and its imports reveal."""

import builtins
import importlib
import os
import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType
from typing import Any
from urllib.parse import unquote, urlsplit

from headword.runners.demos import natives, os_hooks
from headword.runners.demos.tracing import Tracer

# A fork is not among them: it inherits the hooks and the journal.
_UNTRACEABLE = {
    "subprocess.Popen",
    "os.system",
    "os.exec",
    "os.spawn",
    "os.posix_spawn",
    "os.startfile",
    "_winapi.CreateProcess",
    "_winapi.CreateFile",
    "ctypes.dlopen",
    "ctypes.dlsym",
    "ctypes.dlsym/handle",
}


class Auditor:
    def __init__(self, tracer: Tracer) -> None:
        self._tracer = tracer
        self._natives = natives.Natives()
        self._search_path = set(sys.path)
        self.helper_sources: list[bytes] = []
        self._handlers: dict[str, Callable[..., object]] = {
            "open": self._open,
            "import": self._load,
            "sqlite3.connect": self._connect,
            "os.rename": self._rename,
            "os.link": lambda source, *_: tracer.count_as_read(source),
            "_winapi.CopyFile2": self._copy,
            # From then on, the working folder goes by its real name.
            "os.chdir": lambda folder: isinstance(folder, int) or os.path.realpath(folder),
            # These two come only from a function that `os_hooks` did not stand in for.
            "os.listdir": lambda folder: tracer.listed(folder, list),
            "os.scandir": lambda folder: tracer.count_as_read(folder or "."),
            **dict.fromkeys(_UNTRACEABLE, lambda *_: tracer.lost_sight()),
        }

    def start(self) -> None:
        os_hooks.report_to(self._tracer)
        _wrap(SourceFileLoader, "get_code", self._from_source)
        _wrap(FileFinder, "find_spec", self._tracing_search)
        _wrap(builtins, "__import__", self._tracing_statement)
        _wrap(importlib._bootstrap, "_gcd_import", self._tracing_call)
        handlers, tracer = self._handlers, self._tracer

        def hook(event: str, arguments: tuple[Any, ...]) -> None:
            if event in handlers and not tracer.is_muted:
                handlers[event](*arguments)

        sys.addaudithook(hook)

    def _open(self, path: Any, mode: str | None, flags: int) -> None:
        if isinstance(path, int):
            return
        with self._tracer.muted():
            is_folder, is_new = os.path.isdir(path), flags & os.O_CREAT and not os.path.exists(path)
        if is_folder:
            # A descriptor leads to any file. Removing a tree, or a nameless file, reads none.
            caller = sys._getframe(2)
            while caller.f_back and caller.f_globals.get("__name__") == os_hooks.__name__:
                caller = caller.f_back
            if mode is None and caller.f_globals.get("__name__") not in ("shutil", "tempfile"):
                self._tracer.lost_sight()
            self._tracer.tested(path)
        elif flags & os.O_EXCL and not is_new:
            self._tracer.tested(path)
        elif flags & (os.O_TRUNC | os.O_EXCL):
            self._tracer.wrote(path)
        elif is_new:  # another time, it would find something there
            self._tracer.created(path)
            if not flags & os.O_WRONLY:
                self._tracer.tested(path)
        elif not flags & os.O_WRONLY:
            self._tracer.read(path)

    def _rename(self, source: object, target: object, *folders: object) -> None:
        self._tracer.count_as_read(source)
        with self._tracer.muted():
            is_folder = os.path.isdir(source)  # type: ignore[arg-type]
        if not is_folder:
            self._tracer.wrote(target)

    def _copy(self, source: str, target: str, flags: int) -> None:
        self._tracer.read(source)
        self._tracer.wrote(target)

    def _connect(self, database: Any) -> None:
        path = os.fsdecode(database)
        if path.startswith("file:"):
            path = unquote(urlsplit(path).path, errors="surrogateescape")
            path = path.lstrip("/") if sys.platform == "win32" and path[2:3] == ":" else path
        if path not in ("", ":memory:"):
            self._tracer.read(path)
            with self._tracer.muted():
                log = f"{os.path.realpath(path)}-wal"
            self._tracer.read(log)
        self._tracer.lost_sight()  # a statement can attach any other database

    def _load(self, module: str, native_file: str | None, *search: object) -> None:
        if native_file:
            self._tracer.read(native_file)
            if self._natives.loading_opens_files(module, self._tracer.is_known_business()):
                self._tracer.go_opaque()

    def _imported(self, names: list[str], importer: str) -> None:
        """Also of a module that is loaded already, for which there is no event."""
        if self._natives.importing_opens_files(names, importer) and (
            names[0] in natives.BUILT_IN or not self._tracer.is_known_business()
        ):
            self._tracer.go_opaque()

    def _tracing_statement(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def __import__(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> Any:
            module = original(name, globals, locals, fromlist, level)
            if fromlist:
                name = getattr(module, "__name__", name)
            names = [name, *(f"{name}.{part}" for part in fromlist or ())]
            self._imported(names, sys._getframe(1).f_globals.get("__name__") or "")
            return module

        return __import__

    def _tracing_call(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def import_module(name: str, *arguments: Any) -> Any:
            module = original(name, *arguments)
            caller = sys._getframe(1).f_back or sys._getframe(1)
            self._imported([name], caller.f_globals.get("__name__") or "")
            return module

        return import_module

    def _from_source(self, original: Callable[..., Any]) -> Callable[..., Any]:
        """A .pyc file can be stale, and writing one would litter the author's folders."""

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            if self._tracer.places.is_installed(loader.path):
                with self._tracer.muted():
                    code: CodeType | None = original(loader, name)
                return code
            source = loader.get_data(loader.path)
            code = compile(source, loader.path, "exec", dont_inherit=True)
            self.helper_sources.append(source)
            return code

        return get_code

    def _tracing_search(self, original: Callable[..., Any]) -> Callable[..., Any]:
        """An import lists the whole folder, but depends only on the names that it looks for."""

        def find_spec(finder: FileFinder, name: str, target: object = None) -> Any:
            if finder.path not in self._search_path:
                stem = os.path.join(finder.path, name.rpartition(".")[2])
                for candidate in (stem, f"{stem}.py", os.path.join(stem, "__init__.py")):
                    self._tracer.tested(candidate)
            with self._tracer.muted():
                return original(finder, name, target)

        return find_spec


def _wrap(owner: object, name: str, wrap: Callable[[Callable[..., Any]], object]) -> None:
    setattr(owner, name, wrap(getattr(owner, name)))
