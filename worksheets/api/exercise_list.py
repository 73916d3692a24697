"""Describes the exercises and their options."""

from dataclasses import InitVar, dataclass, replace

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.problems import about, located
from worksheets.base.sentences import Sentence, as_sentence
from worksheets.compose.document.questions import usual_questions
from worksheets.compose.recipe.own_words import default_part
from worksheets.compose.recipe.reading import task_options
from worksheets.model.help import described
from worksheets.model.options import Kind
from worksheets.model.shared_options import LANG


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
        # Not a field, since callers turn the fields into JSON.
        object.__setattr__(self, "_lang", lang)

    @property
    def options(self) -> list[OptionInfo]:
        """Its own options, then those that every task has."""
        puzzle, _, own = self.name.rpartition(".")
        found, lang = [], vars(self)["_lang"]
        usual = usual_words(self.name, lang)
        for name, option in task_options(self.name).items():
            if name == "lang":  # It comes from the sheet.
                continue
            summary, label = (
                described(name, option, part, puzzle=puzzle, scope=f"exercise.{own}", lang=lang)
                for part in ("help", "label")
            )
            summary = " ".join([summary, *usual.get(name, [])])
            default = puzzles.exercise(self.name).count if name == "count" else option.default
            least, most = option.bounds or (None, None)
            choices = option.choices or None
            found.append(
                OptionInfo(name, default, summary, label, option.kind, choices, least, most)
            )
        return found


def list_exercises(name: str | None = None, *, lang: str = "en") -> list[ExerciseInfo]:
    """Every exercise, those of one puzzle, or the one with this name."""
    with located(about("lang")):
        lang = LANG.parse(lang)
    word = (name or "").strip().casefold()
    with located(lambda found: replace(found, option=None)):
        names = (
            puzzles.exercises_of(word)
            if word in puzzles.NAMES
            else [puzzles.exercise_name(name)]
            if name
            else puzzles.exercise_names()
        )
    return [ExerciseInfo(known, _summary(known, lang), lang) for known in names]


def usual_words(exercise: str, lang: str) -> dict[str, list[str]]:
    """Quote the usual `instructions` and `questions` with their placeholders.

    They are those of the default options. Each says which placeholders own words must keep.
    """
    part, say = default_part(exercise, lang), messages("", lang, "help")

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


def _summary(exercise: str, lang: str) -> str:
    puzzle, _, own = exercise.rpartition(".")
    return messages(puzzle, lang, "help")(f"exercise.{own}.summary")
