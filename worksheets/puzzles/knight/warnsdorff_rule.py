"""Follows Warnsdorff's rule: jump to the free square with the fewest onward jumps.

A *run* is a route that follows the rule until no jump is left. It need not be a tour. At a *tie*,
several squares have the fewest onward jumps, and pupils are taught to take the first of them in
reading order.
"""

from random import Random

from worksheets.base.squares import Square
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, jump_table

_MOST_RUNS_LISTED = 64


class _Knight:
    """A route under way, with each free square's number of onward jumps kept up to date."""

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

    def best_squares(self) -> list[Square]:
        onward = self._onward
        free = [square for square in self._jumps[self.route[-1]] if square in onward]
        fewest = min(map(onward.__getitem__, free), default=0)
        return [square for square in free if onward[square] == fewest]


def best_squares(board: AnyBoard, route: Route) -> list[Square]:
    """Return the squares that the rule allows after this route, in reading order."""
    return _Knight(board, route).best_squares()


def follow_rule(board: AnyBoard, begun: Route, rng: Random | None = None) -> Route:
    """Return the run that starts with `begun`. Ties go by reading order, or by `rng` if given."""
    knight = _Knight(board, begun)
    while best := knight.best_squares():
        knight.jump(rng.choice(best) if rng and len(best) > 1 else best[0])
    return tuple(knight.route)


def every_run(board: AnyBoard, begun: Route) -> list[Route]:
    """Return the runs that start with `begun`, however ties go, or none if they are too many.

    The first is the one in which ties go by reading order.
    """
    runs: list[Route] = []
    untried = [begun]
    while untried and len(runs) < _MOST_RUNS_LISTED:
        knight = _Knight(board, untried.pop())
        while best := knight.best_squares():
            untried += [(*knight.route, other) for other in best[1:]]
            knight.jump(best[0])
        runs.append(tuple(knight.route))
    return [] if untried else runs


def ties(board: AnyBoard, route: Route) -> list[int]:
    """Return the numbers, counted from 1, of the squares on which the route met a tie."""
    knight = _Knight(board, ())
    numbers = []
    for number, square in enumerate(route[:-1], 1):
        knight.jump(square)
        if len(knight.best_squares()) > 1:
            numbers.append(number)
    return numbers
