"""Lets another core write the files of finished outputs, while this one makes the next."""

import marshal
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from headword.engine import forks
from headword.store.publish import Batch, Publisher


class Ahead:
    """It only saves time: publishing writes whatever is not ready by then.

    There is one fork at a time, since a folder takes new files no faster from several.
    """

    def __init__(self, publisher: Publisher, workers: int) -> None:
        self._publisher, self._workers, self._staging = publisher, workers, publisher.staging
        self._fork = ExitStack()
        self._join: Callable[[], list[bytes]] = list

    def start(self, batches: Sequence[Batch]) -> None:
        def work(index: int) -> None:
            self._publisher.stage_changed(batches[index])

        def harvest() -> bytes:
            return marshal.dumps(self._staging.ready)

        if forks.helpers_for(len(batches), self._workers):
            self.finish()
            self._staging.open(mirrored=True)
            self._join = self._fork.enter_context(forks.spread(len(batches), 1, work, harvest))

    def finish(self) -> None:
        with self._fork:
            for reply in self._join():
                self._staging.ready |= marshal.loads(reply)
        self._join = list

    def close(self) -> None:
        self._fork.close()
        self._staging.close()
