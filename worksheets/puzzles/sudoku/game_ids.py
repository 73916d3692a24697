"""Writes and reads a variant as one line of text: a game ID of Simon Tatham's Solo.

    diagonal  3x3x:GIVENS        jigsaw  9j:GIVENS,WALLS        killer  3x3k:GIVENS,WALLS,SUMS

The *kind* before the colon gives the size of the boxes, or of the jigsaw, and the variant.

Givens and sums run row by row. A number fills a cell, a letter skips cells (a for one, b for two),
and `_` parts two numbers.

Each *border* between two cells is a wall or a gap. The borders between left and right neighbours
come first, row by row, then the others column by column, and then one extra wall. `_` is a wall,
and a letter is so many gaps and then a wall.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.sudoku.grid import (
    SIZES,
    Grid,
    cell_words,
    from_line,
    geometry,
    size_of,
    to_line,
)
from worksheets.puzzles.sudoku.group_checks import checked_cages, checked_regions
from worksheets.puzzles.sudoku.rules import CLASSIC, VARIANT_SIZES, Group, Rules, Variant, owners

# The flags may also name a symmetry and a level, which Solo reads although it does not write them.
KIND = re.compile(
    r"(?P<height>[0-9]{1,2})(?:x(?P<width>[0-9]{1,2})|j)"
    r"(?P<flags>(?:[xk]|r[24]|m[248]|md2|md4|a|d[tbiaeu])*)"
)
_PARTS = {"jigsaw": ("clues", "walls"), "killer": ("clues", "walls", "sums")}
_COUNTS = "_abcdefghijklmnopqrstuvwxyz"
"""The character for each count from 0."""
_LONGEST_RUN = _COUNTS.index("z")
_MOST_DIGITS = 3
_GAP = "."
_WALL = "|"


def to_text(grid: Grid, rules: Rules) -> str:
    """Write a classic puzzle as a plain line, and a variant as a game ID.

    >>> to_text(from_line("..4...1..2...3.."), Rules(diagonals=True))
    '2x2x:b4c1b2c3b'
    """
    if rules == CLASSIC:
        return to_line(grid)
    size = size_of(grid)
    givens = _write_numbers(grid)
    if rules.regions:
        return f"{size}j:{givens},{_write_walls(rules.regions, size)}"
    if rules.diagonals:
        return f"{_box_shape(size)}x:{givens}"
    walls = _write_walls([cage.cells for cage in rules.cages], size)
    sum_in = {cage.cells[0]: cage.total for cage in rules.cages}
    sums = _write_numbers([sum_in.get(cell, 0) for cell in range(len(grid))])
    return f"{_box_shape(size)}k:{givens},{walls},{sums}"


def from_text(text: str) -> tuple[Grid, Rules]:
    """Read a plain line or any game ID, or refuse it with what is wrong."""
    kind, colon, body = text.partition(":")
    if not colon:
        return from_line(text), CLASSIC
    size, variant = _read_kind(kind)
    names = _PARTS.get(variant, ("clues",))
    parts = body.split(",")
    if len(parts) != len(names):
        raise refusal("sudoku.id-parts", kind=kind, count=len(parts), needed=len(names))
    for name, part in zip(names, parts, strict=True):
        if stray := re.search("[^a-z_]" if name == "walls" else "[^a-z_0-9]", part):
            part_name = phrase(f"sudoku.id-{name}")
            raise refusal("sudoku.id-character", part=part_name, symbol=quoted(stray[0]))
    grid = _read_numbers(parts[0], size, "clues")
    if (highest := max(grid)) > size:
        cell = cell_words(grid.index(highest), size)
        raise refusal("sudoku.id-clue", value=str(highest), cell=cell, size=size)
    if variant == "jigsaw":
        return grid, Rules(regions=checked_regions(_read_walls(parts[1], size), size, "id"))
    if variant == "killer":
        sums = _read_numbers(parts[2], size, "sums")
        return grid, Rules(cages=checked_cages(_read_walls(parts[1], size), sums, "id"))
    return grid, Rules(diagonals=variant == "diagonal")


def _read_kind(kind: str) -> tuple[int, Variant]:
    """Return the size and the variant that a kind such as "3x3k" names."""
    match = KIND.fullmatch(kind)
    if not match:
        raise refusal("sudoku.id-kind", kind=quoted(kind))
    is_named: dict[Variant, bool] = {
        "jigsaw": not match["width"],
        "diagonal": "x" in match["flags"],
        "killer": "k" in match["flags"],
    }
    variants = [variant for variant in is_named if is_named[variant]]
    if len(variants) > 1:
        raise refusal("sudoku.id-mixed", kind=kind)
    variant = variants[0] if variants else "classic"
    height = int(match["height"])
    size = height * int(match["width"] or 1)
    sizes = SIZES if variant == "classic" else VARIANT_SIZES
    if size not in sizes:
        raise refusal("sudoku.id-size", kind=kind, size=size, sizes=AnyOf(sizes))
    if variant != "jigsaw" and height != geometry(size).box_rows:
        raise refusal("sudoku.id-boxes", kind=kind, boxes=_box_shape(size))
    return size, variant


def _box_shape(size: int) -> str:
    """Return the height and the width of a box as a kind has them, such as "2x3"."""
    return f"{geometry(size).box_rows}x{geometry(size).box_columns}"


def _write_numbers(numbers: Sequence[int]) -> str:
    """Write givens or sums, in which 0 is an empty cell."""
    text = ""
    for is_filled, run in groupby(numbers, bool):
        if is_filled:
            text += "_".join(map(str, run))
        else:
            full_runs, rest = divmod(len(list(run)) - 1, _LONGEST_RUN)
            text += "z" * full_runs + _COUNTS[rest + 1]
    return text


def _read_numbers(text: str, size: int, name: str) -> tuple[int, ...]:
    """Return the number in each cell, or 0. `name` says which part of the game ID the text is."""
    part_name = phrase(f"sudoku.id-{name}")
    numbers: list[int] = []
    for token in re.findall("[0-9]+|[a-z]", text):
        if len(token) > _MOST_DIGITS:
            raise refusal("sudoku.id-number", part=part_name, value=quoted(token))
        numbers += [int(token)] if token.isdigit() else [0] * _COUNTS.index(token)
    if len(numbers) != size * size:
        raise refusal("sudoku.id-cells", part=part_name, found=len(numbers), needed=size * size)
    return tuple(numbers)


def _borders(size: int) -> list[tuple[int, int]]:
    """Return the two cells at each border, in the order of a game ID."""
    cells = range(size * size)
    sideways = [(cell, cell + 1) for cell in cells if cell % size < size - 1]
    downwards = [(cell, cell + size) for column in range(size) for cell in cells[column:-size:size]]
    return sideways + downwards


def _write_walls(groups: Sequence[Group], size: int) -> str:
    """Write the walls that part the regions or cages."""
    group_of = owners(groups)
    borders = "".join(_GAP if group_of[a] == group_of[b] else _WALL for a, b in _borders(size))
    text = ""
    for gaps in borders.split(_WALL):
        full_runs, rest = divmod(len(gaps), _LONGEST_RUN)
        text += "z" * full_runs + _COUNTS[rest]
    return text


def _read_walls(text: str, size: int) -> list[Group]:
    """Return the groups of cells that the walls enclose, in the order of their first cells."""
    borders = _borders(size)
    walls = _spell_out(text, gaps_for_z=_LONGEST_RUN)
    count = max(0, len(walls) - 1)
    if count != len(borders):
        # Solo reads z as 26 gaps, but writes it for 25.
        walls = _spell_out(text, gaps_for_z=_LONGEST_RUN - 1)
    if len(walls) - 1 != len(borders):
        raise refusal("sudoku.id-borders", found=count, needed=len(borders))
    group_of: list[Group] = [(cell,) for cell in range(size * size)]
    for (first, second), border in zip(borders, walls, strict=False):
        if border == _GAP:
            joined = tuple(sorted({*group_of[first], *group_of[second]}))
            for cell in joined:
                group_of[cell] = joined
    return sorted(set(group_of))


def _spell_out(text: str, gaps_for_z: int) -> str:
    """Return the walls of a game ID with a character for each border. No wall follows a z."""
    return "".join(
        _GAP * gaps_for_z if letter == "z" else _GAP * _COUNTS.index(letter) + _WALL
        for letter in text
    )
