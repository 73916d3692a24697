"""The record that all the queens' exercises build on, and the blocks and words that they share."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.squares import Coordinates, Square, however_turned
from worksheets.model.blocks import Board, Use
from worksheets.model.exercise import View
from worksheets.model.records import Record, between
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.rules import LARGEST_SIZE, Placement, board, fit_on_board
from worksheets.puzzles.queens.symmetry import numbers_by_family


class BoardRecord(Record):
    size: Annotated[int, between(1, LARGEST_SIZE)]
    coordinates: Coordinates

    def artist(self, view: View) -> QueensArtist:
        return QueensArtist(self.size, self.coordinates, view.lang)

    def holds(self, squares: Sequence[Square]) -> bool:
        """Tell whether these are squares of the record's board, and none comes twice."""
        return fit_on_board(self.size, squares)


def pattern_of(size: int, queens: Iterable[Square]) -> Hashable:
    """Return a value that is equal for two positions if one is the other turned or mirrored."""
    return however_turned(board(size), ((square, 0) for square in queens))


def numbered_boards(
    artist: QueensArtist, solutions: Sequence[Placement], first_number: int = 1, use: Use = "glance"
) -> tuple[Board, ...]:
    """Return a board without coordinates for each solution, labelled with its number."""
    unlabelled = replace(artist, has_labels=False)
    boards = []
    for number, solution in enumerate(solutions, first_number):
        figure = unlabelled.solution(solution)
        boards.append(Board(figure, use, name=f"{number:02}", label=str(number)))
    return tuple(boards)


def describe_families(solutions: Sequence[Placement], say: Messages) -> str:
    """Return a sentence for each family, which names the numbered boards that belong to it."""
    return " ".join(
        say("families.group", count=len(numbers), boards=say.listed(numbers))
        for numbers in numbers_by_family(solutions)
    )
