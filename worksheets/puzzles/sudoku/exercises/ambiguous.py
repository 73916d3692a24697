"""Find both solutions of a faulty puzzle, and a given that would mend it."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from worksheets.base.levels import LEVELS, Level, level_by
from worksheets.base.problems import (
    refusal,
)
from worksheets.model.blocks import Board, Boards, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Side
from worksheets.model.records import require
from worksheets.puzzles.sudoku import generator, panels
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.grid import Grid, from_line, geometry, size_of, to_line
from worksheets.puzzles.sudoku.ladder import walk
from worksheets.puzzles.sudoku.request import request
from worksheets.puzzles.sudoku.search import solutions
from worksheets.puzzles.sudoku.steps import TOP_RATINGS
from worksheets.puzzles.sudoku.tasks import GridOptions, GridRecord, symbols_in_use

SIZES = (4, 6, 8, 9, 10, 12, 16)
_MOST_PUZZLES = 2000


class AmbiguousOptions(GridOptions):
    size = Side(SIZES, 9)
    level = Choice[Level](LEVELS, "easy")

    def check(self) -> None:
        request(self.size, self.level, None, self.symmetry)
        alphabet(self.symbols, self.size)


def generate(options: AmbiguousOptions, rng: Random) -> GridRecord:
    """Clear four cells that could swap their two symbols; logic must still fill all the rest."""
    asked = request(options.size, options.level, None, options.symmetry)
    for _ in range(_MOST_PUZZLES):
        verdict = generator.generate(asked, rng)
        top = max(verdict.rating or 0, TOP_RATINGS[options.level])
        for corners in _rectangles(verdict.solutions[0]):
            puzzle = tuple(0 if c in corners else s for c, s in enumerate(verdict.puzzle))
            steps = [step for _, step in walk(puzzle)]
            placed = sum(bool(step.places) for step in steps)
            if placed and placed == puzzle.count(0) - 4 and all(s.rating <= top for s in steps):
                symbols = alphabet(options.symbols, options.size)
                return GridRecord(puzzle=to_line(puzzle), symbols=symbols)
    raise refusal("sudoku.none-with-two-solutions")


def _rectangles(solution: Grid) -> Iterator[set[int]]:
    size = size_of(solution)
    units_of = geometry(size).units_of
    for top, bottom in combinations(range(0, size * size, size), 2):
        for left, right in combinations(range(size), 2):
            a, b, c, d = corners = (top + left, top + right, bottom + left, bottom + right)
            swaps = solution[a] == solution[d] and solution[b] == solution[c]
            if swaps and len({units_of[cell][2].number for cell in corners}) == 2:
                yield set(corners)


def _both(record: GridRecord) -> tuple[list[Grid], list[int]]:
    """The two solutions, and the cells in which they differ."""
    both = sorted(solutions(from_line(record.puzzle), most=3))
    require(len(both) == 2)
    return both, [cell for cell, (one, other) in enumerate(zip(*both, strict=True)) if one != other]


def present(record: GridRecord, view: View) -> Presentation:
    artist, puzzle, (both, cells) = record.artist(view), from_line(record.puzzle), _both(record)
    say = artist.say
    reply = say(
        "ambiguous.answer",
        cells=artist.cells(cells),
        cell=artist.cell(cells[0]),
        symbols=say.listed((artist.symbol(solution[cells[0]]) for solution in both), "or"),
    )
    empty, solved = [], []
    for name, solution in zip(("first", "second"), both, strict=True):
        caption = say(f"ambiguous.{name}")
        empty.append(Board(artist.grid(puzzle, labelled=True), "write", name, caption=caption))
        figure = artist.grid(puzzle, solution, artist.rings(cells), reply, labelled=True)
        solved.append(Board(figure, name=name, caption=caption))
    boxes = Boxes((say("ambiguous.row"), say("ambiguous.column"), say("ambiguous.entry")))
    return Presentation(
        say("ambiguous.title"),
        f"{say('ambiguous.instructions')} {symbols_in_use(artist)}",
        [Boards(tuple(empty)), Question(say("ambiguous.question"), boxes, reply)],
        [Boards(tuple(solved))],
        level_by(artist.size, easy=4, medium=9),
        minutes=5 + puzzle.count(0) // 3,
        panels=[panels.rule(artist)],
        notes=[say("note.answers_of_two"), say("notation.cells")],
        example=say("ambiguous.example"),
    )


def hints(record: GridRecord, view: View) -> list[str]:
    artist, (_, cells) = record.artist(view), _both(record)
    say = artist.worded(view.hints("sudoku"))
    return [
        say("hint.certain"),
        say("hint.rectangle"),
        say("hint.open_cell", cell=artist.place(cells[0])),
    ]


EXERCISE = Exercise(AmbiguousOptions, GridRecord, generate, present, hints)
