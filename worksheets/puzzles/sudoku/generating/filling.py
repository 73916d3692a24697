"""Fills a grid at random, as the solution of a new puzzle."""

from functools import cache
from random import Random

from worksheets.puzzles.sudoku.generating.shuffling import shuffled
from worksheets.puzzles.sudoku.grid import Geometry, Grid, Unit
from worksheets.puzzles.sudoku.rules import CLASSIC
from worksheets.puzzles.sudoku.solving.engine import Engine, engine_for
from worksheets.puzzles.sudoku.solving.exact_cover import State
from worksheets.puzzles.sudoku.solving.search import Search

# At these sizes, a search that looks only at the cells is the quicker one.
_FILLED_BY_CELLS = (8, 9)
_MOST_ROUNDS_A_CELL = 2


def random_solution(engine: Engine, rng: Random) -> Grid | None:
    """Return a full grid that obeys the engine's rules, or None if a short search finds none."""
    cells = [0] * engine.area
    for unit in _independent_units(engine.geometry):
        for cell, symbol in zip(unit.cells, shuffled(range(1, engine.size + 1), rng), strict=True):
            cells[cell] = symbol
    if engine.geometry.rules == CLASSIC and engine.size in _FILLED_BY_CELLS:
        return _fill_by_cells(engine, cells, rng)
    start = tuple(cells)
    for moves in Search(engine, start, engine.state_of(start), steps=engine.area, rng=rng):
        return engine.filled(start, moves)
    return None


def _independent_units(shape: Geometry) -> tuple[Unit, ...]:
    """Return units that can be filled in any way without a clash.

    In a classic grid these are the boxes along the diagonal, which share no line. In a variant it
    is just one unit.
    """
    if shape.rules != CLASSIC:
        return shape.units[-1:]
    boxes = shape.units[2 * shape.size :]
    boxes_across = shape.size // shape.box_columns
    return boxes[:: boxes_across + 1][:boxes_across]


def _fill_by_cells(engine: Engine, cells: list[int], rng: Random) -> Grid | None:
    """Complete a nearly empty classic grid at random, or return None if that takes too long.

    This is `Search` on a state with only the cells' fields, which is a quarter as long. It sees no
    hidden singles, but an empty grid has few. `exact_cover.py` explains the arithmetic.
    """
    size = engine.size
    width = engine.width
    guards = engine.in_cells
    masks = _masks_for_cell_fields(size)
    symbols_in = _symbols_by_ways(size)
    state = engine.cell_fields
    for cell, symbol in enumerate(cells):
        if symbol:
            state &= masks[cell * width + symbol]
    branches: list[State] = []
    for _ in range(_MOST_ROUNDS_A_CELL * engine.area):
        blanks = state & guards
        if not blanks:
            return tuple(cells)
        ones = blanks >> size
        remaining = state & (state - ones)
        if remaining & guards != blanks:
            # A cell has no candidate left, so take back the latest guess.
            if not branches:
                break
            state = branches.pop()
        elif singles := blanks ^ ((remaining - ones) & guards):
            forced = (singles - (singles >> size)) & state
            while forced:
                move = forced.bit_length()
                cells[move // width] = move % width
                state &= masks[move]
                forced &= masks[move]
        else:
            # Guess in a cell with the fewest candidates.
            while remaining & guards == blanks:
                remaining &= remaining - ones
            start = (blanks ^ (remaining & guards)).bit_length() - width
            symbols = symbols_in[(state >> start) & engine.all_ways]
            symbol = symbols[int(rng.random() * len(symbols))]
            cells[start // width] = symbol
            branches.append(state ^ (1 << (start + symbol - 1)))
            state &= masks[start + symbol]
    return None


@cache
def _masks_for_cell_fields(size: int) -> list[int]:
    """Return the mask of each move in a classic grid, cut down to the cells' fields."""
    engine = engine_for(size)
    masks = [0] * (engine.area * engine.width)
    for cell in range(engine.area):
        for symbol in range(1, size + 1):
            move = engine.move(cell, symbol)
            masks[move] = engine.place(engine.cell_fields, move)
    return masks


@cache
def _symbols_by_ways(size: int) -> list[list[int]]:
    """Return, for each value of the way bits in a cell's field, those symbols in rising order."""
    return [sorted(engine_for(size).ways_in[ways]) for ways in range(1 << size)]
