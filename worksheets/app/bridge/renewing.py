"""Another puzzle for a figure that draws a given one."""

import math
import textwrap
from contextlib import suppress
from typing import Any

from worksheets import puzzles
from worksheets.api import functions
from worksheets.app.bridge.request import Reply, Request
from worksheets.base.problems import WorksheetError
from worksheets.model.options import checked


def another_puzzle(request: Request) -> Reply:
    """The options that change. It is like the one before, as far as such a one can be made."""
    name, typed = request.values["figure"], request.values["options"]
    argument = puzzles.command(name, "draw").argument

    def run(verb: str, values: dict[str, Any]) -> Any:
        options = puzzles.command(name, verb).options
        known = {key: value for key, value in values.items() if key in options.declared and value}
        return functions.run(name, verb, checked(options, known, request.read))

    kind, level = {"variant": typed.get("variant")}, None
    with suppress(WorksheetError):
        old = run("solve", typed)[0] if typed.get(argument) else None
        if old and old.solution:
            kind = {
                "size": math.isqrt(len(old.solution)),
                "variant": kind["variant"] or old.variant,
            }
            level = old.level
    try:
        (new,) = run("generate", kind | {"level": level}).puzzles
    except WorksheetError:
        (new,) = run("generate", kind).puzzles
    is_grid = len(new.puzzle) == len(new.solution) and not new.variant
    rows = textwrap.wrap(new.puzzle, math.isqrt(len(new.puzzle))) if is_grid else [new.puzzle]
    return Reply({"options": {argument: "\n".join(rows)}})
