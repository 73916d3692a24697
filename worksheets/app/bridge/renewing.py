"""Another puzzle for a figure that draws a given one."""

from typing import Any

from worksheets import puzzles
from worksheets.api import puzzle_functions
from worksheets.app.bridge.request import Reply, Request
from worksheets.model.options import checked


def another_puzzle(request: Request) -> Reply:
    """The options that change."""
    name, typed = request.values["figure"], request.values["options"]
    draw = puzzles.command(name, "draw")
    assert draw.another

    def run(verb: str, values: dict[str, Any]) -> Any:
        options = puzzles.command(name, verb).options
        known = {key: value for key, value in values.items() if key in options.declared and value}
        return puzzle_functions.run(name, verb, checked(options, known, request.read))

    return Reply({"options": {draw.argument: draw.another(run, typed)}})
