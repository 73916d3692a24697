"""Puts the grids that pupils draw into the form that responses have."""

from collections.abc import Iterable

from worksheets.model.responses import Criterion, Grid
from worksheets.puzzles.ant.rules import COMPASS, Cell, Rule, Snapshot
from worksheets.puzzles.ant.walks import WalkRecord

_BLACK = "■"
_ARROWS = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}


def drawn_grids(
    record: WalkRecord, snapshots: Iterable[Snapshot], criteria: tuple[Criterion, ...]
) -> Grid:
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
        text += _ARROWS[COMPASS[rule.grid][snapshot.ant.heading]]
    return text
