"""Tells from a few draws whether a random source has as many different things as are wanted.

The more often a sample repeats itself, the smaller its source. About √n draws show that of a
source of n, where drawing until it is used up would take many times n.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import sqrt
from typing import NamedTuple

_NO_REPEAT, _LONGEST_SAMPLE = 3, 12
"""Lengths of the sample, in multiples of the root of the number wanted."""
_DEVIATIONS = 2.5
_FEW, _TIMES_OVER = 60, 12
"""So small a source is drawn so many times over, which gives its exact size."""


class Shortage(NamedTuple):
    total: int
    is_exact: bool
    """An estimate is too low where some things turn up much more seldom than others."""

    @property
    def within_reach(self) -> int:
        """So many can be asked for."""
        return self.total if self.is_exact else _rounded(self.total // 2)


def shortage(draws: Iterable[Hashable], wanted: int) -> Shortage | None:
    """None if the source may well be large enough. `draws` must not end."""
    seen: Counter[Hashable] = Counter()
    times: Counter[int] = Counter()
    for count, item in enumerate(draws, 1):
        times[seen[item]] -= 1
        seen[item] += 1
        times[seen[item]] += 1
        if len(seen) >= wanted or (count == len(seen) and count >= _NO_REPEAT * sqrt(wanted)):
            break
        if len(seen) <= _FEW:
            if count >= _TIMES_OVER * (len(seen) + 3) and not times[1]:
                return Shortage(len(seen), is_exact=True)
            continue
        # Chao's estimate of those not yet seen, from those seen once and twice.
        once, twice = times[1], times[2]
        least_twice = twice - _DEVIATIONS * sqrt(twice)
        if least_twice > 0 and len(seen) + once**2 / (2 * least_twice) < wanted:
            return Shortage(len(seen) + once**2 // (2 * twice), is_exact=False)
        if count >= _LONGEST_SAMPLE * sqrt(wanted):
            break
    return None


def _rounded(number: int) -> int:
    """Down, to two digits."""
    unit: int = 10 ** max(0, len(str(number)) - 2)
    return number // unit * unit
