"""Solve a Sudoku."""

from random import Random

from worksheets.drawing.board import tiles
from worksheets.drawing.figure import Figure, extended, moved
from worksheets.model.blocks import Block, Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.explaining import walk_through
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid, candidates, to_line
from worksheets.puzzles.sudoku.tasks import GridRecord, PuzzleOptions, own_puzzles, rule


class SolveOptions(PuzzleOptions):
    candidates = Flag().look_only()
    tiles = Flag().look_only()
    explain = Flag().look_only()


class SolveRecord(GridRecord):
    candidates: bool = False
    tiles: bool = False
    explain: bool = False


def generate(options: SolveOptions, rng: Random) -> SolveRecord:
    return SolveRecord(
        puzzle=to_line(options.draw(rng)[0]),
        symbols=alphabet(options.symbols, options.size),
        candidates=options.candidates,
        tiles=options.tiles,
        explain=options.explain,
    )


def present(record: SolveRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, puzzle, solution = artist.say, verdict.puzzle, verdict.solutions[0]
    marks = artist.pencil_marks(dict(enumerate(candidates(puzzle)))) if record.candidates else ()
    question = artist.grid(puzzle, marks=marks)
    instructions = [say("solve.instructions"), rule(artist)]
    if record.candidates:
        instructions.append(say("solve.candidates"))
    if record.tiles and 0 in puzzle:
        question = _with_tiles(question, puzzle, solution, artist)
        instructions[0] = say("solve.tiles")
    level = say(f"level.{verdict.level}")
    caption = say("solve.search") if verdict.level == "extreme" else ""
    solved = Board(artist.solved(puzzle, solution), tag=level, caption=caption)
    answer: list[Block] = [solved]
    note = say("solve.shapes_note" if artist.has_shapes else "solve.note")
    if record.explain:
        steps = [
            Board(figure, "look", f"step-{n:02}", say("word.step", number=n), caption=text)
            for n, (figure, text) in enumerate(walk_through(puzzle, solution, artist), 1)
        ]
        whole = artist.solved(puzzle, solution, labelled=True)
        answer = [Boards((Board(whole, "look", "solved", say("solve.solution"), level), *steps))]
        note = f"{note} {say('notation.cells')} {say('notation.marks')}"
    return Presentation(
        say("solve.title"),
        " ".join(instructions),
        [Board(question, "write", tag=level if view.shows_level else "")],
        note,
        answer,
        secrets=frozenset([solution]),
        cut_out=record.tiles,
    )


def _with_tiles(figure: Figure, puzzle: Grid, solution: Grid, artist: Artist) -> Figure:
    """In one figure with the grid, so that the tiles fit its cells; sorted, to tell nothing."""
    missing = sorted(symbol for symbol, given in zip(solution, puzzle, strict=True) if not given)
    cards = tiles([[artist.entry(0, symbol, "given")] for symbol in missing], artist.size)
    return extended(figure, 0.4 + -(-len(missing) // artist.size), moved(cards, 0, 0.4))


EXERCISE = Exercise(SolveOptions, SolveRecord, generate, present, count=2, supplied=own_puzzles)
