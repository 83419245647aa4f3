"""Spreads jobs over the cores."""

from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")


def completed(
    keys: list[str],
    work: Callable[[str], T],
    workers: int,
    threads: bool,
    abort: Callable[[], None],
) -> Iterator[tuple[str, T]]:
    """Each key with its result, as they finish. Threads suit work that waits for a process."""
    if not threads or len(keys) == 1:
        yield from ((key, work(key)) for key in keys)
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
