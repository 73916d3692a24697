"""`sudoku solve`"""

import re
from dataclasses import dataclass, replace
from math import isqrt
from typing import Any, Literal

from worksheets.base.messages import Messages, messages
from worksheets.base.problems import Notice, problem
from worksheets.base.workers import map_in_order
from worksheets.model.options import Flag, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import JOBS, LANG
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist, region_letters
from worksheets.puzzles.sudoku.game_ids import to_text
from worksheets.puzzles.sudoku.grid import SYMBOLS, geometry, size_of, to_line
from worksheets.puzzles.sudoku.options import VARIANT, Puzzles, as_variant
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.rules import CLASSIC, unit_sum
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge
from worksheets.puzzles.sudoku.wording import sentences

_ALWAYS_IN_JSON = ("puzzle", "status", "solution", "rating", "level")


@dataclass(frozen=True)
class SudokuAnswer:
    puzzle: str
    """As a line: a dot for a blank, then 1 to 9, then A, B, C and so on. A variant is a game ID."""
    status: Literal["unique", "none", "several"]
    solution: str | None
    rating: float | None
    """A variant has none."""
    level: str | None
    technique: str | None = None
    """The hardest step."""
    reason: str | None = None
    """Why there is not exactly one solution."""
    steps: list[str] | None = None
    """One sentence a step, if they were asked for."""
    notice: str | None = None
    """Says so if the puzzle's symbols were renamed."""
    variant: str | None = None
    """None for a classic puzzle."""
    regions: str | None = None
    """For a jigsaw: a letter for each cell."""
    cages: list[dict[str, Any]] | None = None
    """For a killer: each cage's "sum", and its "cells" as row and column from 0."""

    def __str__(self) -> str:
        """The solution as a grid."""
        if self.solution is None:
            return self.reason or ""
        shape = geometry(isqrt(len(self.solution)))
        if self.regions:
            both = (re.findall("." * shape.size, text) for text in (self.solution, self.regions))
            return "\n".join("   ".join(map(" ".join, row)) for row in zip(*both, strict=True))
        boxes = re.findall("." * shape.box_columns, self.solution)
        rows = [
            " | ".join(map(" ".join, boxes[at : at + shape.box_rows]))
            for at in range(0, len(boxes), shape.box_rows)
        ]
        rule = "\n" + re.sub(r"[^|]", "-", rows[0]).replace("|", "+") + "\n"
        bands = (rows[at : at + shape.box_rows] for at in range(0, shape.size, shape.box_rows))
        return rule.join(map("\n".join, bands))


class SolveOptions(Options):
    puzzle = Puzzles()
    explain = Flag()
    variant = VARIANT
    lang = LANG
    jobs = JOBS


def answer_from(verdict: Verdict) -> SudokuAnswer:
    solution = to_line(verdict.solutions[0]) if verdict.status == "unique" else None
    rules, size = verdict.rules, size_of(verdict.puzzle)
    answer = SudokuAnswer(
        to_text(verdict.puzzle, rules), verdict.status, solution, verdict.rating, verdict.level,
        verdict.hardest,
    )  # fmt: skip
    if rules == CLASSIC:
        return answer
    cages = [
        {"sum": total, "cells": [list(divmod(cell, size)) for cell in cells]}
        for cells, total in rules.cages
    ]
    regions = region_letters(rules)
    return replace(answer, variant=rules.variant, regions=regions or None, cages=cages or None)


def _solve(job: tuple[FoundPuzzle, bool, str]) -> SudokuAnswer:
    found, explain, lang = job
    verdict = judge(found.grid, found.rules)
    fault = why_not_unique(found, verdict)
    answer = replace(answer_from(verdict), reason=fault.text(lang) if fault else None)
    if found.symbols != "digits":
        first, last = found.symbols[0], found.symbols[-1]
        new_last = SYMBOLS[len(found.symbols) - 1]
        renamed = problem("sudoku.renamed", first=first, last=last, new_last=new_last)
        answer = replace(answer, notice=Notice(renamed, lang))
    if explain and answer.solution:
        artist = Artist(alphabet("digits", size_of(found.grid)), lang, rules=found.rules)
        return replace(answer, steps=sentences(found.grid, artist))
    return answer


def solve(options: SolveOptions) -> list[SudokuAnswer]:
    """Solve and rate a puzzle given as text, or each one in a file.

    >>> from worksheets import solve_sudoku
    >>> solve_sudoku("12.43..22..34.21")[0].solution
    '1234341221434321'
    """
    puzzles = (as_variant(found, options.variant) for found in options.puzzle)
    work = [(found, options.explain, options.lang) for found in puzzles]
    return map_in_order(_solve, work, options.jobs)


def as_json(answer: SudokuAnswer) -> dict[str, object]:
    return {k: v for k, v in vars(answer).items() if k in _ALWAYS_IN_JSON or v is not None}


def report(answers: list[SudokuAnswer], options: SolveOptions) -> Report:
    say = messages("sudoku", options.lang)

    def text() -> str:
        if len(answers) == 1 or options.explain:
            return "\n\n".join(_in_full(answer, say) for answer in answers)
        return "\n".join(a.reason or f"{a.solution}  {say(f'level.{a.level}')}" for a in answers)

    notices = list(dict.fromkeys(answer.notice for answer in answers if answer.notice))
    return Report(list(map(as_json, answers)), text, any(a.reason for a in answers), notices)


def _in_full(answer: SudokuAnswer, say: Messages) -> str:
    if answer.reason:
        return answer.reason
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(answer.steps or (), 1))
    verdict = say("verdict.extreme")
    if answer.technique:
        total = unit_sum(isqrt(len(answer.solution or "")))
        verdict = say(
            "verdict.by_steps" if answer.rating is None else "verdict.rated",
            level=say(f"level.{answer.level}"),
            rating=answer.rating,
            technique=say(f"technique.{answer.technique}", unit_sum=total),
        )
    return "\n\n".join(filter(None, (steps, str(answer), verdict)))


COMMAND = Command(SolveOptions, solve, "puzzle", report)
