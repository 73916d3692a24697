"""The functions that make worksheets."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Unpack

from worksheets.api.old_files import earlier_files, leftovers, refuse_edits_early
from worksheets.api.option_types import BuildOptions, SheetOptions
from worksheets.api.printouts import keep_printouts
from worksheets.api.rendering import companions, rendered, tails_of
from worksheets.api.result import Result
from worksheets.api.system_fonts import find_font
from worksheets.api.trial_layout import check_own_content
from worksheets.base.problems import Notice, Problem, WorksheetError, located, refusal
from worksheets.compose.recipe.plan import Plan, language_of, plan
from worksheets.compose.recipe.reading import Recipe, recipe_in, sheet_recipe
from worksheets.compose.recipe.settings import DEFAULT_TEMPLATE, SUFFIXES
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.files.naming import stem_and_suffix
from worksheets.files.reading import read_file
from worksheets.files.shipped import TEMPLATES, shipped, shipped_or_own
from worksheets.files.source import InputFile, PathLike, Reader, seen_from
from worksheets.files.toml import backslash_notices
from worksheets.files.writing import target, write_set
from worksheets.writers.figure_files import FOLDER

TypedRecipe = PathLike | Mapping[str, Any]
"""A template's name, a .toml file, or a mapping that is shaped like one."""


def build(recipe: TypedRecipe = DEFAULT_TEMPLATE, **options: Unpack[BuildOptions]) -> Result:
    """Write a worksheet and its key. The options are those of `worksheets build`."""
    typed = _recipe(recipe, read_file)
    notices = backslash_notices(typed.text, typed.file or typed.name)
    return _written(plan(typed, options, read_file, find_font), notices)


def sheet(
    puzzle: str, /, exercise: str | Sequence[str] | None = None, **options: Unpack[SheetOptions]
) -> Result:
    """Write a worksheet of one puzzle's exercises, and its key, without a recipe.

    The options are those of `worksheets PUZZLE sheet`. Each goes to the exercises that have it.
    """
    recipe = sheet_recipe(puzzle, exercise, options, language_of(options))
    return _written(plan(recipe, {}, read_file, find_font))


def check(recipe: TypedRecipe, files: Mapping[str, bytes] | None = None) -> list[Problem]:
    """Every problem that can be found without generating. `files` is as for `render`."""
    try:
        check_own_content(_plan_from(recipe, files or {}, {}))
    except WorksheetError as error:
        return error.problems
    return []


def render(
    recipe: TypedRecipe, files: Mapping[str, bytes] | None = None, **options: Unpack[BuildOptions]
) -> dict[str, bytes]:
    """What `build` would write, by file name. Nothing is written, and no printout is kept.

    `files` holds the content of each file that the recipe or an option names. Only a recipe that
    is itself read from the disk may find its other files there.
    """
    planned = _plan_from(recipe, files or {}, options)
    stem, suffix = stem_and_suffix(planned.settings.output, SUFFIXES, planned.name)
    return {stem + tail: data for tail, data in rendered(planned, suffix).files}


def _recipe(typed: TypedRecipe, read: Reader) -> Recipe:
    if isinstance(typed, Mapping):
        return Recipe("worksheet", typed)
    if not isinstance(typed, str | os.PathLike):
        raise refusal("not-a-recipe")
    return recipe_in(shipped_or_own(typed, TEMPLATES, read, "unknown-recipe"))


def _plan_from(
    typed: TypedRecipe, files: Mapping[str, bytes], options: Mapping[str, object]
) -> Plan:
    if not isinstance(files, Mapping) or not all(isinstance(n, str | os.PathLike) for n in files):
        raise refusal("not-files")

    def key(name: PathLike, folder: Path | None = None) -> Path:
        return Path(seen_from(folder or Path(), name))

    given = {key(name): data for name, data in files.items()}
    is_file = isinstance(typed, str | os.PathLike) and not shipped(typed, TEMPLATES)
    is_on_disk = is_file and key(typed) not in given  # type: ignore[arg-type]

    def read(name: str) -> InputFile:
        if not name:
            raise refusal("empty-file-name")
        if (data := given.get(key(name))) is None:
            if is_on_disk:
                return read_file(name)
            raise refusal("file-not-given", file=name)
        if not isinstance(data, bytes | bytearray | memoryview):
            raise refusal("file-not-bytes", file=name)
        return InputFile(name, bytes(data))

    recipe = _recipe(typed, read)
    given |= {key(name, recipe.folder): data for name, data in files.items()}
    return plan(recipe, options, read, find_font)


def _written(planned: Plan, notices: Sequence[Problem] = ()) -> Result:
    settings = planned.settings
    with located(planned.locate):
        where = target(settings.output, planned.name, SUFFIXES)
    refuse_edits_early(where, planned)
    made = rendered(planned, where.suffix)
    has_figures, starts = bool(settings.figures), tails_of(planned)
    written = write_set(
        where,
        made.files,
        reserved=[start + tail for start in starts for tail in (*companions(where.suffix), FOLDER)],
        earlier=lambda: list(earlier_files(where, starts, has_figures=has_figures)),
    )
    found = [*notices, *made.notices, *written.notices]
    found += leftovers(where, starts, written, has_figures=has_figures)
    if not settings.no_records:
        found += keep_printouts(made.printed)
    codes = [code for records in made.printed for code in codes_of(records)]
    return Result(written.files, planned.seed, [Notice(one) for one in found], codes)
