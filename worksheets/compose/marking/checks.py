"""Gathers the checks of a part, and writes them as its entry in the marking table."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from worksheets import puzzles
from worksheets.compose.presenting import Entry
from worksheets.drawing.figure import Circle
from worksheets.model.answer_places import filling_in
from worksheets.model.blocks import (
    Boxes,
    Cell,
    Gap,
    Question,
    Table,
    Ticks,
    boards_in,
    questions_in,
)
from worksheets.model.checks import MOST_RINGS, BoardChecks, Check, Ring, TableCell, numbers_around
from worksheets.model.exercise import Presentation, View
from worksheets.model.questions import labels_of
from worksheets.model.responses import Choice, Number, ShortText

_LONGEST_SHORT_ANSWER = 14
"""A longer answer is not read at a glance."""


def checks_of(entry: Entry, index: int, view: View) -> list[Check]:
    """Return the checks of one of a task's parts: first those on its boards and in its table."""
    if not entry.number:
        return []
    part = entry.parts[index]
    of_boards = _board_checks(entry, index, view)
    checks = list(of_boards.checks) or _ringed_gaps(part, of_boards.symbols, view)
    labels = labels_of(part.question, has_parts=len(entry.parts) > 1)
    for question in questions_in(part.question):
        checks += _short_answers(question, labels.get(question, ""), of_boards.symbols, view)
    return [check._replace(pictures=tuple(of_boards.pictures.items())) for check in checks]


def _board_checks(entry: Entry, index: int, view: View) -> BoardChecks:
    puzzle, _, exercise = entry.task.exercise.rpartition(".")
    finders = puzzles.puzzle(puzzle).checks() if puzzle else {}
    if exercise not in finders:
        return BoardChecks()
    return finders[exercise](entry.records[index], entry.parts[index], view)


def in_page_order(checks: Sequence[Check]) -> list[Check]:
    """Return a part's checks with its rings first, row by row."""
    ringed = [(_position(check.ring), check) for check in checks if check.ring]
    ringed.sort(key=lambda pair: pair[0])
    return [check for _, check in ringed] + [check for check in checks if not check.ring]


def quick_answer(checks: Sequence[Check]) -> str | None:
    """Return a part's checks in one line, or None if it has none."""
    texts = []
    for _, of_one_kind in groupby(in_page_order(checks), meaning_of):
        values = list(of_one_kind)
        # Single digits or letters are read most quickly without commas.
        choices = [choice for check in values for choice in (check.right, *check.choices)]
        separator = " " if all(len(choice) == 1 for choice in choices) else ", "
        texts.append(separator.join(check.right for check in values))
    return " · ".join(texts) or None


def meaning_of(check: Check) -> str:
    return check.meaning or check.name


def _position(ring: Ring | TableCell) -> tuple[float, float]:
    if isinstance(ring, TableCell):
        return ring
    outline = ring.outline
    if isinstance(outline, Circle):
        return outline.y, outline.x
    return outline.y + outline.height / 2, outline.x + outline.width / 2


def _short_answers(
    question: Question, label: str, symbols: Sequence[str], view: View
) -> Iterator[Check]:
    """Yield a check for each of a question's boxes, or for each short value on its lines."""
    say = view.words("")
    for index, response in enumerate(question.responses):
        if not isinstance(response, Number | Choice | ShortText):
            continue
        right = " / ".join(str(answer) for answer in response.listed())
        if not 0 < len(right) <= _LONGEST_SHORT_ANSWER:
            continue

        choices = _choices_for(right, symbols)
        if isinstance(question.room, Boxes):
            name = question.room.labels[index]
            yield Check(right, choices, name, say("checks.box", label=name))
        else:
            wording = "checks.number" if isinstance(response, Number) else "checks.answer"
            name = say(f"{wording}_in", label=label.rstrip(".")) if label else say(wording)
            yield Check(right, choices, name)


def _choices_for(right: str, symbols: Sequence[str]) -> Sequence[str]:
    """Return what a pupil might write in place of this answer, or nothing if that is unknown."""
    if right in symbols:
        return symbols
    if right.isdecimal():
        return numbers_around(int(right))
    return ()


def _ringed_gaps(part: Presentation, symbols: Sequence[str], view: View) -> list[Check]:
    """Return a check for each of the last gaps in a part's table that takes one short value."""
    table = table_to_fill_in(part)
    if table is None:
        return []
    meaning = view.words("")("checks.ringed_gaps")
    checks = []
    for row, cells in enumerate(table.rows):
        for column, cell in enumerate(cells):
            right, choices = _right_and_choices(cell, symbols)
            if choices:
                checks.append(Check(right, choices, meaning=meaning, ring=TableCell(row, column)))
    return checks[::-1][:MOST_RINGS]


def _right_and_choices(cell: Cell, symbols: Sequence[str]) -> tuple[str, Sequence[str]]:
    if isinstance(cell, Ticks) and cell.right is not None:
        return cell.choices[cell.right], cell.choices
    if isinstance(cell, Gap) and not cell.also:
        return cell.answer, _choices_for(cell.answer, symbols)
    return "", ()


def table_to_fill_in(part: Presentation) -> Table | None:
    """Return the part's first table that has gaps, if it has one."""
    blocks = list(part.question)
    for board in boards_in(part.question):
        blocks += board.aside
    for block in blocks:
        if isinstance(block, Table) and filling_in(block):
            return block
    return None
