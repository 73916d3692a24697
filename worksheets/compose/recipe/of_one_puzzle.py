"""Makes the recipe for `worksheets PUZZLE sheet`, which has options and no file."""

from collections.abc import Mapping, Sequence

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import Findings, WorksheetError, as_text, choose, refusal, suggestion
from worksheets.compose.recipe.key_lines import declared_as
from worksheets.compose.recipe.reading import Recipe, task_options
from worksheets.compose.recipe.settings import Settings, TaskSettings


def sheet_recipe(
    puzzle: str, exercises: str | Sequence[str] | None, options: Mapping[str, object], lang: str
) -> Recipe:
    """Return a recipe with a task for each exercise.

    Each option goes to the sheet, or else to the tasks that have it.
    """
    puzzle = choose("puzzle", puzzle, puzzles.NAMES)
    if isinstance(exercises, str):
        exercises = [exercises]
    elif not exercises:
        exercises = [puzzles.puzzle(puzzle).usual]
    words = [word for listed in exercises for word in as_text(listed).split(",")]
    names = [_full_name(word, puzzle) for word in words]

    given = {declared_as(key): value for key, value in options.items() if value is not None}
    of_sheet = {key: given.pop(key) for key in Settings.declared if key in given}
    tasks = []
    for word, name in zip(words, names, strict=True):
        declared = task_options(name) if name else TaskSettings.declared
        tasks.append({"exercise": word} | {key: given[key] for key in given if key in declared})
    findings = Findings()
    for key in given:
        with findings.noted():
            if not any(key in task for task in tasks):
                _refuse_unused_option(key, puzzle, names)
    table = {"title": messages(puzzle, lang)("title"), **of_sheet, "task": tasks}
    return Recipe(puzzle, table, folder=None, problems=findings.problems, puzzle=puzzle)


def _full_name(word: str, puzzle: str) -> str:
    """Return an exercise's full name, or nothing if it is unknown. The plan reports that."""
    try:
        return puzzles.exercise_name(word, puzzle)
    except WorksheetError:
        return ""


def _refuse_unused_option(key: str, puzzle: str, names: Sequence[str]) -> None:
    """Refuse an option that none of the chosen exercises has, and say which ones do."""
    others = [name for name in puzzles.exercises_of(puzzle) if key in task_options(name)]
    if not others:
        likely = names[0] or f"{puzzle}.{puzzles.puzzle(puzzle).usual}"
        advice = suggestion(key, [*Settings.declared, *task_options(likely)])
        raise refusal("unknown-option", key, advice=advice)
    # A misspelt exercise may well be one that has it.
    if all(names):
        raise refusal("option-of-other-exercise", key, chosen=AnyOf(names), others=AnyOf(others))
