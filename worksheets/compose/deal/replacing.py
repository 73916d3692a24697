"""Gives another puzzle to each part that `reroll` names, and leaves all others as they are."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from worksheets.base.problems import WorksheetError, problem
from worksheets.compose.deal.draws import draw_puzzle
from worksheets.compose.deal.repeats import TRIES_FOR_ANY, Dealer
from worksheets.compose.deal.slots import Draw, Slot
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.records import Record, as_table

_TRIES_FOR_A_GOOD_ONE = 60
_SHARES = 4
"""The puzzles are split into so many shares, and each part looks in its own first. So two parts
do not want the same replacement, and it does not matter which of them is replaced first."""

Settled = dict[Draw, Record]
"""The record that each draw has ended in."""


class _ReplacementDrawbacks(NamedTuple):
    """What speaks against a replacement, with the worst cause first. Less is better."""

    pupil_has_or_had_it: bool
    neighbour_has_it: bool
    is_of_another_share: bool
    has_twin_on_this_sheet: bool
    has_other_kin: bool


def replaced_slot(slot: Slot, turn: int) -> Slot:
    """Return the slot as it is drawn for its replacement of this number, from 0."""
    draw = slot.draw._replace(stream=f"{slot.draw.stream} again {turn}")
    return slot._replace(draw=draw, fixed=None)


class Replacer:
    """Replaces parts in `records`, which has the dealt record of each slot in one row."""

    def __init__(self, records: dict[Slot, Record], dealer: Dealer, settled: Settled) -> None:
        self._records = records
        self._dealer = dealer
        self._settled = settled
        self._turns: Counter[Slot] = Counter()
        self._replaced: dict[Slot, set[Hashable]] = defaultdict(set)
        self._had_by_taker: dict[tuple[str, str], set[Hashable]] = defaultdict(set)
        self._slots_of_task: dict[tuple[int, int], list[Slot]] = defaultdict(list)
        for slot, record in records.items():
            self._had_by_taker[slot.draw.taker, slot.draw.exercise].add(record.identity())
            self._slots_of_task[slot.seat, slot.task].append(slot)

    def replace(self, tasks: Sequence[TaskPlan], slots: Sequence[Slot]) -> None:
        """Go through the rerolls in the order given, so that a later one changes no earlier one."""
        by_identity = sorted(range(len(tasks)), key=lambda index: tasks[index].identity)
        rerolls = [(index, reroll) for index in by_identity for reroll in tasks[index].rerolls]
        for index, reroll in sorted(rerolls, key=lambda pair: pair[1].order):
            for slot in slots:
                if slot.task == index and reroll.part in (None, slot.draw.part):
                    self._replace(slot, tasks[index].twin)

    def _replace(self, slot: Slot, twin: int) -> None:
        """Give one slot its next replacement. One that an earlier state has settled is kept."""
        if slot not in self._records:
            raise _no_other_puzzle(slot)
        again = replaced_slot(slot, self._turns[slot])
        self._turns[slot] += 1
        self._replaced[slot].add(self._records[slot].identity())
        if again.draw not in self._settled:
            self._settled[again.draw] = self._choose(slot, again, _share_of(slot, twin))
        record = self._settled[again.draw]
        self._records[slot] = record
        self._had_by_taker[slot.draw.taker, slot.draw.exercise].add(record.identity())

    def _choose(self, slot: Slot, again: Slot, share: int) -> Record:
        """Draw for the replacement with the fewest drawbacks, or refuse if there is no other."""
        taken = self._replaced[slot] | self._shown(slot.seat, slot.task)
        choices: dict[Record, _ReplacementDrawbacks] = {}
        for attempt in range(TRIES_FOR_ANY):
            record, varies = draw_puzzle(again, attempt)
            if record.identity() not in taken:
                choices[record] = self._drawbacks(slot, record, share)
                if not any(choices[record]):
                    break
            if not varies or (choices and attempt >= _TRIES_FOR_A_GOOD_ONE):
                break
        if not choices:
            raise _no_other_puzzle(slot)
        return min(choices, key=lambda record: choices[record])

    def _shown(self, seat: int, task: int, part: int | None = None) -> set[Hashable]:
        """Return the identities of what a sheet shows in one task, or in one part of it."""
        slots = self._slots_of_task[seat, task]
        return {self._records[slot].identity() for slot in slots if part in (None, slot.draw.part)}

    def _drawbacks(self, slot: Slot, record: Record, share: int) -> _ReplacementDrawbacks:
        draw = slot.draw
        identity = record.identity()
        is_twin, *other_kin = self._dealer.kin_nearby(slot, record)
        return _ReplacementDrawbacks(
            pupil_has_or_had_it=identity in self._had_by_taker[draw.taker, draw.exercise],
            neighbour_has_it=identity in self._shown(slot.seat - 1, slot.task, draw.part),
            has_twin_on_this_sheet=is_twin,
            is_of_another_share=not _is_in_share(draw, record, share),
            has_other_kin=any(other_kin),
        )


def _share_of(slot: Slot, twin: int) -> int:
    """Return the share in which this slot looks first."""
    # A task mostly has two parts, so the next task of its kind starts two shares further on.
    return (slot.draw.part + 2 * (twin - 1)) % _SHARES


def _is_in_share(draw: Draw, record: Record, share: int) -> bool:
    """Return whether a checksum of the puzzle, without its look, puts it into this share."""
    if draw.options.never_runs_out:
        return True
    look = draw.options.look_only_names()
    puzzle = {name: value for name, value in as_table(record).items() if name not in look}
    number = zlib.crc32(json.dumps(puzzle, default=as_table).encode())
    return number % _SHARES == share


def _no_other_puzzle(slot: Slot) -> WorksheetError:
    cause = problem("no-other-puzzle", "reroll", exercise=slot.draw.exercise)
    return WorksheetError(slot.locate(cause))
