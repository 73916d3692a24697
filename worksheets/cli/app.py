"""The commands that belong to no one puzzle."""

from dataclasses import asdict
from typing import Annotated, Any

from typer import Argument, Context, Exit, Typer

import worksheets
from worksheets.cli import knight, queens, sudoku
from worksheets.cli.options import (
    PAGES,
    CodeLanguage,
    Coordinates,
    Font,
    Text,
    command,
    flag,
    group,
    text,
)
from worksheets.cli.reports import show_json, show_result
from worksheets.cli.terminal import show

app = group("Print N-queens, knight's tour and Sudoku worksheets, with answer keys.")
_EXAMPLES = """\b
Examples:
  worksheets build
  worksheets sudoku sheet --level medium --count 6 --copies 30
  worksheets knight draw --size 6 --closed -o tour.png"""

Output = Annotated[Text, text("FILE", "Replace this file.", "-o", "--output")]


@app.callback(invoke_without_command=True, epilog=_EXAMPLES)
def start(
    context: Context, version: Annotated[bool, flag("--version", "Show the version.")] = False
) -> None:
    if version:
        show(f"worksheets {worksheets.__version__}")
        raise Exit
    _help_if_alone(context)


def _help_if_alone(context: Context) -> None:
    if context.invoked_subcommand is None:
        show(context.get_help())


def _add_puzzle(name: str, commands: Typer) -> None:
    examples = f"\b\nExamples:\n  worksheets {name} sheet\n  worksheets {name} draw --help"
    commands.callback(invoke_without_command=True, epilog=examples)(_help_if_alone)
    app.add_typer(commands, name=name)


_add_puzzle("queens", queens.app)
_add_puzzle("knight", knight.app)
_add_puzzle("sudoku", sudoku.app)


@command(
    app,
    PAGES,
    {"coordinates": Coordinates, "code_language": CodeLanguage},
    examples=["build", "build queens-lesson --lang de", "build week-3.toml --roster 7b.xlsx"],
)
def build(
    json: bool,
    recipe: Annotated[str, Argument(help="A template's name or a .toml file.")] = "classroom-pack",
    **options: Any,
) -> None:
    """Make a worksheet and its key from a template or a recipe."""
    show_result(worksheets.build(recipe, **options), json)


@command(app, examples=["templates"])
def templates(json: bool) -> None:
    """List the built-in templates."""
    found = worksheets.list_templates()
    if json:
        show_json([asdict(template) for template in found])
    else:
        show(_columns([(template.name, template.summary) for template in found]))


@command(app, examples=["exercises", "exercises knight", "exercises sudoku.solve"])
def exercises(
    json: bool, name: Annotated[Text, Argument(help="An exercise, or a puzzle.")] = None
) -> None:
    """List the exercises, or one with its options."""
    found = worksheets.list_exercises(name)
    options = found[0].options if len(found) == 1 else []
    if json:
        details = {"options": [asdict(option) for option in options]} if options else {}
        show_json([asdict(exercise) | details for exercise in found])
        return
    show(_columns([(exercise.name, exercise.summary) for exercise in found]))
    if options:
        show("\nOptions in a recipe; on the command line, per_page is --per-page:")
        rows = [
            (f"  {o.name}", f"{o.summary} (default: {o.default})" if o.default else o.summary)
            for o in options
        ]
        show(_columns(rows))


@command(app, {"output": Output}, examples=["new sudoku-booklet -o week-3.toml"])
def new(
    json: bool,
    template: Annotated[str, Argument(help="See 'worksheets templates'.")] = "classroom-pack",
    **options: Any,
) -> None:
    """Copy a template, with its comments, to edit."""
    result = worksheets.new_recipe(template, **options)
    show_result(result, json)
    if not json:
        show(f'Edit it, then run: worksheets build "{result.files[0]}"')


@command(app, {"output": Output, "font": Font}, examples=["key output/classroom-pack.pdf"])
def key(
    json: bool, sheet: Annotated[str, Argument(help="The pupils' PDF.")], **options: Any
) -> None:
    """Make the answer key again from a pupils' PDF."""
    show_result(worksheets.make_key(sheet, **options), json)


def _columns(rows: list[tuple[str, str]]) -> str:
    width = max(len(name) for name, _ in rows)
    return "\n".join(f"{name:{width}}  {summary}" for name, summary in rows)
