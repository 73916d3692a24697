"""Draws a free board, and says in words what is on it. Lengths are in cells."""

from collections.abc import Iterator

from worksheets.base.messages import messages
from worksheets.base.squares import Square, square_name
from worksheets.drawing.board import (
    arrow,
    centre,
    chessboard,
    cross,
    fill,
    frame,
    hole,
    piece,
    ring,
    shortened,
)
from worksheets.drawing.figure import Figure, Rect, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.board.diagram import MARKS, Diagram

_QUEEN = "♛"
_KNIGHT = "♞"
_LABEL_SIZE = 0.52
_CORNER_LABEL_SIZE = 0.28
_BARB = 0.26


def board_figure(diagram: Diagram, lang: str) -> Figure:
    """Draw the board with everything that the diagram has on it."""
    beneath: list[Shape] = [fill(square, "highlight") for square in diagram.highlight]
    for square in diagram.holes:
        beneath += hole(square)
    marks = [
        # A copier loses the tint, so a highlight has a frame too.
        *map(frame, diagram.highlight),
        *map(ring, diagram.circles),
        *_crosses(diagram),
        *_arrows(diagram),
        *_pieces(diagram),
        *_labels(diagram),
    ]
    title = messages("board", lang)("alt.board", size=str(diagram.size))
    description = _describe(diagram, lang)
    return chessboard(diagram.size, diagram.coordinates, title, description, marks, beneath=beneath)


def _crosses(diagram: Diagram) -> Iterator[Shape]:
    """Draw the crosses. One under a piece is larger, so that it can be seen."""
    with_piece = {*diagram.queens, *diagram.knights}
    for square in diagram.crosses:
        yield from cross(centre(square), reach=0.44 if square in with_piece else 0.26)


def _arrows(diagram: Diagram) -> Iterator[Shape]:
    """Draw the arrows, keeping their ends clear of whatever is on their squares."""
    occupied = {*diagram.queens, *diagram.knights, *diagram.circles, *diagram.crosses}
    occupied.update(square for square, _ in diagram.labels)
    for start, end in diagram.arrows:
        # Neighbours leave little room, and the arrow needs a shaft.
        are_neighbours = abs(start[0] - end[0]) + abs(start[1] - end[1]) == 1
        clearance = 0.3 if are_neighbours else 0.46
        barb = _BARB * 0.75 if are_neighbours else _BARB
        head, tail = (clearance if square in occupied else 0.08 for square in (start, end))
        lines = arrow(*shortened(centre(start), centre(end), head, tail), barb=barb)
        # These lines are heavier than in a rule's picture, to stand out from grid and crosses.
        yield from (line._replace(role="mark") for line in lines)


def _pieces(diagram: Diagram) -> Iterator[Shape]:
    """Draw the pieces, smaller or shifted where they share a square with something."""
    with_both_pieces = set(diagram.queens) & set(diagram.knights)
    labelled = {square for square, _ in diagram.labels}
    circled = set(diagram.circles)
    for character, squares in ((_QUEEN, diagram.queens), (_KNIGHT, diagram.knights)):
        for square in squares:
            icon = piece(square, character)
            if square in with_both_pieces:
                shift = -0.22 if character == _QUEEN else 0.22
                icon = icon._replace(x=icon.x + shift, size=0.44)
            elif square in labelled or square in circled:
                icon = icon._replace(size=0.58)
            if square in labelled:
                icon = icon._replace(y=icon.y + 0.12)
            yield icon


def _labels(diagram: Diagram) -> Iterator[Shape]:
    """Draw the labels. One moves to the top left corner if a piece or a cross is in the middle."""
    occupied = {*diagram.queens, *diagram.knights, *diagram.crosses}
    holes, circled = set(diagram.holes), set(diagram.circles)
    for square, text in diagram.labels:
        x, y = centre(square)
        width_at_size_1 = max(rough_width(text), 0.1)
        room = 0.64 if square in circled else 0.76
        size = min(_LABEL_SIZE, room / width_at_size_1)
        if square in occupied:
            size = min(size, _CORNER_LABEL_SIZE)
            x = x - 0.39 + size * width_at_size_1 / 2
            y -= 0.29
        # A patch behind the label keeps a hole's stripes or a circle from running through it.
        if square in holes or (square in occupied and square in circled):
            width = size * width_at_size_1
            background = "paper" if square in holes else _background_of(diagram, square)
            yield Rect(x - width / 2 - 0.03, y - size / 2, width + 0.06, size, background)
        yield Text(x, y, size, text, "given")


def _background_of(diagram: Diagram, square: Square) -> Role:
    if square in diagram.highlight:
        return "highlight"
    return "dark" if diagram.size.is_dark(square) else "paper"


def _describe(diagram: Diagram, lang: str) -> str:
    """Return a sentence for each kind of thing on the board, which says where they are."""
    say = messages("board", lang)

    def name(square: Square) -> str:
        return square_name(square, diagram.size, diagram.coordinates, lang)

    items_by_kind = {mark: list(map(name, getattr(diagram, mark))) for mark in MARKS}
    items_by_kind["arrows"] = [
        say("alt.arrow", start=name(start), end=name(end)) for start, end in diagram.arrows
    ]
    items_by_kind["labels"] = [
        say("alt.label", square=name(square), text=text) for square, text in diagram.labels
    ]
    sentences = [
        say(f"alt.{kind}", count=len(items), items=say.listed(items))
        for kind, items in items_by_kind.items()
        if items
    ]
    return " ".join(sentences) or say("alt.empty")
