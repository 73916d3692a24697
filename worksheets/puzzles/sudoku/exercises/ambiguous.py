"""Find both solutions of a faulty puzzle, and a given that would mend it.

The puzzle is a sound one with four more blank cells. They are the corners of a rectangle, and hold
two symbols crosswise, so that the symbols can swap places without breaking a rule.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from worksheets.base.levels import LEVELS, Level, level_by
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import refusal
from worksheets.base.sentences import joined
from worksheets.model.blocks import Board, Boards, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import OneOf
from worksheets.model.records import require
from worksheets.model.responses import ONE_POINT, Number, board_work, one_share
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.grid import Grid, geometry, size_of
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.options import SIZE_UP_TO_16, VARIANT_WITHOUT_SUMS
from worksheets.puzzles.sudoku.presenting.drawn_hints import with_frames
from worksheets.puzzles.sudoku.presenting.grid_responses import grid_response, symbol_response
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.rules import CLASSIC, VARIANT_SIZES, Rules
from worksheets.puzzles.sudoku.solving.judging import Verdict
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import TOP_RATINGS, Step, level_of_technique
from worksheets.puzzles.sudoku.task_options import GridOptions

_MOST_PUZZLES = 2000
_CORNERS = 4


class AmbiguousOptions(GridOptions):
    size = SIZE_UP_TO_16
    level = OneOf[Level](LEVELS, "easy")
    variant = VARIANT_WITHOUT_SUMS

    def check(self) -> None:
        self.request()
        if (self.variant, self.size) == ("diagonal", 4):
            # No four cells of such a grid can swap their symbols.
            sizes = AnyOf(VARIANT_SIZES[1:])
            raise refusal("size-not-offered", "size", value=str(self.size), sizes=sizes)
        self.alphabet()

    def request(self) -> PuzzleRequest:
        return request(self.size, self.level, None, self.symmetry, self.variant)


def generate(options: AmbiguousOptions, rng: Random) -> GridRecord:
    """Clear four cells that could swap their symbols, so that logic still fills all the rest."""
    asked = options.request()
    for _ in range(_MOST_PUZZLES):
        verdict = generator.generate(asked, rng)
        for corners in _swappable_corners(verdict.solutions[0], verdict.rules):
            puzzle = tuple(0 if cell in corners else s for cell, s in enumerate(verdict.puzzle))
            steps = [step for _, step in walk(puzzle, (), verdict.rules)]
            placed = len([step for step in steps if step.places])
            is_fair = all(_suits_the_level(step, verdict, options.level) for step in steps)
            if placed and placed == puzzle.count(0) - _CORNERS and is_fair:
                return GridRecord.of(puzzle, verdict.rules, options.alphabet())
    raise refusal("sudoku.none-with-two-solutions")


def _suits_the_level(step: Step, verdict: Verdict, level: Level) -> bool:
    """Tell whether a step is no harder than the level allows, or than the sound puzzle was."""
    if verdict.rules == CLASSIC:
        return step.rating <= max(verdict.rating or 0, TOP_RATINGS[level])
    level_of_step = level_of_technique(step.technique, verdict.rules.variant)
    return LEVELS.index(level_of_step) <= max(LEVELS.index(level), LEVELS.index("easy"))


def _swappable_corners(solution: Grid, rules: Rules) -> Iterator[set[int]]:
    """Yield the corners of each rectangle whose two symbols could swap places."""
    size = size_of(solution)
    # Rows and columns always keep their symbols. Boxes, regions and diagonals may not.
    other_units = [set(unit.cells) for unit in geometry(size, rules).units[2 * size :]]
    for top, bottom in combinations(range(0, size * size, size), 2):
        for left, right in combinations(range(size), 2):
            if solution[top + left] != solution[bottom + right]:
                continue
            if solution[top + right] != solution[bottom + left]:
                continue
            falling = {top + left, bottom + right}
            rising = {top + right, bottom + left}
            if all(len(unit & falling) == len(unit & rising) for unit in other_units):
                yield falling | rising


def _both_solutions(record: GridRecord) -> list[Grid]:
    """Return the record's two solutions, or refuse it unless they differ in just four cells."""
    both = sorted(solutions(record.grid, 3, record.rules))
    require(len(both) == 2 and len(_differing_cells(both)) == _CORNERS)
    return both


def _differing_cells(both: Sequence[Grid]) -> list[int]:
    first, second = both
    return [cell for cell, symbol in enumerate(first) if symbol != second[cell]]


def present(record: GridRecord, view: View) -> Presentation:
    artist, puzzle, both = record.artist(view), record.grid, _both_solutions(record)
    say, rings = artist.say, artist.rings(_differing_cells(both))
    clue = _question_for_a_clue(both, artist)
    unsolved, solved = [], []
    for name, solution in zip(("first", "second"), both, strict=True):
        caption = say(f"ambiguous.{name}")
        unsolved.append(Board(artist.grid(puzzle, labelled=True), "write", name, caption=caption))
        figure = artist.grid(puzzle, solution, marks=rings, remark=clue.answer, labelled=True)
        solved.append(Board(figure, name=name, caption=caption))

    minutes = 5 + puzzle.count(0) // 3
    for_first = one_share(board_work(artist.notes("marking.ambiguous"), minutes), among=2)
    for_second = one_share(board_work(artist.notes("marking.ambiguous_other"), minutes), among=2)
    # The solutions may come in either order. Each grid lists first the one that the key shows.
    grids = grid_response(both, artist, for_first), grid_response(both[::-1], artist, for_second)
    return Presentation(
        title=say("ambiguous.title"),
        instructions=joined(say("ambiguous.instructions"), artist.symbols_to_use()),
        question=[Boards(tuple(unsolved), responses=grids), clue],
        answer=[Boards(tuple(solved))],
        level=level_by(artist.size, easy=4, medium=9),
        minutes=minutes,
        panels=rule_panels(artist),
        notes=[say("note.answers_of_two"), say("notation.cells")],
        example=say("ambiguous.example"),
    )


def _question_for_a_clue(both: Sequence[Grid], namer: Namer) -> Question:
    """Ask for the row, the column and the symbol of a given that leaves one solution."""
    say, corners = namer.say, _differing_cells(both)
    symbols = [solution[corners[0]] for solution in both]
    labels = say("ambiguous.row"), say("ambiguous.column"), say("ambiguous.entry")
    share = one_share(ONE_POINT, among=len(labels))
    return Question(
        prompt=say("ambiguous.question"),
        room=Boxes(labels),
        answer=say(
            "ambiguous.answer",
            cells=namer.cells(corners),
            cell=namer.cell(corners[0]),
            symbols=namer.symbols(symbols, "or"),
        ),
        # Each corner takes either symbol, so the three boxes do not depend on each other.
        responses=(
            Number(sorted({cell // namer.size + 1 for cell in corners}), share),
            Number(sorted({cell % namer.size + 1 for cell in corners}), share),
            symbol_response(symbols, namer, share),
        ),
    )


def hints(record: GridRecord, view: View) -> list[str]:
    artist = record.artist(view)
    say, corner = artist.notes, _differing_cells(_both_solutions(record))[0]
    one_corner = say("hint.open_cell", cell=artist.cell_in_words(corner))
    return [
        say("hint.certain"),
        say("hint.rectangle"),
        with_frames(one_corner, record.grid, [corner], artist),
    ]


EXERCISE = Exercise(AmbiguousOptions, GridRecord, generate, present, hints)
