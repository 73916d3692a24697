"""Keeps repeats off the sheets of one row, by drawing again."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from worksheets import puzzles
from worksheets.compose.deal.draws import drawn, stream_of
from worksheets.compose.deal.slots import Slot
from worksheets.model.options import Options
from worksheets.model.records import IN_THE_RULE, Record

_TRIES_TO_AVOID_KIN, _TRIES_TO_AVOID_TWINS = 30, 60
TRIES_FOR_ANY = 500
_PARTS_KEPT_UNLIKE = 60
"""Further on in one task, any new part will do: nobody compares so many."""


@dataclass
class _Pool:
    """The different records that one set of options has given so far."""

    records: dict[Hashable, Record] = field(default_factory=dict)
    exhausted: bool = False


class _Drawbacks(NamedTuple):
    """What speaks against dealing a record, with the worst cause first. Less is better."""

    is_in_this_task: bool = False
    is_on_this_sheet: bool = False
    has_twin_on_this_sheet: bool = False
    was_dealt_before: bool = False
    neighbour_has_it_here: bool = False
    neighbour_has_it: bool = False
    other_kin: tuple[bool, ...] = ()
    last_dealt: tuple[int, ...] = ()


@lru_cache(4096)
def _kinship(record: Record) -> tuple[Hashable, ...]:
    return record.kinship()


class Dealer:
    def __init__(self) -> None:
        self._pools: dict[tuple[str, Options], _Pool] = defaultdict(_Pool)
        self._last_slot: dict[tuple[str, Hashable], Slot] = {}
        self._kin: set[tuple[int, str, Hashable]] = set()
        self._in_tasks: set[tuple[int, int, Hashable]] = set()
        self._in_parts: set[tuple[int, int, int, Hashable]] = set()

    def pick(self, slot: Slot, first: Record) -> Record:
        """Return a record that nobody has yet; failing that, the one that is farthest away."""
        pool = self._pools[slot.draw.exercise, slot.draw.options]
        fresh: list[Record] = []
        for attempt in () if pool.exhausted else count():
            record = drawn(slot, attempt).record if attempt else first
            pool.records.setdefault(record.identity(), record)
            if (slot.draw.exercise, record.identity()) not in self._last_slot:
                fresh.append(record)
                if slot.draw.part >= _PARTS_KEPT_UNLIKE or not any(self.kin_nearby(slot, record)):
                    return record
            if fresh and attempt >= _TRIES_TO_AVOID_KIN:
                best = min(fresh, key=lambda record: self.kin_nearby(slot, record))
                is_twin = self.kin_nearby(slot, best)[0]
                if not is_twin:
                    return best
                if attempt >= _TRIES_TO_AVOID_TWINS:
                    # Better a puzzle that someone else has than one's own again, turned.
                    choices = best, *pool.records.values()
                    return min(choices, key=lambda record: self._drawbacks(slot, record))
            # So many tries miss a last unseen record less than once in a thousand runs.
            if attempt > _TRIES_TO_AVOID_KIN + 7 * len(pool.records):
                pool.exhausted = True
                break
        return min(pool.records.values(), key=lambda record: self._drawbacks(slot, record))

    def any_new(self, slot: Slot, record: Record) -> Record:
        """Return the record, or one that differs in work if the task has had them all."""
        generate = puzzles.exercise(slot.draw.exercise).generate_any
        if not generate or self.is_new_to_task(slot, record):
            return record
        rng = stream_of(slot, "any")
        for _ in range(TRIES_FOR_ANY):
            record = generate(slot.draw.options, rng)
            if self.is_new_to_task(slot, record):
                break
        return record

    def kin_nearby(self, slot: Slot, record: Record) -> list[bool]:
        """Say of each likeness whether the own sheet has it, and then the neighbour's."""
        # Within a puzzle, one exercise may print the very grid that another asks for.
        puzzle = puzzles.puzzle_of(slot.draw.exercise)
        return [
            token == IN_THE_RULE or (seat, puzzle, token) in self._kin
            for seat in (slot.seat, slot.seat - 1)
            for token in _kinship(record)
        ]

    def _drawbacks(self, slot: Slot, record: Record) -> _Drawbacks:
        last = self._last_slot.get((slot.draw.exercise, record.identity()))
        is_twin, *other_kin = self.kin_nearby(slot, record)
        if last is None:
            return _Drawbacks(has_twin_on_this_sheet=is_twin, other_kin=tuple(other_kin))
        next_door = slot.seat - 1, slot.task, slot.draw.part, record.identity()
        return _Drawbacks(
            is_in_this_task=not self.is_new_to_task(slot, record),
            is_on_this_sheet=last.seat == slot.seat,
            has_twin_on_this_sheet=is_twin,
            was_dealt_before=True,
            neighbour_has_it_here=next_door in self._in_parts,
            neighbour_has_it=last.seat == slot.seat - 1,
            other_kin=tuple(other_kin),
            last_dealt=(last.seat, last.draw.part),
        )

    def is_new_to_task(self, slot: Slot, record: Record) -> bool:
        return (slot.seat, slot.task, record.identity()) not in self._in_tasks

    def note(self, slot: Slot, record: Record) -> None:
        puzzle = puzzles.puzzle_of(slot.draw.exercise)
        self._last_slot[slot.draw.exercise, record.identity()] = slot
        self._kin.update((slot.seat, puzzle, token) for token in _kinship(record))
        self._in_tasks.add((slot.seat, slot.task, record.identity()))
        self._in_parts.add((slot.seat, slot.task, slot.draw.part, record.identity()))
