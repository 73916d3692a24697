"""The functions behind `sudoku solve` and `sudoku generate`."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from worksheets.base.errors import OptionError, WorksheetError, alternatives, quoted
from worksheets.base.messages import language_or_default, messages
from worksheets.base.seeds import seed_or_fresh
from worksheets.base.squares import parse_size
from worksheets.base.workers import default_jobs, map_in_order
from worksheets.files.reading import read_bytes, read_stdin
from worksheets.files.writing import PathLike
from worksheets.sudoku.alphabets import alphabet
from worksheets.sudoku.explaining import sentences
from worksheets.sudoku.figures import Artist
from worksheets.sudoku.generator import generate_many
from worksheets.sudoku.grid import SIZES, SYMBOLS, first_clash, geometry, size_of, to_line
from worksheets.sudoku.reading import Found, read_puzzles, read_typed
from worksheets.sudoku.request import request
from worksheets.sudoku.verdict import Verdict, judge

_FILE_NAME = re.compile(r"[/\\]|\.[a-z]{2,10}$|^[a-z]{1,15}$", re.IGNORECASE)

Puzzles = PathLike | list[str] | tuple[str, ...]
"""A puzzle's text, several of them, a file, or "-" for standard input."""


@dataclass(frozen=True)
class SudokuAnswer:
    puzzle: str
    """As a line: a dot for a blank, then 1 to 9, then A, B, C and so on."""
    status: Literal["unique", "none", "several"]
    solution: str | None
    rating: float | None
    level: str | None
    technique: str | None = None
    """The hardest step."""
    reason: str | None = None
    """Why there is not exactly one solution."""
    steps: list[str] | None = None
    """One sentence a step, if they were asked for."""
    notice: str | None = None
    """Says so if the puzzle's symbols were renamed."""

    def __str__(self) -> str:
        """The solution as a grid."""
        if self.solution is None:
            return self.reason or ""
        shape = geometry(round(len(self.solution) ** 0.5))
        boxes = re.findall("." * shape.box_columns, self.solution)
        rows = [
            " | ".join(map(" ".join, boxes[at : at + shape.box_rows]))
            for at in range(0, len(boxes), shape.box_rows)
        ]
        rule = "\n" + re.sub(r"[^|]", "-", rows[0]).replace("|", "+") + "\n"
        bands = (rows[at : at + shape.box_rows] for at in range(0, shape.size, shape.box_rows))
        return rule.join(map("\n".join, bands))


@dataclass(frozen=True)
class SudokuBatch:
    seed: int
    puzzles: list[SudokuAnswer]


def find_puzzles(source: Puzzles) -> list[Found]:
    if isinstance(source, list | tuple) and all(isinstance(line, str) for line in source):
        return read_puzzles("\n".join(source).encode(), "The list")
    if not isinstance(source, str | os.PathLike):
        raise WorksheetError("Give a puzzle as text, a list of such texts, or a file's path.")
    if source == "-":
        return read_puzzles(read_stdin(), "standard input")
    if isinstance(source, str) and not os.path.exists(source):  # noqa: PTH110 (never raises)
        try:
            return read_typed(source)
        except WorksheetError:
            if "\n" in source or not _FILE_NAME.search(source):
                raise
    return read_puzzles(read_bytes(Path(source)), str(source))


def sudoku_size(typed: object) -> int:
    rows, columns = parse_size(typed, largest=None)
    if rows != columns or rows not in SIZES:
        raise OptionError(
            "size", f"{quoted(typed)} is not a Sudoku size. Use {alternatives(SIZES)}."
        )
    return rows


def why_not_unique(found: Found, verdict: Verdict, lang: str) -> str | None:
    artist = Artist(alphabet("digits", size_of(found.grid)), lang)
    if verdict.status == "several":
        first, second = verdict.solutions
        cell = next(cell for cell, symbol in enumerate(first) if symbol != second[cell])
        symbols = artist.say.listed(sorted(artist.symbol(s[cell]) for s in (first, second)), "or")
        reason = artist.say("none.several", cell=artist.cell(cell), symbols=symbols)
    elif verdict.status == "unique":
        return None
    elif clash := first_clash(found.grid):
        cells, unit = artist.cells((clash.first, clash.second)), artist.unit(clash.unit)
        reason = artist.say(
            "none.clash", symbol=artist.symbol(clash.symbol), unit=unit, cells=cells
        )
    else:
        reason = artist.say("none.dead_end")
    return f"{found.where}: {reason}" if found.where else reason


def _answer(verdict: Verdict) -> SudokuAnswer:
    solution = to_line(verdict.solutions[0]) if verdict.status == "unique" else None
    return SudokuAnswer(
        to_line(verdict.puzzle), verdict.status, solution, verdict.rating, verdict.level,
        verdict.hardest,
    )  # fmt: skip


def _solve(job: tuple[Found, bool, str]) -> SudokuAnswer:
    found, explain, lang = job
    verdict = judge(found.grid)
    answer = replace(_answer(verdict), reason=why_not_unique(found, verdict, lang))
    if found.symbols != "digits":
        first, last = found.symbols[0], found.symbols[-1]
        renamed = messages("sudoku", lang)(
            "renamed", first=first, last=last, new_last=SYMBOLS[len(found.symbols) - 1]
        )
        answer = replace(answer, notice=renamed)
    if explain and answer.solution:
        artist = Artist(alphabet("digits", size_of(found.grid)), lang)
        return replace(answer, steps=sentences(found.grid, artist))
    return answer


def solve_sudoku(
    puzzle: Puzzles, *, explain: bool = False, lang: str | None = None, jobs: int | None = None
) -> list[SudokuAnswer]:
    """Solve and rate a puzzle given as text, or each one in a file.

    >>> solve_sudoku("12.43..22..34.21")[0].solution
    '1234341221434321'
    """
    language = language_or_default(lang)
    work = [(found, explain, language) for found in find_puzzles(puzzle)]
    return map_in_order(_solve, work, default_jobs.get() if jobs is None else jobs)


def generate_sudoku(
    size: int | str = 9,
    *,
    level: str | None = None,
    technique: str | None = None,
    symmetry: str = "half-turn",
    symbols: str = "digits",
    count: int = 1,
    seed: int | None = None,
    jobs: int | None = None,
) -> SudokuBatch:
    """Different puzzles, each with one solution. The level is the technique's, or else easy.

    `symbols` is checked, but changes only what is drawn, never a line.
    """
    asked = request(sudoku_size(size), level, technique, symmetry)
    alphabet(symbols, asked.size)
    seed = seed_or_fresh(seed)
    verdicts = generate_many(asked, count, seed, default_jobs.get() if jobs is None else jobs)
    return SudokuBatch(seed, [_answer(verdict) for verdict in verdicts])
