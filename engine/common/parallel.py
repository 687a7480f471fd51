"""Spreading work over the cores."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_lazily(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int
) -> Generator[Result, None, None]:
    """Results in order. Items are drawn just in time, so their source may change its mind."""
    running: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(threads, "tagloom-work")
    try:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > 2 * threads - 1:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
