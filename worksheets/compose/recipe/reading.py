"""A recipe as it was typed: its values for the sheet and for each task, and where they stand."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import (
    Findings,
    Locator,
    Problem,
    WorksheetError,
    as_text,
    choose,
    quoted,
    refusal,
    suggestion,
)
from worksheets.compose.recipe.settings import Settings, TaskSettings
from worksheets.files.rows import at_line
from worksheets.files.source import InputFile, seen_from
from worksheets.files.toml import read_toml
from worksheets.model.options import FileName, Option

FORMAT = 1
_TASK_HEADER = re.compile(r"\s*\[\[\s*task\s*\]\]", re.IGNORECASE)


@dataclass(frozen=True)
class Recipe:
    name: str
    """For the files."""
    table: Mapping[str, Any]
    folder: Path | None = Path()
    """None if the values came as a caller's options, and so are taken as they are."""
    file: Name | None = None
    text: str = ""
    problems: Sequence[Problem] = field(default=(), compare=False)
    """Found while it was put together."""
    puzzle: str = ""
    """The one whose exercises may be named without its prefix."""

    def locator(self, task: int | None, overridden: Sequence[str] = ()) -> Locator:
        """For the problems of a task, counted from 1, or of the sheet as a whole."""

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
        # Some sentences name their task themselves.
        option = found.option and declared_as(found.option)
        needs_number = task and "task" not in found.parameters
        if self.file is None:
            return phrase("in-task", number=task) if needs_number else None
        lines = self.text.split("\n")
        starts = [0, *(n for n, line in enumerate(lines) if _TASK_HEADER.match(line)), len(lines)]
        section = task or 0
        if section + 1 >= len(starts):
            return phrase("at-task", file=self.file, number=task) if needs_number else self.file
        own = range(starts[section], starts[section + 1])
        if task and option and "." in option:
            # A key of a table in the task: below that table's heading, or else on its line.
            table, _, option = option.partition(".")
            heading = re.compile(rf"\s*(\[\s*task\s*\.\s*)?{re.escape(table)}\b", re.IGNORECASE)
            first = next((n for n in own if heading.match(lines[n])), own.start)
            keys = {
                n: lines[n].partition("=")[0].rpartition(".")[2] for n in range(first, own.stop)
            }
            return at_line(
                self.file, next((n for n in keys if as_key(keys[n]) == option), first) + 1
            )
        shared = range(starts[1]) if option in puzzles.whole_sheet_options() else ()
        hits = (n for n in (*own, *shared) if as_key(re.split("[=.]", lines[n])[0]) == option)
        line = next(hits, starts[section] if task else None)
        return self.file if line is None else at_line(self.file, line + 1)

    def resolved(self, key: str, value: object, option: Option[Any] | None, lang: str) -> object:
        """A text in the sheet's language, or a file's name as seen from the recipe's folder."""
        if self.folder is None:
            return value
        value = in_language(key, value, lang, takes_table=bool(option and option.takes_table))
        if isinstance(option, FileName) and isinstance(value, str) and option.is_path(value):
            return seen_from(self.folder, value, key)
        return value


def in_language(key: str, value: object, lang: str, *, takes_table: bool = False) -> object:
    """Any value may be a table with one for each language."""
    if not isinstance(value, Mapping) or not value:
        return value
    texts = {as_key(name): text for name, text in value.items()}
    if takes_table and not texts.keys() <= set(LANGUAGES):
        return {name: in_language(key, one, lang, takes_table=True) for name, one in value.items()}
    for name in texts:
        if name not in LANGUAGES:
            advice = suggestion(name, LANGUAGES)
            raise refusal("unknown-language", key, value=quoted(name), advice=advice)
    return texts.get(lang, next(iter(texts.values())))


def as_key(typed: object) -> str:
    return declared_as(as_text(typed).strip().strip("\"'").casefold().replace("-", "_"))


def declared_as(key: str) -> str:
    """Python keeps the word `class` for itself."""
    return "class_" if key == "class" else key


def keyed(table: Mapping[str, Any], findings: Findings, locate: Locator) -> dict[str, Any]:
    """With keys in their one spelling. None is no value."""
    values: dict[str, Any] = {}
    for typed, value in table.items():
        with findings.noted(locate):
            if as_key(typed) in values:
                raise refusal("two-spellings", as_key(typed))
            if value is not None:
                values[as_key(typed)] = value
    return values


def recipe_in(file: InputFile) -> Recipe:
    table, text = read_toml(file)
    path = Path(str(file.name))
    return Recipe(path.stem, table, path.parent, file.name, text)


def task_options(exercise: str) -> dict[str, Option[Any]]:
    """Its own, then those that every task has."""
    return {**puzzles.exercise(exercise).options.declared, **TaskSettings.declared}


def sheet_recipe(
    puzzle: str, typed: str | Sequence[str] | None, options: Mapping[str, object], lang: str
) -> Recipe:
    """A task for each exercise. Each option goes to the sheet, or to the tasks that have it."""
    puzzle, findings = choose("puzzle", puzzle, puzzles.NAMES), Findings()
    lists = [typed] if isinstance(typed, str) else typed or [puzzles.puzzle(puzzle).usual]
    words = [word for listed in lists for word in as_text(listed).split(",")]
    names = [_full_name(word, puzzle) for word in words]
    given = {declared_as(key): value for key, value in options.items() if value is not None}
    general = {key: given.pop(key) for key in Settings.declared if key in given}
    tasks = []
    for word, name in zip(words, names, strict=True):
        known = task_options(name) if name else TaskSettings.declared
        tasks.append({"exercise": word} | {key: given[key] for key in given if key in known})
    for key in given:
        with findings.noted():
            if not any(key in task for task in tasks):
                _refuse_misplaced(key, puzzle, names)
    table = {"title": messages(puzzle, lang)("title"), **general, "task": tasks}
    return Recipe(puzzle, table, None, problems=findings.problems, puzzle=puzzle)


def _full_name(word: str, puzzle: str) -> str:
    """Empty if there is no such exercise, which the plan reports with all else."""
    try:
        return puzzles.exercise_name(word, puzzle)
    except WorksheetError:
        return ""


def _refuse_misplaced(key: str, puzzle: str, names: Sequence[str]) -> None:
    others = [name for name in puzzles.exercises_of(puzzle) if key in task_options(name)]
    if not others:
        likely = names[0] or f"{puzzle}.{puzzles.puzzle(puzzle).usual}"
        advice = suggestion(key, [*Settings.declared, *task_options(likely)])
        raise refusal("unknown-option", key, advice=advice)
    # A misspelt exercise may well be one that has it.
    if all(names):
        raise refusal("option-of-other-exercise", key, chosen=AnyOf(names), others=AnyOf(others))
