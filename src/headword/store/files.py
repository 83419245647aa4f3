"""The one boundary through which files enter a build."""

import errno
import os
import posixpath
from collections.abc import Callable, Mapping

from headword.store.observations import ABSENT, digest, observe


class Changed(Exception):
    """The answer to a question changed while the build was relying on it."""


def is_scratch(name: str) -> bool:
    """Whether this is a file that an editor, the system or Python leaves beside the real ones."""
    return (
        name.startswith((".", "#", "~$"))
        or name.endswith(("~", ".swp", ".swo", ".bak", ".orig", ".tmp"))
        or name in ("__pycache__", "Thumbs.db", "desktop.ini")
    )


class Files:
    """Paths are relative to `root`, or absolute.

    `unsaved` text stands in for what the disk has, and None there for a file that is to go.
    """

    def __init__(self, root: str, unsaved: Mapping[str, bytes | None] | None = None) -> None:
        self.root, self.unsaved = root, dict(unsaved or {})

    def ask(self, question: str) -> str:
        """A question of `store.observations`, or "names FOLDER"."""
        kind, _, path = question.partition(" ")
        if kind == "names":
            return digest("\0".join(self.names(path)))
        if kind == "file" and path in self.unsaved:
            return ABSENT if (data := self.unsaved[path]) is None else digest(data)
        return observe(self.root, question)

    def read(self, path: str, expected: str = "", limit: int = 1 << 62) -> bytes:
        """Raises Changed unless the content has the `expected` digest."""
        if (data := self.unsaved.get(path)) is None:
            if path in self.unsaved:
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
            if expected == "file":  # a pipe or a device, which might never end
                raise OSError(errno.EINVAL, "not a regular file", path)
            try:
                with open(os.path.join(self.root, path), "rb") as file:
                    if os.fstat(file.fileno()).st_size > limit:
                        raise OSError(errno.EFBIG, os.strerror(errno.EFBIG), path)
                    data = file.read()
            except OSError:
                if expected and expected != self.ask(f"file {path}"):
                    raise Changed(f"file {path}") from None
                raise
        if expected and digest(data) != expected:
            raise Changed(f"file {path}")
        return data

    def names(self, folder: str) -> list[str]:
        """What a folder holds, sorted and without scratch files. A folder's name ends in "/"."""
        own = {
            posixpath.basename(path): data
            for path, data in self.unsaved.items()
            if posixpath.dirname(path) == folder
        }
        names = set(own)
        try:
            with os.scandir(os.path.join(self.root, folder)) as found:
                names.update(e.name + "/" * _is_folder(e) for e in found if not is_scratch(e.name))
        except OSError:
            pass
        names.difference_update(name for name, data in own.items() if data is None)
        return sorted(names, key=lambda name: name.rstrip("/"))

    def tree(self, folder: str, names: Callable[[str], list[str]] | None = None) -> list[str]:
        """The files at any depth below a folder, relative to it."""
        found = []
        for name in (names or self.names)(folder):
            if name.endswith("/"):
                found += [name + below for below in self.tree(f"{folder}/{name[:-1]}", names)]
            else:
                found.append(name)
        return found


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return os.path.isdir(entry.path) if entry.is_symlink() else entry.is_dir()


def is_inside(root: str, path: str) -> bool:
    """Whether `path` stays below `root` once symbolic links are followed."""
    root = os.path.realpath(root)
    return os.path.realpath(os.path.join(root, path)).startswith(os.path.join(root, ""))
