"""Recognises the usual sentences of release 0.2.0, with a puzzle's values filled in.

Each puzzle keeps them in its `released_wording.toml`, so that today's messages are free to change.
There, an exercise's `instructions` and `questions` are each a list of steps. A step lists the
sentences that can stand at that place, with an empty one if it may be left out. `values` has a
regular expression for each placeholder that is not a number.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, Literal

from worksheets import puzzles

Field = Literal["instructions", "questions"]

_NUMBER = r"\d+(?:[,\u202f]\d{3})*"


def restored(text: object, exercise: str, field: Field) -> str | None:
    """Return the usual sentence with its placeholders if the text is merely that, or else None."""
    if not isinstance(text, str) or not text.strip():
        return None
    for pattern, expression in _sentences(exercise, field):
        if re.fullmatch(expression, text.strip()):
            return pattern
    return None


@cache
def _sentences(exercise: str, field: Field) -> list[tuple[str, str]]:
    """Return each whole sentence with its placeholders, and the expression that matches it."""
    puzzle, _, name = exercise.rpartition(".")
    if not puzzle:
        return []
    released = _released(puzzle)
    steps = released.get(name, {}).get(field, [])
    patterns = (" ".join(filter(None, choice)) for choice in product(*steps))
    return [(pattern, _expression(pattern, released["values"])) for pattern in patterns]


def _expression(pattern: str, values: dict[str, str]) -> str:
    # Splitting gives the words at the even places, and the placeholders' names between them.
    pieces = re.split(r"\{(\w+)\}", pattern)
    return "".join(
        f"(?:{values.get(piece, _NUMBER)})" if index % 2 else re.escape(piece)
        for index, piece in enumerate(pieces)
    )


@cache
def _released(puzzle: str) -> dict[str, Any]:
    path = files(puzzles) / puzzle / "released_wording.toml"
    if not path.is_file():
        return {"values": {}}
    return tomllib.loads(path.read_text(encoding="utf-8"))
