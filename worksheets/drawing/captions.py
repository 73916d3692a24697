"""Captions and large type in a figure, for slides."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace

from worksheets.drawing.figure import Figure, Text, extended
from worksheets.drawing.fonts import rough_width

_LINE_LENGTH = 44
_LARGEST_LABEL = 0.54
"""The size of the largest coordinates, in cells, that the room around a board holds."""


def largest_size(text: Text) -> float:
    """Return the size to which a figure's text has room to grow."""
    if text.role == "label" and not text.largest:
        return max(text.size, _LARGEST_LABEL)
    return max(text.size, text.largest)


def with_large_type(figure: Figure, size: float) -> Figure:
    """Return the figure with its small texts grown to this size, as far as they have room."""
    shapes = (
        shape._replace(size=min(size, largest_size(shape)))
        if isinstance(shape, Text) and shape.size < size
        else shape
        for shape in figure.shapes
    )
    return replace(figure, shapes=tuple(shapes))


def captioned(figures: Sequence[Figure], captions: Sequence[str]) -> list[Figure]:
    """Put a caption under each figure. All get the same room, so that the board stays still."""
    wrapped = [textwrap.wrap(caption, _LINE_LENGTH) for caption in captions]
    box = figures[0].box
    width = box.width + box.left
    size = width / max(20, *(rough_width(line) for lines in wrapped for line in lines))
    height = size * (0.7 + 1.3 * max(map(len, wrapped)))
    with_captions = []
    for figure, lines in zip(figures, wrapped, strict=True):
        texts = [
            Text(width / 2, size * 1.3 * n, size, line, "note") for n, line in enumerate(lines, 1)
        ]
        with_captions.append(extended(figure, height, texts))
    return with_captions
