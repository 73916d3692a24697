"""Fill in the candidates of the marked cells."""

from random import Random

from worksheets.model.blocks import Board, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import require
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.grid import candidates, from_line, to_line
from worksheets.puzzles.sudoku.tasks import (
    GridRecord,
    PuzzleOptions,
    own_with_blanks,
    symbols_in_use,
)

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
    frames, remark = artist.frames(cells), say("candidates.alt", cells=artist.cells(cells))
    listed = "; ".join(
        _UNBROKEN.join([f"{artist.cell(cell)}:", *map(artist.symbol, marks[cell])])
        for cell in cells
    )
    # Pencil marks are too small to read in the largest grids; the list has them all.
    shown = {cell: marks[cell] for cell in cells if artist.size <= 12}
    pencilled = artist.pencil_marks(shown, [(c, s) for c in shown for s in shown[c]])
    answer = artist.grid(puzzle, puzzle, frames + pencilled, listed, labelled=True)
    return Presentation(
        say("candidates.title"),
        f"{say('candidates.instructions')} {symbols_in_use(artist)}",
        [Board(artist.grid(puzzle, None, frames, remark), "pencil")],
        [Board(answer, "read", aside=(Words(listed, "answer"),))],
        "easy",
        minutes=len(cells) * 2 // 3,
        panels=[panels.rule(artist), panels.candidates(artist)],
        notes=[say("notation.cells")],
        example=say("candidates.example"),
    )


def hints(record: CandidatesRecord, view: View) -> list[str]:
    artist, puzzle, cell = record.artist(view), from_line(record.puzzle), record.cells[0]
    say = artist.worded(view.hints("sudoku"))
    listed = say.listed(map(artist.symbol, candidates(puzzle)[cell]))
    last = [say("hint.candidates", symbols=listed)] * (len(record.cells) > 1)
    return [say("hint.cell", cell=artist.place(cell)), say("hint.list_them"), *last]


EXERCISE = Exercise(
    PuzzleOptions, CandidatesRecord, generate, present, hints, supplied=own_with_blanks
)
