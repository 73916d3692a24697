"""Deals each sheet its puzzles.

Every part has its own random stream, and repeats are drawn again within one row of sheets. A named
pupil is a row alone, so nobody else has a say in their puzzles. Numbered copies are one row, in
which a copy depends only on those before it. No result depends on the number of workers.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress

from worksheets import puzzles
from worksheets.base.problems import located, refusal
from worksheets.base.workers import map_in_order
from worksheets.compose.deal.draws import Drawn, TaskError, drawn
from worksheets.compose.deal.repeats import Dealer
from worksheets.compose.deal.replacing import Replacer, Settled, replaced_slot
from worksheets.compose.deal.slots import Draw, Slot, slots_of
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.records import Record

Dealt = list[list[list[Record]]]
"""By sheet, task and part."""


def deal(plan: Plan, seed: int, wanted: range, jobs: int | None) -> Dealt:
    """Return the puzzles of the wanted sheets, which count on through a series."""
    settled: Settled = {}
    for tasks in plan.earlier_tasks:
        _replay(tasks, _needed(tasks, slots_of(plan, seed, tasks), wanted), settled)
    slots = _needed(plan.tasks, slots_of(plan, seed, plan.tasks), wanted)
    open_slots = [slot for slot in slots if slot.draw not in settled and not slot.fixed]
    records: dict[Slot, Record] = {}
    with _blamed(plan.tasks):
        results = map_in_order(drawn, open_slots, jobs)
        firsts = {slot.draw: first for slot, first in zip(open_slots, results, strict=True)}
        for row in _rows(slots):
            records |= _deal_row(plan.tasks, row, settled, firsts)
    dealt: Dealt = [[[] for _ in plan.tasks] for _ in wanted]
    for slot in slots:
        if slot.sheet in wanted and slot in records:
            dealt[slot.sheet - wanted.start][slot.task].append(records[slot])
    return dealt


def first_draws(tasks: Sequence[TaskPlan], slots: Sequence[Slot]) -> list[Record]:
    with _blamed(tasks):
        return [drawn(slot).record for slot in slots]


def left_to_chance(plan: Plan, seed: int) -> set[int]:
    """Return the positions of the tasks for which there may be another puzzle."""
    slots = slots_of(plan, seed, plan.tasks, first_only=True)
    firsts = [slot for slot in slots if not slot.draw.part and plan.tasks[slot.task].can_be_dealt]
    with _blamed(plan.tasks):
        return {slot.task for slot in firsts if drawn(slot._replace(fixed=None)).varies}


@contextmanager
def _blamed(tasks: Sequence[TaskPlan]) -> Iterator[None]:
    """Make an error in drawing name its task's place in the recipe."""
    try:
        yield
    except TaskError as failure:
        position, error = failure.args
        with located(tasks[position].locate):
            raise error from None


def _needed(tasks: Sequence[TaskPlan], slots: Sequence[Slot], wanted: range) -> list[Slot]:
    """Return the slots of the wanted sheets, and those that have a say in their puzzles."""
    rows = {slot.row for slot in slots if slot.sheet in wanted}
    has_rerolls = any(task.rerolls for task in tasks)
    return [
        slot
        for slot in slots
        if slot.row in rows
        if slot.sheet < wanted.stop or has_rerolls or tasks[slot.task].settings.seed is not None
    ]


def _rows(slots: Iterable[Slot]) -> Iterable[list[Slot]]:
    rows = defaultdict(list)
    for slot in slots:
        rows[slot.row].append(slot)
    return rows.values()


def _replay(tasks: Sequence[TaskPlan], slots: Sequence[Slot], settled: Settled) -> None:
    """Deal the tasks of an earlier state of the sheet, so that what is left of them stays."""
    # Where puzzles never run out, the first draw stands, whatever else is on the sheet.
    for row in _rows(slot for slot in slots if not slot.draw.options.never_runs_out):
        # An old task may not suit the class of today. If it is still there, it is reported later.
        with suppress(TaskError):
            _deal_row(tasks, row, settled, {})


def _deal_row(
    tasks: Sequence[TaskPlan], slots: Sequence[Slot], settled: Settled, firsts: dict[Draw, Drawn]
) -> dict[Slot, Record]:
    """Deal around what is `settled`, and add to that. A part with no new puzzle may be missing."""

    def order(slot: Slot) -> tuple[bool, int, bool]:
        """What is known comes first, so that the others can keep clear of it."""
        is_known = slot.is_supplied or slot.draw in settled
        return tasks[slot.task].settings.seed is None, slot.seat, not is_known

    dealer, records = Dealer(), {}
    for slot in sorted(slots, key=order):
        record = slot.fixed or settled.get(slot.draw)
        if record is None:
            first = firsts.get(slot.draw) or drawn(slot)
            record = _new_record(tasks[slot.task], slot, first, dealer)
        if record is None:
            continue
        records[slot] = record
        if not slot.is_supplied:
            settled[slot.draw] = record
        for one in (record, *_settled_replacements(tasks[slot.task], slot, settled)):
            dealer.note(slot, one)
    if any(task.rerolls for task in tasks):
        Replacer(records, dealer, settled).replace(tasks, slots)
    return records


def _new_record(task: TaskPlan, slot: Slot, first: Drawn, dealer: Dealer) -> Record | None:
    """Return None if the task has run out of puzzles, and no number of parts was asked for."""
    if slot.is_supplied:
        return first.record
    record = dealer.pick(slot, first.record) if first.varies else first.record
    if puzzles.exercise(task.exercise).repeats:
        return record
    if task.settings.count:
        record = dealer.any_new(slot, record)
    if dealer.is_new_to_task(slot, record):
        return record
    if task.settings.count:
        found = slot.draw.part
        error = refusal("too-few-tasks", "count", count=found, total=found, exercise=task.exercise)
        raise TaskError(slot.task, error)
    return None


def _settled_replacements(task: TaskPlan, slot: Slot, settled: Settled) -> list[Record]:
    turns = task.times_replaced(slot.draw.part)
    draws = (replaced_slot(slot, turn).draw for turn in range(turns))
    return [settled[draw] for draw in draws if draw in settled]
