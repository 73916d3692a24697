"""What a variant adds to the rows and the columns, as data."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Literal, NamedTuple, get_args

Variant = Literal["classic", "diagonal", "jigsaw", "killer"]
VARIANTS: tuple[Variant, ...] = get_args(Variant)
VARIANT_SIZES = (4, 6, 9)

Group = tuple[int, ...]
"""Cells, in rising order."""


class Cage(NamedTuple):
    """Its cells hold different digits, which add up to `total`."""

    cells: Group
    total: int


class Rules(NamedTuple):
    """Regions and cages are in the order of their first cells."""

    diagonals: bool = False
    regions: tuple[Group, ...] = ()
    """They take the place of the boxes."""
    cages: tuple[Cage, ...] = ()

    @property
    def variant(self) -> Variant:
        if self.cages:
            return "killer"
        return "jigsaw" if self.regions else "diagonal" if self.diagonals else "classic"

    def adds_up(self, solution: tuple[int, ...]) -> bool:
        return all(sum([solution[cell] for cell in cells]) == total for cells, total in self.cages)


CLASSIC = Rules()
DIAGONAL = Rules(diagonals=True)


def unit_sum(size: int) -> int:
    """
    >>> unit_sum(9)
    45
    """
    return size * (size + 1) // 2


def owners(groups: Iterable[Group]) -> list[int]:
    """For each cell of a grid that the groups cover, the index of its group."""
    pairs = sorted((cell, index) for index, group in enumerate(groups) for cell in group)
    return [index for _, index in pairs]


@cache
def neighbours(size: int) -> list[Group]:
    """For each cell, those that share a side with it."""
    return [
        tuple(
            other
            for other in (cell - size, cell - 1, cell + 1, cell + size)
            if 0 <= other < size * size
            and (other // size == cell // size or other % size == cell % size)
        )
        for cell in range(size * size)
    ]


def is_connected(cells: Collection[int], size: int) -> bool:
    beside, unseen = neighbours(size), set(cells)
    reached = [unseen.pop()]
    for cell in reached:
        for other in beside[cell]:
            if other in unseen:
                unseen.remove(other)
                reached.append(other)
    return not unseen
