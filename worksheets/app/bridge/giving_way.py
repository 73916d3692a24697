"""A choice on a task's card wins over the settings that are folded away beneath it."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import planned
from worksheets.app.forms import Field, main_fields, task_form
from worksheets.base.problems import WorksheetError
from worksheets.compose.recipe.settings import TaskSettings

_MOST_GIVEN_UP = 3


def in_the_way(request: Request) -> Reply:
    """The fewest of them without which the task can be made. None, if that does not help."""
    task = request.values["task"]
    exercise = puzzles.exercise_name(task["exercise"])
    fields = task_form(exercise, request.lang).fields(without=tuple(TaskSettings.declared))
    main = main_fields(exercise, fields)
    spare = [one["name"] for one in fields if one["name"] not in main and _is_picked(one, task)]
    for count in range(_MOST_GIVEN_UP + 1):
        for names in combinations(spare, count):
            if _is_sound({key: task[key] for key in task if key not in names}, request):
                return Reply({"options": names})
    return Reply({"options": ()})


def _is_picked(field: Field, task: Mapping[str, Any]) -> bool:
    """What a teacher has typed is never given up."""
    if field["name"] not in task:
        return False
    is_listed = any(choice["value"] == task[field["name"]] for choice in field["choices"])
    return is_listed or field["widget"] in ("menu", "several")


def _is_sound(task: Mapping[str, Any], request: Request) -> bool:
    recipe = {**request.values["recipe"], "task": [task]}
    try:
        planned(Request({"recipe": recipe, "pupils": request.values["pupils"]}, request.files))
    except WorksheetError as error:
        return not any(problem.task for problem in error.problems)
    return True
