"""Starts the command line, and turns every way of failing into a sentence and an exit status."""

import gc
import os
import re
import signal
import sys
from collections.abc import Collection, Sequence

from worksheets import __version__, puzzles
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.problems import (
    WorksheetError,
    as_word,
    choose,
    problem,
    quoted,
    refusal,
    suggestion,
)
from worksheets.base.signals import handle_stopping
from worksheets.base.system_locale import system_language
from worksheets.base.workers import default_jobs, every_core
from worksheets.cli import general, puzzle_commands, terminal
from worksheets.cli.command import CliCommand, Invocation, help_page
from worksheets.cli.reports import DONE, explained

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
_VALUE_WITH_DASHES = re.compile(r"-[-0-9A-P\s|+]{15,}")
_HELP = ("-h", "--help")


def main() -> None:
    # A run mostly builds things that it keeps, so looking for garbage often is wasted time.
    gc.set_threshold(200_000)
    terminal.prepare()
    status = run(sys.argv[1:])
    handle_stopping(signal.SIG_IGN)  # Nothing is left to stop.
    gc.freeze()  # Nor is a last search for garbage of any use.
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    lang, status = _language(arguments), BAD_INPUT
    jobs = default_jobs.set(every_core())
    try:
        # A puzzle that starts with a dash for a blank is not an option.
        words = [f" {word}" if _VALUE_WITH_DASHES.fullmatch(word) else word for word in arguments]
        found = _command(words, lang)
        if isinstance(found, str):
            terminal.show(found)
            return DONE
        command, rest = found
        lang = _language(rest, [f for f, one in command.spelt_flags.items() if not one.is_flag])
        return _run(command, rest, lang)
    except WorksheetError as error:
        problems = error.problems
    except terminal.PipeClosed:
        return PIPE_CLOSED
    except KeyboardInterrupt:
        problems, status = [problem("stopped")], INTERRUPTED
    except MemoryError:
        problems = [problem("out-of-memory")]
    except Exception as error:
        if os.environ.get("WORKSHEETS_DEBUG"):
            raise
        problems = [problem("unforeseen", cause=f"{type(error).__name__}: {error}")]
    finally:
        default_jobs.reset(jobs)
    terminal.warn(explained(problems, lang))
    return status


def _language(arguments: Sequence[str], with_value: Collection[str] = ("--lang",)) -> str:
    """Needed before the arguments are parsed, since that may fail."""
    named, words = "", iter(arguments)
    for word in words:
        flag, equals, value = word.partition("=")
        if flag in with_value and not equals:
            value = next(words, "")
        if flag == "--lang":
            named = as_word(value)
    return named if named in LANGUAGES else system_language()


def _command(words: list[str], lang: str) -> tuple[CliCommand, list[str]] | str:
    """The command and the words after it, or the text to show if none is asked for."""
    if words[:1] == ["--version"]:
        return f"worksheets {__version__}"
    words, puzzle = _without_separator(words), ""
    if words and words[0] in puzzles.NAMES:
        puzzle, words = words[0], _without_separator(words[1:])
    names = puzzle_commands.command_names(puzzle) if puzzle else [*general.NAMES, *puzzles.NAMES]
    if not words or any(word in _HELP for word in words if words[0] not in names):
        return _overview(puzzle, names, lang)
    name, *rest = words
    if name not in names:
        raise refusal("unknown-command", value=quoted(name), advice=suggestion(name, names))
    return puzzle_commands.command(puzzle, name) if puzzle else general.command(name), rest


def _without_separator(words: list[str]) -> list[str]:
    """Scripts put -- before words that are not to be read as options."""
    return words[1:] if words[:1] == ["--"] else words


def _run(command: CliCommand, words: Sequence[str], lang: str) -> int:
    # Asking for nothing but help needs no parser, which takes a while to load.
    is_help = words and set(words) <= set(_HELP)
    values = {"help": True} if is_help else command.parse(words, lang)
    if values.pop("help", False):
        terminal.show(command.help(lang))
        return DONE
    if "lang" in values and "lang" not in command.own:
        choose("lang", values.pop("lang"), LANGUAGES)
    as_json = values.pop("json", False)
    with terminal.progress_bar():
        return command.run(Invocation(values, as_json, lang))


def _overview(puzzle: str, names: Sequence[str], lang: str) -> str:
    say = messages(puzzle, lang, "help")
    commands = [
        (
            name,
            messages(name, lang, "help")("summary")
            if name in (*puzzles.NAMES, puzzles.FREE_BOARD)
            else say(f"command.{name}.summary"),
        )
        for name in names
    ]
    flags = [] if puzzle else [("--version", say("option.version.help"))]
    flags.append((", ".join(_HELP), say("option.help.help")))
    return help_page(
        say("cli.group_usage", command=f"worksheets {puzzle}".strip()),
        say("summary"),
        {say("cli.options"): flags, say("cli.commands"): commands},
        say("cli.examples"),
        say("examples"),
    )
