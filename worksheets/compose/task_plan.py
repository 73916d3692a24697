"""One task of a recipe, checked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import Findings, Locator, Problem, as_word, problem, refusal
from worksheets.compose.settings import TaskSettings
from worksheets.files.source import Reader
from worksheets.model.options import Options, parsed


@dataclass(frozen=True)
class TaskPlan:
    exercise: str
    settings: TaskSettings
    options: Options
    supply: Sequence[Options]
    """Options for each puzzle that the teacher brought."""
    count: int
    locate: Locator

    def at_level(self, level: Level | None) -> Options:
        return self.options.at_level(level) if level and self.options.takes_level else self.options


def plan_task(
    name: str,
    values: Mapping[str, object],
    read: Reader,
    levels: Sequence[Level | None],
    locate: Locator,
    findings: Findings,
) -> TaskPlan:
    """`levels` are those of the pupils. The plan is of use only if no problem is found."""
    kind = puzzles.exercise(name)
    general = {key: value for key, value in values.items() if key in TaskSettings.declared}
    own = {key: value for key, value in values.items() if key not in general}
    with findings.within(lambda found: _naming(name, own, found)) as faults:
        options = parsed(kind.options, own, read, faults, also=TaskSettings.declared)
    settings = parsed(TaskSettings, general, read, findings)
    supply: Sequence[Options] = ()
    with findings.noted():
        supply = kind.supplied(options) if kind.supplied and not faults.problems else ()
        if supply and (settings.count or 0) > len(supply):
            raise refusal("too-few-own-puzzles", "count", count=len(supply), exercise=name)
    count = settings.count or len(supply) or settings.per_page or kind.count
    task = TaskPlan(name, settings, options, supply, count, locate)
    for level in () if faults.problems else dict.fromkeys(filter(None, levels)):
        with findings.noted(lambda found, level=level: _of_roster(name, level, found)):  # type: ignore[misc]
            task.at_level(level).check()
    return task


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
