"""Says which boards and starts have a tour, and why the others have none.

Closed tours follow Schwenk's theorem. The tests hold all of it against exhaustive search.
Boards with holes are left to a search.
"""

from typing import Literal

from worksheets.base.phrases import Phrase, phrase
from worksheets.base.squares import Coordinates, Size, Square, square_words
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard
from worksheets.puzzles.knight.rules import colour
from worksheets.puzzles.knight.tours.around_holes import all_working_starts
from worksheets.puzzles.knight.tours.hole_reasons import why_holes_allow_no_tour

Obstacle = Literal[
    "too-narrow",  # a side of 1 or 2: the knight cannot reach every square
    "single-square",  # closed on 1×1: there is no jump to close with
    "unreachable-centre",  # 3×3
    "odd-board",  # closed: colours alternate, so both would have to be equally many
    "wrong-colour",  # open on an odd board, from the colour that has one square fewer
    "four-wide",  # closed on 4×n
    "inner-line",  # open on 4×n, from one of the two inner lines
    "small-board",  # trying every route finds no such tour from any square
    "small-board-start",  # trying every route finds none from this square
]

# Boards and squares are given lying down: with no more rows than columns.
_WITHOUT_TOUR = {(3, 5), (3, 6), (4, 4)}
_WITHOUT_CLOSED_TOUR = {(3, 6), (3, 8)}
_BAD_STARTS = {(3, 7): {(1, 3)}, (3, 8): {(1, 2), (1, 5)}}


def obstacle(size: Size, start: Square, closed: bool) -> Obstacle | None:
    """Return what rules out such a tour of a whole board, or None if the tour exists.

    An obstacle to every start comes before one to this start.

    >>> obstacle(Size(5, 5), (0, 1), closed=False), obstacle(Size(5, 5), (0, 0), closed=False)
    ('wrong-colour', None)
    """
    if size.rows > size.columns:
        size, start = Size(size.columns, size.rows), (start[1], start[0])
    if size.area == 1:
        return "single-square" if closed else None
    if size.rows <= 2:
        return "too-narrow"
    if size == (3, 3):
        return "unreachable-centre"
    return _obstacle_to_closed(size) if closed else _obstacle_to_open(size, start)


def why_no_tour(
    board: AnyBoard, start: Square | None, closed: bool, coordinates: Coordinates
) -> Phrase | None:
    """Return why there is no such tour, or None if there is one. Without `start`, any will do."""
    if isinstance(board, HoledBoard):
        return why_holes_allow_no_tour(board, start, closed, coordinates)
    # A whole board that has a tour has one from each corner.
    start = start or (0, 0)
    cause = obstacle(board, start, closed)
    if cause is None:
        return None
    code = f"knight.{cause}"
    if cause == "inner-line":
        code += "-rows" if board.rows == 4 else "-columns"
    elif cause == "small-board" and closed:
        code += "-closed"
    return phrase(
        code,
        size=str(board),
        start=square_words(start, board, coordinates),
        more=(board.area + 1) // 2,
        fewer=board.area // 2,
    )


def starts(board: AnyBoard, closed: bool) -> list[Square]:
    """Return the squares from which such a tour exists, in reading order."""
    if isinstance(board, HoledBoard):
        return list(all_working_starts(board, closed))
    return [square for square in board.squares() if obstacle(board, square, closed) is None]


def _obstacle_to_closed(size: Size) -> Obstacle | None:
    if size.area % 2:
        return "odd-board"
    if size.rows == 4 or size == (3, 4):
        return "four-wide"
    return "small-board" if size in _WITHOUT_CLOSED_TOUR else None


def _obstacle_to_open(size: Size, start: Square) -> Obstacle | None:
    row, column = start
    if size in _WITHOUT_TOUR:
        return "small-board"
    if size.area % 2 and colour(start):
        return "wrong-colour"
    if (size.rows == 4 and row in (1, 2)) or (size == (3, 4) and column in (1, 2)):
        return "inner-line"
    return "small-board-start" if start in _BAD_STARTS.get(size, ()) else None
