"""Recipes up to 0.3.0 hold their table `printed` inside a fixed puzzle's JSON, as "@sheet"."""

import json
from collections.abc import Mapping
from typing import Any

_OLD_KEY = "@sheet"


def with_printed_table(recipe: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return the recipe with "@sheet" moved out of its puzzles.

    Whatever is damaged stays as it is, and is reported when the recipe is checked.
    """
    tasks = recipe.get("task")
    if not isinstance(tasks, list | tuple):
        return recipe
    states: list[object] = []
    migrated = []
    for task in tasks:
        if isinstance(task, Mapping) and "fixed" in task:
            task = {**task, "fixed": _without_state(task["fixed"], states)}
        migrated.append(task)
    if not states:
        return recipe
    return {"printed": states[0], **recipe, "task": migrated}


def _without_state(fixed: object, states: list[object], depth: int = 0) -> object:
    """Take "@sheet" out of a puzzle's JSON, or out of each in a list, and add it to `states`."""
    # `fixed` is a list of parts, or a list of such lists.
    if isinstance(fixed, list | tuple) and depth < 2:
        return [_without_state(item, states, depth + 1) for item in fixed]
    if not isinstance(fixed, str) or _OLD_KEY not in fixed:
        return fixed
    try:
        puzzle = json.loads(fixed)
    except (ValueError, RecursionError):
        return fixed
    if not isinstance(puzzle, dict) or _OLD_KEY not in puzzle:
        return fixed
    states.append(puzzle.pop(_OLD_KEY))
    return json.dumps(puzzle)
