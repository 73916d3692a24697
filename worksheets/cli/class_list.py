"""The command that shows a class list as it is read."""

from collections.abc import Iterator
from dataclasses import asdict

import worksheets
from worksheets.base.messages import messages
from worksheets.base.problems import Notice
from worksheets.cli.command import CliCommand, CliParameter, Invocation
from worksheets.cli.reports import DONE, explained, show_json
from worksheets.cli.terminal import show, warn
from worksheets.compose.recipe.settings import Settings
from worksheets.model.options import File


def command() -> CliCommand:
    parameters = {
        "file": CliParameter(File()),
        "class_": CliParameter(Settings.class_),
        "name_columns": CliParameter(Settings.name_columns),
    }
    return CliCommand("", "roster", parameters, _run, "file", needs_argument=True)


def _run(call: Invocation) -> int:
    class_list = worksheets.read_roster(**call.values, lang=call.lang)
    if call.json:
        show_json({key: rows for key, rows in asdict(class_list).items() if key != "notices"})
    else:
        show("\n".join(_lines(class_list, call.lang)))
    if problems := [notice.problem for notice in class_list.notices if isinstance(notice, Notice)]:
        warn(explained(problems, call.lang))
    return DONE


def _lines(class_list: "worksheets.ClassList", lang: str) -> Iterator[str]:
    """Yield a numbered line for each pupil, and then the rows that were left out."""
    say = messages("", lang, "help")
    yield say("roster.pupils", count=len(class_list.pupils))
    width = len(str(len(class_list.pupils))) + 2
    for number, pupil in enumerate(class_list.pupils, 1):
        details = []
        if pupil.level:
            details.append(messages("", lang)(f"level.{pupil.level}"))
        if pupil.group:
            details.append(say("roster.group", group=pupil.group))
        line = f"{number:{width}}  {pupil.name}"
        yield f"{line}  ({', '.join(details)})" if details else line
    if class_list.skipped:
        yield ""
        yield say("roster.skipped")
    for row in class_list.skipped:
        yield "  " + say("roster.row", row=str(row.row), text=row.text, reason=row.reason)
