"""Prints what a command has done, as text or as JSON."""

from collections.abc import Iterable
from json import dumps

from worksheets.api.result import Result
from worksheets.base.messages import messages
from worksheets.base.phrases import as_flag, as_key
from worksheets.base.problems import NoSolutionError, Notice, Problem
from worksheets.cli.command import Invocation
from worksheets.cli.terminal import show, warn

DONE, ANSWER_IS_NO = 0, 1
_MOST_NAMED_FILES = 6


def show_json(value: object) -> None:
    show(dumps(value))


def show_result(result: Result, call: Invocation, **details: int) -> int:
    files, say = [str(path) for path in result.files], messages("", call.lang, "help")
    notices = [
        notice.problem.text(call.lang, as_flag) if isinstance(notice, Notice) else notice
        for notice in result.notices
    ]
    if call.json:
        seed = {} if result.seed is None else {"seed": result.seed}
        codes = {"codes": result.codes} if result.codes else {}
        show_json({"files": files, **seed, **codes, "notices": notices, **details})
    else:
        if len(files) > _MOST_NAMED_FILES:
            endings = (".pdf", ".docx", ".html")
            named = [path for path in files[:3] if path.lower().endswith(endings)]
            files = named or files[:1]
            more = len(result.files) - len(files)
            files.append(say("cli.more", count=more, folder=str(result.files[-1].parent)))
        show("\n".join(say("cli.wrote", file=path) for path in files))
        if result.seed is not None:
            show(say("cli.seed", seed=str(result.seed)))
    for notice in notices:
        warn(notice)
    return DONE


def show_no_figure(error: NoSolutionError, call: Invocation) -> int:
    reason = explained(error.problems, call.lang)
    if call.json:
        show_json({"files": [], "reason": reason})
    warn(reason)
    return ANSWER_IS_NO


def explained(problems: Iterable[Problem], lang: str) -> str:
    """An option that stands in a recipe is spelt as it is there."""
    texts = (one.text(lang, as_key if one.in_recipe else as_flag) for one in problems)
    return "\n".join(dict.fromkeys(texts))
