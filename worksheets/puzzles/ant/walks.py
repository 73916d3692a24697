"""The record of a *walk*: a few steps that pupils make by hand, on a small grid.

As a list, a walk holds the snapshot of the start, and then one after each step.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from itertools import takewhile
from typing import Annotated

from worksheets.model.blocks import Board, Use
from worksheets.model.exercise import View
from worksheets.model.hints import DrawnHint
from worksheets.model.records import Record, between, require, sized
from worksheets.model.responses import Criteria, Grid
from worksheets.puzzles.ant.areas import Area, centred_area
from worksheets.puzzles.ant.figures import EMPTY, AntArtist
from worksheets.puzzles.ant.options import MOST_BY_HAND, read_hand_rule
from worksheets.puzzles.ant.rules import COMPASS, Ant, Cell, GridKind, Rule, Snapshot, on_paper
from worksheets.puzzles.ant.world import snapshots

_BLACK = "■"
ARROWS = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}


class WalkRecord(Record):
    rule: str
    grid: GridKind
    size: Annotated[int, between(3, 6)]
    """How many cells across the grid is. (0, 0) is in its middle."""
    cells: Annotated[tuple[tuple[int, int, int], ...], sized(0, 36)]
    """x, y and the colour of each cell that is not white at the start."""
    ant: tuple[int, int, int]
    """The ant's x, y and heading at the start."""
    moves: Annotated[int, between(1, MOST_BY_HAND)]

    @property
    def area(self) -> Area:
        return centred_area(self.grid, self.size)

    @property
    def hand_rule(self) -> Rule:
        return read_hand_rule(self.rule, self.grid)

    def artist(self, view: View) -> AntArtist:
        return AntArtist(self.hand_rule, view.lang)

    def start(self) -> Snapshot:
        rule, area = self.hand_rule, self.area
        start = Snapshot({(x, y): color for x, y, color in self.cells}, (Ant(*self.ant),))
        require(all(cell in area for cell in start.occupied_cells()))
        require(0 <= start.ant.heading < rule.heading_count)
        require(all(0 < color < rule.color_count for color in start.colors.values()))
        return start

    def walk(self) -> list[Snapshot]:
        """Return the walk, which ends early if the ant leaves the grid."""
        return walk_within(self.area, self.hand_rule, self.start(), self.moves)

    def whole_walk(self) -> list[Snapshot]:
        """Return the walk, and refuse the record if the ant leaves the grid."""
        walk = self.walk()
        require(len(walk) > self.moves)
        return walk

    def kinship(self) -> tuple[Hashable, ...]:
        # Walks that meet the same colours take the same path. They are twins if their coloured
        # cells also lie equally far from the ant.
        path = self.grid, self.rule, colors_met(self.walk())
        ant = on_paper(self.grid, *self.ant[:2])
        distances = (round(math.dist(ant, on_paper(self.grid, x, y)), 2) for x, y, _ in self.cells)
        return (path, *sorted(distances)), path, self.opening()

    def opening(self) -> Hashable:
        """Return a token for walks whose first three steps would give each other away."""
        return "opening", self.grid, self.rule, self.ant[2], colors_met(self.walk()[:4])

    def board_to_draw_on(self, view: View, caption: str, shown: Snapshot = EMPTY) -> Board:
        """Return the grid with cells that are large enough to draw in."""
        # Children's usual cells would leave room for only two grids in a row.
        use: Use = "read" if view.junior else "write"
        return Board(self.artist(view).draw(self.area, shown), use, caption=caption)

    def board_to_look_at(self, view: View, caption: str, shown: Snapshot) -> Board:
        return Board(self.artist(view).draw(self.area, shown), "look", caption=caption)


def walk_within(area: Area, rule: Rule, start: Snapshot, moves: int) -> list[Snapshot]:
    """Return the walk of so many moves, but only for as long as the ant is in the area."""
    return list(takewhile(lambda shown: shown.ant.cell in area, snapshots(rule, start, moves)))


def colors_met(walk: Sequence[Snapshot]) -> tuple[int, ...]:
    """Return the colour that was under the ant at the beginning of each step."""
    return tuple(snapshot.color_under_ant for snapshot in walk[:-1])


def hint_for_step(record: WalkRecord, view: View, number: int) -> DrawnHint:
    """Return the hint that tells what the ant meets and does in this step, and shows the step."""
    artist, walk = record.artist(view), record.walk()
    color = walk[number - 1].color_under_ant
    text = view.notes("ant")(
        "hint.step",
        number=number,
        color=artist.color_name(color),
        turn=artist.turn_name(color),
        way=artist.heading_name(walk[number].ant),
    )
    return DrawnHint(text, artist.draw_change(record.area, walk[number - 1], walk[number]))


def hint_underfoot(record: WalkRecord, view: View) -> DrawnHint:
    """Return the hint that points at the cell on which the ant starts."""
    artist, start = record.artist(view), record.start()
    text = view.notes("ant")("hint.underfoot", color=artist.color_name(start.color_under_ant))
    return DrawnHint(text, artist.draw_with_ring(record.area, start, start.ant.cell))


def hints_for_steps(
    record: WalkRecord, view: View, opening: str, steps: Iterable[int]
) -> list[str]:
    """Return the hint with the key `opening`, and then one for each of these steps."""
    return [view.notes("ant")(opening), *(hint_for_step(record, view, step) for step in steps)]


def drawn_grids(record: WalkRecord, snapshots: Iterable[Snapshot], criteria: Criteria) -> Grid:
    """Return the response for drawing these snapshots: the rows of each, one below the other.

    On hexagons, a row of the response is a column of the grid, read from the top.
    """
    rule, lines = record.hand_rule, record.area.lines
    rows = []
    for snapshot in snapshots:
        rows += [[_cell_text(rule, snapshot, cell) for cell in line] for line in lines]
    return Grid([rows], criteria)


def _cell_text(rule: Rule, snapshot: Snapshot, cell: Cell) -> str:
    """Return the cell's colour, unless it is white, and then an arrow if the ant is on it."""
    text = ""
    if cell in snapshot.colors:
        text = _BLACK if rule.color_count == 2 else str(snapshot.colors[cell])
    if cell == snapshot.ant.cell:
        text += ARROWS[COMPASS[rule.grid][snapshot.ant.heading]]
    return text
