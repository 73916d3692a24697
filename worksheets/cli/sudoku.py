"""The `sudoku` commands."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit

import worksheets
from worksheets.base.messages import Messages, language_or_default, messages
from worksheets.cli.options import (
    FIGURE,
    PAGES,
    TASKS,
    Flag,
    Jobs,
    Lang,
    Level,
    Number,
    Seed,
    Text,
    command,
    flag,
    group,
    text,
)
from worksheets.cli.reports import ANSWER_IS_NO, save_drawing, show_json, show_result
from worksheets.cli.terminal import show, warn

if TYPE_CHECKING:
    from worksheets.sudoku.solving import SudokuAnswer

app = group("Sudoku.")

Puzzle = Annotated[str, Argument(help="A puzzle, a file of puzzles, or - for standard input.")]
Symbols = Annotated[Text, text("SET", "digits, letters, shapes, or your own, like MATH.")]
Candidates = Annotated[Flag, flag("--candidates", "Print each empty cell's candidates.")]

_KIND = {
    "size": Annotated[Text, text("N", "4, 6, 8, 9 (default), 10, 12, 16 or 25.")],
    "level": Level,
    "technique": Annotated[Text, text("NAME", "The hardest step, like x-wing.")],
    "symmetry": Annotated[Text, text("KIND", "half-turn (default), quarter-turn, mirror or none.")],
    "symbols": Symbols,
}
_EXERCISES = {
    "input": Annotated[Text, text("FILE", "Print your own puzzles.")],
    "puzzle": Annotated[Text, text("LINE", "Print one puzzle that you type.")],
    "candidates": Candidates,
    "tiles": Annotated[Flag, flag("--tiles", "Add tiles to cut out.")],
    "explain": Annotated[Flag, flag("--explain", "Show the steps in the key.")],
}
_ALWAYS_IN_JSON = ("puzzle", "status", "solution", "rating", "level")


@command(
    app,
    TASKS,
    _KIND,
    _EXERCISES,
    PAGES,
    examples=[
        "sudoku sheet --level medium --count 6 --per-page 6",
        "sudoku sheet --size 4 --symbols shapes --tiles",
        "sudoku sheet --input puzzles.txt --explain",
    ],
)
def sheet(json: bool, **options: Any) -> None:
    """Make a worksheet and its key."""
    show_result(worksheets.sheet("sudoku", **options), json)


@command(
    app,
    {
        "explain": Annotated[Flag, flag("--explain", "A sentence a step.")],
        "lang": Lang,
        "jobs": Jobs,
    },
    examples=["sudoku solve puzzles.txt", "sudoku solve 12.43..22..34.21 --explain"],
)
def solve(json: bool, puzzle: Puzzle, **options: Any) -> None:
    """Solve and rate puzzles."""
    answers = worksheets.solve_sudoku(puzzle, **options)
    if json:
        show_json([_item(answer) for answer in answers])
    else:
        say = messages("sudoku", language_or_default(options.get("lang")))
        if len(answers) == 1 or options.get("explain"):
            show("\n\n".join(_in_full(answer, say) for answer in answers))
        else:
            show("\n".join(a.reason or f"{a.solution}  {say(f'level.{a.level}')}" for a in answers))
    for notice in dict.fromkeys(answer.notice for answer in answers if answer.notice):
        warn(notice)
    if any(answer.reason for answer in answers):
        raise Exit(ANSWER_IS_NO)


@command(
    app,
    {"solution": Annotated[Flag, flag("--solution", "Fill it in.")], "candidates": Candidates},
    {"symbols": Symbols},
    FIGURE,
    examples=["sudoku draw puzzles.txt --solution", "sudoku draw 12.43..22..34.21 -o small.png"],
)
def draw(json: bool, puzzle: Puzzle, **options: Any) -> None:
    """Draw a puzzle, its solution or its steps."""
    save_drawing(worksheets.draw_sudoku, {"puzzle": puzzle, **options}, json)


@command(
    app,
    _KIND,
    {"count": Annotated[Number, text("N", "How many (default: 1).")], "seed": Seed, "jobs": Jobs},
    examples=["sudoku generate --level hard --count 20", "sudoku generate --technique x-wing"],
)
def generate(json: bool, **options: Any) -> None:
    """Print new puzzles, one a line."""
    batch = worksheets.generate_sudoku(**options)
    if json:
        show_json({"seed": batch.seed, "puzzles": [_item(answer) for answer in batch.puzzles]})
    else:
        show("\n".join(answer.puzzle for answer in batch.puzzles))
        warn(f"Seed {batch.seed}")


def _item(answer: "SudokuAnswer") -> dict[str, object]:
    return {k: v for k, v in vars(answer).items() if k in _ALWAYS_IN_JSON or v is not None}


def _in_full(answer: "SudokuAnswer", say: Messages) -> str:
    if answer.reason:
        return answer.reason
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(answer.steps or (), 1))
    verdict = say("verdict.extreme")
    if answer.rating is not None:
        level, technique = say(f"level.{answer.level}"), say(f"technique.{answer.technique}")
        verdict = say("verdict.rated", level=level, rating=answer.rating, technique=technique)
    return "\n\n".join(filter(None, (steps, str(answer), verdict)))
