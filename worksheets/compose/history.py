"""Keeps a task's puzzles while other tasks are copied, moved, changed or deleted in an editor.

A puzzle is drawn again if another task has it already, so tasks are not quite independent. The
editor therefore gives each task an `id`, and the recipe a `history` of its earlier lists of tasks.
These are dealt in turn, and a part keeps the puzzle that it got first.
"""

import json
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any

from worksheets import puzzles
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.problems import Findings, WorksheetError, refusal
from worksheets.compose.shaping_options import Reroll
from worksheets.compose.task_plan import TaskPlan, plan_task
from worksheets.files.source import no_files
from worksheets.model.records import Stored, as_table, between, from_table, sized

_MOST_STEPS, _MOST_TASKS = 1000, 1000

Look = Mapping[str, object]
"""The options that the sheet sets for all its tasks."""


class EarlierTask(Stored):
    id: str
    twin: Annotated[int, between(1, 9999)]
    exercise: str
    values: dict[str, Any] | None
    """As in a recipe. None if its puzzles are the teacher's own, which are not copied here."""
    parts: Annotated[int, between(1, MOST_PUZZLES)]
    rerolls: tuple[int | None, ...]


Step = Annotated[tuple[EarlierTask, ...], sized(0, _MOST_TASKS)]


class History(Stored):
    steps: Annotated[tuple[Step, ...], sized(0, _MOST_STEPS)] = ()

    def to_text(self) -> str:
        return json.dumps(self, default=as_table, separators=(",", ":"))


def read_history(typed: object) -> History:
    try:
        return from_table(History, json.loads(str(typed)))
    except (ValueError, RecursionError, WorksheetError):
        raise refusal("history-damaged", "history") from None


def earlier_tasks(history: History, tasks: Sequence[TaskPlan], look: Look) -> list[list[TaskPlan]]:
    """Plan each earlier list of tasks."""
    by_id = {task.id: task for task in tasks}
    return [
        [task for one in step if (task := _planned(one, by_id.get(one.id), look))]
        for step in history.steps
    ]


def with_twin_numbers(
    tasks: Sequence[TaskPlan], earlier: Sequence[Sequence[TaskPlan]]
) -> list[TaskPlan]:
    """Number the tasks that are alike in their order, unless they have had a number before."""
    known = {(task.id, task.kind): task.twin for step in earlier for task in step}
    used = defaultdict(set)
    for (_, kind), twin in known.items():
        used[kind].add(twin)
    numbered = list(tasks)
    # Questions are numbered first, so that a worked example above one leaves it as it is.
    for index in sorted(range(len(tasks)), key=lambda n: tasks[n].settings.show == "answer"):
        task = tasks[index]
        twin = known.pop((task.id, task.kind), 0) or max(used[task.kind], default=0) + 1
        used[task.kind].add(twin)
        numbered[index] = replace(task, twin=twin)
    return numbered


def _planned(earlier: EarlierTask, now: TaskPlan | None, look: Look) -> TaskPlan | None:
    """Return an earlier task in the look that it has today, or None if it cannot be dealt."""
    if earlier.values is None:
        task = now if now and not _is_left_to_chance(now) else None
    else:
        task = _planned_from(earlier.exercise, earlier.values, look)
    if task is None:
        return None
    if now and now.kind == task.kind and _is_left_to_chance(now):
        task = replace(task, options=now.options)
    rerolls = [Reroll(None, part, "") for part in earlier.rerolls]
    return replace(task, id=earlier.id, twin=earlier.twin, count=earlier.parts, rerolls=rerolls)


def _planned_from(exercise: str, values: Mapping[str, Any], look: Look) -> TaskPlan | None:
    if exercise not in puzzles.exercise_names():
        return None
    declared, findings = puzzles.exercise(exercise).options.declared, Findings()
    values = {name: look[name] for name in look if name in declared} | dict(values)
    task = plan_task(exercise, values, no_files, (), lambda found: found, findings, is_series=False)
    return None if findings.problems else task


def _is_left_to_chance(task: TaskPlan) -> bool:
    return not task.supply and not task.fixed.sheets


def extended(tasks: Sequence[TaskPlan], earlier: Sequence[Sequence[TaskPlan]]) -> History:
    """Return the history with today's tasks, and without the steps that no longer matter."""
    today = [task for task in tasks if puzzles.puzzle_of(task.exercise)]
    steps = [*earlier, today]
    seen: set[Hashable] = set()
    first_dealt = []
    for step in steps:
        first_dealt.append(_parts_of(step) - seen)
        seen |= _parts_of(step)
    needed = _parts_of(today)
    kept: list[Step] = []
    for step, new_parts in zip(reversed(steps), reversed(first_dealt), strict=True):
        if new_parts & needed:
            kept.insert(0, tuple(map(_stored, step)))
            needed |= _parts_of(step)
    return History(steps=tuple(kept))


def is_as_if_new(
    tasks: Sequence[TaskPlan], earlier: Sequence[Sequence[TaskPlan]], plain: Sequence[TaskPlan]
) -> bool:
    """Whether the tasks surely get the same puzzles as the `plain` ones, which have no history."""
    if [task.identity for task in tasks] != [task.identity for task in plain]:
        return False
    interacting = [task for task in tasks if not task.options.never_runs_out]
    today = _parts_of([task for task in interacting if puzzles.puzzle_of(task.exercise)])
    for step in earlier:
        then = _parts_of([task for task in step if not task.options.never_runs_out])
        if then != today and not then.isdisjoint(today):
            return False
    return True


def _parts_of(tasks: Sequence[TaskPlan]) -> set[Hashable]:
    """Return a token for each part, and for each of its replacements."""
    tokens: set[Hashable] = set()
    for task in tasks:
        # Where the level rises, it depends on the number of parts.
        which = task.identity, _is_left_to_chance(task), task.count if task.rise else 0
        for part in range(task.count):
            turns = sum(reroll.part in (None, part) for reroll in task.rerolls)
            tokens |= {(which, part, turn) for turn in range(turns + 1)}
    return tokens


def _stored(task: TaskPlan) -> EarlierTask:
    values = None
    if _is_left_to_chance(task):
        shared = puzzles.whole_sheet_options()
        values = {name: value for name, value in task.typed.items() if name not in shared}
        given = task.settings.given
        values |= {name: given[name] for name in ("count", "seed") if name in given}
    return EarlierTask(
        id=task.id,
        twin=task.twin,
        exercise=task.exercise,
        values=values,
        parts=task.count,
        rerolls=tuple(reroll.part for reroll in task.rerolls),
    )
