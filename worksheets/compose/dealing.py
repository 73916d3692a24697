"""Deals each pupil their tasks.

Every part has its own random stream, and repeats are redrawn pupil by pupil. So the result does
not depend on the number of workers, and a pupil added at the end changes nobody else's tasks.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.base.levels import Level
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.seeds import stream
from worksheets.base.workers import map_in_order
from worksheets.compose.catalogue import exercise
from worksheets.compose.plan import TaskPlan, located
from worksheets.model.exercise import Options, Record
from worksheets.model.fields import checked

_TRIES_TO_AVOID_KIN = 12


class Slot(NamedTuple):
    exercise: str
    options: Options
    seed: int
    pupil: int
    task: int
    part: int
    is_supplied: bool


@dataclass(frozen=True)
class Deal:
    records: list[list[list[Record]]]
    """By pupil, task and part."""
    shortages: dict[int, int]
    """For each task that pupils have to share, how many different parts there were."""


def plan_slots(tasks: Sequence[TaskPlan], levels: Sequence[Level | None], seed: int) -> list[Slot]:
    """One slot for each part of each pupil's sheet, in that order."""
    supplies, counts = [], []
    for task in tasks:
        kind = exercise(task.exercise)
        with located(task.locate):
            supply = kind.supplied(task.options) if kind.supplied else ()
            count = task.settings.count or len(supply) or task.settings.per_page or kind.count
            if supply and count > len(supply):
                raise OptionError("count", f"your input holds only {len(supply)}. Ask for fewer.")
        supplies.append(supply)
        counts.append(count)
    if (total := sum(counts) * len(levels)) > MOST_PUZZLES:
        raise WorksheetError(
            f"That would be {total:,} puzzles, and the limit for one run is {MOST_PUZZLES:,}. "
            "Use a smaller --count or fewer --copies."
        )
    by_level = {
        level: [_at_level(task, level) for task in tasks] for level in dict.fromkeys(levels)
    }
    slots = []
    for pupil, level in enumerate(levels):
        for index, (task, supply, count) in enumerate(zip(tasks, supplies, counts, strict=True)):
            for part in range(count):
                options = by_level[level][index]
                if supply:
                    options = supply[(pupil * count + part) % len(supply)]
                slots.append(Slot(task.exercise, options, seed, pupil, index, part, bool(supply)))
    return slots


def _at_level(task: TaskPlan, level: Level | None) -> Options:
    given = task.options.model_dump(exclude_unset=True)
    # A technique or the teacher's own puzzle settles the level.
    settled = any(given.get(name) for name in ("technique", "input", "puzzle"))
    if not level or settled or "level" not in type(task.options).model_fields:
        return task.options
    try:
        return checked(type(task.options), given | {"level": level})
    except OptionError as error:
        raise WorksheetError(
            f"The roster's level '{level}' does not suit {task.exercise}: {error.problem}"
        ) from None


def draw(slot: Slot, attempt: int = 0) -> tuple[Record, bool]:
    """A record, and whether chance had a part in it."""
    rng = stream(slot.seed, slot.pupil, slot.task, slot.part, attempt)
    before = rng.getstate()
    record = exercise(slot.exercise).generate(slot.options, rng)
    return record, rng.getstate() != before


def deal(tasks: Sequence[TaskPlan], slots: Sequence[Slot], jobs: int) -> Deal:
    records: list[list[list[Record]]] = [[[] for _ in tasks] for _ in range(slots[-1].pupil + 1)]
    dealer = _Dealer()
    for slot, (first, varies) in zip(slots, map_in_order(draw, slots, jobs), strict=True):
        task, parts = tasks[slot.task], records[slot.pupil][slot.task]
        record = first if slot.is_supplied or not varies else dealer.pick(slot, first)
        if slot.is_supplied or (varies and dealer.is_new_to_task(slot, record)) or not slot.part:
            parts.append(record)
            dealer.note(slot, record)
        elif task.settings.count:
            with located(task.locate):
                raise OptionError(
                    "count",
                    f"{slot.exercise} has only {len(parts):,} different task(s) with these "
                    f"options. Ask for at most {len(parts):,}, or choose another size.",
                )
    shortages = {}
    for index in range(len(tasks)):
        dealt = [record.identity() for sheet in records for record in sheet[index]]
        if len(records) > 1 and len(set(dealt)) < len(dealt):
            shortages[index] = len(set(dealt))
    return Deal(records, shortages)


@dataclass
class _Pool:
    """The different records that one set of options has given so far."""

    records: dict[Hashable, Record] = field(default_factory=dict)
    exhausted: bool = False


class _Dealer:
    def __init__(self) -> None:
        self._pools: dict[tuple[str, Options], _Pool] = defaultdict(_Pool)
        self._last_slot: dict[tuple[str, Hashable], Slot] = {}
        self._kin: set[tuple[int, str, Hashable]] = set()
        self._dealt: set[tuple[int, int, int, Hashable]] = set()

    def pick(self, slot: Slot, first: Record) -> Record:
        """A record that nobody has yet; failing that, the one that is farthest away."""
        pool = self._pools[slot.exercise, slot.options]
        attempt = 0
        while not pool.exhausted:
            record = draw(slot, attempt)[0] if attempt else first
            pool.records.setdefault(record.identity(), record)
            is_kin = (slot.pupil, slot.exercise, record.kinship()) in self._kin
            is_fresh = (slot.exercise, record.identity()) not in self._last_slot
            if is_fresh and (not is_kin or attempt >= _TRIES_TO_AVOID_KIN):
                return record
            attempt += 1
            # So many tries miss a last unseen record less than once in a thousand runs.
            pool.exhausted = attempt > 30 + 7 * len(pool.records)
        return min(pool.records.values(), key=lambda record: self._nearness(slot, record))

    def _nearness(self, slot: Slot, record: Record) -> tuple[int, ...]:
        last = self._last_slot.get((slot.exercise, record.identity()))
        if last is None:
            return ()
        return (
            not self.is_new_to_task(slot, record),
            last.pupil == slot.pupil,
            (slot.pupil - 1, slot.task, slot.part, record.identity()) in self._dealt,
            last.pupil == slot.pupil - 1,
            (slot.pupil, slot.exercise, record.kinship()) in self._kin,
            last.pupil,
            last.part,
        )

    def is_new_to_task(self, slot: Slot, record: Record) -> bool:
        last = self._last_slot.get((slot.exercise, record.identity()))
        return last is None or (last.pupil, last.task) != (slot.pupil, slot.task)

    def note(self, slot: Slot, record: Record) -> None:
        self._last_slot[slot.exercise, record.identity()] = slot
        self._kin.add((slot.pupil, slot.exercise, record.kinship()))
        self._dealt.add((slot.pupil, slot.task, slot.part, record.identity()))
