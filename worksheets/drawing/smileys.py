"""Three faces, for a child to say how it went."""

from worksheets.drawing.figure import Box, Circle, Figure, Line, Shape


def _smiley(smile: float) -> Figure:
    """Return a face that smiles so much. With a negative `smile`, it looks sad."""
    across = [step / 4 for step in range(-4, 5)]
    mouth = tuple((0.5 + 0.23 * x, 0.69 + smile * (0.6 - x * x)) for x in across)
    shapes: list[Shape] = [Circle(0.5, 0.5, 0.48, "edge"), Line(mouth, "edge")]
    shapes += [Circle(x, 0.38, 0.05, "piece") for x in (0.34, 0.66)]
    return Figure(Box(0, 0, 1, 1), tuple(shapes), "", "")


SMILEYS = tuple(map(_smiley, (0.12, 0, -0.12)))
