"""Refuses a task that asks for more different parts than its options give, before dealing any."""

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import cycle
from random import Random

from worksheets import puzzles
from worksheets.base.phrases import phrase
from worksheets.base.problems import located, refusal
from worksheets.base.variety import Shortage, shortage
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.model.options import Options

_SOON_DEALT = 60
"""Dealing so few parts finds out as quickly whether they exist."""
_CLOSE = 2
"""An estimate that is within this factor of the request yields to an exact count."""


def check_supply(plan: Plan) -> None:
    """The outcome does not depend on the seed."""
    for task in plan.tasks:
        is_settled = task.supply or task.fixed.sheets
        is_drawn = not (is_settled or puzzles.exercise(task.exercise).repeats)
        if is_drawn and (task.settings.count or 0) > _SOON_DEALT:
            with located(task.locate):
                _check(task, plan)


def _check(task: TaskPlan, plan: Plan) -> None:
    """The level that runs out first decides, for its share of the parts."""
    found = [
        short._replace(total=short.total * task.count // wanted)
        for options, wanted in _demands(task, plan).items()
        if (short := _shortage(task.exercise, options, wanted))
    ]
    if found:
        least = min(found, key=lambda short: short.within_reach)
        total = least.total if least.is_exact else phrase("a-limited-number")
        raise refusal(
            "too-few-tasks", "count", count=least.within_reach, total=total, exercise=task.exercise
        )


def _demands(task: TaskPlan, plan: Plan) -> dict[Options, int]:
    """The most parts that one sheet needs at each level."""
    demands: dict[Options, int] = {}
    steps, weeks = len(task.rise) or 1, plan.settings.series or 1
    for level in dict.fromkeys(pupil.level for pupil in plan.takers):
        own = Counter(task.at_level(level, step, steps) for step in range(steps))
        for options, share in own.items():
            # A series rises from sheet to sheet, and any other task from part to part.
            wanted = task.count if weeks > 1 else task.count * share // steps
            demands[options] = max(wanted, demands.get(options, 0))
    return demands


def _shortage(exercise: str, options: Options, wanted: int) -> Shortage | None:
    if not wanted or options.never_runs_out:
        return None
    found = shortage(_identities(exercise, options), wanted)
    if found and not found.is_exact and wanted < _CLOSE * found.total:
        known = options.fewer_parts_than(2 * _CLOSE * found.total)
        return None if known and known >= wanted else found
    return found


def _identities(exercise: str, options: Options) -> Iterator[Hashable]:
    kind, rng = puzzles.exercise(exercise), Random(0)
    for generate in cycle(filter(None, (kind.generate, kind.generate_any))):
        yield generate(options, rng).identity()
