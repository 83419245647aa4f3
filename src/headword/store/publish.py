"""Puts files into a folder that others may also use, and removes only those it put there."""

import contextlib
import json
import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from headword.store.atomic import remove, write_atomically


class Batch(NamedTuple):
    """Paths with their digests, and a way to get the bytes. A stand-in replaces no real file."""

    digests: Mapping[str, str]
    load: Callable[[], Mapping[str, bytes]]
    stand_in: bool = False


class Published(NamedTuple):
    digest: str
    signature: str
    stand_in: bool


class Publisher:
    """The manifest lies outside the cache, so that deleting the cache forgets no file."""

    def __init__(self, folder: str, manifest: str, staging: str) -> None:
        self._folder, self._manifest, self._staging = folder, manifest, staging
        try:
            with open(manifest, "rb") as file:
                listed = {path: Published(*row) for path, row in json.load(file).items()}
        except (OSError, ValueError, TypeError, AttributeError):
            listed = {}
        self.files = {path: row for path, row in listed.items() if _stays_inside(path)}

    def is_intact(self) -> bool:
        return all(self._signature(path) == row.signature for path, row in self.files.items())

    def publish(self, batches: Iterable[Batch], owns: Callable[[str], bool]) -> int:
        """Make the folder hold the batches, and no other file that `owns` claims.

        All new content is written aside first, so a full disk leaves the folder as it was.
        Returns the number of files written or removed.
        """
        shutil.rmtree(self._staging, ignore_errors=True)
        os.makedirs(self._staging)
        try:
            wanted, staged = self._stage(batches)
            obsolete = [path for path in self.files if path not in wanted and owns(path)]
            if staged or obsolete:
                self._commit(staged, obsolete)
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)
        return len(staged) + len(obsolete)

    def _stage(self, batches: Iterable[Batch]) -> tuple[set[str], dict[str, Published]]:
        wanted: set[str] = set()
        staged: dict[str, Published] = {}
        for batch in sorted(batches, key=lambda batch: batch.stand_in):
            stale = [
                path
                for path, digest in batch.digests.items()
                if path not in wanted and not self._is_current(path, digest, batch.stand_in)
            ]
            wanted.update(batch.digests)
            contents = batch.load() if stale else {}
            for path in stale:
                with open(f"{self._staging}/{len(staged)}", "wb") as file:
                    file.write(contents[path])
                staged[path] = Published(batch.digests[path], "", batch.stand_in)
        return wanted, staged

    def _is_current(self, path: str, digest: str, stand_in: bool) -> bool:
        row, signature = self.files.get(path), self._signature(path)
        if stand_in and signature and not (row and row.stand_in):
            return True
        return bool(signature) and row == (digest, signature, stand_in)

    def _commit(self, staged: dict[str, Published], obsolete: list[str]) -> None:
        # Claimed before they appear: after a crash the next build rewrites or removes them.
        if any(path not in self.files for path in staged):
            self.files.update(staged)
            self._save()
        for folder in {os.path.dirname(path) for path in staged}:
            os.makedirs(f"{self._folder}/{folder}", exist_ok=True)
        for number, (path, row) in enumerate(staged.items()):
            os.replace(f"{self._staging}/{number}", f"{self._folder}/{path}")
            self.files[path] = row._replace(signature=self._signature(path))
        self._remove(obsolete)
        self._save()

    def withdraw(self) -> int:
        """Remove every published file, and the manifest."""
        count = len(self.files)
        self._remove(list(self.files))
        remove(self._manifest)
        remove(f"{self._manifest}.tmp")
        with contextlib.suppress(OSError):
            os.rmdir(self._folder)
        return count

    def _remove(self, paths: list[str]) -> None:
        folders = set()
        for path in paths:
            remove(f"{self._folder}/{path}")
            del self.files[path]
            while path := os.path.dirname(path):
                folders.add(path)
        for folder in sorted(folders, reverse=True):
            with contextlib.suppress(OSError):
                os.rmdir(f"{self._folder}/{folder}")

    def _save(self) -> None:
        write_atomically(self._manifest, json.dumps(self.files).encode())

    def _signature(self, path: str) -> str:
        """Changes when anything writes to the file: no program can set the change time back."""
        try:
            status = os.stat(f"{self._folder}/{path}")
        except OSError:
            return ""
        return f"{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def _stays_inside(path: str) -> bool:
    return "\\" not in path and not {"", ".."} & set(path.split("/"))
