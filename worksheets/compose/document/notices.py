"""What a teacher should know about a sheet before printing it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations

from worksheets import puzzles
from worksheets.base.levels import LEVELS
from worksheets.base.problems import Problem
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.plan import Plan
from worksheets.roster.notices import roster_notices


def notices(worksheet: Worksheet, plan: Plan) -> list[Problem]:
    found = [*_giveaways(worksheet), *_shortages(worksheet)]
    for task, entry in zip(plan.tasks, worksheet.sheets[0].entries, strict=True):
        if task.has_outgrown_fixed:
            found.append(_about(entry, "fixed-not-used"))
    if any(task.fixed.sheets and not plan.uses_fixed(task) for task in plan.tasks):
        found.append(Problem("fixed-for-others"))
    if worksheet.records.test:
        examples = (entry for entry in worksheet.sheets[0].entries if entry.is_example)
        found += (_about(entry, "example-in-test") for entry in examples)
    if plan.roster.has_levels and plan.settings.groups not in (None, BY_LEVEL):
        found.append(Problem("levels-unused-in-groups"))
    elif plan.roster.has_levels:
        found += (*_unused_levels(worksheet, plan), *_flattened_levels(worksheet, plan))
    return [*found, *roster_notices(plan.roster)] if plan.settings.roster else found


def _about(entry: Entry, code: str, **values: object) -> Problem:
    return Problem(code, {"task": entry.name, **values}, task=entry.position)


def _shortages(worksheet: Worksheet) -> Iterator[Problem]:
    sheets = worksheet.versions
    for index, entry in enumerate(sheets[0].entries if len(sheets) > 1 else ()):
        dealt = [record.identity() for sheet in sheets for record in sheet.entries[index].records]
        different = len(set(dealt))
        if entry.has_answer and entry.puzzle and different < len(dealt):
            code = "same-for-everyone" if entry.common else "few-different-puzzles"
            yield _about(entry, code, count=different)


def _giveaways(worksheet: Worksheet) -> Iterator[Problem]:
    pairs = {
        (teller.position, asker.number): teller
        for sheet in worksheet.sheets
        for teller, asker in permutations([e for e in sheet.entries if e.secrets or e.exposes], 2)
        if not (teller.is_example and worksheet.records.test)
        if not teller.exposes.isdisjoint(asker.secrets)
    }
    for (_, number), teller in pairs.items():
        yield _about(teller, "gives-answer-away", number=number)


def _unused_levels(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    if not any("level" in task.options.declared for task in plan.tasks):
        yield Problem("levels-unused")
    for task, entry in zip(plan.tasks, worksheet.sheets[0].entries, strict=True):
        if "level" in task.options.declared and not task.options.takes_level:
            yield _about(entry, "levels-ignored")


def _flattened_levels(worksheet: Worksheet, plan: Plan) -> Iterator[Problem]:
    own = {pupil.level for pupil in plan.roster.pupils if pupil.level}
    levels = defaultdict(set)
    for task, entry in zip(plan.tasks, worksheet.sheets[0].entries, strict=True):
        if not (own and task.options.takes_level):
            continue
        level = getattr(task.options, "level")  # noqa: B009 (only some options have it)
        levels[task.exercise].add(level)
        # Exercises differ in their defaults, which is no rise that anybody chose.
        if "level" in task.options.given:
            levels[puzzles.puzzle_of(task.exercise)].add(level)
        if len(task.rise) > 1 and LEVELS[-1] in own:
            yield _about(entry, "rise-flattened")
    if any(len(found) > 1 for found in levels.values()):
        yield Problem("levels-flattened")
