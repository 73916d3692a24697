"""The figures of the poster on the knight's tour, which any text of a teacher's can show."""

from dataclasses import replace
from functools import cache

from worksheets.base.squares import Size
from worksheets.drawing.board import centre, fill, piece, ring
from worksheets.drawing.figure import Line, Point, Rect, Role, Shape, Text
from worksheets.model.blocks import Board
from worksheets.model.exercise import View
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.warnsdorff_rule import follow_rule

_CHESSBOARD, _SMALL_BOARD = Size(8, 8), Size(5, 5)
_JUMPS_BEFORE_THE_CHOICE = 1
_JUMP_LENGTH = 5**0.5


@cache
def _closed_tour() -> Route:
    """Return the first closed tour that Warnsdorff's rule finds, trying each start in turn."""
    runs = (follow_rule(_CHESSBOARD, (start,)) for start in _CHESSBOARD.squares())
    return next(run for run in runs if is_tour(run, _CHESSBOARD, closed=True))


def _band(start: Point, end: Point, width: float, role: Role) -> Line:
    """Return a jump as a filled shape, which unlike a line keeps its width in cells."""
    share = width / 2 / _JUMP_LENGTH
    dx, dy = (end[1] - start[1]) * share, (start[0] - end[0]) * share
    corners = ((start, 1), (end, 1), (end, -1), (start, -1))
    return Line(tuple((x + side * dx, y + side * dy) for (x, y), side in corners), role)


def _tour(view: View) -> list[Board]:
    """Return a closed tour with a numbered disc on each square. Its last jump stands out."""
    artist, tour = KnightArtist(_CHESSBOARD, "none", view.lang), _closed_tour()
    first, *others = points = [centre(square) for square in tour]
    marks: list[Shape] = [_band(a, b, 0.06, "accent") for a, b in zip(points, others, strict=False)]
    marks.append(_band(points[-1], first, 0.16, "contrast"))
    marks += [ring(square, "accent", 0.26) for square in tour[1:]]
    marks += [ring(square, "paper", 0.22) for square in tour[1:]]
    marks += [ring(tour[0], "contrast", 0.45), ring(tour[0], "paper", 0.39)]
    marks.append(piece(tour[0], "♞")._replace(size=0.54))
    marks += [Text(x, y, 0.27, str(number), "given") for number, (x, y) in enumerate(others, 2)]
    # Grid lines would be hard to tell from the tour, so only their colours part the squares.
    squares = [fill(square, "dark") for square in tour if _CHESSBOARD.is_dark(square)]
    frame = Rect(0, 0, _CHESSBOARD.columns, _CHESSBOARD.rows, "frame")
    figure = replace(artist.path(tour, closed=True), shapes=(*squares, frame, *marks))
    return [Board(figure, "pencil", caption=view.words("knight")("poster.tour", last=len(tour)))]


def _move(view: View) -> list[Board]:
    picture = panels.move_panel(view).picture
    assert picture
    return [Board(picture)]


def _choice(view: View) -> list[Board]:
    """Return a knight that has left a corner, with the numbers that decide its next jump."""
    route = follow_rule(_SMALL_BOARD, ((0, 0),))[: _JUMPS_BEFORE_THE_CHOICE + 1]
    artist = KnightArtist(_SMALL_BOARD, "none", view.lang)
    figure = artist.crossed_off(route, with_counts=True)
    shapes = [one._replace(size=0.68) if isinstance(one, Text) else one for one in figure.shapes]
    return [Board(replace(figure, shapes=tuple(shapes)))]


def _colors(view: View) -> list[Board]:
    """Return an odd board, and beside it how many squares of each colour it has."""
    say, artist = view.words("knight"), KnightArtist(_SMALL_BOARD, "none", view.lang)
    dark = [square for square in _SMALL_BOARD.squares() if _SMALL_BOARD.is_dark(square)]
    light = _SMALL_BOARD.area - len(dark)
    description = say("poster.alt.colors", dark=len(dark), light=light)
    squares = [fill(square, "accent") for square in dark]
    figure = artist.board(description, beneath=squares, checkered=False)
    left = _SMALL_BOARD.columns + 0.6
    legend = (
        Rect(left, 1.3, 0.8, 0.8, "accent"),
        Text(left + 1.1, 1.7, 0.8, str(len(dark)), "given", "start"),
        Rect(left, 2.9, 0.8, 0.8, "blank"),
        Text(left + 1.1, 3.3, 0.8, str(light), "given", "start"),
    )
    box = figure.box._replace(width=left + 2.1)
    return [Board(replace(figure, box=box, shapes=(*figure.shapes, *legend)))]


FIGURES = {"tour": _tour, "move": _move, "choice": _choice, "colors": _colors}
