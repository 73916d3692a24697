"""Declares and runs the commands that belong to no one puzzle."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import worksheets
from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.problems import NoSolutionError, refusal
from worksheets.cli import class_list, listings, puzzle_commands
from worksheets.cli.command import CliCommand, CliParameter, Invocation, as_parameters
from worksheets.cli.reports import show_no_figure, show_result
from worksheets.cli.terminal import show, warn
from worksheets.compose.recipe.settings import DEFAULT_TEMPLATE, Settings
from worksheets.model.options import Destination, File, Flag, TypedText
from worksheets.model.shared_options import FONT, LANG

_TEMPLATE = TypedText(100, DEFAULT_TEMPLATE)


def _app_command() -> CliCommand:
    parameters = as_parameters({"output": Destination([".html", ".htm"]), "no_open": Flag()})
    return CliCommand("", "app", parameters, _run_app)


def _run_app(call: Invocation) -> int:
    """Build the browser edition, and open it unless the user has said not to."""
    from worksheets.app.bundler import build_app

    say = messages("", call.lang, "help")
    result = build_app(call.values.get("output"), lambda step: warn(say(f"app_step.{step}")))
    status = show_result(result, call)
    if not call.values.get("no_open") and not _open_in_browser(result.files[0]):
        warn(say("app_step.open_it"))
    return status


def _open_in_browser(path: Path) -> bool:
    """Open the file in the user's browser, and return whether that worked."""
    import webbrowser

    with suppress(webbrowser.Error):
        return webbrowser.open(path.resolve().as_uri())
    return False


def _build_command() -> CliCommand:
    """Declare `build`, with the settings of a recipe and the puzzles' options for a whole sheet."""
    parameters = as_parameters({"recipe": _TEMPLATE, **Settings.declared})
    for puzzle in map(puzzles.puzzle, puzzles.NAMES):
        for name, option in puzzle.whole_sheet.items():
            parameters[name] = CliParameter(option, puzzle=puzzle.name)
    return CliCommand("", "build", parameters, _run_build, argument="recipe")


def _run_build(call: Invocation) -> int:
    return show_result(worksheets.build(**call.values), call)


def _templates_command() -> CliCommand:
    return CliCommand("", "templates", as_parameters({"lang": LANG}), listings.show_templates)


def _exercises_command() -> CliCommand:
    parameters = as_parameters({"name": TypedText(100, None), "lang": LANG})
    return CliCommand("", "exercises", parameters, listings.show_exercises, argument="name")


def _new_command() -> CliCommand:
    output = Destination([".toml"])
    parameters = as_parameters({"template": _TEMPLATE, "from_": File(), "output": output})
    return CliCommand("", "new", parameters, _run_new, argument="template")


def _run_new(call: Invocation) -> int:
    """Write a recipe, and tell the user how to build it."""
    result = worksheets.new_recipe(**call.values)
    status = show_result(result, call)
    if not call.json:
        show(messages("", call.lang, "help")("cli.edit_it", file=str(result.files[0])))
    return status


def _key_command() -> CliCommand:
    parameters = as_parameters({"sheet": File(), "output": Destination([".pdf"]), "font": FONT})
    return CliCommand("", "key", parameters, _run_key, argument="sheet")


def _run_key(call: Invocation) -> int:
    """Make a sheet's key again, or list the printouts if no sheet is named."""
    if "sheet" in call.values:
        return show_result(worksheets.make_key(**call.values), call)
    if call.values:
        raise refusal("key-of-which-sheet")
    return listings.show_printouts(call)


def _board_command() -> CliCommand:
    """Declare the free board's `draw`, which is called by the board's name alone."""
    draw = puzzle_commands.command(puzzles.FREE_BOARD, "draw")
    return replace(draw, typed_as=puzzles.FREE_BOARD)


def _figures_command() -> CliCommand:
    folder = File()
    folder.placeholder = "folder"
    parameters = as_parameters({"file": File(), "output": folder, "lang": LANG})
    return CliCommand("", "figures", parameters, _run_figures, argument="file", needs_argument=True)


def _run_figures(call: Invocation) -> int:
    from worksheets.api.make_figures import make_figures

    try:
        return show_result(make_figures(**call.values), call)
    except NoSolutionError as error:
        return show_no_figure(error, call)


_DECLARERS: dict[str, Callable[[], CliCommand]] = {
    "app": _app_command,
    "build": _build_command,
    "templates": _templates_command,
    "exercises": _exercises_command,
    "new": _new_command,
    "key": _key_command,
    "roster": class_list.command,
    puzzles.FREE_BOARD: _board_command,
    "figures": _figures_command,
}
NAMES = tuple(_DECLARERS)


def command(name: str) -> CliCommand:
    """Return the general command of this name. The others, and what they need, are not loaded."""
    return _DECLARERS[name]()
