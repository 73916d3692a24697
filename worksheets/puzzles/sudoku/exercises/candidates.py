"""Fill in the candidates of the marked cells."""

from random import Random

from worksheets.drawing.board import fill
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.grid import candidates, to_line
from worksheets.puzzles.sudoku.tasks import GridRecord, PuzzleOptions, own_puzzles, rule

_MARKED = 6
_UNBROKEN = "\N{NO-BREAK SPACE}"


class CandidatesRecord(GridRecord):
    cells: tuple[int, ...]


def generate(options: PuzzleOptions, rng: Random) -> CandidatesRecord:
    puzzle, _ = options.draw(rng)
    marks = candidates(puzzle)
    blanks = [cell for cell, symbol in enumerate(puzzle) if not symbol]
    rng.shuffle(blanks)
    # Cells with a choice come first, since they are the point of the task.
    blanks.sort(key=lambda cell: len(marks[cell]) < 2)
    cells = tuple(sorted(blanks[: min(_MARKED, options.size)]))
    symbols = alphabet(options.symbols, options.size)
    return CandidatesRecord(puzzle=to_line(puzzle), symbols=symbols, cells=cells)


def present(record: CandidatesRecord, view: View) -> Presentation:
    artist, puzzle, cells = record.artist(view), record.verdict().puzzle, record.cells
    require(cells and all(0 <= c < len(puzzle) and not puzzle[c] for c in cells))
    say, marks = artist.say, candidates(puzzle)
    frames = artist.frames(cells)
    shading = [fill(artist.square(cell), "highlight") for cell in cells]
    remark = say("candidates.alt", cells=artist.cells(cells))
    listed = "; ".join(
        _UNBROKEN.join([f"{artist.cell(cell)}:", *map(artist.symbol, marks[cell])])
        for cell in cells
    )
    # Pencil marks are too small to read in the largest grids; the caption has them all.
    pencilled = artist.pencil_marks({c: marks[c] for c in cells}) if artist.size <= 12 else []
    answer = artist.grid(puzzle, None, frames + pencilled, listed, beneath=shading, labelled=True)
    return Presentation(
        say("candidates.title"),
        f"{rule(artist)} {say('candidates.instructions')}",
        [Board(artist.grid(puzzle, None, frames, remark), "write")],
        say("notation.cells"),
        [Board(answer, caption=listed)],
    )


EXERCISE = Exercise(PuzzleOptions, CandidatesRecord, generate, present, supplied=own_puzzles)
