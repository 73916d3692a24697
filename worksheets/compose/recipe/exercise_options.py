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
from worksheets.compose.recipe.fixed_puzzles import FixedPuzzles, read_fixed
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.source import Reader, no_files
from worksheets.model.options import Option, Options, parsed
from worksheets.model.picture import pictures_among


def options_and_rise(
    exercise: str, typed: Mapping[str, object], read: Reader, findings: Findings
) -> tuple[Options, Sequence[Level]]:
    """Parse an exercise's options. A level like "easy..hard" gives the levels of a rise as well."""
    declaration = puzzles.exercise(exercise).options
    values = dict(typed)
    rise: Sequence[Level] = ()
    if "level" in declaration.declared and ".." in str(values.get("level")):
        with findings.noted(about("level")):
            rise = _parsed_rise(str(values.pop("level")), declaration.declared["level"])
            values["level"] = rise[0]
    return parsed(declaration, values, read, findings, also=TaskSettings.declared), rise


def _parsed_rise(typed: str, level_option: Option[Any]) -> Sequence[Level]:
    ends = re.split(r"\.{2,}", typed, maxsplit=1)
    first, last = (LEVELS.index(level_option.parse(end.strip())) for end in ends)
    if first > last:
        raise refusal("level-falls", value=f"{LEVELS[last]}..{LEVELS[first]}")
    return LEVELS[first : last + 1]


def storable_options(
    typed: Mapping[str, object], options: Options, rise: Sequence[Level]
) -> dict[str, Any]:
    """Return the given options as JSON values, without the language.

    Each has its parsed value if that can be parsed again, and otherwise the value as it was typed.
    """
    stored: dict[str, Any] = {}
    for name in sorted(options.given.keys() - {"lang"}):
        value = options.given[name]
        if pictures_among(value):
            # The records hold the pictures, and the paths of their files are the teacher's affair.
            continue
        stored[name] = json.loads(json.dumps(value, default=str))
        if not _parses_as(options.declared[name], stored[name], value):
            stored[name] = json.loads(json.dumps(typed[name], default=list))
    if rise:
        stored["level"] = f"{rise[0]}..{rise[-1]}"
    return stored


def _parses_as(option: Option[Any], typed: object, value: object) -> bool:
    try:
        return bool(option.parse(typed) == value)
    except WorksheetError:
        return False


def fixed_and_options(
    exercise: str, typed: Mapping[str, object], findings: Findings
) -> tuple[FixedPuzzles, dict[str, object]]:
    """Return the task's fixed puzzles, and the typed options that are left to make new ones."""
    options = {name: value for name, value in typed.items() if name != "fixed"}
    if "fixed" not in typed:
        return FixedPuzzles(), options
    with findings.noted():
        fixed = read_fixed(exercise, typed["fixed"])
        if fixed.can_be_renewed:
            return fixed, options
        return fixed.in_look(_whole_sheet_look(exercise, options)), {}
    return FixedPuzzles(), {}


def _whole_sheet_look(exercise: str, typed: Mapping[str, object]) -> dict[str, object]:
    """Parse the options that hold for the whole sheet, and refuse any other.

    Only those can apply to fixed puzzles that came without their options.
    """
    declared = puzzles.exercise(exercise).options.declared
    look = {}
    for key, value in typed.items():
        if key in puzzles.whole_sheet_options():
            if key in declared:
                look[key] = declared[key].parse(value)
        elif key != "lang":
            raise refusal("option-beside-fixed", key)
    return look


def fixed_for_options(
    exercise: str, fixed: FixedPuzzles, options: Options, rise: Sequence[Level]
) -> FixedPuzzles:
    """Return the fixed puzzles in the task's look, or none if the task asks for another kind."""
    stored = fixed.origin.options or {}
    original, original_rise = options_and_rise(exercise, stored, no_files, Findings())
    if original.shaping() != options.shaping() or original_rise != rise:
        return replace(fixed, sheets=())
    first = fixed.sheets[0][0]
    # An option that names files could not be read again, and so may have had any value.
    unread = stored.keys() - original.given.keys()
    changed = [
        name
        for name in options.look_only_names()
        if hasattr(first, name)
        and (name in unread or getattr(original, name) != getattr(options, name))
    ]
    if not changed:
        return fixed
    # A record may hold an option in another form, such as a list of symbols for their name.
    example = puzzles.exercise(exercise).generate(options, Random(0))
    return fixed.in_look({name: getattr(example, name) for name in changed})
