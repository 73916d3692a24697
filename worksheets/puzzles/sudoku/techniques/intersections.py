"""Pointing and claiming: a unit's places for a symbol all lie where another unit crosses it.

The symbol is then *locked* in the shared cells, and is removed from the rest of the crossing unit.
The step is called pointing if the first unit is a box, and claiming if it is a line. Its *direct*
form removes nothing, but places a hidden single that the removal would leave.

To find all locks at once, each unit is paired with one of the units that cross it in several cells.
Such a pairing is a *layer*, and it takes a few layers to cover every crossing. With the ways in
the shared cells masked out, one subtraction shows each need that has no way elsewhere.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Geometry
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import Scope, State
from worksheets.puzzles.sudoku.solving.memo import Memo
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import Cells, PencilMarks, symbol_in


class _Lock(NamedTuple):
    """In `unit`, the symbol can only go in `cells`, which also lie in the unit `crossing`."""

    symbol: int
    cells: Cells
    unit: int
    crossing: int
    barred: Cells
    """The symbol's other places in the crossing unit."""


class _Layer(NamedTuple):
    """A pairing of each unit with one unit that crosses it."""

    ways_elsewhere: int
    """All way bits but those of the cells that a unit shares with its partner."""
    masks: dict[int, int]
    """For the position of a locked need's guard, the mask that clears the rest of the partner."""


def find_pointing(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each symbol that a box locks in one line."""
    return _find_removals(marks, "pointing", marks.boxes)


def find_claiming(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each symbol that a line locks in one box."""
    return _find_removals(marks, "claiming", marks.lines)


def find_direct_pointing(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each hidden single that pointing would leave."""
    return _find_placements(marks, "direct-pointing", marks.boxes)


def find_direct_claiming(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each hidden single that claiming would leave."""
    return _find_placements(marks, "direct-claiming", marks.lines)


def apply_pointing(marks: PencilMarks) -> State:
    """Return the state after every pointing step."""
    return _apply_locks(marks.engine, marks.state, marks.engine.in_boxes)


def apply_claiming(marks: PencilMarks) -> State:
    """Return the state after every claiming step."""
    return _apply_locks(marks.engine, marks.state, marks.engine.in_lines)


def _locks_in(marks: PencilMarks, units: Sequence[int]) -> list[_Lock]:
    """Return each lock in these units that bars its symbol from at least one cell."""
    places = marks.places
    units_around = marks.units_around
    shape = marks.engine.geometry
    most_shared_cells = shape.size if shape.rules.regions else shape.box_columns
    locks = []
    for unit in units:
        for symbol, cells in places[unit].items():
            if not 1 < len(cells) <= most_shared_cells:
                continue
            for crossing in units_around[cells]:
                if crossing != unit and (barred := places[crossing][symbol] - cells):
                    locks.append(_Lock(symbol, cells, unit, crossing, barred))
    return locks


def _find_removals(marks: PencilMarks, technique: str, units: Sequence[int]) -> Iterator[Step]:
    """Yield a step for each lock in these units, which removes the symbol where it is barred."""
    for symbol, cells, unit, crossing, barred in marks.cached(_locks_in, units):
        removes = symbol_in(symbol, barred)
        yield marks.make_step(technique, [symbol], sorted(cells), [unit, crossing], removes=removes)


def _find_placements(marks: PencilMarks, technique: str, units: Sequence[int]) -> Iterator[Step]:
    """Yield a step for each hidden single that a lock in these units would leave."""
    for symbol, cells, unit, crossing, barred in marks.cached(_locks_in, units):
        # The single must turn up in a unit of the same kind: another box, or a parallel line.
        kind = unit // marks.size
        for neighbour in sorted({marks.units_of[cell][kind] for cell in barred}):
            places = marks.places[neighbour][symbol]
            remaining = places - barred
            if len(remaining) == 1:
                yield marks.make_step(
                    technique,
                    symbols=[symbol],
                    cells=sorted(cells),
                    units=[unit, crossing, neighbour],
                    places=(min(remaining), symbol),
                    rules_out=symbol_in(symbol, places & barred),
                )


def _apply_locks(engine: Engine, state: State, scope: Scope) -> State:
    """Return the state without the candidates that are barred by a lock in a unit of the scope."""
    open_needs = state & scope
    ones = open_needs >> engine.size
    for ways_elsewhere, masks in _layers(engine.without_cages):
        with_way_elsewhere = (((state & ways_elsewhere) | open_needs) - ones) & open_needs
        locked = open_needs ^ with_way_elsewhere
        while locked:
            guard = locked.bit_length() - 1
            locked ^= 1 << guard
            state &= masks[guard]
    return state


@lru_cache(16)
def _layers(engine: Engine) -> list[_Layer]:
    """Return as many layers as it takes to pair each unit with every unit that crosses it."""
    shape = engine.geometry
    crossings = [_crossings_of(unit, shape) for unit in range(len(shape.units))]
    for_every_symbol = engine.spread[engine.all_ways]
    layers = []
    for number in range(max(map(len, crossings))):
        ways_elsewhere = engine.blank ^ engine.guards
        partners = {}
        for unit, crossings_of_unit in enumerate(crossings):
            if number < len(crossings_of_unit):
                partners[unit], shared_ways = crossings_of_unit[number]
                start = engine.needs_in(unit).start * engine.width
                ways_elsewhere ^= (shared_ways * for_every_symbol) << start
        masks = Memo(partial(_mask_of_lock, engine, partners), engine.need_count)
        layers.append(_Layer(ways_elsewhere, masks))
    return layers


def _crossings_of(unit: int, shape: Geometry) -> list[tuple[int, int]]:
    """Return each other unit that shares several cells with a unit, and those cells as way bits."""
    shared: dict[int, int] = {}
    for index, cell in enumerate(shape.units[unit].cells):
        for other in shape.unit_indexes[cell]:
            shared[other] = shared.get(other, 0) | (1 << index)
    del shared[unit]
    return [(other, ways) for other, ways in shared.items() if ways.bit_count() > 1]


def _mask_of_lock(engine: Engine, partners: dict[int, int], guard: int) -> int:
    """Return the mask that removes a locked symbol from the rest of its unit's partner."""
    unit, symbol = engine.unit_and_symbol_of(guard // engine.width)
    units = engine.geometry.units
    in_cells, in_units = engine.bits_of_ones[units[partners[unit]].cells]
    spared_in_cells, spared_in_units = engine.bits_of_ones[units[unit].cells]
    in_cells ^= in_cells & spared_in_cells
    in_units ^= in_units & spared_in_units
    return engine.blank ^ engine.bits_of_symbol(in_cells, in_units, symbol)
