"""A slot is one part of one task on one pupil's sheet, with the options that hold for it."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from worksheets.compose.plan import Plan
from worksheets.compose.task_plan import TaskPlan
from worksheets.files.source import InputFile
from worksheets.model.options import Options
from worksheets.model.records import Record


class Slot(NamedTuple):
    exercise: str
    options: Options
    seed: int
    pupil: int
    """Counts on through a series, so that every sheet has its own number."""
    task: int
    """Its position in the recipe, from 0."""
    identity: str
    part: int
    is_supplied: bool
    stream: tuple[int, str]
    """With the seed and the part, it decides the first draw."""
    fixed: Record | None = None
    rerolls: int = 0
    is_for_group: bool = False


def slots_of(plan: Plan, seed: int, *, first_only: bool = False) -> list[Slot]:
    """Sheet by sheet, with the tasks in an order that does not depend on the recipe's."""
    identities, weeks = _identities(plan.tasks), plan.settings.series or 1
    sheets = list(product(range(weeks), enumerate(plan.takers)))[: 1 if first_only else None]
    # Tasks that share a file take its puzzles in turn, as the pupils do.
    taken: Counter[object] = Counter()
    slots = []
    for number, (week, (seat, pupil)) in enumerate(sheets):
        for index, task in sorted(enumerate(plan.tasks), key=lambda pair: identities[pair[0]]):
            supply, identity = task.supply, identities[index]
            files = tuple(v for v in task.options.given.values() if isinstance(v, InputFile))
            fixed = task.fixed[seat % len(task.fixed)] if task.fixed else ()
            for part in range(min(task.count, len(fixed) or task.count)):
                step = (week, weeks) if weeks > 1 else (part, task.count)
                options = task.at_level(pupil.level, *step)
                if supply:
                    turn = taken[files] if task.count < len(supply) else part
                    options = supply[turn % len(supply)]
                    taken[files] += 1
                slot = Slot(
                    task.exercise,
                    options,
                    seed if task.settings.seed is None else task.settings.seed,
                    number,
                    index,
                    identity,
                    part,
                    bool(supply or fixed),
                    (seat, f"{identity} in week {week}" if week else identity),
                    fixed[part] if fixed else None,
                    sum(one.part in (None, part) for one in task.rerolls),
                    bool(pupil.group),
                )
                slots.append(slot)

    # What the teacher has settled comes first, so that the others can keep clear of it.
    def order(slot: Slot) -> tuple[object, ...]:
        is_free = plan.tasks[slot.task].settings.seed is None
        return is_free, slot.pupil, not slot.is_supplied, slot.identity

    return sorted(slots, key=order)


def _identities(tasks: Sequence[TaskPlan]) -> list[str]:
    """Each task's exercise and what shapes its puzzles; tasks alike in both are numbered."""
    seen: Counter[str] = Counter()
    identities = [""] * len(tasks)
    # Questions are numbered first, so that a worked example above one leaves it as it is.
    for index in sorted(range(len(tasks)), key=lambda n: tasks[n].settings.show == "answer"):
        shaping = sorted(
            f"{name}={value}" for name, value in tasks[index].options.shaping().items()
        )
        task = tasks[index]
        own_seed = [] if task.settings.seed is None else [f"seed={task.settings.seed}"]
        kind = " ".join([task.exercise, *shaping, *task.rise, *own_seed])
        seen[kind] += 1
        identities[index] = f"{kind} #{seen[kind]:04}"
    return identities
