"""The recipes that ship with the product."""

from dataclasses import dataclass
from pathlib import Path

from worksheets import puzzles
from worksheets.api.lost_key import stem_for, wanted_sheet
from worksheets.api.result import Result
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
from worksheets.files.shipped import TEMPLATES, THEMES, names_in, shipped
from worksheets.files.source import InputFile, PathLike
from worksheets.files.writing import settled, target, write_set
from worksheets.model.shared_options import LANG

_THEME, _CLASS = "-theme.toml", "-class.csv"


@dataclass(frozen=True)
class TemplateInfo:
    name: str
    summary: str
    title: str = ""
    ages: tuple[int, ...] = ()
    """The youngest and the oldest."""
    minutes: int = 0
    """For its core tasks."""
    puzzles: tuple[str, ...] = ()


def list_templates(*, lang: str = "en") -> list[TemplateInfo]:
    """The built-in templates."""
    with located(about("lang")):
        lang = LANG.parse(lang)
    return [_info(name, lang) for name in names_in(TEMPLATES)]


def new_recipe(
    template: str | None = None, *, output: PathLike | None = None, from_: PathLike | None = None
) -> Result:
    """Copy a template to edit, or write a recipe that holds the puzzles of a sheet.

    `from_` is that sheet's code, its pupils' file or its key.
    """
    if from_ is not None:
        if template is not None:
            raise refusal("template-and-from", "from_")
        return _recipe_from(from_, output)
    template = DEFAULT_TEMPLATE if template is None else template
    findings = Findings()
    with findings.noted():
        source = _template(template)
    with findings.noted():
        where = target(output, as_word(template), [".toml"])
    findings.report()
    content = source.data + b"\n" + (TEMPLATES / "editing.txt").read_bytes()
    return Result(write_set(where, [(where.suffix, content)]).files)


def _recipe_from(typed: PathLike, output: PathLike | None) -> Result:
    sheet = wanted_sheet(typed)
    where = target(output, stem_for(typed), [".toml"])
    records, notices = sheet.find()
    files = recipe_files(records, sheet.name, where.stem)
    if len(files) > 1:
        # The recipe names the other files, so their names must be settled first.
        where = settled(where, (where.suffix, *list(files)[1:]))
        files = recipe_files(records, sheet.name, where.stem)
    recipe = files.pop(".toml")
    written = write_set(where, [(where.suffix, recipe), *files.items()])
    return Result(written.files, None, [Notice(one) for one in notices], codes_of(records))


def recipe_files(records: Records, file: Name, stem: str) -> dict[str, bytes]:
    """A recipe with these very puzzles, then the files that it names, by what follows the stem."""
    with located(as_damage(file)):
        theme = theme_from(records.theme, None).stored()
        present(records)
    names = (
        name for name in names_in(THEMES) if load_theme(shipped(name, THEMES)).stored() == theme
    )
    files = {tail: picture.bitmap.data for picture, tail in picture_tails(records).items()}
    if not (name := next(names, None)):
        files[_THEME] = theme_text(theme).encode()
    if pupils := class_list(records):
        files[_CLASS] = pupils
    recipe = recipe_text(records, name or stem + _THEME, stem, stem + _CLASS if pupils else "")
    # JSON can hold half of a surrogate pair, which TOML cannot.
    return {".toml": recipe.encode(errors="replace"), **files}


def _template(name: str) -> InputFile:
    if file := shipped(name, TEMPLATES):
        return file
    advice = suggestion(Path(name).stem, names_in(TEMPLATES))
    raise refusal("unknown-template", value=quoted(name), advice=advice)


def _info(name: str, lang: str) -> TemplateInfo:
    table = recipe_in(_template(name)).table
    facts, used = table["about"], (puzzles.puzzle_of(task["exercise"]) for task in table["task"])
    return TemplateInfo(
        name,
        str(in_language("about", facts["summary"], lang)),
        str(in_language("title", table["title"], lang)),
        tuple(facts["ages"]),
        sum(task.get("minutes", 0) for task in table["task"] if not task.get("optional")),
        tuple(dict.fromkeys(filter(None, used))),
    )
