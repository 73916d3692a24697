"""Brings the tasks of a sheet that the browser edition 0.2.0 wrote up to date."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.own_words import with_placeholders
from worksheets.base.problems import WorksheetError
from worksheets.compose.recipe.fixed_puzzles import KEY, Source, read_fixed


def upgraded(stored: Mapping[str, Any]) -> dict[str, Any]:
    """Return the task with placeholders in its words, and with options beside fixed puzzles."""
    task = with_placeholders(stored)
    if KEY not in task:
        return task
    # What is damaged stays as it is, and is reported beside its task.
    with suppress(WorksheetError):
        exercise = puzzles.exercise_name(task.get("exercise"))
        fixed = read_fixed(exercise, task[KEY])
        if fixed.source == Source():
            options = puzzles.options_read_off(exercise, fixed.sheets[0])
            # The sheet's own setting, if it has one, says how squares are named.
            for name in puzzles.whole_sheet_options():
                options.pop(name, None)
            typed = replace(fixed, source=Source(options=options)).as_typed()
            return {"count": max(map(len, fixed.sheets))} | task | options | {KEY: typed}
    return task
