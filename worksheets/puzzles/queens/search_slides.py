"""The search in pictures: the board alone, or beside the running line of code and the stack."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, ring
from worksheets.drawing.captions import with_large_type
from worksheets.drawing.figure import Box, Figure, Line, Rect, Role, Shape, Text, moved
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.queens.artist import QueensArtist, crosses_on
from worksheets.puzzles.queens.printed_program import recursive_method
from worksheets.puzzles.queens.school_search import SearchStep

# These lengths are in points. Below its title, a slide has three columns: board, code and stack.
_WIDTH = 890
_HEIGHT = 470
_GAP = 14
_BOARD_WIDTH = 280
_STACK_WIDTH = 172
_CODE_LEFT = _BOARD_WIDTH + _GAP
_STACK_LEFT = _WIDTH - _STACK_WIDTH
_CODE_WIDTH = _STACK_LEFT - _GAP - _CODE_LEFT
_TITLE_Y = 16
_HEADING_Y = 72
_COLUMN_TOP = 92
_TITLE_SIZE = 28
_TEXT_SIZE = 20.2
_ROOM_FOR_POINTER = 22
_INDENT_PER_SPACE = 3.5
_HEIGHT_FOR_TWO_LINES = 48


class SearchSnapshot(NamedTuple):
    """The board just after the search has started, changed a queen or found a solution."""

    event: Literal["start", "place", "take-back", "solution"]
    figure: Figure
    caption: str
    running_row: int
    """The row of the call that is running."""
    queens: Sequence[Square]


def snapshots(
    artist: QueensArtist, given: Sequence[Square], steps: Iterable[SearchStep]
) -> Iterator[SearchSnapshot]:
    """Yield a snapshot of the start, and one of each step that does more than refuse a square.

    Squares that failed stay crossed out until the search leaves their row.
    """

    def draw(placed: Sequence[Square], marks: Sequence[Shape], caption: str) -> Figure:
        if given:
            return artist.position(given, placed, marks, caption)
        return artist.position(placed, (), marks, caption)

    caption = artist.say("slide.start")
    yield SearchSnapshot("start", draw((), (), caption), caption, 0, given)
    failed: list[Square] = []
    for kind, square, placed in steps:
        if kind == "refuse":
            failed.append(square)
            continue
        if kind == "solution":
            caption = artist.say("slide.solution")
            marks: list[Shape] = []
            row = artist.size
        else:
            key = "slide.place" if kind == "place" else "slide.take_back"
            caption = artist.say(key, square=artist.name(square))
            marks = [*crosses_on(failed), ring(square, radius=0.47)]
            row = square[0]
        yield SearchSnapshot(kind, draw(placed, marks, caption), caption, row, [*given, *placed])
        if kind == "take-back":
            failed = [earlier for earlier in failed if earlier < square] + [square]


def slide_with_program(
    artist: QueensArtist, snapshot: SearchSnapshot, given: Sequence[Square]
) -> Figure:
    """Draw a whole slide: the board, the program and the call stack. Its unit is a board's cell."""
    title_size = min(_TITLE_SIZE, _WIDTH / rough_width(snapshot.caption))
    code_heading_left = _CODE_LEFT + _ROOM_FOR_POINTER
    shapes_in_points = [
        Text(0, _TITLE_Y, title_size, snapshot.caption, "given", "start"),
        *moved(_code_column(artist, snapshot, has_given=bool(given)), _CODE_LEFT, 0),
        *moved(_stack_column(artist, snapshot), _STACK_LEFT, 0),
        _heading(code_heading_left, artist.say("slide.program")),
        _heading(_STACK_LEFT, artist.say("slide.stack")),
    ]
    box = snapshot.figure.box
    cell = _BOARD_WIDTH / box.width
    board = with_large_type(snapshot.figure, _TEXT_SIZE / cell)
    shapes = moved(board.shapes, -box.left, _COLUMN_TOP / cell - box.top)
    shapes += [_in_cells(shape, cell) for shape in shapes_in_points]
    whole_slide = Box(0, 0, _WIDTH / cell, _HEIGHT / cell)
    return Figure(whole_slide, tuple(shapes), snapshot.figure.title, snapshot.figure.description)


def _heading(left: float, text: str) -> Text:
    return Text(left, _HEADING_Y, _TEXT_SIZE, text, "given", "start")


def _code_column(artist: QueensArtist, snapshot: SearchSnapshot, *, has_given: bool) -> list[Shape]:
    """Draw the recursive method, with a shade and a pointer on the line that is running."""
    lines = recursive_method(artist.lang, skips_given_rows=has_given)
    line_height = (_HEIGHT - _COLUMN_TOP) / len(lines)
    shapes: list[Shape] = []
    for index, line in enumerate(lines):
        spaces = len(line.text) - len(line.text.lstrip())
        x = _ROOM_FOR_POINTER + spaces * _INDENT_PER_SPACE
        y = _COLUMN_TOP + (index + 0.5) * line_height
        role: Role = "note"
        if line.event == snapshot.event:
            role = "given"
            shapes.append(Rect(0, y - line_height / 2, _CODE_WIDTH, line_height, "shade"))
            shapes += arrow((2, y), (18, y), barb=7)
        shapes.append(Text(x, y, _TEXT_SIZE, line.text.strip(), role, "start"))
    return shapes


def _stack_column(artist: QueensArtist, snapshot: SearchSnapshot) -> list[Shape]:
    """Draw the open calls piled up from the bottom, each with its queen if there is room."""
    queen_in_row = {queen[0]: queen for queen in snapshot.queens}
    height = (_HEIGHT - _COLUMN_TOP) / (artist.size + 1)
    text_size = min(_TEXT_SIZE, height * 0.8)
    shapes: list[Shape] = []
    for row in range(snapshot.running_row + 1):
        top = _COLUMN_TOP + (artist.size - row) * height
        outline = Rect(0, top, _STACK_WIDTH, height, "grid")
        role: Role = "note"
        if row == snapshot.running_row:
            role = "given"
            shapes += [outline._replace(role="shade"), outline._replace(role="frame")]
        else:
            shapes.append(outline)
        lines = [f"{artist.say('name.fill')}({row})"]
        if row in queen_in_row and height > _HEIGHT_FOR_TWO_LINES:
            lines.append(artist.name(queen_in_row[row]))
        for index, line in enumerate(lines):
            lines_from_middle = index - (len(lines) - 1) / 2
            y = top + height / 2 + lines_from_middle * text_size * 1.15
            shapes.append(Text(_STACK_WIDTH / 2, y, text_size, line, role))
    return shapes


def _in_cells(shape: Shape, cell: float) -> Shape:
    """Convert a line, rectangle or text from points to cells that are `cell` points wide."""
    if isinstance(shape, Line):
        return Line(tuple((x / cell, y / cell) for x, y in shape.points), shape.role)
    shape = shape._replace(x=shape.x / cell, y=shape.y / cell)
    if isinstance(shape, Rect):
        return shape._replace(width=shape.width / cell, height=shape.height / cell)
    assert isinstance(shape, Text)
    return shape._replace(size=shape.size / cell)
