"""A position's candidates, as the sets that the techniques reason about."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from worksheets.puzzles.sudoku.grid import Candidate, Geometry, Grid
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import Move, State
from worksheets.puzzles.sudoku.solving.memo import Memo
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES, Step, Sum

Cells = frozenset[int]
Patterns = TypeVar("Patterns")

_REMEMBERED_CELL_SETS = 20_000


class PencilMarks:
    """Views of one state, each made on first use. A unit is its index in `Geometry.units`."""

    def __init__(
        self, engine: Engine, state: State, start: Grid = (), moves: Sequence[Move] = ()
    ) -> None:
        """Wrap the state that the `moves` have reached from the grid `start`.

        Only the techniques of variants need those two, since a state does not hold the entries.
        """
        self.engine = engine
        self.state = state
        self._start = start
        self._moves = moves
        self.size = size = engine.size
        self.rows = range(size)
        self.columns = range(size, 2 * size)
        self.boxes = range(2 * size, 3 * size)
        """The boxes, or in a jigsaw the regions."""
        self.diagonals = range(3 * size, len(engine.geometry.units))
        self.lines = (*range(2 * size), *self.diagonals)
        self.boxes_then_lines = (*self.boxes, *self.lines)
        self.units_of = engine.geometry.unit_indexes
        self._patterns: dict[object, Any] = {}

    @property
    def peers(self) -> tuple[Cells, ...]:
        return self.engine.geometry.peers

    @property
    def units_around(self) -> dict[Cells, tuple[int, ...]]:
        """Return a table that gives, for some cells, the units that hold all of them."""
        return _units_around(self.engine.geometry)

    @cached_property
    def grid(self) -> Grid:
        """Return the grid with every entry that has been made so far."""
        return self.engine.filled(self._start, self._moves)

    @cached_property
    def candidates(self) -> dict[int, frozenset[int]]:
        """Return the candidates of each blank cell."""
        return self.engine.candidates(self.state)

    @cached_property
    def places(self) -> list[dict[int, Cells]]:
        """Return, for each unit and each symbol that it lacks, the cells that can take it."""
        return self.engine.places(self.state)

    def count_blanks(self, cells: tuple[int, ...]) -> int:
        return (self.state & self.engine.scope_of[cells]).bit_count()

    def cached(self, find: Callable[..., Patterns], *arguments: object) -> Patterns:
        """Return `find(self, *arguments)`, and keep it for other techniques that ask the same."""
        key = (find, arguments)
        if key not in self._patterns:
            self._patterns[key] = find(self, *arguments)
        patterns: Patterns = self._patterns[key]
        return patterns

    def make_step(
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
        """Return a `Step`, with its units looked up and its candidates sorted.

        The rating is the technique's, unless another is given.
        """
        all_units = self.engine.geometry.units
        return Step(
            technique=technique,
            rating=rating or TECHNIQUES.get(technique, 0),
            symbols=tuple(symbols),
            cells=tuple(cells),
            units=tuple([all_units[unit] for unit in units]),
            places=places,
            removes=tuple(sorted(removes)),
            rules_out=tuple(sorted(rules_out)),
            chain=chain,
            sum=sum,
        )


def symbol_in(symbol: int, cells: Iterable[int]) -> list[Candidate]:
    """Return the symbol as a candidate of each of the cells."""
    return [(cell, symbol) for cell in cells]


@lru_cache(16)
def _units_around(shape: Geometry) -> dict[Cells, tuple[int, ...]]:
    """Return a table that gives, for some cells, the units that hold all of them."""
    units_of = shape.unit_indexes

    def units_with_all(cells: Cells) -> tuple[int, ...]:
        units = units_of[min(cells)]
        return tuple(unit for unit in units if all(unit in units_of[cell] for cell in cells))

    return Memo(units_with_all, _REMEMBERED_CELL_SETS)
