"""Checks the typed responses of each exercise against the independent checkers.

The rules, the symbols and the candidates are read off the figures, so a check serves all variants.
"""

import re
from itertools import product
from math import floor

from tests.checkers import sudoku_steps
from tests.checkers import sudoku_variants as checker
from tests.readback.seen import numbers_in
from tests.readback.sudoku import from_figure
from tests.sudoku.key_checks import SOLID
from worksheets.drawing.figure import Icon, Line, Text


class _Puzzle:
    """A printed Sudoku, whose symbols are numbered in the order of their texts."""

    def __init__(self, board, *boards_with_more_symbols):
        printed = from_figure(board.figure)
        self.size, self.units, self.cages = printed.size, printed.units, printed.cages
        texts = {text for b in (board, *boards_with_more_symbols) for text in _texts(b)}
        # If one symbol is nowhere to be seen, it can only be one of the usual digits.
        if len(texts - {""}) < self.size:
            texts |= set(map(str, range(1, self.size + 1)))
        self.symbols = sorted(texts | {""})
        assert len(self.symbols) == self.size + 1
        self.grid = tuple(map(self.symbols.index, printed.grid))

    def solutions(self):
        return checker.all_solutions(self.grid, self.units, self.cages, most=3)

    def candidates(self):
        return checker.candidates(self.grid, self.units, self.cages)

    def texts(self, grid):
        return [self.symbols[symbol] for symbol in grid]

    def with_entry(self, cell, symbol):
        return (*self.grid[:cell], symbol, *self.grid[cell + 1 :])


def _texts(board):
    return list(from_figure(board.figure).grid)


def _grids(response):
    """Return each right answer of a square grid as one list of its cells."""
    assert response["kind"] == "grid"
    assert all(len(row) == len(rows) for rows in response["right"] for row in rows)
    return [[text for row in rows for text in row] for rows in response["right"]]


def _entries(response):
    """Return the right answers of a box for a symbol, as texts."""
    texts = [str(entry) for entry in response["right"]]
    assert response["kind"] in ("number", "text")
    assert response["kind"] == "text" or all(map(str.isdigit, texts))
    return texts


def _cells_named(text, size):
    pairs = re.findall(r"(?:r|Z|row )(\d+)(?:c|S|, column )(\d+)", text)
    return [(int(row) - 1) * size + int(column) - 1 for row, column in pairs]


def _check_explanation(response, reply):
    assert (response["kind"], response["rule"], response["points"]) == ("free", reply, 2)


def solve(question, answer, responses):
    [board], [response] = question.sources, responses
    puzzle = _Puzzle(board, answer.sources[0])
    right = [puzzle.texts(solution) for solution in puzzle.solutions()]
    assert _grids(response) == right == [_texts(answer.sources[0])]


def mistake(question, answer, responses):
    [board], [key], [reply] = question.sources, answer.sources, answer.replies
    puzzle, (marked, box) = _Puzzle(board), responses
    whole = list(range(1, puzzle.size + 1))
    [(cell, symbol)] = [
        (cell, symbol)
        for cell, symbol in product(range(puzzle.size**2), whole)
        for grid in [puzzle.with_entry(cell, symbol)]
        if all(sorted(grid[other] for other in unit) == whole for unit in puzzle.units)
    ]
    assert marked["kind"] == "squares" and marked["right"] == [[list(divmod(cell, puzzle.size))]]
    assert answer.boards[0].rings == {divmod(cell, puzzle.size)}
    assert _entries(box) == [puzzle.symbols[symbol]] == [_texts(key)[cell]]
    assert _entries(box) == reply.translate(SOLID).split()[:1]


def candidates(question, answer, responses):
    [board], [reply], [response] = question.sources, answer.replies, responses
    puzzle = _Puzzle(board)
    framed = sorted(row * puzzle.size + column for row, column in question.boards[0].rings)
    right = [text.split() for text in puzzle.texts(puzzle.grid)]
    for cell in framed:
        right[cell] = sorted(puzzle.texts(puzzle.candidates()[cell]))
    assert [[sorted(text.split()) for text in grid] for grid in _grids(response)] == [right]
    listed = [item.partition(":")[2].translate(SOLID) for item in reply.splitlines()]
    assert _cells_named(reply, puzzle.size) == framed
    assert [sorted(text.split()) for text in listed] == [right[cell] for cell in framed]


def relabel(question, answer, responses):
    first, second, why = responses
    puzzle = _Puzzle(question.sources[0], answer.sources[0])
    [table] = [block for block in question.blocks if hasattr(block, "header")]
    new_text = dict(zip(table.header, table.rows[0], strict=True))
    [solution] = map(puzzle.texts, puzzle.solutions())
    swapped = [new_text[text].translate(SOLID) for text in solution]
    assert _grids(first) == [solution] == [_texts(answer.sources[0])]
    assert _grids(second) == [swapped] == [_texts(answer.sources[1])]
    _check_explanation(why, *answer.replies)


def ambiguous(question, answer, responses):
    *grids, row_box, column_box, symbol_box = responses
    puzzle = _Puzzle(question.sources[0], answer.sources[0])
    both = puzzle.solutions()
    for response, key in zip(grids, answer.sources, strict=True):
        assert sorted(_grids(response)) == sorted(map(puzzle.texts, both)) and len(both) == 2
        assert _grids(response)[0] == _texts(key)
    clues = {
        (cell // puzzle.size + 1, cell % puzzle.size + 1, puzzle.symbols[symbol])
        for solution in both
        for cell, symbol in enumerate(solution)
        if sum(other[cell] == symbol for other in both) == 1
    }
    assert set(product(row_box["right"], column_box["right"], _entries(symbol_box))) == clues
    named = {divmod(cell, puzzle.size) for cell in _cells_named(*answer.replies, puzzle.size)}
    assert named == {(row - 1, column - 1) for row, column, _ in clues}


def cage_sums(question, answer, responses):
    *lists, why = responses
    cages = [(board.columns, int(*board.small[0, 0])) for board in question.boards]
    right = [[tuple(map(int, row)) for row in rows] for one in lists for rows in one["right"]]
    # Only the instructions tell the largest digit. It is the same for all the cages.
    assert right in [[checker.sets_with_sum(size, *cage) for cage in cages] for size in (6, 9)]
    printed = [[tuple(numbers_in(one)) for one in text.split(";")] for text in answer.replies[:-1]]
    assert printed == right
    _check_explanation(why, answer.replies[-1])


def _pencil_marks(board, puzzle):
    """Return the cell and the symbol of each small mark in a figure, by its place."""
    marks = {}
    for shape in board.figure.shapes:
        is_small = isinstance(shape, Text | Icon) and shape.size < 0.37 and shape.role != "given"
        if is_small and min(shape.x, shape.y) > 0:
            text = shape.text if isinstance(shape, Text) else shape.character
            cell = floor(shape.y) * puzzle.size + floor(shape.x)
            marks[round(shape.x, 3), round(shape.y, 3)] = cell, puzzle.symbols.index(text)
    return marks


def _struck_out(key, puzzle):
    marks = _pencil_marks(key, puzzle)
    slashes = [s.points for s in key.figure.shapes if isinstance(s, Line) and s.role == "cross"]
    return {marks[round((a[0] + b[0]) / 2, 3), round((a[1] + b[1]) / 2, 3)] for a, b in slashes}


_FINDERS = {
    "Hidden single|Versteckter Einer|Only one place|Nur ein Platz": sudoku_steps.hidden_singles,
    "Naked single|Nackter Einer|Only one choice|Nur eine M": sudoku_steps.naked_singles,
    "Naked pair|Nacktes Paar": sudoku_steps.naked_pairs,
    "X-[Ww]ing": sudoku_steps.x_wings,
    "Direct pointing|Direkter Block-Reihe-Check": sudoku_steps.direct_pointings,
}
"""Each yields the results of all steps of the technique whose name opens the key's reason."""


def next_step(question, answer, responses):
    [board], [key], [reply] = question.sources, answer.sources, answer.replies
    puzzle, (result, why) = _Puzzle(board), responses
    [solution], [after] = puzzle.solutions(), _grids(result)
    pencilled = set(_pencil_marks(board, puzzle).values())
    entries = set(enumerate(puzzle.grid))
    written = {
        (cell, puzzle.symbols.index(symbol))
        for cell, text in enumerate(after)
        for symbol in text.split() or [""]
    }
    if pencilled:
        change = pencilled - written
        assert written == (pencilled - change) | {entry for entry in entries if entry[1]}
        assert change == _struck_out(key, puzzle) and not change & set(enumerate(solution))
        marks = {cell: {s for c, s in pencilled if c == cell} for cell, _ in pencilled}
    else:
        change = written - entries
        assert after == _texts(key) and len(change) == 1 and change <= set(enumerate(solution))
        marks = puzzle.candidates()
    assert change
    shapes = board.figure.shapes
    lit = {floor(s.y) * puzzle.size + floor(s.x) for s in shapes if s.role == "highlight"}
    for names, find in _FINDERS.items():
        if re.match(names, reply):
            steps = {frozenset(step) for step in find(marks, puzzle.units) if step}
            assert {step for step in steps if not lit or min(step)[0] in lit} == {frozenset(change)}
    _check_explanation(why, reply)


CHECKS = {
    "sudoku.solve": solve,
    "sudoku.mistake": mistake,
    "sudoku.candidates": candidates,
    "sudoku.next-step": next_step,
    "sudoku.relabel": relabel,
    "sudoku.ambiguous": ambiguous,
    "sudoku.cage-sums": cage_sums,
}
