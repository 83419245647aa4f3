"""Builds a copy of a dictionary in a process of its own, under chosen conditions."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from headword.model import paths


def is_left_out(root: Path, path: Path) -> bool:
    """A demo may read any file, so only outputs and tools' folders are left out of a copy."""
    return (
        path.name in (".git", "__pycache__", "node_modules")
        or path == root / paths.BUILD
        or (path / "pyvenv.cfg").exists()
        or (path.name.startswith(".") and path.name.endswith("_cache"))
    )


def copy_sources(root: Path, into: Path) -> None:
    def left_out(folder: str, names: list[str]) -> list[str]:
        return [name for name in names if is_left_out(root, Path(folder, name))]

    shutil.copytree(root, into, symlinks=True, ignore=left_out, copy_function=shutil.copyfile)
    for folder, _, _ in os.walk(into):
        os.chmod(folder, 0o700)


def build_site(folder: Path, options: Sequence[str], environment: Mapping[str, str]) -> str:
    """What the build printed on failing; empty if it succeeded."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "headword", "-C", str(folder), "site", *options],
        env={**os.environ, **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    return (
        (done.stderr or f"the build ended with status {done.returncode}\n")
        if done.returncode
        else ""
    )
