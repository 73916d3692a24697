"""Lists the templates, and writes recipes to edit: from a template or from an earlier sheet."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from worksheets import puzzles
from worksheets.api.result import Result
from worksheets.api.sheet_reference import read_sheet_reference, stem_for
from worksheets.base.phrases import Name
from worksheets.base.problems import (
    Findings,
    Notice,
    about,
    as_word,
    located,
    quoted,
    refusal,
    suggestion,
)
from worksheets.compose.presenting import present
from worksheets.compose.recipe.reading import in_language, recipe_in
from worksheets.compose.recipe.settings import DEFAULT_TEMPLATE
from worksheets.compose.stored.frozen_recipe import (
    class_list,
    picture_tails,
    recipe_text,
    theme_text,
)
from worksheets.compose.stored.records import Records, as_damage
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.theme import load_theme, theme_from
from worksheets.files.checksums import with_checksum
from worksheets.files.shipped import TEMPLATES, THEMES, names_in, shipped
from worksheets.files.source import InputFile, PathLike
from worksheets.files.targets import choose_target, with_free_stem
from worksheets.files.writing import write_set
from worksheets.model.shared_options import LANG

_THEME_TAIL = "-theme.toml"
_CLASS_TAIL = "-class.csv"


@dataclass(frozen=True)
class TemplateInfo:
    name: str
    summary: str
    title: str = ""
    ages: tuple[int, ...] = ()
    """The youngest and the oldest age that it suits."""
    minutes: int = 0
    """The time for the tasks that are not optional."""
    puzzles: tuple[str, ...] = ()


def list_templates(*, lang: str = "en") -> list[TemplateInfo]:
    """Return the built-in templates."""
    with located(about("lang")):
        lang = LANG.parse(lang)
    return [_describe_template(name, lang) for name in names_in(TEMPLATES)]


def new_recipe(
    template: str | None = None, *, output: PathLike | None = None, from_: PathLike | None = None
) -> Result:
    """Copy a template to edit, or write a recipe that holds the puzzles of a sheet.

    `from_` is that sheet's code, its pupils' file or its key.
    """
    if from_ is None:
        return _copy_template(DEFAULT_TEMPLATE if template is None else template, output)
    if template is not None:
        raise refusal("template-and-from", "from_")
    return _write_recipe_of_sheet(from_, output)


def recipe_files(records: Records, file: Name, stem: str) -> dict[str, bytes]:
    """Return a recipe with these very puzzles, and then the files that it names, by their tails.

    Problems name the `file` that the records came from.
    """
    with located(as_damage(file)):
        theme = theme_from(records.theme, None).stored()
        present(records)  # This refuses damaged records.
    files = {tail: picture.bitmap.data for picture, tail in picture_tails(records).items()}
    theme_name = _name_of_shipped_theme(theme)
    if not theme_name:
        theme_name = stem + _THEME_TAIL
        files[_THEME_TAIL] = theme_text(theme).encode()
    roster_name = ""
    if pupils := class_list(records):
        roster_name = stem + _CLASS_TAIL
        files[_CLASS_TAIL] = pupils
    recipe = recipe_text(records, theme_name, stem, roster_name)
    # JSON can hold half of a surrogate pair, which TOML cannot.
    return {".toml": recipe.encode(errors="replace"), **files}


def _copy_template(name: str, output: PathLike | None) -> Result:
    """Write a template with the advice on editing it."""
    findings = Findings()
    with findings.noted():
        template = _read_template(name)
    with findings.noted():
        target = choose_target(output, as_word(name), [".toml"])
    findings.report()
    recipe = template.data + b"\n" + (TEMPLATES / "editing.txt").read_bytes()
    return Result(write_set(target, [(target.suffix, with_checksum(recipe, "toml"))]).files)


def _write_recipe_of_sheet(sheet: PathLike, output: PathLike | None) -> Result:
    """Write a recipe with the puzzles of an earlier sheet, and the files that it needs."""
    reference = read_sheet_reference(sheet)
    target = choose_target(output, stem_for(sheet), [".toml"])
    records, notices = reference.find_records()
    files = recipe_files(records, reference.name, target.stem)
    if len(files) > 1:
        # The recipe names the other files, so their stem must be settled first.
        target = with_free_stem(target, list(files))
        files = recipe_files(records, reference.name, target.stem)
    recipe = with_checksum(files.pop(".toml"), "toml")
    written = write_set(target, [(target.suffix, recipe), *files.items()])
    return Result(written.files, None, [Notice(notice) for notice in notices], codes_of(records))


def _name_of_shipped_theme(stored_theme: Mapping[str, Any]) -> str | None:
    """Return the name of the built-in theme that has just these values, if there is one."""
    for name in names_in(THEMES):
        if load_theme(shipped(name, THEMES)).stored() == stored_theme:
            return name
    return None


def _read_template(name: str) -> InputFile:
    if file := shipped(name, TEMPLATES):
        return file
    advice = suggestion(Path(name).stem, names_in(TEMPLATES))
    raise refusal("unknown-template", value=quoted(name), advice=advice)


def _describe_template(name: str, lang: str) -> TemplateInfo:
    table = recipe_in(_read_template(name)).table
    tasks = table["task"]
    puzzle_names = dict.fromkeys(puzzles.puzzle_of(task["exercise"]) for task in tasks)
    return TemplateInfo(
        name=name,
        summary=str(in_language("about", table["about"]["summary"], lang)),
        title=str(in_language("title", table["title"], lang)),
        ages=tuple(table["about"]["ages"]),
        minutes=sum(task.get("minutes", 0) for task in tasks if not task.get("optional")),
        puzzles=tuple(puzzle for puzzle in puzzle_names if puzzle),
    )
