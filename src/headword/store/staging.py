"""New files of the site, written aside until all of them can take their places."""

import os
import shutil
from collections.abc import Callable, Mapping

from headword.store.observations import digest


class Staging:
    """Forks may write into it at once. `ready` has the files that are known to be whole."""

    def __init__(self, folder: str) -> None:
        self.folder, self.ready, self._is_open = folder, set[str](), False

    def open(self) -> None:
        if not self._is_open:
            self.close()
            os.makedirs(self.folder)
            self._is_open = True

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.ready, self._is_open = set(), False

    def put(
        self, digests: Mapping[str, str], load: Callable[[], Mapping[str, bytes]]
    ) -> dict[str, str]:
        """Gives the file that waits for each path."""
        files = {path: f"{self.folder}/{digest(path + known)}" for path, known in digests.items()}
        if missing := {path: file for path, file in files.items() if file not in self.ready}:
            contents = load()
            for path, file in missing.items():
                with open(file, "wb") as stream:
                    stream.write(contents[path])
                self.ready.add(file)
        return files
