"""Finds the tasks and parts that `reroll` names."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.problems import Findings, Locator, quoted, refusal
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.task_plan import TaskPlan


def with_rerolls(
    tasks: Sequence[TaskPlan], of_sheet: Sequence[Reroll], locate: Locator, findings: Findings
) -> list[TaskPlan]:
    """Each task with its own, and with those of the sheet that name its printed number."""
    numbered = [index for index, task in enumerate(tasks) if of_sheet and task.is_numbered]
    found: list[list[Reroll]] = [[] for _ in tasks]

    def add(index: int, one: Reroll) -> None:
        task, value = tasks[index], quoted(one.typed)
        if not task.can_be_dealt:
            raise refusal("reroll-of-own", "reroll", value=value)
        if (one.part or 0) >= task.count:
            raise refusal("no-such-part", "reroll", value=value, count=task.count)
        found[index].append(one)

    for index, task in enumerate(tasks):
        for one in task.settings.reroll:
            with findings.noted(task.locate):
                add(index, one)
    for place, one in enumerate(of_sheet, 1):
        with findings.noted(locate):
            if not one.number or one.number > len(numbered):
                raise refusal(
                    "no-such-task", "reroll", value=quoted(one.typed), count=len(numbered)
                )
            add(numbered[one.number - 1], one._replace(place=place))
    return [replace(task, rerolls=own) for task, own in zip(tasks, found, strict=True)]
