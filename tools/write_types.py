"""Writes `worksheets/api/typed.py`, from which type checkers learn the declared options.

Run it as `python tools/write_types.py` after changing an option or a command.
"""

import inspect
import re
from collections import defaultdict
from pathlib import Path

import worksheets
from worksheets import puzzles
from worksheets.api.functions import signature_of
from worksheets.compose.recipe.reading import task_options
from worksheets.compose.recipe.settings import Settings
from worksheets.model.options import Option

TARGET = Path(__file__).parent.parent / "worksheets/api/typed.py"
HEAD = '''"""Made by `tools/write_types.py` from the declarations. Do not edit it."""

# ruff: noqa: E501, I001
# fmt: off
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from worksheets.base.squares import TypedSquares
from worksheets.files.source import PathLike
'''


def typed_dict(name: str, base: str, options: list[tuple[str, Option]]) -> list[str]:
    words, others = defaultdict(dict), defaultdict(dict)
    for key, option in options:
        is_word = option.annotation == "str" and option.kind == "choice"
        words[key] |= dict.fromkeys(map(repr, option.choices) if is_word else ())
        others[key] |= dict.fromkeys(
            () if is_word else re.split(r" \| (?![^[]*\])", option.annotation)
        )
    lines = ["", "", f"class {name}({base}, total=False):"]
    for key, choices in words.items():
        literal = [f"Literal[{', '.join(choices)}]"] if choices and "str" not in others[key] else []
        lines.append(f"    {key}: {' | '.join([*literal, *others[key], 'None'])}")
    return lines


def stub(puzzle: str, verb: str) -> str:
    command = puzzles.command(puzzle, verb)
    parameters = []
    for name, parameter in signature_of(command).parameters.items():
        optional = " | None" * (parameter.default is None)
        default = " = ..." * (parameter.default is not parameter.empty)
        annotation = command.options.declared[name].annotation
        parameters.append(f"{name}: {annotation}{optional}{default}")
    parameters.insert(1, "*")
    result = inspect.formatannotation(inspect.signature(command.run).return_annotation)
    result = result.replace(f"{command.run.__module__}.", "") if command.report else "Drawing"
    return f"    def {verb}_{puzzle}({', '.join(parameters)}) -> {result}: ..."


def source() -> str:
    general = list(Settings.declared.items())
    of_tasks = [
        item
        for name in puzzles.exercise_names()
        for item in task_options(name).items()
        if item[0] not in Settings.declared
    ]
    lines = [
        HEAD.rstrip(),
        *typed_dict("_Settings", "TypedDict", general),
        *typed_dict("BuildOptions", "_Settings", list(puzzles.whole_sheet_options().items())),
        *typed_dict("SheetOptions", "_Settings", of_tasks),
        "",
        "",
        "if TYPE_CHECKING:",
    ]
    homes = dict(worksheets._HOMES)
    for puzzle in map(puzzles.puzzle, puzzles.NAMES):
        for name, verb in puzzle.answers.items():
            homes.setdefault(f"puzzles.{puzzle.name}.commands.{verb}", []).append(name)
    lines += [
        f"    from worksheets.{home} import {', '.join(names)}" for home, names in homes.items()
    ]
    lines += ["", *(stub(name, verb) for name, verb in puzzles.commands())]
    return "\n".join([*lines, "", f"    __all__ = {worksheets.__all__}", ""])


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
