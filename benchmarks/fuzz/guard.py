"""Runs one case under limits of time and memory, and says how it ended."""

import faulthandler
import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable
from typing import NamedTuple

from worksheets import WorksheetError
from worksheets.base.messages import LANGUAGES
from worksheets.base.workers import progress

OUTCOMES = ("read", "refused", "long", "fault")
"""A long case is a large job that was stopped while it still reported progress."""

_LONG_SECONDS = 1


class Verdict(NamedTuple):
    outcome: str
    cause: str = ""
    """Equal for faults of one kind."""
    trace: str = ""


# Neither is an `Exception`, so that no handler in the product takes it for bad input.
class Hang(BaseException):
    pass


class LongJob(BaseException):
    pass


def cap_memory(megabytes: int) -> None:
    """Limit the memory of this process. Only Linux enforces that."""
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))


def judge(read: Callable[[bytes], object], data: bytes, patience: float) -> Verdict:
    began = time.process_time()

    def on_progress(done: int, total: int) -> None:
        if time.process_time() - began > _LONG_SECONDS:
            raise LongJob

    def on_timer(*_: object) -> None:
        raise Hang

    token, handler = progress.set(on_progress), signal.signal(signal.SIGPROF, on_timer)
    # A crash in C, or a hang that no signal can break, ends the run with a traceback.
    faulthandler.enable(sys.__stderr__)
    faulthandler.dump_traceback_later(60 + 20 * patience, exit=True, file=sys.__stderr__)
    try:
        try:
            signal.setitimer(signal.ITIMER_PROF, patience)
            return Verdict(_outcome(read, data))
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    except LongJob:
        return Verdict("long")
    except (Exception, Hang) as error:
        last = traceback.extract_tb(error.__traceback__)[-2 if isinstance(error, Hang) else -1]
        cause = f"{type(error).__name__} in {last.name}"
        return Verdict("fault", cause, traceback.format_exc(limit=-8))
    finally:
        faulthandler.cancel_dump_traceback_later()
        signal.signal(signal.SIGPROF, handler)
        progress.reset(token)


def _outcome(read: Callable[[bytes], object], data: bytes) -> str:
    try:
        read(data)
    except WorksheetError as error:
        texts = [found.text(lang) for found in error.problems for lang in LANGUAGES]
        if not texts or not all(texts):
            raise AssertionError(f"A refusal names no cause: {texts}") from None
        return "refused"
    return "read"
