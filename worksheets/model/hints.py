"""A hint is a sentence. One about a position also shows that position."""

from typing import Self

from worksheets.drawing.figure import Figure


class DrawnHint(str):
    """A hint's sentence, with a small figure that its card prints beside it."""

    __slots__ = ("figure",)

    figure: Figure

    def __new__(cls, text: str, figure: Figure) -> Self:
        hint = super().__new__(cls, text)
        hint.figure = figure
        return hint


def figure_of(hint: str) -> Figure | None:
    return hint.figure if isinstance(hint, DrawnHint) else None
