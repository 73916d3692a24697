"""The recipes that ship with the product."""

from dataclasses import dataclass
from pathlib import Path

from worksheets.base.errors import WorksheetError, quoted, suggestion
from worksheets.compose.result import Result
from worksheets.files.shipped import TEMPLATES, names_in, shipped_or_own
from worksheets.files.writing import PathLike, target, write_set


@dataclass(frozen=True)
class TemplateInfo:
    name: str
    summary: str


def list_templates() -> list[TemplateInfo]:
    """The built-in templates."""
    return [TemplateInfo(name, _summary(name)) for name in names_in(TEMPLATES)]


def new_recipe(template: str, *, output: PathLike | None = None) -> Result:
    """Copy a template, with its comments, to edit."""
    source = shipped_or_own(template, TEMPLATES)
    if source is None or source.parent != TEMPLATES:
        advice = suggestion(Path(template).stem, names_in(TEMPLATES))
        raise WorksheetError(f"{quoted(template)} is not a template. {advice}")
    where = target(output, source.stem, [".toml"])
    content = source.read_bytes() + b"\n" + (TEMPLATES / "editing.txt").read_bytes()
    return Result(write_set(where, [(where.suffix, content)]).files)


def find_recipe(typed: PathLike) -> Path:
    if path := shipped_or_own(Path(typed), TEMPLATES):
        return path
    advice = suggestion(str(typed), names_in(TEMPLATES))
    raise WorksheetError(f"{quoted(typed)} is neither a template nor a .toml file. {advice}")


def _summary(name: str) -> str:
    """A template's first line is a comment that sums it up."""
    first_line = (TEMPLATES / f"{name}.toml").read_text(encoding="utf-8").partition("\n")[0]
    return first_line.removeprefix("# ").removesuffix(".")
