"""Writes the two files from which type checkers learn the declared options and commands.

Run it as `python tools/write_types.py` after changing an option or a command.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import worksheets
from worksheets import puzzles
from worksheets.api.puzzle_functions import signature_of
from worksheets.compose.recipe.reading import task_options
from worksheets.compose.recipe.settings import Settings
from worksheets.model.options import Option

API_FOLDER = Path(__file__).parent.parent / "worksheets/api"
HEADER = '''"""{summary}

Made by `tools/write_types.py` from the declarations. Do not edit it.
"""

# ruff: noqa: {ignored_rules}
# fmt: off
from collections.abc import Mapping, Sequence
from typing import {typing_names}

from worksheets.base.squares import TypedSquares
from worksheets.files.source import PathLike'''
UNION_BAR = re.compile(r" \| (?![^[]*\])")
"""Matches the bars between the members of a union, but none within square brackets."""


def sources() -> dict[Path, str]:
    """Return the text that each of the two files should have."""
    return {
        API_FOLDER / "option_types.py": option_types(),
        API_FOLDER / "public_types.py": public_types(),
    }


def option_types() -> str:
    """Return the module that types the keyword arguments of `build`, `render` and `sheet`."""
    options_of_tasks = [
        (name, option)
        for exercise in puzzles.exercise_names()
        for name, option in task_options(exercise).items()
        if name not in Settings.declared
    ]
    blocks = [
        HEADER.format(
            summary="The keyword arguments of `build`, `render` and `sheet`, for type checkers.",
            ignored_rules="E501",
            typing_names="Literal, TypedDict",
        ),
        typed_dict("_SheetSettings", "TypedDict", Settings.declared.items()),
        typed_dict("BuildOptions", "_SheetSettings", puzzles.whole_sheet_options().items()),
        typed_dict("SheetOptions", "_SheetSettings", options_of_tasks),
    ]
    return "\n\n\n".join(blocks) + "\n"


def typed_dict(class_name: str, base: str, options: Iterable[tuple[str, Option[Any]]]) -> str:
    """Return a TypedDict with a key for each name. Several options may have the same name."""
    by_name = defaultdict(list)
    for name, option in options:
        by_name[name].append(option)
    lines = [f"class {class_name}({base}, total=False):"]
    lines += [f"    {name}: {union_of(namesakes)}" for name, namesakes in by_name.items()]
    return "\n".join(lines)


def union_of(options: Iterable[Option[Any]]) -> str:
    """Return the type of a value that any one of these options takes."""
    choices, types = [], []
    for option in options:
        if option.annotation == "str" and option.kind == "choice":
            choices += map(repr, option.choices)
        else:
            types += UNION_BAR.split(option.annotation)
    if choices and "str" not in types:
        types.insert(0, f"Literal[{', '.join(dict.fromkeys(choices))}]")
    return " | ".join([*dict.fromkeys(types), "None"])


def public_types() -> str:
    """Return the module that imports or declares every name in `worksheets.__all__`."""
    names_by_module = defaultdict(list)
    for module, names in worksheets._NAMES_BY_MODULE.items():
        names_by_module[module] += names
    for puzzle in map(puzzles.puzzle, puzzles.NAMES):
        for class_name, verb in puzzle.answers.items():
            names_by_module[f"puzzles.{puzzle.name}.commands.{verb}"].append(class_name)
    header = HEADER.format(
        summary="The package's public names. Only type checkers import this module.",
        ignored_rules="E501, I001",
        typing_names="TYPE_CHECKING, Any",
    )
    lines = [header, "", "if TYPE_CHECKING:"]
    for module, names in names_by_module.items():
        lines.append(f"    from worksheets.{module} import {', '.join(names)}")
    lines.append("")
    lines += [f"    {stub(puzzle, verb)}" for puzzle, verb in puzzles.commands()]
    lines += ["", f"    __all__ = {worksheets.__all__}"]
    return "\n".join(lines) + "\n"


def stub(puzzle: str, verb: str) -> str:
    """Return the declaration of a puzzle's function, such as `solve_queens`."""
    command = puzzles.command(puzzle, verb)
    parameters = []
    for name, parameter in signature_of(command).parameters.items():
        declaration = f"{name}: {parameter.annotation}"
        if parameter.default is not parameter.empty:
            declaration += " = ..."
        parameters.append(declaration)
    parameters.insert(1, "*")
    if command.report:
        result = inspect.formatannotation(inspect.signature(command.run).return_annotation)
        result = result.replace(f"{command.run.__module__}.", "")
    else:
        result = "Drawing"
    return f"def {verb}_{puzzle}({', '.join(parameters)}) -> {result}: ..."


if __name__ == "__main__":
    for path, text in sources().items():
        path.write_text(text, encoding="utf-8", newline="\n")
