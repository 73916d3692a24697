"""The recipes that ship with the product."""

from dataclasses import dataclass
from pathlib import Path

from worksheets import puzzles
from worksheets.api.result import Result
from worksheets.base.problems import Findings, about, as_word, located, quoted, refusal, suggestion
from worksheets.compose.recipe import in_language, recipe_in
from worksheets.files.shipped import TEMPLATES, names_in, shipped
from worksheets.files.source import InputFile, PathLike
from worksheets.files.writing import target, write_set
from worksheets.model.shared_options import LANG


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


def new_recipe(template: str, *, output: PathLike | None = None) -> Result:
    """Copy a template, with its comments, to edit."""
    findings = Findings()
    with findings.noted():
        source = _template(template)
    with findings.noted():
        where = target(output, as_word(template), [".toml"])
    findings.report()
    content = source.data + b"\n" + (TEMPLATES / "editing.txt").read_bytes()
    return Result(write_set(where, [(where.suffix, content)]).files)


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
