"""From a plan to its records."""

from dataclasses import replace
from pathlib import PurePath
from typing import Any

from worksheets.base.messages import messages
from worksheets.base.problems import located
from worksheets.base.version import __version__
from worksheets.compose.deal.checks import with_checks
from worksheets.compose.deal.dealing import SheetPuzzles, deal, first_puzzle_of_each_task
from worksheets.compose.deal.known_rules import known_rules
from worksheets.compose.recipe.about import About
from worksheets.compose.recipe.fixed_puzzles import differ_in_level
from worksheets.compose.recipe.own_words import check_own_words
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.compose.stored.records import FORMAT, Records, StoredSheet, StoredTask
from worksheets.model.exercise import View


def compose(plan: Plan) -> list[Records]:
    """Deal the puzzles, and return the records of the sheet, or of each sheet in a series."""
    size = len(plan.takers)
    weeks = plan.settings.weeks
    dealt = deal(plan, range(size * weeks), plan.settings.jobs)
    return [_records(plan, dealt[week * size : (week + 1) * size], week) for week in range(weeks)]


def excerpt(plan: Plan, week: int, seats: int) -> Records:
    """Return the first sheets of one week as `compose` gives them, dealing no more than needed."""
    size = len(plan.takers)
    start = week * size
    # The first pupils may be in any of the groups.
    length = size if plan.settings.groups else min(seats, size)
    dealt = deal(plan, range(start, start + length), jobs=1)
    return _records(plan, dealt, week)


def sample(plan: Plan) -> Records:
    """Return one page of each task, its parts all alike. That shows quickly what will not fit."""
    sheet = [
        [record] * min(task.count, task.settings.per_page or 1)
        for task, record in zip(plan.tasks, first_puzzle_of_each_task(plan), strict=True)
    ]
    # These few parts may have too few answers for the secret word of the whole sheet.
    without_word = replace(plan, settings=plan.settings.but(secret_word=False))
    records = _records(without_word, [sheet], week=0)
    # The one sheet must show the tasks of all groups and all weeks.
    tasks = [replace(task, group="", is_for_other_weeks=False) for task in records.tasks]
    return replace(records, tasks=tasks)


def _records(plan: Plan, dealt: list[SheetPuzzles], week: int) -> Records:
    """Return the records of the sheets that were dealt for one week, counted from 0."""
    _check_own_words(plan, dealt)
    settings = plan.settings
    number = week + 1 if settings.series else 0
    title = messages("", settings.lang)("worksheet") if settings.title is None else settings.title
    records = Records(
        format=FORMAT,
        version=__version__,
        seed=plan.seed,
        title=_with_number(title, number),
        subtitle=_with_number(settings.subtitle, number),
        lang=settings.lang,
        paper=settings.paper,
        theme=plan.theme.stored(),
        font=PurePath(str(settings.font.name)).name if settings.font else None,
        shows_level=_shows_level(plan),
        notes=settings.notes,
        about=plan.about if settings.notes else About(),
        test=settings.test,
        grades=settings.grades or (),
        number=number or plan.printout_state.number,
        layout=settings.layout,
        logo=settings.logo,
        key=settings.key,
        is_numbered_through=settings.is_book,
        duplex=settings.duplex,
        hint_cards=settings.hint_cards,
        mark_book=settings.mark_book,
        has_options=True,
        rules=settings.rules,
        known_rules=known_rules(plan, week),
        tasks=[
            _stored_task(task, week, weeks)
            for task, weeks in zip(plan.tasks, plan.weeks_of_tasks, strict=True)
        ],
        sheets=_stored_sheets(plan, dealt),
    )
    return with_checks(records, plan)


def _with_number(heading: str, number: int) -> str:
    """Put the sheet's number in the place of "{n}". Outside a series it has none, and that goes.

    >>> [_with_number("Week {n}: Towers", number) for number in (3, 0)]
    ['Week 3: Towers', 'Week: Towers']
    """
    if number:
        return heading.replace("{n}", str(number))
    return heading.replace(" {n}", "").replace("{n} ", "").replace("{n}", "")


def _check_own_words(plan: Plan, dealt: list[SheetPuzzles]) -> None:
    """Check a teacher's words against every puzzle, since the plan could try only one."""
    view = View(plan.settings.lang, plan.theme.is_junior)
    for index, task in enumerate(plan.tasks):
        if task.has_own_words:
            records = dict.fromkeys(record for sheet in dealt for record in sheet[index])
            with located(task.locate):
                check_own_words(task, records, view)


def _shows_level(plan: Plan) -> bool:
    """Return whether pages may name their level. They must not, where it tells pupils apart."""
    if plan.roster.has_levels:
        return False
    if plan.printout_state.shows_level is not None:
        return plan.printout_state.shows_level
    if not any(pupil.name for pupil in plan.roster.pupils):
        return True
    return not any(differ_in_level(task.exercise, task.fixed) for task in plan.tasks)


def _stored_sheets(plan: Plan, dealt: list[SheetPuzzles]) -> list[StoredSheet]:
    """Give each pupil their own puzzles, or those of their group."""
    pupils = plan.printout_state.in_their_groups(plan.roster.pupils, plan.settings.groups)
    if plan.settings.groups:
        by_group = {taker.group: sheet for taker, sheet in zip(plan.takers, dealt, strict=False)}
        # A sample has only the first group's puzzles.
        dealt = [by_group.get(pupil.group, dealt[0]) for pupil in pupils]
    return [
        StoredSheet(
            name=pupil.name,
            tasks=sheet,
            group=pupil.group,
            level=pupil.level,
            kept_tag=pupil.kept_tag,
            tasks_of=plan.tasks_of.get(pupil.group, ""),
        )
        for pupil, sheet in zip(pupils, dealt, strict=False)
    ]


def _stored_task(task: TaskPlan, week: int, weeks: list[int]) -> StoredTask:
    """Return the task as this week's records hold it. It is printed in the `weeks`."""
    settings: dict[str, Any] = dict(task.settings.given)
    settings.pop("reroll", None)
    settings.pop("sheets", None)
    settings["is_for_other_weeks"] = week not in weeks
    options = dict(task.typed)
    for name in ("count", "seed"):
        if name in settings:
            options[name] = settings.pop(name)
    if task.rise and week in weeks and len(weeks) > 1:
        # Taken out of its series, the sheet stays at the level of its week.
        options["level"] = task.at_level(None, weeks.index(week), len(weeks)).given["level"]
    return StoredTask(
        exercise=task.exercise, options=options if task.can_be_dealt else None, **settings
    )
