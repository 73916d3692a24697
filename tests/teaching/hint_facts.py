"""Whether a hint is true of the printed puzzle, by the independent checkers.

A fact takes the `Case` and the values that the hint's sentence was given.
"""

from functools import cached_property
from math import isqrt

from tests.checkers import knight, queens, sudoku
from tests.readback.seen import numbers_in
from tests.teaching import stepwise
from tests.teaching.lessons import printed_grid, seen_in, within
from worksheets.model.blocks import Gap, Table


class Case:
    """One part, its cards, and the sentences on them, each with its `key` and `values`."""

    def __init__(self, name, record, part, view, cards):
        self.name, self.record, self.part, self.cards = name, record, part, cards
        self.hints = [hint for hint in view.said if any(hint.text in card for card in cards)]
        self.say = view.words(name.split(".")[0])
        self.boards = seen_in(part.question)
        self.board = self.boards[0] if self.boards else None

    def said(self, key):
        """The value of this placeholder in the first hint that has it."""
        return next(hint.values[key] for hint in self.hints if key in hint.values)

    def at(self, text):
        [square] = self.board.named(text) or [
            (row, column)
            for row, column in self.board.squares
            if text == self.say("place", row=row + 1, column=column + 1)
        ]
        return square

    def row(self, text):
        [number] = numbers_in(text)
        rows = {"chess": self.board.rows - number, "index": number, "none": number - 1}
        return rows[self.record.coordinates]

    @property
    def first(self):
        """The square that the first hint points to."""
        return self.at(self.said("square"))

    def attacked(self, square, by=None):
        return any(queens.threatens(q, square) for q in (self.board.queens if by is None else by))

    def safe_in(self, row, by=None):
        return [at for at in self.board.squares if at[0] == row and not self.attacked(at, by)]

    @cached_property
    def completions(self):
        return [one for one in queens.solutions(self.board.rows) if self.board.queens <= one]

    @cached_property
    def families(self):
        size = self.record.size
        return {queens.family(one, size) for one in queens.solutions(size)}

    @cached_property
    def trace(self):
        """The last printed step and the first asked one, found from the table's squares."""
        [table] = within(self.part.question, Table)
        squares = [self.at(getattr(row[1], "answer", row[1])) for row in table.rows]
        printed = sum(not any(within(row, Gap)) for row in table.rows)
        search = list(queens.search(self.board.rows))
        [start] = [
            n
            for n in range(1, len(search))
            if set(search[n - 1][2]) == self.board.queens
            and [square for _, square, _ in search[n : n + len(squares)]] == squares
        ]
        return printed, search[start + printed - 1], search[start + printed]

    @cached_property
    def node(self):
        """The queens of the highest empty board in the tree that is farthest to the left."""
        pairs = zip(self.boards, seen_in(self.part.answer), strict=True)
        hidden = [sorted(key.queens) for seen, key in pairs if key.queens != seen.queens]
        return min(hidden, key=lambda node: (len(node), node))

    @cached_property
    def given(self):
        """The square of each printed move number, counted from 0."""
        if self.name == "knight.verse":
            return {int(text) - 1: at for at, [text] in self.board.small.items()}
        if self.name == "knight.graph":
            return {0: self.record.route[0]}
        if self.name == "knight.stuck":
            kept = self.said("first") - 1
            return {n: at for n, at in self.board.numbered.items() if n < kept}
        return self.board.numbered

    def moves(self, square):
        """To squares that are still free."""
        taken = {*self.board.crosses, *self.board.pieces}
        if self.name in ("knight.tour", "knight.stuck"):
            taken = set(self.given.values())
        return [to for to in self.board.squares if knight.is_jump(square, to) and to not in taken]

    @cached_property
    def pivots(self):
        route = self.board.route
        return [n for n, at in enumerate(route[:-2], 1) if knight.is_jump(at, route[-1])]

    @cached_property
    def grid(self):
        return printed_grid(self.record, self.part)

    @cached_property
    def marks(self):
        """Where pupils are told to fill in what they can, the candidates after that."""
        keys = {hint.key for hint in self.hints}
        known = stepwise.SINGLES[: 3 if "technique" in keys else 2] if "when_stuck" in keys else ()
        marks = stepwise.candidates(stepwise.worked(self.grid, known))
        for cell, digit in getattr(self.record, "removed", ()):
            marks[cell].discard(digit)
        return marks

    def cell(self, text):
        return self.board.squares.index(self.at(text))

    @property
    def technique(self):
        [name] = [n for n in stepwise.STEPS if self.say(f"technique.{n}") == self.said("name")]
        return name

    def box(self, row, column, size):
        """The words for the box whose top left cell this is, on a grid of up to 9×9."""
        height, width = sudoku.BOXES[size]
        down, across = (
            "first" if not start else "last" if start + side == size else "middle"
            for start, side in ((row, height), (column, width))
        )
        if down == across == "middle":
            return self.say("unit_in_words.centre_box")
        return self.say(
            "unit_in_words.placed_box",
            down=self.say(f"unit_in_words.down.{down}"),
            across=self.say(f"unit_in_words.across.{across}"),
        )

    @cached_property
    def units(self):
        size = isqrt(len(self.grid))
        names = [
            self.say(f"unit_in_words.{kind}", number=n + 1)
            for kind in ("row", "column")
            for n in range(size)
        ]
        names += [self.box(*divmod(box[0], size), size) for box in sudoku.boxes(size)]
        return dict(zip(names, sudoku.units(size), strict=True))

    @property
    def unit(self):
        return self.units[self.said("unit")]


def _follows(line):
    def fact(case):
        others = case.board.queens - {case.first}
        return any(line(a - case.first[0], b - case.first[1]) for a, b in others)

    return fact


def _looks(slope):
    def fact(case):
        row, column = case.first
        return any((row - n, column + slope * n) in case.board.queens for n in range(1, row + 1))

    return fact


def _starts_a_solution(case, **named):
    squares = [case.at(text) for text in named.values()]
    is_from_the_top = [row for row, _ in squares] == list(range(len(squares)))
    return is_from_the_top and any(set(squares) <= one for one in case.completions)


def _diagonals(case, count):
    row, column = case.first
    return count == sum(abs(r - row) == abs(c - column) > 0 for r, c in case.board.squares)


def _standing(case, number, squares, count):
    printed, (_, _, standing), _ = case.trace
    return (number, case.board.named(squares), count) == (printed, list(standing), len(standing))


def _step(case, number, square, test, action):
    printed, _, (event, at, standing) = case.trace
    attackers = {queen for queen in standing if event == "refuse" and queens.threatens(queen, at)}
    told = number, case.at(square), set(case.board.named(test)), action
    return told == (printed + 1, at, attackers, case.say(f"trace.{event}"))


def _branches(case, row, count, number):
    safe = case.safe_in(case.row(row), case.node[:-1])
    return len(safe) == count and safe[number - 1] == case.node[-1]


def _same_family(case, other):
    family = queens.family(case.board.queens, case.board.rows)
    return other > 1 and case.boards[other - 1].queens in family


def _gaps(case, first, second):
    return [gap.answer for gap in within(case.part.answer, Gap)][1:3] == [first, second]


QUEENS = {
    "straight": lambda case, square: case.at(square) in case.board.queens,
    "diagonals": _diagonals,
    "attacked": lambda case, square: case.attacked(case.at(square)),
    "first_queen": _starts_a_solution,
    "second_queen": _starts_a_solution,
    "look_at_row": lambda case, row: case.row(row) not in {r for r, _ in case.board.queens},
    "free_in_row": lambda case, count: len(case.safe_in(case.row(case.said("row")))) == count,
    "a_queen": lambda case, square: (
        case.at(square) in case.completions[0] - case.board.queens
        and case.at(square)[0] == case.row(case.said("row"))
    ),
    "this_queen": lambda case, square: case.at(square) in case.board.queens,
    "follow_row": _follows(lambda down, right: down == 0),
    "follow_column": _follows(lambda down, right: right == 0),
    "follow_diagonal": _follows(lambda down, right: abs(down) == abs(right)),
    "she_attacks": lambda case, square: (
        case.at(square) in case.board.queens and queens.threatens(case.first, case.at(square))
    ),
    "test_square": lambda case, square: case.board.texts.get(case.at(square)) == "?",
    "look_up": _looks(0),
    "look_up_left": _looks(-1),
    "look_up_right": _looks(1),
    "attacker": lambda case, square: (
        case.at(square) in case.board.queens and queens.threatens(case.first, case.at(square))
    ),
    "standing": _standing,
    "empty_board": _standing,
    "row_done": lambda case: case.trace[2][0] == "take-back",
    "next_row": lambda case: case.trace[2][1] == (case.trace[1][1][0] + 1, 0),
    "next_square": lambda case: case.trace[2][1] == (case.trace[1][1][0], case.trace[1][1][1] + 1),
    "step": _step,
    "branches": _branches,
    "new_queen": lambda case, square: case.at(square) == case.node[-1],
    "calls": lambda case, calls, queens: calls - 1 == queens == len(case.board.queens),
    "call": lambda case, call, square: (
        numbers_in(call) == [2] and case.at(square) == sorted(case.board.queens)[2]
    ),
    "gaps": _gaps,
    "lands": lambda case, square: {case.at(square)} == queens.turned([case.first], case.board.rows),
    "same_family": _same_family,
    "the_rest": lambda case, rest: rest == 8 * sum(len(one) == 8 for one in case.families),
    "first_family": lambda case, members: (
        members == len(queens.family(case.board.queens, case.board.rows))
    ),
}


def _goes(down, right):
    def fact(case):
        [(row, column)] = case.board.pieces
        return (row + down, column + right) in case.board.squares

    return fact


def _near(case, count, number, numbers):
    near = [n + 1 for n in (number - 2, number) if n in case.given]
    return numbers_in(numbers) == near and count == len(near) > 0


def _number_goes(case, number, square):
    board, given = case.board, case.given | {number - 1: case.at(square)}
    is_closed = getattr(case.record, "closed", False)
    tours = knight.fillings(board.rows, board.columns, given)
    return number - 1 not in case.given and any(
        knight.is_tour(tour, board.rows, board.columns, is_closed) for tour in tours
    )


def _awkward(case, square):
    free = set(case.board.squares) - set(case.given.values())
    return case.at(square) in free and len(case.moves(case.at(square))) == min(
        len(case.moves(at)) for at in free
    )


def _few_edges(case, square):
    counts = [len(case.moves(at)) for at in case.board.squares]
    return len(case.moves(case.at(square))) == min(counts)


def _is_a_tie(case, number):
    counts = sorted(len(case.moves(to)) for to in case.moves(case.given[number - 1]))
    return number == len(case.given) and counts[0] == counts[1]


def _reversed_after(route, number):
    return route[:number] + route[number:][::-1]


def _closes(route, number):
    return knight.is_jump(route[number - 1], route[-1]) and knight.is_jump(route[number], route[0])


def _choices(case, numbers):
    named = numbers_in(numbers)
    return named == case.pivots and any(_closes(case.board.route, number) for number in named)


def _first_change(case, number):
    route = _reversed_after(case.board.route, number)
    return number in case.pivots and any(_closes(route, n) for n in range(1, len(route) - 1))


KNIGHT = {
    "two_up": _goes(-2, 0),
    "two_down": _goes(2, 0),
    "two_left": _goes(0, -2),
    "two_right": _goes(0, 2),
    "reaches": lambda case, square: case.at(square) in case.moves(*case.board.pieces),
    "degree": lambda case, square, moves: (
        len(case.moves(case.at(square))) == moves
        and case.at(square) not in case.board.texts
        and all(case.at(square) in case.moves(at) for at in case.board.pieces)
    ),
    "number": lambda case, number: number - 1 not in case.given,
    "near": _near,
    "number_goes": _number_goes,
    "awkward": _awkward,
    "count_from": lambda case, square: case.at(square) == case.board.route[-1],
    "free_squares": lambda case, count: len(case.moves(*case.board.pieces)) == count,
    "cover": lambda case, first, last: 1 < first <= last == len(case.board.route),
    "count_again": _is_a_tie,
    "few_edges": _few_edges,
    "same_colour": lambda case, last: last == len(case.board.squares) and last % 2 == 1,
    "from_the_end": lambda case, last: last == len(case.board.route),
    "choices": _choices,
    "first_change": _first_change,
}


def _entry(case, cell, symbol):
    [solution], cell = sudoku.all_solutions(case.grid), case.cell(cell)
    if any(hint.key == "unit" for hint in case.hints):
        is_forced = stepwise.places(case.marks, case.unit, int(symbol)) == [cell]
    else:
        is_forced = cell == case.cell(case.said("cell")) and case.marks[cell] == {int(symbol)}
    return is_forced and solution[cell] == int(symbol)


def _pattern(case, cells):
    """The digits are in those cells, and the step rules one of them out elsewhere."""
    cells, digits = list(map(case.cell, cells.split("; "))), set(numbers_in(case.said("symbols")))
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


SUDOKU = {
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

FACTS = {"queens": QUEENS, "knight": KNIGHT, "sudoku": SUDOKU}
