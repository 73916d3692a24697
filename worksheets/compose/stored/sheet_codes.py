"""Works out a sheet's code from what it asks. Two sheets with one code ask the same things."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from worksheets import puzzles
from worksheets.base.codes import code_for
from worksheets.compose.presenting import Sheet
from worksheets.compose.stored.records import Records, StoredTask
from worksheets.drawing.theme import theme_from
from worksheets.model.exercise import View
from worksheets.model.records import Record, as_table

_BESIDE_OWN_QUESTION = ("answer", "lines", "alt", "width")
"""These fields of the teacher's own task give room, or are only in the key."""

_Task = tuple[StoredTask, Sequence[Record]]


def codes_of(records: Records) -> list[str]:
    """Return the code of each sheet, in order."""
    is_junior = theme_from(records.theme, None).is_junior
    return [_code(zip(records.tasks, one.tasks, strict=True), is_junior) for one in records.sheets]


def code_of(sheet: Sheet, view: View) -> str:
    return _code(((entry.task, entry.records) for entry in sheet.entries), view.junior)


def _code(tasks: Iterable[_Task], is_junior: bool) -> str:
    described = [_described(task, parts, is_junior) for task, parts in _counted(list(tasks))]
    return code_for(json.dumps(described))


def _counted(tasks: Sequence[_Task]) -> Sequence[_Task]:
    """Return the tasks on which the answers may depend."""
    asked = [(task, parts) for task, parts in tasks if _asks(task, parts[0])]
    if not asked:
        # A handout asks nothing, so it goes by all that it shows.
        return tasks
    if all(puzzles.puzzle_of(task.exercise) for task, _ in asked):
        return asked
    # A teacher's own question may be about one of their introductions.
    return [(task, parts) for task, parts in tasks if task.show == "question"]


def _described(task: StoredTask, parts: Sequence[Record], is_junior: bool) -> list[object]:
    facts: list[object] = [task.exercise, _halves(task.points), _dropped_questions(task)]
    if not puzzles.puzzle_of(task.exercise):
        facts += [task.title, task.instructions]
    if is_junior and puzzles.exercise(task.exercise).asks_children_otherwise:
        facts.append("junior")
    return facts + [_question_in(task.exercise, record) for record in parts]


def _halves(points: float | None) -> int | None:
    """A key with other points would give other marks."""
    return None if points is None else round(points * 2)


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
