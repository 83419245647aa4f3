"""Puts files into a folder that others may also use, and removes only those it put there."""

import contextlib
import errno
import json
import os
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from headword.store import disk
from headword.store.atomic import remove, replace, signature, write_atomically
from headword.store.observations import observe
from headword.store.signals import uninterrupted
from headword.store.staging import Staging

Shows = Mapping[str, str]


class Batch(NamedTuple):
    """One maker's paths with their digests, and a way to get the bytes.

    `shows` names the results that the files display. A stand-in replaces no real file.
    """

    digests: Mapping[str, str]
    load: Callable[[], Mapping[str, bytes]]
    shows: Shows
    stand_in: bool = False


class Published(NamedTuple):
    digest: str
    signature: str
    stand_in: bool
    maker: str = ""

    def is_still_at(self, file: str, now: str) -> bool:
        """Copying the folder gives each file another signature, and changes none of them."""
        if self.signature in (now, ""):
            return self.signature == now
        return observe("", f"file {file}") == self.digest


class Publisher:
    """The manifest lies outside the cache, so that deleting the cache forgets no file.

    `shows` lacks a maker whose files were left by a crash or by an earlier release.
    """

    def __init__(self, folder: str, manifest: str, staging: str) -> None:
        self._folder, self._manifest, self.staging = folder, manifest, Staging(staging)
        self._signature = signature(manifest)
        try:
            with open(manifest, "rb") as file:
                data = json.load(file)
            listed = {path: Published(*row) for path, row in data.get("files", data).items()}
            self.shows = {maker: dict(shows) for maker, shows in data.get("shows", {}).items()}
        except (OSError, ValueError, TypeError, AttributeError):
            listed, self.shows = {}, {}
        self.files = {path: row for path, row in listed.items() if _stays_inside(path)}

    def has(self, path: str) -> bool:
        return path in self.files and not self.files[path].stand_in

    def was_replaced(self) -> bool:
        return self._signature != signature(self._manifest)

    def was_withdrawn(self) -> bool:
        return bool(self._signature) and not signature(self._manifest)

    def signatures(self) -> dict[str, str]:
        return {path: row.signature for path, row in self.files.items()}

    def publish(
        self,
        batches: Mapping[str, Batch],
        withdrawn: Collection[str] | None,
        pause: Callable[[], None] = lambda: None,
    ) -> list[str]:
        """Gives the paths that it wrote or removed. `batches` go by their makers.

        It removes what those makers no longer make, and the `withdrawn` paths; with None for
        those, every other file. All new content is written aside first, so a full disk or a file
        that a viewer holds leaves the folder as it was. Until then `pause` is called often, and
        may raise.
        """
        self.staging.open()
        try:
            displaced = self._displaced(batches) if disk.ignores_case(self.staging.folder) else {}
            wanted, staged = self._stage(batches, {*displaced.values()}, pause)
            obsolete = [
                path
                for path, row in self.files.items()
                if path not in wanted
                and (withdrawn is None or row.maker in batches or path in withdrawn)
            ]
            obsolete += sorted(p for p in displaced.keys() - obsolete if displaced[p] in wanted)
            disk.require_changeable(self._folder, [*staged, *obsolete])
            shows = {maker: dict(batch.shows) for maker, batch in batches.items()}
            if (
                staged
                or obsolete
                or self.files != self.files | wanted
                or self.shows != self.shows | shows
            ):
                with uninterrupted():
                    self._commit(wanted, staged, obsolete, shows)
        finally:
            self.staging.close()
        return [*staged, *obsolete]

    def stage_changed(self, batch: Batch) -> None:
        """Writes ahead what `publish` will probably need."""
        rows = ((path, digest, self.files.get(path)) for path, digest in batch.digests.items())
        self.staging.put({p: d for p, d, row in rows if not row or row.digest != d}, batch.load)

    def _displaced(self, batches: Mapping[str, Batch]) -> dict[str, str]:
        """On a disk that ignores case: each listed path that is a new one spelled otherwise."""
        new: dict[str, str] = {}
        for path in (path for batch in batches.values() for path in batch.digests):
            if (other := new.setdefault(path.lower(), path)) != path:
                reason = f"this disk ignores case, so it cannot hold both {other} and this file"
                raise OSError(errno.EEXIST, reason, f"{self._folder}/{path}")
        return {old: path for old in self.files if (path := new.get(old.lower(), old)) != old}

    def _stage(
        self, batches: Mapping[str, Batch], respelled: Collection[str], pause: Callable[[], None]
    ) -> tuple[dict[str, Published], dict[str, str]]:
        wanted: dict[str, Published] = {}
        staged: dict[str, str] = {}
        for maker, batch in sorted(batches.items(), key=lambda pair: pair[1].stand_in):
            pause()
            due = {}
            for path, digest in batch.digests.items():
                row, now = self.files.get(path), signature(target := f"{self._folder}/{path}")
                if path in wanted or (batch.stand_in and now and not (row and row.stand_in)):
                    continue
                wanted[path] = Published(digest, now, batch.stand_in, maker)
                is_current = now and row and row.digest == digest and row.is_still_at(target, now)
                if not is_current or path in respelled:
                    if now and os.path.isdir(target):
                        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR), target)
                    due[path] = digest
            if due:
                staged |= self.staging.put(due, batch.load)
        return wanted, staged

    def _commit(
        self,
        wanted: dict[str, Published],
        staged: dict[str, str],
        obsolete: list[str],
        shows: dict[str, dict[str, str]],
    ) -> None:
        is_new = not obsolete and not os.path.lexists(self._folder)
        if not (whole := is_new and self.staging.folder_of(staged.values())):
            self._make_folders(staged)  # if a file is in the way, nothing has changed yet
        # Claimed before they appear: after a crash the next build rewrites or removes them.
        changing = [maker for maker in shows if self.shows.get(maker) != shows[maker]]
        if changing or any(path not in self.files for path in staged):
            self.files |= {path: wanted[path]._replace(signature="") for path in staged}
            self.shows = {maker: self.shows[maker] for maker in self.shows.keys() - changing}
            self._save()
        if obsolete:  # first, since a disk that ignores case takes two names for one
            self._remove(obsolete)
            self._prune_folders(obsolete)
            self._make_folders(staged)
        self.files |= wanted
        if whole:
            replace(whole, self._folder)
        for path, file in staged.items():
            target = f"{self._folder}/{path}"
            if not whole:
                replace(file, target)
            self.files[path] = wanted[path]._replace(signature=signature(target))
        makers = {row.maker for row in self.files.values()}
        self.shows = {m: s for m, s in (self.shows | shows).items() if m in makers or m in shows}
        self._save()

    def withdraw(self) -> int:
        """Remove every published file, and the manifest."""
        disk.require_changeable(self._folder, paths := list(self.files))
        self._remove(paths)
        self._prune_folders(paths)
        remove(self._manifest)
        remove(f"{self._manifest}.tmp")
        with contextlib.suppress(OSError):
            os.rmdir(self._folder)
        return len(paths)

    def _remove(self, paths: list[str]) -> None:
        for path in paths:
            remove(f"{self._folder}/{path}")
            del self.files[path]

    def _make_folders(self, paths: Collection[str]) -> None:
        for folder in {os.path.dirname(path) for path in paths}:
            os.makedirs(f"{self._folder}/{folder}", exist_ok=True)

    def _prune_folders(self, removed: list[str]) -> None:
        folders = set()
        for path in removed:
            while path := os.path.dirname(path):
                folders.add(path)
        for folder in sorted(folders, reverse=True):
            with contextlib.suppress(OSError):
                os.rmdir(f"{self._folder}/{folder}")

    def _save(self) -> None:
        manifest = {"files": self.files, "shows": self.shows}
        write_atomically(self._manifest, json.dumps(manifest).encode())
        self._signature = signature(self._manifest)


def _stays_inside(path: str) -> bool:
    enclosed = f"/{path}/"
    return "\\" not in path and "//" not in enclosed and "/../" not in enclosed
