"""The marks in the small pictures on the hint cards, and the hints that several exercises give."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, hatch, shortened
from worksheets.drawing.figure import Rect, Shape
from worksheets.model.exercise import View
from worksheets.model.hints import DrawnHint
from worksheets.puzzles.queens.artist import QueensArtist, question_mark
from worksheets.puzzles.queens.rules import board
from worksheets.puzzles.queens.search_orders import Direction

Step = tuple[int, int]
"""How many rows down and how many columns to the right a neighbouring square lies."""

STEPS_ALONG: dict[str, tuple[Step, ...]] = {
    "row": ((0, -1), (0, 1)),
    "column": ((-1, 0), (1, 0)),
    "diagonal": ((-1, -1), (-1, 1), (1, -1), (1, 1)),
}
_SKETCH_SIZE = 5
_SKETCH_MIDDLE = 2


def hint_artist(artist: QueensArtist) -> QueensArtist:
    """Return the artist for hints that name no square. Without labels, a picture can be small."""
    return replace(artist, has_labels=False)


def _frame(square: Square, width: int = 1) -> Rect:
    """Return a frame that starts at the square. It is heavy, since the pictures are small."""
    row, column = square
    return Rect(column, row, width, 1, "route")


def marking_square(
    text: str,
    artist: QueensArtist,
    queens: Sequence[Square],
    square: Square,
    marks: Iterable[Shape] = (),
) -> DrawnHint:
    """Return the hint with a picture of these queens, in which one square has a frame."""
    remark = artist.say("alt.marked_square", square=artist.name(square))
    return DrawnHint(text, artist.position(queens, marks=[*marks, _frame(square)], remark=remark))


def marking_row(text: str, artist: QueensArtist, queens: Sequence[Square], row: int) -> DrawnHint:
    """Return the hint with a picture of these queens, in which one row has a frame."""
    outline = _frame((row, 0), width=artist.size)
    remark = artist.say("alt.marked_row", row=artist.describe_row(row))
    return DrawnHint(text, artist.position(queens, marks=[outline], remark=remark))


def arrows_from(square: Square, steps: Iterable[Step], size: int) -> list[Shape]:
    """Return a short arrow to each of these neighbours of the square that is on the board."""
    shapes = []
    for down, across in steps:
        neighbour = (square[0] + down, square[1] + across)
        if board(size).holds(neighbour):
            ends = shortened(centre(square), centre(neighbour), head=0.5, tail=-0.3)
            shapes += arrow(*ends, barb=0.35)
    return shapes


def where_to_test(direction: Direction, view: View) -> DrawnHint:
    """Return the hint that shows which side of a square a search has already filled."""

    def is_filled(square: Square) -> bool:
        row, column = square
        return {
            "down": row < _SKETCH_MIDDLE,
            "up": row > _SKETCH_MIDDLE,
            "right": column < _SKETCH_MIDDLE,
            "left": column > _SKETCH_MIDDLE,
        }[direction]

    filled = filter(is_filled, board(_SKETCH_SIZE).squares())
    marks = [line for square in filled for line in hatch(square)]
    marks.append(question_mark((_SKETCH_MIDDLE, _SKETCH_MIDDLE)))
    artist = QueensArtist(_SKETCH_SIZE, "none", view.lang)
    picture = artist.position(marks=marks, remark=artist.say(f"order.{direction}"))
    return DrawnHint(view.notes("queens")("hint.filled_side"), picture)
