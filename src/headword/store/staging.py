"""New files of the site, written aside until all of them can take their places."""

import os
import shutil
from collections.abc import Callable, Mapping


class Staging:
    """Forks may write into it at once, each under its own names."""

    def __init__(self, folder: str) -> None:
        self.folder, self._is_open = folder, False
        # The files that are known to be whole, by their paths in the site and their digests.
        self.ready: dict[tuple[str, str], str] = {}

    def open(self) -> None:
        if not self._is_open:
            self.close()
            os.makedirs(self.folder)
            self._is_open = True

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.ready, self._is_open = {}, False

    def put(
        self, digests: Mapping[str, str], load: Callable[[], Mapping[str, bytes]]
    ) -> dict[str, str]:
        """Gives the file that waits for each path."""
        if missing := [wanted for wanted in digests.items() if wanted not in self.ready]:
            contents, prefix = load(), f"{self.folder}/{os.getpid()}-"
            for path, digest in missing:
                with open(file := f"{prefix}{len(self.ready)}", "wb") as stream:
                    stream.write(contents[path])
                self.ready[path, digest] = file
        return {path: self.ready[path, digest] for path, digest in digests.items()}
