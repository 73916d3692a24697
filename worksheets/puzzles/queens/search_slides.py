"""The search in pictures: the board alone, or beside the running line of code and the stack."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, cross, ring
from worksheets.drawing.captions import with_large_type
from worksheets.drawing.figure import Box, Figure, Line, Rect, Shape, Text, moved
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.program import search_method
from worksheets.puzzles.queens.steps import Step

# In points on a slide.
_WIDTH, _HEIGHT, _BOARD, _STACK, _GAP = 890, 470, 280, 172, 14
_TYPE, _TITLE, _TOP = 20.2, 28, 62


class Stage(NamedTuple):
    figure: Figure
    caption: str
    kind: Literal["start", "place", "take-back", "solution"]
    row: int
    """Of the call that is running."""
    queens: Sequence[Square]


def stages(artist: Artist, given: Sequence[Square], taken: Sequence[Step]) -> Iterator[Stage]:
    """Squares that failed stay crossed out until the search leaves their row."""
    say, failed = artist.say, list[Square]()

    def board(queens: Sequence[Square], ringed: Sequence[Square], text: str) -> tuple[Figure, str]:
        marks = [line for square in failed for line in cross(centre(square))]
        marks += [ring(square, radius=0.47) for square in ringed]
        black, white = (given, queens) if given else (queens, ())
        return artist.position(black, white, marks, text), text

    yield Stage(*board((), (), say("slide.start")), "start", 0, given)
    for kind, square, queens in taken:
        if kind == "refuse":
            failed.append(square)
        elif kind == "solution":
            kept, failed = failed, []
            shown = board(queens, (), say("slide.solution"))
            yield Stage(*shown, kind, artist.size, [*given, *queens])
            failed = kept
        else:
            text = say(f"slide.{kind.replace('-', '_')}", square=artist.name(square))
            yield Stage(*board(queens, [square], text), kind, square[0], [*given, *queens])
            if kind == "take-back":
                failed = [other for other in failed if other < square] + [square]


def with_program(artist: Artist, stage: Stage, given: Sequence[Square]) -> Figure:
    """A whole slide. Its unit is still the board's cell."""
    box, say = stage.figure.box, artist.say
    cell = _BOARD / box.width
    code_left, stack_left = _BOARD + _GAP, _WIDTH - _STACK
    size = min(_TITLE, _WIDTH / rough_width(stage.caption))
    shapes: list[Shape] = [Text(0, 16, size, stage.caption, "given", "start")]
    shapes += moved(_code(artist, stage, stack_left - _GAP - code_left, bool(given)), code_left, 0)
    shapes += moved(_stack(artist, stage), stack_left, 0)
    for left, key in ((code_left + 22, "slide.program"), (stack_left, "slide.stack")):
        shapes.append(Text(left, _TOP + 10, _TYPE, say(key), "given", "start"))
    labelled = with_large_type(stage.figure, _TYPE / cell)
    board = moved(labelled.shapes, -box.left, (_TOP + 30) / cell - box.top)
    return Figure(
        Box(0, 0, _WIDTH / cell, _HEIGHT / cell),
        (*board, *(_in_cells(shape, cell) for shape in shapes)),
        stage.figure.title,
        stage.figure.description,
    )


def _code(artist: Artist, stage: Stage, width: float, has_given: bool) -> list[Shape]:
    shapes: list[Shape] = []
    lines = search_method(artist.lang, has_given=has_given)
    pitch = (_HEIGHT - _TOP - 30) / len(lines)
    for index, (line, kind) in enumerate(lines):
        y, is_running = _TOP + 30 + (index + 0.5) * pitch, kind == stage.kind
        indent = 22 + (len(line) - len(line.lstrip())) * 3.5
        if is_running:
            shapes.append(Rect(0, y - pitch / 2, width, pitch, "shade"))
            shapes += arrow((2, y), (18, y), barb=7)
        role: Literal["given", "note"] = "given" if is_running else "note"
        shapes.append(Text(indent, y, _TYPE, line.strip(), role, "start"))
    return shapes


def _stack(artist: Artist, stage: Stage) -> list[Shape]:
    """The calls pile up from the bottom. Each has the square of its queen."""
    top, queens = _TOP + 30, dict(stage.queens)
    height = (_HEIGHT - top) / (artist.size + 1)
    shapes: list[Shape] = []
    for row in range(stage.row + 1):
        y, is_running = top + (artist.size - row) * height, row == stage.row
        lines = [f"{artist.say('name.fill')}({row})"]
        lines += [artist.name((row, queens[row]))] if row in queens and height > 48 else []
        shapes += [Rect(0, y, _STACK, height, "shade")] * is_running
        shapes.append(Rect(0, y, _STACK, height, "frame" if is_running else "grid"))
        size = min(_TYPE, height * 0.8)
        for n, line in enumerate(lines):
            middle = y + height / 2 + (n - (len(lines) - 1) / 2) * size * 1.15
            shapes.append(Text(_STACK / 2, middle, size, line, "given" if is_running else "note"))
    return shapes


def _in_cells(shape: Shape, cell: float) -> Shape:
    if isinstance(shape, Line):
        return Line(tuple((x / cell, y / cell) for x, y in shape.points), shape.role)
    shape = shape._replace(x=shape.x / cell, y=shape.y / cell)
    if isinstance(shape, Rect):
        return shape._replace(width=shape.width / cell, height=shape.height / cell)
    assert isinstance(shape, Text)
    return shape._replace(size=shape.size / cell)
