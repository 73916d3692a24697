"""Grids whose cells can be told apart, and the words for what is on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Size
from worksheets.drawing.board import arrow, grid_lines
from worksheets.drawing.figure import Box, Figure, Line, Point, Rect, Role, Shape, Text, moved
from worksheets.puzzles.ant.areas import Area
from worksheets.puzzles.ant.insect import dart
from worksheets.puzzles.ant.rules import (
    COMPASS,
    HEX_COLUMN,
    STEPS,
    Ant,
    Cell,
    Grid,
    Rule,
    Scene,
    on_paper,
)

EMPTY = Scene({}, ())
_BLACK = 0.86
"""A black cell leaves a white rim, so that neighbours can be counted."""
_CORNER = 0.5 / HEX_COLUMN
_HEXAGON = (
    (-_CORNER / 2, -0.5), (_CORNER / 2, -0.5), (_CORNER, 0), (_CORNER / 2, 0.5),
    (-_CORNER / 2, 0.5), (-_CORNER, 0), (-_CORNER / 2, -0.5),
)  # fmt: skip
"""Clockwise, so that side n lies towards heading n."""


def spot(grid: Grid, middle: Point, size: float, role: Role) -> Shape:
    """A square or a hexagon that is `size` high."""
    x, y = middle
    if grid == "square":
        return Rect(x - size / 2, y - size / 2, size, size, role)
    return Line(tuple((x + dx * size, y + dy * size) for dx, dy in _HEXAGON), role)


@lru_cache(maxsize=16)
def _layout(area: Area) -> tuple[dict[Cell, Point], list[Shape], Box]:
    """Each cell's middle, the lines of the grid, and its box."""
    points = [on_paper(area.grid, *cell) for cell in area.cells]
    half = _CORNER if area.grid == "hex" else 0.5
    left, top = min(x for x, _ in points) - half, min(y for _, y in points) - 0.5
    middles = {cell: (x - left, y - top) for cell, (x, y) in zip(area.cells, points, strict=True)}
    across, down = (max(sides) for sides in zip(*middles.values(), strict=True))
    box = Box(0, 0, across + half, down + 0.5)
    if area.grid == "square":
        lines = [*grid_lines(Size(len(area.ys), len(area.xs))), Rect(*box, "frame")]
        return middles, lines, box
    sides: list[Shape] = []
    for (x, y), (across, down) in middles.items():
        for heading, (dx, dy) in enumerate(STEPS["hex"]):
            is_outer = (x + dx, y + dy) not in area
            ends = tuple((across + a, down + b) for a, b in _HEXAGON[heading : heading + 2])
            if is_outer or heading < 3:
                sides.append(Line(ends, "edge" if is_outer else "grid"))
    return middles, sorted(sides, key=lambda side: side.role), box


@dataclass(frozen=True)
class Artist:
    """Draws and names things under one rule. Two colours are white and black; more are numbers."""

    rule: Rule
    lang: str

    @property
    def say(self) -> Messages:
        return messages("ant", self.lang)

    @property
    def is_numbered(self) -> bool:
        return self.rule.colors > 2

    @property
    def title(self) -> str:
        if self.rule.is_classic:
            return self.say("title")
        return self.say(f"alt.title_{self.rule.grid}", rule=self.rule.text)

    def color(self, color: int) -> str:
        if self.is_numbered:
            return self.say("color.numbered", number=color)
        return self.say("color.black" if color else "color.white")

    def turn(self, color: int) -> str:
        """What the ant does on this colour, as in "turns right"."""
        return self.say(f"turn.{self.rule.grid}.{self.rule.table[0][color].turn}")

    def heading(self, ant: Ant) -> str:
        return self.say(f"heading.{COMPASS[self.rule.grid][ant.heading]}")

    def colored(self, count: int) -> str:
        kind = "colored" if self.is_numbered else "black"
        return self.say(f"count.{kind}", count=count)

    def degrees(self, ant: Ant) -> float:
        return 360 * ant.heading / self.rule.headings

    def board(self, area: Area, scene: Scene = EMPTY) -> Figure:
        middles, lines, box = _layout(area)
        role: Role = "shade" if self.is_numbered else "piece"
        size = 1 if self.is_numbered else _BLACK
        fills = [spot(area.grid, middles[cell], size, role) for cell in scene.colors]
        shapes = (*fills, *lines, *self._marks(scene, middles))
        return Figure(box, shapes, self.title, self._described(area, scene))

    def _marks(self, scene: Scene, middles: dict[Cell, Point]) -> Iterator[Shape]:
        """An ant on a number shares the cell with it."""
        taken = {ant.cell for ant in scene.ants}
        numbers = scene.colors if self.is_numbered else {}
        for cell, color in numbers.items():
            x, y = middles[cell]
            if cell in taken:
                size = 0.48 if color < 10 else 0.36
                yield Text(x - 0.24, y - 0.19, size, str(color), "given", largest=size * 1.12)
            else:
                yield Text(x, y, 0.56, str(color), "given")
        for ant in scene.ants:
            (x, y), shift = middles[ant.cell], 0.12 * (ant.cell in numbers)
            is_on_black = ant.cell in scene.colors and not shift
            role: Role = "paper" if is_on_black else "outlined"
            yield dart((x + shift, y + shift), self.degrees(ant), 0.78 if shift else 1, role)

    def _described(self, area: Area, scene: Scene) -> str:
        say, grid = self.say, area.grid
        sentences = [say(f"alt.area_{grid}", count=len(area.cells), lines=len(area.lines))]
        if scene.colors:
            lines = (" ".join(str(scene.colors.get(c, 0)) for c in line) for line in area.lines)
            sentences.append(say(f"alt.colors_{grid}", colors="; ".join(lines)))
        sentences += [
            say(f"alt.ant_{grid}", line=n, place=line.index(ant.cell) + 1, way=self.heading(ant))
            for ant in scene.ants
            for n, line in enumerate(area.lines, 1)
            if ant.cell in line
        ]
        return " ".join(sentences)

    def change(self, area: Area, before: Scene, after: Scene) -> Figure:
        """Two positions with an arrow between them."""
        first, second, gap = self.board(area, before), self.board(area, after), 1.1
        _, _, width, height = first.box
        link = arrow((width + 0.22, height / 2), (width + gap - 0.22, height / 2), barb=0.26)
        shapes = (*first.shapes, *link, *moved(second.shapes, width + gap, 0))
        text = self.say("alt.change", before=first.description, after=second.description)
        return Figure(Box(0, 0, 2 * width + gap, height), shapes, self.title, text)
