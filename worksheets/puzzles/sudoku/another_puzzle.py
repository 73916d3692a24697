"""Offers another puzzle for a figure that draws a given one."""

from contextlib import suppress
from math import isqrt
from typing import Any

from worksheets.base.problems import WorksheetError
from worksheets.model.puzzle import Run
from worksheets.puzzles.sudoku.grid import rows_of


def another_puzzle(run: Run, typed: dict[str, Any]) -> str:
    """Return the text of a new puzzle with the typed one's size and variant.

    It has the same level too, if the generator can make such a puzzle.
    """
    wanted: dict[str, Any] = {"variant": typed.get("variant")}
    level = None
    with suppress(WorksheetError):
        old = run("solve", typed)[0] if typed.get("puzzle") else None
        if old and old.solution:
            wanted = {"size": isqrt(len(old.solution)), "variant": wanted["variant"] or old.variant}
            level = old.level
    try:
        [new] = run("generate", wanted | {"level": level}).puzzles
    except WorksheetError:
        [new] = run("generate", wanted).puzzles
    # A variant's game ID stays on one line.
    return str(new.puzzle) if new.variant else "\n".join(map(str, rows_of(new.puzzle)))
