"""The slides that open a deck and a lesson: a picture above large words, all in the middle."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.drawing.node_ids import NodeId
from worksheets.drawing.page import Placed, PlacedFigure, PlacedLine, PlacedText, shifted
from worksheets.layout.ladder import DoesNotFit, first_fit
from worksheets.layout.metrics import Column
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import text_strips

_PICTURE_HEIGHT, _BETWEEN_PICTURES, _RULE_WIDTH = 52 * MM, 10 * MM, 60 * MM
_TEXT_SHARE = 0.88
"""The share of the slide's width that a line may take."""
_TITLE_SIZE, _TEXT_SIZE = 52, 29
_SCALES = (1, 0.85, 0.7, 0.55, 0.4)
"""Long words shrink together with the picture, but never below a slide's least type."""


def title_shapes(
    title: str, lines: Sequence[str], pictures: Sequence[Figure], column: Column, source: NodeId
) -> list[Placed]:
    """Return the pictures in a row, the title below them, and then the lines."""
    metrics = replace(column.metrics, type_scale=1)
    text_column = Column(metrics, 0, column.width * _TEXT_SHARE)

    def at_scale(scale: float) -> list[Placed]:
        title_size, size = (metrics.legible(usual * scale) for usual in (_TITLE_SIZE, _TEXT_SIZE))
        strips = _picture_row(pictures, _PICTURE_HEIGHT * scale, column.width)
        strips += spaced(text_strips(title, text_column, title_size, "bold"), size * 0.8)
        rule = PlacedLine(-_RULE_WIDTH / 2, 0, _RULE_WIDTH, 0, metrics.accent_pen(2))
        strips.append(Strip(size * 0.3, [rule], gap=size * 0.4))
        for line in lines:
            strips += spaced(text_strips(line, text_column, size), size * 0.4)
        free = column.room - stack_height(strips)
        if free < 0:
            raise DoesNotFit
        return list(map(_centred, stacked(strips, y=free / 2)))

    return shifted(first_fit(_SCALES, at_scale), column.width / 2, 0, source)


def _picture_row(pictures: Sequence[Figure], height: float, room: float) -> list[Strip]:
    """Return the pictures at one height, to the left and to the right of the strip's origin."""
    if not pictures:
        return []
    gaps = _BETWEEN_PICTURES * (len(pictures) - 1)
    aspects = [picture.box.width / picture.box.height for picture in pictures]
    height = min(height, (room * _TEXT_SHARE - gaps) / len(pictures) / max(aspects))
    pitch = max(aspects) * height + _BETWEEN_PICTURES
    strip = Strip(height)
    for index, (picture, aspect) in enumerate(zip(pictures, aspects, strict=True)):
        left = (index - (len(pictures) - 1) / 2) * pitch - aspect * height / 2
        strip.shapes.append(PlacedFigure(left, 0, picture, height / picture.box.height))
    return [strip]


def _centred(shape: Placed) -> Placed:
    return shape._replace(anchor="middle") if isinstance(shape, PlacedText) else shape
