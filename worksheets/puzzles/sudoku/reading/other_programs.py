"""Lines that one program writes in its own strict way: Solo, HoDoKu, JSudoku and SumoCue."""

import re
from urllib.parse import unquote

from worksheets.base.phrases import Name
from worksheets.base.problems import WorksheetError, refusal
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.game_ids import KIND, from_text
from worksheets.puzzles.sudoku.grid import cell_words
from worksheets.puzzles.sudoku.reading.lines import puzzles_on_line, read_line
from worksheets.puzzles.sudoku.reading.outlines import groups_of, killer_from, regions_from
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle
from worksheets.puzzles.sudoku.rules import Rules

_GAME_ID = re.compile(r"(?<![\w.])([0-9]{1,2}(?:x[0-9]{1,2}|j)[a-z0-9]{0,9})([:#])([^\s\"';|<>]+)")
_PLAIN_KIND = re.compile(r"[0-9]+x[0-9]+")
_PACKED = re.compile(r"[0-9][a-z_]+[0-9]")
# The technique, its digits, and the grid, in which + marks what a player has entered.
_LIBRARY = re.compile(r":[0-9]{4}(?:-[0-9x]+)?:[0-9x]*:([.+0-9]+):")
# The boxes, a "d" if the diagonals count, and a number for each cell.
_JSUDOKU_KILLER = re.compile(r"\b([0-9])x([0-9]):([a-z]*):k:((?:[0-9]{1,5}\b:?)*)")
# For each cell its given or 0, and after a J its region.
_SUMOCUE_JIGSAW = re.compile(r"SumoCueV1((?:=[0-9]J[0-9]){81})(?![=+0-9A-Z])")
# In this form of a killer, arrows lead from each cell to the sum of its cage.
_KILLER_WITH_ARROWS = re.compile(r"(?:[0-9A-Za-z]*+[<^>]){20}")


def puzzles_in_line(text: str, table: Table, line: int) -> list[FoundPuzzle]:
    """Read the puzzles on a line, in the form of one of these programs or as plain cells."""
    if "SumoCueV" in text:
        return [_sumocue_jigsaw(text, table.where(line))]
    if "^" in text and "<" in text and _KILLER_WITH_ARROWS.search(text):
        raise table.refusal(line, "sudoku.outlines-other-form")
    if ":" not in text and "#" not in text:
        return puzzles_on_line(text, table, line)
    where = table.where(line)
    if library := _LIBRARY.match(text):
        return [read_line(re.sub(r"\+[1-9]", ".", library[1]), where)]
    if ":k:" in text and (killers := _JSUDOKU_KILLER.findall(text)):
        return [_jsudoku_killer(*killer, where=where) for killer in killers]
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
    if not found:
        return puzzles_on_line(text, table, line)
    # A full grid beside a game ID is its solution, but one with blanks is another puzzle.
    return found + [one for one in _plain(_GAME_ID.sub(" ", text), table, line) if 0 in one.grid]


def _sumocue_jigsaw(text: str, where: Name) -> FoundPuzzle:
    if not (match := _SUMOCUE_JIGSAW.search(text)):
        raise refusal("sudoku.outlines-other-form", place=where)
    givens, labels = match[1][1::4], match[1][3::4]
    rules = Rules(regions=regions_from(labels, where).groups)
    return read_line(givens, where)._replace(rules=rules)


def _jsudoku_killer(
    height: str, width: str, extras: str, cells: str, *, where: Name
) -> FoundPuzzle:
    """Read a killer in which each cell is 256 times its cage's sum, plus the cage's number."""
    if extras:
        raise refusal("sudoku.variant-not-read", place=where, word=f"{height}x{width}:{extras}:k:")
    labels, size = re.findall("[0-9]+", cells), int(height) * int(width)
    if len(labels) != size * size or not labels:
        raise refusal("sudoku.outlines-cells", place=where, found=len(labels), needed=size * size)
    groups, sums = groups_of(labels), [0] * len(labels)
    for first, *others in groups:
        if labels.count(labels[first]) > 1 + len(others):
            raise refusal("sudoku.outlines-split-cage", place=where, cell=cell_words(first, size))
        sums[first] = int(labels[first]) // 256
    return killer_from(groups, sums, where)


def _is_meant_as_id(kind: str, body: str) -> bool:
    """Not a title, like "9x9:easy" or "6j:Homework"."""
    if KIND.fullmatch(kind) and not _PLAIN_KIND.fullmatch(kind) and not kind.endswith("j"):
        return True
    return bool(_PACKED.search(body) or re.fullmatch(r"[0-9]{15}|[a-z]+,[a-z_]+_[a-z_]*", body))


def _plain(text: str, table: Table, line: int) -> list[FoundPuzzle]:
    try:
        return puzzles_on_line(text, table, line)
    except WorksheetError:
        return []


def _read(kind: str, mark: str, body: str, where: Name) -> FoundPuzzle:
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
    return FoundPuzzle(grid, where, rules=rules)
