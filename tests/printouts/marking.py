"""Marks printed sheets from a printed key, as a teacher would: by name and by code.

It reads only the pages, and solves the puzzles with the checkers.
"""

import re
from dataclasses import dataclass, field

from tests.checkers import queens, sudoku
from tests.readback import pdf
from tests.released.keys import answers_by_name

CODE = r"[2-9A-Z]{3}-[2-9A-Z]{3}"
SHARED = ("The same for everyone", "Für alle gleich")


@dataclass
class PrintedSheet:
    name: str
    code: str
    boards: list = field(default_factory=list)


def printed_sheets(path):
    """Return the sheets of a class set. Every page must have its sheet's code."""
    starts = {page: title for title, page in reversed(pdf.bookmarks(path))}
    sheets = []
    for number, (page, text) in enumerate(zip(pdf.opened(path), pdf.page_texts(path), strict=True)):
        [code] = re.findall(rf"Code ({CODE})", text)
        if number in starts:
            sheets.append(PrintedSheet(starts[number], code))
        assert code == sheets[-1].code and sheets[-1].name in text
        sheets[-1].boards += pdf.page_boards(page)
    return sheets


def codes_by_name(path):
    return {sheet.name: sheet.code for sheet in printed_sheets(path)}


def _is_answered(board, answers):
    """Whether one of the key's boards solves this Sudoku, or completes these queens."""
    if board.pieces and not board.texts:
        placed = (pieces for _, pieces in answers)
        return any(board.queens <= one and queens.is_solution(one, board.rows) for one in placed)
    [solution] = sudoku.all_solutions(board.grid())
    filled = frozenset(zip(board.squares, map(str, solution), strict=True))
    return any(texts == filled for texts, _ in answers)


def assert_key_fits(sheet, key, *, by_number=False):
    """Each sheet's code and answers stand under its name, or without names under its number."""
    sheets, text = printed_sheets(sheet), " ".join(pdf.text(key).split())
    headings = [f"Sheet {n}" if by_number else one.name for n, one in enumerate(sheets, 1)]
    if by_number and "Blatt 1" in text:
        headings = [heading.replace("Sheet", "Blatt") for heading in headings]
    answers = answers_by_name(key, [*headings, *SHARED])
    for one, heading in zip(sheets, headings, strict=True):
        name = re.escape(heading)
        assert re.search(rf"{name} (\w+ \d+ · )?{one.code}|{one.code} {name}", text), heading
        own = [answer for title in (heading, *SHARED) for answer in answers[title]]
        assert one.boards and all(_is_answered(board, own) for board in one.boards), heading
