"""Starts the command line, and turns every way of failing into a sentence and an exit status."""

import gc
import os
import re
import signal
import sys
from collections.abc import Sequence

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.cli import terminal

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_PUZZLE_WITH_DASHES = re.compile(r"-[-0-9A-P\s|+]{15,}")


def main() -> None:
    # A run mostly builds things that it keeps, so looking for garbage often is wasted time.
    gc.set_threshold(200_000)
    terminal.prepare()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    status = run(sys.argv[1:])
    gc.freeze()  # And so is a last search as the process ends.
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    try:
        return _dispatch(arguments)
    except OptionError as error:
        terminal.warn(f"--{error.option.replace('_', '-')}: {error.problem}")
    except WorksheetError as error:
        terminal.warn(str(error))
    except terminal.PipeClosed:
        return PIPE_CLOSED
    except KeyboardInterrupt:
        terminal.warn("Stopped. No file was left half-written.")
        return INTERRUPTED
    except MemoryError:
        terminal.warn("The computer ran out of memory. Ask for fewer or smaller puzzles.")
    except Exception as error:
        if os.environ.get("WORKSHEETS_DEBUG"):
            raise
        terminal.warn(
            f"Something went wrong inside worksheets ({type(error).__name__}: {error}). "
            "Set WORKSHEETS_DEBUG=1 and run it again to see details for a bug report."
        )
    return BAD_INPUT


def _dispatch(arguments: Sequence[str]) -> int:
    import typer

    from worksheets.base.workers import default_jobs, every_core
    from worksheets.cli.app import app

    # A puzzle that starts with a dash for a blank is not an option.
    typed = [f" {word}" if _PUZZLE_WITH_DASHES.fullmatch(word) else word for word in arguments]
    command = typer.main.get_command(app)
    jobs = default_jobs.set(every_core())
    try:
        with terminal.progress_bar(), command.make_context("worksheets", typed) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except typer.TyperException as error:
        # Whole numbers are the only values that typer itself converts.
        if type(error) is typer.BadParameter and error.param:
            raise OptionError(error.param.name or "", "use a whole number, such as 6.") from None
        path = getattr(getattr(error, "ctx", None), "command_path", "worksheets")
        problem = error.format_message().rstrip(".")
        stop_mark = "" if problem.endswith(("?", "?)")) else "."
        raise WorksheetError(f"{problem}{stop_mark} See '{path} --help'.") from None
    except BrokenPipeError:
        raise terminal.silenced() from None
    finally:
        default_jobs.reset(jobs)
    return 0
