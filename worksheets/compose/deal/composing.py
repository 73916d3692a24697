"""From a plan to its records."""

from collections.abc import Hashable
from pathlib import PurePath
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.problems import located, refusal
from worksheets.base.version import __version__
from worksheets.compose.deal.capacity import check_supply
from worksheets.compose.deal.dealing import Dealt, deal, first_draws
from worksheets.compose.deal.slots import slots_of
from worksheets.compose.recipe.about import About
from worksheets.compose.recipe.fixed_puzzles import differ_in_level
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.sheet_state import SheetState
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.compose.stored.records import FORMAT, Records, StoredSheet, StoredTask
from worksheets.model.exercise import View


def compose(plan: Plan, seed: int) -> list[Records]:
    """Return the records of the sheet, or of each sheet in a series."""
    check_supply(plan)
    size, weeks = len(plan.takers), plan.settings.series
    dealt = deal(plan, seed, range(size * (weeks or 1)), plan.settings.jobs)
    if not weeks:
        return [_records(plan, seed, dealt)]
    for seat in range(size):
        _refuse_repeats(plan, dealt[seat::size])
    return [
        _records(plan, seed, dealt[week * size : (week + 1) * size], week + 1)
        for week in range(weeks)
    ]


def excerpt(plan: Plan, seed: int, week: int, seats: int) -> Records:
    """The first sheets of one week, just as `compose` gives them, dealing as little as it can."""
    check_supply(plan)
    size = len(plan.takers)
    start = week * size
    end = start + (size if plan.settings.groups else min(seats, size))
    dealt = deal(plan, seed, range(start, end), 1)
    return _records(plan, seed, dealt, week + 1 if plan.settings.series else 0)


def _refuse_repeats(plan: Plan, weeks: Dealt) -> None:
    for index, task in enumerate(plan.tasks):
        if not puzzles.puzzle_of(task.exercise) or task.settings.show == "answer":
            continue
        seen: set[Hashable] = set()
        for number, week in enumerate(weeks):
            own = {record.identity() for record in week[index]}
            if own & seen:
                with located(task.locate):
                    raise refusal("series-too-long", exercise=task.exercise, count=number)
            seen |= own


def sample(plan: Plan, seed: int) -> Records:
    """One page of each task, all its parts alike: enough to find out what will not fit."""
    slots = [s for s in slots_of(plan, seed, plan.tasks, first_only=True) if s.draw.part == 0]
    parts = {
        slot.task: [record] * min(task.count, task.settings.per_page or 1)
        for slot, record in zip(slots, first_draws(plan.tasks, slots), strict=True)
        for task in [plan.tasks[slot.task]]
    }
    return _records(plan, seed, [[parts[index] for index in range(len(plan.tasks))]])


def _hides_levels(plan: Plan, state: SheetState) -> bool:
    """A recipe made from a class's PDF holds each pupil's level only in the puzzles themselves."""
    if plan.roster.has_levels or state.shows_level is not None:
        return plan.roster.has_levels or not state.shows_level
    return any(pupil.name for pupil in plan.roster.pupils) and any(
        differ_in_level(task.exercise, task.fixed) for task in plan.tasks
    )


def _check_own_words(plan: Plan, dealt: Dealt) -> None:
    """Check them against every puzzle, since the plan could try them on only one."""
    view = View(plan.settings.lang, plan.theme.is_junior)
    for index, task in enumerate(plan.tasks):
        if task.has_own_words:
            records = dict.fromkeys(record for sheet in dealt for record in sheet[index])
            with located(task.locate):
                task.check_own_words(records, view)


def _records(plan: Plan, seed: int, dealt: Dealt, number: int = 0) -> Records:
    _check_own_words(plan, dealt)
    states = (task.fixed.state for task in plan.tasks if task.fixed.state != SheetState())
    settings, state = plan.settings, next(states, SheetState())
    pupils = state.seated(plan.roster.pupils, settings.groups)
    title = messages("", settings.lang)("worksheet") if settings.title is None else settings.title
    mark = str(number) if number else "{n}"
    by_group = {taker.group: tasks for taker, tasks in zip(plan.takers, dealt, strict=False)}
    sheets = [by_group.get(p.group, dealt[0]) for p in pupils] if settings.groups else dealt
    return Records(
        format=FORMAT,
        version=__version__,
        seed=seed,
        title=title.replace("{n}", mark),
        subtitle=settings.subtitle.replace("{n}", mark),
        lang=settings.lang,
        paper=settings.paper,
        theme=plan.theme.stored(),
        font=PurePath(str(settings.font.name)).name if settings.font else None,
        shows_level=not _hides_levels(plan, state),
        notes=settings.notes,
        about=plan.about if settings.notes else About(),
        test=settings.test,
        grades=settings.grades or (),
        number=number or state.number,
        layout=settings.layout,
        logo=settings.logo,
        key=settings.key,
        duplex=settings.duplex,
        hint_cards=settings.hint_cards,
        has_options=True,
        tasks=[_stored(task, number, settings.series or 1) for task in plan.tasks],
        sheets=[
            StoredSheet(
                name=pupil.name,
                tasks=tasks,
                group=pupil.group,
                level=pupil.level,
                kept_tag=pupil.kept_tag,
            )
            for pupil, tasks in zip(pupils, sheets, strict=False)
        ],
    )


def _stored(task: TaskPlan, number: int, weeks: int) -> StoredTask:
    settings: dict[str, Any] = dict(task.settings.given)
    settings.pop("reroll", None)
    options = dict(task.typed)
    for name in ("count", "seed"):
        if name in settings:
            options[name] = settings.pop(name)
    if task.rise and number:
        # Taken out of its series, the sheet stays at the level of its week.
        options["level"] = task.at_level(None, number - 1, weeks).given["level"]
    return StoredTask(
        exercise=task.exercise, options=options if task.can_be_dealt else None, **settings
    )
