"""An empty board is the same for everyone, so each group gets a first queen of its own."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import Any

from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import added, require
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import squares_of, stand_on
from worksheets.puzzles.queens.search import first_solution, some_solutions
from worksheets.puzzles.queens.tasks import BoardRecord, first_queens, showing

_MOST_SHOWN = 4


class StartRecord(BoardRecord):
    given: Square | None = added(None)

    def kinship(self) -> tuple[Hashable, ...]:
        """On a small board, two groups' queens may belong to the same solution."""
        return tuple(some_solutions(self.size, [self.given], 1)) if self.given else (self,)


def no_queen(options: Any, rng: Random) -> StartRecord:
    return StartRecord(size=options.size, coordinates=options.coordinates)


def with_a_queen(record: StartRecord, rng: Random) -> StartRecord:
    """The squares are rotations and reflections of each other, so the work is the same."""
    if record.size < 4 or not (solution := first_solution(record.size)):
        return record
    row, column, last = 1, solution[1], record.size - 1
    squares = {(a, b) for a in (row, last - row) for b in (column, last - column)}
    return replace(record, given=rng.choice(sorted(squares | {(b, a) for a, b in squares})))


def started(empty: Presentation, record: StartRecord, view: View) -> Presentation:
    """The task on the `empty` board, with the record's queen if it has one."""
    if record.given is None:
        return empty
    given, size = [record.given], record.size
    require(size >= 4 and stand_on(size, given))
    found, artist = some_solutions(size, given, _MOST_SHOWN + 1), record.artist(view)
    require(found)
    [board], say, are_all = empty.question, view.words("queens"), len(found) <= _MOST_SHOWN
    assert isinstance(board, Board)
    shown = sorted(found) if are_all else found[:1]
    answers = tuple(
        Board(artist.answer(given, [q for q in squares_of(one) if q not in given]), name=f"{n:02}")
        for n, one in enumerate(shown, 1)
    )
    response = any_completion(size, given, board.responses[0].criteria, say)
    return replace(
        empty,
        instructions=say(
            "start.cut" if board.tiles else "start.draw", queens=size, missing=size - 1
        ),
        without_tiles=empty.without_tiles and say("start.place", missing=size - 1),
        question=[
            replace(
                board, figure=artist.position(given), tiles=board.tiles[1:], responses=(response,)
            )
        ],
        answer=[Boards(answers) if answers[1:] else answers[0]],
        right_answers=say(
            "all_solutions" if are_all else "one_solution", count=len(shown), size=size
        ),
        notes=[say("complete.note")],
        reveals=showing(shown),
    )


def hints(record: StartRecord, view: View) -> list[str]:
    if record.given is None:
        return first_queens(record, view)
    [solution], say = some_solutions(record.size, [record.given], 1), view.hints("queens")
    other = next(square for square in squares_of(solution) if square != record.given)
    return [say("hint.one_a_row"), say("hint.may_stand", square=record.artist(view).place(other))]
