"""Makes every request to stop as safe as Ctrl-C: a second one, `kill`, and a closed terminal."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_STOPPING = [signal.Signals[name] for name in _NAMES if hasattr(signal, name)]
_TIDYING_SECONDS = 4
"""Windows ends a program five seconds after its window was closed."""
_WINDOW_CLOSED = 2

_deaf_until = 0.0
_callbacks: list[object] = []
"""Windows may call them for as long as the process lives."""


def stop_gently() -> None:
    """For a program's start. Each of the signals then raises KeyboardInterrupt."""
    handle_stopping(_stop)
    if sys.platform == "win32":
        import ctypes

        _callbacks.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_callbacks[-1], True)


def handle_stopping(handler: Callable[..., None] | signal.Handlers) -> None:
    for number in _STOPPING:
        # As under nohup.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


def _stop(*_: object) -> None:
    """An impatient second Ctrl-C must not break into the tidying up after the first."""
    global _deaf_until
    if time.monotonic() >= _deaf_until:
        _deaf_until = time.monotonic() + _TIDYING_SECONDS
        raise KeyboardInterrupt


def _on_console_event(event: int) -> bool:
    """Windows calls it in a thread of its own, and ends the process once it returns."""
    if event == _WINDOW_CLOSED:
        signal.raise_signal(signal.SIGINT)
        time.sleep(_TIDYING_SECONDS)
    return False


@contextmanager
def held_back() -> Iterator[Callable[[], None]]:
    """A signal that would stop the program takes effect only after the block.

    The block may call what it is given wherever it can stop safely. That raises if a signal waits.
    A program's own handlers are left alone.
    """
    waiting: list[int] = []

    def stop_if_asked() -> None:
        if waiting:
            raise KeyboardInterrupt

    is_main = threading.current_thread() is threading.main_thread()
    usual = (signal.SIG_DFL, signal.default_int_handler, _stop)
    handlers = {
        n: signal.getsignal(n) for n in _STOPPING if is_main and signal.getsignal(n) in usual
    }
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


@contextmanager
def blocked() -> Iterator[None]:
    """A process that is started in the block gets no signal until it calls `unblock`.

    Windows cannot do that.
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
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPPING)
