"""Reads half pages and booklets back in the order in which a pupil meets their pages."""

from typing import NamedTuple

from tests.readback import pdf


class Half(NamedTuple):
    text: str
    boards: list


def halves(side):
    """The left and the right half of one side of a sheet."""
    (width, height), text = side.get_size(), side.get_textpage()
    boards = pdf.page_boards(side)
    return [
        Half(
            " ".join(text.get_text_bounded(left, 0, left + width / 2, height).split()),
            [board for board in boards if left < board.right < left + width / 2],
        )
        for left in (0, width / 2)
    ]


def folded(sides):
    """The pages of the booklet that these sides make, from its cover on."""
    sides = [halves(side) for side in sides]
    pages = []
    for front, back in reversed(list(zip(sides[::2], sides[1::2], strict=True))):
        pages = [front[1], back[0], *pages, back[1], front[0]]
    return pages
