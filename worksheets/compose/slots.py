"""A slot is one part of one task on one pupil's sheet, with the options that hold for it."""

from collections import Counter
from typing import NamedTuple

from worksheets.compose.plan import Plan
from worksheets.files.source import InputFile
from worksheets.model.options import Options


class Slot(NamedTuple):
    exercise: str
    options: Options
    seed: int
    pupil: int
    task: int
    part: int
    is_supplied: bool


def slots_of(plan: Plan, seed: int, pupils: int | None = None) -> list[Slot]:
    """In the order of pupils, tasks and parts."""
    # Tasks that share a file take its puzzles in turn, as the pupils do.
    taken: Counter[object] = Counter()
    slots = []
    for number, pupil in enumerate(plan.roster.pupils[:pupils]):
        for index, task in enumerate(plan.tasks):
            supply, options = task.supply, task.at_level(pupil.level)
            files = tuple(v for v in options.given.values() if isinstance(v, InputFile))
            for part in range(task.count):
                if supply:
                    turn = taken[files] if task.count < len(supply) else part
                    options = supply[turn % len(supply)]
                    taken[files] += 1
                slots.append(Slot(task.exercise, options, seed, number, index, part, bool(supply)))
    return slots
