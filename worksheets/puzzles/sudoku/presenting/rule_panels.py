"""The panels that teach the rule of each variant, with pictures of 4×4 grids."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from worksheets.model.blocks import Board, Panel
from worksheets.model.usual_blocks import worded_panel
from worksheets.puzzles.sudoku.grid import from_line
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Cage, Rules

RULE_GRID = from_line("1234341221434321")
"""The usual rule's pictures show parts of this grid, so it should be no puzzle's solution."""

_REGIONS = Rules(regions=((0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 10, 12), (11, 13, 14, 15)))
_CAGES = Rules(cages=(Cage((0, 1), 6), Cage((6, 7, 11), 9), Cage((8, 12, 13), 8)))
"""In larger grids these sums have several combinations, so no picture is a whole answer."""


class _RulePictures(NamedTuple):
    rules: Rules
    grids: dict[str, str]
    """The grid of each picture, by the key of its caption. The filled cells are shaded."""


_PICTURES = {
    "rule": _RulePictures(
        CLASSIC,
        {"row": "1234............", "column": "1...3...2...4...", "box": "..........43..21"},
    ),
    "diagonal": _RulePictures(
        DIAGONAL, {"falling": "1....4....2....3", "rising": "...4..1..3..2..."}
    ),
    "jigsaw": _RulePictures(
        _REGIONS,
        {"row": "1234............", "column": "1...4...2...3...", "region": "123.4..........."},
    ),
    "killer": _RulePictures(_CAGES, {"two": "24..............", "three": "......42...3...."}),
}
_TOPICS = {
    "classic": ("rule",),
    "diagonal": ("rule", "diagonal"),
    "jigsaw": ("jigsaw",),
    "killer": ("rule", "killer"),
}
"""The panels of each variant. A jigsaw has no boxes, so the usual rule does not hold for it."""


def rule_panels(artist: SudokuArtist, variant: str = "") -> list[Panel]:
    """Return the panels that teach the rules of the artist's variant, or of the one named."""
    topics = _TOPICS[variant or artist.rules.variant]
    return [_rule_panel(topic, artist_for_panels(artist)) for topic in topics]


def artist_for_panels(artist: SudokuArtist) -> SudokuArtist:
    """Return an artist that is the same for all puzzles with boxes, and for all with regions.

    Equal artists draw equal panels, and a sheet prints those only once.
    """
    rules = _REGIONS if artist.rules.regions else CLASSIC
    return artist if artist.rules == rules else replace(artist, rules=rules)


@cache
def _rule_panel(topic: str, artist: SudokuArtist) -> Panel:
    say = artist.say
    small = artist.for_4x4(_PICTURES[topic].rules)
    examples = []
    for key, line in _PICTURES[topic].grids.items():
        grid = from_line(line)
        filled = [cell for cell, symbol in enumerate(grid) if symbol]
        examples.append(Board(small.grid(grid, highlighted=filled), caption=say(f"{topic}.{key}")))
    return worded_panel(say, topic, examples=examples)
