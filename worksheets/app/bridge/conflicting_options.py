"""Finds the folded options of a task that rule out a choice on its card, so that they give way."""

from itertools import combinations
from typing import TypedDict

from worksheets import puzzles
from worksheets.app.bridge.edited_sheet import SheetArguments, plan_of_sheet
from worksheets.app.bridge.request import Reply, Request, Table
from worksheets.app.forms import FormField, main_fields, task_form
from worksheets.base.problems import WorksheetError
from worksheets.compose.recipe.settings import TaskSettings

_MOST_GIVEN_UP = 3


class ConflictArguments(SheetArguments):
    task: Table
    """The task with the new choice."""


class ConflictReply(TypedDict):
    options: list[str]
    """Empty if the task can be made as it is, or if giving up options does not help."""


def find_conflicting_options(request: Request[ConflictArguments]) -> Reply[ConflictReply]:
    """Return the fewest folded options without which the task can be made."""
    task = request.values["task"]
    exercise = puzzles.exercise_name(task["exercise"])
    fields = task_form(exercise, request.lang).fields(without=tuple(TaskSettings.declared))
    on_the_card = main_fields(exercise, fields)
    # What a teacher has typed is never given up.
    dispensable = [
        field["name"]
        for field in fields
        if field["name"] not in on_the_card and _is_chosen_from_a_menu(field, task)
    ]
    for count in range(_MOST_GIVEN_UP + 1):
        for given_up in combinations(dispensable, count):
            rest = {name: value for name, value in task.items() if name not in given_up}
            if _can_be_made(rest, request):
                return Reply(ConflictReply(options=list(given_up)))
    return Reply(ConflictReply(options=[]))


def _is_chosen_from_a_menu(field: FormField, task: Table) -> bool:
    if field["name"] not in task:
        return False
    is_listed = any(choice["value"] == task[field["name"]] for choice in field["choices"])
    return is_listed or field["widget"] in ("menu", "several")


def _can_be_made(task: Table, request: Request[SheetArguments]) -> bool:
    """Tell whether the task has no problem of its own, when it stands alone on the sheet."""
    recipe = {**request.values["recipe"], "task": [task]}
    sheet = SheetArguments(recipe=recipe, pupils=request.values["pupils"])
    try:
        plan_of_sheet(Request(request.lang, sheet, request.files))
    except WorksheetError as error:
        return not any(problem.task for problem in error.problems)
    return True
