"""Prepares the table of an opened recipe for the page, without checking its values."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from worksheets import puzzles
from worksheets.app.bridge.request import RecipeTable, Table
from worksheets.base.problems import Findings, WorksheetError, refusal
from worksheets.base.squares import Size
from worksheets.compose.recipe.plan import language_of
from worksheets.compose.recipe.reading import (
    FORMAT,
    Recipe,
    in_language,
    task_options,
    with_plain_keys,
)
from worksheets.compose.recipe.settings import Settings
from worksheets.files.toml import check_format
from worksheets.model.options import FileName, Flag, OneOf, Option, SquareList
from worksheets.model.picture import TextOrPictures

_EXACT_IN_JAVASCRIPT = 2**53
_DEEPEST_NESTING = 10


class OptionUse(NamedTuple):
    """A place in a recipe where an option is given a value."""

    table: Any
    """A table, or a list of pictures."""
    key: str | int
    """The option's name, a language if the option has a value for each, or a place in the list."""
    option: Option[Any]

    @property
    def value(self) -> Any:
        return self.table[self.key]


def table_for_page(recipe: Recipe) -> RecipeTable:
    """Return the recipe as JSON, with the usual spelling of keys and exercises.

    Refuse only a recipe that the page could not show, such as one without tasks.
    """
    findings = Findings()
    table = with_plain_keys(recipe.table, findings, recipe.locator(None))
    check_format(table.pop("format", FORMAT), FORMAT, recipe.file)
    tasks = table.get("task")
    if not isinstance(tasks, list) or not tasks or not all(isinstance(t, dict) for t in tasks):
        raise refusal("no-tasks", place=recipe.file)
    table["task"] = [
        with_plain_keys(task, findings, recipe.locator(n)) for n, task in enumerate(tasks, 1)
    ]
    findings.report()
    for task in table["task"]:
        with suppress(WorksheetError):
            typed = in_language("exercise", task.get("exercise"), language_of(table))
            task["exercise"] = puzzles.exercise_name(typed)
    return {key: _for_json(value, recipe) for key, value in table.items()}


def respell_choices(table: RecipeTable) -> None:
    """Give flags and choices their usual spelling, since the page reads some of them itself."""
    for use in _option_uses(table):
        is_a_word = type(use.option) is OneOf and isinstance(use.value, str)
        if is_a_word or isinstance(use.option, Flag):
            with suppress(WorksheetError):
                use.table[use.key] = use.option.parse(use.value)


def respell_lists(table: RecipeTable) -> None:
    """Write a size like [5, 6] and squares like [[0, 2]] as they are typed into their fields."""
    for use in _option_uses(table):
        if not isinstance(use.value, list):
            continue
        with suppress(WorksheetError):
            value = use.option.parse(use.value)
            if isinstance(value, Size):
                is_square = value.rows == value.columns
                use.table[use.key] = value.rows if is_square else f"{value.rows}x{value.columns}"
            elif isinstance(use.option, SquareList):
                use.table[use.key] = list(value)


def file_options(table: RecipeTable) -> Iterator[OptionUse]:
    """Yield each place where the recipe names a file."""
    for use in _option_uses(table):
        is_text = isinstance(use.value, str) and use.value != ""
        if is_text and isinstance(use.option, FileName) and use.option.is_path(use.value):
            yield use
        elif isinstance(use.option, TextOrPictures):
            items = use.option.items_with_files(use.value)
            use.table[use.key] = items or use.value
            for index, item in enumerate(items):
                if use.option.is_path(item):
                    yield OptionUse(items, index, use.option.one_picture)


def _option_uses(recipe: RecipeTable) -> Iterator[OptionUse]:
    yield from _uses_in(recipe, Settings.declared)
    for task in recipe["task"]:
        if task.get("exercise") in puzzles.exercise_names():
            yield from _uses_in(task, task_options(task["exercise"]))


def _uses_in(table: Table, options: Mapping[str, Option[Any]]) -> Iterator[OptionUse]:
    for name, option in options.items():
        if isinstance(table.get(name), dict):
            for lang in table[name]:
                yield OptionUse(table[name], lang, option)
        elif name in table:
            yield OptionUse(table, name, option)


def _for_json(value: object, recipe: Recipe, depth: int = 0) -> Any:
    """Turn what JavaScript would round or refuse into text, which options take as well."""
    if depth > _DEEPEST_NESTING:
        raise refusal("toml-too-deep", place=recipe.file)
    if isinstance(value, Mapping):
        return {key: _for_json(item, recipe, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_for_json(item, recipe, depth + 1) for item in value]
    if isinstance(value, int | float) and abs(value) < _EXACT_IN_JAVASCRIPT:
        # This leaves out NaN too, which is less than no number.
        return value
    return str(value)
