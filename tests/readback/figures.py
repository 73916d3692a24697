"""Reads boards off a figure's shapes by their places alone."""

from math import floor

from tests.readback.seen import Seen
from worksheets.drawing.figure import Circle, Icon, Line, Rect, Text
from worksheets.model.blocks import Gap, Table, Ticks, Words, boards_in
from worksheets.model.printed import printed_blocks

_WIDTHS = {"grid": 1, "box": 3, "region": 3, "hatch": 1}


def frames(figure):
    return [s for s in figure.shapes if isinstance(s, Rect) and s.role in ("frame", "box")]


def read_boards(figure):
    return [_read(figure, frame) for frame in frames(figure)]


def _is_small(text):
    """Tell whether the text is a candidate, or a number in a square's corner."""
    return text.anchor == "start" or (text.text.isdigit() and text.size < 0.37)


def _read(figure, frame):
    seen = Seen(round(frame.height), round(frame.width))
    squares = set(seen.squares)

    def square(x, y):
        return floor(y - frame.y), floor(x - frame.x)

    for shape in figure.shapes:
        if isinstance(shape, Line):
            ends = [(x - frame.x, y - frame.y) for x, y in (shape.points[0], shape.points[-1])]
            if shape.role in _WIDTHS:
                seen.rule(*ends, _WIDTHS[shape.role])
            along = [square(*point) for point in shape.points]
            if set(along) <= squares and shape.role in ("cross", "mark") and len(set(along)) == 1:
                seen.crosses.add(along[0])
            elif set(along) <= squares and shape.role in ("path", "route", "closing"):
                seen.lines.append(along)
        elif shape is frame or (at := square(shape.x, shape.y)) not in squares:
            continue
        elif isinstance(shape, Text) and _is_small(shape):
            seen.small.setdefault(at, []).append(shape.text)
        elif isinstance(shape, Text):
            seen.texts[at] = shape.text
            if shape.role in ("given", "answer"):
                seen.bold.add(at)
        elif isinstance(shape, Icon):
            seen.pieces[at] = shape.character
        elif isinstance(shape, Circle | Rect) and shape.role in ("mark", "choice", "node"):
            seen.rings.add(at)
    return seen


def _in_reading_order(blocks):
    for block in blocks:
        yield block
        for inner in ("blocks", "boards", "aside"):
            yield from _in_reading_order(getattr(block, inner, ()))


def _printed(cell, filled):
    if not isinstance(cell, Ticks | Gap):
        return cell
    if not filled:
        return ""
    return cell.answer if isinstance(cell, Gap) else cell.choices[cell.right]


class Side:
    """What the pupils' page or the key prints of one part."""

    def __init__(self, blocks):
        blocks = printed_blocks(blocks)
        self.blocks = list(_in_reading_order(blocks))
        self.sources = list(boards_in(blocks))
        self.boards = [seen for board in self.sources for seen in read_boards(board.figure)]
        words = [block for block in self.blocks if isinstance(block, Words)]
        self.words = [block.text for block in words]
        self.replies = [block.text for block in words if block.style == "answer"]
        self.caption = self.sources[0].caption if self.sources else ""

    @property
    def rows(self):
        """Return the table as it is printed. Of boxes to tick, only the ticked choice is read."""
        [table] = [block for block in self.blocks if isinstance(block, Table)]
        return [[_printed(cell, table.filled) for cell in row] for row in table.rows]
