"""A puzzle's commands, made from its declaration."""

from functools import partial

import worksheets
from worksheets import puzzles
from worksheets.api import puzzle_functions
from worksheets.api.result import Result
from worksheets.base.messages import messages
from worksheets.base.problems import Findings, NoSolutionError
from worksheets.cli.command import CliCommand, CliParameter, Invocation
from worksheets.cli.reports import ANSWER_IS_NO, DONE, show_json, show_no_figure, show_result
from worksheets.cli.terminal import show, warn
from worksheets.compose.recipe.settings import Settings, TaskSettings
from worksheets.model.options import Destination, Text
from worksheets.model.shared_options import FIGURE_FORMATS

_FIGURE_FILE = Destination([f".{kind}" for kind in FIGURE_FORMATS]).worded_as("figure_output")


def command_names(puzzle: str) -> list[str]:
    return ["sheet", *puzzles.puzzle(puzzle).commands]


def command(puzzle: str, verb: str) -> CliCommand:
    if verb == "sheet":
        return CliCommand(puzzle, verb, _sheet_parameters(puzzle), partial(_sheet, puzzle))
    declared = puzzles.command(puzzle, verb)
    own = {name: CliParameter(option) for name, option in declared.options.declared.items()}
    if not declared.report:
        own["output"] = CliParameter(_FIGURE_FILE)
    needed = declared.needs_argument
    run = partial(_answer if declared.report else _draw, puzzle, verb)
    return CliCommand(puzzle, verb, own, run, declared.argument if needed else "", needed)


def _sheet_parameters(name: str) -> dict[str, CliParameter]:
    puzzle = puzzles.puzzle(name)
    declared = {own: puzzle.exercise(own).options.declared for own in puzzle.exercises}
    found = {"exercise": CliParameter(Text(100, puzzle.usual), repeats=True)}
    found |= {key: CliParameter(option) for key, option in declared[puzzle.usual].items()}
    for options in declared.values():
        for key, option in options.items():
            found.setdefault(key, CliParameter(option, [o for o in declared if key in declared[o]]))
    of_tasks = {key: o for key, o in TaskSettings.declared.items() if key not in Settings.declared}
    found = {key: one for key, one in found.items() if key not in Settings.declared}
    return found | {key: CliParameter(o) for key, o in (of_tasks | Settings.declared).items()}


def _sheet(puzzle: str, call: Invocation) -> int:
    return show_result(worksheets.sheet(puzzle, **call.values), call)


def _answer(puzzle: str, verb: str, call: Invocation) -> int:
    report_of = puzzles.command(puzzle, verb).report
    assert report_of
    options = puzzle_functions.options_for(puzzle, verb, call.values)
    report = report_of(puzzle_functions.run(puzzle, verb, options), options)
    if call.json:
        show_json(report.json)
    else:
        show(report.text())
        if report.seed is not None:
            warn(messages("", call.lang, "help")("cli.seed", seed=str(report.seed)))
    for notice in report.notices:
        warn(notice)
    return ANSWER_IS_NO if report.is_no else DONE


def _draw(puzzle: str, verb: str, call: Invocation) -> int:
    output, findings = call.values.pop("output", None), Findings()
    with findings.noted():
        options = puzzle_functions.options_for(puzzle, verb, call.values)
    with findings.noted():
        if output is not None:
            _FIGURE_FILE.parse(output)
    findings.report()
    try:
        drawing = puzzle_functions.run(puzzle, verb, options)
    except NoSolutionError as error:
        return show_no_figure(error, call)
    result = Result(drawing.save(output), getattr(options, "seed", None), list(drawing.notices))
    return show_result(result, call, **drawing.details)
