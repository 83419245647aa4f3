"""The one boundary through which files enter a build.

An observation is a question about the file system, such as "file entries/loss.md", and its
answer. Whatever was computed from some answers holds for as long as they stay the same.
"""

import hashlib
import os
import stat

ABSENT = "absent"


def digest(data: bytes | str) -> str:
    data = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    return hashlib.sha256(data).hexdigest()[:32]


def is_digest(answer: str) -> bool:
    """Whether an observation of a file found one with content."""
    return answer not in (ABSENT, "file", "folder")


def is_scratch(name: str) -> bool:
    """Whether this is a file that an editor, the system or Python leaves beside the real ones."""
    return (
        name.startswith((".", "#", "~$"))
        or name.endswith(("~", ".swp", ".swo", ".bak", ".orig", ".tmp"))
        or name in ("__pycache__", "Thumbs.db", "desktop.ini")
    )


def _names(path: str) -> list[str]:
    return sorted(name for name in os.listdir(path) if name != "__pycache__")


def observe(root: str, question: str) -> str:
    """Answer "file PATH" (its content), "folder PATH" (its names) or "path PATH" (its kind).

    PATH is relative to `root`, with forward slashes, or absolute.
    """
    kind, _, relative = question.partition(" ")
    path = os.path.join(root, relative)
    try:
        if kind == "folder":
            return digest("\n".join(_names(path)))
        mode = os.stat(path).st_mode
        if kind == "path" or not stat.S_ISREG(mode):
            return "folder" if stat.S_ISDIR(mode) else "file"
        with open(path, "rb", buffering=0) as file:
            if os.fstat(file.fileno()).st_size < 1 << 20:
                return digest(file.readall())
            return hashlib.file_digest(file, "sha256").hexdigest()[:32]
    except (OSError, ValueError):
        return ABSENT


class Files:
    """Reads below a root, and remembers every observation."""

    def __init__(self, root: str) -> None:
        self.root = root
        self.observed: dict[str, str] = {}

    def ask(self, question: str) -> str:
        if question not in self.observed:
            self.observed[question] = observe(self.root, question)
        return self.observed[question]

    def digest(self, path: str) -> str:
        return self.ask(f"file {path}")

    def read(self, path: str) -> bytes:
        """The content that `digest` saw. Raises Changed if the file was saved in between."""
        expected = self.digest(path)
        if expected == "file":
            raise OSError(0, "not a regular file", path)
        with open(os.path.join(self.root, path), "rb") as file:
            data = file.read()
        if digest(data) != expected:
            raise Changed(path)
        return data

    def names(self, folder: str) -> list[str]:
        """What a folder holds, sorted and without scratch files; nothing if it is absent."""
        if self.ask(f"folder {folder}") == ABSENT:
            return []
        return [name for name in _names(os.path.join(self.root, folder)) if not is_scratch(name)]

    def tree(self, folder: str) -> list[str]:
        """The files at any depth below a folder, relative to it."""
        found = []
        for name in self.names(folder):
            if os.path.isdir(os.path.join(self.root, folder, name)):
                found += [f"{name}/{below}" for below in self.tree(f"{folder}/{name}")]
            else:
                found.append(name)
        return found

    def is_inside(self, path: str) -> bool:
        """Whether `path` stays below the root once symbolic links are followed."""
        root = os.path.realpath(self.root)
        return os.path.realpath(os.path.join(root, path)).startswith(os.path.join(root, ""))


class Changed(Exception):
    """A source was saved while the build was reading it."""
