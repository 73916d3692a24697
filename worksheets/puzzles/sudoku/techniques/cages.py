"""What one cage of a killer tells by itself."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from operator import and_, itemgetter
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import Cage
from worksheets.puzzles.sudoku.solving.digit_sums import Fields, digits_in, field_of, fit, sets_for
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, Memo, State
from worksheets.puzzles.sudoku.solving.steps import Step, Sum
from worksheets.puzzles.sudoku.techniques.marks import Marks, each_with

_REMEMBERED_CAGES = 30_000


class Rest(NamedTuple):
    """What is still open of some cells with a known sum."""

    cage: Cage
    known: tuple[int, ...]
    blanks: tuple[int, ...]
    total: int

    def step(self, marks: Marks, name: str, kept: Fields, units: Sequence[int] = ()) -> Step | None:
        """Removes all candidates of the blank cells but these, if there are others."""
        fields = marks.layout.fields(marks.state, self.blanks)
        removes = [
            (cell, digit)
            for cell, field, own in zip(self.blanks, fields, kept, strict=True)
            for digit in digits_in(field & ~own)
        ]
        if not removes:
            return None
        digits = sorted({digit for _, digit in removes})
        return marks.step(name, digits, self.blanks, units, removes=removes, sum=self.sum())

    def entry(self, marks: Marks, name: str, units: Sequence[int] = ()) -> Step:
        """Fills the only blank cell. In a faulty puzzle it may find that nothing fits."""
        [cell], digit = self.blanks, self.total
        if digit in digits_in(*marks.layout.fields(marks.state, self.blanks)):
            return marks.step(name, [digit], [cell], units, places=(cell, digit), sum=self.sum())
        dead_end = self.step(marks, name, (0,), units)
        assert dead_end
        return dead_end

    def sum(self, sets: Fields = ()) -> Sum:
        return Sum(self.cage, self.known, tuple(map(digits_in, sets)))


def rest_of(cage: Cage, grid: Grid) -> Rest:
    known = tuple([grid[cell] for cell in cage.cells if grid[cell]])
    blanks = tuple([cell for cell in cage.cells if not grid[cell]])
    return Rest(cage, known, blanks, cage.total - sum(known))


def last_cells(marks: Marks) -> Iterator[Step]:
    for cage in marks.layout.geometry.rules.cages:
        if marks.count_blanks(cage.cells) == 1:
            yield rest_of(cage, marks.grid).entry(marks, "cage-last-cell")


def single_sets(marks: Marks) -> Iterator[Step]:
    for rest in marks.once(_open_cages):
        sets = sets_for(marks.size, len(rest.blanks), rest.total)
        if rest.known:
            taken = field_of(rest.known)
            sets = tuple([one for one in sets if not one & taken])
        if len(sets) == 1 and (step := rest.step(marks, "cage-sum", sets * len(rest.blanks))):
            yield step.with_sum(rest.sum(sets))


def combinations(marks: Marks) -> Iterator[Step]:
    """Cages with few sets come first, as they do for people."""
    fits = [
        (fit(marks.size, marks.layout.fields(marks.state, rest.blanks), rest.total), rest)
        for rest in marks.once(_open_cages)
    ]
    for (sets, kept), rest in sorted(fits, key=lambda pair: len(pair[0].sets)):
        if step := rest.step(marks, "cage-combinations", kept):
            yield step.with_sum(rest.sum(sets))


def needed_digits(marks: Marks) -> Iterator[Step]:
    layout, state = marks.layout, marks.state
    for rest in marks.once(_open_cages):
        fields = layout.fields(state, rest.blanks)
        sets, _ = fit(marks.size, fields, rest.total)
        for digit, places in _needed(rest.blanks, fields, sets):
            if barred := layout.places_in_sight(state, places, digit):
                removes = each_with(digit, barred)
                yield marks.step(
                    "cage-digit", [digit], places, [], removes=removes, sum=rest.sum(sets)
                )


def _needed(cells: Sequence[int], fields: Fields, sets: Fields) -> Iterator[tuple[int, list[int]]]:
    """The digits that are in every set, each with its places."""
    for digit in digits_in(reduce(and_, sets)) if sets else ():
        yield digit, [c for c, field in zip(cells, fields, strict=True) if field >> digit - 1 & 1]


def _open_cages(marks: Marks) -> list[Rest]:
    cages = marks.layout.geometry.rules.cages
    return [rest_of(cage, marks.grid) for cage in cages if marks.count_blanks(cage.cells) > 1]


def after_combinations(marks: Marks) -> State:
    """The state after every step of `combinations`, which is where a killer's time goes."""
    state, grid = marks.state, marks.grid
    in_cells = marks.layout.cell_fields(state)
    unfit = _unfit_bits(marks.layout.without_cages)
    for total, fields, entries in _watched(marks.layout):
        if candidates := in_cells & fields:
            if bits := unfit[candidates, total - sum(entries(grid))]:
                state ^= bits
        elif sum(entries(grid)) != total:
            return BROKEN
    return state


def after_needed_digits(marks: Marks) -> State:
    state, grid = marks.state, marks.grid
    in_cells, masks = marks.layout.cell_fields(state), _needed_masks(marks.layout.without_cages)
    for total, fields, entries in _watched(marks.layout):
        if candidates := in_cells & fields:
            state &= masks[candidates, total - sum(entries(grid))]
    return state


class _Watched(NamedTuple):
    total: int
    fields: int
    entries: Callable[[Grid], Sequence[int]]


@lru_cache(8)
def _watched(layout: Layout) -> list[_Watched]:
    return [
        _Watched(
            total,
            layout.whole_fields(cells),
            itemgetter(*cells) if len(cells) > 1 else itemgetter(slice(cells[0], cells[0] + 1)),
        )
        for cells, total in layout.geometry.rules.cages
    ]


@lru_cache(4)
def _unfit_bits(layout: Layout) -> dict[tuple[int, int], int]:
    """For a cage's candidates and what is left of its sum, the bits to clear."""
    return Memo(partial(_unfit, layout), _REMEMBERED_CAGES)


@lru_cache(4)
def _needed_masks(layout: Layout) -> dict[tuple[int, int], int]:
    return Memo(partial(_needed_mask, layout), _REMEMBERED_CAGES)


def _needed_mask(layout: Layout, position: tuple[int, int]) -> int:
    candidates, total = position
    cells, mask = layout.blanks_in(candidates), layout.blank
    fields = layout.fields(candidates, cells)
    for digit, places in _needed(cells, fields, fit(layout.size, fields, total).sets):
        mask &= layout.without_in_sight(places, digit)
    return mask


def _unfit(layout: Layout, position: tuple[int, int]) -> int:
    candidates, total = position
    cells = layout.blanks_in(candidates)
    fields = layout.fields(candidates, cells)
    kept = fit(layout.size, fields, total).kept
    if kept == fields:
        return 0
    lost = zip(cells, fields, kept, strict=True)
    return sum([layout.bits_of(cell, field ^ own) for cell, field, own in lost if field != own])
