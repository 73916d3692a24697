"""Finds the ways to make a sum from digits, for the cages of a killer.

A *digit set* is a number whose bit 0 stands for the digit 1, bit 1 for the digit 2, and so on.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

DigitSet = int
DigitSets = tuple[DigitSet, ...]

_REMEMBERED = 50_000


class Fillings(NamedTuple):
    """The ways in which some cells can make a sum from different digits."""

    sets: DigitSets
    """Each set of digits that has the sum and can be placed in the cells."""
    usable: DigitSets
    """For each cell, the candidates that it takes in at least one filling."""


def digit_set(digits: Iterable[int]) -> DigitSet:
    """Return the digits as bits. A 0, which is a blank, adds nothing."""
    return reduce(or_, ((1 << digit) >> 1 for digit in digits), 0)


@cache
def digits_in(digits: DigitSet) -> tuple[int, ...]:
    """Return the digits of a digit set, in rising order."""
    return tuple(bit + 1 for bit in range(digits.bit_length()) if (digits >> bit) & 1)


@lru_cache(_REMEMBERED)
def sets_for(size: int, count: int, total: int) -> DigitSets:
    """Return every set of `count` different digits up to `size` that has this sum.

    >>> [digits_in(digits) for digits in sets_for(9, 3, 8)]
    [(1, 2, 5), (1, 3, 4)]
    """
    choices = combinations(range(1, size + 1), count)
    return tuple(digit_set(digits) for digits in choices if sum(digits) == total)


@lru_cache(_REMEMBERED)
def fillings(size: int, candidates: DigitSets, total: int) -> Fillings:
    """Return the ways in which cells with these candidates make the sum from different digits."""
    offered = reduce(or_, candidates)
    sets = []
    usable = (0,) * len(candidates)
    for digits in sets_for(size, len(candidates), total):
        if digits & offered != digits:
            continue
        if used := _usable_without_repeats(tuple([of_cell & digits for of_cell in candidates])):
            sets.append(digits)
            usable = tuple(map(or_, usable, used))
    return Fillings(tuple(sets), usable)


@lru_cache(_REMEMBERED)
def _usable_without_repeats(candidates: DigitSets) -> DigitSets:
    """Return the candidates that each cell can take if all differ, or () if they cannot."""
    if not all(candidates):
        return ()
    if len(candidates) == 1:
        return candidates
    usable = (0,) * len(candidates)
    for digit in digits_in(candidates[0]):
        bit = 1 << (digit - 1)
        left_for_others = tuple([of_cell & ~bit for of_cell in candidates[1:]])
        if used_by_others := _usable_without_repeats(left_for_others):
            usable = tuple(map(or_, usable, (bit, *used_by_others)))
    return usable if usable[0] else ()


@lru_cache(_REMEMBERED)
def usable_with_repeats(candidates: DigitSets, total: int) -> DigitSets:
    """Return the candidates with which each cell can help to make the sum, if digits may repeat."""
    usable = []
    for index, of_cell in enumerate(candidates):
        sums_of_others = {0}
        for of_other in candidates[:index] + candidates[index + 1 :]:
            digits = digits_in(of_other)
            sums_of_others = {so_far + digit for so_far in sums_of_others for digit in digits}
        fitting = [digit for digit in digits_in(of_cell) if total - digit in sums_of_others]
        usable.append(digit_set(fitting))
    return tuple(usable)
