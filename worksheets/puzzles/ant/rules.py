"""The grids, the rules that ants follow, and snapshots of a walk.

x runs right and y runs up. A *heading* counts the directions clockwise, from 0 for up. Colours are
numbered from 0 for white. A *turmite* is an ant that also has a state, which its rule can change.
"""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

MOST_MOVES = 10_000_000
"""The limit for the moves of all ants together."""
CLASSIC = "RL"
"""Langton's own rule: turn right on white, and left on black."""

Cell = tuple[int, int]
GridKind = Literal["square", "hex"]

STEPS: Mapping[GridKind, tuple[Cell, ...]] = {
    "square": ((0, 1), (1, 0), (0, -1), (-1, 0)),
    "hex": ((0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1)),
}
"""How a step changes x and y, for each heading. Hexagons have flat tops, and their x axis rises."""
COMPASS: Mapping[GridKind, tuple[str, ...]] = {
    "square": ("N", "E", "S", "W"),
    "hex": ("N", "NE", "SE", "S", "SW", "NW"),
}
TURNS: Mapping[GridKind, Mapping[str, int]] = {
    "square": {"R": 1, "L": 3, "N": 0, "U": 2},
    "hex": {"R1": 1, "R2": 2, "L1": 5, "L2": 4, "N": 0, "U": 3, "R": 1, "L": 5},
}
"""By how many headings each letter turns the ant clockwise."""
HEX_COLUMN = math.sqrt(3) / 2
"""How far apart the columns of hexagons are, if each is 1 high."""


class Action(NamedTuple):
    """What an ant does before it steps forward: paint its cell, turn, and change its state."""

    color: int
    turn: int
    state: int


class Rule(NamedTuple):
    text: str
    grid: GridKind
    table: tuple[tuple[Action, ...], ...]
    """The action to take, by the ant's state and then by the colour under it."""
    letters: tuple[str, ...] = ()
    """The letter for the turn on each colour. A turmite's rule has none."""

    @property
    def color_count(self) -> int:
        return len(self.table[0])

    @property
    def heading_count(self) -> int:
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


class Snapshot(NamedTuple):
    """The colours and the ants at one moment of a walk that is small enough to copy."""

    colors: Mapping[Cell, int]
    """The colour of each cell that is not white."""
    ants: tuple[Ant, ...]

    @property
    def ant(self) -> Ant:
        """Return the first ant. In an exercise it is the only one."""
        return self.ants[0]

    @property
    def color_under_ant(self) -> int:
        return self.colors.get(self.ant.cell, 0)

    def occupied_cells(self) -> list[Cell]:
        """Return the cells that have a colour or an ant."""
        return [*self.colors, *(ant.cell for ant in self.ants)]


def on_paper(grid: GridKind, x: float, y: float) -> tuple[float, float]:
    """Return the middle of a cell in a figure, where y grows downwards."""
    return (x * HEX_COLUMN, -y - x / 2) if grid == "hex" else (x, -y)
