"""Checks a recipe and its files. The plan holds all about a worksheet except its puzzles."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from worksheets import puzzles
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    WorksheetError,
    about,
    as_cause_of,
    refusal,
)
from worksheets.base.seeds import seed_or_fresh
from worksheets.base.system_locale import system_language
from worksheets.compose.recipe.about import About, AboutOptions
from worksheets.compose.recipe.checker import RecipeChecker
from worksheets.compose.recipe.fixed_puzzles import FixedPuzzles
from worksheets.compose.recipe.grade_scales import LOCAL_SCALE, local_scale
from worksheets.compose.recipe.group_tasks import (
    check_groups,
    check_totals,
    named_groups,
    whose_tasks,
    with_settled_points,
)
from worksheets.compose.recipe.history import (
    EarlierTask,
    plan_history,
    read_history,
    with_twin_numbers,
)
from worksheets.compose.recipe.key_lines import declared_as
from worksheets.compose.recipe.printout_state import PrintoutState
from worksheets.compose.recipe.reading import (
    FORMAT,
    Recipe,
    note_format,
    task_options,
    with_plain_keys,
)
from worksheets.compose.recipe.series_turns import check_no_sheet_is_empty, weeks_of_tasks
from worksheets.compose.recipe.settings import Settings
from worksheets.compose.recipe.takers import FIRST_SITTING, Taker, grouped, is_make_up, takers_of
from worksheets.compose.recipe.task_list import TaskListPlanner, with_rerolls
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.drawing.fonts import FontFinder, Fonts, load_fonts
from worksheets.drawing.theme import Theme, load_theme
from worksheets.files.source import Reader
from worksheets.migrations.recipes import with_printed_table
from worksheets.model.exercise import View
from worksheets.model.options import TypedText, parsed
from worksheets.model.records import from_table
from worksheets.model.shared_options import LANG
from worksheets.roster import Pupil, Roster, read_roster

_KEYS_THAT_ARE_NO_SETTINGS = ("format", "task", "about", "template", "history", "printed")
_TEMPLATE = TypedText(100, "", is_printed=False)


@dataclass(frozen=True)
class Plan:
    name: str
    """What the files are called, unless the settings name them."""
    settings: Settings
    about: About
    theme: Theme
    fonts: Fonts
    roster: Roster
    """The class list, with a nameless pupil for each spare copy. It is never empty."""
    tasks: Sequence[TaskPlan]
    locate: Locator
    seed: int
    """The seed that was asked for, or else a new one."""
    template: str
    """Sets the puzzles apart from those of other templates with the same seed."""
    earlier_tasks: Sequence[Sequence[TaskPlan]]
    """The sheet's earlier lists of tasks, as an editor has noted them."""
    printout_state: PrintoutState
    tasks_of: Mapping[str, str]
    """For each group, the group whose own tasks it gets. Sheets without a group are under ""."""

    @cached_property
    def takers(self) -> list[Taker]:
        return takers_of(self.roster.pupils, self.settings.groups)

    @cached_property
    def weeks_of_tasks(self) -> list[list[int]]:
        return weeks_of_tasks(self.tasks, self.settings.series)

    @cached_property
    def earlier_takers(self) -> list[tuple[Taker, str]]:
        """The groups before a make-up test, each with the group whose tasks it got."""
        if not self.settings.groups or not is_make_up(self.settings.groups):
            return []
        groups = [taker.group for taker in FIRST_SITTING]
        named = named_groups(task.settings.group for task in self.tasks)
        tasks_of = whose_tasks(named, groups, is_test=self.settings.test)
        return [(taker, tasks_of[taker.group]) for taker in FIRST_SITTING]

    def locate_in_task(self, problem: Problem) -> Problem:
        """Give a problem that names a task's position the place of that task in the recipe."""
        return self.tasks[problem.task - 1].locate(problem) if problem.task else problem

    def uses_fixed(self, task: TaskPlan) -> bool:
        """Return whether any sheet gets the puzzles under the task's `fixed`."""
        return any(task.fixed.parts_for(taker.owner, 0) for taker in self.takers)


def plan(
    recipe: Recipe, overrides: Mapping[str, object], read: Reader, find: FontFinder | None = None
) -> Plan:
    """Return the plan for a recipe, or raise every problem that shows without dealing puzzles.

    `overrides` are the caller's options, which win over the recipe's.
    """
    return _Planner(recipe, overrides, read, find).plan()


def language_of(*tables: Mapping[str, object]) -> str:
    """Return the first known language that the tables name, or else the system's."""
    for table in tables:
        # An unknown language is reported with the other settings.
        with suppress(WorksheetError):
            return LANG.parse(table.get("lang"))
    return system_language()


class _Planner:
    """Checks each piece of a recipe. A faulty piece gets its default, so that checking goes on."""

    def __init__(
        self, recipe: Recipe, overrides: Mapping[str, object], read: Reader, find: FontFinder | None
    ) -> None:
        self._find_font = find
        self._overrides = {
            declared_as(key): value for key, value in overrides.items() if value is not None
        }
        self._findings = Findings(recipe.problems)
        self._locate = recipe.locator(None, list(self._overrides))
        table = with_plain_keys(recipe.table, self._findings, self._locate)
        self._table = with_printed_table(table)
        lang = language_of(self._overrides, self._table)
        self._checker = RecipeChecker(recipe, read, lang, self._findings)
        self._for_all_tasks: dict[str, object] = {}

    def plan(self) -> Plan:
        note_format(self._table, FORMAT, self._findings, self._locate)
        settings = self._settings()
        lesson = self._about()
        seed = seed_or_fresh(settings.seed)
        template = self._template()
        history = self._history()
        printed = self._printed()
        theme = self._theme(settings)
        roster = self._roster(settings, seed)
        tasks = self._tasks(settings, roster, theme)
        tasks_of = _whose_tasks(tasks, settings, roster, printed)
        if not self._findings.problems:
            check_groups(tasks, tasks_of, self._findings, self._locate)
        if not self._findings.problems:
            groups = set(tasks_of.values())
            with self._findings.noted(self._locate):
                check_no_sheet_is_empty(tasks, settings.series, groups)
            tasks = with_rerolls(tasks, settings, groups, self._locate, self._findings)
        if settings.test and not self._findings.problems:
            view = View(self._checker.lang, theme.is_junior)
            with self._findings.noted(self._locate):
                tasks = with_settled_points(tasks, view)
                check_totals(tasks, tasks_of, view)
        self._check_number_of_puzzles(tasks, settings, roster)
        self._findings.report()

        assert self._checker.fonts
        earlier = plan_history(history, tasks, self._for_all_tasks)
        has_fixed = any(task.fixed != FixedPuzzles() for task in tasks)
        return Plan(
            name=self._checker.recipe.name,
            settings=settings,
            about=lesson,
            theme=theme,
            fonts=self._checker.fonts,
            roster=roster,
            tasks=with_twin_numbers(tasks, earlier),
            locate=self._locate,
            seed=seed,
            template=template,
            earlier_tasks=earlier,
            printout_state=printed if has_fixed else PrintoutState(),
            tasks_of=tasks_of,
        )

    def _settings(self) -> Settings:
        """Parse the sheet's settings, load its fonts, and set aside the options for all tasks."""
        checker = self._checker
        typed = {k: v for k, v in self._table.items() if k not in _KEYS_THAT_ARE_NO_SETTINGS}
        values = checker.resolved(typed, Settings.declared, self._locate) | self._overrides
        shared = puzzles.whole_sheet_options()
        for key, option in shared.items():
            if key in values:
                with self._findings.noted(self._locate, about(key)):
                    self._for_all_tasks[key] = option.parse(values.pop(key))
        with self._findings.within(self._locate) as findings:
            other_keys = (*_KEYS_THAT_ARE_NO_SETTINGS, *shared)
            settings = parsed(Settings, values, checker.read, findings, other_keys)
            is_font_at_fault = "font" in values and not settings.font
            with findings.noted():
                if not is_font_at_fault:
                    checker.fonts = load_fonts(settings.font, self._find_font)
        checker.check_printable(settings, self._locate)
        if settings.grades == LOCAL_SCALE:
            settings = settings.but(grades=local_scale(checker.lang))
        # Both defaults come from the system's locale, so they are fixed here for the whole run.
        return settings.but(lang=checker.lang, paper=settings.paper)

    def _about(self) -> About:
        table = self._table.get("about", {})
        locate = self._locate_in_about
        with self._findings.within(locate) as findings, findings.noted():
            if not isinstance(table, Mapping):
                raise refusal("not-about")
            typed = with_plain_keys(table, self._findings, locate)
            values = self._checker.resolved(typed, {}, locate)
            lesson = parsed(AboutOptions, values, self._checker.read, findings)
            self._checker.check_printable(lesson, locate)
            return About(
                ages=lesson.ages or (),
                goals=lesson.goals.strip(),
                knowledge=lesson.knowledge.strip(),
                materials=lesson.materials.strip(),
            )
        return About()

    def _locate_in_about(self, found: Problem) -> Problem:
        located = self._locate(replace(found, option="about"))
        return replace(located, option=f"about.{found.option}") if found.option else located

    def _template(self) -> str:
        with self._findings.noted(self._locate, about("template")):
            return _TEMPLATE.parse(self._table.get("template", ""))
        return ""

    def _history(self) -> list[list[EarlierTask]]:
        with self._findings.noted(self._locate):
            return read_history(self._table.get("history", "[]"))
        return []

    def _printed(self) -> PrintoutState:
        with self._findings.noted(self._locate, as_cause_of("printed-damaged", "printed")):
            if "printed" in self._table:
                return from_table(PrintoutState, self._table["printed"])
        return PrintoutState()

    def _theme(self, settings: Settings) -> Theme:
        with self._findings.noted(self._locate, about("theme")):
            return load_theme(settings.theme).with_wording(settings.wording)
        return load_theme(None)

    def _roster(self, settings: Settings, seed: int) -> Roster:
        with self._findings.noted(self._locate, about("roster")):
            roster = Roster((), has_levels=False)
            if settings.roster:
                roster = read_roster(settings.roster, settings.class_, settings.name_columns)
            self._check_names(roster)
            roster = _with_spare_copies(roster, settings)
            return grouped(roster, settings.groups, seed, self._checker.lang)
        return Roster((Pupil("", None),), has_levels=False)

    def _check_names(self, roster: Roster) -> None:
        """Note each name that the fonts cannot print."""
        if fonts := self._checker.fonts:
            for pupil in roster.pupils:
                with self._findings.noted(self._locate, about("roster")):
                    fonts.check(pupil.name)

    def _tasks(self, settings: Settings, roster: Roster, theme: Theme) -> list[TaskPlan]:
        planner = TaskListPlanner(
            self._checker,
            settings,
            View(self._checker.lang, theme.is_junior),
            levels=[pupil.level for pupil in roster.pupils],
            for_all_tasks=self._for_all_tasks,
            overridden=[key for key in self._for_all_tasks if key in self._overrides],
        )
        with self._findings.noted(self._locate):
            tasks = planner.plan(self._table.get("task"))
            # A task whose exercise is misspelt may be the one that would use an option.
            if len(tasks) == len(self._table["task"]):
                self._check_for_unused_options(tasks)
            return tasks
        return []

    def _check_for_unused_options(self, tasks: Sequence[TaskPlan]) -> None:
        for key in self._for_all_tasks:
            with self._findings.noted(self._locate):
                if not any(key in task_options(task.exercise) for task in tasks):
                    raise refusal("option-unused", key)

    def _check_number_of_puzzles(
        self, tasks: Sequence[TaskPlan], settings: Settings, roster: Roster
    ) -> None:
        sheets = max(len(roster.pupils), len(settings.groups or ()))
        turns = map(len, weeks_of_tasks(tasks, settings.series))
        total = sheets * sum(task.count * times for task, times in zip(tasks, turns, strict=True))
        if total > MOST_PUZZLES:
            largest = max(tasks, key=lambda task: task.count)
            with self._findings.noted(largest.locate):
                raise refusal("too-many-puzzles", "count", total=total, limit=MOST_PUZZLES)


def _whose_tasks(
    tasks: Sequence[TaskPlan], settings: Settings, roster: Roster, printed: PrintoutState
) -> dict[str, str]:
    """Return whose tasks each group gets. The groups of a printout keep those that they had."""
    named = named_groups(task.settings.group for task in tasks)
    groups = {taker.group for taker in takers_of(roster.pupils, settings.groups)}
    kept = dict(printed.tasks_of)
    if kept.keys() == groups and set(kept.values()) <= set(named):
        return kept
    return whose_tasks(named, groups, is_test=settings.test)


def _with_spare_copies(roster: Roster, settings: Settings) -> Roster:
    """Add a nameless pupil for each copy beyond the names. Without either, each group gets one."""
    names = len(roster.pupils)
    copies = settings.copies or names or len(settings.groups or ()) or 1
    if copies < names:
        raise refusal("fewer-copies-than-names", "copies", count=names)
    spares = (Pupil("", None),) * (copies - names)
    return roster._replace(pupils=roster.pupils + spares)
