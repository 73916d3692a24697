"""Prints what a command has done, as text or as JSON."""

from collections.abc import Callable
from json import dumps
from typing import TYPE_CHECKING, Any

from typer import Exit

from worksheets.base.errors import NoSolutionError
from worksheets.cli.terminal import show, warn
from worksheets.compose.result import Result

if TYPE_CHECKING:
    from worksheets.drawing.export import Drawing

ANSWER_IS_NO = 1
_MOST_NAMED_FILES = 6


def show_json(value: object) -> None:
    show(dumps(value))


def show_result(result: Result, json: bool, **details: int) -> None:
    files = [str(path) for path in result.files]
    if json:
        seed = {} if result.seed is None else {"seed": result.seed}
        show_json({"files": files, **seed, "notices": result.notices, **details})
    else:
        if len(files) > _MOST_NAMED_FILES:
            folder = result.files[-1].parent
            named = [path for path in files[:3] if path.lower().endswith((".pdf", ".html"))]
            files = named or files[:1]
            files.append(f"{len(result.files) - len(files):,} more in {folder}")
        show("\n".join(f"Wrote {path}" for path in files))
        if result.seed is not None:
            show(f"Seed {result.seed}")
    for notice in result.notices:
        warn(notice)


def save_drawing(
    draw: Callable[..., "Drawing"], options: dict[str, Any], json: bool, seed: int | None = None
) -> None:
    output = options.pop("output", None)
    try:
        drawing = draw(**options)
    except NoSolutionError as error:
        if json:
            show_json({"files": [], "reason": str(error)})
        warn(str(error))
        raise Exit(ANSWER_IS_NO) from None
    show_result(Result(drawing.save(output), seed, list(drawing.notices)), json, **drawing.details)
