"""The sheet that the page is editing, as a recipe and its files."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.request import Request
from worksheets.app.bridge.upgrading import upgraded
from worksheets.base.problems import WorksheetError
from worksheets.compose.recipe.history import history_with, is_as_if_new, read_history
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.plan import Plan, plan
from worksheets.compose.recipe.reading import FORMAT, Recipe, task_options
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.naming import plain_name
from worksheets.roster import Pupil
from worksheets.roster.exact import exact_file

CLASS_LIST = "class-list.csv"
_NAME, _LONGEST_NAME = "worksheet", 60


def whole(request: Request) -> Request:
    """Return the sheet as a recipe with its files, so that the command line could build it too."""
    table, files = {"format": FORMAT, **request.values["recipe"]}, dict(request.files)
    table["task"] = tasks_of(request)
    known = set[str]()
    for task in table["task"]:
        with suppress(WorksheetError):
            known |= task_options(puzzles.exercise_name(task.get("exercise"))).keys()
    # Deleting the last task that had such an option is no mistake.
    for key in puzzles.whole_sheet_options().keys() - known:
        table.pop(key, None)
    pupils = [
        Pupil(row["name"].strip(), row["level"], row["group"].strip(), row.get("keptTag", ""))
        for row in request.values["pupils"]
        if row["name"].strip()
    ]
    if pupils:
        table["roster"], files[CLASS_LIST] = CLASS_LIST, exact_file(pupils)
    sheet = Request({**request.values, "recipe": table}, files)
    _leave_out_idle_rerolls(sheet)
    return sheet


def tasks_of(request: Request) -> list[dict[str, Any]]:
    """Return a copy of the recipe's tasks, in today's form."""
    tasks = request.values["recipe"]["task"]
    if request.values.get("needsUpgrade"):
        return [upgraded(task) for task in tasks]
    return [dict(task) for task in tasks]


def _leave_out_idle_rerolls(sheet: Request) -> None:
    """The page keeps a part's replacement while the task has fewer parts, in case it comes back."""
    table = sheet.values["recipe"]
    if not any("reroll" in task for task in table["task"]):
        return
    with suppress(WorksheetError):
        tasks = [{key: task[key] for key in task if key != "reroll"} for task in table["task"]]
        without = _plan_of({**table, "task": tasks}, sheet)
        for task, its_plan in zip(table["task"], without.tasks, strict=True):
            rerolls = TaskSettings.reroll.parse(task.get("reroll", []))
            in_use = [one.typed for one in rerolls if (one.part or 0) < its_plan.count]
            task.pop("reroll", None)
            if in_use and its_plan.can_be_dealt:
                task["reroll"] = in_use


def _with_history(table: Mapping[str, Any], request: Request) -> dict[str, Any]:
    """Return the recipe with what keeps each task's puzzles while the others are edited."""
    keys = request.values.get("keys", ())
    tasks = [task | {"id": key} for task, key in zip(table["task"], keys, strict=False)]
    edited = {**table, "task": tasks or table["task"]}
    # The page has no control for it, so a damaged history is left out.
    with suppress(WorksheetError):
        read_history(request.values.get("history"))
        edited["history"] = request.values["history"]
    return edited


def planned(request: Request, **overrides: object) -> Plan:
    sheet = whole(request)
    return _plan_of(_with_history(sheet.values["recipe"], request), sheet, **overrides)


def _plan_of(table: Mapping[str, Any], sheet: Request, **overrides: object) -> Plan:
    # A recipe may ask for processes, which a browser does not have.
    return plan(Recipe(_NAME, table), {"jobs": 1, **overrides}, sheet.read)


def settled(plan: Plan, request: Request) -> dict[str, object]:
    """Return what the page notes in the sheet, so that a later edit changes only what it names."""
    is_by_turns = plan.settings.groups not in (None, BY_LEVEL)
    return {
        "history": history_with(plan.tasks, plan.earlier_tasks),
        "groups": [pupil.group for pupil in plan.roster.pupils] if is_by_turns else [],
        "upgraded": tasks_of(request) if request.values.get("needsUpgrade") else None,
    }


def editable_recipe(request: Request) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Return the recipe and its files. It has a history only if its puzzles may depend on that."""
    sheet = whole(request)
    table = sheet.values["recipe"]
    with suppress(WorksheetError):
        edited, plain = planned(request), _plan_of(table, sheet)
        if is_as_if_new(edited.tasks, edited.earlier_tasks, plain.tasks):
            return table, dict(sheet.files)
    return _with_history(table, request), dict(sheet.files)


def file_stem(title: str | None) -> str:
    """A name for the downloads that every system takes."""
    typed = unicodedata.normalize("NFC", (title or "").replace("{n}", "").lower())
    stem = "-".join(re.findall(r"\w+", re.sub("['’]", "", typed)))[:_LONGEST_NAME].strip("-")
    try:
        return plain_name(stem, [""])[0]
    except WorksheetError:
        return _NAME
