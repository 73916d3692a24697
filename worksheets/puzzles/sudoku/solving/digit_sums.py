"""The ways to make a sum from digits. A *field* is a set of digits, with bit 0 for the digit 1."""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import NamedTuple

Field = int
Fields = tuple[Field, ...]

_REMEMBERED = 50_000


class Fit(NamedTuple):
    sets: Fields
    """The sets that can be placed in the cells."""
    kept: Fields
    """For each cell, the candidates that one of those placings uses."""


def field_of(digits: Iterable[int]) -> Field:
    """A blank adds nothing."""
    return reduce(or_, (1 << digit >> 1 for digit in digits), 0)


@cache
def digits_in(field: Field) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(field.bit_length()) if field >> bit & 1)


@lru_cache(_REMEMBERED)
def sets_for(size: int, count: int, total: int) -> Fields:
    """Every set of `count` different digits up to `size` with this sum.

    >>> [digits_in(one) for one in sets_for(9, 3, 8)]
    [(1, 2, 5), (1, 3, 4)]
    """
    every = combinations(range(1, size + 1), count)
    return tuple(field_of(digits) for digits in every if sum(digits) == total)


@lru_cache(_REMEMBERED)
def fit(size: int, fields: Fields, total: int) -> Fit:
    """How cells with these candidates can make the sum from different digits."""
    sets, kept, offered = [], (0,) * len(fields), reduce(or_, fields)
    for one in sets_for(size, len(fields), total):
        if one & offered == one and (used := _placed(tuple([field & one for field in fields]))):
            sets.append(one)
            kept = tuple(map(or_, kept, used))
    return Fit(tuple(sets), kept)


@lru_cache(_REMEMBERED)
def _placed(fields: Fields) -> Fields:
    """The candidates that remain if no digit may repeat. Empty if that cannot be done."""
    if not all(fields):
        return ()
    if len(fields) == 1:
        return fields
    kept = (0,) * len(fields)
    for digit in digits_in(fields[0]):
        bit = 1 << digit - 1
        if others := _placed(tuple([field & ~bit for field in fields[1:]])):
            kept = tuple(map(or_, kept, (bit, *others)))
    return kept if kept[0] else ()


@lru_cache(_REMEMBERED)
def kept_with_repeats(fields: Fields, total: int) -> Fields:
    """Like `fit(...).kept`, for cells that may hold the same digit."""
    kept = []
    for index, field in enumerate(fields):
        sums = {0}
        for other in fields[:index] + fields[index + 1 :]:
            sums = {so_far + digit for so_far in sums for digit in digits_in(other)}
        kept.append(field_of(digit for digit in digits_in(field) if total - digit in sums))
    return tuple(kept)
