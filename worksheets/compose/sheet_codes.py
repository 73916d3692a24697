"""Works out a sheet's code from what it asks. Two sheets with one code have the same answers."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from worksheets import puzzles
from worksheets.base.codes import code_for
from worksheets.compose.presenting import Sheet
from worksheets.compose.records import Records, StoredTask
from worksheets.model.records import Record, as_table

_BESIDE_OWN_QUESTION = ("answer", "lines", "alt", "width")
"""These fields of the teacher's own task give room, or are only in the key."""

_Task = tuple[StoredTask, Sequence[Record]]


def codes_of(records: Records) -> list[str]:
    """Return the code of each sheet, in order."""
    return [_code(zip(records.tasks, sheet.tasks, strict=True)) for sheet in records.sheets]


def code_of(sheet: Sheet) -> str:
    return _code((entry.task, entry.records) for entry in sheet.entries)


def _code(tasks: Iterable[_Task]) -> str:
    tasks = list(tasks)
    # A handout asks nothing, so it goes by all that it shows.
    asked = [(task, parts) for task, parts in tasks if _asks(task, parts[0])] or tasks
    described = [
        [task.exercise, _dropped_questions(task), [_question_in(task.exercise, p) for p in parts]]
        for task, parts in asked
    ]
    return code_for(json.dumps(described))


def _asks(task: StoredTask, record: Record) -> bool:
    if task.show == "answer":
        return False
    if puzzles.puzzle_of(task.exercise):
        return True
    own_text = as_table(record)
    return bool(own_text["lines"] or own_text["answer"])


def _dropped_questions(task: StoredTask) -> list[int]:
    """Return their places. Without one, the others get new letters, which an old key lacks."""
    return [index for index, words in enumerate(task.questions) if not words]


@lru_cache(1024)
def _question_in(exercise: str, record: Record) -> str:
    """Describe what a record asks. A flag for the look, like pencil marks, changes no answer."""
    declared = puzzles.exercise(exercise).options.declared
    left_out = [
        name for name, one in declared.items() if one.kind == "flag" and not one.shapes_puzzle
    ]
    if not puzzles.puzzle_of(exercise):
        left_out += _BESIDE_OWN_QUESTION
    asked = {name: value for name, value in as_table(record).items() if name not in left_out}
    return json.dumps(asked, default=as_table, sort_keys=True)
