"""Keeps a task's puzzles while other tasks are copied, moved, changed or deleted in an editor.

A puzzle is drawn again if another task has it already, so tasks are not quite independent. The
editor therefore gives each task an `id`, and the recipe a `history`: the earlier lists of tasks in
which something new was dealt. These steps are dealt in turn, and a part keeps its first puzzle.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from worksheets import puzzles
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.problems import Findings, refusal
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.task_plan import TaskPlan, plan_task
from worksheets.files.source import no_files

Look = Mapping[str, object]
"""The options that the sheet sets for all its tasks."""
Step = Sequence[TaskPlan]


class EarlierTask(NamedTuple):
    """A task as the history stores it, in a JSON list."""

    id: str
    twin: int
    exercise: str
    values: dict[str, Any] | None
    """As in a recipe. None if its puzzles are fixed or brought along, which are not copied here."""
    parts: int
    rerolls: Sequence[int | None]


class _Part(NamedTuple):
    """One part of a task, or one of its replacements."""

    puzzle: str
    task: tuple[object, ...]
    part: int
    turn: int


def read_history(typed: object) -> list[list[EarlierTask]]:
    # The editor reads it at every change, which is too often to load pydantic for.
    try:
        steps = [[_earlier_task(item) for item in step] for step in json.loads(str(typed))]
    except (ValueError, TypeError, RecursionError):
        raise refusal("history-damaged", "history") from None
    if sum(task.parts + len(task.rerolls) for step in steps for task in step) > 10 * MOST_PUZZLES:
        raise refusal("history-damaged", "history")
    return steps


def _earlier_task(item: object) -> EarlierTask:
    match item:
        case [str(name), int(twin), str(exercise), dict() | None as values, int(parts), [*rerolls]]:
            named = [part for part in rerolls if isinstance(part, int | None)]
            if parts > 0 and len(named) == len(rerolls):
                return EarlierTask(name, twin, exercise, values, parts, named)
    raise ValueError


def earlier_tasks(history: Sequence[Sequence[EarlierTask]], tasks: Step, look: Look) -> list[Step]:
    """Plan each earlier list of tasks."""
    by_id = {task.id: task for task in tasks}
    return [
        [task for one in step if (task := _planned(one, by_id.get(one.id), look))]
        for step in history
    ]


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


def with_twin_numbers(tasks: Step, earlier: Sequence[Step]) -> list[TaskPlan]:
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


def history_with(tasks: Step, earlier: Sequence[Step]) -> str:
    """Return the history with today's tasks, and without the steps that no longer matter."""
    today = [task for task in tasks if puzzles.puzzle_of(task.exercise)]
    seen: set[_Part] = set()
    steps = []
    for step in (*earlier, today):
        new_parts = _parts_of(step) - seen
        seen |= new_parts
        steps.append((step, new_parts))
    # A task may get back a part or a replacement that it lacks today, so all of its steps stay.
    needed = {part.task for part in _parts_of(today)}
    kept: list[list[EarlierTask]] = []
    for step, new_parts in reversed(steps):
        # Tasks of different puzzles never repeat each other.
        dealt = {part.puzzle for part in new_parts if part.task in needed}
        own = [task for task in step if puzzles.puzzle_of(task.exercise) in dealt]
        if own:
            kept.insert(0, [_stored(task) for task in own])
            needed |= {part.task for part in _parts_of(own)}
    return json.dumps(kept, separators=(",", ":"))


def is_as_if_new(tasks: Step, earlier: Sequence[Step], plain: Step) -> bool:
    """Whether the tasks surely get the same puzzles as the `plain` ones, which have no history."""
    if [task.identity for task in tasks] != [task.identity for task in plain]:
        return False
    today = _parts_that_may_repeat(tasks)
    for then in map(_parts_that_may_repeat, earlier):
        dealt = {part.puzzle for part in then}
        if then & today and then != {part for part in today if part.puzzle in dealt}:
            return False
    return True


def _parts_that_may_repeat(tasks: Step) -> set[_Part]:
    return _parts_of([task for task in tasks if not task.options.never_runs_out])


def _parts_of(tasks: Step) -> set[_Part]:
    parts = set()
    for task in tasks:
        # Where the level rises, it depends on the number of parts.
        which = task.identity, _is_left_to_chance(task), task.count if task.rise else 0
        puzzle = puzzles.puzzle_of(task.exercise)
        for part in range(task.count):
            turns = task.times_replaced(part)
            parts |= {_Part(puzzle, which, part, turn) for turn in range(turns + 1)}
    return parts


def _stored(task: TaskPlan) -> EarlierTask:
    values = None
    if _is_left_to_chance(task):
        shared, given = puzzles.whole_sheet_options(), task.settings.given
        values = {name: value for name, value in task.typed.items() if name not in shared}
        values |= {name: given[name] for name in ("count", "seed") if name in given}
    rerolls = [reroll.part for reroll in task.rerolls]
    return EarlierTask(task.id, task.twin, task.exercise, values, task.count, rerolls)
