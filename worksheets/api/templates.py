"""Lists the templates, and writes recipes to edit: from a template or from an earlier sheet."""

from dataclasses import dataclass
from pathlib import Path

from worksheets import puzzles
from worksheets.api.result import Result
from worksheets.base.messages import LANGUAGES
from worksheets.base.problems import (
    Findings,
    as_word,
    choose,
    quoted,
    refusal,
    suggestion,
)
from worksheets.compose.recipe.reading import in_language, recipe_in
from worksheets.compose.recipe.settings import DEFAULT_TEMPLATE
from worksheets.files.checksums import with_checksum
from worksheets.files.shipped import TEMPLATES, names_in, shipped
from worksheets.files.source import InputFile, PathLike
from worksheets.files.targets import choose_target
from worksheets.files.writing import write_set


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
    lang = choose("lang", lang, LANGUAGES)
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
    # Copying a template does not wait for the readers of PDFs and records to load.
    from worksheets.api.recipe_of_sheet import write_recipe_of_sheet

    return write_recipe_of_sheet(from_, output)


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


def _read_template(name: str) -> InputFile:
    if file := shipped(name, TEMPLATES):
        return file
    advice = suggestion(Path(name).stem, names_in(TEMPLATES))
    raise refusal("unknown-template", value=quoted(name), advice=advice)


def _describe_template(name: str, lang: str) -> TemplateInfo:
    table = recipe_in(_read_template(name)).table
    tasks = table["task"]
    puzzle_names = dict.fromkeys(
        puzzles.subject_of(task["exercise"], task.get("figure")) for task in tasks
    )
    # Each pupil has the tasks of only one group.
    group = next((task["group"] for task in tasks if "group" in task), "")
    tasks = [task for task in tasks if task.get("group", group) == group]
    # The time of a series is that of its first sheet.
    tasks = [task for task in tasks if 1 in task.get("sheets", [1])]
    return TemplateInfo(
        name=name,
        summary=str(in_language("about", table["about"]["summary"], lang)),
        title=str(in_language("title", table["title"], lang)),
        ages=tuple(table["about"]["ages"]),
        minutes=sum(task.get("minutes", 0) for task in tasks if not task.get("optional")),
        puzzles=tuple(puzzle for puzzle in puzzle_names if puzzle),
    )
