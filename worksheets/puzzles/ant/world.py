"""The endless grid, and the ants that walk on it.

Tables give each move, so that the inner loop only looks things up.
"""

import re
from collections import deque
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product, repeat

from worksheets.puzzles.ant.rules import STEPS, Ant, Grid, Rule, Scene
from worksheets.puzzles.ant.tiles import AREA, TILE, Tiles

_STAGE = 100_000
"""So many moves, of all ants together, before tiles are put away."""
_NEIGHBOURS = tuple(product((0, 1, -1), repeat=2))
_COLORED = re.compile(rb"[^\0]")

_Walker = tuple[int, int, int, int]
"""An ant's tile across and up, its place in that tile, and its mode."""


@cache
def _onward(grid: Grid, heading: int) -> list[int]:
    """From each place in a tile to the next; plus the area times the neighbour, if it leaves."""
    (dx, dy), places = STEPS[grid][heading], []
    for y, x in product(range(TILE), repeat=2):
        (across, x), (up, y) = divmod(x + dx, TILE), divmod(y + dy, TILE)
        places.append(_NEIGHBOURS.index((across, up)) * AREA + y * TILE + x)
    return places


def _mode(rule: Rule, state: int, heading: int) -> int:
    return (state * rule.headings + heading) * rule.colors


@lru_cache(maxsize=64)
def _program(rule: Rule) -> list[tuple[int, int, list[int]]]:
    """By an ant's mode plus the colour under it: the new colour, the new mode and the way on."""
    program = []
    for actions, heading in product(rule.table, range(rule.headings)):
        for color, turn, state in actions:
            turned = (heading + turn) % rule.headings
            program.append((color, _mode(rule, state, turned), _onward(rule.grid, turned)))
    return program


class World:
    def __init__(self, rule: Rule, start: Scene) -> None:
        self.rule, self.ants, self.moves = rule, start.ants, 0
        self._tiles = Tiles()
        for (x, y), color in start.colors.items():
            self._tiles[x // TILE, y // TILE][y % TILE * TILE + x % TILE] = color

    def run(self, moves: int) -> "World":
        """Each ant makes so many moves. Several take turns, the first ant first."""
        stage = _STAGE // len(self.ants)
        for made in range(0, moves, stage):
            self._tiles.put_away()
            self._run_stage(min(stage, moves - made))
        self.moves += moves
        return self

    def _run_stage(self, moves: int) -> None:
        stride, rounds = (1, moves) if self.ants[1:] else (moves, 1)
        walks = zip(*(self._walk(ant, stride) for ant in self.ants), strict=True)
        for walkers in deque(islice(walks, rounds), maxlen=1):
            self.ants = tuple(map(self._ant, walkers))

    def _walk(self, ant: Ant, stride: int) -> Iterator[_Walker]:
        program, tiles = _program(self.rule), self._tiles
        (across, x), (up, y) = divmod(ant.x, TILE), divmod(ant.y, TILE)
        tile, at, mode = tiles[across, up], y * TILE + x, _mode(self.rule, ant.state, ant.heading)
        while True:
            for _ in repeat(None, stride):
                tile[at], mode, onward = program[mode + tile[at]]
                at = onward[at]
                if at >= AREA:
                    neighbour, at = divmod(at, AREA)
                    dx, dy = _NEIGHBOURS[neighbour]
                    across, up = across + dx, up + dy
                    tile = tiles[across, up]
            yield across, up, at, mode

    def _ant(self, walker: _Walker) -> Ant:
        across, up, at, mode = walker
        state, heading = divmod(mode // self.rule.colors, self.rule.headings)
        return Ant(across * TILE + at % TILE, up * TILE + at // TILE, heading, state)

    @property
    def colored(self) -> int:
        return sum(AREA - tile.count(0) for _, _, tile in self._tiles.every())

    def cells(self) -> Iterator[tuple[int, int, int]]:
        """x, y and the colour of each cell that is not white."""
        for left, foot, tile in self._tiles.every():
            for found in _COLORED.finditer(tile):
                y, x = divmod(at := found.start(), TILE)
                yield left + x, foot + y, tile[at]

    def tile_sums(self) -> Iterator[tuple[int, int, int]]:
        """The same for whole tiles, each with its first cell and the sum of its colours."""
        for left, foot, tile in self._tiles.every():
            if total := sum(tile.translate(None, b"\0")):
                yield left, foot, total

    def scene(self) -> Scene:
        return Scene({(x, y): color for x, y, color in self.cells()}, self.ants)


def film(rule: Rule, start: Scene) -> Iterator[Scene]:
    """The start, and then the position after each move, without end."""
    world = World(rule, start)
    while True:
        yield world.scene()
        world.run(1)


def from_white(rule: Rule, moves: int, ants: tuple[Ant, ...] = (Ant(),)) -> World:
    return World(rule, Scene({}, ants)).run(moves)
