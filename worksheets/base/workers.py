"""Runs one function over many items, on several cores when that pays."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_JOBS = 1024
# Windows cannot wait for more processes than this.
_MOST_WORKERS = 61
# The clock decides only where an item is computed, never what comes out.
_WORTH_A_POOL_SECONDS = 0.6
_CHUNK_SECONDS = 0.1

progress: ContextVar[Callable[[int, int], None]] = ContextVar(
    "progress", default=lambda done, total: None
)
"""The function that is told how many of how many items are done. It may draw a progress bar."""

default_jobs: ContextVar[int] = ContextVar("default_jobs", default=1)
"""How many processes to use where the caller names no number. The command line sets every core.

The library starts no workers unasked, since on Windows a script then needs a `__main__` guard.
"""


def every_core() -> int:
    """Return the number of cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int | None
) -> list[Result]:
    """Return the function's result for each item, using up to `jobs` processes.

    The function and the items must pickle, since workers may be started by `spawn`.
    """
    # Only the main thread can hold back Ctrl-C, and threads that fork side by side may hang.
    is_main = threading.current_thread() is threading.main_thread()
    jobs = (jobs or default_jobs.get()) if is_main else 1
    report = progress.get()
    results = []
    report(0, len(items))
    for result in _results(function, items, jobs):
        results.append(result)
        report(len(results), len(items))
    return results


def _results(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int
) -> Iterator[Result]:
    """Yield results from this process, and hand the rest to workers once that seems to pay."""
    started = time.perf_counter()
    for done, item in enumerate(items, 1):
        yield function(item)
        seconds = time.perf_counter() - started
        seconds_each = seconds / done
        left = len(items) - done
        is_worth_a_pool = seconds > _CHUNK_SECONDS and seconds_each * left > _WORTH_A_POOL_SECONDS
        if jobs > 1 and left > 1 and is_worth_a_pool:
            from worksheets.base.pool import pooled

            size = 1 + int(_CHUNK_SECONDS / seconds_each)
            chunks = [items[start : start + size] for start in range(done, len(items), size)]
            yield from pooled(function, chunks, min(jobs, len(chunks), _MOST_WORKERS))
            return
