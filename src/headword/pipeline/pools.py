"""Spreads jobs over the cores. Each function gives the keys with their results as they finish."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

T = TypeVar("T")

# Fewer jobs than this are done sooner than processes are started.
_WORTH_FORKING = 24
_LARGEST_CHUNK = 32
_inherited_work: Callable[[str], Any]


def in_turn(keys: list[str], work: Callable[[str], T]) -> Iterator[tuple[str, T]]:
    return ((key, work(key)) for key in keys)


def in_threads(
    keys: list[str], work: Callable[[str], T], workers: int, abort: Callable[[], None]
) -> Iterator[tuple[str, T]]:
    """For work that waits for a process. `abort` must end the jobs that are under way."""
    if len(keys) == 1:
        yield from in_turn(keys, work)
        return
    from concurrent.futures import ThreadPoolExecutor, as_completed

    with ThreadPoolExecutor(workers) as pool:
        try:
            futures = {pool.submit(work, key): key for key in keys}
            yield from ((futures[future], future.result()) for future in as_completed(futures))
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            abort()
            raise


def in_forks(keys: list[str], work: Callable[[str], T], workers: int) -> Iterator[tuple[str, T]]:
    """For work in Python. Only its results come back; where a fork is unsafe, it goes in turn."""
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    if not can_fork or workers == 1 or len(keys) < _WORTH_FORKING:
        yield from in_turn(keys, work)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    # The first job loads the modules and templates, once for all processes.
    first, *others = keys
    yield first, work(first)
    workers = min(workers, len(keys) // 8)
    chunk = min(len(keys) // (8 * workers), _LARGEST_CHUNK)
    gc.freeze()  # a collection in a fork would copy every page that it touches
    pool = ProcessPoolExecutor(workers, get_context("fork"), _settle, (work,))
    try:
        # Python drops a Ctrl-C that comes in the middle of a fork. The forks never see one.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            results = pool.map(_work, others, chunksize=chunk)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        yield from zip(others, results, strict=True)
    except BrokenExecutor:
        raise OSError("a process of the build died; memory may have run out") from None
    finally:
        pool.shutdown(cancel_futures=True)
        gc.unfreeze()


def _settle(work: Callable[[str], Any]) -> None:
    global _inherited_work
    _inherited_work = work
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _work(key: str) -> Any:
    return _inherited_work(key)


def _end_with_parent() -> None:
    """A fork shares the build's lock, so it must not outlive a builder that is killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
