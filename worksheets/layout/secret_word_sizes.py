"""The rows and the type of a secret word's table. Pages and Word share them."""

from typing import NamedTuple

from worksheets.layout.block_sizes import box_size, even_row_length
from worksheets.layout.metrics import Column
from worksheets.model.blocks import LetterColumn, SecretWord

# These are multiples of the body size.
_GAP = 0.45
_WIDEST_COLUMN = 4.6
_LETTER_CELL = 1.7
_PADDING = 0.6


class LetterPlace(NamedTuple):
    letter: LetterColumn
    column: Column


def letter_rows(block: SecretWord, inside: Column) -> list[list[LetterPlace]]:
    """Put the columns side by side, in as few rows as can hold them."""
    metrics = inside.metrics
    size = answer_size(inside)
    answers = [answer for letter in block.columns for answer, _ in letter.rows]
    widest = max(metrics.fonts.width(answer) for answer in answers)
    needed = max((widest + _PADDING + _LETTER_CELL) * size, box_size(metrics).width)

    gap = _GAP * metrics.body
    most_in_a_row = max(1, int((inside.width + gap) / (needed + gap)))
    length = even_row_length(len(block.columns), most_in_a_row)
    width = min((inside.width + gap) / length - gap, max(needed, _WIDEST_COLUMN * metrics.body))
    pitch = min((inside.width + gap) / length, width * 1.45)
    first = (inside.width - pitch * (length - 1) - width) / 2
    places = [inside.part(first + index * pitch, width) for index in range(length)]
    starts = range(0, len(block.columns), length)
    return [list(map(LetterPlace, block.columns[start:], places)) for start in starts]


def letter_cell_width(column: Column) -> float:
    """Return the width of the cells with the letters, at the end of one column."""
    return _LETTER_CELL * answer_size(column)


def answer_size(column: Column) -> float:
    return column.metrics.legible(column.metrics.body * 0.9)


def heading_size(column: Column) -> float:
    return column.metrics.legible(column.metrics.small * 0.9)
