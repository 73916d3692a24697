"""The functions that make worksheets."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from worksheets.api.own_content import check_own_content
from worksheets.api.rendering import companions, rendered, tails_of
from worksheets.api.result import Result
from worksheets.api.system_fonts import find_font
from worksheets.api.typed import BuildOptions, SheetOptions
from worksheets.base.problems import Notice, Problem, WorksheetError, located, problem, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.compose.plan import Plan, language_of, plan
from worksheets.compose.recipe import Recipe, recipe_in, sheet_recipe
from worksheets.compose.settings import DEFAULT_TEMPLATE, SUFFIXES
from worksheets.files.naming import stem_and_suffix
from worksheets.files.reading import read_file
from worksheets.files.shipped import TEMPLATES, shipped, shipped_or_own
from worksheets.files.source import InputFile, PathLike, Reader, seen_from
from worksheets.files.writing import Target, Written, target, write_set
from worksheets.writers.figure_files import FOLDER, listed_in

TypedRecipe = PathLike | Mapping[str, Any]
"""A template's name, a .toml file, or a mapping that is shaped like one."""


def build(recipe: TypedRecipe = DEFAULT_TEMPLATE, **options: Unpack[BuildOptions]) -> Result:
    """Write a worksheet and its key. The options are those of `worksheets build`."""
    return _written(plan(_recipe(recipe, read_file), options, read_file, find_font))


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
    """What `build` would write, by file name. Nothing is written.

    `files` holds the content of each file that the recipe or an option names. Only a recipe that
    is itself read from the disk may find its other files there.
    """
    planned = _plan_from(recipe, files or {}, options)
    stem, suffix = _name_of(planned)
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


def _name_of(planned: Plan) -> tuple[str, str]:
    output = planned.settings.output
    return (planned.name, SUFFIXES[0]) if output is None else stem_and_suffix(output, SUFFIXES)


def _written(planned: Plan) -> Result:
    settings = planned.settings
    with located(planned.locate):
        where = target(settings.output, planned.name, SUFFIXES)
    made = rendered(planned, where.suffix)
    has_figures, starts = bool(settings.figures), tails_of(planned)
    each = {start: replace(where, stem=where.stem + start) for start in starts}
    outdated = [s + tail for s in starts for tail in _outdated(each[s], has_figures=has_figures)]
    reserved = [start + tail for start in starts for tail in (*companions(where.suffix), FOLDER)]
    written = write_set(where, made.files, reserved=reserved, outdated=outdated)
    found = [*made.notices]
    found += (p for one in each.values() for p in _leftovers(one, written, has_figures=has_figures))
    return Result(written.files, made.seed, [Notice(one) for one in found])


def _outdated(where: Target, *, has_figures: bool) -> list[str]:
    """What an earlier run wrote under this name."""
    tails = []
    with LIBRARIES:
        if where.suffix.lower() == ".docx":
            from worksheets.writers.word.package import is_ours
        else:
            from worksheets.writers.pdf import is_ours
    for tail in companions(where.suffix):
        with suppress(OSError):
            path = where.folder / (where.stem + tail)
            if path.is_file() and is_ours(path.read_bytes()):
                tails.append(tail)
    with suppress(OSError):
        if has_figures:
            tails += listed_in((where.folder / (where.stem + FOLDER) / "index.html").read_bytes())
    return tails


def _leftovers(where: Target, written: Written, *, has_figures: bool) -> Iterator[Problem]:
    tails = (*companions(where.suffix), FOLDER)
    key, hints, folder = (where.folder / (where.stem + tail) for tail in tails)
    if key in written.removed:
        yield problem("old-key-removed", file=str(key))
    if hints in written.removed:
        yield problem("old-hints-removed", file=str(hints))
    if where.replaces and folder.is_dir() and not has_figures:
        yield problem("old-figures", folder=str(folder))
