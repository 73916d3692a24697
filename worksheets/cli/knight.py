"""The `knight` commands."""

from dataclasses import asdict
from typing import Annotated, Any

from typer import Exit

import worksheets
from worksheets.base.messages import language_or_default, messages
from worksheets.cli.options import (
    FIGURE,
    PAGES,
    TASKS,
    Coordinates,
    Flag,
    Lang,
    Level,
    Number,
    Text,
    command,
    flag,
    group,
    text,
)
from worksheets.cli.reports import ANSWER_IS_NO, save_drawing, show_json, show_result
from worksheets.cli.terminal import show

app = group("The knight's tour.")

_BOARD = {
    "size": Annotated[Text, text("N|RxC", "Squares a side, or rows x columns like 5x6.")],
    "coordinates": Coordinates,
    "start": Annotated[Text, text("a1", "The first square.")],
    "closed": Annotated[Flag, flag("--closed", "End one jump away from the start.")],
}
_TOUR = {
    "path": Annotated[Text, text("a1,b3,c5", "The first squares of a tour to finish.")],
    "seed": Annotated[Number, text("N", "Another seed gives another tour (default: 0).")],
}
_EXERCISES = {
    "level": Level,
    "text": Annotated[Text, text("TEXT", "For verse: your own text.")],
    "unit": Annotated[Text, text("UNIT", "For verse: letters, syllables or words.")],
}
_DRAWING = {
    "style": Annotated[Text, text("STYLE", "path, numbers or both (default).")],
    "hints": Annotated[Flag, flag("--hints", "The next jumps, and Warnsdorff's choice.")],
}


@command(
    app,
    TASKS,
    _BOARD,
    _EXERCISES,
    PAGES,
    examples=[
        "knight sheet --size 5 --count 2",
        "knight sheet --exercise fill --level medium",
        'knight sheet --exercise verse --text "Happy birthday to you"',
    ],
)
def sheet(json: bool, **options: Any) -> None:
    """Make a worksheet and its key."""
    show_result(worksheets.sheet("knight", **options), json)


@command(
    app,
    _BOARD,
    _TOUR,
    {"lang": Lang},
    examples=["knight solve --size 5x6 --closed", "knight solve --path a1,b3,c5"],
)
def solve(json: bool, **options: Any) -> None:
    """Print a tour as move numbers, or why there is none."""
    answer = worksheets.solve_knight(**options)
    if json:
        value = {key: v for key, v in asdict(answer).items() if key != "reason" or answer.reason}
        show_json(value | {"seed": options.get("seed", 0)})
    else:
        show(str(answer))
        if answer.taken_back:
            say = messages("knight", language_or_default(options.get("lang")))
            show("\n" + say("taken_back", count=answer.taken_back))
    if answer.reason:
        raise Exit(ANSWER_IS_NO)


@command(
    app,
    _BOARD,
    _TOUR,
    _DRAWING,
    FIGURE,
    examples=[
        "knight draw --closed -o tour.png",
        "knight draw --path a1,b3,c5 --hints --theme color",
        "knight draw --size 5 --steps",
    ],
)
def draw(json: bool, **options: Any) -> None:
    """Draw a tour, its steps, or the choice of the next jump."""
    save_drawing(worksheets.draw_knight, options, json, options.get("seed", 0))
