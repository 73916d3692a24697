"""Lines that one program writes in its own strict way: Solo's game IDs and HoDoKu's library."""

import re
from urllib.parse import unquote

from worksheets.base.phrases import Name
from worksheets.base.problems import WorksheetError, refusal
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.game_ids import KIND, from_text
from worksheets.puzzles.sudoku.reading.lines import puzzles_on_line, read_line
from worksheets.puzzles.sudoku.reading.symbols import Found

_GAME_ID = re.compile(r"(?<![\w.])([0-9]{1,2}(?:x[0-9]{1,2}|j)[a-z0-9]{0,9})([:#])([^\s\"';|<>]+)")
_PLAIN_KIND = re.compile(r"[0-9]+x[0-9]+")
_PACKED = re.compile(r"[0-9][a-z_]+[0-9]")
# The technique, its digits, and the grid, in which + marks what a player has entered.
_LIBRARY = re.compile(r":[0-9]{4}(?:-[0-9x]+)?:[0-9x]*:([.+0-9]+):")


def puzzles_in_line(text: str, table: Table, line: int) -> list[Found]:
    """In one of these forms, or else as plain cells."""
    if ":" not in text and "#" not in text:
        return puzzles_on_line(text, table, line)
    where = table.where(line)
    if library := _LIBRARY.match(text):
        return [read_line(re.sub(r"\+[1-9]", ".", library[1]), where)]
    found = []
    # In Solo's address for a game, the marks are escaped.
    for kind, mark, body in _GAME_ID.findall(unquote(text) if "://" in text else text):
        if _is_meant_as_id(kind, body):
            try:
                found.append(_read(kind, mark, body, where))
            except WorksheetError:
                # "4x4:1xx4…" is a label and a plain puzzle.
                if _PLAIN_KIND.fullmatch(kind) and (plain := _plain(text, table, line)):
                    return plain
                raise
    return found or puzzles_on_line(text, table, line)


def _is_meant_as_id(kind: str, body: str) -> bool:
    """Not a title, like "9x9:easy" or "6j:Homework"."""
    if KIND.fullmatch(kind) and not _PLAIN_KIND.fullmatch(kind) and not kind.endswith("j"):
        return True
    return bool(_PACKED.search(body) or re.fullmatch(r"[0-9]{15}|[a-z]+,[a-z_]+_[a-z_]*", body))


def _plain(text: str, table: Table, line: int) -> list[Found]:
    try:
        return puzzles_on_line(text, table, line)
    except WorksheetError:
        return []


def _read(kind: str, mark: str, body: str, where: Name) -> Found:
    if mark == "#":
        raise refusal("sudoku.id-seed", place=where, kind=kind)
    parts = body.rstrip(",").split(",")
    needed = 3 if "k" in kind else 2 if "j" in kind else 1
    # In a CSV file, other columns may follow. They do not look like walls.
    if not any(re.fullmatch("[a-z]*_[a-z_]*", part) for part in parts[needed:]):
        parts = parts[:needed]
    try:
        grid, rules = from_text(f"{kind}:{','.join(parts)}")
    except WorksheetError as error:
        [fault] = error.problems
        raise refusal(fault.code, place=where, **fault.parameters) from None
    return Found(grid, where, rules=rules)
