"""What a teacher brings along: a recipe, alone or in a ZIP, a sheet or its key, or puzzles."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from worksheets import puzzles
from worksheets.api.templates import recipe_files
from worksheets.app.bridge.class_lists import rows_of
from worksheets.app.bridge.gathering import bare, gathered, unzipped
from worksheets.app.bridge.printouts import (
    font_notices,
    font_of,
    own_file,
    own_files,
    wanted_records,
    with_stand_ins,
)
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import file_stem
from worksheets.app.bridge.upgrading import upgraded
from worksheets.app.bridge.wording import without_task, worded_problems
from worksheets.base.messages import messages
from worksheets.base.problems import Findings, Problem, WorksheetError, located, problem, refusal
from worksheets.compose.recipe.plan import language_of, plan
from worksheets.compose.recipe.reading import (
    FORMAT,
    Recipe,
    in_language,
    keyed,
    recipe_in,
    task_options,
)
from worksheets.compose.recipe.settings import Settings
from worksheets.files import pictures
from worksheets.files.source import InputFile
from worksheets.files.toml import check_format
from worksheets.model.options import Choice, File, FileName, Flag, Option
from worksheets.model.picture import PictureFile
from worksheets.roster import read_roster

_EXACT_IN_JAVASCRIPT = 2**53
_DEEPEST = 10
_PICTURES = (".png", ".jpg")


def opened(request: Request) -> Reply:
    """The recipe, its pupils, its files, and the pictures that the page has yet to prepare."""
    with located(without_task):
        chosen = own_files(request)
        files, names = chosen, list(chosen)
        if len(names) == 1 and names[0].lower().endswith(".zip"):
            files = unzipped(request.file)
        if recipe := _recipe_among(files):
            read = recipe_in(InputFile(bare(recipe), files[recipe]))
            return _from_recipe(read, files, request, recipe)
        if len(chosen) > 1 or files != chosen:
            raise refusal("no-recipe-among-files")
        if not chosen or _is_a_printout(names[0], chosen[names[0]]):
            return _from_printout(request)
        return _from_puzzles(request.file, request)


def _is_a_printout(name: str, data: bytes) -> bool:
    return name.lower().endswith((".pdf", ".docx")) or data.startswith(b"%PDF-")


def _recipe_among(files: Mapping[str, bytes]) -> str | None:
    """A theme is a .toml file too."""
    names = [name for name in files if name.lower().endswith(".toml")]
    return max(names, key=lambda name: b"exercise" in files[name], default=None)


def _from_printout(request: Request) -> Reply:
    """Open the sheet of the teacher's file, or without a file the printout that the page sent."""
    records, notices = wanted_records(request)
    records = with_stand_ins(records, request)
    stem, source = file_stem(records.title), records.title
    if file := own_file(request):
        source = str(file.name)
    files = {stem + tail: data for tail, data in recipe_files(records, source, stem).items()}
    files |= {n: pictures.finished(data) for n, data in files.items() if n.endswith(_PICTURES)}
    recipe = recipe_in(InputFile(f"{stem}.toml", files[f"{stem}.toml"]))
    if font := font_of(request, records):
        recipe = replace(recipe, table={**recipe.table, "font": font.name})
        files[str(font.name)] = font.data
    reply = _from_recipe(recipe, files, request)
    remarks = worded_problems([*notices, *font_notices(request, records)], request)
    return Reply({**reply.values, "isPdf": True, "notices": remarks}, reply.files)


def _from_puzzles(file: InputFile, request: Request) -> Reply:
    """The first exercise that takes a teacher's own puzzles is asked to read it."""
    name, key = own_puzzles_option()
    title = messages(puzzles.puzzle_of(name), request.lang)("title")
    table = {"title": title, "task": [{"exercise": name, key: file.name}]}
    try:
        plan(Recipe("", table), {}, request.read)
    except WorksheetError as error:
        lead = [] if request.values.get("pasted") else [problem("unknown-file", file=file.name)]
        raise WorksheetError(*lead, *error.problems) from None
    return _from_recipe(Recipe("", table), request.files, request)


def own_puzzles_option() -> tuple[str, str]:
    """An exercise, and its option for a file."""
    return next(
        (name, key)
        for name in puzzles.exercise_names()
        if puzzles.exercise(name).supplied
        for key, option in task_options(name).items()
        if isinstance(option, File)
    )


def _from_recipe(
    recipe: Recipe, given: Mapping[str, bytes], request: Request, path: str = ""
) -> Reply:
    """A wrong value is no reason to refuse it: the page shows that beside its field."""
    table = _checked_outline(recipe)
    lang, remarks = language_of(table, request.values), list[Problem]()
    # The page names its downloads itself, and keeps every printout.
    table.pop("output", None)
    table.pop("no_records", None)
    history, keys = table.pop("history", ""), [str(task.pop("id", "")) for task in table["task"]]
    _respell(table)
    table["task"] = [upgraded(task) for task in table["task"]]
    places = list(_file_places(table))
    names, files = gathered([values[key] for values, key, _ in places], path, given)
    for values, key, _ in places:
        values[key] = names[values[key]]
    named = [(values[key], option) for values, key, option in places]
    class_name = table.pop("class", None) or table.pop("class_", None)
    class_list = in_language("roster", table.pop("roster", None), lang)
    rows = dict[str, object](pupils=[], skipped=[])
    if isinstance(class_list, str) and class_list in files:
        roster = read_roster(InputFile(class_list, files[class_list]), class_name)
        rows = rows_of(roster, request)
    elif class_list:
        remarks.append(problem("class-list-missing", file=str(class_list)))
    used = {name: files[name] for name, _ in named if name in files and name != class_list}
    unprepared = {
        name: option.box
        for name, option in named
        if isinstance(option, PictureFile)
        and name in used
        and not pictures.is_finished(used[name], option.box)
    }
    notices = worded_problems(remarks, request)
    sheet = {"recipe": table, "history": str(history), "keys": keys}
    return Reply({**rows, **sheet, "unprepared": unprepared, "notices": notices}, used)


def _checked_outline(recipe: Recipe) -> dict[str, Any]:
    findings, top = Findings(), recipe.locator(None)
    table = keyed(recipe.table, findings, top)
    check_format(table.pop("format", FORMAT), FORMAT, recipe.file)
    tasks = table.get("task")
    if not isinstance(tasks, list) or not tasks or not all(isinstance(t, dict) for t in tasks):
        raise refusal("no-tasks", place=recipe.file)
    table["task"] = [keyed(task, findings, recipe.locator(n)) for n, task in enumerate(tasks, 1)]
    findings.report()
    for task in table["task"]:
        with suppress(WorksheetError):
            typed = in_language("exercise", task.get("exercise"), language_of(table))
            task["exercise"] = puzzles.exercise_name(typed)
    return {key: _for_json(value, recipe) for key, value in table.items()}


def _for_json(value: object, recipe: Recipe, depth: int = 0) -> Any:
    """What JavaScript would round or refuse travels as text, which options take as well."""
    if depth > _DEEPEST:
        raise refusal("toml-too-deep", place=recipe.file)
    if isinstance(value, Mapping):
        return {key: _for_json(item, recipe, depth + 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_for_json(item, recipe, depth + 1) for item in value]
    is_exact = isinstance(value, int | float) and abs(value) < _EXACT_IN_JAVASCRIPT
    return value if is_exact and not math.isnan(value) else str(value)  # type: ignore[arg-type]


def _options_in(table: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, Option[Any]]]:
    """Where each value stands, one for each language too, and its option."""
    known = puzzles.exercise_names()
    tasks = [(t, task_options(t["exercise"])) for t in table["task"] if t.get("exercise") in known]
    for values, options in [(table, Settings.declared), *tasks]:
        for key in [key for key in options if key in values]:
            if isinstance(values[key], dict):
                yield from ((values[key], lang, options[key]) for lang in values[key])
            else:
                yield values, key, options[key]


def _respell(table: dict[str, Any]) -> None:
    """The page reads some of them, for example to say whether a sheet shows its answers."""
    for values, key, option in _options_in(table):
        if isinstance(option, Flag) or (type(option) is Choice and isinstance(values[key], str)):
            with suppress(WorksheetError):
                values[key] = option.parse(values[key])


def _file_places(table: dict[str, Any]) -> Iterator[tuple[dict[str, Any], str, Option[Any]]]:
    for values, key, option in _options_in(table):
        typed = values[key]
        is_name = typed and isinstance(typed, str)
        if is_name and isinstance(option, FileName) and option.is_path(typed):
            yield values, key, option
