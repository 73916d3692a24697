"""Finds the tasks and parts that `reroll` names."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.problems import Findings, Locator, quoted, refusal
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.task_plan import TaskPlan


def with_rerolls(
    tasks: Sequence[TaskPlan], of_sheet: Sequence[Reroll], locate: Locator, findings: Findings
) -> list[TaskPlan]:
    """Give each task its own rerolls, and those of the sheet that name its printed number."""
    rerolls: list[list[Reroll]] = [[] for _ in tasks]
    for index, task in enumerate(tasks):
        for reroll in task.settings.reroll:
            with findings.noted(task.locate):
                _check(reroll, task)
                rerolls[index].append(reroll)
    numbered = []
    if of_sheet:
        numbered = [index for index, task in enumerate(tasks) if task.is_numbered]
    for order, reroll in enumerate(of_sheet, 1):
        with findings.noted(locate):
            if not reroll.number or reroll.number > len(numbered):
                value = quoted(reroll.typed)
                raise refusal("no-such-task", "reroll", value=value, count=len(numbered))
            index = numbered[reroll.number - 1]
            _check(reroll, tasks[index])
            rerolls[index].append(reroll._replace(order=order))
    return [replace(task, rerolls=rerolls[index]) for index, task in enumerate(tasks)]


def _check(reroll: Reroll, task: TaskPlan) -> None:
    value = quoted(reroll.typed)
    if not task.can_be_dealt:
        raise refusal("reroll-of-own", "reroll", value=value)
    if reroll.part is not None and reroll.part >= task.count:
        raise refusal("no-such-part", "reroll", value=value, count=task.count)
