"""Lets idle cores write the files of finished outputs, while this one makes the next."""

import marshal
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from headword.engine import forks
from headword.store.publish import Batch, Publisher


class Ahead(ExitStack):
    """It only saves time: publishing writes whatever is not ready by then."""

    def __init__(self, publisher: Publisher, workers: int) -> None:
        super().__init__()
        self._publisher, self._workers, self._staging = publisher, workers, publisher.staging
        self._started: list[Callable[[], list[bytes]]] = []

    def start(self, batches: Sequence[Batch]) -> None:
        def work(index: int) -> None:
            self._publisher.stage_changed(batches[index])

        def harvest() -> bytes:
            return marshal.dumps(self._staging.ready)

        if helpers := forks.helpers_for(len(batches), self._workers):
            self._staging.open(mirrored=True)
            if not self._started:
                self.callback(self._staging.close)
            spread = forks.spread(len(batches), helpers, work, harvest)
            self._started.append(self.enter_context(spread))

    def finish(self) -> None:
        for reply in (reply for join in self._started for reply in join()):
            self._staging.ready |= marshal.loads(reply)
