"""One task of a recipe, checked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Any

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import Findings, Locator, Problem, about, as_word, problem, refusal
from worksheets.compose.fixed import KEY as FIXED
from worksheets.compose.fixed import Fixed, read_fixed
from worksheets.compose.own_words import check_own_words
from worksheets.compose.settings import TaskSettings
from worksheets.compose.shaping_options import Reroll
from worksheets.files.source import Reader
from worksheets.model.exercise import Presentation, View
from worksheets.model.options import Option, Options, parsed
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
    fixed: Fixed = ()
    rerolls: Sequence[Reroll] = ()

    @property
    def is_numbered(self) -> bool:
        if self.settings.show == "answer":
            return False
        return bool(puzzles.puzzle_of(self.exercise)) or self.specimen().asks

    @property
    def has_own_words(self) -> bool:
        return self.settings.instructions is not None or bool(self.settings.questions)

    def check_own_words(self, records: Iterable[Record], view: View) -> None:
        is_one = len({record for parts in self.fixed for record in parts[: self.count]}) == 1
        check_own_words(self.exercise, self.settings, records, view, is_one_fixed_puzzle=is_one)

    def specimen(self) -> Presentation:
        """One part, for what all its parts have in common."""
        return puzzles.exercise(self.exercise).present(self.any_record(), View("en"))

    def any_record(self) -> Record:
        kind, options = puzzles.exercise(self.exercise), next(iter(self.supply), self.options)
        record: Record = self.fixed[0][0] if self.fixed else kind.generate(options, Random(0))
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
    rise: Sequence[Level] = ()
    fixed: Fixed = ()
    if FIXED in own:
        with findings.noted():
            fixed = _fixed(name, own)
        own = {}
    with findings.within(lambda found: _naming(name, own, found)) as faults:
        if "level" in kind.options.declared and ".." in str(own.get("level")):
            with faults.noted(about("level")):
                rise = _rise(str(own.pop("level")), kind.options.declared["level"])
                own["level"] = rise[0]
        options = parsed(kind.options, own, read, faults, also=TaskSettings.declared)
    settings = parsed(TaskSettings, general, read, findings)
    supply: Sequence[Options] = ()
    with findings.noted():
        supply = kind.supplied(options) if kind.supplied and not faults.problems else ()
        if supply and (settings.count or 0) > len(supply):
            raise refusal("too-few-own-puzzles", "count", count=len(supply), exercise=name)
        if fixed and (settings.count or 0) > len(fixed[0]):
            raise refusal("too-few-own-puzzles", "count", count=len(fixed[0]), exercise=name)
        is_dealt = settings.count and not (fixed or rise or any(levels) or faults.problems)
        if is_dealt and (most := options.fewer_parts_than(settings.count or 0)):
            raise refusal("too-few-tasks", "count", count=most, total=most, exercise=name)
    # The teacher's own text is one part, however many would fit a page.
    page = settings.per_page if puzzles.puzzle_of(name) else None
    usual = max(map(len, fixed), default=0) or len(supply) or page
    count = settings.count or usual or (0 if is_series else len(rise)) or kind.count
    task = TaskPlan(name, settings, options, supply, count, locate, rise, fixed)
    if not faults.problems:
        _check_levels(task, levels, findings)
    return task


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


def _rise(typed: str, option: Option[Any]) -> Sequence[Level]:
    first, last = (
        LEVELS.index(option.parse(end.strip())) for end in re.split(r"\.{2,}", typed, maxsplit=1)
    )
    if first > last:
        raise refusal("level-falls", value=f"{LEVELS[last]}..{LEVELS[first]}")
    return LEVELS[first : last + 1]


def _fixed(exercise: str, own: Mapping[str, object]) -> Fixed:
    declared, shared = puzzles.exercise(exercise).options.declared, puzzles.whole_sheet_options()
    for key in own:
        if key not in (FIXED, "lang", *shared):
            raise refusal("option-beside-fixed", key)
    look = {key: declared[key].parse(own[key]) for key in shared if key in own and key in declared}
    return read_fixed(exercise, own[FIXED], look)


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
