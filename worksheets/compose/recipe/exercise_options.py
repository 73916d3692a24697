"""Reads an exercise's own options in a task, with the puzzles that are fixed beside them."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level
from worksheets.base.problems import Findings, WorksheetError, about, refusal
from worksheets.compose.recipe.fixed_puzzles import KEY as FIXED
from worksheets.compose.recipe.fixed_puzzles import Fixed, read_fixed
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.source import Reader, no_files
from worksheets.model.options import Option, Options, parsed


def options_and_rise(
    exercise: str, typed: Mapping[str, object], read: Reader, findings: Findings
) -> tuple[Options, Sequence[Level]]:
    kind, values = puzzles.exercise(exercise).options, dict(typed)
    rise: Sequence[Level] = ()
    if "level" in kind.declared and ".." in str(values.get("level")):
        with findings.noted(about("level")):
            rise = _rise(str(values.pop("level")), kind.declared["level"])
            values["level"] = rise[0]
    return parsed(kind, values, read, findings, also=TaskSettings.declared), rise


def storable(
    typed: Mapping[str, object], options: Options, rise: Sequence[Level]
) -> dict[str, Any]:
    """Return the options in their one spelling where there is one, and without the language."""
    stored: dict[str, Any] = {}
    for name in sorted(options.given.keys() - {"lang"}):
        value = options.given[name]
        stored[name] = json.loads(json.dumps(value, default=str))
        if not _reads_as(options.declared[name], stored[name], value):
            stored[name] = json.loads(json.dumps(typed[name], default=list))
    if rise:
        stored["level"] = f"{rise[0]}..{rise[-1]}"
    return stored


def _reads_as(option: Option[Any], typed: object, value: object) -> bool:
    try:
        return bool(option.parse(typed) == value)
    except WorksheetError:
        return False


def _rise(typed: str, option: Option[Any]) -> Sequence[Level]:
    first, last = (
        LEVELS.index(option.parse(end.strip())) for end in re.split(r"\.{2,}", typed, maxsplit=1)
    )
    if first > last:
        raise refusal("level-falls", value=f"{LEVELS[last]}..{LEVELS[first]}")
    return LEVELS[first : last + 1]


def fixed_and_options(
    exercise: str, typed: Mapping[str, object], findings: Findings
) -> tuple[Fixed, dict[str, object]]:
    """Return the task's fixed puzzles, and the typed options that are left to make new ones."""
    options = {name: value for name, value in typed.items() if name != FIXED}
    if FIXED not in typed:
        return Fixed(), options
    with findings.noted():
        fixed = read_fixed(exercise, typed[FIXED])
        if fixed.can_be_renewed:
            return fixed, options
        return fixed.in_look(_look_beside_fixed(exercise, options)), {}
    return Fixed(), {}


def _look_beside_fixed(exercise: str, typed: Mapping[str, object]) -> dict[str, object]:
    """Puzzles that came without their options take only those that hold for the whole sheet."""
    declared, shared = puzzles.exercise(exercise).options.declared, puzzles.whole_sheet_options()
    for key in typed:
        if key not in ("lang", *shared):
            raise refusal("option-beside-fixed", key)
    return {
        key: declared[key].parse(typed[key]) for key in shared if key in typed.keys() & declared
    }


def fixed_for_options(
    exercise: str, fixed: Fixed, options: Options, rise: Sequence[Level]
) -> Fixed:
    """Return the fixed puzzles in the task's look, or none if it now asks for another kind."""
    then, rise_then = options_and_rise(exercise, fixed.source.options or {}, no_files, Findings())
    if (then.shaping(), rise_then) != (options.shaping(), rise):
        return replace(fixed, sheets=())
    first = fixed.sheets[0][0]
    changed = [
        name
        for name in options.look_only_names()
        if hasattr(first, name) and getattr(then, name) != getattr(options, name)
    ]
    if not changed:
        return fixed
    # A record may hold an option in another form, such as a list of symbols for their name.
    model = puzzles.exercise(exercise).generate(options, Random(0))
    return fixed.in_look({name: getattr(model, name) for name in changed})
