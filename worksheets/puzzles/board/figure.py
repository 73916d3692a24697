"""Draws a free board, and says in words what is on it."""

from collections.abc import Collection, Iterator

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
from worksheets.drawing.figure import Figure, Rect, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.board.diagram import MARKS, Diagram

_QUEEN, _KNIGHT = "♛", "♞"
# In cells.
_LABEL, _CORNER_LABEL, _BARB = 0.52, 0.28, 0.26


def board_figure(diagram: Diagram, lang: str) -> Figure:
    # A copier loses the tint, so a highlight has a frame too.
    beneath: list[Shape] = [fill(square, "highlight") for square in diagram.highlight]
    for square in diagram.holes:
        beneath += hole(square)
    marks = [
        *map(frame, diagram.highlight),
        *(ring(square) for square in diagram.circles),
        *(line for square in diagram.crosses for line in _cross(diagram, square)),
        *_arrows(diagram),
        *_pieces(diagram),
        *_labels(diagram),
    ]
    title = messages("board", lang)("alt.board", size=str(diagram.size))
    words = _in_words(diagram, lang)
    return chessboard(diagram.size, diagram.coordinates, title, words, marks, beneath=beneath)


def _cross(diagram: Diagram, square: Square) -> list[Shape]:
    """Under a piece, it reaches far enough to be seen."""
    is_covered = square in diagram.queens or square in diagram.knights
    return cross(centre(square), 0.44 if is_covered else 0.26)


def _arrows(diagram: Diagram) -> Iterator[Shape]:
    taken = {*diagram.queens, *diagram.knights, *diagram.circles, *diagram.crosses}
    taken |= dict(diagram.labels).keys()
    for start, end in diagram.arrows:
        # Neighbours leave little room, and the arrow needs a shaft.
        is_short = abs(start[0] - end[0]) + abs(start[1] - end[1]) == 1
        clear = 0.3 if is_short else 0.46
        head, tail = (clear if square in taken else 0.08 for square in (start, end))
        barb = _BARB * (0.75 if is_short else 1)
        lines = arrow(*shortened(centre(start), centre(end), head, tail), barb=barb)
        # Heavier than in a rule's picture, to stand out from the grid and from crosses.
        yield from (line._replace(role="mark") for line in lines)


def _pieces(diagram: Diagram) -> Iterator[Shape]:
    shared, labelled = {*diagram.queens} & {*diagram.knights}, dict(diagram.labels)
    circled = set(diagram.circles)
    for squares, character, side in ((diagram.queens, _QUEEN, -1), (diagram.knights, _KNIGHT, 1)):
        for square in squares:
            icon = piece(square, character)
            if square in shared:
                icon = icon._replace(x=icon.x + side * 0.22, size=0.44)
            elif square in labelled or square in circled:
                icon = icon._replace(size=0.58)
            yield icon._replace(y=icon.y + 0.12) if square in labelled else icon


def _labels(diagram: Diagram) -> Iterator[Shape]:
    """A label yields the middle of its square to a piece or a cross."""
    taken = {*diagram.queens, *diagram.knights, *diagram.crosses}
    holes, circles = set(diagram.holes), set(diagram.circles)
    for square, text in diagram.labels:
        (x, y), width = centre(square), max(rough_width(text), 0.1)
        size = min(_LABEL, (0.64 if square in circles else 0.76) / width)
        if square in taken:
            size = min(size, _CORNER_LABEL)
            x, y = x - 0.39 + size * width / 2, y - 0.29
        if square in holes or (square in taken and square in circles):
            yield _backing(diagram, square, holes, (x, y), size * width, size)
        yield Text(x, y, size, text, "given")


def _backing(
    diagram: Diagram,
    square: Square,
    holes: Collection[Square],
    middle: tuple[float, float],
    width: float,
    height: float,
) -> Rect:
    """Keeps lines from running through a label."""
    x, y = middle
    patch = Rect(x - width / 2 - 0.03, y - height / 2, width + 0.06, height, "paper")
    if square in holes:
        return patch
    if square in diagram.highlight:
        return patch._replace(role="highlight")
    return patch._replace(role="dark") if diagram.size.is_dark(square) else patch


def _in_words(diagram: Diagram, lang: str) -> str:
    say = messages("board", lang)

    def name(square: Square) -> str:
        return square_name(square, diagram.size, diagram.coordinates, lang)

    listed = {key: list(map(name, getattr(diagram, key))) for key in MARKS}
    listed["arrows"] = [say("alt.arrow", start=name(a), end=name(b)) for a, b in diagram.arrows]
    listed["labels"] = [say("alt.label", square=name(at), text=text) for at, text in diagram.labels]
    sentences = [
        say(f"alt.{key}", count=len(items), items=say.listed(items))
        for key, items in listed.items()
        if items
    ]
    return " ".join(sentences) or say("alt.empty")
