"""A slot is one part of one task on one sheet, with the options that hold for it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from worksheets.base.problems import Problem
from worksheets.base.seeds import stream
from worksheets.compose.recipe.group_tasks import is_for
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.series_turns import weeks_of_tasks
from worksheets.compose.recipe.takers import Taker
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.files.source import InputFile
from worksheets.model.options import Options
from worksheets.model.records import Record

EARLIER_SHEET = -1
"""The number of a sheet from before a make-up test. It is dealt only so that the others differ."""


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
    """The sheet's number, from 0. It counts on through a series."""
    row: str
    seat: int
    """The sheet's place in its row, which also counts on through a series."""
    task: int
    """The task's index in the recipe."""
    is_supplied: bool
    """Whether the teacher has settled the puzzle, in a file or under `fixed`."""
    fixed: Record | None
    is_example: bool

    def locate(self, problem: Problem) -> Problem:
        """Return the problem with the position of the slot's task."""
        return replace(problem, task=self.task + 1)


def slots_of(
    plan: Plan, tasks: Sequence[TaskPlan], *, first_sheet_only: bool = False
) -> list[Slot]:
    """List the slots sheet by sheet.

    On a sheet, tasks come in the order of their identities, so that moving one changes no puzzle.
    """
    weeks_by_task = weeks_of_tasks(tasks, plan.settings.series)
    sheets = list(_sheets_to_deal(plan))
    if first_sheet_only:
        sheets = [sheet for sheet in sheets if sheet.number == 0]
    by_identity = sorted(range(len(tasks)), key=lambda index: tasks[index].identity)
    seats_taken: Counter[str] = Counter()
    own_puzzles = _OwnPuzzles(plan.seed)
    slots = []
    for sheet, week, taker, place, tasks_of in sheets:
        seat = seats_taken[taker.row]
        seats_taken[taker.row] += 1
        for index in by_identity:
            task = tasks[index]
            weeks = weeks_by_task[index]
            is_printed = week in weeks and is_for(task.settings.group, tasks_of)
            # Every sheet holds all tasks. What it does not print must use up no puzzle of its row.
            row = taker.row if is_printed else f"{taker.row}, not printed"
            fixed = task.fixed.parts_for(taker.owner, place)
            if week > 0 and task.fixed.can_be_renewed:
                fixed = ()
            if week in weeks:
                of_parts = _options_of_parts(task, taker, weeks.index(week), len(weeks), fixed)
            else:
                # Nobody sees the task in this week, so one puzzle serves for all sheets.
                fixed = (task.any_record,)
                of_parts = [task.options]
            seed = plan.seed if task.settings.seed is None else task.settings.seed
            name = _stream_name(plan.template, task, week)
            for part, options in enumerate(of_parts):
                if task.own_puzzles and week in weeks:
                    options = own_puzzles.take(task, taker._replace(row=row), part, week)
                record = fixed[part] if part < len(fixed) else None
                draw = Draw(
                    task.exercise, options, seed, taker.label, name, part, bool(taker.group)
                )
                is_supplied = bool(task.own_puzzles or record)
                is_example = task.settings.show == "answer"
                slots.append(Slot(draw, sheet, row, seat, index, is_supplied, record, is_example))
    return slots


class _SheetToDeal(NamedTuple):
    number: int
    week: int
    taker: Taker
    place: int
    """The taker's index among the takers."""
    tasks_of: str
    """The group whose own tasks the sheet prints."""


def _sheets_to_deal(plan: Plan) -> Iterator[_SheetToDeal]:
    numbers = count()
    for week in range(plan.settings.weeks):
        for place, (taker, tasks_of) in enumerate(plan.earlier_takers):
            yield _SheetToDeal(EARLIER_SHEET, week, taker, place, tasks_of)
        for place, taker in enumerate(plan.takers):
            yield _SheetToDeal(next(numbers), week, taker, place, plan.tasks_of[taker.group])


def _stream_name(template: str, task: TaskPlan, week: int) -> str:
    name = f"{task.identity} in week {week}" if week else task.identity
    return f"{template}: {name}" if template else name


def _options_of_parts(
    task: TaskPlan, taker: Taker, turn: int, turns: int, fixed: Sequence[Record]
) -> list[Options]:
    """Return each part's options in one of the task's `turns` in a series.

    A level rises from turn to turn, or else from part to part.
    """
    parts = task.count
    wants_more_than_fixed = task.fixed.can_be_renewed and task.settings.count
    if fixed and not wants_more_than_fixed:
        parts = min(parts, len(fixed))
    if turns > 1:
        return [task.at_level(taker.level, turn, turns)] * parts
    return [task.at_level(taker.level, part, task.count) for part in range(parts)]


class _OwnPuzzles:
    """Hands out the puzzles that the teacher brought. Tasks that share a file take turns."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._next_turn: dict[tuple[str, tuple[InputFile, ...]], int] = {}
        self._last_weeks: dict[tuple[str, str], dict[int, int]] = defaultdict(dict)
        """For each taker and task, the last week in which it had each of the file's puzzles."""

    def take(self, task: TaskPlan, taker: Taker, part: int, week: int) -> Options:
        """Return the file's next puzzle. A task that has all of them keeps the file's order."""
        total = len(task.own_puzzles)
        files = tuple(
            value for value in task.options.given.values() if isinstance(value, InputFile)
        )
        key = taker.row, files
        if key not in self._next_turn:
            self._next_turn[key] = self._first_turn(taker, total)
        if task.count >= total:
            self._next_turn[key] += 1
            return task.own_puzzles[part % total]
        turn = self._next_turn[key]
        last_weeks = self._last_weeks[taker.label, task.identity]
        if turn % total in last_weeks and task.settings.show == "question":
            # In a series, go on to a puzzle that is new to this taker, or else to their oldest.
            turns = range(turn, turn + min(total, len(last_weeks) + 1))
            turn = min(turns, key=lambda later: last_weeks.get(later % total, -1))
        last_weeks[turn % total] = week
        self._next_turn[key] = turn + 1
        return task.own_puzzles[turn % total]

    def _first_turn(self, taker: Taker, total: int) -> int:
        """Start numbered copies at the top of the file, and a pupil where their name leads."""
        if taker.row != taker.label:
            return 0
        return stream(self._seed, taker.label, "own puzzles").randrange(total)
