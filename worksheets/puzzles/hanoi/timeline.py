"""Draws a tower's moves in a row, to show where the plan's three steps lie among them."""

from worksheets.base.messages import Messages
from worksheets.drawing.figure import Box, Figure, Line, Shape
from worksheets.puzzles.hanoi.calls import TowerCall
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.shapes import rounded_bar, small_text, tint_of

_PITCH = 1.05
_BOX_SIDE = 0.8
_BESIDE_THE_MIDDLE = 0.6
"""The extra room on either side of the middle move, which its label needs."""
_HEADING_Y, _BOXES_Y, _BRACKET_Y, _LABEL_Y, _PEGS_Y = 0.25, 1.15, 1.85, 2.3, 2.9
_BRACKET_HEIGHT = 0.15
_HEIGHT = 3.2


def timeline_figure(tower: TowerCall, say: Messages) -> Figure:
    """Draw a numbered box for each move, with a bracket and a label below each step of the plan."""
    middle = tower.move_number
    move_count = 2 * middle - 1
    width = move_count * _PITCH + 2 * _BESIDE_THE_MIDDLE
    aside, back = tower.inner_calls
    steps = [
        (say("halving.smaller_tower"), aside, range(1, middle)),
        (say("halving.disk", disk=tower.disks), tower, range(middle, middle + 1)),
        (say("halving.smaller_tower"), back, range(middle + 1, move_count + 1)),
    ]

    heading = say("halving.heading", disks=tower.disks, move=as_arrow(tower))
    shapes: list[Shape] = [small_text(width / 2, _HEADING_Y, heading, "given")]
    sentences = [f"{heading}."]
    for index, (label, call, numbers) in enumerate(steps):
        xs = [(number - 0.5) * _PITCH + index * _BESIDE_THE_MIDDLE for number in numbers]
        for number, x in zip(numbers, xs, strict=True):
            box = rounded_bar(x, _BOXES_Y, _BOX_SIDE, _BOX_SIDE, "blank", radius=0.16)
            if number == middle:
                shapes += [box._replace(role=tint_of(tower.disks)), box._replace(role="mark")]
            else:
                shapes.append(box)
            shapes.append(small_text(x, _BOXES_Y, str(number)))
        shapes += _bracket(xs[0], xs[-1], label, as_arrow(call))
        listed = say.listed(numbers)
        sentences.append(
            say("alt.step", count=len(numbers), numbers=listed, what=label, move=as_arrow(call))
        )
    return Figure(Box(0, 0, width, _HEIGHT), tuple(shapes), heading, " ".join(sentences))


def _bracket(first_x: float, last_x: float, label: str, pegs: str) -> list[Shape]:
    """Draw a bracket below the boxes with these centres, and two lines of text below it."""
    left, right = first_x - _BOX_SIDE / 2, last_x + _BOX_SIDE / 2
    top = _BRACKET_Y - _BRACKET_HEIGHT
    centre = (left + right) / 2
    return [
        Line(((left, top), (left, _BRACKET_Y), (right, _BRACKET_Y), (right, top)), "edge"),
        small_text(centre, _LABEL_Y, label),
        small_text(centre, _PEGS_Y, pegs),
    ]
