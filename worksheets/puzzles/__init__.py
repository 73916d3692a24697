"""The puzzles, each a folder that exports one `PUZZLE`, and their exercises by name."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from worksheets.base.phrases import phrase
from worksheets.base.problems import nearest, quoted, refusal, suggestion

if TYPE_CHECKING:
    from worksheets.files.source import Reader
    from worksheets.model.exercise import Exercise
    from worksheets.model.options import Option
    from worksheets.model.puzzle import Command, Puzzle
    from worksheets.puzzles.board.editing import TypedBoard

NAMES = ("queens", "knight", "sudoku", "hanoi", "ant")
FREE_BOARD = "board"
"""The board that a teacher sets up freely. It is no puzzle, but it is drawn like one."""

_OWN_TEXT = "text"
_MOST_SUGGESTED = 15


def puzzle(name: str) -> "Puzzle":
    found: Puzzle = import_module(f"{__name__}.{name}").PUZZLE
    return found


def commands() -> list[tuple[str, str]]:
    """Return every command as a pair of its puzzle and its verb."""
    return [
        *((name, verb) for name in NAMES for verb in puzzle(name).commands),
        (FREE_BOARD, "draw"),
    ]


def having(verb: str) -> list[str]:
    """Return the puzzles that have a command with this verb."""
    return [name for name, own in commands() if own == verb]


def command(name: str, verb: str) -> "Command[Any, Any]":
    if name != FREE_BOARD:
        return puzzle(name).command(verb)
    found: Command[Any, Any] = import_module(f"{__name__}.{name}.command").COMMAND
    return found


def typed_board(typed: Mapping[str, object], read: "Reader") -> "TypedBoard":
    """Return a free board's typed options in the form in which an editor changes them."""
    from worksheets.puzzles.board.editing import TypedBoard

    return TypedBoard(typed, read)


def puzzle_of(exercise: str) -> str:
    """Return the name of an exercise's puzzle, which is empty for the teacher's own text."""
    return exercise.rpartition(".")[0]


def subject_of(exercise: str, figure: str | None) -> str:
    """Return the puzzle that a task is about. That of a teacher's text is its figure's, if any."""
    return puzzle_of(exercise) or (figure or "").partition("-")[0]


def figure_names() -> list[str]:
    """Return the names of the posters' figures, each of which starts with its puzzle."""
    return [f"{name}-{own}" for name in NAMES for own in puzzle(name).poster_figures]


def exercises_of(name: str) -> list[str]:
    return [f"{name}.{own}" for own in puzzle(name).exercises]


def exercise_names() -> list[str]:
    return [*(exercise for name in NAMES for exercise in exercises_of(name)), _OWN_TEXT]


def exercise(name: str) -> "Exercise[Any, Any]":
    if owner := puzzle_of(name):
        return puzzle(owner).exercise(name.rpartition(".")[2])
    found: Exercise[Any, Any] = import_module(f"{__name__}.{name}").EXERCISE
    return found


def usual_demand(name: str) -> int:
    """Return the demand of an exercise's tasks, unless a teacher says otherwise."""
    from worksheets.model.puzzle import APPLY

    owner, _, own = name.rpartition(".")
    return puzzle(owner).demands.get(own, APPLY) if owner else APPLY


def exercise_name(typed: object, within: str = "") -> str:
    """Return an exercise's full name, however it was typed.

    Within a puzzle, the prefix is optional.
    """
    word = str(typed).strip().casefold().replace("_", "-")
    prefix = f"{within}." if within else ""
    names = exercise_names()
    for name in (word, prefix + word):
        if name in names:
            return name
    choices = [name.removeprefix(prefix) for name in names if name.startswith(prefix)]
    # Whoever typed "solve" most likely meant one of the exercises of that name.
    choices = [name for name in choices if name.endswith(f".{word}")] or choices
    word = word.removeprefix(prefix)
    if len(choices) <= _MOST_SUGGESTED or nearest(word, choices):
        advice = suggestion(word, choices)
    else:
        advice = phrase("see-exercises")
    raise refusal("unknown-exercise", "exercise", value=quoted(typed), advice=advice)


def whole_sheet_options() -> dict[str, "Option[Any]"]:
    """Return the options that a recipe may set once for all its tasks."""
    return {key: option for name in NAMES for key, option in puzzle(name).whole_sheet.items()}
