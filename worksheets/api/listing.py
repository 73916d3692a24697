"""Describes the exercises and their options."""

from dataclasses import InitVar, dataclass, replace

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.problems import about, located
from worksheets.compose.recipe import task_options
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
        for name, option in task_options(self.name).items():
            if name == "lang":  # It comes from the sheet.
                continue
            summary, label = (
                described(name, option, part, puzzle=puzzle, scope=f"exercise.{own}", lang=lang)
                for part in ("help", "label")
            )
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


def _summary(exercise: str, lang: str) -> str:
    puzzle, _, own = exercise.rpartition(".")
    return messages(puzzle, lang, "help")(f"exercise.{own}.summary")
