"""The command that shows a class list as it is read."""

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
    own = {"file": CliParameter(File()), "class_": CliParameter(Settings.class_)}
    return CliCommand("", "roster", own, _run, "file", needs_argument=True)


def _run(call: Invocation) -> int:
    found = worksheets.read_roster(**call.values, lang=call.lang)
    say = messages("", call.lang, "help")
    if call.json:
        show_json({key: rows for key, rows in asdict(found).items() if key != "notices"})
    else:
        lines = [say("roster.pupils", count=len(found.pupils))]
        width = len(str(len(found.pupils))) + 2
        for number, pupil in enumerate(found.pupils, 1):
            level = pupil.level and messages("", call.lang)(f"level.{pupil.level}")
            group = pupil.group and say("roster.group", group=pupil.group)
            details = ", ".join(filter(None, (level, group)))
            lines.append(f"{number:{width}}  {pupil.name}" + (f"  ({details})" if details else ""))
        lines += ["", say("roster.skipped")] if found.skipped else []
        lines += (
            f"  {say('roster.row', **asdict(row) | {'row': str(row.row)})}" for row in found.skipped
        )
        show("\n".join(lines))
    if problems := [notice.problem for notice in found.notices if isinstance(notice, Notice)]:
        warn(explained(problems, call.lang))
    return DONE
