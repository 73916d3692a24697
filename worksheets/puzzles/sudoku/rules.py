"""What a variant adds to the rows and the columns, as data."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import product
from typing import Literal, NamedTuple, get_args

Variant = Literal["classic", "diagonal", "jigsaw", "killer"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)
VARIANT_SIZES = (4, 6, 9)

Group = tuple[int, ...]
"""The cells of a region or a cage, in rising order."""


class Cage(NamedTuple):
    """Some cells of a killer, which hold different digits that add up to `total`."""

    cells: Group
    total: int


class Rules(NamedTuple):
    """The rules of one puzzle. Regions and cages are in the order of their first cells."""

    diagonals: bool = False
    regions: tuple[Group, ...] = ()
    """A jigsaw's regions take the place of the boxes."""
    cages: tuple[Cage, ...] = ()

    @property
    def variant(self) -> Variant:
        if self.cages:
            return "killer"
        if self.regions:
            return "jigsaw"
        return "diagonal" if self.diagonals else "classic"

    def adds_up(self, solution: tuple[int, ...]) -> bool:
        """Tell whether every cage has its sum in a full grid."""
        return all(sum([solution[cell] for cell in cells]) == total for cells, total in self.cages)


CLASSIC = Rules()
DIAGONAL = Rules(diagonals=True)


def unit_sum(size: int) -> int:
    """Return the sum of the digits in a full row, column or box.

    >>> unit_sum(9)
    45
    """
    return size * (size + 1) // 2


def owners(groups: Iterable[Group]) -> list[int]:
    """Return, for each cell, the index of its group. The groups must cover the grid."""
    pairs = sorted((cell, index) for index, group in enumerate(groups) for cell in group)
    return [index for _, index in pairs]


@cache
def neighbours(size: int) -> list[Group]:
    """Return, for each cell, the cells that share a side with it."""
    by_cell = []
    for row, column in product(range(size), repeat=2):
        around = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        by_cell.append(tuple(y * size + x for y, x in around if 0 <= y < size and 0 <= x < size))
    return by_cell


def take_piece(cells: set[int], size: int) -> list[int]:
    """Remove one piece from a set of cells, and return it. Its cells touch along their sides."""
    beside = neighbours(size)
    piece = [cells.pop()]
    for cell in piece:  # The list grows while it is read.
        for other in beside[cell]:
            if other in cells:
                cells.remove(other)
                piece.append(other)
    return piece


def is_connected(cells: Collection[int], size: int) -> bool:
    """Tell whether the cells form a single piece."""
    return len(take_piece(set(cells), size)) == len(cells)
