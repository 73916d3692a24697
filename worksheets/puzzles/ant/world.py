"""Walks ants over the endless grid, for up to millions of moves.

The inner loop only looks things up. An ant's state and heading are one number, its *mode*, and its
cell is a *position* among the bytes of a chunk (see `chunks.py`). The mode plus the colour under
the ant is the index of an entry in the compiled rule. That entry gives the new colour, the new
mode, and a table that leads from each position to the next.
"""

import re
from collections import deque
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product, repeat

from worksheets.puzzles.ant.chunks import CHUNK_AREA, CHUNK_SIDE, Chunks
from worksheets.puzzles.ant.rules import STEPS, Ant, GridKind, Rule, Snapshot

_MOVES_BETWEEN_PACKINGS = 100_000
"""The moves of all ants together count."""
_NEIGHBOURS = tuple(product((0, 1, -1), repeat=2))
"""The ways across and up to a chunk's neighbours. The first leads to the chunk itself."""
_NOT_WHITE = re.compile(rb"[^\0]")

_EncodedAnt = tuple[int, int, int, int]
"""The place of an ant's chunk across and up, its position in that chunk, and its mode.

A NamedTuple would slow down ants that take turns.
"""


@cache
def _next_positions(grid: GridKind, heading: int) -> list[int]:
    """Return where a step with this heading leads from each position of a chunk.

    If it leaves the chunk, `CHUNK_AREA` times the index in `_NEIGHBOURS` is added to the position.
    """
    dx, dy = STEPS[grid][heading]
    positions = []
    for y, x in product(range(CHUNK_SIDE), repeat=2):
        across, up, position = _locate(x + dx, y + dy)
        positions.append(_NEIGHBOURS.index((across, up)) * CHUNK_AREA + position)
    return positions


def _locate(x: int, y: int) -> tuple[int, int, int]:
    """Return the place of a cell's chunk, across and up, and the cell's position in that chunk."""
    across, column = divmod(x, CHUNK_SIDE)
    up, row = divmod(y, CHUNK_SIDE)
    return across, up, row * CHUNK_SIDE + column


def _mode(rule: Rule, state: int, heading: int) -> int:
    return (state * rule.heading_count + heading) * rule.color_count


@lru_cache(maxsize=64)
def _compile(rule: Rule) -> list[tuple[int, int, list[int]]]:
    """Return the new colour, new mode and next positions, for each sum of a mode and a colour."""
    entries = []
    for actions, heading in product(rule.table, range(rule.heading_count)):
        for color, turn, state in actions:
            turned = (heading + turn) % rule.heading_count
            entries.append((color, _mode(rule, state, turned), _next_positions(rule.grid, turned)))
    return entries


class World:
    """The endless grid with its ants, which `run` moves on."""

    def __init__(self, rule: Rule, start: Snapshot) -> None:
        self.rule = rule
        self.ants = start.ants
        self.moves = 0
        self._chunks = Chunks()
        for (x, y), color in start.colors.items():
            across, up, position = _locate(x, y)
            self._chunks[across, up][position] = color

    def run(self, moves: int) -> "World":
        """Let each ant make so many moves, and return the world. Several ants take turns."""
        batch = _MOVES_BETWEEN_PACKINGS // len(self.ants)
        for done in range(0, moves, batch):
            self._chunks.pack_if_many()
            self._run_batch(min(batch, moves - done))
        self.moves += moves
        return self

    def _run_batch(self, moves: int) -> None:
        # A lone ant makes all its moves in one round, since it has nobody to wait for.
        stride = moves if len(self.ants) == 1 else 1
        rounds = zip(*(self._walk(ant, stride) for ant in self.ants), strict=True)
        # The deque runs through the rounds without a loop in Python, and keeps only the last.
        [last_round] = deque(islice(rounds, moves // stride), maxlen=1)
        self.ants = tuple(map(self._decode, last_round))

    def _walk(self, ant: Ant, stride: int) -> Iterator[_EncodedAnt]:
        """Move the ant without end, and yield it after every `stride` moves."""
        compiled, chunks = _compile(self.rule), self._chunks
        across, up, position = _locate(ant.x, ant.y)
        chunk = chunks[across, up]
        mode = _mode(self.rule, ant.state, ant.heading)
        while True:
            for _ in repeat(None, stride):
                chunk[position], mode, next_positions = compiled[mode + chunk[position]]
                position = next_positions[position]
                if position >= CHUNK_AREA:
                    neighbour, position = divmod(position, CHUNK_AREA)
                    dx, dy = _NEIGHBOURS[neighbour]
                    across, up = across + dx, up + dy
                    chunk = chunks[across, up]
            yield across, up, position, mode

    def _decode(self, encoded: _EncodedAnt) -> Ant:
        across, up, position, mode = encoded
        row, column = divmod(position, CHUNK_SIDE)
        state, heading = divmod(mode // self.rule.color_count, self.rule.heading_count)
        return Ant(across * CHUNK_SIDE + column, up * CHUNK_SIDE + row, heading, state)

    def count_colored(self) -> int:
        """Return how many cells are not white."""
        return sum(CHUNK_AREA - chunk.count(0) for _, _, chunk in self._chunks.with_corners())

    def colored_cells(self) -> Iterator[tuple[int, int, int]]:
        """Yield x, y and the colour of each cell that is not white."""
        for left, bottom, chunk in self._chunks.with_corners():
            for match in _NOT_WHITE.finditer(chunk):
                position = match.start()
                row, column = divmod(position, CHUNK_SIDE)
                yield left + column, bottom + row, chunk[position]

    def chunk_sums(self) -> Iterator[tuple[int, int, int]]:
        """Yield x and y of the corner of each chunk that has colours, and the sum of those."""
        for left, bottom, chunk in self._chunks.with_corners():
            # Deleting the white cells first makes the sum quicker.
            if total := sum(chunk.translate(None, b"\0")):
                yield left, bottom, total

    def snapshot(self) -> Snapshot:
        return Snapshot({(x, y): color for x, y, color in self.colored_cells()}, self.ants)


def snapshots(rule: Rule, start: Snapshot, moves: int) -> Iterator[Snapshot]:
    """Yield the start, and then a snapshot after each of so many moves."""
    world = World(rule, start)
    yield world.snapshot()
    for _ in range(moves):
        yield world.run(1).snapshot()


def run_from_white(rule: Rule, moves: int, ants: tuple[Ant, ...] = (Ant(),)) -> World:
    """Return the world after each ant has made so many moves on a white grid."""
    return World(rule, Snapshot({}, ants)).run(moves)
