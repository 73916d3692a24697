"""Find the wrong entry in a filled grid."""

from random import Random

from worksheets.base.problems import (
    refusal,
)
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.grid import to_line
from worksheets.puzzles.sudoku.tasks import GridRecord, PuzzleOptions, own_puzzles, rule


class MistakeRecord(GridRecord):
    cell: int
    wrong: int


def generate(options: PuzzleOptions, rng: Random) -> MistakeRecord:
    puzzle, solution = options.draw(rng)
    if 0 not in puzzle:
        raise refusal("sudoku.full-grid")
    cell = rng.choice([cell for cell, symbol in enumerate(puzzle) if not symbol])
    wrong = rng.choice(
        [symbol for symbol in range(1, options.size + 1) if symbol != solution[cell]]
    )
    symbols = alphabet(options.symbols, options.size)
    return MistakeRecord(puzzle=to_line(puzzle), symbols=symbols, cell=cell, wrong=wrong)


def present(record: MistakeRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, puzzle, solution, cell = artist.say, verdict.puzzle, verdict.solutions[0], record.cell
    require(0 <= cell < len(puzzle) and not puzzle[cell])
    require(1 <= record.wrong <= artist.size and record.wrong != solution[cell])
    filled = (*solution[:cell], record.wrong, *solution[cell + 1 :])
    caption = say(
        "mistake.answer",
        cell=artist.cell(cell),
        right=artist.symbol(solution[cell]),
        wrong=artist.symbol(record.wrong),
    )
    # Black and hollow shapes would look like different symbols.
    printed = artist.grid(filled if artist.has_shapes else puzzle, filled)
    mended = artist.solved(puzzle, solution, artist.rings([cell]), caption, labelled=True)
    return Presentation(
        say("mistake.title"),
        f"{rule(artist)} {say('mistake.instructions')}",
        [Board(printed, "write", lines=1)],
        f"{say('mistake.note')} {say('notation.cells')}",
        [Board(mended, caption=caption)],
        exposes=frozenset([solution]),
    )


EXERCISE = Exercise(PuzzleOptions, MistakeRecord, generate, present, count=2, supplied=own_puzzles)
