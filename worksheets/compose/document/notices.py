"""What a teacher should know about a sheet before printing it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import permutations

from worksheets import puzzles
from worksheets.base.levels import LEVELS
from worksheets.base.papers import PART_BY_PART
from worksheets.base.problems import Problem
from worksheets.compose.document.single_parts import left_off_cards
from worksheets.compose.in_force import implied_values
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.compose.recipe.group_tasks import is_for, named_groups, own_points
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.plan import Plan
from worksheets.model.picture import Picture
from worksheets.roster.notices import roster_notices


def notices(worksheet: Worksheet, plan: Plan) -> list[Problem]:
    """Return every notice about a worksheet's puzzles, levels and class list."""
    entries = worksheet.entry_of_each_task()
    found = [
        *_giveaways(worksheet),
        *_repeated_puzzles(worksheet),
        *_white_pictures(worksheet, plan),
        *_borrowed_tasks(plan),
        *_make_up_of_other_worth(worksheet, plan),
    ]
    for task, entry in zip(plan.tasks, entries, strict=True):
        if task.has_outgrown_fixed:
            found.append(_about(entry, "fixed-not-used"))
    found += _ignored_options(worksheet, plan)
    if any(task.fixed.sheets and not plan.uses_fixed(task) for task in plan.tasks):
        found.append(Problem("fixed-for-others"))
    if not plan.settings.series and any(task.settings.sheets for task in plan.tasks):
        found.append(Problem("sheets-without-series"))
    if worksheet.records.test:
        found += [_about(entry, "example-in-test") for entry in entries if entry.is_example]
    has_no_word = worksheet.records.test or worksheet.records.layout in PART_BY_PART
    if plan.settings.wants_secret_word and has_no_word:
        found.append(Problem("no-secret-word"))
    if left_off_cards(worksheet, worksheet.sheets[0]):
        found.append(Problem("texts-without-cards"))
    if plan.roster.has_levels and plan.settings.groups not in (None, BY_LEVEL):
        found.append(Problem("levels-unused-in-groups"))
    elif plan.roster.has_levels:
        found += _unused_levels(worksheet, plan)
        found += _flattened_levels(worksheet, plan)
        if Problem("levels-flattened") not in found:
            found += _overridden_level(plan)
    if plan.settings.roster:
        found += roster_notices(plan.roster)
    return found


def _about(entry: Entry, code: str, **values: object) -> Problem:
    """Return a notice about one task."""
    return Problem(code, {"task": entry.name, **values}, task=entry.position)


def _borrowed_tasks(plan: Plan) -> Iterator[Problem]:
    """Say which sheets have the tasks that were written for another group, or lack them."""
    named = named_groups(task.settings.group for task in plan.tasks)
    for group, lender in plan.tasks_of.items():
        if not group and lender:
            yield Problem("tasks-of-first-group", {"other": lender})
        elif not is_for(lender, group):
            yield Problem("tasks-borrowed", {"group": group, "other": lender})
    if named and not any(plan.tasks_of.values()):
        yield Problem("tasks-of-group-left-out", {"other": named[0]})


def _make_up_of_other_worth(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    """Say if a make-up test has another total than the first group had."""
    if not plan.settings.test or not plan.earlier_takers:
        return
    (earlier, its_tasks), *_ = plan.earlier_takers
    group = plan.takers[0].group
    now, then = (
        own_points(lender, plan.tasks, worksheet.view)
        for lender in (plan.tasks_of[group], its_tasks)
    )
    if now != then:
        yield Problem("make-up-total-differs", {"group": group, "other": earlier.group})


def _white_pictures(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    """Name the logo and each task whose picture has white that does not show on paper."""
    if plan.settings.logo and plan.settings.logo.has_lost_white:
        yield Problem("logo-white")
    for task, entry in zip(plan.tasks, worksheet.entry_of_each_task(), strict=True):
        values = task.options.given.values()
        if any(isinstance(value, Picture) and value.has_lost_white for value in values):
            yield _about(entry, "picture-white")


def _ignored_options(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    """Name each option that a task was given, but that its other options leave without effect."""
    reasons_by_task = [task.options.without_effect() for task in plan.tasks]
    # An option that holds for the whole sheet is not in vain if any task follows it.
    followed = {
        name
        for task, reasons in zip(plan.tasks, reasons_by_task, strict=True)
        for name in task.options.declared.keys() & puzzles.whole_sheet_options().keys()
        if all(reason.option != name for reason in reasons)
    }
    for task, entry, reasons in zip(
        plan.tasks, worksheet.entry_of_each_task(), reasons_by_task, strict=True
    ):
        for reason in reasons:
            name = reason.option or ""
            if name not in task.options.given or name in followed:
                continue
            in_force = implied_values(task, entry).get(name)
            if task.options.given[name] != in_force:
                notice = _about(entry, "no-effect", reason=reason.phrase)
                yield replace(notice, option=name)


def _repeated_puzzles(worksheet: Worksheet) -> Iterator[Problem]:
    """Name each task that has too few different puzzles for all the sheets."""
    sheets = worksheet.versions
    if len(sheets) == 1:
        return
    dealt_by_task: dict[int, list[Hashable]] = defaultdict(list)
    for entry in (entry for sheet in sheets for entry in sheet.entries):
        dealt_by_task[entry.position] += [record.identity() for record in entry.records]
    for entry in worksheet.entry_of_each_task():
        dealt = dealt_by_task[entry.position]
        different = len(set(dealt))
        if entry.has_answer and entry.puzzle and different < len(dealt):
            code = "same-for-everyone" if entry.is_common else "few-different-puzzles"
            yield _about(entry, code, count=different)


def _giveaways(worksheet: Worksheet) -> list[Problem]:
    """Name each task that shows the answer to another task on any sheet."""
    by_pair = {}
    for sheet in worksheet.sheets:
        entries = [entry for entry in sheet.entries if entry.secrets or entry.exposes]
        if worksheet.records.test:
            # A test leaves its examples out.
            entries = [entry for entry in entries if not entry.is_example]
        for showing, asking in permutations(entries, 2):
            if not showing.exposes.isdisjoint(asking.secrets):
                notice = _about(showing, "gives-answer-away", number=asking.number)
                by_pair[showing.position, asking.number] = notice
    return list(by_pair.values())


def _unused_levels(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    """Say where the levels in the class list change nothing."""
    if not any("level" in task.options.declared for task in plan.tasks):
        yield Problem("levels-unused")
    for task, entry in zip(plan.tasks, worksheet.entry_of_each_task(), strict=True):
        if "level" in task.options.declared and not task.options.takes_level:
            yield _about(entry, "levels-ignored")


def _flattened_levels(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    """Say where a pupil's own level makes tasks equally hard that were meant to get harder."""
    pupils_levels = {pupil.level for pupil in plan.roster.pupils if pupil.level}
    if not pupils_levels:
        return
    levels_asked_for = defaultdict(set)
    for task, entry in zip(plan.tasks, worksheet.entry_of_each_task(), strict=True):
        if not task.options.takes_level:
            continue
        level = getattr(task.options, "level")  # noqa: B009 (only some options have it)
        levels_asked_for[task.exercise].add(level)
        # Exercises differ in their defaults, which is no rise that anybody chose.
        if "level" in task.options.given:
            levels_asked_for[puzzles.puzzle_of(task.exercise)].add(level)
        if len(task.rise) > 1 and LEVELS[-1] in pupils_levels:
            yield _about(entry, "rise-flattened")
    if any(len(levels) > 1 for levels in levels_asked_for.values()):
        yield Problem("levels-flattened")


def _overridden_level(plan: Plan) -> Iterator[Problem]:
    """Say how many pupils get their own level in place of another that was chosen for a task."""
    chosen = {
        task.options.given["level"]
        for task in plan.tasks
        if task.options.takes_level and "level" in task.options.given
    }
    overridden = [pupil for pupil in plan.roster.pupils if pupil.level and chosen - {pupil.level}]
    if overridden:
        yield Problem("level-overridden", {"count": len(overridden)})
