"""A pupil who has only the printed page, and works it out with the independent checkers."""

from dataclasses import dataclass
from pathlib import Path

from tests.checkers import knight, queens, sudoku
from tests.readback import pdf
from tests.readback.marking import boards_with_rings, letter_columns

TASKS = [
    {"exercise": "queens.attacks", "size": 5, "count": 1},
    {"exercise": "queens.complete", "size": 8, "level": "medium", "count": 2},
    {"exercise": "knight.moves", "size": 6, "count": 1},
    {"exercise": "knight.fill", "size": 5, "level": "easy", "count": 1},
    {"exercise": "sudoku.mistake", "size": 6, "count": 1},
    {"exercise": "sudoku.solve", "size": 6, "level": "easy", "count": 2},
    {"exercise": "sudoku.solve", "size": 9, "level": "easy", "count": 1},
]
TITLES = {"en": "Find the secret word", "de": "Finde das Lösungswort"}


def class_list(count):
    given = ["Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lina"]
    surnames = ["Muster", "Probe", "Beispiel", "Sample", "Quill"]
    names = [f"{first} {last}" for last in surnames for first in given][:count]
    Path("class.txt").write_text("\n".join(names))
    return names


@dataclass
class Work:
    """What a pupil has written for one part."""

    values: list
    """What stands in its rings, row by row, or else in its box."""
    labels: list
    """The letter on each of those rings."""

    def value_at(self, label):
        return self.values[self.labels.index(label)] if label else self.values[0]


def _safe_squares(board, rings):
    [queen] = board.queens
    return [len([at for at in board.squares if at != queen and not queens.threatens(queen, at)])]


def _missing_queens(board, rings):
    [solution] = [one for one in queens.solutions(board.rows) if board.queens <= set(one)]
    return ["abcdefgh"[dict(solution)[ring.row]] for ring in rings]


def _jumps(board, rings):
    [start] = board.pieces
    return [len([at for at in board.squares if knight.is_jump(start, at)])]


def _tour(board, rings):
    givens = {int(text) - 1: at for at, text in board.texts.items()}
    [tour] = knight.fillings(board.rows, board.columns, givens)
    return [tour.index((ring.row, ring.column)) + 1 for ring in rings]


def _corrected(board, rings):
    grid = board.grid()
    rows = [grid[start : start + board.rows] for start in range(0, len(grid), board.rows)]
    return [digit for row in rows for digit in range(1, board.rows + 1) if digit not in row]


def _solved(board, rings):
    [solution] = sudoku.all_solutions(board.grid())
    assert not any((ring.row, ring.column) in board.texts for ring in rings)
    return [solution[ring.row * board.rows + ring.column] for ring in rings]


_PARTS = {
    "1": _safe_squares,
    "2a": _missing_queens,
    "2b": _missing_queens,
    "3": _jumps,
    "4": _tour,
    "5": _corrected,
    "6a": _solved,
    "6b": _solved,
    "7": _solved,
}


def pages_of_each_sheet(path):
    document = pdf.opened(path)
    starts = [page for _, page in pdf.bookmarks(path)]
    ends = [*starts[1:], len(document)]
    return [[document[n] for n in range(*pair)] for pair in zip(starts, ends, strict=True)]


def work_out(pages):
    """Return the work on each part of a sheet of `TASKS`."""
    boards = [one for page in pages for one in boards_with_rings(page)]
    work = {}
    for (part, solve), (board, rings) in zip(_PARTS.items(), boards, strict=True):
        work[part] = Work([str(v) for v in solve(board, rings)], [ring.label for ring in rings])
    return work


def columns_on(pages, lang):
    return [column for page in pages for column in letter_columns(page, TITLES[lang])]


def spell(columns, work):
    return "".join(c.letters[work[c.part].value_at(c.ring_label)] for c in columns)
