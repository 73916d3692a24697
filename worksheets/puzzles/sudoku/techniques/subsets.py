"""Pairs and triples: in one unit, some symbols and as many cells belong to each other."""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Cells, Marks, each_with, locked_sets

_NAMES = {2: "pair", 3: "triple"}


def naked(marks: Marks, count: int) -> Iterator[Step]:
    few: dict[int, dict[int, frozenset[int]]] = {unit: {} for unit in marks.boxes_then_lines}
    for cell, symbols in marks.candidates.items():
        if len(symbols) <= count:
            for unit in marks.units_of[cell]:
                few[unit][cell] = symbols
    for unit, candidates in few.items():
        places = marks.places[unit]
        if len(places) > count <= len(candidates):
            for cells, symbols in locked_sets(candidates, count):
                removes = [(c, s) for s in symbols for c in places[s] if c not in cells]
                if removes:
                    name = f"naked-{_NAMES[count]}"
                    yield marks.step(name, sorted(symbols), cells, [unit], removes=removes)


def hidden(marks: Marks, count: int) -> Iterator[Step]:
    for unit, symbols, cells in marks.once(_hidden_sets, count):
        removes = [(c, s) for c in cells for s in marks.candidates[c] if s not in symbols]
        if removes:
            name = f"hidden-{_NAMES[count]}"
            yield marks.step(name, symbols, sorted(cells), [unit], removes=removes)


def direct_hidden(marks: Marks, count: int) -> Iterator[Step]:
    for unit, symbols, cells in marks.once(_hidden_sets, count):
        for other, before in marks.places[unit].items():
            if len(left := before - cells) == 1 < len(before):
                yield marks.step(
                    f"direct-hidden-{_NAMES[count]}",
                    symbols,
                    sorted(cells),
                    [unit, unit],
                    places=(min(left), other),
                    rules_out=each_with(other, before & cells),
                )


def _hidden_sets(marks: Marks, count: int) -> list[tuple[int, tuple[int, ...], Cells]]:
    places = marks.places
    return [
        (unit, symbols, cells)
        for unit in marks.boxes_then_lines
        if len(places[unit]) > count
        for symbols, cells in locked_sets(places[unit], count)
    ]
