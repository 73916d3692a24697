"""`sudoku generate`"""

from dataclasses import dataclass

from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.seeds import seed_or_fresh
from worksheets.model.options import Integer, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import ANY_LEVEL, JOBS, SEED
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.commands.solve import SudokuAnswer, answer_from, as_json
from worksheets.puzzles.sudoku.generating.generator import generate_many
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.options import SIZE, SYMBOLS, SYMMETRY, TECHNIQUE, VARIANT


@dataclass(frozen=True)
class SudokuBatch:
    """Generated puzzles, with the seed that gives them again."""

    seed: int
    puzzles: list[SudokuAnswer]


class GenerateSudokuOptions(Options):
    size = SIZE
    level = ANY_LEVEL
    technique = TECHNIQUE
    symmetry = SYMMETRY
    symbols = SYMBOLS
    variant = VARIANT
    count = Integer(1, MOST_PUZZLES, 1)
    seed = SEED
    jobs = JOBS


def generate(options: GenerateSudokuOptions) -> SudokuBatch:
    """Make different puzzles, each with one solution. The level is the technique's, or else easy.

    `symbols` is checked, but changes only what is drawn, never a line. A `variant` is written as a
    game ID of Simon Tatham's Solo.
    """
    asked = request(
        options.size, options.level, options.technique, options.symmetry, options.variant
    )
    alphabet(options.symbols, asked.size, asked.variant)
    seed = seed_or_fresh(options.seed)
    verdicts = generate_many(asked, options.count, seed, options.jobs)
    return SudokuBatch(seed, [answer_from(verdict) for verdict in verdicts])


def report(batch: SudokuBatch, options: GenerateSudokuOptions) -> Report:
    return Report(
        json={"seed": batch.seed, "puzzles": [as_json(answer) for answer in batch.puzzles]},
        text=lambda: "\n".join(answer.puzzle for answer in batch.puzzles),
        seed=batch.seed,
    )


COMMAND = Command(GenerateSudokuOptions, generate, "size", report)
