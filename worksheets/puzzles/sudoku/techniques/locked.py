"""Pairs, triples and fish, all at once and without records, for rating and digging.

They are one pattern. In a *family* of needs, the ways of each lead to the same other needs, as a
unit's cells lead to its symbols. If some of them have only as many ways between them, they meet
those other needs, which lose their remaining candidates.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from worksheets.puzzles.sudoku.solving.digit_sums import digits_in
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.exact_cover import Need, State
from worksheets.puzzles.sudoku.techniques.marks import Marks

Kind = Literal["naked", "hidden", "fish"]


class _Family(NamedTuple):
    scope: int
    others: Sequence[Need]
    """Where each way leads."""


def after_locked_sets(marks: Marks, kind: Kind, count: int) -> State:
    """Leaves out what is only the other side of an easier step, so those must have been tried."""
    layout, state = marks.layout, marks.state
    families, families_of, scope = _families(layout.without_cages, kind)
    fewest = 2 * count + (kind == "hidden")
    if count > 2:
        scope = 0
        for family in families:
            if (state & family.scope).bit_count() >= fewest:
                scope |= family.scope
    short: dict[int, list[tuple[Need, int]]] = {}
    for entry in layout.needs_with_few_ways(state, scope, count):
        for index in families_of[entry[0]]:
            short.setdefault(index, []).append(entry)
    for index, entries in short.items():
        family = families[index]
        if len(entries) >= count and (state & family.scope).bit_count() >= fewest:
            for needs, ways in _locked(entries, count):
                others = [family.others[way - 1] for way in digits_in(ways)]
                state = layout.met_only_by(state, others, needs)
    return state


def _locked(entries: list[tuple[Need, int]], count: int) -> Iterator[tuple[tuple[Need, ...], int]]:
    for after_first, (first, of_first) in enumerate(entries, 1):
        for after_second, (second, of_second) in enumerate(entries[after_first:], after_first + 1):
            if count == 2:
                if of_first == of_second:
                    yield (first, second), of_first
            elif (of_both := of_first | of_second).bit_count() <= 3:
                for third, of_third in entries[after_second:]:
                    if (of_both | of_third).bit_count() == 3:
                        yield (first, second, third), of_both | of_third


@lru_cache(16)
def _families(layout: Layout, kind: Kind) -> tuple[list[_Family], dict[Need, list[int]], int]:
    """With the families that each need is in, and the scope of them all."""
    size, units = layout.size, layout.geometry.units
    symbols = [layout.needs_in(unit) for unit in range(len(units))]
    pairs: list[tuple[Sequence[Need], Sequence[Need]]]
    if kind == "fish":
        by_symbol = list(zip(*symbols, strict=True))
        pairs = [(lines[:size], lines[size : 2 * size]) for lines in by_symbol]
        pairs += [(columns, rows) for rows, columns in pairs]
    else:
        pairs = [(unit.cells, own) for unit, own in zip(units, symbols, strict=True)]
        pairs = pairs if kind == "naked" else [(own, cells) for cells, own in pairs]
    families, families_of, scope = [], dict[Need, list[int]](), 0
    for index, (needs, others) in enumerate(pairs):
        families.append(_Family(layout.needs_of[tuple(needs)], others))
        scope |= families[-1].scope
        for need in needs:
            families_of.setdefault(need, []).append(index)
    return families, families_of, scope
