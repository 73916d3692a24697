"""The figures of tasks that show positions together with a list of moves."""

from collections.abc import Sequence

from worksheets.drawing.figure import Box, Figure, Shape, moved
from worksheets.puzzles.hanoi.artist import ROOM_FOR_ARROW, HanoiArtist
from worksheets.puzzles.hanoi.move_boxes import BOX_PITCH, WrittenMove, move_text, rows_of_boxes
from worksheets.puzzles.hanoi.rules import Position
from worksheets.puzzles.hanoi.shapes import arrow_to_the_right, small_text

_HEADING_HEIGHT = ROOM_FOR_ARROW
"""A position under a heading lines up with one under an arrow."""
_HEADING_Y = 0.2
_BETWEEN_START_AND_GOAL = 1.3
_ABOVE_GOAL = 0.3
_ABOVE_BOXES = 0.1
_LIST_WIDTH = 2.7
_LIST_LINE_HEIGHT = 0.58
_GAP = 0.4
_WIDEST_ANSWER = 16
"""Two figures of this width stand side by side in the key of a class set."""
_WIDTH_OF_MOVES_ALONE = 5 * BOX_PITCH


def _under_heading(
    artist: HanoiArtist, heading_key: str, position: Position, bold: Sequence[int] = ()
) -> Figure:
    """Draw a position under a heading, such as "Start"."""
    stacks = artist.stacks(position)
    heading = artist.say(heading_key)
    pegs = moved(artist.shapes(stacks, bold), 0, _HEADING_HEIGHT)
    return Figure(
        box=Box(0, 0, artist.width, _HEADING_HEIGHT + artist.height),
        shapes=(small_text(artist.width / 2, _HEADING_Y, heading), *pegs),
        title=artist.title,
        description=artist.say("alt.named", name=heading, pegs=artist.describe(stacks)),
    )


def _describe_moves(artist: HanoiArtist, moves: Sequence[WrittenMove], *, filled: bool) -> str:
    return artist.say("alt.moves", moves=", ".join(move.in_words(filled=filled) for move in moves))


def start_and_goal(
    artist: HanoiArtist,
    start: Position,
    goal: Position,
    moves: Sequence[WrittenMove],
    *,
    filled: bool,
) -> Figure:
    """Draw the two positions, and below them a box for each move. `filled` draws the key."""
    first = _under_heading(artist, "start", start)
    last = _under_heading(artist, "goal", goal)
    width = 2 * artist.width + _BETWEEN_START_AND_GOAL
    height = first.box.height
    positions = list(first.shapes)
    if filled and width > _WIDEST_ANSWER:
        positions += moved(last.shapes, 0, height + _ABOVE_GOAL)
        width = artist.width
        height = 2 * height + _ABOVE_GOAL
    else:
        arrow_y = _HEADING_HEIGHT + artist.height / 2
        positions += arrow_to_the_right(width / 2 - 0.45, width / 2 + 0.45, arrow_y)
        positions += moved(last.shapes, artist.width + _BETWEEN_START_AND_GOAL, 0)

    boxes, extent = rows_of_boxes(moves, width, filled=filled)
    whole_width = max(width, extent.width)
    boxes_top = height + _ABOVE_BOXES
    shapes = moved(positions, (whole_width - width) / 2, 0)
    shapes += moved(boxes, (whole_width - extent.width) / 2, boxes_top)
    sentences = [first.description, last.description, _describe_moves(artist, moves, filled=filled)]
    box = Box(0, 0, whole_width, boxes_top + extent.height)
    return Figure(box, tuple(shapes), artist.title, " ".join(sentences))


def moves_alone(artist: HanoiArtist, moves: Sequence[WrittenMove]) -> Figure:
    """Draw the filled boxes without the positions, for a reader who has the task at hand."""
    boxes, extent = rows_of_boxes(moves, _WIDTH_OF_MOVES_ALONE, filled=True)
    return Figure(extent, tuple(boxes), artist.title, _describe_moves(artist, moves, filled=True))


def start_and_moves(artist: HanoiArtist, start: Position, moves: Sequence[WrittenMove]) -> Figure:
    """Draw the start, with a numbered list of the moves to its right."""
    first = _under_heading(artist, "start", start)
    numbers_x = artist.width + 0.85
    moves_x = numbers_x + 0.8
    heading = small_text(numbers_x + 0.5, _HEADING_Y, artist.say("moves"))
    shapes: list[Shape] = [*first.shapes, heading]
    for index, move in enumerate(moves):
        y = _HEADING_HEIGHT + (index + 0.5) * _LIST_LINE_HEIGHT
        shapes.append(small_text(numbers_x, y, f"{index + 1}.", anchor="end"))
        shapes.append(move_text(moves_x, y, move, filled=True)._replace(role="given"))
    height = _HEADING_HEIGHT + max(artist.height, len(moves) * _LIST_LINE_HEIGHT)
    box = Box(0, 0, artist.width + _LIST_WIDTH - _GAP, height)
    description = f"{first.description} {_describe_moves(artist, moves, filled=True)}"
    return Figure(box, tuple(shapes), artist.title, description)


def end_position(artist: HanoiArtist, end: Position) -> Figure:
    """Draw the position that pupils are to find, or empty pegs if `end` is empty."""
    return _under_heading(artist, "end", end, bold=range(1, artist.disks + 1))


def side_by_side(left: Figure, right: Figure) -> Figure:
    """Join two figures into one, with their tops level."""
    right_x = left.box.width + _GAP
    shapes = (*left.shapes, *moved(right.shapes, right_x, 0))
    box = Box(0, 0, right_x + right.box.width, max(left.box.height, right.box.height))
    return Figure(box, shapes, left.title, f"{left.description} {right.description}")
