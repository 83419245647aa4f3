"""Stand-ins for the functions of `os` whose use raises no audit event, or too plain a one."""

import functools
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Protocol, Self


class Listener(Protocol):
    def tested(self, path: object) -> None: ...

    def followed(self, link: object) -> None: ...

    def measured(self, kind: str, identity: tuple[int, int]) -> None: ...

    def listed(self, folder: object, lister: Callable[[], list[Any]]) -> list[Any]: ...

    def opened_by_descriptor(self, opener: Callable[[], int]) -> int: ...

    def lost_sight(self) -> None: ...


_listener: Listener | None = None
_MEASURES = {"st_size": "size"} | dict.fromkeys(
    ("st_mtime", "st_mtime_ns", "st_ctime", "st_ctime_ns"), "time"
)
_MEASURES_BY_INDEX = {6: "size", 8: "time", 9: "time"}
_PATH_TESTS = ("exists", "lexists", "isfile", "isdir", "islink", "isjunction")
# Another program, or another interpreter in this process, has none of our hooks.
_UNTRACEABLE = {
    "_posixsubprocess": "fork_exec",
    "_xxsubinterpreters": "create",
    "_interpreters": "create",
}


@functools.cache
def install() -> None:
    """Best called before the libraries load, as they may keep the functions that they find."""
    wrappers: list[tuple[Any, str, Callable[..., Any]]] = [
        (os, "stat", _test),
        (os, "lstat", _test),
        (os, "access", _test),
        (os, "readlink", _readlink),
        (os, "listdir", _listdir),
        (os, "scandir", _scandir),
        (os, "open", _open),
    ]
    # On Windows these do not go through os.stat.
    tests = (name for name in _PATH_TESTS if type(getattr(os.path, name, None)) is type(len))
    wrappers += [(os.path, name, _test) for name in tests]
    for module_name, name in _UNTRACEABLE.items():
        with suppress(ImportError):
            wrappers.append((__import__(module_name), name, _untraceable))
    stand_ins = {}
    for module, name, wrapper in wrappers:
        original = getattr(module, name)
        stand_in = stand_ins[id(original)] = _stand_in(original, wrapper)
        stand_in.__module__ = module.__name__  # where pickle will find it
        for supported in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if original in supported:
                supported.add(stand_in)
    _rebind(stand_ins)


def report_to(listener: Listener) -> None:
    global _listener
    install()
    _listener = listener

    # Every test for a file calls stat, so only the field that is read tells what was asked.
    def field(original: Any, kind: str) -> property:
        def get(status: os.stat_result) -> Any:
            listener.measured(kind, (status.st_dev, status.st_ino))
            return original.__get__(status)

        return property(get)

    def item(status: os.stat_result, index: Any) -> Any:
        chosen = range(len(status))[index]
        for place in chosen if isinstance(chosen, range) else [chosen]:
            if kind := _MEASURES_BY_INDEX.get(place):
                listener.measured(kind, (status.st_dev, status.st_ino))
        return tuple.__getitem__(status, index)

    for name, kind in _MEASURES.items():
        setattr(os.stat_result, name, field(getattr(os.stat_result, name), kind))
    os.stat_result.__getitem__ = item  # type: ignore[method-assign,assignment]
    os.stat_result.__iter__ = lambda status: iter(status[:])  # type: ignore[method-assign]


def _stand_in(original: Callable[..., Any], wrapper: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(original)
    def stand_in(*arguments: Any, **options: Any) -> Any:
        if _listener is None:
            return original(*arguments, **options)
        return wrapper(_listener, original, *arguments, **options)

    return stand_in


def _rebind(stand_ins: dict[int, Callable[..., Any]]) -> None:
    """Also where a module or class has kept the original, as glob does in Python 3.13."""
    for name, module in list(sys.modules.items()):
        if name in ("posix", "nt") or type(module) is not type(sys):
            continue
        classes = [c for c in vars(module).values() if type(c) is type and c.__module__ == name]
        for owner in (module, *classes):
            for attribute, held in list(vars(owner).items()):
                function = held.__func__ if type(held) is staticmethod else held
                if stand_in := stand_ins.get(id(function)):
                    setattr(
                        owner, attribute, stand_in if owner is module else staticmethod(stand_in)
                    )


def _test(listener: Listener, test: Any, path: object, *arguments: Any, **options: Any) -> Any:
    if options.get("dir_fd") is None:
        listener.tested(path)
    return test(path, *arguments, **options)


def _readlink(listener: Listener, readlink: Any, path: object, **options: Any) -> Any:
    if options.get("dir_fd") is None:
        listener.followed(path)
    return readlink(path, **options)


def _open(listener: Listener, open_: Any, *arguments: Any, **options: Any) -> Any:
    if options.get("dir_fd") is None:
        return open_(*arguments, **options)
    return listener.opened_by_descriptor(lambda: open_(*arguments, **options))


def _untraceable(listener: Listener, start: Any, *arguments: Any, **options: Any) -> Any:
    listener.lost_sight()
    return start(*arguments, **options)


def _listdir(listener: Listener, listdir: Any, path: object = None) -> list[Any]:
    """Sorted, since a disk's own order differs between two copies of a folder."""
    return listener.listed(path, lambda: sorted(listdir(path)))


def _scandir(listener: Listener, scandir: Any, path: object = None) -> "_Entries":
    def entries() -> list[Any]:
        with scandir(path) as found:
            ordered = sorted(found, key=lambda entry: entry.name)
        return ordered if isinstance(path, int) else [_Entry(e, listener) for e in ordered]

    return _Entries(iter(listener.listed(path, entries)))


class _Entry:
    """An os.DirEntry, which can tell a file's kind and size without a call that we would see."""

    def __init__(self, entry: "os.DirEntry[Any]", listener: Listener) -> None:
        self._entry, self._listener = entry, listener
        self.name, self.path = entry.name, entry.path

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        self._listener.tested(self.path)
        return getattr(self._entry, name)

    def stat(self, *, follow_symlinks: bool = True) -> os.stat_result:
        """On Windows the entry's own does not say which file it is of."""
        return os.stat(self.path, follow_symlinks=follow_symlinks)

    def __fspath__(self) -> Any:
        return self.path

    def __repr__(self) -> str:
        return repr(self._entry)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return os.DirEntry


class _Entries:
    def __init__(self, entries: Iterator[Any]) -> None:
        self._entries = entries

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def close(self) -> None:
        pass
