"""A recipe as it was typed: its values for the sheet and for each task, and where they stand."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import LANGUAGES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import Findings, Locator, Problem, about, quoted, refusal, suggestion
from worksheets.compose.recipe.key_lines import RecipeLines, as_key, declared_as
from worksheets.compose.recipe.settings import TaskSettings
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile, seen_from
from worksheets.files.toml import check_format, read_toml
from worksheets.model.options import FileName, Option
from worksheets.model.picture import TextOrPictures

FORMAT = 1


@dataclass(frozen=True)
class Recipe:
    name: str
    """What the files are called, unless an option names them."""
    table: Mapping[str, Any]
    folder: Path | None = Path()
    """Where its files lie. None if the values are a caller's options, and are taken as they are."""
    file: Name | None = None
    text: str = ""
    problems: Sequence[Problem] = field(default=(), compare=False)
    """What was found wrong while it was put together."""
    puzzle: str = ""
    """The puzzle whose exercises may be named without its prefix."""
    notices: Sequence[Problem] = field(default=(), compare=False)
    """What the teacher should know about how the file was read, such as its encoding."""

    def locator(self, task: int | None, overridden: Sequence[str] = ()) -> Locator:
        """Return a function that gives a problem its place in this recipe.

        It is for the problems of one task, counted from 1, or else for those of the whole sheet.
        The `overridden` options came from the caller, and so have no place in the recipe.
        """

        def locate(found: Problem) -> Problem:
            if found.option == "class_":
                found = replace(found, option="class")
            if declared_as(found.option or "") in overridden or self.folder is None:
                return replace(found, task=task)
            # A fault inside another file is best named by that file's own line.
            place = found.place or self._place(task, found)
            return replace(found, task=task, place=place, in_recipe=True)

        return locate

    def _place(self, task: int | None, found: Problem) -> Name | None:
        """Name the problem's line in the file, or as much of its place as is known."""
        # Some sentences name their task themselves.
        needs_number = task and "task" not in found.parameters
        if self.file is None:
            return phrase("in-task", number=task) if needs_number else None
        lines = RecipeLines(self.text)
        if not lines.has_section(task or 0):
            return phrase("at-task", file=self.file, number=task) if needs_number else self.file
        option = declared_as(found.option) if found.option else None
        line = lines.line_of(option, task or 0)
        return self.file if line is None else at_line(self.file, line)

    def resolved(self, key: str, value: object, option: Option[Any] | None, lang: str) -> object:
        """Return a value in the sheet's language, and a file's name as seen from the caller."""
        if self.folder is None:
            return value
        value = in_language(key, value, lang, takes_table=bool(option and option.takes_table))
        if option and option.lists_tables and isinstance(value, list):
            return [in_language(key, item, lang, takes_table=True) for item in value]
        if isinstance(option, FileName) and isinstance(value, str) and option.is_path(value):
            return seen_from(self.folder, value, key)
        if isinstance(option, TextOrPictures) and (items := option.items_with_files(value)):
            return [
                seen_from(self.folder, one, key) if option.is_path(one) else one for one in items
            ]
        return value


def in_language(key: str, value: object, lang: str, *, takes_table: bool = False) -> object:
    """Pick this language's entry, or else the first, from a table like `{en = …, de = …}`.

    Any other value stays as it is. An option that `takes_table` may have such tables in its own.
    """
    if not isinstance(value, Mapping) or not value:
        return value
    by_language = {as_key(name): text for name, text in value.items()}
    unknown = [name for name in by_language if name not in LANGUAGES]
    if unknown and takes_table:
        return {k: in_language(key, v, lang, takes_table=True) for k, v in value.items()}
    if unknown:
        advice = suggestion(unknown[0], LANGUAGES)
        raise refusal("unknown-language", key, value=quoted(unknown[0]), advice=advice)
    first = next(iter(by_language.values()))
    return by_language.get(lang, first)


def with_plain_keys(
    table: Mapping[str, Any], findings: Findings, locate: Locator
) -> dict[str, Any]:
    """Return the table with each key in its one spelling, and without values that are None."""
    values: dict[str, Any] = {}
    for typed, value in table.items():
        with findings.noted(locate):
            key = as_key(typed)
            if key in values:
                raise refusal("two-spellings", key)
            if value is not None:
                values[key] = value
    return values


def note_format(table: Mapping[str, Any], newest: int, findings: Findings, locate: Locator) -> None:
    """Note a faulty `format`. Raise at once if it is too new, since nothing else can be trusted."""
    with findings.noted(locate, about("format")):
        check_format(table.get("format", newest), newest, None)
    if any(fault.code == "format-too-new" for fault in findings.problems):
        findings.report()


def recipe_in(file: InputFile) -> Recipe:
    """Read a recipe's file, without checking its values."""
    table, (text, notices) = read_toml(file)
    path = Path(str(file.name))
    return Recipe(path.stem, table, folder=path.parent, file=file.name, text=text, notices=notices)


def task_options(exercise: str) -> dict[str, Option[Any]]:
    """Return an exercise's own options, and then those that every task has."""
    return {**puzzles.exercise(exercise).options.declared, **TaskSettings.declared}
