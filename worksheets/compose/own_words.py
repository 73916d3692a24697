"""A teacher's own words for a task's instructions and questions."""

from collections.abc import Iterable

from worksheets import puzzles
from worksheets.compose.questions import reworded
from worksheets.compose.settings import TaskSettings
from worksheets.model.exercise import View
from worksheets.model.records import Record


def check_own_words(
    exercise: str,
    settings: TaskSettings,
    records: Iterable[Record],
    view: View,
    *,
    is_one_fixed_puzzle: bool,
) -> None:
    """Refuse own words that do not fit these puzzles."""
    if settings.questions:
        for record in records:
            reworded(puzzles.exercise(exercise).present(record, view), settings.questions)
