"""Draws grids whose cells can be told apart, and has the words for what is on them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Size
from worksheets.drawing.board import arrow, grid_lines
from worksheets.drawing.figure import (
    TINTS,
    Box,
    Circle,
    Figure,
    Line,
    Point,
    Rect,
    Role,
    Shape,
    Text,
    moved,
)
from worksheets.puzzles.ant.areas import Area
from worksheets.puzzles.ant.insect import arrowhead
from worksheets.puzzles.ant.rules import (
    COMPASS,
    HEX_COLUMN,
    STEPS,
    Ant,
    Cell,
    GridKind,
    Rule,
    Snapshot,
    on_paper,
)

EMPTY = Snapshot({}, ())
_BLACK_SIZE = 0.86
"""A black cell leaves a white rim, so that neighbours can be counted."""
_HEX_RADIUS = 0.5 / HEX_COLUMN
_HEXAGON = (
    (-_HEX_RADIUS / 2, -0.5), (_HEX_RADIUS / 2, -0.5), (_HEX_RADIUS, 0), (_HEX_RADIUS / 2, 0.5),
    (-_HEX_RADIUS / 2, 0.5), (-_HEX_RADIUS, 0), (-_HEX_RADIUS / 2, -0.5),
)  # fmt: skip
"""The corners of a hexagon run clockwise, so that side n lies towards heading n."""
_GAP_FOR_ARROW = 1.1
_RING_RADIUS = 0.72


def cell_shape(grid: GridKind, middle: Point, size: float, role: Role) -> Shape:
    """Return a square or a hexagon that is `size` high."""
    x, y = middle
    if grid == "square":
        return Rect(x - size / 2, y - size / 2, size, size, role)
    return Line(tuple((x + dx * size, y + dy * size) for dx, dy in _HEXAGON), role)


class _EmptyGrid(NamedTuple):
    middles: dict[Cell, Point]
    lines: list[Shape]
    box: Box


@lru_cache(maxsize=16)
def _empty_grid(area: Area) -> _EmptyGrid:
    """Lay out the area's cells, with the top left corner of their box at the origin."""
    points = {cell: on_paper(area.grid, *cell) for cell in area.cells}
    half_width = _HEX_RADIUS if area.grid == "hex" else 0.5
    left = min(x for x, _ in points.values()) - half_width
    top = min(y for _, y in points.values()) - 0.5
    middles = {cell: (x - left, y - top) for cell, (x, y) in points.items()}
    width = max(x for x, _ in middles.values()) + half_width
    height = max(y for _, y in middles.values()) + 0.5
    box = Box(0, 0, width, height)
    if area.grid == "hex":
        return _EmptyGrid(middles, _hexagon_sides(middles), box)
    lines = [*grid_lines(Size(len(area.ys), len(area.xs))), Rect(*box, "frame")]
    return _EmptyGrid(middles, lines, box)


def _hexagon_sides(middles: dict[Cell, Point]) -> list[Shape]:
    """Return each side of these hexagons once, the outer ones first."""
    outer: list[Shape] = []
    inner: list[Shape] = []
    for (x, y), (middle_x, middle_y) in middles.items():
        for heading, (dx, dy) in enumerate(STEPS["hex"]):
            ends = tuple((middle_x + a, middle_y + b) for a, b in _HEXAGON[heading : heading + 2])
            if (x + dx, y + dy) not in middles:
                outer.append(Line(ends, "edge"))
            elif heading < 3:  # The neighbours draw the other three.
                inner.append(Line(ends, "grid"))
    return outer + inner


@dataclass(frozen=True)
class AntArtist:
    """Draws and names things under one rule. Two colours are white and black; more are numbers."""

    rule: Rule
    lang: str

    @property
    def say(self) -> Messages:
        return messages("ant", self.lang)

    @property
    def is_numbered(self) -> bool:
        return self.rule.color_count > 2

    @property
    def title(self) -> str:
        if self.rule.is_classic:
            return self.say("title")
        return self.say(f"alt.title_{self.rule.grid}", rule=self.rule.text)

    def color_name(self, color: int) -> str:
        if self.is_numbered:
            return self.say("color.numbered", number=color)
        return self.say("color.black" if color else "color.white")

    def turn_name(self, color: int) -> str:
        """Return what the ant does on this colour, as in "turns right"."""
        return self.say(f"turn.{self.rule.grid}.{self.rule.table[0][color].turn}")

    def heading_name(self, ant: Ant) -> str:
        """Return where the ant points, as in "to the right"."""
        return self.say(f"heading.{COMPASS[self.rule.grid][ant.heading]}")

    def step_name(self, number: int) -> str:
        """Return the caption for the grid after this step, which is "Start" for step 0."""
        return self.say("word.step", number=number) if number else self.say("start")

    def count_in_words(self, colored: int) -> str:
        """Return that so many cells are not white, as in "3 cells are black"."""
        return self.say("count.colored" if self.is_numbered else "count.black", count=colored)

    def summary(self, moves: int, colored: int) -> str:
        """Return the sentence that after so many moves, so many cells are not white."""
        return f"{self.say('after', count=moves)}: {self.count_in_words(colored)}."

    def degrees(self, ant: Ant) -> float:
        """Return the ant's heading as an angle, clockwise from up."""
        return 360 * ant.heading / self.rule.heading_count

    def draw(self, area: Area, snapshot: Snapshot = EMPTY) -> Figure:
        """Draw the area's grid with the snapshot's colours and ants."""
        middles, lines, box = _empty_grid(area)
        size = 1 if self.is_numbered else _BLACK_SIZE
        fills = [
            cell_shape(area.grid, middles[cell], size, self._role_of(color))
            for cell, color in snapshot.colors.items()
        ]
        numbers = _color_numbers(snapshot, middles) if self.is_numbered else ()
        ants = (self._ant_shape(ant, snapshot, middles[ant.cell]) for ant in snapshot.ants)
        shapes = (*fills, *lines, *numbers, *ants)
        return Figure(box, shapes, self.title, self._describe(area, snapshot))

    def _role_of(self, color: int) -> Role:
        """Return how to fill a cell that is not white. Many colours take the tints in turn."""
        return TINTS[(color - 1) % len(TINTS)] if self.is_numbered else "piece"

    def draw_with_ring(self, area: Area, snapshot: Snapshot, cell: Cell) -> Figure:
        """Draw the snapshot with a ring around one cell."""
        figure = self.draw(area, snapshot)
        ring = Circle(*_empty_grid(area).middles[cell], _RING_RADIUS, "mark")
        line, place = _line_and_place(area, cell)
        remark = self.say(f"alt.ringed_{area.grid}", line=line, place=place)
        # A ring at the edge reaches beyond the grid.
        margin, box = _RING_RADIUS - 0.5, figure.box
        return replace(
            figure,
            box=Box(-margin, -margin, box.width + 2 * margin, box.height + 2 * margin),
            shapes=(*figure.shapes, ring),
            description=f"{figure.description} {remark}",
        )

    def _ant_shape(self, ant: Ant, snapshot: Snapshot, middle: Point) -> Shape:
        """Return the ant's arrowhead. It is white on black, and smaller beside a number."""
        if ant.cell not in snapshot.colors:
            return arrowhead(middle, self.degrees(ant), 1, "outlined")
        if not self.is_numbered:
            return arrowhead(middle, self.degrees(ant), 1, "paper")
        x, y = middle
        return arrowhead((x + 0.12, y + 0.12), self.degrees(ant), 0.78, "outlined")

    def _describe(self, area: Area, snapshot: Snapshot) -> str:
        say, grid = self.say, area.grid
        sentences = [say(f"alt.area_{grid}", count=len(area.cells), lines=len(area.lines))]
        if snapshot.colors:
            lines = (
                " ".join(str(snapshot.colors.get(cell, 0)) for cell in line) for line in area.lines
            )
            sentences.append(say(f"alt.colors_{grid}", colors="; ".join(lines)))
        for ant in snapshot.ants:
            number, place = _line_and_place(area, ant.cell)
            way = self.heading_name(ant)
            sentences.append(say(f"alt.ant_{grid}", line=number, place=place, way=way))
        return " ".join(sentences)

    def draw_change(self, area: Area, before: Snapshot, after: Snapshot) -> Figure:
        """Draw two snapshots side by side, with an arrow between them."""
        first, second = self.draw(area, before), self.draw(area, after)
        width, height = first.box.width, first.box.height
        second_left = width + _GAP_FOR_ARROW
        link = arrow((width + 0.22, height / 2), (second_left - 0.22, height / 2), barb=0.26)
        shapes = (*first.shapes, *link, *moved(second.shapes, second_left, 0))
        text = self.say("alt.change", before=first.description, after=second.description)
        return Figure(Box(0, 0, 2 * width + _GAP_FOR_ARROW, height), shapes, self.title, text)


def _line_and_place(area: Area, cell: Cell) -> tuple[int, int]:
    """Return the number of the cell's row or column, and its place in that. Both count from 1."""
    lines = enumerate(area.lines, 1)
    return next((number, line.index(cell) + 1) for number, line in lines if cell in line)


def _color_numbers(snapshot: Snapshot, middles: dict[Cell, Point]) -> Iterator[Shape]:
    """Yield the number of each coloured cell. It moves into a corner to make room for an ant."""
    ant_cells = {ant.cell for ant in snapshot.ants}
    for cell, color in snapshot.colors.items():
        x, y = middles[cell]
        if cell in ant_cells:
            size = 0.48 if color < 10 else 0.36
            yield Text(x - 0.24, y - 0.19, size, str(color), "given", largest=size * 1.12)
        else:
            yield Text(x, y, 0.56, str(color), "given")
