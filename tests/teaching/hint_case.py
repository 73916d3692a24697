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

    def __init__(self, name, record, part, view, cards, said):
        self.name, self.record, self.part, self.cards = name, record, part, cards
        self.hints = [hint for hint in said if any(hint.text in card for card in cards)]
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
        """Return the jumps to squares that are still free."""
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
