"""Captions and large type in a figure, for slides."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from worksheets.drawing.figure import Figure, Text, extended
from worksheets.drawing.fonts import rough_width

_LINE_LENGTH = 44
_LARGEST_LABEL = 0.54
"""In cells. The room around a board holds no more."""


def largest_size(text: Text) -> float:
    return max(text.size, text.largest or _LARGEST_LABEL * (text.role == "label"))


def with_large_type(figure: Figure, size: float) -> Figure:
    """Its small texts grow to this size, as far as they have room."""
    shapes = (
        shape._replace(size=min(size, largest_size(shape)))
        if isinstance(shape, Text) and shape.size < size
        else shape
        for shape in figure.shapes
    )
    return replace(figure, shapes=tuple(shapes))


def captioned(figures: Sequence[Figure], captions: Sequence[str]) -> list[Figure]:
    """All get the same room for their caption, so that the board stays still between slides."""
    wrapped = [textwrap.wrap(caption, _LINE_LENGTH) for caption in captions]
    box = figures[0].box
    width = box.width + box.left
    size = width / max(20, *(rough_width(line) for lines in wrapped for line in lines))
    height = size * (0.7 + 1.3 * max(map(len, wrapped)))
    return [
        extended(
            figure,
            height,
            (
                Text(width / 2, size * 1.3 * n, size, line, "note")
                for n, line in enumerate(lines, 1)
            ),
        )
        for figure, lines in zip(figures, wrapped, strict=True)
    ]
