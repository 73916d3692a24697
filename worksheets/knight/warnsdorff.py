"""Warnsdorff's rule: jump to the free square with the fewest onward jumps."""

from random import Random
from typing import NamedTuple

from worksheets.base.squares import Size, Square
from worksheets.knight.existence import starts
from worksheets.knight.rules import Route, jump_table

_RUNS = 20_000


class Stranded(NamedTuple):
    route: Route
    """A run that follows the rule and gets stuck."""
    keep: int
    """`route[:keep]` ends at the run's last tie."""
    rescue: Route
    """The tour that the rule gives after the other choice at that tie."""


class _Knight:
    """A route under way, with each square's number of jumps to free squares kept up to date."""

    def __init__(self, size: Size, route: Route) -> None:
        self._jumps = jump_table(size)
        self._onward = {square: len(targets) for square, targets in self._jumps.items()}
        self.route: list[Square] = []
        for square in route:
            self.jump(square)

    def jump(self, square: Square) -> None:
        onward = self._onward
        self.route.append(square)
        del onward[square]
        for target in self._jumps[square]:
            if target in onward:
                onward[target] -= 1

    def best(self) -> list[Square]:
        """The squares that the rule allows next, in reading order."""
        onward = self._onward
        free = [square for square in self._jumps[self.route[-1]] if square in onward]
        fewest = min(map(onward.__getitem__, free), default=0)
        return [square for square in free if onward[square] == fewest]

    def run(self, rng: Random | None) -> Route:
        while best := self.best():
            self.jump(rng.choice(best) if rng and len(best) > 1 else best[0])
        return tuple(self.route)


def choice(route: Route, size: Size) -> Square | None:
    """The next square by the rule; in a tie, the first in reading order. None if stuck."""
    return next(iter(_Knight(size, route).best()), None)


def run(size: Size, start: Square, rng: Random | None = None) -> Route:
    """Follow the rule until no jump is left. Ties go as in `choice`, or by `rng` if given."""
    return _Knight(size, (start,)).run(rng)


def ties(route: Route, size: Size) -> list[int]:
    """The lengths of the beginnings after which the route had several best squares to go to."""
    knight = _Knight(size, ())
    lengths = []
    for length, square in enumerate(route[:-1], 1):
        knight.jump(square)
        if len(knight.best()) > 1:
            lengths.append(length)
    return lengths


def can_strand(size: Size) -> bool:
    return min(size) >= 5 and max(size) <= 8


def stranded(size: Size, rng: Random) -> Stranded:
    squares = starts(size, closed=False)
    for _ in range(_RUNS):
        if found := _with_rescue(size, run(size, rng.choice(squares), rng)):
            return found
    raise ValueError(f"No tie strands the knight on the {size} board.")


def _with_rescue(size: Size, route: Route) -> Stranded | None:
    if len(route) == size.area or not (lengths := ties(route, size)):
        return None
    keep = lengths[-1]
    others = [square for square in _Knight(size, route[:keep]).best() if square != route[keep]]
    turned = (*route[:keep], others[0])
    if len(others) > 1 or not _always_succeeds(size, turned):
        return None
    return Stranded(route, keep, _Knight(size, turned).run(None))


def _always_succeeds(size: Size, begun: Route) -> bool:
    """Whether the rule finishes the tour however its ties are broken."""
    untried = [begun]
    for _ in range(200):
        knight = _Knight(size, untried.pop())
        while best := knight.best():
            untried += [(*knight.route, other) for other in best[1:]]
            knight.jump(best[0])
        if len(knight.route) < size.area:
            return False
        if not untried:
            return True
    return False
