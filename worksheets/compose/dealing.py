"""Deals each pupil their tasks.

Every part has its own random stream, and repeats are redrawn pupil by pupil. So the result does
not depend on the number of workers, and a pupil added at the end changes nobody else's tasks.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import chain, count

from worksheets import puzzles
from worksheets.base.problems import WorksheetError, located, refusal
from worksheets.base.seeds import stream
from worksheets.base.workers import map_in_order
from worksheets.compose.slots import Slot
from worksheets.compose.task_plan import TaskPlan
from worksheets.model.options import Options
from worksheets.model.records import IN_THE_RULE, Record

_TRIES_TO_AVOID_KIN, _TRIES_TO_AVOID_TWINS = 30, 60
_TRIES_FOR_ANY = 500
_PARTS_KEPT_UNLIKE = 60
"""Further on in one task, any new part will do: nobody compares so many."""

Dealt = list[list[list[Record]]]
"""By sheet, task and part."""

remembered: ContextVar[dict[Hashable, tuple[Record, bool]] | None] = ContextVar(
    "remembered", default=None
)
"""A front that builds nearly the same sheet again and again keeps its draws here."""


class _TaskError(Exception):
    """Carries a task's number and its error back from a worker."""


@contextmanager
def _blamed(tasks: Sequence[TaskPlan]) -> Iterator[None]:
    """An error in drawing names its task's place in the recipe."""
    try:
        yield
    except _TaskError as failure:
        index, error = failure.args
        with located(tasks[index].locate):
            raise error from None


def _draw(slot: Slot, attempt: int = 0) -> tuple[Record, bool]:
    """A record, and whether chance had a part in it."""
    if slot.fixed:
        return slot.fixed, False
    if (known := remembered.get()) is None:
        return _generated(slot, attempt)
    key = slot.exercise, slot.options, slot.seed, slot.stream, slot.part, slot.is_for_group, attempt
    if key not in known:
        known[key] = _generated(slot, attempt)
    return known[key]


def _generated(slot: Slot, attempt: int) -> tuple[Record, bool]:
    rng, kind = stream(slot.seed, *slot.stream, slot.part, attempt), puzzles.exercise(slot.exercise)
    before = rng.getstate()
    try:
        record = kind.generate(slot.options, rng)
        record = kind.vary(record, rng) if kind.vary and slot.is_for_group else record
    except WorksheetError as error:
        raise _TaskError(slot.task, error) from None
    return record, rng.getstate() != before


def first_draws(tasks: Sequence[TaskPlan], slots: Sequence[Slot]) -> list[Record]:
    with _blamed(tasks):
        return [_draw(slot)[0] for slot in slots]


def left_to_chance(tasks: Sequence[TaskPlan], slots: Sequence[Slot]) -> set[int]:
    """The tasks for which there may be another puzzle."""
    with _blamed(tasks):
        firsts = (slot for slot in slots if not slot.part and not slot.is_supplied)
        return {slot.task for slot in firsts if _draw(slot)[1]}


def deal(tasks: Sequence[TaskPlan], slots: Sequence[Slot], jobs: int | None) -> Dealt:
    with _blamed(tasks):
        return _dealt(tasks, slots, jobs)


def _dealt(tasks: Sequence[TaskPlan], slots: Sequence[Slot], jobs: int | None) -> Dealt:
    records: Dealt = [[[] for _ in tasks] for _ in range(max(slot.pupil for slot in slots) + 1)]
    dealer = _Dealer()
    for slot, (first, varies) in zip(slots, map_in_order(_draw, slots, jobs), strict=True):
        parts = records[slot.pupil][slot.task]
        record = dealer.pick(slot, first) if varies and not slot.is_supplied else first
        may_repeat = slot.is_supplied or puzzles.exercise(slot.exercise).repeats
        if not may_repeat and tasks[slot.task].settings.count:
            record = dealer.any_new(slot, record)
        if may_repeat or dealer.is_new_to_task(slot, record):
            parts.append(record)
            dealer.note(slot, record)
        elif tasks[slot.task].settings.count:
            error = refusal(
                "too-few-tasks", "count", count=len(parts), total=len(parts), exercise=slot.exercise
            )
            raise _TaskError(slot.task, error)
    # Afterwards, so that nothing else changes.
    for slot in slots:
        if slot.rerolls:
            _reroll(slot, records[slot.pupil][slot.task], dealer)
    return records


def _reroll(slot: Slot, parts: list[Record], dealer: "_Dealer") -> None:
    had = {record.identity() for record in parts}
    for turn in range(slot.rerolls):
        again = slot._replace(stream=(slot.stream[0], f"{slot.stream[1]} again {turn}"))
        first, varies = _draw(again)
        draws = (_draw(again, attempt)[0] for attempt in range(_TRIES_FOR_ANY))
        choices = chain([dealer.pick(again, first)], draws) if varies else ()
        record = next((record for record in choices if record.identity() not in had), None)
        if record is None or slot.part >= len(parts):
            raise _TaskError(
                slot.task, refusal("no-other-puzzle", "reroll", exercise=slot.exercise)
            )
        had.add(record.identity())
        parts[slot.part] = record
        dealer.note(slot, record)


@dataclass
class _Pool:
    """The different records that one set of options has given so far."""

    records: dict[Hashable, Record] = field(default_factory=dict)
    exhausted: bool = False


def _puzzle(slot: Slot) -> str:
    """Within a puzzle, one exercise may print the very grid that another asks for."""
    return puzzles.puzzle_of(slot.exercise)


class _Dealer:
    def __init__(self) -> None:
        self._pools: dict[tuple[str, Options], _Pool] = defaultdict(_Pool)
        self._last_slot: dict[tuple[str, Hashable], Slot] = {}
        self._kin: set[tuple[int, str, Hashable]] = set()
        self._kinships: dict[Record, tuple[Hashable, ...]] = {}
        self._dealt: set[tuple[int, int, int, Hashable]] = set()

    def pick(self, slot: Slot, first: Record) -> Record:
        """A record that nobody has yet; failing that, the one that is farthest away."""
        pool = self._pools[slot.exercise, slot.options]
        fresh: list[Record] = []
        for attempt in () if pool.exhausted else count():
            record = _draw(slot, attempt)[0] if attempt else first
            pool.records.setdefault(record.identity(), record)
            if (slot.exercise, record.identity()) not in self._last_slot:
                fresh.append(record)
                if slot.part >= _PARTS_KEPT_UNLIKE or not any(self._kin_nearby(slot, record)):
                    return record
            if fresh and attempt >= _TRIES_TO_AVOID_KIN:
                best = min(fresh, key=lambda record: self._kin_nearby(slot, record))
                if not self._kin_nearby(slot, best)[0] or attempt >= _TRIES_TO_AVOID_TWINS:
                    # Better a puzzle that someone else has than one's own again, turned.
                    others = () if not self._kin_nearby(slot, best)[0] else pool.records.values()
                    return min((best, *others), key=lambda record: self._nearness(slot, record))
            # So many tries miss a last unseen record less than once in a thousand runs.
            if attempt > _TRIES_TO_AVOID_KIN + 7 * len(pool.records):
                pool.exhausted = True
                break
        return min(pool.records.values(), key=lambda record: self._nearness(slot, record))

    def any_new(self, slot: Slot, record: Record) -> Record:
        """The record, or one that differs in work if the task has had them all."""
        generate = puzzles.exercise(slot.exercise).generate_any
        rng = stream(slot.seed, *slot.stream, slot.part, "any")
        for _ in range(_TRIES_FOR_ANY):
            if not generate or self.is_new_to_task(slot, record):
                break
            record = generate(slot.options, rng)
        return record

    def _kinship(self, record: Record) -> tuple[Hashable, ...]:
        if record not in self._kinships:
            self._kinships[record] = record.kinship()
        return self._kinships[record]

    def _kin_nearby(self, slot: Slot, record: Record) -> list[bool]:
        """Each likeness on the pupil's own sheet, and then on the neighbour's."""
        return [
            token == IN_THE_RULE or (slot.pupil - away, _puzzle(slot), token) in self._kin
            for away in (0, 1)
            for token in self._kinship(record)
        ]

    def _nearness(self, slot: Slot, record: Record) -> tuple[int, ...]:
        """How bad it would be to deal it; the worst cause comes first."""
        last = self._last_slot.get((slot.exercise, record.identity()))
        is_twin, *kin = self._kin_nearby(slot, record)
        if last is None:
            return False, False, is_twin, False, False, False, *kin
        in_this_task = not self.is_new_to_task(slot, record)
        on_this_sheet, next_door = last.pupil == slot.pupil, last.pupil == slot.pupil - 1
        in_same_place = (slot.pupil - 1, slot.task, slot.part, record.identity()) in self._dealt
        causes = in_this_task, on_this_sheet, is_twin, True, in_same_place, next_door
        return *causes, *kin, last.pupil, last.part

    def is_new_to_task(self, slot: Slot, record: Record) -> bool:
        last = self._last_slot.get((slot.exercise, record.identity()))
        return last is None or (last.pupil, last.task) != (slot.pupil, slot.task)

    def note(self, slot: Slot, record: Record) -> None:
        self._last_slot[slot.exercise, record.identity()] = slot
        self._kin.update((slot.pupil, _puzzle(slot), token) for token in self._kinship(record))
        self._dealt.add((slot.pupil, slot.task, slot.part, record.identity()))
