"""Swap the symbols by a table, and see that it is the same puzzle."""

from random import Random

from worksheets.base.sentences import joined
from worksheets.model import responses
from worksheets.model.blocks import Board, Boards, Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import board_work, explanation
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import halved, rows_of
from worksheets.puzzles.sudoku.grid import Grid, from_line
from worksheets.puzzles.sudoku.hinting import first_step_hints
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    SumlessOptions,
    level_of,
    minutes_for,
    own_puzzles,
    stored,
    symbols_in_use,
)


class RelabelRecord(GridRecord):
    table: tuple[int, ...]
    """The new symbol for 1, for 2, and so on."""


def generate(options: SumlessOptions, rng: Random) -> RelabelRecord:
    puzzle, _, rules = options.draw(rng)
    # One cycle through all the symbols leaves none unchanged.
    cycle = rng.sample(range(1, options.size + 1), options.size)
    table = tuple(new for _, new in sorted(zip(cycle, cycle[1:] + cycle[:1], strict=True)))
    return RelabelRecord(**stored(puzzle, rules, options), table=table)


def present(record: RelabelRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    require(not record.rules.cages and sorted(record.table) == list(range(1, artist.size + 1)))
    say, puzzle, solution = artist.say, verdict.puzzle, verdict.solutions[0]

    def swapped(grid: Grid) -> Grid:
        return tuple(symbol and record.table[symbol - 1] for symbol in grid)

    table = Table(
        (say("relabel.old"), *artist.alphabet),
        ((say("relabel.new"), *map(artist.symbol, record.table)),),
    )
    first, second = say("relabel.first"), say("relabel.second")
    minutes = minutes_for(verdict) + 3 + artist.size // 2
    criteria = halved(board_work(view.hints("sudoku")("marking.relabel"), minutes))
    solutions = tuple(
        responses.Grid([rows_of(grid, artist)], criteria) for grid in (solution, swapped(solution))
    )
    statements = say("relabel.only_sameness"), say("relabel.sameness_stays")
    why = Question(
        say("relabel.question"),
        Lines(3),
        joined(*statements),
        responses=(explanation(*statements),),
    )
    grids = (
        Board(artist.grid(puzzle), "write", "original", caption=first),
        Board(artist.grid((0,) * len(puzzle)), "write", "empty", caption=second),
    )
    solved = (
        Board(artist.grid(puzzle, solution), name="original", caption=first),
        Board(artist.grid((0,) * len(puzzle), swapped(solution)), name="swapped", caption=second),
    )
    return Presentation(
        say("relabel.title"),
        joined(say("relabel.instructions"), symbols_in_use(artist)),
        [table, Boards(grids, solutions), why],
        [Boards(solved)],
        level_of(verdict),
        minutes=minutes,
        panels=panels.rules(artist),
        notes=[say("note.answers")],
        example=say("relabel.example"),
        secrets=frozenset([solution]),
    )


def hints(record: RelabelRecord, view: View) -> list[str]:
    return first_step_hints(from_line(record.puzzle), record.artist(view), view)


EXERCISE = Exercise(SumlessOptions, RelabelRecord, generate, present, hints, supplied=own_puzzles)
