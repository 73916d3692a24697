"""The rings and short answers by which the knight's tasks are checked at a glance."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from worksheets.base.squares import Square
from worksheets.model.checks import (
    MOST_RINGS,
    BoardChecks,
    Check,
    CheckFinders,
    cell_ring,
    most_often_wrong,
    numbers_around,
)
from worksheets.model.exercise import Presentation, View
from worksheets.puzzles.knight.euler_method import turn
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, is_jump, jumps
from worksheets.puzzles.knight.warnsdorff_rule import best_squares

if TYPE_CHECKING:
    from worksheets.puzzles.knight.exercises.close import CloseRecord
    from worksheets.puzzles.knight.exercises.degrees import DegreesRecord
    from worksheets.puzzles.knight.exercises.fill import FillRecord
    from worksheets.puzzles.knight.exercises.tour import TourRecord
    from worksheets.puzzles.knight.exercises.warnsdorff import WarnsdorffRecord


def _fill(record: "FillRecord", part: Presentation, view: View) -> BoardChecks:
    route = record.solution()
    given = dict(record.given)
    missing = [index for index in range(len(route)) if index not in given]
    return _ringed_numbers(route, _most_contested(record.board, route, missing), missing, view)


def _most_contested(board: AnyBoard, route: Route, missing: Collection[int]) -> list[int]:
    """Return the missing indices whose squares are wrong after most of the possible wrong turns.

    A wrong turn puts a number on another free square that is a jump from the number before or
    after it. That spoils both squares. Such squares are also the last that a pupil is sure of.
    """
    index_at = {route[index]: index for index in missing}
    wrong_turns = []
    for index in missing:
        neighbours = [route[other] for other in (index - 1, index + 1) if 0 <= other < len(route)]
        for neighbour in neighbours:
            for square in jumps(neighbour, board):
                if square in index_at and square != route[index]:
                    # A turn that also suits the other neighbour is far easier to take.
                    suits_both = all(is_jump(square, other) for other in neighbours)
                    wrong_turns += [{index, index_at[square]}] * (3 if suits_both else 1)

    return most_often_wrong(missing, wrong_turns)


def _tour(record: "TourRecord", part: Presentation, view: View) -> BoardChecks:
    """Ring the end of a tour by the rule. Other tours can be finished in several ways."""
    if not record.by_rule:
        return BoardChecks()
    missing = range(record.given, len(record.route))
    return _ringed_numbers(record.route, _near_the_end(missing), missing, view)


def _close(record: "CloseRecord", part: Presentation, view: View) -> BoardChecks:
    tour = record.route
    beside_an_end: set[Square] = set()
    for pivot in record.closing_pivots():
        beside_an_end.update(jumps(tour[-1], record.size))
        tour = turn(tour, pivot)
    missing = range(1, len(tour))
    rings = _ringed_numbers(tour, _near_the_end(missing), missing, view, board="closed")
    return rings._replace(symbols=sorted(map(record.artist(view).name, beside_an_end)))


def _near_the_end(indices: range) -> range:
    """Return every third index from the last one back. A wrong turn changes all that follow it."""
    return indices[::-3][:MOST_RINGS]


def _ringed_numbers(
    route: Route, ringed: Iterable[int], missing: Iterable[int], view: View, board: str = ""
) -> BoardChecks:
    choices = [str(index + 1) for index in missing]
    return BoardChecks(
        [_ringed_number(index + 1, choices, route[index], view, board) for index in ringed]
    )


def _ringed_number(
    number: int, choices: list[str], square: Square, view: View, board: str = ""
) -> Check:
    meaning = view.words("knight")("checks.ringed_cells")
    return Check(str(number), choices, meaning=meaning, ring=cell_ring(square, view, board))


def _degrees(record: "DegreesRecord", part: Presentation, view: View) -> BoardChecks:
    """Ring a square for each of the three highest counts, which are the hardest to get right."""
    size = record.size
    square_with = {len(jumps(at, size)): at for at in size.squares() if at != record.example}
    highest = sorted(square_with, reverse=True)[:MOST_RINGS]
    return BoardChecks(
        [
            _ringed_number(count, numbers_around(count), square_with[count], view)
            for count in highest
        ]
    )


def _warnsdorff(record: "WarnsdorffRecord", part: Presentation, view: View) -> BoardChecks:
    """Check the chosen square by its name, if the board prints names."""
    if record.coordinates == "none":
        return BoardChecks()
    artist = record.artist(view)
    chosen = best_squares(record.size, record.route)[0]
    choices = sorted(artist.name(square) for square in jumps(record.route[-1], record.size))
    return BoardChecks(
        [Check(artist.name(chosen), choices, view.words("knight")("checks.next_square"))]
    )


CHECKS: CheckFinders = {
    "fill": _fill,
    "tour": _tour,
    "close": _close,
    "degrees": _degrees,
    "warnsdorff": _warnsdorff,
}
