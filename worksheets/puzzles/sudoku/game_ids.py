"""A variant as a line of text: a game ID of Simon Tatham's Solo.

    3x3x:GIVENS        9j:GIVENS,WALLS        3x3k:GIVENS,WALLS,SUMS

Givens and sums run row by row: a number fills a cell, a letter skips cells, and `_` parts two
numbers. Walls run over the borders between left and right neighbours row by row, then over the
others column by column, and end in one more wall: `_` is a wall, and a letter is gaps and a wall.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from worksheets.base.phrases import AnyOf, Phrase, phrase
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
from worksheets.puzzles.sudoku.rules import CLASSIC, VARIANT_SIZES, Cage, Group, Rules, owners

# Solo leaves out the symmetry and the level, but reads them.
KIND = re.compile(r"([0-9]{1,2})(?:x([0-9]{1,2})|j)((?:[xk]|r[24]|m[248]|md2|md4|a|d[tbiaeu])*)")
_PARTS = {"jigsaw": ("clues", "walls"), "killer": ("clues", "walls", "sums")}
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def to_text(grid: Grid, rules: Rules) -> str:
    """A classic puzzle as a line, and a variant as a game ID.

    >>> to_text(from_line("..4...1..2...3.."), Rules(diagonals=True))
    '2x2x:b4c1b2c3b'
    """
    if rules == CLASSIC:
        return to_line(grid)
    size = size_of(grid)
    if rules.regions:
        return f"{size}j:{_packed(grid)},{_walls(rules.regions, size)}"
    boxes = f"{geometry(size).box_rows}x{geometry(size).box_columns}"
    if rules.diagonals:
        return f"{boxes}x:{_packed(grid)}"
    sums = {cells[0]: total for cells, total in rules.cages}
    walls = _walls([cage.cells for cage in rules.cages], size)
    return f"{boxes}k:{_packed(grid)},{walls},{_packed([sums.get(c, 0) for c in range(size**2)])}"


def from_text(text: str) -> tuple[Grid, Rules]:
    """Read what `to_text` writes, and any other game ID."""
    name, colon, body = text.partition(":")
    if not colon:
        return from_line(text), CLASSIC
    size, variant = _kind(name)
    names, parts = _PARTS.get(variant, ("clues",)), body.split(",")
    if len(parts) != len(names):
        raise refusal("sudoku.id-parts", kind=name, count=len(parts), needed=len(names))
    for part, own in zip(names, parts, strict=True):
        if stray := re.search("[^a-z_]" if part == "walls" else "[^a-z_0-9]", own):
            raise refusal("sudoku.id-character", part=_part(part), symbol=quoted(stray[0]))
    grid = _unpacked(parts[0], size, "clues")
    if (highest := max(grid)) > size:
        cell = cell_words(grid.index(highest), size)
        raise refusal("sudoku.id-clue", value=str(highest), cell=cell, size=size)
    if variant == "jigsaw":
        return grid, Rules(regions=_regions(_groups(parts[1], size), size))
    if variant == "killer":
        sums = _unpacked(parts[2], size, "sums")
        return grid, Rules(cages=tuple(_cage(one, sums, size) for one in _groups(parts[1], size)))
    return grid, Rules(diagonals=variant == "diagonal")


def _kind(name: str) -> tuple[int, str]:
    if not (match := KIND.fullmatch(name)):
        raise refusal("sudoku.id-kind", kind=quoted(name))
    height, width = int(match[1]), int(match[2] or 1)
    has = {"jigsaw": not match[2], "diagonal": "x" in match[3], "killer": "k" in match[3]}
    variant, *others = [variant for variant in has if has[variant]] or ["classic"]
    if others:
        raise refusal("sudoku.id-mixed", kind=name)
    size, sizes = height * width, SIZES if variant == "classic" else VARIANT_SIZES
    if size not in sizes:
        raise refusal("sudoku.id-size", kind=name, size=size, sizes=AnyOf(sizes))
    shape = geometry(size)
    if variant != "jigsaw" and height != shape.box_rows:
        raise refusal("sudoku.id-boxes", kind=name, boxes=f"{shape.box_rows}x{shape.box_columns}")
    return size, variant


def _part(name: str) -> Phrase:
    return phrase(f"sudoku.id-{name}")


def _packed(numbers: Sequence[int]) -> str:
    text = ""
    for is_filled, group in groupby(numbers, bool):
        run = list(group)
        full, rest = divmod(len(run) - 1, len(_LETTERS))
        text += "_".join(map(str, run)) if is_filled else "z" * full + _LETTERS[rest]
    return text


def _unpacked(text: str, size: int, part: str) -> tuple[int, ...]:
    numbers: list[int] = []
    for token in re.findall("[0-9]+|[a-z]", text):
        if len(token) > 3:
            raise refusal("sudoku.id-number", part=_part(part), value=quoted(token))
        numbers += [int(token)] if token.isdigit() else [0] * (_LETTERS.index(token) + 1)
    if len(numbers) != size * size:
        raise refusal("sudoku.id-cells", part=_part(part), found=len(numbers), needed=size * size)
    return tuple(numbers)


def _borders(size: int) -> list[tuple[int, int]]:
    across = [(row, column) for row in range(size) for column in range(size - 1)]
    return [
        *((row * size + column, row * size + column + 1) for row, column in across),
        *((row * size + column, (row + 1) * size + column) for column, row in across),
    ]


def _walls(groups: Sequence[Group], size: int) -> str:
    owner = owners(groups)
    borders = "".join("." if owner[one] == owner[other] else "|" for one, other in _borders(size))
    runs = (divmod(len(gaps), len(_LETTERS)) for gaps in borders.split("|"))
    return "".join("z" * full + f"_{_LETTERS}"[rest] for full, rest in runs)


def _groups(text: str, size: int) -> list[Group]:
    borders = _borders(size)
    # Solo reads z as 26 gaps with no wall after them, and writes it for 25.
    readings = [
        "".join("." * gaps if c == "z" else "." * f"_{_LETTERS}".index(c) + "|" for c in text)
        for gaps in (26, 25)
    ]
    walls = next((one for one in readings if len(one) == len(borders) + 1), None)
    if walls is None:
        raise refusal("sudoku.id-borders", found=max(0, len(readings[0]) - 1), needed=len(borders))
    group_of: list[Group] = [(cell,) for cell in range(size * size)]
    for (one, other), wall in zip(borders, walls, strict=False):
        if wall == ".":
            joined = tuple(sorted({*group_of[one], *group_of[other]}))
            for cell in joined:
                group_of[cell] = joined
    return sorted(set(group_of))


def _regions(groups: list[Group], size: int) -> tuple[Group, ...]:
    for cells in groups:
        if len(cells) != size:
            cell = cell_words(cells[0], size)
            raise refusal("sudoku.id-region", cell=cell, found=len(cells), size=size)
    return tuple(groups)


def _cage(cells: Group, sums: Sequence[int], size: int) -> Cage:
    totals, cell = [sums[cell] for cell in cells if sums[cell]], cell_words(cells[0], size)
    if len(cells) > size:
        raise refusal("sudoku.id-large-cage", cell=cell, found=len(cells), size=size)
    if len(totals) != 1:
        raise refusal("sudoku.id-many-sums" if totals else "sudoku.id-no-sum", cell=cell)
    return Cage(cells, totals[0])
