"""The exercise `text`: the teacher's own words."""

from random import Random
from typing import Annotated

from worksheets.model.blocks import Block, Board, Boards, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options, Text
from worksheets.model.records import Record, added, between, sized
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.board.diagram import Diagram
from worksheets.puzzles.board.figure import board_figure
from worksheets.puzzles.board.options import BoardTable

_LONGEST = 100_000
_MOST_LINES = 200


class TextOptions(Options):
    text = Text(_LONGEST, "")
    lines = Integer(0, _MOST_LINES, 0)
    answer = Text(_LONGEST, "")
    board = BoardTable().look_only()
    coordinates = BOARD_LABELS

    @property
    def diagram(self) -> Diagram | None:
        """Labelled like the sheet's other boards, unless it says otherwise."""
        if self.board is None:
            return None
        return self.board.but(**{"coordinates": self.coordinates, **self.board.given}).diagram()


class TextRecord(Record):
    text: Annotated[str, sized(0, _LONGEST)] = ""
    lines: Annotated[int, between(0, _MOST_LINES)] = 0
    answer: Annotated[str, sized(0, _LONGEST)] = ""
    board: Diagram | None = added(None)


def generate(options: TextOptions, rng: Random) -> TextRecord:
    return TextRecord(
        text=options.text, lines=options.lines, answer=options.answer, board=options.diagram
    )


def present(record: TextRecord, view: View) -> Presentation:
    text = record.text.strip("\n") if record.text.strip() else ""
    blocks: list[Block] = [Words(text)] if text else []
    boards = _boards(record, view)
    if record.lines or record.answer:
        about = (Boards(boards),) if boards else ()
        blocks = [Question(text, Lines(record.lines), record.answer, about)]
    elif boards:
        blocks = [*([Words(text, leads=True)] if text else []), *boards]
    # An answer speaks of the board, so the key shows it too.
    return Presentation("", "", blocks, [Board(one.figure) for one in boards if record.answer])


def _boards(record: TextRecord, view: View) -> tuple[Board, ...]:
    if record.board is None:
        return ()
    record.board.check()
    is_task = record.lines or record.answer
    return (Board(board_figure(record.board, view.lang), "write" if is_task else "read"),)


EXERCISE = Exercise(TextOptions, TextRecord, generate, present)
