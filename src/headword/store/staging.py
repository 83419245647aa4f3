"""New files of the site, written aside until all of them can take their places."""

import os
import shutil
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import BinaryIO


class Staging:
    """Forks may write into it at once: no two get the same file."""

    def __init__(self, folder: str) -> None:
        self.folder, self._is_open, self._mirror = folder, False, ""
        # The files that are known to be whole, by their paths in the site and their digests.
        self.ready: dict[tuple[str, str], str] = {}
        self._made: set[str] = set()

    def open(self, mirrored: bool = False) -> None:
        """If `mirrored`, files get their paths in the site where they can."""
        if not self._is_open:
            self.close()
            os.makedirs(self.folder)
            self._is_open, self._mirror = True, f"{self.folder}/mirror" * mirrored

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.ready, self._made, self._is_open = {}, set(), False

    def put(
        self, digests: Mapping[str, str], load: Callable[[], Mapping[str, bytes]]
    ) -> dict[str, str]:
        """Gives the file that waits for each path."""
        if missing := [wanted for wanted in digests.items() if wanted not in self.ready]:
            contents = load()
            for path, digest in missing:
                with self._create(path) as stream:
                    stream.write(contents[path])
                self.ready[path, digest] = stream.name
        return {path: self.ready[path, digest] for path, digest in digests.items()}

    def _create(self, path: str) -> BinaryIO:
        if self._mirror:
            with suppress(OSError):
                if (folder := path.rpartition("/")[0]) not in self._made:
                    os.makedirs(f"{self._mirror}/{folder}", exist_ok=True)
                    self._made.add(folder)
                return open(f"{self._mirror}/{path}", "xb")
        return open(f"{self.folder}/{os.getpid()}-{len(self.ready)}", "wb")

    def folder_of(self, files: Collection[str]) -> str:
        """One that is laid out as the site and holds just these; empty if there is none."""
        held = {f"{top}/{name}" for top, _, names in os.walk(self._mirror) for name in names}
        return self._mirror if held and held == set(files) else ""
