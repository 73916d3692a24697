"""Find both solutions of a faulty puzzle, and a given that would mend it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from random import Random

from worksheets.base.levels import LEVELS, Level, level_by
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.sentences import joined
from worksheets.model import responses
from worksheets.model.blocks import Board, Boards, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Side
from worksheets.model.records import require
from worksheets.model.responses import Criterion, Number, board_work
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import halved, rows_of, symbol_response
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.grid import Grid, from_line, geometry, size_of
from worksheets.puzzles.sudoku.options import VARIANT_WITHOUT_SUMS
from worksheets.puzzles.sudoku.rules import CLASSIC, VARIANT_SIZES, Rules
from worksheets.puzzles.sudoku.solving.judging import Verdict
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import TOP_RATINGS, Step, level_of_technique
from worksheets.puzzles.sudoku.tasks import GridOptions, GridRecord, stored, symbols_in_use

SIZES = (4, 6, 8, 9, 10, 12, 16)
_MOST_PUZZLES = 2000


class AmbiguousOptions(GridOptions):
    size = Side(SIZES, 9)
    level = Choice[Level](LEVELS, "easy")
    variant = VARIANT_WITHOUT_SUMS

    def check(self) -> None:
        self.request()
        if (self.variant, self.size) == ("diagonal", 4):
            # No four of its cells can swap.
            sizes = AnyOf(VARIANT_SIZES[1:])
            raise refusal("size-not-offered", "size", value=str(self.size), sizes=sizes)
        self.alphabet()

    def request(self) -> PuzzleRequest:
        return request(self.size, self.level, None, self.symmetry, self.variant)


def generate(options: AmbiguousOptions, rng: Random) -> GridRecord:
    """Clear four cells that could swap their two symbols; logic must still fill all the rest."""
    asked = options.request()
    for _ in range(_MOST_PUZZLES):
        verdict = generator.generate(asked, rng)
        for corners in _rectangles(verdict.solutions[0], verdict.rules):
            puzzle = tuple(0 if c in corners else s for c, s in enumerate(verdict.puzzle))
            steps = [step for _, step in walk(puzzle, (), verdict.rules)]
            placed = sum(bool(step.places) for step in steps)
            is_fair = all(_is_fair(step, verdict, options.level) for step in steps)
            if placed and placed == puzzle.count(0) - 4 and is_fair:
                return GridRecord(**stored(puzzle, verdict.rules, options))
    raise refusal("sudoku.none-with-two-solutions")


def _is_fair(step: Step, verdict: Verdict, level: Level) -> bool:
    if verdict.rules == CLASSIC:
        return step.rating <= max(verdict.rating or 0, TOP_RATINGS[level])
    own = level_of_technique(step.technique, verdict.rules.variant)
    return LEVELS.index(own) <= max(LEVELS.index(level), LEVELS.index("easy"))


def _rectangles(solution: Grid, rules: Rules) -> Iterator[set[int]]:
    size = size_of(solution)
    others = geometry(size, rules).units[2 * size :]
    for top, bottom in combinations(range(0, size * size, size), 2):
        for left, right in combinations(range(size), 2):
            a, b, c, d = corners = (top + left, top + right, bottom + left, bottom + right)
            swaps = solution[a] == solution[d] and solution[b] == solution[c]
            if swaps and all(_keeps_its_symbols(unit.cells, corners) for unit in others):
                yield set(corners)


def _keeps_its_symbols(cells: tuple[int, ...], corners: tuple[int, int, int, int]) -> bool:
    a, b, c, d = (corner in cells for corner in corners)
    return a + d == b + c


def _both(record: GridRecord) -> tuple[list[Grid], list[int]]:
    """The two solutions, and the cells in which they differ."""
    both = sorted(solutions(from_line(record.puzzle), 3, record.rules))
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
    # Each corner of the rectangle takes either symbol, so the boxes do not depend on each other.
    share = (Criterion(points=Fraction(1, len(boxes.labels))),)
    clue = (
        Number(sorted({cell // artist.size + 1 for cell in cells}), share),
        Number(sorted({cell % artist.size + 1 for cell in cells}), share),
        symbol_response([solution[cells[0]] for solution in both], artist, share),
    )
    minutes = 5 + puzzle.count(0) // 3
    criteria = halved(board_work(view.hints("sudoku")("marking.ambiguous"), minutes))
    # The solutions may come in either order. Each grid lists first the one that the key shows.
    first, second = (rows_of(solution, artist) for solution in both)
    grids = responses.Grid([first, second], criteria), responses.Grid([second, first], criteria)
    return Presentation(
        say("ambiguous.title"),
        joined(say("ambiguous.instructions"), symbols_in_use(artist)),
        [
            Boards(tuple(empty), grids),
            Question(say("ambiguous.question"), boxes, reply, responses=clue),
        ],
        [Boards(tuple(solved))],
        level_by(artist.size, easy=4, medium=9),
        minutes=minutes,
        panels=panels.rules(artist),
        notes=[say("note.answers_of_two"), say(artist.own_key(say, "notation.cells"))],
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
