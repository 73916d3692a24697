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

TaskList = Sequence[TaskPlan]
"""The tasks of a sheet at one step of its history."""

_MOST_PARTS_IN_A_HISTORY = 10 * MOST_PUZZLES


class EarlierTask(NamedTuple):
    """A task as the history stores it, in a JSON list."""

    id: str
    twin: int
    exercise: str
    values: dict[str, Any] | None
    """Its options. None if its puzzles are fixed or brought along, which are not copied here."""
    parts: int
    rerolls: Sequence[int | None]


class _DealtPart(NamedTuple):
    """One part of a task, or one of its replacements."""

    puzzle: str
    task: tuple[object, ...]
    """Equal for two tasks that are dealt the same puzzles."""
    part: int
    turn: int
    """0 for the part's first puzzle, 1 for its first replacement, and so on."""


def read_history(typed: object) -> list[list[EarlierTask]]:
    """Parse the JSON of a recipe's `history`."""
    # The editor reads it at every change, which is too often to load pydantic for.
    try:
        steps = [[_earlier_task(item) for item in step] for step in json.loads(str(typed))]
    except (ValueError, TypeError, RecursionError):
        raise refusal("history-damaged", "history") from None
    parts = sum(task.parts + len(task.rerolls) for step in steps for task in step)
    if parts > _MOST_PARTS_IN_A_HISTORY:
        raise refusal("history-damaged", "history")
    return steps


def _earlier_task(item: object) -> EarlierTask:
    match item:
        case [str(name), int(twin), str(exercise), dict() | None as values, int(parts), [*rerolls]]:
            sound = [part for part in rerolls if isinstance(part, int | None)]
            if parts > 0 and len(sound) == len(rerolls):
                return EarlierTask(name, twin, exercise, values, parts, sound)
    raise ValueError


def plan_history(
    history: Sequence[Sequence[EarlierTask]], tasks: TaskList, for_all_tasks: Mapping[str, object]
) -> list[TaskList]:
    """Plan each earlier list of tasks, leaving out the tasks that cannot be dealt any more."""
    today = {task.id: task for task in tasks}
    steps: list[TaskList] = []
    for step in history:
        plans = (_plan_earlier_task(task, today.get(task.id), for_all_tasks) for task in step)
        steps.append([plan for plan in plans if plan])
    return steps


def _plan_earlier_task(
    earlier: EarlierTask, today: TaskPlan | None, for_all_tasks: Mapping[str, object]
) -> TaskPlan | None:
    """Return an earlier task in the look that it has today, or None if it cannot be dealt."""
    if earlier.values is not None:
        task = _plan_from_values(earlier.exercise, earlier.values, for_all_tasks)
    elif today and not _is_left_to_chance(today):
        task = today
    else:
        task = None
    if task is None:
        return None
    if today and today.kind == task.kind and _is_left_to_chance(today):
        task = replace(task, options=today.options)
    if today:
        whose = {"group": today.settings.group, "sheets": today.settings.sheets}
        task = replace(task, settings=task.settings.but(**whose))
    rerolls = [Reroll(number=None, part=part, typed="") for part in earlier.rerolls]
    return replace(task, id=earlier.id, twin=earlier.twin, count=earlier.parts, rerolls=rerolls)


def _plan_from_values(
    exercise: str, values: Mapping[str, Any], for_all_tasks: Mapping[str, object]
) -> TaskPlan | None:
    if exercise not in puzzles.exercise_names():
        return None
    declared = puzzles.exercise(exercise).options.declared
    of_sheet = {name: value for name, value in for_all_tasks.items() if name in declared}
    findings = Findings()
    task = plan_task(
        exercise,
        {**of_sheet, **values},
        read=no_files,
        levels=(),
        locate=lambda found: found,
        findings=findings,
        is_series=False,
    )
    return None if findings.problems else task


def _is_left_to_chance(task: TaskPlan) -> bool:
    """Return whether a task's puzzles are drawn, rather than fixed or brought by the teacher."""
    return not task.own_puzzles and not task.fixed.sheets


def with_twin_numbers(tasks: TaskList, earlier: Sequence[TaskList]) -> list[TaskPlan]:
    """Number the tasks that are alike in their order, unless they have had a number before."""
    numbers_so_far = {(task.id, task.kind): task.twin for step in earlier for task in step}
    highest: dict[str, int] = defaultdict(int)
    for (_, kind), twin in numbers_so_far.items():
        highest[kind] = max(highest[kind], twin)
    # Questions are numbered first, so that a worked example above one leaves it as it is.
    questions = [index for index, task in enumerate(tasks) if task.settings.show != "answer"]
    examples = [index for index, task in enumerate(tasks) if task.settings.show == "answer"]
    numbered = list(tasks)
    for index in questions + examples:
        task = tasks[index]
        twin = numbers_so_far.pop((task.id, task.kind), 0)
        if not twin:
            highest[task.kind] += 1
            twin = highest[task.kind]
        numbered[index] = replace(task, twin=twin)
    return numbered


def history_with(tasks: TaskList, earlier: Sequence[TaskList]) -> str:
    """Return the history's JSON with today's tasks, and without steps that no longer matter."""
    today = [task for task in tasks if puzzles.puzzle_of(task.exercise)]
    seen: set[_DealtPart] = set()
    steps = []
    for step in (*earlier, today):
        new_parts = _parts_of(step) - seen
        seen |= new_parts
        steps.append((step, new_parts))
    # A task may get back a part or a replacement that it lacks today, so all of its steps stay.
    needed_tasks = {part.task for part in _parts_of(today)}
    history: list[list[EarlierTask]] = []
    for step, new_parts in reversed(steps):
        # Tasks of different puzzles never repeat each other.
        needed_puzzles = {part.puzzle for part in new_parts if part.task in needed_tasks}
        kept = [task for task in step if puzzles.puzzle_of(task.exercise) in needed_puzzles]
        if kept:
            history.insert(0, [_as_earlier_task(task) for task in kept])
            needed_tasks |= {part.task for part in _parts_of(kept)}
    return json.dumps(history, separators=(",", ":"))


def is_as_if_new(tasks: TaskList, earlier: Sequence[TaskList], without_history: TaskList) -> bool:
    """Return whether the tasks surely get the same puzzles with their history as without it."""
    if [task.identity for task in tasks] != [task.identity for task in without_history]:
        return False
    today = _parts_that_may_repeat(tasks)
    for step in earlier:
        then = _parts_that_may_repeat(step)
        puzzles_then = {part.puzzle for part in then}
        same_puzzles_today = {part for part in today if part.puzzle in puzzles_then}
        if then & today and then != same_puzzles_today:
            return False
    return True


def _parts_that_may_repeat(tasks: TaskList) -> set[_DealtPart]:
    return _parts_of([task for task in tasks if not task.options.never_runs_out])


def _parts_of(tasks: TaskList) -> set[_DealtPart]:
    """Return every part and replacement that these tasks are dealt."""
    parts = set()
    for task in tasks:
        # Where the level rises, a part's level depends on the number of parts.
        which = task.identity, _is_left_to_chance(task), task.count if task.rise else 0
        puzzle = puzzles.puzzle_of(task.exercise)
        for part in range(task.count):
            for turn in range(task.times_replaced(part) + 1):
                parts.add(_DealtPart(puzzle, which, part, turn))
    return parts


def _as_earlier_task(task: TaskPlan) -> EarlierTask:
    values = None
    if _is_left_to_chance(task):
        for_all_tasks = puzzles.whole_sheet_options()
        given = task.settings.given
        values = {name: value for name, value in task.typed.items() if name not in for_all_tasks}
        values |= {name: given[name] for name in ("count", "seed") if name in given}
    rerolls = [reroll.part for reroll in task.rerolls]
    return EarlierTask(task.id, task.twin, task.exercise, values, task.count, rerolls)
