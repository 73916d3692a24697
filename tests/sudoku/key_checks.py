"""For each Sudoku exercise: solve what the pupil sees, and compare with the key."""

import re

from tests.checkers import sudoku
from tests.checkers import sudoku_steps as steps
from tests.checkers.sudoku_variants import sets_with_sum
from tests.readback.seen import SYMBOLS, numbers_in

SOLID = str.maketrans("○△□☆♡◇▽", "●▲■★♥◆▼")
"""A sentence has the outline of a shape."""


def _cells(text, size):
    return [(int(r) - 1) * size + int(c) - 1 for r, c in re.findall(r"[rZ](\d+)[cS](\d+)", text)]


def _symbols(solved):
    return "".join(sorted(set((solved.texts | solved.pieces).values())))


def _symbols_to_use(instructions):
    if listed := re.search(r" ((?:\S\s){3,}\S)\.", instructions):
        return "".join(sorted(listed[1].translate(SOLID).split()))
    first, last = numbers_in(instructions)
    return SYMBOLS[first - 1 : last]


def _lone_symbols(text):
    return re.findall(r"(?<= )(\S)(?=[ ,.])", text.translate(SOLID))


def _allowed(grid, size):
    return {
        cell: set(range(1, size + 1)) - {grid[peer] for peer in sudoku.peers(size)[cell]}
        for cell, symbol in enumerate(grid)
        if not symbol
    }


def _pencilled(board):
    return {r * board.rows + c: set(map(int, texts)) for (r, c), texts in board.small.items()}


def solve(question, answer, shown):
    [board], solved = question.boards, answer.boards[0]
    symbols = _symbols(solved)
    assert shown.record.tiles or _symbols_to_use(shown.instructions) == symbols
    puzzle, solution = board.grid(symbols), solved.grid(symbols)
    assert sudoku.all_solutions(puzzle) == [solution] and 0 in puzzle
    assert board.pieces or solved.grid(symbols, only=solved.light) == puzzle
    assert not board.small or _pencilled(board) == _allowed(puzzle, board.rows)
    tiles = [icon.character for [icon] in question.sources[0].tiles]
    missing = [symbols[s - 1] for s, given in zip(solution, puzzle, strict=True) if not given]
    assert sorted(tiles) == sorted(missing if shown.record.tiles else [])
    for step in answer.boards[1:]:
        assert sudoku.is_solution(step.grid(), solution)
    assert answer.boards[-1].grid(symbols) == solution


def mistake(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    size, symbols, [reply] = board.rows, _symbols(solved), answer.replies
    filled = board.grid(symbols)
    mends = [
        (cell, mended)
        for cell in range(len(filled))
        for symbol in range(1, size + 1)
        if sudoku.is_solution(mended := (*filled[:cell], symbol, *filled[cell + 1 :]), mended)
    ]
    row, column = numbers_in(reply)[-2:]
    assert mends == [((row - 1) * size + column - 1, solved.grid(symbols))]
    cell, mended = mends[0]
    assert solved.rings == {divmod(cell, size)}
    right, wrong = symbols[mended[cell] - 1], symbols[filled[cell] - 1]
    assert _lone_symbols(f" {reply}")[:2] == [right, wrong]


def candidates(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    allowed = _allowed(board.grid(), board.rows)
    asked = {r * board.rows + c for r, c in board.rings}
    assert asked and not board.small and _pencilled(solved) == {c: allowed[c] for c in asked}
    [reply] = answer.replies
    assert _cells(reply, board.rows) == sorted(asked)
    for item in reply.splitlines():
        name, *symbols = item.split()
        assert set(map(int, symbols)) == allowed[_cells(name, board.rows)[0]]


def next_step(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    size, grid, technique = board.rows, board.grid(), shown.record.technique
    [solution] = sudoku.all_solutions(grid)
    marks = _pencilled(board) or _allowed(grid, size)
    assert all(solution[cell] in marks[cell] <= s for cell, s in _allowed(grid, size).items())
    added = {(c, s) for c, s in enumerate(solved.grid()) if s != grid[c]}
    struck = {r * size + c for r, c in solved.crosses}
    if technique.endswith("single"):
        named = re.search(r"(?:(row|Zeile)|(column|Spalte)) (\d+)", question.words[0])
        line = marks
        if named:
            line = sudoku.units(size)[int(named[3]) - 1 + (size if named[2] else 0)]
        find = steps.naked_singles if technique == "naked-single" else steps.hidden_singles
        singles = set().union(*find(marks, sudoku.units(size)))
        assert added == {single for single in singles if single[0] in line}
        assert len(added) == 1
    elif technique.startswith("direct"):
        assert len(added) == 1 and added <= set(enumerate(solution))
    else:
        find = {"naked-pair": steps.naked_pairs, "x-wing": steps.x_wings}[technique]
        [removed] = {frozenset(step) for step in find(marks, sudoku.units(size)) if step}
        assert struck == {cell for cell, _ in removed} and not added
    assert (struck if board.small else {c for c, _ in added}) <= set(_cells(*answer.replies, size))


def relabel(question, answer, shown):
    puzzle, empty = (board.grid() for board in question.boards)
    table = [0, *map(int, question.rows[0][1:])]
    swapped = tuple(table[symbol] for symbol in puzzle)
    assert not any(empty) and all(table[old] != old for old in range(1, len(table)))
    for grid, given, solved in zip((puzzle, swapped), (puzzle, empty), answer.boards, strict=True):
        assert sudoku.all_solutions(grid) == [solved.grid()]
        assert solved.grid(only=solved.light) == given


def ambiguous(question, answer, shown):
    puzzle, size = question.boards[0].grid(), question.boards[0].rows
    both = sudoku.all_solutions(puzzle, most=3)
    assert sorted(both) == sorted(board.grid() for board in answer.boards) and len(both) == 2
    *named, example = _cells(*answer.replies, size)
    assert named == [cell for cell in range(len(puzzle)) if both[0][cell] != both[1][cell]]
    assert sorted(_lone_symbols(*answer.replies)) == sorted(str(s[example]) for s in both)
    for solution in both:
        mended = (*puzzle[:example], solution[example], *puzzle[example + 1 :])
        assert sudoku.all_solutions(mended) == [solution]


def cage_sums(question, answer, shown):
    _, largest = numbers_in(shown.instructions)
    cages = [(board.columns, int(*board.small[0, 0])) for board in question.boards]
    *lists, best = answer.replies
    every = [sets_with_sum(largest, *cage) for cage in cages]
    assert [[tuple(numbers_in(one)) for one in text.split(";")] for text in lists] == every
    assert len(set(cages)) == 4
    [(cage, [only])] = [pair for pair in zip(cages, every, strict=True) if len(pair[1]) == 1]
    assert numbers_in(best) == [*cage, *only]


def _within_drawn_boxes(check):
    """The checker's boxes must be the ones that the pupil sees, on the sheet and in the key."""

    def checked(question, answer, shown):
        for board in question.boards + answer.boards:
            assert board.boxes == sudoku.boxes(board.rows)
        check(question, answer, shown)

    return checked


_TECHNIQUES = ("naked-single", "direct-pointing", "naked-pair", "x-wing")
_CHECKS = {
    "sudoku.solve": (
        solve,
        [
            {},
            {"size": 4, "symbols": "shapes", "tiles": True},
            {"size": 6, "symbols": "ΑΒΓΔΕΖΗ"},
            {"size": 12, "level": "beginner"},
            {"level": "hard", "candidates": True, "explain": True},
        ],
    ),
    "sudoku.mistake": (mistake, [{}, {"size": 4, "symbols": "shapes"}]),
    "sudoku.candidates": (candidates, [{}, {"size": 6, "level": "hard"}]),
    "sudoku.next-step": (
        next_step,
        [{}, {"size": 4}, *({"technique": name} for name in _TECHNIQUES)],
    ),
    "sudoku.relabel": (relabel, [{}, {"size": 4}]),
    "sudoku.ambiguous": (ambiguous, [{}, {"size": 4}, {"size": 6, "level": "hard"}]),
}
CHECKS = {name: (_within_drawn_boxes(check), cases) for name, (check, cases) in _CHECKS.items()}
CHECKS["sudoku.cage-sums"] = (
    cage_sums,
    [{}, {"level": "expert"}, {"size": 6, "level": "beginner"}, {"size": 6, "level": "expert"}],
)
