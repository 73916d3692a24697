"""Finds Sudoku steps by plain search. It shares no code with the product.

Each function takes the candidates of the blank cells, and the units: rows, columns, then the rest.
It yields the result of each step as a set of (cell, symbol), which the step places or removes.
"""

from itertools import combinations, product


def _symbols(units):
    return range(1, len(units[0]) + 1)


def hidden_singles(marks, units):
    for unit, symbol in product(units, _symbols(units)):
        places = [cell for cell in unit if symbol in marks.get(cell, ())]
        if len(places) == 1:
            yield {(places[0], symbol)}


def naked_singles(marks, units):
    for cell, symbols in marks.items():
        if len(symbols) == 1:
            yield {(cell, *symbols)}


def naked_pairs(marks, units):
    for unit in units:
        blanks = set(unit) & set(marks)
        for a, b in combinations(blanks, 2):
            if len(marks[a]) == 2 and marks[a] == marks[b]:
                yield {(cell, s) for cell in blanks - {a, b} for s in marks[cell] & marks[a]}


def x_wings(marks, units):
    size = len(units[0])
    rows, columns = units[:size], units[size : 2 * size]
    for symbol in _symbols(units):
        places = {cell for cell in marks if symbol in marks[cell]}
        for bases, covers in ((rows, columns), (columns, rows)):
            for a, b in combinations([base for base in bases if places & set(base)], 2):
                hit = [cover for cover in covers if places & {*a, *b} & set(cover)]
                if len(hit) == 2:
                    yield {(cell, symbol) for cell in places & {*hit[0], *hit[1]} - {*a, *b}}


def direct_pointings(marks, units):
    size = len(units[0])
    lines = [set(line) for line in units[: 2 * size]]
    boxes = [set(box) for box in units[2 * size :]]
    for symbol, line, box in product(_symbols(units), lines, boxes):
        places = {cell for cell in marks if symbol in marks[cell]}
        if places & box and places & box <= line:
            for other in boxes:
                left = places & other - line
                if other != box and len(left) == 1 and places & other & line:
                    yield {(*left, symbol)}
