"""Pointing and claiming: a unit's places for a symbol all lie where another unit crosses it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.puzzles.sudoku.solving.exact_cover import State
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Cells, Marks, each_with


class _Lock(NamedTuple):
    symbol: int
    cells: Cells
    unit: int
    crossing: int
    barred: Cells
    """The symbol's other places in the crossing unit."""


def pointing(marks: Marks) -> Iterator[Step]:
    return _removals(marks, "pointing", marks.boxes)


def claiming(marks: Marks) -> Iterator[Step]:
    return _removals(marks, "claiming", marks.lines)


def after_pointing(marks: Marks) -> State:
    return marks.layout.after_intersections(marks.state, marks.layout.in_boxes)


def after_claiming(marks: Marks) -> State:
    return marks.layout.after_intersections(marks.state, marks.layout.in_lines)


def direct_pointing(marks: Marks) -> Iterator[Step]:
    return _placements(marks, "direct-pointing", marks.boxes)


def direct_claiming(marks: Marks) -> Iterator[Step]:
    return _placements(marks, "direct-claiming", marks.lines)


def _locks(marks: Marks, units: Sequence[int]) -> list[_Lock]:
    places, units_around = marks.places, marks.units_around
    shape = marks.layout.geometry
    longest = shape.size if shape.rules.regions else shape.box_columns
    return [
        _Lock(symbol, cells, unit, crossing, barred)
        for unit in units
        for symbol, cells in places[unit].items()
        if 1 < len(cells) <= longest and len(around := units_around[cells]) > 1
        for crossing in around
        if (barred := places[crossing][symbol] - cells)
    ]


def _removals(marks: Marks, name: str, units: Sequence[int]) -> Iterator[Step]:
    for symbol, cells, unit, crossing, barred in marks.once(_locks, units):
        removes = each_with(symbol, barred)
        yield marks.step(name, [symbol], sorted(cells), [unit, crossing], removes=removes)


def _placements(marks: Marks, name: str, units: Sequence[int]) -> Iterator[Step]:
    for symbol, cells, unit, crossing, barred in marks.once(_locks, units):
        # The single must turn up in a unit of the same kind: another box, or a parallel line.
        kind = unit // marks.size
        for neighbour in sorted({marks.units_of[cell][kind] for cell in barred}):
            before = marks.places[neighbour][symbol]
            if len(left := before - barred) == 1:
                yield marks.step(
                    name,
                    [symbol],
                    sorted(cells),
                    [unit, crossing, neighbour],
                    places=(min(left), symbol),
                    rules_out=each_with(symbol, before & barred),
                )
