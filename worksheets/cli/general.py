"""The commands that belong to no one puzzle."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import worksheets
from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.problems import refusal
from worksheets.cli import app, class_list, figures, puzzle_commands
from worksheets.cli.command import CliCommand, CliParameter, Invocation, columns
from worksheets.cli.reports import DONE, show_json, show_result
from worksheets.cli.terminal import show
from worksheets.compose.recipe.settings import DEFAULT_TEMPLATE, Settings
from worksheets.model.options import Destination, File, Option, Text
from worksheets.model.shared_options import FONT, LANG

_NAME = Text(100, DEFAULT_TEMPLATE)


def _build(call: Invocation) -> int:
    return show_result(worksheets.build(**call.values), call)


def _templates(call: Invocation) -> int:
    found = worksheets.list_templates(lang=call.values.get("lang", call.lang))
    if call.json:
        show_json([asdict(template) for template in found])
        return DONE
    say = messages("", call.lang, "help")
    show(
        columns(
            (
                t.name,
                say(
                    "cli.template",
                    summary=t.summary,
                    least=t.ages[0],
                    most=t.ages[1],
                    minutes=t.minutes,
                ),
            )
            for t in found
        )
    )
    return DONE


def _exercises(call: Invocation) -> int:
    lang, say = call.values.get("lang", call.lang), messages("", call.lang, "help")
    found = worksheets.list_exercises(call.values.get("name"), lang=lang)
    options = found[0].options if len(found) == 1 else []
    if call.json:
        tables = [
            {
                key: value
                for key, value in asdict(o).items()
                if value is not None or key == "default"
            }
            for o in options
        ]
        show_json(
            [asdict(exercise) | ({"options": tables} if tables else {}) for exercise in found]
        )
        return DONE
    show(columns((exercise.name, exercise.summary) for exercise in found))
    if options:
        rows = (
            (
                o.name,
                say("cli.with_default", help=o.summary, default=str(o.default))
                if o.default
                else o.summary,
            )
            for o in options
        )
        show(f"\n{say('cli.task_options')}\n{columns(rows, '  ')}")
    return DONE


def _new(call: Invocation) -> int:
    result = worksheets.new_recipe(**call.values)
    show_result(result, call)
    if not call.json:
        show(messages("", call.lang, "help")("cli.edit_it", file=str(result.files[0])))
    return DONE


def _key(call: Invocation) -> int:
    if "sheet" in call.values:
        return show_result(worksheets.make_key(**call.values), call)
    if call.values:
        raise refusal("key-of-which-sheet")
    return _printouts(call)


def _printouts(call: Invocation) -> int:
    found, say = worksheets.list_printouts(), messages("", call.lang, "help")
    if call.json:
        show_json([asdict(printout) for printout in found])
    elif found:
        rows = []
        for printout in found:
            title = "".join(sign if sign.isprintable() else " " for sign in printout.title)
            words = say("cli.printout", title=title, count=len(printout.codes))
            rows.append((f"{printout.date.replace('T', ' ')}  {printout.codes[0]}", words))
        show(f"{columns(rows)}\n\n{say('cli.key_by_code', code=found[0].codes[0])}")
    else:
        show(say("cli.no_printouts"))
    return DONE


NAMES = (
    "app",
    "build",
    "templates",
    "exercises",
    "new",
    "key",
    "roster",
    puzzles.FREE_BOARD,
    "figures",
)


def command(name: str) -> CliCommand:
    def declared(
        run: Callable[[Invocation], int], argument: str, **options: Option[Any]
    ) -> CliCommand:
        own = {key: CliParameter(option) for key, option in options.items()}
        return CliCommand("", name, own, run, argument)

    if name == puzzles.FREE_BOARD:
        return replace(puzzle_commands.command(name, "draw"), typed_as=name)
    if name == "app":
        return app.command()
    if name == "figures":
        return figures.command()
    if name == "roster":
        return class_list.command()
    if name == "build":
        own = {key: CliParameter(option) for key, option in Settings.declared.items()}
        for puzzle in map(puzzles.puzzle, puzzles.NAMES):
            own |= {k: CliParameter(o, puzzle=puzzle.name) for k, o in puzzle.whole_sheet.items()}
        return CliCommand("", name, {"recipe": CliParameter(_NAME), **own}, _build, "recipe")
    return {
        "templates": declared(_templates, "", lang=LANG),
        "exercises": declared(_exercises, "name", name=Text(100, None), lang=LANG),
        "new": declared(
            _new, "template", template=_NAME, from_=File(), output=Destination([".toml"])
        ),
        "key": declared(_key, "sheet", sheet=File(), output=Destination([".pdf"]), font=FONT),
    }[name]
