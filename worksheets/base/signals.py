"""Makes every request to stop as safe as Ctrl-C: a second one, `kill`, and a closed terminal."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STOPPING = [signal.Signals[name] for name in _NAMES if hasattr(signal, name)]
_TIDYING_SECONDS = 4
"""Windows ends a program five seconds after its window was closed."""
_WINDOW_CLOSED = 2
"""The number of that console event on Windows."""

_deaf_until = 0.0
"""The time until which further signals are ignored, so that the program can tidy up."""
_callbacks: list[object] = []
"""Keeps the functions alive that Windows may call for as long as the process runs."""


def stop_gently() -> None:
    """Make every request to stop raise KeyboardInterrupt. Call this when the program starts."""
    handle_stopping(_stop)
    if sys.platform == "win32":
        import ctypes

        _callbacks.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_callbacks[-1], True)


def handle_stopping(handler: Callable[..., None] | signal.Handlers) -> None:
    """Set the handler of each stopping signal that is not ignored, as SIGHUP is under nohup."""
    for number in _STOPPING:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def _stop(*_: object) -> None:
    """Raise KeyboardInterrupt, unless the program is still tidying up after an earlier signal."""
    global _deaf_until
    if time.monotonic() >= _deaf_until:
        _deaf_until = time.monotonic() + _TIDYING_SECONDS
        raise KeyboardInterrupt


def _on_console_event(event: int) -> bool:
    """Turn the closing of the console window into Ctrl-C, and wait for the tidying up.

    Windows calls this function in a thread of its own, and ends the process once it returns.
    """
    if event == _WINDOW_CLOSED:
        signal.raise_signal(signal.SIGINT)
        time.sleep(_TIDYING_SECONDS)
    return False


@contextmanager
def held_back() -> Iterator[Callable[[], None]]:
    """Put off each signal that would stop the program until the block has ended.

    The block gets a function to call wherever it can stop safely. That function raises
    KeyboardInterrupt if a signal is waiting. Handlers that the calling program set are left alone.
    """
    waiting: list[int] = []

    def stop_if_asked() -> None:
        if waiting:
            raise KeyboardInterrupt

    handlers = _replaceable_handlers()
    try:
        for number in handlers:
            signal.signal(number, lambda number, _: waiting.append(number))
        yield stop_if_asked
    finally:
        # Ctrl-C comes last, so that it cannot keep the others from getting their handlers back.
        for number in reversed(handlers):
            signal.signal(number, handlers[number])
        if waiting:
            signal.raise_signal(waiting[0])


def _replaceable_handlers() -> dict[signal.Signals, Any]:
    """Return the handler of each stopping signal, if it is the system's, Python's or ours."""
    # Only the main thread may set a handler.
    if threading.current_thread() is not threading.main_thread():
        return {}
    usual = (signal.SIG_DFL, signal.default_int_handler, _stop)
    handlers = {number: signal.getsignal(number) for number in _STOPPING}
    return {number: handler for number, handler in handlers.items() if handler in usual}


@contextmanager
def blocked() -> Iterator[None]:
    """Block the stopping signals while the block runs, except on Windows, which cannot.

    A process that is started in the block gets none of them until it calls `unblock`.
    """
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPPING)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def unblock() -> None:
    """Let the stopping signals reach a process that was started under `blocked`."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPPING)
