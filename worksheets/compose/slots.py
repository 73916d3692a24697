"""A slot is one part of one task on one pupil's sheet, with the options that hold for it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.compose.plan import Plan
from worksheets.compose.task_plan import TaskPlan
from worksheets.files.source import InputFile
from worksheets.model.options import Options


class Slot(NamedTuple):
    exercise: str
    options: Options
    seed: int
    pupil: int
    task: int
    """Its position in the recipe, from 0."""
    identity: str
    part: int
    is_supplied: bool


def slots_of(plan: Plan, seed: int, pupils: int | None = None) -> list[Slot]:
    """Pupil by pupil, with the tasks in an order that does not depend on the recipe's."""
    identities = _identities(plan.tasks)
    # Tasks that share a file take its puzzles in turn, as the pupils do.
    taken: Counter[object] = Counter()
    slots = []
    for number, pupil in enumerate(plan.roster.pupils[:pupils]):
        for index, task in sorted(enumerate(plan.tasks), key=lambda pair: identities[pair[0]]):
            supply, options = task.supply, task.at_level(pupil.level)
            files = tuple(v for v in options.given.values() if isinstance(v, InputFile))
            for part in range(task.count):
                if supply:
                    turn = taken[files] if task.count < len(supply) else part
                    options = supply[turn % len(supply)]
                    taken[files] += 1
                slot = Slot(
                    task.exercise,
                    options,
                    seed,
                    number,
                    index,
                    identities[index],
                    part,
                    bool(supply),
                )
                slots.append(slot)
    # The teacher's own puzzles come first, so that the others can keep clear of them.
    return sorted(slots, key=lambda slot: (slot.pupil, not slot.is_supplied, slot.identity))


def _identities(tasks: Sequence[TaskPlan]) -> list[str]:
    """Each task's exercise and what shapes its puzzles; tasks alike in both are numbered."""
    seen: Counter[str] = Counter()
    identities = [""] * len(tasks)
    # Questions are numbered first, so that a worked example above one leaves it as it is.
    for index in sorted(range(len(tasks)), key=lambda n: tasks[n].settings.show == "answer"):
        shaping = sorted(
            f"{name}={value}" for name, value in tasks[index].options.shaping().items()
        )
        kind = " ".join([tasks[index].exercise, *shaping])
        seen[kind] += 1
        identities[index] = f"{kind} #{seen[kind]:04}"
    return identities
