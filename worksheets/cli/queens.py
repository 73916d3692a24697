"""The `queens` commands."""

from typing import Annotated, Any

from typer import Exit

import worksheets
from worksheets.base.messages import language_or_default, messages
from worksheets.cli.options import (
    FIGURE,
    PAGES,
    TASKS,
    CodeLanguage,
    Coordinates,
    Flag,
    Lang,
    Level,
    Text,
    command,
    flag,
    group,
    text,
)
from worksheets.cli.reports import ANSWER_IS_NO, save_drawing, show_json, show_result
from worksheets.cli.terminal import show

app = group("The N-queens puzzle.")

_BOARD = {
    "size": Annotated[Text, text("N", "Squares a side.")],
    "coordinates": Coordinates,
    "queens": Annotated[Text, text("a8,c7", "Queens that already stand.")],
}
_WHICH = {
    "all": Annotated[Flag, flag("--all", "Every solution, not just the first.")],
    "fundamental": Annotated[Flag, flag("--fundamental", "One solution of each family.")],
}
_EXERCISES = {
    "level": Level,
    "squares": Annotated[Text, text("a6,e6", "For allowed: the squares to ask about.")],
    "code_language": CodeLanguage,
}
_DRAWING = {
    "attacks": Annotated[Flag, flag("--attacks", "Just the given queens, and what they attack.")],
    "given_only": Annotated[Flag, flag("--given-only", "Just the given queens.")],
}


@command(
    app,
    TASKS,
    _BOARD,
    _EXERCISES,
    PAGES,
    examples=["queens sheet --size 6 --count 4", "queens sheet --exercise trace --exercise tree"],
)
def sheet(json: bool, **options: Any) -> None:
    """Make a worksheet and its key."""
    show_result(worksheets.sheet("queens", **options), json)


@command(
    app,
    _BOARD,
    _WHICH,
    {"count_only": Annotated[Flag, flag("--count-only", "Just the number.")], "lang": Lang},
    examples=[
        "queens solve --size 6 --all",
        "queens solve --queens a8,e7",
        "queens solve --count-only",
    ],
)
def solve(json: bool, **options: Any) -> None:
    """Print solutions, with X for a queen."""
    answer = worksheets.solve_queens(**options)
    if json:
        value: dict[str, object] = {"size": answer.size, "count": answer.count}
        value |= {} if options.get("count_only") else {"solutions": answer.solutions}
        show_json(value | ({"reason": answer.reason} if answer.reason else {}))
    else:
        show(str(answer))
        if answer.solutions and (options.get("all") or options.get("fundamental")):
            say = messages("queens", language_or_default(options.get("lang")))
            total = "fundamental_count" if options.get("fundamental") else "count"
            show("\n" + say(total, count=answer.count))
    if answer.reason:
        raise Exit(ANSWER_IS_NO)


@command(
    app,
    _BOARD,
    _WHICH,
    _DRAWING,
    FIGURE,
    examples=[
        "queens draw --fundamental -o twelve.png",
        "queens draw --queens d5 --attacks",
        "queens draw --size 4 --steps --theme color",
    ],
)
def draw(json: bool, **options: Any) -> None:
    """Draw a solution, a gallery, a position or the search."""
    save_drawing(worksheets.draw_queens, options, json)
