"""Another puzzle for a figure that draws a given one."""

import math
import textwrap
from contextlib import suppress
from typing import Any

from worksheets.base.problems import WorksheetError
from worksheets.model.puzzle import Run


def another(run: Run, typed: dict[str, Any]) -> str:
    """Of the same size, variant and level, as far as such a one can be made."""
    kind, level = {"variant": typed.get("variant")}, None
    with suppress(WorksheetError):
        old = run("solve", typed)[0] if typed.get("puzzle") else None
        if old and old.solution:
            size = math.isqrt(len(old.solution))
            kind, level = {"size": size, "variant": kind["variant"] or old.variant}, old.level
    try:
        (new,) = run("generate", kind | {"level": level}).puzzles
    except WorksheetError:
        (new,) = run("generate", kind).puzzles
    is_grid = len(new.puzzle) == len(new.solution) and not new.variant
    rows = textwrap.wrap(new.puzzle, math.isqrt(len(new.puzzle))) if is_grid else [new.puzzle]
    return "\n".join(rows)
