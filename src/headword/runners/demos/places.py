"""Tells a demo's inputs from the installation and from its temporary files, and names them."""

import os
import site
import sys
from pathlib import Path

import matplotlib

from headword.runners.demos.job import Job, Workspace
from headword.store.environment import PACKAGE

_MOST_LINKS = 40
_SYSTEM = ("/proc", "/sys", "/dev")
_INSTALLATION = (
    os.path.dirname(os.__file__),
    *site.getsitepackages(),
    site.getusersitepackages(),
    PACKAGE,
    matplotlib.get_cachedir(),
    matplotlib.get_configdir(),
)
_PREFIXES = (sys.prefix, sys.base_prefix, sys.exec_prefix)
_REAL = {folder: os.path.realpath(folder) for folder in (*_INSTALLATION, *_PREFIXES, *_SYSTEM)}


def below(path: str, folder: str) -> str | None:
    """The rest of `path` from `folder` on: empty, or starting with a separator."""
    folder = folder.rstrip(os.sep)
    return path[len(folder) :] if (path + os.sep).startswith(folder + os.sep) else None


def absolute(path: object) -> str | None:
    """Links are kept, except where ".." leaves one. None for a file descriptor."""
    if not isinstance(path, str | bytes | os.PathLike):
        return None
    try:
        full = os.fsdecode(path)
        full = full if os.path.isabs(full) else os.path.join(os.getcwd(), full)
        climb, found, rest = (full + os.sep).rpartition(f"{os.sep}..{os.sep}")
        if found:
            full = os.path.realpath(climb + found) + os.sep + rest
    except (OSError, ValueError):  # the demo has removed its working folder
        return None
    full = os.path.normpath(full)
    return full[1:] if full.startswith("//") else full


class Places:
    def __init__(self, job: Job, workspace: Workspace) -> None:
        self._job, self._workspace = job, workspace
        # A dictionary may lie below a prefix such as /usr, and a .venv below the dictionary.
        prefixes = [prefix for prefix in _PREFIXES if below(job.root, prefix) is None]
        folders = (*_INSTALLATION, *prefixes, *_SYSTEM)
        forms = {form for folder in folders for form in (folder, _REAL[folder])}
        # The build watches the fonts itself.
        for font in (os.path.join(job.root, face.path) for face in job.fonts):
            forms |= {os.path.normpath(font), os.path.realpath(font)}
        self._installed = tuple(os.path.join(form, "") for form in forms)
        self._landmarks = tuple(os.path.join(f, "") for f in (job.root, workspace.path, *forms))
        self.aliases = dict.fromkeys((job.folder, os.path.realpath(job.folder)), job.folder)

    def is_installed(self, path: str) -> bool:
        return (path + os.sep).startswith(self._installed) and self.demo_name(path) is None

    def is_landmark(self, path: str) -> bool:
        """Resolving a path asks about the folders above it, which change when the root moves."""
        folder = os.path.join(path, "")
        return any(landmark.startswith(folder) for landmark in self._landmarks)

    def input(self, path: str) -> str | None:
        """Where an absolute path is watched; None for a temporary file or the installation."""
        if self.is_installed(path) and not path.startswith(_SYSTEM):
            return None
        for _ in range(_MOST_LINKS):  # a temporary link may lead to an input
            if watched := self._watched(path):
                return watched
            try:
                link = next(filter(Path.is_symlink, (*reversed(Path(path).parents), Path(path))))
                target = os.path.join(os.path.dirname(link), os.readlink(link))
            except (StopIteration, OSError):
                break
            path = absolute(target + path[len(str(link)) :]) or path
        return None

    def name(self, path: str) -> str:
        """As a question has it."""
        rest = below(path, self._job.root)
        return path if rest is None else (rest[1:] or ".").replace(os.sep, "/")

    def demo_name(self, path: str) -> str | None:
        """Relative to the demos' folder, if it is below it."""
        rest = below(path, self._job.folder)
        return rest[1:].replace(os.sep, "/") if rest else None

    def _watched(self, path: str) -> str | None:
        for alias, target in tuple(self.aliases.items()):
            if (rest := below(path, alias)) is not None:
                return target + rest
        temporary = below(path, self._workspace.path) is not None
        return None if temporary or self.is_installed(path) else path
