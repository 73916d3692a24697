"""From a plan to its records."""

from pathlib import PurePath
from typing import Any

from worksheets.base.messages import messages
from worksheets.base.version import __version__
from worksheets.compose.about import About
from worksheets.compose.dealing import Dealt, deal, first_draws
from worksheets.compose.plan import Plan
from worksheets.compose.records import FORMAT, Records, StoredSheet, StoredTask
from worksheets.compose.slots import slots_of
from worksheets.compose.task_plan import TaskPlan


def compose(plan: Plan, seed: int) -> Records:
    return _records(plan, seed, deal(plan.tasks, slots_of(plan, seed), plan.settings.jobs))


def sample(plan: Plan, seed: int) -> Records:
    """One page of each task, all its parts alike: enough to find out what will not fit."""
    slots = [slot for slot in slots_of(plan, seed, pupils=1) if slot.part == 0]
    parts = {
        slot.task: [record] * min(task.count, task.settings.per_page or 1)
        for slot, record in zip(slots, first_draws(plan.tasks, slots), strict=True)
        for task in [plan.tasks[slot.task]]
    }
    return _records(plan, seed, [[parts[index] for index in range(len(plan.tasks))]])


def _records(plan: Plan, seed: int, sheets: Dealt) -> Records:
    settings = plan.settings
    return Records(
        format=FORMAT,
        version=__version__,
        seed=seed,
        title=messages("", settings.lang)("worksheet")
        if settings.title is None
        else settings.title,
        subtitle=settings.subtitle,
        lang=settings.lang,
        paper=settings.paper,
        theme=plan.theme.stored(),
        font=PurePath(str(settings.font.name)).name if settings.font else None,
        shows_level=not plan.roster.has_levels,
        notes=settings.notes,
        about=plan.about if settings.notes else About(),
        tasks=[_stored(task) for task in plan.tasks],
        sheets=[
            StoredSheet(name=pupil.name, tasks=tasks)
            for pupil, tasks in zip(plan.roster.pupils, sheets, strict=False)
        ],
    )


def _stored(task: TaskPlan) -> StoredTask:
    settings: dict[str, Any] = {k: v for k, v in task.settings.given.items() if k != "count"}
    return StoredTask(exercise=task.exercise, **settings)
