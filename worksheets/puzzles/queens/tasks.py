"""What the queens exercises share."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Annotated

from worksheets.base.squares import Coordinates, Square, however_turned
from worksheets.model.blocks import Board, Use
from worksheets.model.exercise import View
from worksheets.model.records import Record, between
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import LARGEST, Placement, board, squares_of
from worksheets.puzzles.queens.search import first_solution


class BoardRecord(Record):
    size: Annotated[int, between(1, LARGEST)]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


def any_solution(size: int) -> frozenset[Hashable]:
    """The secret of a task that every solution answers."""
    return frozenset([("queens", size)])


def showing(solutions: Sequence[Placement]) -> frozenset[Hashable]:
    return frozenset(solutions).union(*(any_solution(len(first)) for first in solutions[:1]))


def gallery(
    artist: Artist, solutions: Sequence[Placement], first: int = 1, use: Use = "glance"
) -> tuple[Board, ...]:
    return tuple(
        Board(artist.solution(solution, labelled=False), use, f"{number:02}", str(number))
        for number, solution in enumerate(solutions, first)
    )


def pattern(size: int, queens: Iterable[Square]) -> Hashable:
    return however_turned(board(size), ((square, 0) for square in queens))


def positions(size: int, placements: Iterable[Placement]) -> frozenset[Hashable]:
    """Tokens for stages of the search. One queen tells too little to count."""
    return frozenset((size, placement) for placement in placements if len(placement) > 1)


def first_queens(record: BoardRecord, view: View) -> list[str]:
    """Hints for an empty board."""
    artist, say = record.artist(view), view.hints("queens")
    if record.size < 4 or not (solution := first_solution(record.size)):
        return []
    first, second = map(artist.place, squares_of(solution)[:2])
    return [
        say("hint.one_a_row"),
        say("hint.first_queen", square=first),
        say("hint.second_queen", first=first, second=second),
    ]
