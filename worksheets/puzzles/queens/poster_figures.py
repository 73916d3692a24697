"""The figures of the poster on the eight queens, which any text of a teacher's can show."""

from dataclasses import replace

from worksheets.drawing.board import arrow
from worksheets.drawing.figure import Box, Circle, Figure, Rect, Role, Shape, Text, moved
from worksheets.model.blocks import Board
from worksheets.model.exercise import View
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.solver import all_families
from worksheets.puzzles.queens.symmetry import FULL_FAMILY, turned

_SIZE, _SMALL_SIZE = 8, 5
# These lengths are in cells.
_RIM, _GAP_FOR_ARROW = 0.16, 2


def _families(view: View) -> list[Board]:
    """Return one solution of each family. That of a smaller family has a heavy rim."""
    say, artist = view.words("queens"), QueensArtist(_SIZE, "none", view.lang)
    rim = (
        Rect(-_RIM, -_RIM, _SIZE + 2 * _RIM, _SIZE + 2 * _RIM, "contrast"),
        Rect(0, 0, _SIZE, _SIZE, "paper"),
    )
    boards = []
    for number, members in enumerate(all_families(_SIZE), 1):
        figure = artist.solution(members[0])
        if len(members) < FULL_FAMILY:
            figure = replace(figure, shapes=(*rim, *figure.shapes))
        caption = say("poster.members", count=len(members))
        boards.append(Board(figure, "glance", f"{number:02}", str(number), caption))
    return boards


def _move(view: View) -> list[Board]:
    picture = panels.rule(view).picture
    assert picture
    return [Board(picture)]


def _turn(view: View) -> list[Board]:
    """Return a small solution, and beside it the same after a quarter turn."""
    artist = QueensArtist(_SMALL_SIZE, "none", view.lang)
    solution = next(family[0] for family in all_families(_SMALL_SIZE) if len(family) == FULL_FAMILY)
    before, after = artist.solution(solution), artist.solution(turned(solution))
    left, middle = _SMALL_SIZE + _GAP_FOR_ARROW, _SMALL_SIZE / 2
    link = arrow((_SMALL_SIZE + 0.4, middle), (left - 0.4, middle), barb=0.45)
    shapes = (*before.shapes, *link, *moved(after.shapes, left, 0))
    say = view.words("queens")
    description = say("poster.alt.turn", before=before.description, after=after.description)
    figure = Figure(Box(0, 0, left + _SMALL_SIZE, _SMALL_SIZE), shapes, before.title, description)
    return [Board(figure, caption=say("poster.turn"))]


def _count(view: View) -> list[Board]:
    """Return a dot for each solution, with a column for each family, above their sum."""
    say = view.words("queens")
    sizes = [len(members) for members in all_families(_SIZE)]
    shapes: list[Shape] = []
    for column, size in enumerate(sizes):
        role: Role = "accent" if size == FULL_FAMILY else "contrast"
        rows = range(FULL_FAMILY - size, FULL_FAMILY)
        shapes += [Circle(column + 0.5, (row + 0.5) * 0.7, 0.28, role) for row in rows]
    full = sizes.count(FULL_FAMILY)
    calculation = say(
        "poster.sum",
        families=full,
        members=FULL_FAMILY,
        rest=sum(sizes) - full * FULL_FAMILY,
        total=sum(sizes),
    )
    shapes.append(Text(len(sizes) / 2, 6.9, 1.55, calculation, "given"))
    figure = Figure(Box(0, 0, len(sizes), 7.7), tuple(shapes), say("poster.alt.count"), calculation)
    return [Board(figure, "glance")]


FIGURES = {"families": _families, "move": _move, "turn": _turn, "count": _count}
