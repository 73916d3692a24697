"""Damages puzzle files at random, and feeds them to the reader, the solver and the painter."""

from random import Random

from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.game_ids import from_text, to_text
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.grid import geometry, size_of, to_line
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.step_sentences import explain_puzzle
from worksheets.puzzles.sudoku.reading import read_puzzles, read_typed
from worksheets.puzzles.sudoku.rules import VARIANTS, owners
from worksheets.puzzles.sudoku.solving.judging import judge

PIECES = [*'0123456789abcjkxyz_.,:;#+|-\t\n "%٣²│\0', "\n\n", "zzz", "99", "3x3", "[Puzzle]", "://"]


def samples(sizes):
    rng, found = Random(0), []
    for size in sizes:
        with_outlines = []
        for variant in VARIANTS:
            verdict = generate(request(size, "easy", variant=variant), rng)
            found.append(to_text(verdict.puzzle, verdict.rules))
            with_outlines += outline_samples(verdict, size)
        line = found[-len(VARIANTS)]
        rows = [line[start : start + size] for start in range(0, len(line), size)]
        drawn = [f"| {' '.join(row[: size // 2])} | {' '.join(row[size // 2 :])} |" for row in rows]
        found += [
            "\n".join(rows),
            "\n".join(map(",".join, rows)).replace(".", ""),
            "\n".join(map("\t".join, rows)).replace(".", ""),
            "\n".join(drawn).replace(".", " "),
            "\n".join([*rows, "", *["| 12  345  6  | 78  9  12 | 34  5  67 |"] * 9]),
            f":0000:x:{line}:::",
            f'<opensudoku><game data="{line}"/></opensudoku>',
            *with_outlines,
        ]
    return found


def outline_samples(verdict, size):
    """Write a jigsaw or a killer as two grids, and as one line."""
    cages = verdict.rules.cages
    labels = owners(verdict.rules.regions or [cage.cells for cage in cages])
    if not labels:
        return []
    if cages:
        sums = {cells[0]: total for cells, total in cages}
        numbers = [sums.get(cell, 0) for cell in range(size * size)]
        cells = ":".join(str(256 * cages[label].total + label) for label in labels)
        line = f"{geometry(size).box_rows}x{geometry(size).box_columns}::k:{cells}:"
    else:
        numbers = verdict.puzzle
        line = f"{to_line(numbers)} {''.join(map(str, labels))}"
    values = [str(number or "-") for number in numbers] + list(map(str, labels))
    rows = (" ".join(values[start : start + size]) for start in range(0, len(values), size))
    grids = "\n".join(rows)
    return [line, grids, grids.replace(" ", ";").replace("-", "")]


def damaged(texts, rng):
    text = "\n".join(rng.choices(texts, k=rng.choice((1, 1, 1, 2))))
    for _ in range(rng.choice((1, 1, 2, 5))):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice((0, 1, 1, 1, 2, 20))
        part = text[start:end]
        # Moving a wall or changing a digit often leaves a sound ID, which then reaches the solver.
        changes = ["", part[::-1], part * rng.choice((2, 500)), str(rng.randrange(10))]
        text = text[:start] + rng.choice([*changes, *rng.choices(PIECES, k=2)]) + text[end:]
    return text


def outcome(text, is_typed):
    """The code of the refusal, or the first puzzle's status. Anything else is raised."""
    try:
        found = (read_typed(text) if is_typed else read_puzzles(text.encode(), "file"))[0]
        assert from_text(to_text(found.grid, found.rules)) == (found.grid, found.rules)
        verdict = judge(found.grid, found.rules)
    except WorksheetError as error:
        assert all(problem.text(lang) for problem in error.problems for lang in ("en", "de"))
        return error.problems[0].code
    artist = SudokuArtist(alphabet("digits", size_of(found.grid)), "de", rules=found.rules)
    assert artist.grid(found.grid).description
    if fault := why_not_unique(found, verdict):
        assert fault.text("de")
    else:
        assert len(explain_puzzle(found.grid, artist)) >= (0 in found.grid)
    return verdict.status
