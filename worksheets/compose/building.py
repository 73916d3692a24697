"""The functions behind `build` and `sheet`."""

from collections.abc import Mapping, Sequence
from typing import Any

from worksheets.base.errors import OptionError, alternatives, choose, suggestion
from worksheets.base.messages import language_or_default, messages
from worksheets.compose.catalogue import EXERCISES, USUAL_EXERCISE, exercise_name
from worksheets.compose.making import make
from worksheets.compose.plan import Plan, from_caller, options_of, plan_task
from worksheets.compose.recipe import read_recipe
from worksheets.compose.result import Result
from worksheets.compose.settings import Settings
from worksheets.files.writing import PathLike
from worksheets.model.fields import checked


def build(recipe: PathLike = "classroom-pack", **options: Any) -> Result:
    """Make a worksheet and its key from a template's name or a .toml file.

    The options are those of `worksheets build`, and override the recipe.
    """
    return make(read_recipe(recipe, _given(options)))


def sheet(puzzle: str, /, exercise: str | Sequence[str] | None = None, **options: Any) -> Result:
    """Make a worksheet of "queens", "knight" or "sudoku" tasks and its key, without a recipe.

    The options are those of `worksheets PUZZLE sheet`. Each goes to the exercises that have it.
    """
    puzzle = choose("puzzle", puzzle, USUAL_EXERCISE)
    typed = [exercise] if isinstance(exercise, str) else exercise or [USUAL_EXERCISE[puzzle]]
    names = [exercise_name(name, puzzle) for names in typed for name in names.split(",")]
    given = _given(options)
    general = {key: given.pop(key) for key in Settings.model_fields if key in given}
    lang = language_or_default(general.get("lang"))
    settings = checked(Settings, {"title": messages(puzzle, lang)("title")} | general)
    for key in given:
        if not any(key in options_of(name) for name in names):
            raise OptionError(key, _misplaced(key, puzzle, names))
    tasks = [
        plan_task(
            name, {k: v for k, v in given.items() if k in options_of(name)}, lang, from_caller
        )
        for name in names
    ]
    return make(Plan(puzzle, lang, settings, tasks))


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if value is not None}


def _misplaced(key: str, puzzle: str, names: Sequence[str]) -> str:
    others = [name for name in EXERCISES if name.startswith(puzzle) and key in options_of(name)]
    if others:
        return f"{alternatives(names)} has no such option. Add --exercise {alternatives(others)}."
    known = [*Settings.model_fields, *options_of(names[0])]
    return f"there is no such option. {suggestion(key, known)}"
