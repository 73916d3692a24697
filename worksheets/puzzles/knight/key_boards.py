"""Chooses and draws the tours that a key prints."""

from collections.abc import Sequence

from worksheets.model.blocks import Board, Boards
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours.backtracking import completions

_MOST_TOURS_PRINTED = 4
_MOST_FREE_TO_SEARCH = 24


def tours_to_print(
    board: AnyBoard, route: Route, given: int, *, closed: bool = False
) -> list[Route]:
    """Return every tour that shares this tour's first `given` squares, with this tour first.

    Return none if a key has no room for them all, or if too many squares are free to search.
    """
    if board.area - given > _MOST_FREE_TO_SEARCH:
        return []
    tours = completions(board, route[:given], closed, most=_MOST_TOURS_PRINTED + 1)
    if len(tours) > _MOST_TOURS_PRINTED:
        return []
    return [route, *(tour for tour in tours if tour != route)]


def solved_tours(
    artist: KnightArtist, tours: Sequence[Route], *, given: int = 1, closed: bool = False
) -> Boards:
    """Return the first tour as numbers and as a line, and then the others as numbers."""
    first, *others = tours
    numbered = Board(artist.solved(first, range(given)), name="numbers")
    drawn = Board(artist.path(first, closed=closed), name="path")
    return Boards((numbered, drawn, *further_tours(artist, others, given=given)))


def further_tours(artist: KnightArtist, tours: Sequence[Route], *, given: int) -> list[Board]:
    """Return a numbered board for each of the right tours that follow a key's first."""
    return [
        Board(artist.solved(tour, range(given)), name=f"numbers-{number}")
        for number, tour in enumerate(tours, 2)
    ]
