"""Remembered results for the hot loops, where even a call to `lru_cache` costs too much."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value]):
    """A dictionary that computes a missing value, and empties itself at `capacity` entries."""

    def __init__(self, compute: Callable[[Key], Value], capacity: int) -> None:
        self._compute = compute
        self._capacity = capacity

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._capacity:
            self.clear()
        value = self[key] = self._compute(key)
        return value


@lru_cache(512)
def subsets_by_bits(items: Sequence[int], capacity: int) -> dict[int, frozenset[int]]:
    """Return a table that gives, for a number, the items at the positions of its bits.

    >>> sorted(subsets_by_bits((10, 20, 30), 8)[0b101])
    [10, 30]
    """

    def subset(bits: int) -> frozenset[int]:
        return frozenset(item for position, item in enumerate(items) if (bits >> position) & 1)

    return Memo(subset, capacity)
