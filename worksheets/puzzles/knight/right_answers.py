"""Puts the right answers of the knight's exercises into the form that responses have."""

from collections.abc import Mapping

from worksheets.base.squares import Size, Square
from worksheets.model.blocks import Lines
from worksheets.model.responses import MOST_LISTED, Criterion
from worksheets.puzzles.knight.holes import AnyBoard, size_of
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours import OutOfStepsError
from worksheets.puzzles.knight.tours.backtracking import completions

_MOST_FREE_SQUARES = 100
_MOST_STEPS = 20_000

Rows = list[list[str]]


def criteria_for(lines: Lines) -> tuple[Criterion, ...]:
    """Return the criteria for an answer on these lines. Several lines earn a second point."""
    if lines.count == 1:
        return (Criterion(),)
    return (Criterion(points=2, credit="in-part"),)


def rows_of_numbers(size: Size, numbers: Mapping[Square, int]) -> Rows:
    """Return the board's rows, with each square's number as text, or "" where it has none."""
    return [
        [str(numbers.get((row, column), "")) for column in range(size.columns)]
        for row in range(size.rows)
    ]


def rows_of_tour(size: Size, tour: Route) -> Rows:
    """Return the board's rows, numbered from 1 in the order of the tour."""
    return rows_of_numbers(size, {square: number for number, square in enumerate(tour, 1)})


def tours_to_list(board: AnyBoard, begun: Route, *, closed: bool = False) -> list[Route]:
    """Return every tour that starts with `begun`, if they are few enough for a response to list.

    Return none if there are more, or if a short search cannot be sure that it has them all.
    """
    if board.area - len(begun) > _MOST_FREE_SQUARES:
        return []
    try:
        tours = completions(board, begun, closed, most=MOST_LISTED + 1, most_steps=_MOST_STEPS)
    except OutOfStepsError:
        return []
    return tours if len(tours) <= MOST_LISTED else []


def numbered_boards(board: AnyBoard, begun: Route, *, closed: bool) -> list[Rows]:
    """Return each tour that starts with `begun` as rows of numbers, if the tours are few."""
    tours = tours_to_list(board, begun, closed=closed)
    return [rows_of_tour(size_of(board), tour) for tour in tours]


def endings_after(board: AnyBoard, begun: Route) -> list[Route]:
    """Return each way to finish the route, from its last square on, if the ways are few."""
    return [tour[len(begun) - 1 :] for tour in tours_to_list(board, begun)]
