"""A slot is one part of one task on one pupil's sheet, with the options that hold for it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.base.levels import Level
from worksheets.base.limits import MOST_PUZZLES
from worksheets.compose.catalogue import exercise
from worksheets.compose.plan import TaskPlan, located
from worksheets.model.exercise import Options
from worksheets.model.fields import checked

_SETTLES_LEVEL = ("technique", "input", "puzzle")


class Slot(NamedTuple):
    exercise: str
    options: Options
    seed: int
    pupil: int
    task: int
    part: int
    is_supplied: bool


def plan_slots(tasks: Sequence[TaskPlan], levels: Sequence[Level | None], seed: int) -> list[Slot]:
    """In the order of pupils, tasks and parts."""
    supplies, counts = zip(*map(_supply_and_count, tasks), strict=True)
    if (total := sum(counts) * len(levels)) > MOST_PUZZLES:
        raise WorksheetError(
            f"That would be {total:,} puzzles, and the limit for one run is {MOST_PUZZLES:,}. "
            "Use a smaller --count or fewer --copies."
        )
    by_level = {
        level: [_at_level(task, level) for task in tasks] for level in dict.fromkeys(levels)
    }
    # Tasks that share a file take its puzzles in turn, as the pupils do.
    taken: Counter[object] = Counter()
    slots = []
    for pupil, level in enumerate(levels):
        for index, (task, supply, count) in enumerate(zip(tasks, supplies, counts, strict=True)):
            source = getattr(task.options, "input", None)
            for part in range(count):
                options = by_level[level][index]
                if supply:
                    options = supply[(taken[source] if count < len(supply) else part) % len(supply)]
                    taken[source] += 1
                slots.append(Slot(task.exercise, options, seed, pupil, index, part, bool(supply)))
    return slots


def _supply_and_count(task: TaskPlan) -> tuple[Sequence[Options], int]:
    kind = exercise(task.exercise)
    with located(task.locate):
        supply = kind.supplied(task.options) if kind.supplied else ()
        count = task.settings.count or len(supply) or task.settings.per_page or kind.count
        if supply and count > len(supply):
            raise OptionError(
                "count",
                f"only {len(supply):,} of your puzzles suit {task.exercise}. Ask for fewer.",
            )
    return supply, count


def has_levels(task: TaskPlan) -> bool:
    return "level" in type(task.options).model_fields


def level_is_settled(task: TaskPlan) -> bool:
    """By a technique or by the teacher's own puzzles, whatever the roster says."""
    return any(getattr(task.options, name, None) for name in _SETTLES_LEVEL)


def _at_level(task: TaskPlan, level: Level | None) -> Options:
    if not level or not has_levels(task) or level_is_settled(task):
        return task.options
    given = task.options.model_dump(exclude_unset=True)
    try:
        return checked(type(task.options), given | {"level": level})
    except OptionError as error:
        raise WorksheetError(
            f"The roster's level '{level}' does not suit {task.exercise}: {error.problem}"
        ) from None
