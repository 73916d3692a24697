"""Worker processes that can be ended at any moment.

Each worker has a pipe of its own, and no thread looks after them. With the shared queues of
`ProcessPoolExecutor`, a signal at the wrong moment ends in a traceback or a hang.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from worksheets.base.problems import WorksheetError, refusal
from worksheets.base.signals import blocked, handle_stopping, held_back, unblock

Item = TypeVar("Item")
Result = TypeVar("Result")
Pipe = Any
"""One end of a pipe. The class of a pipe differs from system to system."""


def pooled(
    function: Callable[[Item], Result], chunks: Sequence[Sequence[Item]], workers: int
) -> Iterator[Result]:
    """Call the function on each item in worker processes, and yield the results in order.

    A worker gets one chunk at a time. If several items fail, the error of the first is raised.
    """
    waiting = enumerate(chunks)
    chunk_at: dict[Pipe, int] = {}
    outcomes: dict[int, list[Result] | Exception] = {}
    with ExitStack() as running:
        with held_back():
            idle: list[Pipe] = [running.enter_context(_worker()) for _ in range(workers)]
        for due in range(len(chunks)):
            try:
                while due not in outcomes:
                    for pipe, (number, chunk) in zip(idle, waiting, strict=False):
                        pipe.send((function, chunk))
                        chunk_at[pipe] = number
                    idle = list(wait(chunk_at))
                    for pipe in idle:
                        outcomes[chunk_at.pop(pipe)] = pipe.recv()
            except (EOFError, OSError):
                raise refusal("worker-stopped") from None
            outcome = outcomes.pop(due)
            if isinstance(outcome, Exception):
                raise outcome
            yield from outcome


@contextmanager
def _worker() -> Iterator[Pipe]:
    """Start a worker, give the pipe to it, and kill the worker when the block ends."""
    process_class = _process_class()
    ours, theirs = multiprocessing.Pipe()
    process = process_class(target=_serve, args=(theirs,), daemon=True)
    with ours:
        with theirs, blocked():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _process_class() -> type[multiprocessing.process.BaseProcess]:
    """Return the class that forks a worker where that is usual, and otherwise spawns one."""
    if multiprocessing.get_start_method() == "fork":
        return multiprocessing.Process
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        # If the tracker started with the first worker, it would unblock the signals.
        resource_tracker.ensure_running()
    # A fork server would pass the blocked signals on to the program's other processes.
    return multiprocessing.get_context("spawn").Process


def _serve(pipe: Pipe) -> None:
    """Work on each chunk that comes through the pipe, and send back its outcome."""
    _start_worker()
    with suppress(EOFError, OSError):
        while True:
            function, chunk = pipe.recv()
            pipe.send(_outcome(function, chunk))


def _outcome(function: Callable[[Item], Result], chunk: Sequence[Item]) -> list[Result] | Exception:
    """Return the results for a chunk, or the first error. A crash carries its traceback."""
    try:
        return [function(item) for item in chunk]
    except Exception as error:
        if not isinstance(error, WorksheetError):
            error.add_note(traceback.format_exc())
        return error


def _start_worker() -> None:
    """Make this worker deaf to Ctrl-C, and have it end when its parent does."""
    # The terminal signals the workers too, but it is the parent that ends them.
    handle_stopping(signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    unblock()
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
