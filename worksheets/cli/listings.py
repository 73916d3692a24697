"""Prints the lists of templates, exercises and printouts, as text or as JSON."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import worksheets
from worksheets.base.messages import messages
from worksheets.cli.command import Invocation
from worksheets.cli.reports import DONE, show_json
from worksheets.cli.terminal import columns, show

if TYPE_CHECKING:
    from worksheets.api.exercise_list import OptionInfo


def show_templates(call: Invocation) -> int:
    templates = worksheets.list_templates(lang=call.values.get("lang", call.lang))
    if call.json:
        show_json([asdict(template) for template in templates])
        return DONE
    say = messages("", call.lang, "help")
    rows = []
    for template in templates:
        youngest, oldest = template.ages
        text = say(
            "cli.template",
            summary=template.summary,
            least=youngest,
            most=oldest,
            minutes=template.minutes,
        )
        rows.append((template.name, text))
    show(columns(rows))
    return DONE


def show_exercises(call: Invocation) -> int:
    """Print the exercises that were asked for. If that is only one, print its options too."""
    lang = call.values.get("lang", call.lang)
    exercises = worksheets.list_exercises(call.values.get("name"), lang=lang)
    options = exercises[0].options if len(exercises) == 1 else []
    if call.json:
        tables = [asdict(exercise) for exercise in exercises]
        if options:
            tables[0]["options"] = [_option_as_json(option) for option in options]
        show_json(tables)
        return DONE
    show(columns((exercise.name, exercise.summary) for exercise in exercises))
    if options:
        say = messages("", call.lang, "help")
        rows = []
        for option in options:
            text = option.summary
            if option.default:
                text = say("cli.with_default", help=text, default=str(option.default))
            rows.append((option.name, text))
        show(f"\n{say('cli.task_options')}\n{columns(rows, '  ')}")
    return DONE


def _option_as_json(option: "OptionInfo") -> dict[str, Any]:
    """Return the option's fields without those that do not apply. The default always stays."""
    fields = asdict(option).items()
    return {name: value for name, value in fields if value is not None or name == "default"}


def show_printouts(call: Invocation) -> int:
    """Print the latest printouts, each with its date, its first code and its title."""
    printouts = worksheets.list_printouts()
    say = messages("", call.lang, "help")
    if call.json:
        show_json([asdict(printout) for printout in printouts])
    elif printouts:
        rows = []
        for printout in printouts:
            title = "".join(sign if sign.isprintable() else " " for sign in printout.title)
            text = say("cli.printout", title=title, count=len(printout.codes))
            rows.append((f"{printout.date.replace('T', ' ')}  {printout.codes[0]}", text))
        show(f"{columns(rows)}\n\n{say('cli.key_by_code', code=printouts[0].codes[0])}")
    else:
        show(say("cli.no_printouts"))
    return DONE
