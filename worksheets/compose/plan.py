"""A checked recipe: everything about a worksheet except its puzzles."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.compose.catalogue import exercise
from worksheets.compose.settings import Settings, TaskSettings
from worksheets.model.exercise import Options
from worksheets.model.fields import THIS_EXERCISE, checked

Locator = Callable[[str], str | None]
"""Says where in a recipe an option stands; None if it came from the caller."""


def from_caller(option: str) -> None:
    return None


@contextmanager
def located(locate: Locator) -> Iterator[None]:
    """Put a recipe's file and line before an error about one of its options."""
    try:
        yield
    except OptionError as error:
        if where := locate(error.option):
            raise WorksheetError(f"{where}: {error}") from None
        raise


@dataclass(frozen=True)
class TaskPlan:
    exercise: str
    settings: TaskSettings
    options: Options
    locate: Locator


@dataclass(frozen=True)
class Plan:
    name: str
    """For the files."""
    lang: str
    settings: Settings
    tasks: Sequence[TaskPlan]
    locate: Locator = from_caller


def options_of(name: str) -> list[str]:
    return [*exercise(name).options.model_fields, *TaskSettings.model_fields]


def plan_task(name: str, values: Mapping[str, object], lang: str, locate: Locator) -> TaskPlan:
    model = exercise(name).options
    general = {key: value for key, value in values.items() if key in TaskSettings.model_fields}
    own = {key: value for key, value in values.items() if key not in general}
    if "lang" in model.model_fields:
        own.setdefault("lang", lang)
    with located(locate):
        try:
            options = checked(model, own, also=TaskSettings.model_fields)
        except OptionError as error:
            raise OptionError(error.option, error.problem.replace(THIS_EXERCISE, name)) from None
        return TaskPlan(name, checked(TaskSettings, general), options, locate)
