"""Captions inside a figure, for a series of slides."""

import textwrap
from collections.abc import Sequence

from worksheets.drawing.figure import Figure, Text, extended
from worksheets.drawing.fonts import rough_width

_LINE_LENGTH = 44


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
