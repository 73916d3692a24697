"""A slot is one part of one task on one sheet, with the options that hold for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.base.seeds import stream
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.takers import Taker
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.files.source import InputFile
from worksheets.model.options import Options
from worksheets.model.records import Record


class Draw(NamedTuple):
    """All that decides which puzzles come up for a slot."""

    exercise: str
    options: Options
    seed: int
    taker: str
    stream: str
    part: int
    is_for_group: bool


class Slot(NamedTuple):
    draw: Draw
    sheet: int
    """Counts on through a series, so that every sheet has its own number."""
    row: str
    seat: int
    """The sheet's place in its row, which also counts on through a series."""
    task: int
    """Its position in the recipe, from 0."""
    is_supplied: bool
    """The teacher has settled its puzzle, in a file or under `fixed`."""
    fixed: Record | None


def slots_of(
    plan: Plan, seed: int, tasks: Sequence[TaskPlan], *, first_only: bool = False
) -> list[Slot]:
    """List the slots sheet by sheet, with the tasks in an order that is not the recipe's."""
    weeks, takers = plan.settings.series or 1, plan.takers
    sheets = [(week, index) for week in range(weeks) for index in range(len(takers))]
    in_order = sorted(enumerate(tasks), key=lambda pair: pair[1].identity)
    seats: Counter[str] = Counter()
    supply = _OwnPuzzles(seed)
    slots = []
    for sheet, (week, index) in enumerate(sheets[:1] if first_only else sheets):
        taker = takers[index]
        for position, task in in_order:
            name = _stream_name(plan.template, task, week)
            own_seed = seed if task.settings.seed is None else task.settings.seed
            fixed = task.fixed.parts_for(taker.owner, index)
            if week and task.fixed.can_be_renewed:
                fixed = ()
            for part, options in enumerate(_options_of_parts(task, taker, week, weeks, fixed)):
                if task.supply:
                    options = supply.take(task, taker, part)
                draw = Draw(
                    task.exercise, options, own_seed, taker.label, name, part, bool(taker.group)
                )
                record = fixed[part] if part < len(fixed) else None
                is_supplied = bool(task.supply or record)
                slots.append(
                    Slot(draw, sheet, taker.row, seats[taker.row], position, is_supplied, record)
                )
        seats[taker.row] += 1
    return slots


def _stream_name(template: str, task: TaskPlan, week: int) -> str:
    name = f"{task.identity} in week {week}" if week else task.identity
    return f"{template}: {name}" if template else name


def _options_of_parts(
    task: TaskPlan, taker: Taker, week: int, weeks: int, fixed: Sequence[Record]
) -> Iterator[Options]:
    """A level rises from sheet to sheet in a series, and otherwise from part to part."""
    count = task.count
    if fixed and not (task.fixed.can_be_renewed and task.settings.count):
        count = min(count, len(fixed))
    for part in range(count):
        if weeks > 1:
            yield task.at_level(taker.level, week, weeks)
        else:
            yield task.at_level(taker.level, part, task.count)


class _OwnPuzzles:
    """Hands out the puzzles that the teacher brought. Tasks that share a file take turns."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._turns: dict[tuple[str, tuple[InputFile, ...]], int] = {}

    def take(self, task: TaskPlan, taker: Taker, part: int) -> Options:
        files = tuple(one for one in task.options.given.values() if isinstance(one, InputFile))
        key = taker.row, files
        if key not in self._turns:
            self._turns[key] = self._first_turn(taker, len(task.supply))
        turn = self._turns[key] if task.count < len(task.supply) else part
        self._turns[key] += 1
        return task.supply[turn % len(task.supply)]

    def _first_turn(self, taker: Taker, total: int) -> int:
        """Numbered copies start at the top of the file, and a pupil where their name leads."""
        if taker.row != taker.label:
            return 0
        return stream(self._seed, taker.label, "own puzzles").randrange(total)
