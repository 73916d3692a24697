"""Which sheets of a series have which tasks. Weeks count from 0, and sheets' numbers from 1."""

from collections.abc import Collection, Sequence

from worksheets.base.problems import refusal
from worksheets.compose.recipe.group_tasks import is_for
from worksheets.compose.recipe.task_plan import TaskPlan


def weeks_of_tasks(tasks: Sequence[TaskPlan], series: int | None) -> list[list[int]]:
    """Return for each task the weeks that have it. A sheet that is in no series has every task.

    Where all tasks name their sheets, a series that is longer than those starts the turns again.
    """
    if not series:
        return [[0] for _ in tasks]
    named = [task.settings.sheets for task in tasks]
    one_round = max(map(max, named)) if named and all(named) else series
    return [
        [week for week in range(series) if not numbers or week % one_round + 1 in numbers]
        for numbers in named
    ]


def tasks_by_week(tasks: Sequence[TaskPlan], series: int | None) -> list[list[int]]:
    """Return for each week the indices of its tasks."""
    indices: list[list[int]] = [[] for _ in range(series or 1)]
    for index, weeks in enumerate(weeks_of_tasks(tasks, series)):
        for week in weeks:
            indices[week].append(index)
    return indices


def check_no_sheet_is_empty(
    tasks: Sequence[TaskPlan], series: int | None, groups: Collection[str]
) -> None:
    """Refuse a series in which one of these groups would have no task in some week."""
    for number, indices in enumerate(tasks_by_week(tasks, series), 1):
        for group in groups:
            if not any(is_for(tasks[index].settings.group, group) for index in indices):
                raise refusal("sheet-without-tasks", "series", number=number)
