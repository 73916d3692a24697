"""Turns a page for a language that is written from right to left.

Every page is laid out with its start on the left, and mirrored at the very end. Mirroring moves
each shape to the other side, but does not flip it. A program moves as a whole.
"""

from itertools import groupby

from worksheets.drawing.figure import Anchor
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.page import Page, Placed, PlacedFigure, PlacedLine, PlacedText, shifted

_OPPOSITE: dict[Anchor, Anchor] = {"start": "end", "middle": "middle", "end": "start"}


def mirrored(page: Page, fonts: Fonts) -> Page:
    width = page.size[0]
    shapes: list[Placed] = []
    for source, group in groupby(page.shapes, lambda shape: shape.source):
        if source.role == "program":
            program = list(group)
            left = min(shape.x for shape in program)
            right = max(shape.x + _width(shape, fonts) for shape in program)
            shapes += shifted(program, width - right - left, 0)
        else:
            shapes += [_mirrored_shape(shape, width, fonts) for shape in group]
    return Page(page.size, shapes, page.bookmarks)


def _mirrored_shape(shape: Placed, page_width: float, fonts: Fonts) -> Placed:
    if isinstance(shape, PlacedText):
        return shape._replace(x=page_width - shape.x, anchor=_OPPOSITE[shape.anchor])
    return shape._replace(x=page_width - shape.x - _width(shape, fonts))


def _width(shape: Placed, fonts: Fonts) -> float:
    if isinstance(shape, PlacedText):
        return fonts.width(shape.text, shape.weight) * shape.size
    if isinstance(shape, PlacedFigure):
        return shape.figure.box.width * shape.scale
    return shape.across if isinstance(shape, PlacedLine) else shape.width
