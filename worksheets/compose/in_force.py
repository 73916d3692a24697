"""Which values hold for a task's options, and which of them can change nothing on this sheet.

An exercise's options know what follows from each other. This adds what follows from the task as a
whole and from the sheet: its layout, its class, and the puzzles that were dealt.
"""

from collections.abc import Iterator, Sequence

from worksheets import puzzles
from worksheets.base.papers import PART_BY_PART
from worksheets.base.problems import Problem, problem
from worksheets.compose.deal.draws import draw_puzzle
from worksheets.compose.deal.slots import EARLIER_SHEET, Slot, slots_of
from worksheets.compose.presenting import Entry
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan


def implied_values(task: TaskPlan, entry: Entry) -> dict[str, str | int | bool]:
    """Return the values in force that the task does not name, as a user would type them."""
    values = task.options.implied()
    for name, option in task.options.declared.items():
        # The teacher's own puzzles bring some values with them, such as their size.
        of_puzzles = {getattr(own, name) for own in task.own_puzzles}
        if len(of_puzzles) == 1 and option.kind != "file":
            [value] = of_puzzles
            if option.kind == "size" or value != getattr(task.options, name):
                values[name] = value
    values["demand"] = puzzles.usual_demand(task.exercise)
    return values | {"count": len(entry.parts), "minutes": entry.minutes}


def options_without_effect(plan: Plan, entries: Sequence[Entry]) -> list[list[Problem]]:
    """Return for each task a notice about each of its options that can change nothing."""
    open_slots: dict[int, Slot] = {}
    for slot in slots_of(plan, plan.tasks):
        if not slot.fixed and slot.sheet != EARLIER_SHEET:
            open_slots.setdefault(slot.task, slot)
    result = []
    for index, (task, entry) in enumerate(zip(plan.tasks, entries, strict=True)):
        result.append(
            [
                *task.options.without_effect(),
                *_overruled_by_the_class(task, plan),
                *_needing_chance(task, open_slots.get(index)),
                *_needing_whole_pages(task, plan, entry),
                *_needing_a_question(entry),
                *_needing_the_key(task, plan),
                *_needing_rules_or_a_series(plan, entry),
                *_needing_a_test_or_groups(task, plan),
            ]
        )
    return result


def _overruled_by_the_class(task: TaskPlan, plan: Plan) -> Iterator[Problem]:
    """Name the level if every pupil has their own. A rise still says how far each one rises."""
    if task.options.takes_level and not task.rise and all(taker.level for taker in plan.takers):
        yield problem("pupils-have-levels", "level")


def _needing_chance(task: TaskPlan, open_slot: Slot | None) -> Iterator[Problem]:
    """Name the options that ask for other puzzles, where there are none.

    `open_slot` is one of the task's slots that has no fixed puzzle, if there is such a slot.
    """
    if open_slot is None:
        yield problem("puzzles-are-fixed", "seed")
    elif not draw_puzzle(open_slot).varies:
        yield problem("nothing-by-chance", "seed")
        has_one_form = not (task.own_puzzles or puzzles.exercise(task.exercise).repeats)
        if has_one_form and not task.rise:
            yield problem("only-one-form", "count")


def _needing_whole_pages(task: TaskPlan, plan: Plan, entry: Entry) -> Iterator[Problem]:
    """Name the options that place a task on the page, where there is nothing to place."""
    if plan.settings.layout == "poster":
        yield problem("all-on-one-poster", "new_page")
        if task.settings.count or task.own_puzzles:
            yield problem("all-on-one-poster", "per_page")
        return
    is_part_by_part = plan.settings.layout in PART_BY_PART
    # On a new page, a text's title becomes the heading of a lesson, wherever the text stands.
    can_open_lesson = entry.title and not (entry.puzzle or entry.number)
    if not can_open_lesson and (is_part_by_part or entry.position == 1):
        yield problem("each-part-alone" if is_part_by_part else "starts-the-sheet", "new_page")
    if not is_part_by_part:
        return
    # Without a number of parts, this option gives one.
    if task.settings.count or task.own_puzzles:
        yield problem("each-part-alone", "per_page")
    for name, option in task.options.declared.items():
        if option.is_cut_out:
            yield problem("nothing-to-cut-out", name)


def _needing_a_question(entry: Entry) -> Iterator[Problem]:
    if not entry.number:
        yield problem("earns-no-points", "points")
        yield problem("earns-no-points", "demand")
    if not entry.usual.asks:
        yield problem("asks-nothing", "show")


def _needing_the_key(task: TaskPlan, plan: Plan) -> Iterator[Problem]:
    """Name the options that only the key shows, or only the teacher's notes in it."""
    has_key = plan.settings.key != "none"
    if not (has_key and plan.settings.notes):
        reason = "only-in-notes" if has_key else "only-in-key"
        yield problem(reason, "minutes")
        # Pupils are told which of their tasks are optional, except in a test.
        if plan.settings.test or not task.is_numbered:
            yield problem(reason, "optional")
    if not (has_key or task.settings.show == "answer" or plan.settings.layout in PART_BY_PART):
        for name, option in task.options.declared.items():
            if option.is_for_key:
                yield problem("only-in-key", name)


def _needing_rules_or_a_series(plan: Plan, entry: Entry) -> Iterator[Problem]:
    if not plan.settings.rules:
        yield problem("rules-are-off", "rules")
    elif not entry.usual.panels:
        yield problem("has-no-rules", "rules")
    if not plan.settings.series:
        yield problem("only-in-series", "sheets")


def _needing_a_test_or_groups(task: TaskPlan, plan: Plan) -> Iterator[Problem]:
    if not plan.settings.test:
        yield problem("only-in-test", "demand")
    elif plan.settings.key == "none":
        yield problem("only-in-key", "demand")
    # A task that still names a group must be able to give it up.
    if plan.settings.groups in (None, BY_LEVEL) and not task.settings.group:
        yield problem("has-no-groups", "group")
