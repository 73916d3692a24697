"""The figures of tasks: positions together with a list of moves, and the game to cut out."""

from collections.abc import Sequence

from worksheets.drawing.figure import Box, Figure, Line, Rect, Shape, Text, moved
from worksheets.puzzles.hanoi.figures import LEAP_ROOM, Artist
from worksheets.puzzles.hanoi.move_boxes import Entry, arrow_text, move_rows
from worksheets.puzzles.hanoi.rules import Position
from worksheets.puzzles.hanoi.shapes import LARGE_TEXT, TEXT, bar, pointer

_HEADING, _BETWEEN, _LIST_WIDTH, _LINE = LEAP_ROOM, 1.3, 2.7, 0.58
_WIDEST_ANSWER = 16
"""Any wider, and the key of a class set could not be set in two columns."""
# The game is drawn in units of 25 mm.
_GAME_WIDTH, _PIECE_HEIGHT = 6.4, 0.5


def _headed(artist: Artist, shapes: list[Shape], heading: str, left: float) -> list[Shape]:
    title = Text(artist.width / 2, 0.2, TEXT, heading, "note", largest=LARGE_TEXT)
    return moved([title, *moved(shapes, 0, _HEADING)], left, 0)


def _shown(artist: Artist, key: str, position: Position, left: float) -> tuple[list[Shape], str]:
    stacks, heading = artist.stacks(position), artist.say(key)
    words = artist.say("alt.named", name=heading, pegs=artist.in_words(stacks))
    return _headed(artist, artist.stand(stacks), heading, left), words


def listed(artist: Artist, entries: Sequence[Entry], *, filled: bool = True) -> str:
    texts = (arrow_text(e.source, e.target) if e.is_given or filled else "?" for e in entries)
    return artist.say("alt.moves", moves=", ".join(texts))


def start_and_goal(
    artist: Artist, start: Position, goal: Position, entries: Sequence[Entry], *, filled: bool
) -> Figure:
    """The two positions, and below them a box for each move."""
    width, foot = 2 * artist.width + _BETWEEN, _HEADING + artist.height
    first, opening = _shown(artist, "start", start, 0)
    last, closing = _shown(artist, "goal", goal, 0)
    if filled and width > _WIDEST_ANSWER:
        last, arrow = moved(last, 0, foot + 0.3), []
        width, foot = artist.width, 2 * foot + 0.3
    else:
        last, y = moved(last, artist.width + _BETWEEN, 0), _HEADING + artist.height / 2
        arrow = pointer((width / 2 - 0.45, y), (width / 2 + 0.45, y), 0.3)
    boxes, box = move_rows(entries, width, filled=filled)
    whole = max(width, box.width)
    shapes = (
        *moved([*first, *arrow, *last], (whole - width) / 2, 0),
        *moved(boxes, (whole - box.width) / 2, foot + 0.1),
    )
    description = f"{opening} {closing} {listed(artist, entries, filled=filled)}"
    return Figure(Box(0, 0, whole, foot + 0.1 + box.height), shapes, artist.title, description)


def start_and_moves(artist: Artist, start: Position, entries: Sequence[Entry]) -> Figure:
    """With the moves in a column to its right."""
    shapes, opening = _shown(artist, "start", start, 0)
    left = artist.width + 0.85
    shapes.append(Text(left + 0.5, 0.2, TEXT, artist.say("moves"), "note", largest=LARGE_TEXT))
    for index, entry in enumerate(entries):
        y = _HEADING + (index + 0.5) * _LINE
        shapes.append(Text(left, y, TEXT, f"{index + 1}.", "note", "end", largest=LARGE_TEXT))
        move = arrow_text(entry.source, entry.target)
        shapes.append(Text(left + 0.8, y, 0.44, move, "given", largest=LARGE_TEXT))
    height = _HEADING + max(artist.height, len(entries) * _LINE)
    box = Box(0, 0, artist.width + _LIST_WIDTH - 0.4, height)
    return Figure(box, tuple(shapes), artist.title, f"{opening} {listed(artist, entries)}")


def with_end(artist: Artist, scene: Figure, end: Position | None) -> Figure:
    """Adds the pegs on which pupils draw the result."""
    stacks, left = artist.stacks(end or ""), artist.width + _LIST_WIDTH
    stand = artist.stand(stacks, bold=range(1, artist.disks + 1))
    shapes = (*scene.shapes, *_headed(artist, stand, artist.say("end"), left))
    words = artist.say("alt.named", name=artist.say("end"), pegs=artist.in_words(stacks))
    box = scene.box._replace(width=left + artist.width)
    return Figure(box, shapes, scene.title, f"{scene.description} {words}")


def mat(artist: Artist) -> Figure:
    """Empty pegs, to lay the paper disks on."""
    pitch, floor = _GAME_WIDTH / len(artist.pegs), artist.disks * _PIECE_HEIGHT + 0.25
    middles = {peg: (index + 0.5) * pitch for index, peg in enumerate(artist.pegs)}
    shapes: list[Shape] = [
        bar(x, floor / 2 + 0.05, 0.13, floor + 0.1, "blank") for x in middles.values()
    ]
    shapes.append(bar(_GAME_WIDTH / 2, floor + 0.2, _GAME_WIDTH, 0.4, "outlined", 0.08))
    shapes += [Text(x, floor + 0.2, 0.28, peg, "given") for peg, x in middles.items()]
    description = artist.say("alt.mat", pegs=artist.say.listed(artist.pegs))
    return Figure(Box(0, 0, _GAME_WIDTH, floor + 0.4), tuple(shapes), artist.title, description)


def pieces(artist: Artist) -> Figure:
    """The disks in one strip, so that a few straight cuts part them. It is as wide as the mat."""
    widest, narrowest = _GAME_WIDTH / len(artist.pegs) * 0.9, 0.62
    step = (widest - narrowest) / max(3, artist.disks - 1)
    shapes: list[Shape] = []
    left, y = 0.0, _PIECE_HEIGHT / 2
    for index in range(artist.disks):
        width = widest - index * step
        x, outline = left + width / 2, (width - 0.1, _PIECE_HEIGHT - 0.1)
        shapes += [bar(x, y, *outline, "shade"), bar(x, y, *outline, "edge")]
        shapes.append(Text(x, y, 0.28, str(artist.disks - index), "given"))
        shapes += [Line(((left, 0), (left, _PIECE_HEIGHT)), "cut")] * bool(index)
        left += width
    shapes.append(Rect(0, 0, left, _PIECE_HEIGHT, "cut"))
    description = artist.say("alt.pieces", count=artist.disks)
    box = Box(0, 0, _GAME_WIDTH, _PIECE_HEIGHT)
    return Figure(box, tuple(shapes), artist.say("cut_outs"), description)


def beside(scene: Figure, other: Figure) -> Figure:
    left, height = scene.box.width + 0.4, max(scene.box.height, other.box.height)
    shapes = (*scene.shapes, *moved(other.shapes, left, 0))
    box = Box(0, 0, left + other.box.width, height)
    return Figure(box, shapes, scene.title, f"{scene.description} {other.description}")
