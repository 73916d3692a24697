"""Prints what a command has done, as text or as JSON."""

from collections.abc import Iterable, Sequence
from json import dumps
from pathlib import Path

from worksheets.api.result import Result
from worksheets.base.messages import messages
from worksheets.base.phrases import as_flag, as_key
from worksheets.base.problems import NoSolutionError, Notice, Problem
from worksheets.cli.command import Invocation
from worksheets.cli.terminal import show, warn

DONE, ANSWER_IS_NO = 0, 1
_MOST_NAMED_FILES = 6
_MOST_NAMED_DOCUMENTS = 3
_DOCUMENT_ENDINGS = (".pdf", ".docx", ".html")


def show_json(value: object) -> None:
    show(dumps(value))


def show_result(result: Result, call: Invocation, **details: int) -> int:
    """Print a run's files, seed and notices, and return its exit status. JSON has `details` too."""
    notices = [
        notice.problem.text(call.lang, as_flag) if isinstance(notice, Notice) else notice
        for notice in result.notices
    ]
    if call.json:
        table: dict[str, object] = {"files": [str(path) for path in result.files]}
        if result.seed is not None:
            table["seed"] = result.seed
        if result.codes:
            table["codes"] = result.codes
        show_json({**table, "notices": notices, **details})
    else:
        say = messages("", call.lang, "help")
        for name in _file_names(result.files, call.lang):
            show(say("cli.wrote", file=name))
        if result.seed is not None:
            show(say("cli.seed", seed=str(result.seed)))
    for notice in notices:
        warn(notice)
    return DONE


def _file_names(files: Sequence[Path], lang: str) -> list[str]:
    """Return the names of the files. Of many, name the first documents and count the rest."""
    if len(files) <= _MOST_NAMED_FILES:
        return [str(path) for path in files]
    first_files = files[:_MOST_NAMED_DOCUMENTS]
    named = [path for path in first_files if path.suffix.lower() in _DOCUMENT_ENDINGS] or files[:1]
    say = messages("", lang, "help")
    rest = say("cli.more", count=len(files) - len(named), folder=str(files[-1].parent))
    return [*map(str, named), rest]


def show_no_figure(error: NoSolutionError, call: Invocation) -> int:
    """Print why there is nothing to draw, and return the exit status for that."""
    reason = explained(error.problems, call.lang)
    if call.json:
        show_json({"files": [], "reason": reason})
    warn(reason)
    return ANSWER_IS_NO


def explained(problems: Iterable[Problem], lang: str) -> str:
    """Return a line for each different problem. It spells an option as the user has typed it."""
    texts = (problem.text(lang, as_key if problem.in_recipe else as_flag) for problem in problems)
    return "\n".join(dict.fromkeys(texts))
