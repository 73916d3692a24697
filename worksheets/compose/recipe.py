"""Reads a recipe: a TOML file, or the name of a template."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from worksheets.base.errors import OptionError, WorksheetError, quoted, suggestion
from worksheets.base.messages import LANGUAGES, language_or_default
from worksheets.compose.catalogue import exercise_name
from worksheets.compose.plan import Locator, Plan, TaskPlan, located, options_of, plan_task
from worksheets.compose.settings import FOR_EVERY_TASK, Settings
from worksheets.compose.templates import find_recipe
from worksheets.files.reading import at_home
from worksheets.files.toml import check_format, read_toml
from worksheets.files.writing import PathLike
from worksheets.model.fields import checked

FORMAT = 1
_MOST_TASKS = 1000
_PATHS = ("output", "theme", "font", "roster", "input")
_TASK_HEADER = re.compile(r"\s*\[\[\s*task\s*\]\]", re.IGNORECASE)


def read_recipe(typed: PathLike, overrides: Mapping[str, object]) -> Plan:
    path = find_recipe(typed)
    table, text = read_toml(path)
    lines = text.split("\n")
    starts = [0, *(n for n, line in enumerate(lines) if _TASK_HEADER.match(line)), len(lines)]

    def locate(section: int, option: str) -> str | None:
        """Section 0 is the top of the file, and the tasks follow."""
        if option in overrides and (not section or option in FOR_EVERY_TASK):
            return None
        if section + 1 >= len(starts):
            return f"{path}, task {section}"
        own = range(starts[section], starts[section + 1])
        shared = range(starts[1]) if option in FOR_EVERY_TASK else ()
        found = (n for n in (*own, *shared) if _key(re.split("[=.]", lines[n])[0]) == option)
        return f"{path}, line {next(found, starts[section]) + 1}"

    top = partial(locate, 0)
    with located(top):
        table = _keyed(table)
        check_format(table.pop("format", FORMAT), FORMAT, str(path))
        tasks = table.pop("task", None)
        lang = language_or_default(overrides.get("lang", table.get("lang")))  # type: ignore[arg-type]
        values = _resolved(table, lang, path.parent) | dict(overrides)
        shared = {key: values.pop(key) for key in FOR_EVERY_TASK if key in values}
        settings = checked(Settings, values, also=("task", "format", *FOR_EVERY_TASK))
    if not (isinstance(tasks, list) and tasks and all(isinstance(task, dict) for task in tasks)):
        raise WorksheetError(
            f"{path} has no task. Start each with a line [[task]], in double brackets, followed "
            'by a line like: exercise = "sudoku.solve"'
        )
    if len(tasks) > _MOST_TASKS:
        raise WorksheetError(f"{path} has {len(tasks):,} tasks, and the limit is {_MOST_TASKS:,}.")
    forced = {key: value for key, value in shared.items() if key in overrides}
    plans = [
        _task(task, shared, forced, lang, path.parent, partial(locate, number))
        for number, task in enumerate(tasks, 1)
    ]
    for key in shared:
        if not any(key in options_of(plan.exercise) for plan in plans):
            with located(top):
                raise OptionError(key, f"no task in {path.name} has this option. Leave it out.")
    return Plan(path.stem, lang, settings, plans, top)


def _task(
    table: dict[str, Any],
    shared: Mapping[str, object],
    forced: Mapping[str, object],
    lang: str,
    folder: Path,
    locate: Locator,
) -> TaskPlan:
    with located(locate):
        values = _resolved(_keyed(table), lang, folder)
        if "exercise" not in values:
            for key in values:
                if "mean" in (advice := suggestion(key, ["exercise"])):
                    raise OptionError(key, f"there is no such option. {advice}")
            raise OptionError("exercise", 'each task needs one, like exercise = "sudoku.solve".')
        name = exercise_name(values.pop("exercise"))
        known = options_of(name)
        for key in values:
            if key in Settings.model_fields and key not in known:
                raise OptionError(key, "this is for the whole sheet. Move it above the first task.")
    for key, value in shared.items():
        if key in known and (key in forced or key not in values):
            values[key] = value
    return plan_task(name, values, lang, locate)


def _key(typed: str) -> str:
    return typed.strip().strip("\"'").casefold().replace("-", "_")


def _keyed(table: Mapping[str, Any]) -> dict[str, Any]:
    keyed: dict[str, Any] = {}
    for typed, value in table.items():
        if _key(typed) in keyed:
            raise OptionError(_key(typed), "this is given twice, in two spellings. Use one.")
        keyed[_key(typed)] = value
    return keyed


def _resolved(table: Mapping[str, Any], lang: str, folder: Path) -> dict[str, object]:
    """With texts in the sheet's language, and paths seen from the recipe's folder."""
    values: dict[str, object] = {}
    for key, value in table.items():
        if isinstance(value, dict) and value:
            texts = _keyed(value)
            if unknown := [name for name in texts if name not in LANGUAGES]:
                advice = suggestion(unknown[0], LANGUAGES)
                raise OptionError(key, f"{quoted(unknown[0])} is not a language. {advice}")
            value = texts.get(lang, next(iter(texts.values())))
        if key in _PATHS and isinstance(value, str):
            is_name = key == "theme" and "." not in value
            value = value if is_name else folder / at_home(Path(value.replace("\\", "/")))
        values[key] = value
    return values
