"""X-wing and swordfish, the *fish* of two and of three lines.

A symbol's places in some parallel *base* lines all lie in as many *cover* lines across them. The
base lines then use up the symbol for the cover lines, so it is removed from the rest of those.
"""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.locked_sets import locked_sets_in
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks, symbol_in

_NAMES = {2: "x-wing", 3: "swordfish"}
# Where these stand among the units of a cell.
_ROW = 0
_COLUMN = 1

_Covers = dict[int, frozenset[int]]
"""For each line that lacks a symbol, the lines across it in which it has a place for the symbol."""


def find_fish(marks: PencilMarks, count: int) -> Iterator[Step]:
    """Yield a step for each fish of `count` base lines that removes a candidate."""
    places = marks.places
    for symbol, covers_by_base in marks.cached(_covers_by_symbol):
        if len(covers_by_base) <= count:
            continue
        for bases, covers in locked_sets_in(covers_by_base, count):
            cells = {cell for base in bases for cell in places[base][symbol]}
            covered = {cell for cover in covers for cell in places[cover][symbol]}
            if barred := covered - cells:
                yield marks.make_step(
                    _NAMES[count],
                    symbols=[symbol],
                    cells=sorted(cells),
                    units=[*bases, *sorted(covers)],
                    removes=symbol_in(symbol, barred),
                )


def _covers_by_symbol(marks: PencilMarks) -> list[tuple[int, _Covers]]:
    """Return each symbol with the covers of the rows, and then each with those of the columns."""
    units_of = marks.units_of
    both_directions: list[tuple[int, _Covers]] = []
    for bases, across in ((marks.rows, _COLUMN), (marks.columns, _ROW)):
        by_symbol: dict[int, _Covers] = {}
        for base in bases:
            for symbol, cells in marks.places[base].items():
                covers = frozenset([units_of[cell][across] for cell in cells])
                by_symbol.setdefault(symbol, {})[base] = covers
        both_directions += sorted(by_symbol.items())
    return both_directions
