"""Finds the rules that earlier sheets of a series have printed, so that a reminder is enough.

It goes by one sample of each task, since the browser deals a week without those before it.
"""

from functools import lru_cache
from random import Random

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.exercise import View
from worksheets.model.options import Options
from worksheets.model.records import Record


def known_rules(plan: Plan, week: int) -> tuple[str, ...]:
    """Return the names of the rules that every pupil has had in full before this week."""
    if not plan.settings.series:
        return plan.printout_state.known_rules
    if plan.settings.test:
        return ()
    levels = {taker.level for taker in plan.takers}
    known = set.intersection(*(_rules_before(plan, week, level) for level in levels))
    return tuple(sorted(known))


def rule_name(exercise: str, topic: str) -> str:
    return f"{puzzles.puzzle_of(exercise)}.{topic}"


def _rules_before(plan: Plan, week: int, level: Level | None) -> set[str]:
    view = View(plan.settings.lang, plan.theme.is_junior)
    names = set()
    for task, weeks in zip(plan.tasks, plan.weeks_of_tasks, strict=True):
        if task.settings.group or not task.settings.rules:
            continue
        earlier_turns = [turn for turn, its_week in enumerate(weeks) if its_week < week]
        samples = {_sample(task, task.at_level(level, turn, len(weeks))) for turn in earlier_turns}
        for record in samples:
            panels = puzzles.exercise(task.exercise).present(record, view).panels
            names |= {rule_name(task.exercise, panel.topic) for panel in panels}
    return names


def _sample(task: TaskPlan, options: Options) -> Record:
    if not task.can_be_dealt or options == task.options:
        return task.any_record
    return _generated(task.exercise, options)


@lru_cache(maxsize=64)
def _generated(exercise: str, options: Options) -> Record:
    record: Record = puzzles.exercise(exercise).generate(options, Random(0))
    return record
