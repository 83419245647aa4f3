"""The installation that a build runs in."""

import contextlib
import os
import shutil
import sys
from functools import cache

from headword.store.atomic import read_sealed, signature, write_sealed
from headword.store.files import Files
from headword.store.observations import digest

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

# Installers never run in a build, and their versions differ from one fresh environment to the next.
_IGNORED = ("pip", "setuptools", "wheel", "uv", "headword")


def builtin_templates() -> str:
    """A wheel carries the templates inside the package; a checkout has them at its root."""
    packaged = os.path.join(PACKAGE, "templates")
    checkout = os.path.join(os.path.dirname(os.path.dirname(PACKAGE)), "templates")
    return packaged if os.path.isdir(packaged) else checkout


def settings_schema() -> str:
    """The JSON Schema of dictionary.yaml."""
    return Files(PACKAGE).read("dictionary.schema.json").decode()


def compiled_folder() -> str:
    """Where Python keeps our bytecode, if we may put what else is compiled from our code there."""
    folder = os.path.join(PACKAGE, "__pycache__")
    return folder if os.access(folder, os.W_OK) else ""


def versions() -> dict[str, str]:
    """Python's version and that of every installed distribution.

    They come from the names of the metadata folders, which takes a hundredth of the time that
    importlib.metadata needs.
    """
    found = {"python": sys.version.split()[0]}
    for folder in filter(os.path.isdir, sys.path):
        for name in sorted(os.listdir(folder)):
            stem, _, suffix = name.rpartition(".")
            if suffix in ("dist-info", "egg-info"):
                library, _, version = stem.partition("-")
                found.setdefault(library.lower().replace("_", "-"), version)
    return {name: version for name, version in found.items() if name not in _IGNORED}


@cache
def code_digest() -> str:
    """Changes with any edit to this package, so that no result outlives the code that made it."""
    return digest_of_sources(PACKAGE)


def digest_of_sources(package: str) -> str:
    """Reading them all takes a fifth of an idle build, so it is kept with their signatures."""
    files, note = Files(package), os.path.join(package, "__pycache__", "sources.digest")
    names = [name for name in files.tree(".") if name.endswith(".py")]
    state = digest(" ".join(f"{name} {signature(f'{package}/{name}')}" for name in names))
    noted, _, known = (read_sealed(note) or b"").decode().partition(" ")
    if noted != state:
        known = digest(b"".join(map(files.read, names)))
        with contextlib.suppress(OSError):
            write_sealed(note, f"{state} {known}".encode(), str(os.getpid()))
    return known


def program(name: str) -> str:
    """Tells one installed build of a program from another, and is empty if there is none."""
    if not (path := shutil.which(name)):
        return ""
    status = os.stat(path)
    return f"{status.st_size} bytes of {int(status.st_mtime)}"
