"""Find the wrong entry in a filled grid."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import Level, level_by
from worksheets.base.problems import Problem, problem
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.model.responses import Squares, board_work
from worksheets.puzzles.sudoku.grid import Grid, with_entry
from worksheets.puzzles.sudoku.grid_record import GridRecord
from worksheets.puzzles.sudoku.own_puzzles import own_puzzles_with_blanks
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.drawn_hints import with_shading
from worksheets.puzzles.sudoku.presenting.grid_responses import symbol_response
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.task_options import PuzzleOptions


class WrongEntryOptions(PuzzleOptions):
    def implied(self) -> dict[str, str | int | bool]:
        if self.has_own_puzzles or self.variant == "killer":
            return super().implied()
        return {"level": _level_of_size(self.size)}

    def without_effect(self) -> list[Problem]:
        # A full grid does not show which cells were given. Only a killer's cages stay in sight.
        if self.has_own_puzzles or self.variant == "killer":
            return super().without_effect()
        return [problem("sudoku.grid-is-full", name) for name in ("level", "technique", "symmetry")]


def _level_of_size(size: int) -> Level:
    return level_by(size, beginner=6, easy=10)


class WrongEntryRecord(GridRecord):
    cell: int
    wrong: int
    """The symbol that is printed in that cell."""

    def kinship(self) -> tuple[Hashable, ...]:
        # Two parts should not have their mistake in the same place.
        return (*super().kinship(), ("wrong cell", len(self.symbols), self.cell))

    def printed_grid(self, solution: Grid) -> Grid:
        return with_entry(solution, self.cell, self.wrong)


def generate(options: WrongEntryOptions, rng: Random) -> WrongEntryRecord:
    puzzle, solution, rules = options.pick_puzzle(rng)
    cell = rng.choice([cell for cell, symbol in enumerate(puzzle) if not symbol])
    others = [symbol for symbol in range(1, options.size + 1) if symbol != solution[cell]]
    wrong = rng.choice(others)
    return WrongEntryRecord.of(puzzle, rules, options.alphabet(), cell=cell, wrong=wrong)


def present(record: WrongEntryRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, solution, cell = artist.say, verdict.solutions[0], record.cell
    require(0 <= cell < len(solution) and not verdict.puzzle[cell])
    require(1 <= record.wrong <= artist.size and record.wrong != solution[cell])

    correction = Question(
        prompt="",
        room=Boxes((say("mistake.box"),)),
        answer=say(
            "mistake.answer",
            place=artist.cell_in_words(cell),
            right=artist.symbol(solution[cell]),
            wrong=artist.symbol(record.wrong),
        ),
        responses=(symbol_response([solution[cell]], artist),),
    )
    minutes = artist.size // 3 + 1
    criteria = board_work(artist.notes("marking.mistake"), minutes, credit="all-or-nothing")
    board = Board(
        artist.grid(record.printed_grid(solution)),
        "write",
        aside=(correction,),
        responses=(Squares([[artist.square(cell)]], criteria),),
    )

    def corrected(painter: SudokuArtist) -> list[Board]:
        others = with_entry(solution, cell, 0)
        ring = painter.rings([cell])
        return [Board(painter.grid(others, solution, marks=ring, remark=correction.answer))]

    return Presentation(
        title=say("mistake.title"),
        instructions=say("mistake.instructions"),
        question=[board],
        answer=corrected(artist),
        level=_level_of_size(artist.size),
        minutes=minutes,
        panels=rule_panels(artist),
        notes=[say("mistake.note")],
        brief_answer=corrected(artist.without_cages()) if record.rules.cages else (),
        example=say("mistake.note"),
        exposes=frozenset([solution]),
    )


def hints(record: WrongEntryRecord, view: View) -> list[str]:
    artist = record.artist(view)
    say = artist.notes
    printed = record.printed_grid(record.verdict().solutions[0])
    row, column, *_ = artist.geometry.units_of[record.cell]
    in_the_row = say("hint.unit", unit=artist.unit_in_words(row))
    in_the_column = say(
        "hint.twice_again", symbol=artist.symbol(record.wrong), unit=artist.unit_in_words(column)
    )
    return [
        with_shading(in_the_row, printed, row.cells, artist),
        say("hint.twice"),
        with_shading(in_the_column, printed, column.cells, artist),
    ]


EXERCISE = Exercise(
    WrongEntryOptions,
    WrongEntryRecord,
    generate,
    present,
    hints,
    count=2,
    supplied=own_puzzles_with_blanks,
)
