"""Takes out the usual sentences that the browser edition 0.2.0 copied into its tasks."""

from collections.abc import Mapping
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.released_wording import restored
from worksheets.base.problems import WorksheetError


def with_placeholders(task: Mapping[str, Any]) -> dict[str, Any]:
    """Return a task's table without the usual sentences that release 0.2.0 copied into it.

    Its browser edition stored them with the values of one puzzle filled in. Such a question
    becomes `true`, and such instructions are removed. The teacher's own words stay as they are,
    and so does whatever is not a sound task.
    """
    table = dict(task)
    try:
        exercise = puzzles.exercise_name(table.get("exercise"))
    except WorksheetError:
        return table
    if "questions" in table:
        table["questions"] = _questions(table["questions"], exercise)
    instructions = table.get("instructions")
    if isinstance(instructions, Mapping):
        # A language that is missing would get another one's words, so placeholders stand in.
        patterns = {
            lang: restored(text, exercise, "instructions") for lang, text in instructions.items()
        }
        if patterns and all(patterns.values()):
            del table["instructions"]
        else:
            table["instructions"] = {
                lang: patterns[lang] or instructions[lang] for lang in patterns
            }
    elif restored(instructions, exercise, "instructions"):
        del table["instructions"]
    return table


def _questions(typed: object, exercise: str) -> object:
    """Take a list of questions or a single one, or a table with one of these for each language."""
    if isinstance(typed, Mapping):
        return {lang: _in_one_language(one, exercise) for lang, one in typed.items()}
    return _in_one_language(typed, exercise)


def _in_one_language(typed: object, exercise: str) -> object:
    if isinstance(typed, list | tuple):
        return [True if restored(text, exercise, "questions") else text for text in typed]
    return [True] if restored(typed, exercise, "questions") else typed
