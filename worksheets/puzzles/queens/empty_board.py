"""What the two exercises share in which pupils place all the queens: `blank` and `place`.

An empty board is the same for everyone. So where a class has groups, each gets a first queen of
its own.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from random import Random
from typing import Any

from worksheets.base.squares import Square
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import added, require
from worksheets.puzzles.queens.giveaways import solution_tokens
from worksheets.puzzles.queens.hint_pictures import hint_artist, marking_square
from worksheets.puzzles.queens.responses import any_completion
from worksheets.puzzles.queens.rules import missing_queens, squares_of
from worksheets.puzzles.queens.solver import first_solution, some_solutions
from worksheets.puzzles.queens.tasks import BoardRecord

MOST_SHOWN = 4
"""The key shows all solutions if there are so few, and otherwise one."""
_SMALLEST_WITH_A_CHOICE = 4
"""A smaller board has no solution, or only one square."""
_SIZES_WITH_EMPTY_CORNERS = (4, 6)
"""No solution of these sizes has a queen in a corner."""


class EmptyBoardRecord(BoardRecord):
    given: Square | None = added(None)
    """A group's first queen."""

    def kinship(self) -> tuple[Hashable, ...]:
        # On a small board, two groups' queens may belong to the same solution.
        return tuple(some_solutions(self.size, [self.given], 1)) if self.given else (self,)

    def special_notes(self) -> str:
        if self.size < _SMALLEST_WITH_A_CHOICE:
            return "tiny"
        if self.given:
            return "first_queen"
        return "no_corner" if self.size in _SIZES_WITH_EMPTY_CORNERS else ""


def empty_board_exercise(
    options: type[Options], present_empty: Callable[[EmptyBoardRecord, View], Presentation]
) -> Exercise[Any, EmptyBoardRecord]:
    """Return the exercise whose task without a first queen is what `present_empty` gives."""

    def present(record: EmptyBoardRecord, view: View) -> Presentation:
        return _add_first_queen(present_empty(record, view), record, view)

    return Exercise(
        options,
        EmptyBoardRecord,
        _generate,
        present,
        _hints,
        vary=_choose_first_queen,
        repeats=True,
    )


def _generate(options: Any, rng: Random) -> EmptyBoardRecord:
    return EmptyBoardRecord(size=options.size, coordinates=options.coordinates)


def _choose_first_queen(record: EmptyBoardRecord, rng: Random) -> EmptyBoardRecord:
    """Return the record with a first queen, if its board is large enough.

    The possible squares are rotations and reflections of one square, so the work is the same.
    """
    solution = first_solution(record.size)
    if record.size < _SMALLEST_WITH_A_CHOICE or not solution:
        return record
    row, column = squares_of(solution)[1]
    last = record.size - 1
    squares = set()
    for down in (row, last - row):
        for across in (column, last - column):
            squares |= {(down, across), (across, down)}
    return replace(record, given=rng.choice(sorted(squares)))


def _add_first_queen(task: Presentation, record: EmptyBoardRecord, view: View) -> Presentation:
    """Change the task for the empty board so that it starts from the record's queen, if any."""
    if record.given is None:
        return task
    size = record.size
    given = [record.given]
    require(size >= _SMALLEST_WITH_A_CHOICE and record.holds(given))
    solutions = some_solutions(size, given, MOST_SHOWN + 1)
    require(solutions)
    artist, say = record.artist(view), view.words("queens")

    if len(solutions) <= MOST_SHOWN:
        shown = sorted(solutions)
        right_answers = say("all_solutions", count=len(shown))
    else:
        shown = solutions[:1]
        right_answers = say("one_solution", size=size)
    answers = tuple(
        Board(artist.answer(given, missing_queens(solution, given)), name=f"{number:02}")
        for number, solution in enumerate(shown, 1)
    )

    [empty_board] = task.question
    assert isinstance(empty_board, Board)
    [response] = empty_board.responses
    board = replace(
        empty_board,
        figure=artist.position(given),
        tiles=empty_board.tiles[1:],
        responses=(any_completion(size, given, response.criteria, say),),
    )
    instructions = "start.cut" if board.tiles else "start.draw"
    return replace(
        task,
        instructions=say(instructions, queens=size, missing=size - 1),
        without_tiles=say("start.place", missing=size - 1) if board.tiles else "",
        question=[board],
        answer=[Boards(answers) if len(answers) > 1 else answers[0]],
        right_answers=right_answers,
        notes=[say("complete.note")],
        reveals=solution_tokens(shown),
    )


def _hints(record: EmptyBoardRecord, view: View) -> list[str]:
    artist, say = hint_artist(record.artist(view)), view.notes("queens")
    if record.given:
        given = [record.given]
        [completion] = some_solutions(record.size, given, 1)
        queen = missing_queens(completion, given)[0]
        return [say("hint.one_a_row"), marking_square(say("hint.may_stand"), artist, given, queen)]
    solution = first_solution(record.size)
    if record.size < _SMALLEST_WITH_A_CHOICE or not solution:
        return []
    first, second = squares_of(solution)[:2]
    return [
        say("hint.one_a_row"),
        marking_square(say("hint.first_queen"), artist, [], first),
        marking_square(say("hint.second_queen"), artist, [first], second),
    ]
