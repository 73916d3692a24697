"""Reads the pictures of panels and hints."""

from tests.readback.ant import grid
from worksheets.drawing.figure import Circle, Figure, moved
from worksheets.puzzles.ant.insect import arrowhead


def halves(figure):
    """The two grids on either side of an example's arrow."""
    arrow = [n for n, shape in enumerate(figure.shapes) if shape.role == "arrow"]
    second = moved(figure.shapes[arrow[-1] + 1 :], -(figure.box.width + 1.1) / 2, 0)
    sides = figure.shapes[: arrow[0]], second
    return [grid(Figure(figure.box, shapes, "", "")).state for shapes in sides]


def ringed_cell(figure):
    """Find the cell in the ring, by reading the empty grid with an ant in the ring's middle."""
    [ring] = [shape for shape in figure.shapes if isinstance(shape, Circle)]
    lines = [shape for shape in figure.shapes if shape.role in ("grid", "frame", "edge")]
    pointer = arrowhead((ring.x, ring.y), 0, 1, "outlined")
    return grid(Figure(figure.box, (*lines, pointer), "", "")).state.at
