"""Checks a recipe's list of tasks, and finds the tasks and parts that `reroll` names."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.base.papers import PART_BY_PART
from worksheets.base.problems import (
    Findings,
    Locator,
    as_text,
    nearest,
    quoted,
    refusal,
    suggestion,
)
from worksheets.compose.recipe.book_numbers import puzzles_named_by
from worksheets.compose.recipe.checker import RecipeChecker
from worksheets.compose.recipe.group_tasks import numbered_for
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.own_words import check_own_words
from worksheets.compose.recipe.reading import in_language, task_options, with_plain_keys
from worksheets.compose.recipe.series_turns import tasks_by_week
from worksheets.compose.recipe.settings import MOST_PER_PAGE, Settings, TaskSettings
from worksheets.compose.recipe.task_plan import TaskPlan, plan_task
from worksheets.model.exercise import View
from worksheets.model.options import parsed

_MOST_TASKS = 1000


@dataclass(frozen=True)
class TaskListPlanner:
    checker: RecipeChecker
    settings: Settings
    view: View
    levels: Sequence[Level | None]
    """Each pupil's own level."""
    for_all_tasks: Mapping[str, object]
    """The options that the sheet sets for every task that has them, such as `coordinates`."""
    overridden: Sequence[str]
    """Those of them that the caller gave, and that win over a task's own value."""

    def plan(self, tables: object) -> list[TaskPlan]:
        """Return a plan for each task whose exercise is known. Problems go to the checker."""
        if not isinstance(tables, list | tuple) or not any(isinstance(t, Mapping) for t in tables):
            raise refusal("no-tasks")
        if len(tables) > _MOST_TASKS:
            raise refusal("too-many-tasks", total=len(tables), limit=_MOST_TASKS)
        tasks = []
        for position, table in enumerate(tables, 1):
            locate = self.checker.recipe.locator(position, self.overridden)
            with self.checker.findings.within(locate) as findings, findings.noted():
                if task := self._plan_one(table, locate, findings):
                    tasks.append(task)
        return tasks

    def _plan_one(self, table: object, locate: Locator, findings: Findings) -> TaskPlan | None:
        """Return the task's plan, or None if its exercise is unknown."""
        checker = self.checker
        if not isinstance(table, Mapping):
            raise refusal("not-a-task", value=quoted(table))
        typed = with_plain_keys(table, checker.findings, locate)
        task_id = as_text(typed.pop("id", ""))
        exercise = ""
        with findings.noted():
            exercise = self._pop_exercise(typed)
        if not exercise:
            self._check_settings_alone(typed, locate, findings)
            return None

        values = self._values(exercise, typed, locate)
        is_series = bool(self.settings.series)
        task = plan_task(
            exercise, values, checker.read, self.levels, locate, findings, is_series=is_series
        )
        if self.settings.layout == "poster" and task.count > MOST_PER_PAGE:
            with findings.noted():
                raise refusal("too-many-parts-for-a-poster", "count", limit=MOST_PER_PAGE)
        if task.has_own_words and not findings.problems:
            with findings.noted():
                check_own_words(task, [task.any_record], self.view)
        checker.check_printable(task.settings, locate)
        unprinted = "" if self._prints_answer(task) else "answer"
        is_puzzle = bool(puzzles.puzzle_of(exercise))
        checker.check_printable(task.options, locate, unprinted=unprinted, is_puzzle=is_puzzle)
        return replace(task, id=task_id)

    def _prints_answer(self, task: TaskPlan) -> bool:
        return (
            self.settings.key != "none"
            or task.settings.show == "answer"
            or self.settings.layout in PART_BY_PART
        )

    def _pop_exercise(self, typed: dict[str, Any]) -> str:
        """Take `exercise` out of a task's values, and return its full name."""
        if "exercise" in typed:
            name = in_language("exercise", typed.pop("exercise"), self.checker.lang)
            return puzzles.exercise_name(as_text(name), self.checker.recipe.puzzle)
        for key in typed:
            if nearest(key, ["exercise"]):
                raise refusal("unknown-option", key, advice=suggestion(key, ["exercise"]))
        raise refusal("no-exercise", "exercise", example=puzzles.exercise_names()[0])

    def _check_settings_alone(
        self, typed: Mapping[str, Any], locate: Locator, findings: Findings
    ) -> None:
        """Check the options that every task has, for a task whose exercise is unknown."""
        declared = TaskSettings.declared
        general = {key: value for key, value in typed.items() if key in declared}
        values = self.checker.resolved(general, declared, locate)
        settings = parsed(TaskSettings, values, self.checker.read, findings)
        self.checker.check_printable(settings, locate)

    def _values(
        self, exercise: str, typed: Mapping[str, Any], locate: Locator
    ) -> dict[str, object]:
        """Return a task's own values on top of the sheet's, and the caller's on top of both."""
        declared = task_options(exercise)
        of_task = {}
        for key, value in typed.items():
            with self.checker.findings.noted(locate):
                if key in Settings.declared and key not in declared:
                    raise refusal("option-of-whole-sheet", key)
                of_task[key] = value
        of_sheet = {"lang": self.checker.lang, **self.for_all_tasks}
        of_sheet = {key: value for key, value in of_sheet.items() if key in declared}
        of_caller = {key: value for key, value in of_sheet.items() if key in self.overridden}
        return of_sheet | self.checker.resolved(of_task, declared, locate) | of_caller


def with_rerolls(
    tasks: Sequence[TaskPlan],
    settings: Settings,
    groups: Collection[str],
    locate: Locator,
    findings: Findings,
) -> list[TaskPlan]:
    """Give each task its own rerolls, and those of the sheet that name its printed number.

    Sheets may have other tasks from group to group and from week to week, so one number may stand
    for several tasks.
    """
    rerolls: list[list[Reroll]] = [[] for _ in tasks]
    for index, task in enumerate(tasks):
        for reroll in task.settings.reroll:
            with findings.noted(task.locate):
                _check_reroll(reroll, task)
                rerolls[index].append(reroll)
    sheets = []
    if settings.reroll:
        for group in groups:
            numbered = numbered_for(group, tasks)
            for of_week in tasks_by_week(tasks, settings.series):
                sheets.append([index for index in numbered if index in of_week])
    for order, reroll in enumerate(settings.reroll, 1):
        with findings.noted(locate):
            if settings.is_book and reroll.part is None:
                for index, part in puzzles_named_by(reroll, sheets, tasks):
                    _check_reroll(reroll, tasks[index])
                    rerolls[index].append(reroll._replace(part=part, order=order))
                continue
            for index in _named_by(reroll, sheets, tasks):
                _check_reroll(reroll, tasks[index])
                rerolls[index].append(reroll._replace(order=order))
    return [replace(task, rerolls=rerolls[index]) for index, task in enumerate(tasks)]


def _named_by(
    reroll: Reroll, sheets: Sequence[Sequence[int]], tasks: Sequence[TaskPlan]
) -> list[int]:
    """Return the indices of the tasks with the reroll's number. `sheets` lists those with any."""
    highest = max(len(numbered) for numbered in sheets)
    number = reroll.number or 0
    if not 0 < number <= highest:
        raise refusal("no-such-task", "reroll", value=quoted(reroll.typed), count=highest)
    named = sorted({numbered[number - 1] for numbered in sheets if number <= len(numbered)})
    # One group may have a puzzle where another has a question of the teacher's.
    return [index for index in named if tasks[index].can_be_dealt] or named


def _check_reroll(reroll: Reroll, task: TaskPlan) -> None:
    value = quoted(reroll.typed)
    if not task.can_be_dealt:
        raise refusal("reroll-of-own", "reroll", value=value)
    if reroll.part is not None and reroll.part >= task.count:
        raise refusal("no-such-part", "reroll", value=value, count=task.count)
