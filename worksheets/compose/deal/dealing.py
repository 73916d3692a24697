"""Deals each sheet its puzzles.

Every part has its own random stream, and repeats are drawn again within one row of sheets. A named
pupil is a row alone, so nobody else has a say in their puzzles. Numbered copies are one row, in
which a copy depends only on those before it. No result depends on the number of workers.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from worksheets import puzzles
from worksheets.base.phrases import phrase
from worksheets.base.problems import WorksheetError, located, refusal
from worksheets.base.workers import map_in_order
from worksheets.compose.deal.draws import Drawn, draw_puzzle
from worksheets.compose.deal.repeats import Dealer
from worksheets.compose.deal.replacing import Replacer, Settled, replaced_slot
from worksheets.compose.deal.slots import Draw, Slot, slots_of
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.records import Record

SheetPuzzles = list[list[Record]]
"""The records on one sheet, by task and part."""

_EARLY_PARTS = 100


def deal(plan: Plan, wanted: range, jobs: int | None) -> list[SheetPuzzles]:
    """Return the puzzles of the wanted sheets, whose numbers count on through a series."""
    settled: Settled = {}
    for tasks in plan.earlier_tasks:
        _replay(tasks, _needed_slots(plan, tasks, wanted), settled)
    slots = _needed_slots(plan, plan.tasks, wanted)
    records: dict[Slot, Record] = {}
    with located(plan.locate_in_task):
        open_slots = [slot for slot in slots if slot.draw not in settled and not slot.fixed]
        first_draws = _draw_ahead(open_slots, jobs)
        for row in _rows(slots):
            records |= _deal_row(plan.tasks, row, settled, first_draws)
    sheets: list[SheetPuzzles] = [[[] for _ in plan.tasks] for _ in wanted]
    for slot in slots:
        if slot.sheet in wanted and slot in records:
            sheets[slot.sheet - wanted.start][slot.task].append(records[slot])
    return sheets


def _draw_ahead(slots: Sequence[Slot], jobs: int | None) -> dict[Draw, Drawn]:
    """Make the slots' first draws, which depend on nothing else, on several cores.

    A task whose first parts repeat a puzzle may run out long before its last part. Its later parts
    are left to be drawn in their turn, so that a request for far too many is refused soon.
    """
    early = []
    late = []
    for slot in slots:
        if slot.draw.part < _EARLY_PARTS or slot.draw.options.never_runs_out:
            early.append(slot)
        else:
            late.append(slot)
    draws = _draw_all(early, jobs)
    if not late:
        return draws
    times = Counter((slot.task, slot.sheet, draws[slot.draw].record.identity()) for slot in early)
    repeating = {task for (task, _, _), count in times.items() if count > 1}
    return draws | _draw_all([slot for slot in late if slot.task not in repeating], jobs)


def _draw_all(slots: Sequence[Slot], jobs: int | None) -> dict[Draw, Drawn]:
    results = map_in_order(draw_puzzle, slots, jobs)
    return {slot.draw: drawn for slot, drawn in zip(slots, results, strict=True)}


def first_puzzle_of_each_task(plan: Plan) -> list[Record]:
    with located(plan.locate_in_task):
        return [draw_puzzle(slot).record for slot in _first_slots(plan)]


def left_to_chance(plan: Plan) -> set[int]:
    """Return the indices of the tasks for which there may be another puzzle."""
    slots = [slot for slot in _first_slots(plan) if plan.tasks[slot.task].can_be_dealt]
    with located(plan.locate_in_task):
        return {slot.task for slot in slots if draw_puzzle(slot._replace(fixed=None)).varies}


def _first_slots(plan: Plan) -> list[Slot]:
    """Return the slot of each task's first part on the first sheet, in the recipe's order."""
    slots = slots_of(plan, plan.tasks, first_sheet_only=True)
    return sorted((slot for slot in slots if slot.draw.part == 0), key=lambda slot: slot.task)


def _needed_slots(plan: Plan, tasks: Sequence[TaskPlan], wanted: range) -> list[Slot]:
    """Return the slots of the wanted sheets, and those that have a say in their puzzles."""
    slots = slots_of(plan, tasks)
    rows = {slot.row for slot in slots if slot.sheet in wanted}
    has_rerolls = any(task.rerolls for task in tasks)
    needed = []
    for slot in slots:
        # Replacements are dealt after the whole row, and tasks with their own seed before it.
        has_own_seed = tasks[slot.task].settings.seed is not None
        if slot.row in rows and (slot.sheet < wanted.stop or has_rerolls or has_own_seed):
            needed.append(slot)
    return needed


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
        with suppress(WorksheetError):
            _deal_row(tasks, row, settled, first_draws={})


def _deal_row(
    tasks: Sequence[TaskPlan],
    slots: Sequence[Slot],
    settled: Settled,
    first_draws: dict[Draw, Drawn],
) -> dict[Slot, Record]:
    """Return a record for each slot of one row, keeping what is `settled` and adding to that.

    A slot gets none if its task has run out of puzzles.
    """

    def turn(slot: Slot) -> tuple[bool, int, bool]:
        """Sort tasks with their own seed first, and on each sheet the puzzles that are known."""
        is_known = slot.is_supplied or slot.draw in settled
        return tasks[slot.task].settings.seed is None, slot.seat, not is_known

    dealer = Dealer()
    records = {}
    for slot in sorted(slots, key=turn):
        task = tasks[slot.task]
        record = slot.fixed or settled.get(slot.draw)
        if record is None:
            first = first_draws.get(slot.draw) or draw_puzzle(slot)
            record = _new_record(task, slot, first, dealer)
        if record is None:
            continue
        records[slot] = record
        if not slot.is_supplied:
            settled[slot.draw] = record
        dealer.remember(slot, record)
        for replacement in _settled_replacements(task, slot, settled):
            dealer.remember(slot, replacement)
    if any(task.rerolls for task in tasks):
        Replacer(records, dealer, settled).replace(tasks, slots)
    return records


def _new_record(task: TaskPlan, slot: Slot, first: Drawn, dealer: Dealer) -> Record | None:
    """Return a record that the task does not have yet on this sheet.

    If there is none, return None, or refuse if the teacher asked for this number of parts.
    """
    if slot.is_supplied:
        return first.record
    parts = slot.draw.part
    # If new puzzles are scarce before half of a long task is dealt, the last few will not save it.
    is_thorough = parts < _EARLY_PARTS or 2 * parts >= task.count
    record = first.record
    if first.varies:
        record = dealer.pick(slot, record, is_thorough=is_thorough)
    if puzzles.exercise(task.exercise).repeats or dealer.is_new_to_task(slot, record):
        return record
    if not task.settings.count:
        return None
    if of_other_work := dealer.pick_of_any_work(slot):
        return of_other_work
    total = parts if is_thorough else phrase("a-limited-number")
    with located(slot.locate):
        raise refusal("too-few-tasks", "count", count=parts, total=total, exercise=task.exercise)


def _settled_replacements(task: TaskPlan, slot: Slot, settled: Settled) -> list[Record]:
    """Return the replacements that this slot got in earlier states of the sheet."""
    turns = task.times_replaced(slot.draw.part)
    draws = (replaced_slot(slot, turn).draw for turn in range(turns))
    return [settled[draw] for draw in draws if draw in settled]
