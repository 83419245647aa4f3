"""Spreads work in Python over the cores."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import BinaryIO

# A process must have this many items to earn its start.
_WORTH_A_FORK = 12
# A share's number is one byte, which a pipe hands to exactly one reader.
_SHARES = 256


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def helpers_for(items: int, workers: int) -> int:
    """How many forks should join this process; none where a fork is unsafe."""
    is_safe = sys.platform == "linux" and threading.active_count() == 1
    return max(min(workers, items // _WORTH_A_FORK) - 1, 0) if is_safe else 0


@contextmanager
def spread(
    items: int,
    helpers: int,
    work: Callable[[int], None],
    harvest: Callable[[], bytes],
    become_fork: Callable[[], None] = lambda: None,
) -> Iterator[Callable[[], list[bytes]]]:
    """Forks call `work` with each index. What it gives joins in, and gives each fork's `harvest`.

    A fork that fails gives nothing. The caller does what is left, and so meets the cause itself.
    """
    size, parent = -(-items // _SHARES), os.getpid()
    queue, filling = os.pipe()
    os.write(filling, bytes(range(-(-items // size))))
    os.close(filling)

    def taken() -> Iterator[int]:
        while share := os.read(queue, 1):
            yield from range(share[0] * size, min((share[0] + 1) * size, items))

    def help(reply: BinaryIO) -> None:
        become_fork()
        for index in taken():
            if os.getppid() != parent:  # it shares the lock of a build that was killed
                return
            work(index)
        reply.write(len(data := harvest()).to_bytes(8))
        reply.write(data)

    def join() -> list[bytes]:
        for index in taken():
            work(index)
        harvests = [(int.from_bytes(reply.read(8)), reply.read()) for reply in replies]
        return [data for length, data in harvests if data and len(data) == length]

    with ExitStack() as stack:
        stack.callback(os.close, queue)
        gc.freeze()  # a collection in a fork would copy every page that it touches
        stack.callback(gc.unfreeze)
        # Python drops a Ctrl-C that comes in the middle of a fork. The forks never see one.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            replies = [_fork(stack, help) for _ in range(helpers)]
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        yield join


def _fork(stack: ExitStack, help: Callable[[BinaryIO], None]) -> BinaryIO:
    ours, theirs = os.pipe()
    if not (pid := os.fork()):
        try:
            os.close(ours)
            with open(theirs, "wb") as reply:
                help(reply)
        finally:
            os._exit(0)
    os.close(theirs)
    stack.callback(os.waitpid, pid, 0)
    stack.callback(os.kill, pid, signal.SIGKILL)
    return stack.enter_context(open(ours, "rb"))
