"""The techniques that look at one cage of a killer by itself.

A cage's blank cells must make the rest of its sum from different digits. Only some sets of digits
can do that. A candidate that none of them uses is removed, and a digit that all of them use must
lie in the cage.

The two `apply_` functions take most of a killer's time. What they remove depends only on a cage's
candidates and the rest of its sum, so it is remembered under those two, for all killers of a size.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, reduce
from operator import and_, itemgetter
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import Cage
from worksheets.puzzles.sudoku.solving.digit_sums import (
    DigitSets,
    digit_set,
    digits_in,
    fillings,
    sets_for,
)
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, State
from worksheets.puzzles.sudoku.solving.memo import Memo
from worksheets.puzzles.sudoku.solving.steps import Step, Sum
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks, symbol_in

_REMEMBERED_CAGES = 30_000

_CageKey = tuple[int, int]
"""The bits that a cage has left among the cells' fields, and the rest of its sum."""


class OpenCage:
    """Some cells with a known sum, of which at least one is blank in a position."""

    def __init__(self, marks: PencilMarks, cage: Cage, units: Sequence[int] = ()) -> None:
        """Look at the cage in a position. The rule of 45 names the `units` that give its sum."""
        self._marks = marks
        self._cage = cage
        self._units = units
        grid = marks.grid
        self.known = tuple([grid[cell] for cell in cage.cells if grid[cell]])
        self.blanks = tuple([cell for cell in cage.cells if not grid[cell]])
        self.rest = cage.total - sum(self.known)
        """What the blank cells must add up to."""

    def candidates(self) -> DigitSets:
        """Return the candidates of each blank cell."""
        return self._marks.engine.digit_sets(self._marks.state, self.blanks)

    def find_removal(
        self, technique: str, usable: DigitSets, sets: DigitSets = ()
    ) -> Iterator[Step]:
        """Yield a step that leaves each blank cell only its `usable` digits, if any has others."""
        removes = [
            (cell, digit)
            for cell, digits, kept in zip(self.blanks, self.candidates(), usable, strict=True)
            for digit in digits_in(digits & ~kept)
        ]
        if removes:
            yield self._marks.make_step(
                technique,
                symbols=sorted({digit for _, digit in removes}),
                cells=self.blanks,
                units=self._units,
                removes=removes,
                sum=self.as_sum(sets),
            )

    def find_entry(self, technique: str) -> Iterator[Step]:
        """Yield the step that fills the only blank cell with the rest of the sum.

        In a faulty puzzle that digit may not fit. The step then removes all candidates of the cell.
        """
        [cell] = self.blanks
        [digits] = self.candidates()
        if self.rest in digits_in(digits):
            yield self._marks.make_step(
                technique,
                symbols=[self.rest],
                cells=[cell],
                units=self._units,
                places=(cell, self.rest),
                sum=self.as_sum(),
            )
        else:
            yield from self.find_removal(technique, usable=(0,))

    def as_sum(self, sets: DigitSets = ()) -> Sum:
        """Return the cage as a step records it, with the sets that its blank cells may hold."""
        return Sum(self._cage, self.known, tuple(map(digits_in, sets)))


def find_last_cells(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each cage that has only one blank cell."""
    for cage in marks.engine.geometry.rules.cages:
        if marks.count_blanks(cage.cells) == 1:
            yield from OpenCage(marks, cage).find_entry("cage-last-cell")


def find_single_sets(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each cage in which arithmetic alone leaves one set of digits."""
    for cage in marks.cached(_cages_with_several_blanks):
        sets = sets_for(marks.size, len(cage.blanks), cage.rest)
        if cage.known:
            taken = digit_set(cage.known)
            sets = tuple([digits for digits in sets if not digits & taken])
        if len(sets) == 1:
            yield from cage.find_removal("cage-sum", usable=sets * len(cage.blanks), sets=sets)


def find_combinations(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each cage with candidates that no way of making its sum uses.

    Cages with few sets come first, as they do for people.
    """
    cages = marks.cached(_cages_with_several_blanks)
    ways_of = {cage: fillings(marks.size, cage.candidates(), cage.rest) for cage in cages}
    for cage in sorted(cages, key=lambda cage: len(ways_of[cage].sets)):
        yield from cage.find_removal("cage-combinations", ways_of[cage].usable, ways_of[cage].sets)


def find_needed_digits(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each digit that a cage must hold, which bars it from cells outside."""
    for cage in marks.cached(_cages_with_several_blanks):
        candidates = cage.candidates()
        sets = fillings(marks.size, candidates, cage.rest).sets
        for digit, places in _needed_digits(cage.blanks, candidates, sets):
            if barred := marks.engine.places_in_sight(marks.state, places, digit):
                yield marks.make_step(
                    "cage-digit",
                    symbols=[digit],
                    cells=places,
                    units=[],
                    removes=symbol_in(digit, barred),
                    sum=cage.as_sum(sets),
                )


def _needed_digits(
    cells: Sequence[int], candidates: DigitSets, sets: DigitSets
) -> Iterator[tuple[int, list[int]]]:
    """Yield each digit that is in all the sets, with the cells that have it as a candidate."""
    if not sets:
        return
    for digit in digits_in(reduce(and_, sets)):
        bit = 1 << (digit - 1)
        yield digit, [cell for cell, digits in zip(cells, candidates, strict=True) if digits & bit]


def _cages_with_several_blanks(marks: PencilMarks) -> list[OpenCage]:
    cages = marks.engine.geometry.rules.cages
    return [OpenCage(marks, cage) for cage in cages if marks.count_blanks(cage.cells) > 1]


def apply_combinations(marks: PencilMarks) -> State:
    """Return the state without the candidates that no way of making a cage's sum uses.

    The result is BROKEN if a full cage has the wrong sum.
    """
    state = marks.state
    grid = marks.grid
    cell_fields = state & marks.engine.cell_fields
    unusable_bits = _unusable_bits(marks.engine.without_cages)
    for total, cage_bits, entries_in in _cage_readers(marks.engine):
        rest = total - sum(entries_in(grid))
        if candidate_bits := cell_fields & cage_bits:
            if bits := unusable_bits[candidate_bits, rest]:
                state ^= bits
        elif rest:
            return BROKEN
    return state


def apply_needed_digits(marks: PencilMarks) -> State:
    """Return the state without the candidates that are barred by a digit that a cage must hold."""
    state = marks.state
    grid = marks.grid
    cell_fields = state & marks.engine.cell_fields
    masks = _masks_of_needed_digits(marks.engine.without_cages)
    for total, cage_bits, entries_in in _cage_readers(marks.engine):
        if candidate_bits := cell_fields & cage_bits:
            state &= masks[candidate_bits, total - sum(entries_in(grid))]
    return state


class _CageReader(NamedTuple):
    """What it takes to read one cage quickly from a state and a grid."""

    total: int
    bits: int
    """The way bits of the fields of the cage's cells."""
    entries_in: Callable[[Grid], Sequence[int]]


@lru_cache(8)
def _cage_readers(engine: Engine) -> list[_CageReader]:
    """Return a reader for each cage of a killer."""
    readers = []
    for cells, total in engine.geometry.rules.cages:
        bits = engine.bitboard_of(cells) * engine.all_ways
        if len(cells) > 1:
            readers.append(_CageReader(total, bits, itemgetter(*cells)))
        else:
            # With a single index, `itemgetter` would return a digit and not a tuple.
            readers.append(_CageReader(total, bits, itemgetter(slice(cells[0], cells[0] + 1))))
    return readers


@lru_cache(4)
def _unusable_bits(engine: Engine) -> dict[_CageKey, int]:
    """Return a table of the bits of a cage's candidates that no way of making its sum uses."""

    def unusable_bits(key: _CageKey) -> int:
        candidate_bits, rest = key
        cells = engine.cells_in(candidate_bits)
        candidates = engine.digit_sets(candidate_bits, cells)
        usable = fillings(engine.size, candidates, rest).usable
        bits = 0
        for cell, digits, kept in zip(cells, candidates, usable, strict=True):
            if digits != kept:
                bits |= engine.bits_of_candidates(cell, digits ^ kept)
        return bits

    return Memo(unusable_bits, _REMEMBERED_CAGES)


@lru_cache(4)
def _masks_of_needed_digits(engine: Engine) -> dict[_CageKey, int]:
    """Return a table of the masks that remove what the digits needed in a cage bar elsewhere."""

    def mask_of(key: _CageKey) -> int:
        candidate_bits, rest = key
        cells = engine.cells_in(candidate_bits)
        candidates = engine.digit_sets(candidate_bits, cells)
        sets = fillings(engine.size, candidates, rest).sets
        mask = engine.blank
        for digit, places in _needed_digits(cells, candidates, sets):
            mask &= engine.mask_without_in_sight(places, digit)
        return mask

    return Memo(mask_of, _REMEMBERED_CAGES)
