"""Pairs and triples: in one unit, two or three symbols and as many cells belong to each other.

The set is *naked* if the cells have no other candidates, and *hidden* if the symbols have no other
places. In each function, `count` is 2 for pairs and 3 for triples.
"""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.locked_sets import locked_sets_in
from worksheets.puzzles.sudoku.techniques.pencil_marks import Cells, PencilMarks, symbol_in

_NAMES = {2: "pair", 3: "triple"}


def find_naked(marks: PencilMarks, count: int) -> Iterator[Step]:
    """Yield a step for each naked set whose symbols can be removed from the rest of its unit."""
    technique = f"naked-{_NAMES[count]}"
    by_unit: dict[int, dict[int, frozenset[int]]] = {unit: {} for unit in marks.boxes_then_lines}
    for cell, symbols in marks.candidates.items():
        if len(symbols) <= count:
            for unit in marks.units_of[cell]:
                by_unit[unit][cell] = symbols
    for unit, candidates in by_unit.items():
        places = marks.places[unit]
        if len(places) <= count or len(candidates) < count:
            continue
        for cells, symbols in locked_sets_in(candidates, count):
            removes = []
            for symbol in symbols:
                removes += symbol_in(symbol, places[symbol].difference(cells))
            if removes:
                yield marks.make_step(technique, sorted(symbols), cells, [unit], removes=removes)


def find_hidden(marks: PencilMarks, count: int) -> Iterator[Step]:
    """Yield a step for each hidden set whose cells have other candidates to remove."""
    technique = f"hidden-{_NAMES[count]}"
    for unit, symbols, cells in marks.cached(_hidden_sets, count):
        removes = []
        for cell in cells:
            removes += [(cell, other) for other in marks.candidates[cell].difference(symbols)]
        if removes:
            yield marks.make_step(technique, symbols, sorted(cells), [unit], removes=removes)


def find_direct_hidden(marks: PencilMarks, count: int) -> Iterator[Step]:
    """Yield a step for each symbol that a hidden set leaves with only one place in its unit."""
    for unit, symbols, cells in marks.cached(_hidden_sets, count):
        for other_symbol, places in marks.places[unit].items():
            remaining = places - cells
            if len(remaining) == 1 and len(places) > 1:
                yield marks.make_step(
                    f"direct-hidden-{_NAMES[count]}",
                    symbols=symbols,
                    cells=sorted(cells),
                    units=[unit, unit],
                    places=(min(remaining), other_symbol),
                    rules_out=symbol_in(other_symbol, places & cells),
                )


def _hidden_sets(marks: PencilMarks, count: int) -> list[tuple[int, tuple[int, ...], Cells]]:
    """Return the unit, the symbols and the cells of each hidden set."""
    places = marks.places
    return [
        (unit, symbols, cells)
        for unit in marks.boxes_then_lines
        if len(places[unit]) > count
        for symbols, cells in locked_sets_in(places[unit], count)
    ]
