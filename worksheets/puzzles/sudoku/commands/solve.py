"""`sudoku solve`"""

from dataclasses import dataclass, replace
from functools import partial
from math import isqrt
from typing import Any, Literal

from worksheets.base.messages import Messages, messages
from worksheets.base.problems import Notice, problem
from worksheets.base.workers import map_in_order
from worksheets.model.options import Flag, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import JOBS, LANG
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.game_ids import to_text
from worksheets.puzzles.sudoku.grid import SYMBOLS, geometry, rows_of, size_of, to_line
from worksheets.puzzles.sudoku.options import VARIANT, Puzzles, as_variant
from worksheets.puzzles.sudoku.presenting.artist import region_letters
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.step_sentences import explain_puzzle
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.rules import CLASSIC, unit_sum
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge

_ALWAYS_IN_JSON = ("puzzle", "status", "solution", "rating", "level")


@dataclass(frozen=True)
class SudokuAnswer:
    """A puzzle with its solution and its difficulty, or with the reason why it has none."""

    puzzle: str
    """One line with a dot for a blank, and 1 to 9, A, B and so on. A variant is a game ID."""
    status: Literal["unique", "none", "several"]
    solution: str | None
    rating: float | None
    """The rating of the hardest step. A variant has none."""
    level: str | None
    technique: str | None = None
    """The technique of the hardest step."""
    reason: str | None = None
    """Why there is not exactly one solution."""
    steps: list[str] | None = None
    """One sentence a step, if they were asked for."""
    notice: str | None = None
    """A sentence for the user if the puzzle's symbols were renamed."""
    variant: str | None = None
    """The name of the variant, or None for a classic puzzle."""
    regions: str | None = None
    """For a jigsaw: a letter for each cell."""
    cages: list[dict[str, Any]] | None = None
    """For a killer: each cage's "sum", and its "cells" as row and column from 0."""

    def __str__(self) -> str:
        """Return the solution as a grid of text, or the reason why there is none."""
        if self.solution is None:
            return self.reason or ""
        if self.regions:
            rows = zip(rows_of(self.solution), rows_of(self.regions), strict=True)
            return "\n".join(f"{' '.join(row)}   {' '.join(letters)}" for row, letters in rows)
        return _with_box_lines(self.solution)


def _with_box_lines(solution: str) -> str:
    """Write a grid row by row, with lines between its boxes."""
    shape = geometry(isqrt(len(solution)))
    lines = []
    for number, row in enumerate(rows_of(solution)):
        starts = range(0, shape.size, shape.box_columns)
        boxes = [" ".join(row[start : start + shape.box_columns]) for start in starts]
        if number and number % shape.box_rows == 0:
            lines.append("-+-".join("-" * len(box) for box in boxes))
        lines.append(" | ".join(boxes))
    return "\n".join(lines)


class SolveSudokuOptions(Options):
    puzzle = Puzzles()
    explain = Flag()
    variant = VARIANT
    lang = LANG
    jobs = JOBS


def answer_from(verdict: Verdict) -> SudokuAnswer:
    rules, size = verdict.rules, size_of(verdict.puzzle)
    cages = [
        {"sum": total, "cells": [list(divmod(cell, size)) for cell in cells]}
        for cells, total in rules.cages
    ]
    return SudokuAnswer(
        puzzle=to_text(verdict.puzzle, rules),
        status=verdict.status,
        solution=to_line(verdict.solutions[0]) if verdict.status == "unique" else None,
        rating=verdict.rating,
        level=verdict.level,
        technique=verdict.hardest,
        variant=None if rules == CLASSIC else rules.variant,
        regions=region_letters(rules) or None,
        cages=cages or None,
    )


def _solve_one(puzzle: FoundPuzzle, *, explain: bool, lang: str) -> SudokuAnswer:
    verdict = judge(puzzle.grid, puzzle.rules)
    answer = answer_from(verdict)
    if fault := why_not_unique(puzzle, verdict):
        answer = replace(answer, reason=fault.text(lang))
    elif explain:
        namer = Namer(tuple(SYMBOLS[: size_of(puzzle.grid)]), lang, rules=puzzle.rules)
        answer = replace(answer, steps=explain_puzzle(puzzle.grid, namer))
    if puzzle.symbols != "digits":
        renamed = problem(
            "sudoku.renamed",
            first=puzzle.symbols[0],
            last=puzzle.symbols[-1],
            new_last=SYMBOLS[len(puzzle.symbols) - 1],
        )
        answer = replace(answer, notice=Notice(renamed, lang))
    return answer


def solve(options: SolveSudokuOptions) -> list[SudokuAnswer]:
    """Solve and rate a puzzle given as text, or each one in a file.

    >>> from worksheets import solve_sudoku
    >>> solve_sudoku("12.43..22..34.21")[0].solution
    '1234341221434321'
    """
    puzzles = [as_variant(puzzle, options.variant) for puzzle in options.puzzle]
    solve_one = partial(_solve_one, explain=options.explain, lang=options.lang)
    return map_in_order(solve_one, puzzles, options.jobs)


def as_json(answer: SudokuAnswer) -> dict[str, object]:
    """Return an answer's fields for `--json`. Optional fields that are not set are left out."""
    fields = vars(answer).items()
    return {name: value for name, value in fields if name in _ALWAYS_IN_JSON or value is not None}


def report(answers: list[SudokuAnswer], options: SolveSudokuOptions) -> Report:
    say = messages("sudoku", options.lang)

    def text() -> str:
        if len(answers) == 1 or options.explain:
            return "\n\n".join(_in_full(answer, say) for answer in answers)
        return "\n".join(_in_one_line(answer, say) for answer in answers)

    return Report(
        json=[as_json(answer) for answer in answers],
        text=text,
        is_no=any(answer.reason for answer in answers),
        notices=list(dict.fromkeys(answer.notice for answer in answers if answer.notice)),
    )


def _in_one_line(answer: SudokuAnswer, say: Messages) -> str:
    return answer.reason or f"{answer.solution}  {say(f'level.{answer.level}')}"


def _in_full(answer: SudokuAnswer, say: Messages) -> str:
    """Write an answer's steps, its solution as a grid, and its level."""
    if not answer.solution:
        return str(answer)
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(answer.steps or (), 1))
    verdict = say("verdict.extreme")
    if answer.technique:
        total = unit_sum(isqrt(len(answer.solution)))
        verdict = say(
            "verdict.by_steps" if answer.rating is None else "verdict.rated",
            level=say(f"level.{answer.level}"),
            rating=answer.rating,
            technique=say(f"technique.{answer.technique}", unit_sum=total),
        )
    return "\n\n".join(filter(None, (steps, str(answer), verdict)))


COMMAND = Command(SolveSudokuOptions, solve, "puzzle", report)
