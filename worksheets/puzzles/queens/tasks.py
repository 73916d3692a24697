"""What the queens exercises share."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Annotated, Any

from worksheets.base.squares import Coordinates
from worksheets.model.blocks import Board
from worksheets.model.exercise import View
from worksheets.model.records import Record, between
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import LARGEST, Placement


class BoardRecord(Record):
    size: Annotated[int, between(1, LARGEST)]
    coordinates: Coordinates

    def artist(self, view: View) -> Artist:
        return Artist(self.size, self.coordinates, view.lang)


def empty_board(options: Any, rng: Random) -> BoardRecord:
    """Generates a task that its size and coordinates state in full."""
    return BoardRecord(size=options.size, coordinates=options.coordinates)


def any_solution(size: int) -> frozenset[Hashable]:
    """The secret of a task that every solution answers."""
    return frozenset([("queens", size)])


def showing(solutions: Sequence[Placement]) -> frozenset[Hashable]:
    return frozenset(solutions).union(*(any_solution(len(first)) for first in solutions[:1]))


def gallery(artist: Artist, solutions: Sequence[Placement], first: int = 1) -> tuple[Board, ...]:
    return tuple(
        Board(artist.solution(solution, labelled=False), "glance", f"{number:02}", str(number))
        for number, solution in enumerate(solutions, first)
    )
