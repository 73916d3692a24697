"""Works out a sheet's code from what it asks. Two sheets with one code have the same answers."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from worksheets import puzzles
from worksheets.base.codes import code_for
from worksheets.compose.presenting import Sheet
from worksheets.compose.records import Records, StoredTask
from worksheets.model.records import Record, as_table

_NOT_PART_OF_THE_QUESTION = ("candidates", "tiles", "explain", "answer", "lines", "alt", "width")
"""These fields of a record add help or room, or are only in the key."""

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
        [task.exercise, _dropped_questions(task), *map(_question_in, parts)]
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
def _question_in(record: Record) -> str:
    table = as_table(record)
    asked = {name: table[name] for name in table if name not in _NOT_PART_OF_THE_QUESTION}
    return json.dumps(asked, default=as_table, sort_keys=True)
