"""One task of a recipe, checked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from random import Random
from typing import Any

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    as_word,
    problem,
    refusal,
)
from worksheets.compose.recipe.exercise_options import (
    fixed_and_options,
    fixed_for_options,
    options_and_rise,
    storable,
)
from worksheets.compose.recipe.fixed_puzzles import Fixed
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.own_words import check_own_words
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.source import Reader
from worksheets.model.exercise import Presentation, View
from worksheets.model.options import Options, parsed
from worksheets.model.records import Record


@dataclass(frozen=True)
class TaskPlan:
    exercise: str
    settings: TaskSettings
    options: Options
    supply: Sequence[Options]
    """Options for each puzzle that the teacher brought."""
    count: int
    locate: Locator
    rise: Sequence[Level] = ()
    """The levels through which it rises."""
    fixed: Fixed = field(default_factory=Fixed)
    rerolls: Sequence[Reroll] = ()
    typed: Mapping[str, Any] = field(default_factory=dict)
    """The exercise's own options as they were typed, in a form that JSON can hold."""
    id: str = ""
    """An editor's name for it, which stays when it is moved or changed."""
    twin: int = 1
    """Its number among the tasks of its kind."""

    @cached_property
    def kind(self) -> str:
        """Name its exercise, and all else that shapes its puzzles."""
        shaping = sorted(f"{name}={value}" for name, value in self.options.shaping().items())
        own_seed = [] if self.settings.seed is None else [f"seed={self.settings.seed}"]
        return " ".join([self.exercise, *shaping, *self.rise, *own_seed])

    @property
    def identity(self) -> str:
        return f"{self.kind} #{self.twin:04}"

    @property
    def can_be_dealt(self) -> bool:
        """Whether new puzzles can be made for it."""
        if self.supply or not puzzles.puzzle_of(self.exercise):
            return False
        return self.fixed.can_be_renewed or not self.fixed.sheets

    @property
    def has_outgrown_fixed(self) -> bool:
        """Whether its options were changed, so that the puzzles under `fixed` are not used."""
        return self.fixed.can_be_renewed and not self.fixed.sheets

    @property
    def is_numbered(self) -> bool:
        if self.settings.show == "answer":
            return False
        return bool(puzzles.puzzle_of(self.exercise)) or self.specimen().asks

    @property
    def has_own_words(self) -> bool:
        return self.settings.instructions is not None or bool(self.settings.questions)

    def times_replaced(self, part: int) -> int:
        """Return how many rerolls name this part, or the whole task."""
        return sum(reroll.part in (None, part) for reroll in self.rerolls)

    def check_own_words(self, records: Iterable[Record], view: View) -> None:
        records = list(records)
        fixed = {record for parts in self.fixed.sheets for record in parts[: self.count]}
        is_one = len(fixed) == 1 and fixed.issuperset(records)
        check_own_words(self.exercise, self.settings, records, view, is_one_fixed_puzzle=is_one)

    def specimen(self) -> Presentation:
        """One part, for what all its parts have in common."""
        return puzzles.exercise(self.exercise).present(self.any_record(), View("en"))

    def any_record(self) -> Record:
        if self.fixed.sheets:
            return self.fixed.sheets[0][0]
        options = self.supply[0] if self.supply else self.options
        record: Record = puzzles.exercise(self.exercise).generate(options, Random(0))
        return record

    def at_level(self, level: Level | None, step: int = 0, steps: int = 1) -> Options:
        """For a pupil's own `level`, at one step of the rise. Their rise starts from that level."""
        if not self.options.takes_level or not (level or self.rise):
            return self.options
        ahead, length = 0, len(self.rise)
        if length and steps > 1:
            ahead = step * length // steps if steps > length else step * (length - 1) // (steps - 1)
        if not level:
            return self.options.but(level=self.rise[ahead])
        own = LEVELS.index(level) + (
            LEVELS.index(self.rise[ahead]) - LEVELS.index(self.rise[0]) if ahead else 0
        )
        return self.options.at_level(LEVELS[min(own, len(LEVELS) - 1)])


def plan_task(
    name: str,
    values: Mapping[str, object],
    read: Reader,
    levels: Sequence[Level | None],
    locate: Locator,
    findings: Findings,
    *,
    is_series: bool,
) -> TaskPlan:
    """`levels` are those of the pupils. The plan is of use only if no problem is found."""
    kind = puzzles.exercise(name)
    general = {key: value for key, value in values.items() if key in TaskSettings.declared}
    own = {key: value for key, value in values.items() if key not in general}
    fixed, own = fixed_and_options(name, own, findings)
    with findings.within(lambda found: _naming(name, own, found)) as faults:
        options, rise = options_and_rise(name, own, read, faults)
    if fixed.can_be_renewed and not faults.problems:
        fixed = fixed_for_options(name, fixed, options, rise)
    settings = parsed(TaskSettings, general, read, findings)
    supply: Sequence[Options] = ()
    most_fixed = max(map(len, fixed.sheets), default=0)
    with findings.noted():
        supply = kind.supplied(options) if kind.supplied and not faults.problems else ()
        most = len(supply) or (0 if fixed.can_be_renewed else most_fixed)
        if most and (settings.count or 0) > most:
            raise refusal("too-few-own-puzzles", "count", count=most, exercise=name)
        is_dealt = settings.count and not (most_fixed or rise or any(levels) or faults.problems)
        if is_dealt and (total := options.fewer_parts_than(settings.count or 0)):
            raise refusal("too-few-tasks", "count", count=total, total=total, exercise=name)
    if supply:
        fixed = replace(fixed, sheets=())
    # The teacher's own text is one part, however many would fit a page.
    page = settings.per_page if puzzles.puzzle_of(name) else None
    usual = len(supply) or most_fixed or page
    count = settings.count or usual or (0 if is_series else len(rise)) or kind.count
    task = TaskPlan(name, settings, options, supply, count, locate, rise, fixed)
    if not faults.problems:
        _check_levels(task, levels, findings)
    if findings.problems or not task.can_be_dealt:
        return task
    return replace(task, typed=storable(own, options, rise))


def _check_levels(task: TaskPlan, levels: Sequence[Level | None], findings: Findings) -> None:
    steps = len(task.rise) or 1
    with findings.noted():
        if task.rise and not task.options.takes_level:
            raise refusal("level-cannot-rise", "level")
        for step in range(1, steps):
            task.at_level(None, step, steps).check()
    for level in dict.fromkeys(filter(None, levels)):
        with findings.noted(partial(_of_roster, task.exercise, level)):
            for step in range(steps):
                task.at_level(level, step, steps).check()


def _naming(exercise: str, typed: Mapping[str, object], found: Problem) -> Problem:
    """Say which exercise refuses a value that others take."""
    option, named = found.option or "", {**found.parameters, "exercise": exercise}
    if found.code == "size-not-offered":
        return replace(found, code="size-of-exercise", parameters=named)
    shared = puzzles.whole_sheet_options().get(option)
    if found.code == "unknown-choice" and shared and as_word(typed[option]) in shared.choices:
        named["advice"] = phrase(
            "use", values=puzzles.exercise(exercise).options.declared[option].values
        )
        return replace(found, code="choice-of-exercise", parameters=named)
    return found


def _of_roster(exercise: str, level: Level, found: Problem) -> Problem:
    cause = Phrase(found.code, found.parameters)
    return problem("roster-level-unfit", level=level, exercise=exercise, cause=cause)
