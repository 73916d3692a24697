"""Whether each hint is true of the printed puzzle; see `tests/teaching/hint_case.py`."""

from tests.checkers import sudoku
from tests.checkers.sudoku_variants import sets_with_sum
from tests.readback.seen import numbers_in
from tests.teaching import stepwise


def cells_with(figure, role):
    """The cells of a grid that have a frame ("mark") or are shaded ("highlight")."""
    size = int(figure.box.width)
    return sorted(int(s.y) * size + int(s.x) for s in figure.shapes if s.role == role)


def _entry(case, cell, symbol):
    [solution], cell = sudoku.all_solutions(case.grid), case.cell(cell)
    if any(hint.key == "unit" for hint in case.hints):
        is_forced = stepwise.places(case.marks, case.unit, int(symbol)) == [cell]
    else:
        is_forced = cell == case.cell(case.said("cell")) and case.marks[cell] == {int(symbol)}
    return is_forced and solution[cell] == int(symbol)


def _pattern(case):
    """The digits are in those cells, and the step rules one of them out elsewhere."""
    cells, digits = cells_with(case.cards[-1].figure, "mark"), set(numbers_in(case.said("symbols")))
    moves = stepwise.STEPS[case.technique](case.marks, case.board.rows)
    struck = [(cell, digit) for cell, digit, _ in moves]
    near = sudoku.peers(case.board.rows)
    return (
        all(case.marks[cell] & digits for cell in cells)
        and set(cells) <= set(case.unit)
        and any(digit in digits and set(cells) <= near[cell] for cell, digit in struck)
    )


def _twice_again(case, symbol, unit):
    unit, digit = case.units[unit], int(symbol)
    [cell] = set(unit) & set(case.unit)
    is_twice = all([case.grid[c] for c in one].count(digit) == 2 for one in (unit, case.unit))
    cleared = [0 if c == cell else d for c, d in enumerate(case.grid)]
    return is_twice and case.grid[cell] == digit and bool(sudoku.all_solutions(cleared))


def _open_cells(case):
    one, other = sudoku.all_solutions(case.grid, most=3)
    return [cell for cell in range(len(one)) if one[cell] != other[cell]]


def _ways(case, cells, total, ways):
    is_printed = any((b.columns, b.small[0, 0]) == (cells, [str(total)]) for b in case.boards)
    return is_printed and len(sets_with_sum(case.record.size, cells, total)) == ways


FACTS = {
    "ways": _ways,
    "one_way": lambda case, total, digits: (
        tuple(numbers_in(digits)) in sets_with_sum(case.record.size, case.said("cells"), total)
    ),
    "when_stuck": lambda case: bool(case.marks),
    "unit": lambda case, unit: any(cell in case.marks or 0 not in case.grid for cell in case.unit),
    "cell": lambda case, cell: case.cell(cell) in case.marks,
    "last-cell": lambda case, **_: sum(cell in case.marks for cell in case.unit) == 1,
    "hidden-single": lambda case, symbols, name: (
        len(stepwise.places(case.marks, case.unit, int(symbols))) == 1
    ),
    "technique": lambda case, symbols, name: (
        case.technique in (getattr(case.record, "taught", ()) or [case.record.technique])
        and all(stepwise.places(case.marks, case.unit, digit) for digit in numbers_in(symbols))
    ),
    "entry": _entry,
    "pattern": _pattern,
    "twice": lambda case: len({case.grid[cell] for cell in case.unit}) == len(case.unit) - 1,
    "twice_again": _twice_again,
    "candidates": lambda case, symbols: (
        set(numbers_in(symbols)) == case.marks[case.cell(case.said("cell"))]
    ),
    "rectangle": lambda case: len(_open_cells(case)) == 4,
    "open_cell": lambda case, cell: case.cell(cell) in _open_cells(case),
}
