"""What the page needs in order to offer a task's wording for editing."""

from collections.abc import Mapping
from typing import Any

from worksheets import puzzles
from worksheets.app.bridge.released_wording import restored
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.problems import WorksheetError
from worksheets.base.sentences import Sentence, as_sentence
from worksheets.compose.document.questions import usual_questions
from worksheets.compose.presenting import Entry
from worksheets.compose.recipe.own_words import default_part, instruction_values
from worksheets.model.exercise import Presentation


def wording_of(entry: Entry) -> dict[str, object]:
    """Describe the task's usual instructions and questions, whatever the teacher made of them."""
    part, puzzle = entry.usual, entry.puzzle
    instructions = as_sentence(part.example if entry.is_example else part.instructions)
    return {
        "instructions": _wording(instructions, instruction_values(part), puzzle),
        "questions": _question_wordings(part, puzzle),
    }


def default_wordings(exercise: str, option: str, lang: str) -> list[dict[str, object]]:
    """Describe the usual `instructions` or `questions` with the exercise's default options.

    A sheet that opens with refused words has no preview, and its chips then come from these.
    """
    part, puzzle = default_part(exercise, lang), puzzles.puzzle_of(exercise)
    if option == "questions":
        return _question_wordings(part, puzzle)
    return [_wording(as_sentence(part.instructions), instruction_values(part), puzzle)]


def _question_wordings(part: Presentation, puzzle: str) -> list[dict[str, object]]:
    return [_wording(usual, usual.values, puzzle) for usual in usual_questions(part)]


def _wording(usual: Sentence, values: Mapping[str, str], puzzle: str) -> dict[str, object]:
    return {
        "text": str(usual),
        "pattern": usual.pattern,
        "values": [{"name": name, "labels": _labels(name, puzzle)} for name in values],
    }


def _labels(name: str, puzzle: str) -> dict[str, str]:
    """Return what the value's chip says in each language that the page may have."""
    key, labels = f"choice.value.{name}", {}
    for lang in LANGUAGES:
        say = messages(puzzle, lang, "app")
        labels[lang] = say(key) if key in say else name
    return labels


def with_placeholders(task: Mapping[str, Any]) -> dict[str, Any]:
    """Return a task's table without the usual sentences that release 0.2.0 copied into it.

    Its browser edition stored them with the values of one puzzle filled in. Such a question
    becomes `true`, and such instructions are removed. The teacher's own words stay as they are,
    and so does whatever is not a sound task.
    """
    table = dict(task)
    try:
        exercise = puzzles.exercise_name(table.get("exercise"))
    except WorksheetError:
        return table
    if "questions" in table:
        table["questions"] = _questions(table["questions"], exercise)
    instructions = table.get("instructions")
    if isinstance(instructions, Mapping):
        # A language that is missing would get another one's words, so placeholders stand in.
        patterns = {
            lang: restored(text, exercise, "instructions") for lang, text in instructions.items()
        }
        if patterns and all(patterns.values()):
            del table["instructions"]
        else:
            table["instructions"] = {
                lang: patterns[lang] or instructions[lang] for lang in patterns
            }
    elif restored(instructions, exercise, "instructions"):
        del table["instructions"]
    return table


def _questions(typed: object, exercise: str) -> object:
    """Take a list of questions or a single one, or a table with one of these for each language."""
    if isinstance(typed, Mapping):
        return {lang: _in_one_language(one, exercise) for lang, one in typed.items()}
    return _in_one_language(typed, exercise)


def _in_one_language(typed: object, exercise: str) -> object:
    if isinstance(typed, list | tuple):
        return [True if restored(text, exercise, "questions") else text for text in typed]
    return [True] if restored(typed, exercise, "questions") else typed
