"""One task of a recipe, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Any

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import phrase
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    as_cause_of,
    as_word,
    refusal,
)
from worksheets.compose.recipe.exercise_options import (
    fixed_and_options,
    fixed_for_options,
    options_and_rise,
    storable_options,
)
from worksheets.compose.recipe.fixed_puzzles import FixedPuzzles
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.source import Reader
from worksheets.model.exercise import View
from worksheets.model.options import Options, parsed
from worksheets.model.points import as_number
from worksheets.model.records import Record


@dataclass(frozen=True)
class TaskPlan:
    """All about a task except the puzzles that it will be dealt."""

    exercise: str
    settings: TaskSettings
    options: Options
    locate: Locator
    count: int
    """The number of parts."""
    own_puzzles: Sequence[Options] = ()
    """The options for each puzzle that the teacher brought in a file."""
    rise: Sequence[Level] = ()
    """The levels of a task that gets harder from part to part, or from sheet to sheet."""
    fixed: FixedPuzzles = field(default_factory=FixedPuzzles)
    rerolls: Sequence[Reroll] = ()
    typed: Mapping[str, Any] = field(default_factory=dict)
    """The exercise's own options as they were typed, in a form that JSON can hold."""
    id: str = ""
    """An editor's name for the task, which stays when it is moved or changed."""
    twin: int = 1
    """The task's number among those of the same `kind`."""

    @cached_property
    def kind(self) -> str:
        """A text that names the exercise, and all else that shapes the task's puzzles."""
        shaping = sorted(f"{name}={value}" for name, value in self.options.shaping().items())
        own_seed = [] if self.settings.seed is None else [f"seed={self.settings.seed}"]
        return " ".join([self.exercise, *shaping, *self.rise, *own_seed])

    @property
    def identity(self) -> str:
        """A text that no other task of the sheet has. It names the task's random streams."""
        return f"{self.kind} #{self.twin:04}"

    @property
    def can_be_dealt(self) -> bool:
        """Whether new puzzles can be made for the task."""
        if self.own_puzzles or not puzzles.puzzle_of(self.exercise):
            return False
        return self.fixed.can_be_renewed or not self.fixed.sheets

    @property
    def has_outgrown_fixed(self) -> bool:
        """Whether its options were changed, so that the puzzles under `fixed` are not used."""
        return self.fixed.can_be_renewed and not self.fixed.sheets

    @property
    def is_numbered(self) -> bool:
        """Whether the task asks something, and so gets a number on the page."""
        if self.settings.show == "answer":
            return False
        if puzzles.puzzle_of(self.exercise):
            return True
        return puzzles.exercise(self.exercise).present(self.any_record, View("en")).asks

    @property
    def has_own_words(self) -> bool:
        return self.settings.instructions is not None or bool(self.settings.questions)

    def times_replaced(self, part: int) -> int:
        """Return how many rerolls name this part, or the whole task."""
        return sum(1 for reroll in self.rerolls if reroll.part in (None, part))

    @cached_property
    def any_record(self) -> Record:
        """One puzzle of the task, to find out what all of them have in common."""
        if self.fixed.sheets:
            return self.fixed.sheets[0][0]
        options = self.own_puzzles[0] if self.own_puzzles else self.options
        record: Record = puzzles.exercise(self.exercise).generate(options, Random(0))
        return record

    def at_level(self, level: Level | None, step: int = 0, steps: int = 1) -> Options:
        """Return the options for a pupil of this level, at one of the `steps` of the rise.

        A pupil who has a level starts there, and rises as much as the others.
        """
        if not self.options.takes_level or not (level or self.rise):
            return self.options
        risen = self._levels_risen(step, steps)
        if not level:
            return self.options.but(level=self.rise[risen])
        highest = len(LEVELS) - 1
        return self.options.at_level(LEVELS[min(LEVELS.index(level) + risen, highest)])

    def _levels_risen(self, step: int, steps: int) -> int:
        if not self.rise or steps == 1:
            return 0
        if steps > len(self.rise):
            # Each level gets an equal share of the steps.
            return step * len(self.rise) // steps
        # The steps go from the first level to the last, and skip some.
        return step * (len(self.rise) - 1) // (steps - 1)


def plan_task(
    exercise: str,
    values: Mapping[str, object],
    read: Reader,
    levels: Sequence[Level | None],
    locate: Locator,
    findings: Findings,
    *,
    is_series: bool,
) -> TaskPlan:
    """Check a task's values for pupils of these `levels`, and add each problem to `findings`.

    The plan is of use only if there is no problem.
    """
    declaration = puzzles.exercise(exercise)
    general = {key: value for key, value in values.items() if key in TaskSettings.declared}
    typed = {key: value for key, value in values.items() if key not in general}
    fixed, typed = fixed_and_options(exercise, typed, findings)
    with findings.within(partial(_naming_the_exercise, exercise, typed)) as option_findings:
        options, rise = options_and_rise(exercise, typed, read, option_findings)
    are_options_sound = not option_findings.problems
    if fixed.can_be_renewed and are_options_sound:
        fixed = fixed_for_options(exercise, fixed, options, rise)
    settings = parsed(TaskSettings, general, read, findings)

    task = TaskPlan(exercise, settings, options, locate, count=0, rise=rise, fixed=fixed)
    with findings.noted():
        if declaration.supplied and are_options_sound:
            task = replace(task, own_puzzles=declaration.supplied(options))
        _check_count(task, knows_its_options=are_options_sound and not any(levels))
    with findings.noted():
        _check_points(task)
    if task.own_puzzles:
        task = replace(task, fixed=replace(fixed, sheets=()))
    task = replace(task, count=_number_of_parts(task, is_series=is_series))
    if are_options_sound:
        _check_levels(task, levels, findings)
    if findings.problems or not task.can_be_dealt:
        return task
    return replace(task, typed=storable_options(typed, options, rise))


def _check_points(task: TaskPlan) -> None:
    """Refuse points for the whole task that are not those of its own criteria."""
    points = task.settings.points
    total = sum(criterion.points for criterion in getattr(task.options, "criteria", ()))
    if total and points is not None and points != total:
        raise refusal(
            "criteria-and-points", "points", points=as_number(points), total=as_number(total)
        )


def _most_fixed_parts(task: TaskPlan) -> int:
    return max((len(parts) for parts in task.fixed.sheets), default=0)


def _check_count(task: TaskPlan, *, knows_its_options: bool) -> None:
    """Refuse more parts than the teacher brought, or than the options are known to give."""
    wanted = task.settings.count
    if not wanted:
        return
    brought = len(task.own_puzzles)
    if not brought and not task.fixed.can_be_renewed:
        brought = _most_fixed_parts(task)
    if brought and wanted > brought:
        raise refusal("too-few-own-puzzles", "count", count=brought, exercise=task.exercise)
    if knows_its_options and not task.fixed.sheets and not task.rise:
        total = task.options.fewer_parts_than(wanted)
        if total:
            raise refusal(
                "too-few-tasks", "count", count=total, total=total, exercise=task.exercise
            )


def _number_of_parts(task: TaskPlan, *, is_series: bool) -> int:
    if task.settings.count:
        return task.settings.count
    if task.own_puzzles:
        return len(task.own_puzzles)
    if task.fixed.sheets:
        return _most_fixed_parts(task)
    # The teacher's own text is one part, however many would fit a page.
    if task.settings.per_page and puzzles.puzzle_of(task.exercise):
        return task.settings.per_page
    if task.rise and not is_series:
        return len(task.rise)
    return puzzles.exercise(task.exercise).count


def _check_levels(task: TaskPlan, levels: Sequence[Level | None], findings: Findings) -> None:
    """Check the options at every level that the rise or a pupil will bring them to."""
    steps = len(task.rise) or 1
    with findings.noted():
        if task.rise and not task.options.takes_level:
            raise refusal("level-cannot-rise", "level")
        for step in range(1, steps):
            task.at_level(None, step, steps).check()
    for level in dict.fromkeys(level for level in levels if level):
        with findings.noted(as_cause_of("roster-level-unfit", level=level, exercise=task.exercise)):
            for step in range(steps):
                task.at_level(level, step, steps).check()


def _naming_the_exercise(exercise: str, typed: Mapping[str, object], found: Problem) -> Problem:
    """Reword a problem to say which exercise refuses a value that other exercises take."""
    option = found.option or ""
    parameters = {**found.parameters, "exercise": exercise}
    if found.code == "size-not-offered":
        return replace(found, code="size-of-exercise", parameters=parameters)
    shared = puzzles.whole_sheet_options().get(option)
    if found.code == "unknown-choice" and shared and as_word(typed[option]) in shared.choices:
        offered = puzzles.exercise(exercise).options.declared[option].values
        parameters["advice"] = phrase("use", values=offered)
        return replace(found, code="choice-of-exercise", parameters=parameters)
    return found
