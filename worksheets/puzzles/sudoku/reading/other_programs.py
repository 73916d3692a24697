"""Reads lines that one program writes in its own strict way: Solo, HoDoKu, JSudoku and SumoCue."""

import re
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote

from worksheets.base.phrases import Name
from worksheets.base.problems import WorksheetError, located, refusal
from worksheets.files.rows import FileTable
from worksheets.puzzles.sudoku.game_ids import KIND, from_text
from worksheets.puzzles.sudoku.grid import cell_words
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle
from worksheets.puzzles.sudoku.reading.line_puzzles import read_line, read_words
from worksheets.puzzles.sudoku.reading.variants.labels import groups_of, killer_from, regions_from
from worksheets.puzzles.sudoku.rules import Rules

# Solo writes a kind, then a colon (or a # before a random seed), and then the rest.
_GAME_ID = re.compile(r"(?<![\w.])([0-9]{1,2}(?:x[0-9]{1,2}|j)[a-z0-9]{0,9})([:#])([^\s\"';|<>]+)")
_CLASSIC_KIND = re.compile(r"[0-9]+x[0-9]+")
_SKIPPED_CELLS = re.compile(r"[0-9][a-z_]+[0-9]")
_SEED_OR_EMPTY_JIGSAW = re.compile(r"[0-9]{15}|[a-z]+,[a-z_]+_[a-z_]*")
_WALLS = re.compile("[a-z]*_[a-z_]*")
# HoDoKu writes a technique, its digits, and the grid, in which + marks what a player has entered.
_HODOKU = re.compile(r":[0-9]{4}(?:-[0-9x]+)?:[0-9x]*:([.+0-9]+):")
# JSudoku writes the boxes, further rules such as "d" for diagonals, and a number for each cell.
_JSUDOKU_KILLER = re.compile(r"\b([0-9])x([0-9]):([a-z]*):k:((?:[0-9]{1,5}\b:?)*)")
# SumoCue writes each cell as "=", its given or 0, "J" and its region.
_SUMOCUE_JIGSAW = re.compile(r"SumoCueV1((?:=[0-9]J[0-9]){81})(?![=+0-9A-Z])")
# In this form of a killer, arrows lead from each cell to the sum of its cage.
_KILLER_WITH_ARROWS = re.compile(r"(?:[0-9A-Za-z]*+[<^>]){20}")


def puzzles_on_line(text: str, table: FileTable, line: int) -> list[FoundPuzzle]:
    """Return the puzzles on a line, in the form of one of these programs or as plain words."""
    if "SumoCueV" in text:
        return [_read_sumocue_jigsaw(text, table.where(line))]
    if "^" in text and "<" in text and _KILLER_WITH_ARROWS.search(text):
        raise table.refusal(line, "sudoku.outlines-other-form")
    if ":" not in text and "#" not in text:
        return read_words(text, table, line)
    where = table.where(line)
    if hodoku := _HODOKU.match(text):
        return [read_line(re.sub(r"\+[1-9]", ".", hodoku[1]), where)]
    if ":k:" in text and (killers := _JSUDOKU_KILLER.findall(text)):
        return [_read_jsudoku_killer(*killer, where=where) for killer in killers]
    return _read_game_ids(text, table, line) or read_words(text, table, line)


def _read_sumocue_jigsaw(text: str, where: Name) -> FoundPuzzle:
    match = _SUMOCUE_JIGSAW.search(text)
    if not match:
        raise refusal("sudoku.outlines-other-form", place=where)
    givens, labels = match[1][1::4], match[1][3::4]
    rules = Rules(regions=regions_from(labels, where).groups)
    return read_line(givens, where)._replace(rules=rules)


def _read_jsudoku_killer(
    height: str, width: str, extras: str, numbers: str, *, where: Name
) -> FoundPuzzle:
    """Read a killer in which each cell is 256 times its cage's sum, plus the cage's number."""
    if extras:
        raise refusal("sudoku.variant-not-read", place=where, word=f"{height}x{width}:{extras}:k:")
    labels = re.findall("[0-9]+", numbers)
    size = int(height) * int(width)
    if len(labels) != size * size or not labels:
        raise refusal("sudoku.outlines-cells", place=where, found=len(labels), needed=size * size)
    groups = groups_of(labels)
    sums = [0] * len(labels)
    for cells in groups:
        first = cells[0]
        if labels.count(labels[first]) > len(cells):
            raise refusal("sudoku.outlines-split-cage", place=where, cell=cell_words(first, size))
        sums[first] = int(labels[first]) // 256
    return killer_from(groups, sums, where)


def _read_game_ids(text: str, table: FileTable, line: int) -> list[FoundPuzzle]:
    """Return the puzzles on a line that has game IDs of Solo, and none for any other line."""
    puzzles = []
    # In Solo's web address for a game, the colon and the commas are escaped.
    for kind, mark, body in _GAME_ID.findall(unquote(text) if "://" in text else text):
        if not _is_meant_as_id(kind, body):
            continue
        try:
            puzzles.append(_read_game_id(kind, mark, body, table.where(line)))
        except WorksheetError:
            # "4x4:1xx4…" is a title and a plain puzzle.
            if _CLASSIC_KIND.fullmatch(kind) and (plain_puzzles := _try_words(text, table, line)):
                return plain_puzzles
            raise
    if puzzles:
        # A full grid beside a game ID is its solution, but one with blanks is another puzzle.
        others = _try_words(_GAME_ID.sub(" ", text), table, line)
        puzzles += [puzzle for puzzle in others if 0 in puzzle.grid]
    return puzzles


def _is_meant_as_id(kind: str, body: str) -> bool:
    """Tell whether a text is a game ID, even a damaged one, and no title such as "9x9:easy"."""
    has_flags = KIND.fullmatch(kind) and not _CLASSIC_KIND.fullmatch(kind) and kind[-1] != "j"
    return bool(has_flags or _SKIPPED_CELLS.search(body) or _SEED_OR_EMPTY_JIGSAW.fullmatch(body))


def _try_words(text: str, table: FileTable, line: int) -> list[FoundPuzzle]:
    """Return the puzzles among the words of a line, or none if any of them is damaged."""
    with suppress(WorksheetError):
        return read_words(text, table, line)
    return []


def _read_game_id(kind: str, mark: str, body: str, where: Name) -> FoundPuzzle:
    """Read a game ID from its kind, the mark after that, and the rest."""
    if mark == "#":
        raise refusal("sudoku.id-seed", place=where, kind=kind)
    parts = body.rstrip(",").split(",")
    needed = 1
    if "k" in kind:
        needed = 3
    elif "j" in kind:
        needed = 2
    # In a CSV file, other columns may follow. Unlike a part too many, they do not look like walls.
    if not any(map(_WALLS.fullmatch, parts[needed:])):
        parts = parts[:needed]
    with located(lambda problem: replace(problem, place=where)):
        grid, rules = from_text(f"{kind}:{','.join(parts)}")
    return FoundPuzzle(grid, where, rules=rules)
