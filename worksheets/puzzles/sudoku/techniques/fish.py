"""X-wing and swordfish: a symbol's places in some lines lie in as many lines across them."""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Marks, each_with, locked_sets

_NAMES = {2: "x-wing", 3: "swordfish"}


def fish(marks: Marks, count: int) -> Iterator[Step]:
    places = marks.places
    for symbol, crossings in marks.once(_crossings):
        if len(crossings) <= count:
            continue
        for bases, covers in locked_sets(crossings, count):
            cells = {cell for base in bases for cell in places[base][symbol]}
            if barred := {cell for cover in covers for cell in places[cover][symbol]} - cells:
                yield marks.step(
                    _NAMES[count],
                    [symbol],
                    sorted(cells),
                    [*bases, *sorted(covers)],
                    removes=each_with(symbol, barred),
                )


def _crossings(marks: Marks) -> list[tuple[int, dict[int, frozenset[int]]]]:
    """For each symbol and direction: the lines that lack it, and the lines across that offer it."""
    found: list[tuple[int, dict[int, frozenset[int]]]] = []
    units_of = marks.units_of
    for lines, across in ((marks.rows, 1), (marks.columns, 0)):
        by_symbol: dict[int, dict[int, frozenset[int]]] = {}
        for line in lines:
            for symbol, cells in marks.places[line].items():
                crossing = frozenset([units_of[cell][across] for cell in cells])
                by_symbol.setdefault(symbol, {})[line] = crossing
        found += sorted(by_symbol.items())
    return found
