"""Warnsdorff's rule: jump to the free square with the fewest onward jumps."""

from functools import cache
from random import Random
from typing import NamedTuple

from worksheets.base.squares import Size, Square
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, jump_table

# Narrower boards seldom have a run that is easy to mend, and most have none.
STRANDING_SIDES = range(5, 11)

_MOST_RUNS = 100_000
_MOST_BRANCHES = 64


class Stranded(NamedTuple):
    route: Route
    """A run that follows the rule and gets stuck."""
    keep: int
    """`route[:keep]` ends at the last tie where the other choice gives a tour."""
    rescue: Route
    """The tour that the rule gives after the other choice at that tie."""


class _Knight:
    """A route under way, with each square's number of jumps to free squares kept up to date."""

    def __init__(self, board: AnyBoard, route: Route) -> None:
        self._jumps = jump_table(board)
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


def choice(route: Route, board: AnyBoard) -> Square | None:
    """The next square by the rule; in a tie, the first in reading order. None if stuck."""
    return next(iter(_Knight(board, route).best()), None)


def run(size: Size, start: Square, rng: Random | None = None) -> Route:
    """Follow the rule until no jump is left. Ties go as in `choice`, or by `rng` if given."""
    return _Knight(size, (start,)).run(rng)


def continued(route: Route, board: AnyBoard) -> Route:
    """The route, and on from it by the rule until no jump is left."""
    return _Knight(board, route).run(None)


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
    """Whether `stranded` serves this board: both sides must be in `STRANDING_SIDES`."""
    return all(side in STRANDING_SIDES for side in size)


def stranded(size: Size, rng: Random) -> Stranded:
    """A run with random ties that gets stuck, and that a pupil can mend with a pencil.

    Its last tie is between two squares, and the other one leads to a tour however later ties
    are broken. That tie is two jumps back, the least possible, or a little more on a board
    where such runs are very rare.

    5×5 has no such run. There the last tie is lost either way, and the one before it counts.
    """
    if not can_strand(size):
        raise ValueError(f"The {size} board has no runs to mend.")
    if size == (5, 5):
        return rng.choice(_stranded_on_five())
    squares = starts(size, closed=False)
    best: Stranded | None = None
    for runs in range(_MOST_RUNS):
        found = _with_rescue(size, run(size, rng.choice(squares), rng), lost_ties=0)
        if found and (not best or _jumps_back(found) < _jumps_back(best)):
            best = found
        if best and (_jumps_back(best) == 2 or runs > size.area**2):
            return best
    raise ValueError(f"No tie stranded the knight on the {size} board.")


@cache
def _stranded_on_five() -> list[Stranded]:
    """The board has so few runs that listing them all is quicker than drawing them."""
    size = Size(5, 5)
    runs = (run for start in starts(size, closed=False) for run in every_run(size, (start,)) or ())
    return [found for route in runs if (found := _with_rescue(size, route, lost_ties=1))]


def _jumps_back(found: Stranded) -> int:
    return len(found.route) - found.keep


def _with_rescue(size: Size, route: Route, lost_ties: int) -> Stranded | None:
    if len(route) == size.area or len(lengths := ties(route, size)) <= lost_ties:
        return None
    keep = lengths[-1 - lost_ties]
    tied = _Knight(size, route[:keep]).best()
    if len(tied) > 2:
        return None
    tied.remove(route[keep])
    rescues = every_run(size, (*route[:keep], *tied))
    if not rescues or any(len(rescue) < size.area for rescue in rescues):
        return None
    failures = every_run(size, route[: keep + 1])
    if not failures or any(len(failure) == size.area for failure in failures):
        return None
    return Stranded(route, keep, rescues[0])


def every_run(board: AnyBoard, begun: Route) -> list[Route] | None:
    """Each way in which the rule goes on, that of `choice` first. None if there are too many."""
    runs: list[Route] = []
    untried = [begun]
    while untried and len(runs) < _MOST_BRANCHES:
        knight = _Knight(board, untried.pop())
        while best := knight.best():
            untried += [(*knight.route, other) for other in best[1:]]
            knight.jump(best[0])
        runs.append(tuple(knight.route))
    return None if untried else runs
