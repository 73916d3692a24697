"""Describes the exercises and their options."""

from collections.abc import Sequence
from dataclasses import InitVar, dataclass, replace
from functools import partial
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.problems import choose, located
from worksheets.base.sentences import Sentence, as_sentence
from worksheets.compose.recipe.own_words import default_part
from worksheets.compose.recipe.reading import task_options
from worksheets.model.help import described
from worksheets.model.options import Kind, Option
from worksheets.model.questions import usual_questions


@dataclass(frozen=True)
class OptionInfo:
    name: str
    default: str | int | bool | None
    summary: str
    label: str = ""
    type: Kind = "text"
    choices: tuple[str | int, ...] | None = None
    min: int | None = None
    max: int | None = None


@dataclass(frozen=True)
class ExerciseInfo:
    name: str
    summary: str
    lang: InitVar[str] = "en"

    def __post_init__(self, lang: str) -> None:
        # The language is no field, since callers turn the fields into JSON.
        object.__setattr__(self, "_lang", lang)

    @property
    def options(self) -> list[OptionInfo]:
        """The exercise's own options, and then those that every task has."""
        lang = vars(self)["_lang"]
        quotations = usual_words(self.name, lang)
        return [
            _describe_option(self.name, name, option, quotations.get(name, []), lang)
            for name, option in task_options(self.name).items()
            if name != "lang"  # A task takes its language from the sheet.
        ]


def list_exercises(name: str | None = None, *, lang: str = "en") -> list[ExerciseInfo]:
    """Return every exercise, those of one puzzle, or the one with this name."""
    lang = choose("lang", lang, LANGUAGES)
    return [ExerciseInfo(exercise, _summary(exercise, lang), lang) for exercise in _matching(name)]


def usual_words(exercise: str, lang: str) -> dict[str, list[str]]:
    """Quote the usual `instructions` and `questions` with their placeholders.

    The sentences are those for the default options. Each quotation also says which placeholders
    a teacher's own words must keep.
    """
    part = default_part(exercise, lang)
    say = messages("", lang, "help")

    def quote(key: str, usual: Sentence, number: int = 0) -> str:
        text = say(key, words=usual.pattern, number=number)
        if not usual.needed:
            return text
        placeholders = say.listed("{" + name + "}" for name in usual.needed)
        return f"{text} {say('own_words.needed', placeholders=placeholders)}"

    instructions = [as_sentence(part.instructions)] if part.instructions else []
    questions = enumerate(usual_questions(part), 1)
    return {
        "instructions": [quote("own_words.instructions", usual) for usual in instructions],
        "questions": [quote("own_words.question", usual, number) for number, usual in questions],
    }


def _matching(name: str | None) -> Sequence[str]:
    """Return the full names of the exercises that a puzzle's or an exercise's name stands for."""
    if not name:
        return puzzles.exercise_names()
    puzzle = name.strip().casefold()
    if puzzle in puzzles.NAMES:
        return puzzles.exercises_of(puzzle)
    # The name is an argument here, so a problem must not spell it as the option `exercise`.
    with located(lambda problem: replace(problem, option=None)):
        return [puzzles.exercise_name(name)]


def _summary(exercise: str, lang: str) -> str:
    puzzle, _, short_name = exercise.rpartition(".")
    return messages(puzzle, lang, "help")(f"exercise.{short_name}.summary")


def _describe_option(
    exercise: str, name: str, option: Option[Any], quotations: list[str], lang: str
) -> OptionInfo:
    """Return the facts of one of an exercise's options. The quotations follow its help."""
    puzzle, _, short_name = exercise.rpartition(".")
    words = partial(
        described, name, option, puzzle=puzzle, scope=f"exercise.{short_name}", lang=lang
    )
    least, most = option.bounds or (None, None)
    return OptionInfo(
        name=name,
        default=puzzles.exercise(exercise).count if name == "count" else option.default,
        summary=" ".join([words("help"), *quotations]),
        label=words("label"),
        type=option.kind,
        choices=option.choices or None,
        min=least,
        max=most,
    )
