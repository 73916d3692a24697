"""Runs one function over many items, on several cores when that pays."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextvars import ContextVar
from typing import TypeVar

from worksheets.base.problems import refusal
from worksheets.base.signals import blocked, handle_stopping, held_back, unblock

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
"""Told how many of how many items are done. The command line draws a bar from it."""

default_jobs: ContextVar[int] = ContextVar("default_jobs", default=1)
"""The command line raises it to every core. On Windows, a script that starts workers needs a
`__main__` guard, so the library starts none unless it is asked to."""


def every_core() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int | None
) -> list[Result]:
    """`function` and the items must pickle, since workers may be started by `spawn`."""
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
    started = time.perf_counter()
    for done, item in enumerate(items, 1):
        yield function(item)
        spent, left = time.perf_counter() - started, len(items) - done
        each = spent / done
        if jobs > 1 and left > 1 and spent > _CHUNK_SECONDS and each * left > _WORTH_A_POOL_SECONDS:
            workers = min(jobs, left, _MOST_WORKERS)
            yield from _pooled(function, items[done:], workers, 1 + int(_CHUNK_SECONDS / each))
            return


def _pooled(
    function: Callable[[Item], Result], items: Sequence[Item], workers: int, chunk: int
) -> Iterator[Result]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context, get_start_method

    # A fork server would pass our blocked signals on to the program's other processes.
    method = "spawn" if get_start_method() == "forkserver" else None
    pool = ProcessPoolExecutor(workers, get_context(method), initializer=_start_worker)
    try:
        # Not pool.map: on an error it cancels futures while the pool is failing them.
        # A pool that is interrupted as it starts cannot be shut down.
        with held_back(), blocked():
            futures = [
                pool.submit(_map_chunk, function, items[start : start + chunk])
                for start in range(0, len(items), chunk)
            ]
        for future in futures:
            yield from future.result()
    except BrokenProcessPool:
        raise refusal("worker-stopped") from None
    finally:
        pool.shutdown(cancel_futures=True)


# Plain flags: a signal handler that takes a lock may wait for itself.
_is_computing = _is_interrupted = False


def _map_chunk(function: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    global _is_computing
    try:
        _is_computing = True
        if _is_interrupted:
            raise KeyboardInterrupt
        return [function(item) for item in items]
    finally:
        _is_computing = False


def _interrupt(*_: object) -> None:
    """Ends a worker's computing at once, but never a message that it is sending.

    Only the first signal may raise, since it can come before `_is_computing` is taken back.
    """
    global _is_interrupted
    is_first, _is_interrupted = not _is_interrupted, True
    if is_first and _is_computing:
        raise KeyboardInterrupt


def _start_worker() -> None:
    # The terminal signals the workers too. SIGTERM is how the pool ends them.
    handle_stopping(_interrupt)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    unblock()


def _end_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
