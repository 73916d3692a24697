"""Takes out the usual sentences that the browser edition 0.2.0 copied into a task's own words.

It stored them with the values of one puzzle filled in, so they do not fit another puzzle.

`wording_0_2_0/` has that release's sentences for each puzzle. There, an exercise's `instructions`
and `questions` are each a list of steps. A step lists the sentences that can stand at that place,
with an empty one if it may be left out. `values` has a regular expression for each placeholder that
is not a number.
"""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, Literal

from worksheets import puzzles
from worksheets.base.problems import WorksheetError

_Field = Literal["instructions", "questions"]

_FOLDER = Path(__file__).parent / "wording_0_2_0"
_NUMBER = r"\d+(?:[,\u202f]\d{3})*"


def without_copied_wording(task: Mapping[str, Any]) -> dict[str, Any]:
    """Return a task's table in which a copied question is `true`, and copied instructions are gone.

    The teacher's own words stay as they are, and so does whatever is not a sound task.
    """
    table = dict(task)
    try:
        exercise = puzzles.exercise_name(table.get("exercise"))
    except WorksheetError:
        return table
    questions = table.get("questions")
    if isinstance(questions, Mapping):
        table["questions"] = {
            lang: _own_questions(typed, exercise) for lang, typed in questions.items()
        }
    elif "questions" in table:
        table["questions"] = _own_questions(questions, exercise)
    instructions = table.get("instructions")
    if isinstance(instructions, Mapping):
        usual = {
            lang: _usual_sentence(text, exercise, "instructions")
            for lang, text in instructions.items()
        }
        if usual and all(usual.values()):
            del table["instructions"]
        else:
            # A language that is missing would get another one's words, so placeholders stand in.
            table["instructions"] = {lang: usual[lang] or instructions[lang] for lang in usual}
    elif _usual_sentence(instructions, exercise, "instructions"):
        del table["instructions"]
    return table


def _own_questions(typed: object, exercise: str) -> object:
    """Put `true` in the place of each copied question, in a list or by itself."""
    if isinstance(typed, list | tuple):
        return [True if _usual_sentence(text, exercise, "questions") else text for text in typed]
    return [True] if _usual_sentence(typed, exercise, "questions") else typed


def _usual_sentence(text: object, exercise: str, field: _Field) -> str | None:
    """Return the sentence with its placeholders if the text is a copy of it, or else None."""
    if not isinstance(text, str) or not text.strip():
        return None
    for sentence, expression in _expressions(exercise, field).items():
        if re.fullmatch(expression, text.strip()):
            return sentence
    return None


@cache
def _expressions(exercise: str, field: _Field) -> dict[str, str]:
    """Return, for each whole sentence with its placeholders, an expression that matches it."""
    puzzle, _, name = exercise.rpartition(".")
    path = _FOLDER / f"{puzzle}.toml"
    if not path.is_file():
        return {}
    wording = tomllib.loads(path.read_text(encoding="utf-8"))
    expressions = {}
    for choice in product(*wording.get(name, {}).get(field, [])):
        sentence = " ".join(piece for piece in choice if piece)
        expressions[sentence] = _expression(sentence, wording["values"])
    return expressions


def _expression(sentence: str, values: Mapping[str, str]) -> str:
    # Splitting gives the words at the even places, and the placeholders' names between them.
    pieces = re.split(r"\{(\w+)\}", sentence)
    return "".join(
        f"(?:{values.get(piece, _NUMBER)})" if index % 2 else re.escape(piece)
        for index, piece in enumerate(pieces)
    )
