"""Puts the grids that pupils draw into the form that responses have."""

from collections.abc import Iterable

from worksheets.model import responses
from worksheets.puzzles.ant.areas import Area
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.rules import COMPASS, Cell, Scene

_BLACK = "■"
_ARROWS = {"N": "↑", "NE": "↗", "E": "→", "SE": "↘", "S": "↓", "SW": "↙", "W": "←", "NW": "↖"}


def drawn_grids(
    artist: Artist, area: Area, scenes: Iterable[Scene], criteria: tuple[responses.Criterion, ...]
) -> responses.Grid:
    """Return the response for drawing these scenes: the rows of each, one scene below the other.

    On hexagons, a row of the response is a column of the grid, read from the top.
    """
    rows = [
        [_cell_text(artist, scene, cell) for cell in line]
        for scene in scenes
        for line in area.lines
    ]
    return responses.Grid([rows], criteria)


def _cell_text(artist: Artist, scene: Scene, cell: Cell) -> str:
    """Return the cell's colour, unless it is white, and then an arrow if the ant is on it."""
    text = ""
    if cell in scene.colors:
        text = str(scene.colors[cell]) if artist.is_numbered else _BLACK
    if cell == scene.ant.cell:
        text += _ARROWS[COMPASS[artist.rule.grid][scene.ant.heading]]
    return text
