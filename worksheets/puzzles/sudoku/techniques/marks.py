"""A position's pencil marks, as the sets that the techniques reason about."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from worksheets.puzzles.sudoku.grid import Geometry, Grid
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.exact_cover import Memo, Move, State
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES, Candidate, Step, Sum

Cells = frozenset[int]
Found = TypeVar("Found")

_REMEMBERED_GROUPS = 20_000


class Marks:
    """Units are known here by their index in `Geometry.units`. Views are made on first use."""

    def __init__(
        self, layout: Layout, state: State, start: Grid = (), made: Sequence[Move] = ()
    ) -> None:
        """Only the steps of variants read the `grid`, which comes from `start` and `made`."""
        self.layout = layout
        self.state = state
        self._start, self._made = start, made
        self.size = size = layout.size
        self.rows = range(size)
        self.columns = range(size, 2 * size)
        self.boxes = range(2 * size, 3 * size)
        """Or the regions."""
        self.diagonals = range(3 * size, len(layout.geometry.units))
        self.lines = (*range(2 * size), *self.diagonals)
        self.boxes_then_lines = (*self.boxes, *self.lines)
        self.units_of = layout.geometry.unit_indexes
        self._patterns: dict[object, Any] = {}

    @property
    def peers(self) -> tuple[Cells, ...]:
        return self.layout.geometry.peers

    @property
    def units_around(self) -> dict[Cells, tuple[int, ...]]:
        """For a group of cells, the units that hold all of them."""
        return _units_around(self.layout.geometry)

    @cached_property
    def grid(self) -> Grid:
        return self.layout.filled(self._start, self._made)

    def count_blanks(self, cells: tuple[int, ...]) -> int:
        return (self.state & self.layout.needs_of[cells]).bit_count()

    @cached_property
    def candidates(self) -> dict[int, frozenset[int]]:
        """The candidates of each blank cell."""
        return self.layout.candidates(self.state)

    @cached_property
    def places(self) -> list[dict[int, Cells]]:
        """For each unit, the cells in which each symbol that it lacks can go."""
        return self.layout.places(self.state)

    def once(self, find: Callable[..., Found], *arguments: object) -> Found:
        """`find(self, *arguments)`, remembered, since related techniques share their patterns."""
        key = (find, arguments)
        if key not in self._patterns:
            self._patterns[key] = find(self, *arguments)
        found: Found = self._patterns[key]
        return found

    def step(
        self,
        technique: str,
        symbols: Iterable[int],
        cells: Iterable[int],
        units: Iterable[int],
        *,
        places: Candidate | None = None,
        removes: Iterable[Candidate] = (),
        rules_out: Iterable[Candidate] = (),
        chain: tuple[tuple[int, ...], ...] = (),
        rating: float | None = None,
        sum: Sum | None = None,
    ) -> Step:
        every_unit = self.layout.geometry.units
        return Step(
            technique,
            rating or TECHNIQUES.get(technique, 0),
            tuple(symbols),
            tuple(cells),
            tuple([every_unit[unit] for unit in units]),
            places,
            tuple(sorted(removes)),
            tuple(sorted(rules_out)),
            chain,
            sum,
        )


def each_with(symbol: int, cells: Iterable[int]) -> list[Candidate]:
    return [(cell, symbol) for cell in cells]


def locked_sets(
    options: dict[int, frozenset[int]], count: int
) -> list[tuple[tuple[int, ...], frozenset[int]]]:
    """Each choice of two or three keys that have just as many options between them, with those.

    Pairs, triples and fish are all this pattern.
    """
    few = [item for item in options.items() if 1 < len(item[1]) <= count]
    found: list[tuple[tuple[int, ...], frozenset[int]]] = []
    for index in range(len(few) - count + 1):
        first, of_first = few[index]
        for after, (second, of_second) in enumerate(few[index + 1 :], index + 2):
            if count == 2:
                if of_first == of_second:
                    found.append(((first, second), of_first))
            elif len(of_both := of_first | of_second) <= 3:
                for third, of_third in few[after:]:
                    if len(of_all := of_both | of_third) == 3:
                        found.append(((first, second, third), of_all))
    return found


@lru_cache(16)
def _units_around(shape: Geometry) -> dict[Cells, tuple[int, ...]]:
    units_of = shape.unit_indexes

    def around(cells: Cells) -> tuple[int, ...]:
        units = units_of[min(cells)]
        return tuple(unit for unit in units if all(unit in units_of[cell] for cell in cells))

    return Memo(around, _REMEMBERED_GROUPS)
