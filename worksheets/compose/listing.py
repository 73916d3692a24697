"""Describes the exercises and their options."""

from dataclasses import dataclass

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.compose.catalogue import EXERCISES, exercise, exercise_name


@dataclass(frozen=True)
class OptionInfo:
    name: str
    default: str | int | bool | None
    summary: str


@dataclass(frozen=True)
class ExerciseInfo:
    name: str
    summary: str

    @property
    def options(self) -> list[OptionInfo]:
        """Its own options, then those that every task has."""
        from worksheets.compose.settings import TaskSettings

        kind = exercise(self.name)
        fields = kind.options.model_fields | TaskSettings.model_fields
        defaults = {name: field.default for name, field in fields.items()} | {"count": kind.count}
        return [
            OptionInfo(name, _plain(defaults[name]), field.description)
            for name, field in fields.items()
            if field.description
        ]


def list_exercises(name: str | None = None) -> list[ExerciseInfo]:
    """Every exercise, those of one puzzle, or the one with this name."""
    prefix = f"{name.strip().casefold()}." if name else ""
    try:
        names = [known for known in EXERCISES if known.startswith(prefix)] or [exercise_name(name)]
    except OptionError as error:
        raise WorksheetError(error.problem) from None
    return [ExerciseInfo(known, EXERCISES[known]) for known in names]


def _plain(default: object) -> str | int | bool | None:
    if default is None or isinstance(default, str | int):
        return default
    return str(default).replace("×", "x")
