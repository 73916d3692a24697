"""The figures of the poster on Langton's ant, which any text of a teacher's can show."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from worksheets.base.squares import Size
from worksheets.drawing.board import arrow, grid_lines
from worksheets.drawing.figure import Box, Circle, Figure, Line, Rect, Role, Shape, Text, moved
from worksheets.model.blocks import Board
from worksheets.model.exercise import View
from worksheets.puzzles.ant.areas import centred_area
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.insect import insect
from worksheets.puzzles.ant.milestones import find_highway
from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Ant, Cell, Snapshot
from worksheets.puzzles.ant.world import World, run_from_white, snapshots

_STEPS, _STEPS_TO_SYMMETRY = 11_600, 368
_STEP_SIDE, _GAP_FOR_ARROW = 3, 1.1
# These lengths are in the units of a figure, of which a cell of a long walk takes only a part.
_CELL = 0.3
_HEADING, _BELOW_HEADING, _TEXT, _LEADING = 0.95, 1.15, 0.68, 0.9
_OVERLAP = 0.012
"""Rows overlap by this much, so that no hairline shows between them."""


def _runs(cells: Collection[Cell], role: Role) -> Iterator[Shape]:
    """Yield a rectangle for each run of neighbours in a row. The cell (0, 0) is at the origin."""
    for x, y in sorted(cells):
        if (x - 1, y) not in cells:
            length = 1
            while (x + length, y) in cells:
                length += 1
            yield Rect(x * _CELL, -y * _CELL, length * _CELL, _CELL + _OVERLAP, role)


def _box_around(cells: Collection[Cell]) -> Box:
    xs, ys = [x for x, _ in cells], [y for _, y in cells]
    width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    return Box(min(xs) * _CELL, -max(ys) * _CELL, width * _CELL, height * _CELL)


def _figure(box: Box, shapes: Iterable[Shape], world: World, view: View) -> Figure:
    """Return the world's figure, with the corner of its box moved to the origin."""
    artist = AntArtist(CLASSIC_RULE, view.lang)
    description = artist.summary(world.moves, world.count_colored())
    at_origin = tuple(moved(shapes, -box.left, -box.top))
    return Figure(Box(0, 0, box.width, box.height), at_origin, artist.title, description)


def _label(text: str, left: float, top: float) -> list[Shape]:
    """Return the lines of a text, of which the first is its heading."""
    heading, *lines = text.splitlines()
    shapes: list[Shape] = [Text(left, top, _HEADING, heading, "given", "start")]
    for index, line in enumerate(lines):
        shapes.append(
            Text(left, top + _BELOW_HEADING + index * _LEADING, _TEXT, line, "note", "start")
        )
    return shapes


def _pointer(x: float, y: float, cell: Cell) -> list[Shape]:
    """Return a line from this point to a cell, on which it ends in a ring."""
    end = (cell[0] + 0.5) * _CELL, (0.5 - cell[1]) * _CELL
    return [Line(((x, y), end), "mark"), Circle(*end, 0.17, "node")]


def _highway(view: View) -> list[Board]:
    """Return a long walk. The cells that the ant last coloured on its highway stand out."""
    say = view.words("ant")
    onset, period = find_highway()
    world = run_from_white(CLASSIC_RULE, onset)
    on_highway = set()
    while world.moves < _STEPS:
        on_highway.add(world.ants[0].cell)
        world.run(1)
    colored = {(x, y) for x, y, _ in world.colored_cells()}
    highway, chaos = colored & on_highway, colored - on_highway
    box = _box_around(colored)
    shapes = [*_runs(chaos, "accent"), *_runs(highway, "contrast")]

    # The highway runs down to the left, and leaves room for words above it and beside it.
    top = box.top + 0.5
    shapes += _label(say("poster.chaos", steps=onset), box.left, top)
    row = round(-top / _CELL) - 2
    shapes += _pointer(box.left + 6, top, min(cell for cell in chaos if cell[1] == row))
    left, top = box.left + 0.36 * box.width, box.top + box.height - 0.6
    shapes += _label(say("poster.highway", period=period), left, top)
    row = round(-top / _CELL) + 11
    shapes += _pointer(left - 0.4, top, max(cell for cell in highway if cell[1] == row))
    after = say("after", count=world.moves)
    shapes.append(Text(box.left, top + _BELOW_HEADING + _LEADING, _TEXT, after, "note", "start"))
    return [Board(_figure(box._replace(height=box.height + 1.9), shapes, world, view))]


def _grid(snapshot: Snapshot, artist: AntArtist) -> list[Shape]:
    """Return the cells around the start, with the ant as an insect."""
    middle, ant = _STEP_SIDE // 2, snapshot.ant
    shapes: list[Shape] = [Rect(middle + x, middle - y, 1, 1, "accent") for x, y in snapshot.colors]
    shapes += grid_lines(Size(_STEP_SIDE, _STEP_SIDE))
    shapes.append(Rect(0, 0, _STEP_SIDE, _STEP_SIDE, "frame"))
    role: Role = "paper" if snapshot.color_under_ant else "piece"
    body = [line._replace(role=role) for line in insect(artist.degrees(ant), 0.92)]
    return shapes + moved(body, middle + ant.x, middle - ant.y)


def _step(color: int, view: View) -> list[Board]:
    """Return the grid before and after one step of an ant that stands on this colour."""
    artist = AntArtist(CLASSIC_RULE, view.lang)
    before, after = snapshots(CLASSIC_RULE, Snapshot({(0, 0): color} if color else {}, (Ant(),)), 1)
    left, middle = _STEP_SIDE + _GAP_FOR_ARROW, _STEP_SIDE / 2
    link = arrow((_STEP_SIDE + 0.22, middle), (left - 0.22, middle), barb=0.26)
    shapes = (*_grid(before, artist), *link, *moved(_grid(after, artist), left, 0))
    description = artist.draw_change(centred_area("square", _STEP_SIDE), before, after).description
    box = Box(0, 0, left + _STEP_SIDE, _STEP_SIDE)
    return [Board(Figure(box, shapes, artist.title, description))]


def _symmetry(view: View) -> list[Board]:
    """Return an early pattern, which a half turn leaves as it is."""
    world = run_from_white(CLASSIC_RULE, _STEPS_TO_SYMMETRY)
    cells = {(x, y) for x, y, _ in world.colored_cells()}
    figure = _figure(_box_around(cells), _runs(cells, "accent"), world, view)
    return [Board(figure, "glance", caption=view.words("ant")("after", count=world.moves))]


FIGURES = {
    "highway": _highway,
    "right": partial(_step, 0),
    "left": partial(_step, 1),
    "symmetry": _symmetry,
}
