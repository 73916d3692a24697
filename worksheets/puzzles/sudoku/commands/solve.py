"""`sudoku solve`"""

import re
from dataclasses import dataclass, replace
from typing import Literal

from worksheets.base.messages import Messages, messages
from worksheets.base.problems import Notice, problem
from worksheets.base.workers import map_in_order
from worksheets.model.options import Flag, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import JOBS, LANG
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.explaining import sentences
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import SYMBOLS, geometry, size_of, to_line
from worksheets.puzzles.sudoku.options import Puzzles
from worksheets.puzzles.sudoku.reading import Found
from worksheets.puzzles.sudoku.verdict import Verdict, judge

_ALWAYS_IN_JSON = ("puzzle", "status", "solution", "rating", "level")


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


class SolveOptions(Options):
    puzzle = Puzzles()
    explain = Flag()
    lang = LANG
    jobs = JOBS


def answer_from(verdict: Verdict) -> SudokuAnswer:
    solution = to_line(verdict.solutions[0]) if verdict.status == "unique" else None
    return SudokuAnswer(
        to_line(verdict.puzzle), verdict.status, solution, verdict.rating, verdict.level,
        verdict.hardest,
    )  # fmt: skip


def _solve(job: tuple[Found, bool, str]) -> SudokuAnswer:
    found, explain, lang = job
    verdict = judge(found.grid)
    fault = why_not_unique(found, verdict)
    answer = replace(answer_from(verdict), reason=fault.text(lang) if fault else None)
    if found.symbols != "digits":
        first, last = found.symbols[0], found.symbols[-1]
        new_last = SYMBOLS[len(found.symbols) - 1]
        renamed = problem("sudoku.renamed", first=first, last=last, new_last=new_last)
        answer = replace(answer, notice=Notice(renamed, lang))
    if explain and answer.solution:
        artist = Artist(alphabet("digits", size_of(found.grid)), lang)
        return replace(answer, steps=sentences(found.grid, artist))
    return answer


def solve(options: SolveOptions) -> list[SudokuAnswer]:
    """Solve and rate a puzzle given as text, or each one in a file.

    >>> from worksheets import solve_sudoku
    >>> solve_sudoku("12.43..22..34.21")[0].solution
    '1234341221434321'
    """
    work = [(found, options.explain, options.lang) for found in options.puzzle]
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
    if answer.rating is not None:
        level, technique = say(f"level.{answer.level}"), say(f"technique.{answer.technique}")
        verdict = say("verdict.rated", level=level, rating=answer.rating, technique=technique)
    return "\n\n".join(filter(None, (steps, str(answer), verdict)))


COMMAND = Command(SolveOptions, solve, "puzzle", report)
