"""Tasks that are for one group only: which sheets have them, and what they are numbered.

A group that no task names, such as a make-up group, borrows all the tasks of a group that has some.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle

from worksheets import puzzles
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import Findings, Locator, quoted, refusal
from worksheets.compose.recipe.own_words import in_own_words
from worksheets.compose.recipe.takers import MAKE_UP_GROUP
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.answer_places import usual_points_of
from worksheets.model.exercise import View
from worksheets.model.points import as_number


def is_for(group_of_task: str, group: str) -> bool:
    """Return whether a task is among a group's. A task without a group is for everyone."""
    return not group_of_task or group_of_task.casefold() == group.casefold()


def named_groups(groups_of_tasks: Iterable[str]) -> list[str]:
    """Return the groups that have tasks of their own, in the order of the recipe."""
    spellings: dict[str, str] = {}
    for group in groups_of_tasks:
        if group:
            spellings.setdefault(group.casefold(), group)
    return list(spellings.values())


def whose_tasks(named: Sequence[str], groups: Iterable[str], *, is_test: bool) -> dict[str, str]:
    """Return for each group the `named` one whose tasks it gets, or "" if it gets none.

    Sheets without a group count as the one group "".
    """
    spellings = {name.casefold(): name for name in named}
    result = {group: spellings.get(group.casefold(), "") for group in sorted(set(groups))}
    # On a worksheet, some groups may well have more to do than others.
    is_left_out_on_purpose = any(result.values()) and not is_test
    if len(named) < 2 or is_left_out_on_purpose:
        return result
    borrowers = [group for group, own in result.items() if not own]
    if len(result) == 1 and borrowers and borrowers[0]:
        # A make-up group comes after the others, and so takes the tasks that were written last.
        return {borrowers[0]: named[-1]}
    unused = [name for name in named if name not in result.values()]
    lenders = cycle([*unused, *(name for name in named if name not in unused)])
    return result | {group: next(lenders) for group in borrowers}


def numbered_for(group: str, tasks: Sequence[TaskPlan]) -> list[int]:
    """Return the indices of the tasks that have a number on this group's sheet, in order."""
    return [
        index
        for index, task in enumerate(tasks)
        if is_for(task.settings.group, group) and task.is_numbered
    ]


def with_settled_points(tasks: Sequence[TaskPlan], view: View) -> list[TaskPlan]:
    """Give a test's puzzles for one group their points now, so that the totals can be compared."""
    settled = []
    for task in tasks:
        is_puzzle = bool(puzzles.puzzle_of(task.exercise))
        if task.settings.group and is_puzzle and task.is_numbered:
            settled.append(replace(task, settings=task.settings.but(points=_points(task, view))))
        else:
            settled.append(task)
    return settled


def _points(task: TaskPlan, view: View) -> float:
    """Return what a task is worth in a test."""
    if not task.is_numbered:
        return 0
    if task.settings.points is not None:
        return task.settings.points
    usual = puzzles.exercise(task.exercise).present(task.any_record, view)
    part = in_own_words(usual, None, task.settings.questions)
    return float(task.count * usual_points_of(part.question))


def check_groups(
    tasks: Sequence[TaskPlan], tasks_of: Mapping[str, str], findings: Findings, locate: Locator
) -> None:
    """Note each task whose group must be a slip, and each group that would get an empty sheet."""
    in_use = {group.casefold() for group in tasks_of.values()}
    for run in _runs(tasks):
        # A further task is a spare if every sheet has its own here, or if it is for making up.
        if in_use <= {task.settings.group.casefold() for task in run}:
            continue
        for task in run:
            if task.settings.group.casefold() not in {*in_use, MAKE_UP_GROUP}:
                with findings.noted(task.locate):
                    _refuse_group(task.settings.group, list(tasks_of))
    if findings.problems:
        return
    for group, lender in tasks_of.items():
        with findings.noted(locate):
            if not any(is_for(task.settings.group, lender) for task in tasks):
                raise refusal("group-without-tasks", "groups", group=group)


def _refuse_group(group: str, groups: Sequence[str]) -> None:
    """Refuse a task's group, which no sheet has. Only one group alone may leave the others out."""
    if "" in groups:
        raise refusal("group-needs-groups", "group", value=quoted(group))
    if len(groups) > 1:
        raise refusal("unknown-group", "group", value=quoted(group), groups=AnyOf(groups))


def _runs(tasks: Sequence[TaskPlan]) -> Iterator[list[TaskPlan]]:
    """Yield each run of tasks that follow each other and are for different groups."""
    run: list[TaskPlan] = []
    for task in tasks:
        group = task.settings.group.casefold()
        groups = [earlier.settings.group.casefold() for earlier in run]
        # A run also goes on where one group has several tasks in a row.
        if run and (not group or (group in groups and group != groups[-1])):
            yield run
            run = []
        if group:
            run.append(task)
    if run:
        yield run


def own_points(group: str, tasks: Sequence[TaskPlan], view: View) -> float:
    """Return what the tasks are worth that are for this group only."""
    own = [task for task in tasks if task.settings.group and is_for(task.settings.group, group)]
    return sum(_points(task, view) for task in own)


def check_totals(tasks: Sequence[TaskPlan], tasks_of: Mapping[str, str], view: View) -> None:
    """Refuse a test in which some groups can earn more points than others."""
    points = {group: own_points(lender, tasks, view) for group, lender in tasks_of.items()}
    richest = max(points, key=lambda group: points[group])
    poorest = min(points, key=lambda group: points[group])
    if difference := as_number(points[richest] - points[poorest]):
        raise refusal("unequal-totals", "groups", group=richest, other=poorest, count=difference)
