"""Describes a task's usual instructions and questions, so that the page can offer to edit them."""

from collections.abc import Iterable
from typing import TypedDict

from worksheets import puzzles
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.sentences import Sentence, as_sentence
from worksheets.compose.recipe.own_words import default_part, instruction_values
from worksheets.model.exercise import Presentation
from worksheets.model.questions import usual_questions


class ChipValue(TypedDict):
    """A value of the puzzle that a teacher's own words can take. The page shows it as a chip."""

    name: str
    labels: dict[str, str]
    """What the chip says in each language that the page may have."""


class UsualSentence(TypedDict):
    text: str
    pattern: str
    """The same text, with a placeholder like {moves} for each value."""
    values: list[ChipValue]


def describe_instructions(part: Presentation, puzzle: str, *, is_example: bool) -> UsualSentence:
    sentence = as_sentence(part.example if is_example else part.instructions)
    return _describe(sentence, instruction_values(part), puzzle)


def describe_questions(part: Presentation, puzzle: str) -> list[UsualSentence]:
    return [_describe(prompt, prompt.values, puzzle) for prompt in usual_questions(part)]


def default_sentences(exercise: str, option: str, lang: str) -> list[UsualSentence]:
    """Describe the `instructions` or the `questions` of an exercise with its default options."""
    part = default_part(exercise, lang)
    puzzle = puzzles.puzzle_of(exercise)
    if option == "questions":
        return describe_questions(part, puzzle)
    return [describe_instructions(part, puzzle, is_example=False)]


def _describe(sentence: Sentence, value_names: Iterable[str], puzzle: str) -> UsualSentence:
    values = [ChipValue(name=name, labels=_chip_labels(name, puzzle)) for name in value_names]
    return UsualSentence(text=str(sentence), pattern=sentence.pattern, values=values)


def _chip_labels(name: str, puzzle: str) -> dict[str, str]:
    key = f"choice.value.{name}"
    labels = {}
    for lang in LANGUAGES:
        say = messages(puzzle, lang, "app")
        labels[lang] = say(key) if key in say else name
    return labels
