"""Grids, rules and positions. x runs right and y up; headings run clockwise from up."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

MOST_MOVES = 10_000_000
"""Of all ants together."""
MOST_ANTS = MOST_COLORS = 16
MOST_STATES = 64
FARTHEST_START = 1_000_000
CLASSIC = "RL"

Cell = tuple[int, int]
Grid = Literal["square", "hex"]

STEPS: Mapping[Grid, tuple[Cell, ...]] = {
    "square": ((0, 1), (1, 0), (0, -1), (-1, 0)),
    "hex": ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)),
}
"""For each heading. Hexagons have flat tops, and their x axis rises to the right."""
COMPASS: Mapping[Grid, tuple[str, ...]] = {
    "square": ("N", "E", "S", "W"),
    "hex": ("N", "NE", "SE", "S", "SW", "NW"),
}
TURNS: Mapping[Grid, Mapping[str, int]] = {
    "square": {"R": 1, "L": 3, "N": 0, "U": 2},
    "hex": {"R1": 1, "R2": 2, "L1": 5, "L2": 4, "N": 0, "U": 3, "R": 1, "L": 5},
}
"""By how many headings each letter turns the ant clockwise."""
HEX_COLUMN = math.sqrt(3) / 2
"""How far apart the columns of hexagons are, if each is 1 high."""


class Action(NamedTuple):
    color: int
    turn: int
    state: int


class Rule(NamedTuple):
    text: str
    grid: Grid
    table: tuple[tuple[Action, ...], ...]
    """By the ant's state, and then by the colour under it."""
    letters: tuple[str, ...] = ()
    """The turn on each colour. A turmite has none."""

    @property
    def colors(self) -> int:
        return len(self.table[0])

    @property
    def headings(self) -> int:
        return len(STEPS[self.grid])

    @property
    def is_classic(self) -> bool:
        return (self.text, self.grid) == (CLASSIC, "square")


class Ant(NamedTuple):
    x: int = 0
    y: int = 0
    heading: int = 0
    state: int = 0

    @property
    def cell(self) -> Cell:
        return self.x, self.y


class Scene(NamedTuple):
    """A position that is small enough to copy."""

    colors: Mapping[Cell, int]
    """Of the cells that are not white."""
    ants: tuple[Ant, ...]

    @property
    def ant(self) -> Ant:
        return self.ants[0]

    @property
    def underfoot(self) -> int:
        return self.colors.get(self.ant.cell, 0)


def on_paper(grid: Grid, x: float, y: float) -> tuple[float, float]:
    """The middle of a cell, with y growing downwards."""
    return (x * HEX_COLUMN, -y - x / 2) if grid == "hex" else (x, -y)
