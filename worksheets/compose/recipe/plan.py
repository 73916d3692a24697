"""Checks a recipe and its files. The plan holds all about a worksheet except its puzzles."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from worksheets import puzzles
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.papers import PART_BY_PART
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    WorksheetError,
    about,
    as_text,
    nearest,
    quoted,
    refusal,
    suggestion,
)
from worksheets.base.seeds import seed_or_fresh
from worksheets.base.system_locale import system_language
from worksheets.compose.recipe.about import About, AboutOptions
from worksheets.compose.recipe.groups import grouped
from worksheets.compose.recipe.history import (
    EarlierTask,
    earlier_tasks,
    read_history,
    with_twin_numbers,
)
from worksheets.compose.recipe.reading import (
    FORMAT,
    Recipe,
    declared_as,
    in_language,
    keyed,
    task_options,
)
from worksheets.compose.recipe.rerolls import with_rerolls
from worksheets.compose.recipe.settings import Settings, TaskSettings
from worksheets.compose.recipe.takers import Taker, takers_of
from worksheets.compose.recipe.task_plan import TaskPlan, plan_task
from worksheets.drawing.fonts import FontFinder, Fonts, load_fonts
from worksheets.drawing.theme import Theme, load_theme
from worksheets.files.source import Reader
from worksheets.files.toml import check_format
from worksheets.model.exercise import View
from worksheets.model.options import Option, Options, Text, parsed
from worksheets.model.shared_options import LANG
from worksheets.roster import Pupil, Roster, read_roster

_MOST_TASKS = 1000
_NO_OPTIONS = ("format", "task", "about", "template", "history")
_TEMPLATE = Text(100, "", is_printed=False)
_OWN_ANSWER = "answer"
_MEANINGFUL_SIGNS = ("board", "groups", "grades")
"""Here, as in a puzzle's own options, an emoji is no ornament and cannot be left out."""


@dataclass(frozen=True)
class Plan:
    name: str
    settings: Settings
    about: About
    theme: Theme
    fonts: Fonts
    roster: Roster
    """With a nameless pupil for each spare copy, and at least one."""
    tasks: Sequence[TaskPlan]
    locate: Locator
    seed: int
    """The one that was asked for, or else a new one."""
    template: str
    """Sets its puzzles apart from those of other templates with the same seed."""
    earlier_tasks: Sequence[Sequence[TaskPlan]]
    """What an editor has noted of the sheet's earlier states."""

    @cached_property
    def takers(self) -> list[Taker]:
        return takers_of(self.roster.pupils, self.settings.groups)

    def uses_fixed(self, task: TaskPlan) -> bool:
        """Whether any sheet gets the puzzles under the task's `fixed`."""
        return any(task.fixed.parts_for(taker.owner, 0) for taker in self.takers)


def plan(
    recipe: Recipe, overrides: Mapping[str, object], read: Reader, find: FontFinder | None = None
) -> Plan:
    """Raises every problem that can be found without generating."""
    return _Planner(recipe, overrides, read, find).plan()


def language_of(*tables: Mapping[str, object]) -> str:
    """The first that is named. A bad one is reported with the other settings."""
    for table in tables:
        with suppress(WorksheetError):
            return LANG.parse(table.get("lang"))
    return system_language()


class _Planner:
    def __init__(
        self, recipe: Recipe, overrides: Mapping[str, object], read: Reader, find: FontFinder | None
    ) -> None:
        self._recipe, self._read, self._find = recipe, read, find
        self._overrides = {declared_as(k): v for k, v in overrides.items() if v is not None}
        self._findings = Findings(recipe.problems)
        self._top = recipe.locator(None, list(self._overrides))
        self._table = keyed(recipe.table, self._findings, self._top)
        self._lang = language_of(self._overrides, self._table)
        self._for_all: dict[str, object] = {}
        self._fonts: Fonts | None = None
        """None while the teacher's font is at fault: it might have had the characters."""

    def plan(self) -> Plan:
        findings = self._findings
        with findings.noted(self._top, about("format")):
            check_format(self._table.get("format", FORMAT), FORMAT, None)
        # Nothing else can be trusted in a format that we do not know.
        if any(found.code == "format-too-new" for found in findings.problems):
            findings.report()
        settings, facts = self._settings(), self._about()
        seed, template = seed_or_fresh(settings.seed), ""
        history: list[list[EarlierTask]] = []
        with findings.noted(self._top, about("template")):
            template = _TEMPLATE.parse(self._table.get("template", ""))
        with findings.noted(self._top):
            if "history" in self._table:
                history = read_history(self._table["history"])
        theme, roster = load_theme(None), Roster((Pupil("", None),), has_levels=False)
        with findings.noted(self._top, about("theme")):
            theme = load_theme(settings.theme)
        with findings.noted(self._top, about("roster")):
            roster = grouped(self._roster(settings), settings.groups, seed, self._lang)
        tasks = self._tasks(settings, roster, View(self._lang, theme.is_junior))
        if not findings.problems:
            tasks = with_rerolls(tasks, settings.reroll, self._top, findings)
        sheets = max(len(roster.pupils), len(settings.groups or ())) * (settings.series or 1)
        if (total := sum(task.count for task in tasks) * sheets) > MOST_PUZZLES:
            with findings.noted(max(tasks, key=lambda task: task.count).locate):
                raise refusal("too-many-puzzles", "count", total=total, limit=MOST_PUZZLES)
        findings.report()
        assert self._fonts
        earlier = earlier_tasks(history, tasks, self._for_all)
        return Plan(
            name=self._recipe.name,
            settings=settings,
            about=facts,
            theme=theme,
            fonts=self._fonts,
            roster=roster,
            tasks=with_twin_numbers(tasks, earlier),
            locate=self._top,
            seed=seed,
            template=template,
            earlier_tasks=earlier,
        )

    def _settings(self) -> Settings:
        shared = puzzles.whole_sheet_options()
        own = {key: value for key, value in self._table.items() if key not in _NO_OPTIONS}
        values = self._resolved(own, Settings.declared, self._top) | self._overrides
        for key in [key for key in shared if key in values]:
            with self._findings.noted(self._top, about(key)):
                self._for_all[key] = shared[key].parse(values.pop(key))
        with self._findings.within(self._top) as findings:
            settings = parsed(Settings, values, self._read, findings, (*_NO_OPTIONS, *shared))
            with findings.noted():
                if settings.font or "font" not in values:
                    self._fonts = load_fonts(settings.font, self._find)
        self._check_printable(settings, self._top)
        # Both defaults come from the system's locale, so they are fixed here for the whole run.
        return settings.but(lang=self._lang, paper=settings.paper)

    def _about(self) -> About:
        def locate(found: Problem) -> Problem:
            located = self._top(replace(found, option="about"))
            return replace(located, option=f"about.{found.option}") if found.option else located

        table = self._table.get("about", {})
        with self._findings.within(locate) as findings, findings.noted():
            if not isinstance(table, Mapping):
                raise refusal("not-about")
            values = self._resolved(keyed(table, self._findings, locate), {}, locate)
            facts = parsed(AboutOptions, values, self._read, findings)
            self._check_printable(facts, locate)
            texts = {
                key: getattr(facts, key).strip() for key in ("goals", "knowledge", "materials")
            }
            return About(ages=facts.ages or (), **texts)
        return About()

    def _roster(self, settings: Settings) -> Roster:
        """More copies than names give spare sheets."""
        roster = Roster((), has_levels=False)
        if settings.roster:
            roster = read_roster(settings.roster, settings.class_)
        for pupil in roster.pupils if self._fonts else ():
            with self._findings.noted(self._top, about("roster")):
                assert self._fonts
                self._fonts.check(pupil.name)
        copies = settings.copies or len(roster.pupils) or len(settings.groups or [1])
        if copies < len(roster.pupils):
            raise refusal("fewer-copies-than-names", "copies", count=len(roster.pupils))
        spares = (Pupil("", None),) * (copies - len(roster.pupils))
        return roster._replace(pupils=roster.pupils + spares)

    def _tasks(self, settings: Settings, roster: Roster, view: View) -> list[TaskPlan]:
        tables, findings = self._table.get("task"), self._findings
        with findings.noted(self._top):
            listed = tables if isinstance(tables, list | tuple) else ()
            if not any(isinstance(table, Mapping) for table in listed):
                raise refusal("no-tasks")
            if len(listed) > _MOST_TASKS:
                raise refusal("too-many-tasks", total=len(listed), limit=_MOST_TASKS)
            return self._each_task(listed, settings, roster, view)
        return []

    def _each_task(
        self, tables: Sequence[object], settings: Settings, roster: Roster, view: View
    ) -> list[TaskPlan]:
        findings, tasks, names = self._findings, [], []
        levels = [pupil.level for pupil in roster.pupils]
        forced = [key for key in self._for_all if key in self._overrides]
        for position, table in enumerate(tables, 1):
            locate = self._recipe.locator(position, forced)
            with findings.within(locate) as own, own.noted():
                if not isinstance(table, Mapping):
                    raise refusal("not-a-task", value=quoted(table))
                values, name = keyed(table, findings, locate), ""
                task_id = as_text(values.pop("id", ""))
                with own.noted():
                    name = self._exercise(values)
                if not name:
                    self._check_nameless(values, locate, own)
                    continue
                names.append(name)
                values = self._task_values(name, values, forced, locate)
                task = plan_task(
                    name, values, self._read, levels, locate, own, is_series=bool(settings.series)
                )
                tasks.append(replace(task, id=task_id))
                if task.has_own_words and not own.problems:
                    with own.noted():
                        task.check_own_words([task.any_record()], view)
                self._check_printable(task.settings, locate)
                hides_answer = settings.key == "none" and task.settings.show != "answer"
                hides_answer &= settings.layout not in PART_BY_PART
                unprinted = _OWN_ANSWER if hides_answer else ""
                self._check_printable(task.options, locate, unprinted, is_puzzle=name != "text")
        for key in self._for_all if len(names) == len(tables) else ():
            with findings.noted(self._top):
                if not any(key in task_options(name) for name in names):
                    raise refusal("option-unused", key)
        return tasks

    def _exercise(self, values: dict[str, Any]) -> str:
        """Takes it out of a task's values."""
        if "exercise" in values:
            typed = in_language("exercise", values.pop("exercise"), self._lang)
            return puzzles.exercise_name(as_text(typed), self._recipe.puzzle)
        for key in values:
            if nearest(key, ["exercise"]):
                raise refusal("unknown-option", key, advice=suggestion(key, ["exercise"]))
        raise refusal("no-exercise", "exercise", example=puzzles.exercise_names()[0])

    def _check_nameless(self, typed: Mapping[str, Any], locate: Locator, own: Findings) -> None:
        """What every task has can be checked even if its exercise is unknown."""
        known = TaskSettings.declared
        values = self._resolved({key: typed[key] for key in typed if key in known}, known, locate)
        self._check_printable(parsed(TaskSettings, values, self._read, own), locate)

    def _task_values(
        self, name: str, typed: Mapping[str, Any], forced: Sequence[str], locate: Locator
    ) -> dict[str, object]:
        known, own = task_options(name), {}
        for key, value in typed.items():
            with self._findings.noted(locate):
                if key in Settings.declared and key not in known:
                    raise refusal("option-of-whole-sheet", key)
                own[key] = value
        shared = {key: value for key, value in self._for_all.items() if key in known}
        values = {"lang": self._lang} if "lang" in known else {}
        return (
            values
            | shared
            | self._resolved(own, known, locate)
            | {key: shared[key] for key in forced if key in shared}
        )

    def _resolved(
        self, table: Mapping[str, object], declared: Mapping[str, Option[Any]], locate: Locator
    ) -> dict[str, object]:
        values = {}
        for key, value in table.items():
            with self._findings.noted(locate):
                values[key] = self._recipe.resolved(key, value, declared.get(key), self._lang)
        return values

    def _check_printable(
        self, options: Options, locate: Locator, unprinted: str = "", *, is_puzzle: bool = False
    ) -> None:
        for name, value in options.given.items():
            for text in options.declared[name].printed(value) if name != unprinted else ():
                with self._findings.noted(locate, about(name)):
                    if self._fonts:
                        is_strict = is_puzzle or name in _MEANINGFUL_SIGNS
                        (self._fonts.for_boards() if is_strict else self._fonts).check(text)
