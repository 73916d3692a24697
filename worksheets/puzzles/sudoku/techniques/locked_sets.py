"""The pattern that pairs, triples and fish share, and a quick way to apply all three.

Two or three needs form a *locked set* if they have only as many ways between them. Two cells with
the same two candidates are one, and so are two rows that can take a 5 only in the same two columns.

This holds within a *family* of needs, whose ways lead to the same *other needs*. The cells of a
unit lead to its symbols (naked sets), its symbols lead to its cells (hidden sets), and the rows
that need a symbol lead to the columns that need it, or the reverse (fish). A locked set is sure to
meet the other needs that its ways lead to, so those lose all their remaining candidates.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from worksheets.puzzles.sudoku.solving.digit_sums import digits_in
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import Need, Scope, State
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks

Kind = Literal["naked", "hidden", "fish"]
Ways = TypeVar("Ways", int, frozenset[int])
"""The ways of a need, as bits or as a set."""


class _Family(NamedTuple):
    scope: Scope
    other_needs: Sequence[Need]
    """The need that each way leads to."""


class _Families(NamedTuple):
    """All families of one kind."""

    members: list[_Family]
    indexes_by_need: dict[Need, list[int]]
    scope: Scope


def locked_sets_in(
    ways_by_key: dict[int, frozenset[int]], count: int
) -> list[tuple[tuple[int, ...], frozenset[int]]]:
    """Return each choice of `count` keys that have just `count` ways between them, with those ways.

    >>> locked_sets_in({7: frozenset({1, 2}), 8: frozenset({2, 3}), 9: frozenset({1, 2})}, 2)
    [((7, 9), frozenset({1, 2}))]
    """
    entries = [entry for entry in ways_by_key.items() if 1 < len(entry[1]) <= count]
    return _combine(entries, count, len) if len(entries) >= count else []


def _combine(
    entries: list[tuple[int, Ways]], count: int, count_ways: Callable[[Ways], int]
) -> list[tuple[tuple[int, ...], Ways]]:
    """Return the locked pairs or triples among keys that each have from two to `count` ways."""
    locked: list[tuple[tuple[int, ...], Ways]] = []
    for after_first, (first, of_first) in enumerate(entries, 1):
        for after_second, (second, of_second) in enumerate(entries[after_first:], after_first + 1):
            if count == 2:
                if of_first == of_second:
                    locked.append(((first, second), of_first))
            elif count_ways(of_both := of_first | of_second) <= 3:
                for third, of_third in entries[after_second:]:
                    if count_ways(of_all := of_both | of_third) == 3:
                        locked.append(((first, second, third), of_all))
    return locked


def apply_locked_sets(marks: PencilMarks, kind: Kind, count: int) -> State:
    """Return the state after every locked set of `count` needs in the families of one kind.

    The needs outside a locked set form one too. A family with so few open needs that this other
    set is the easier step is skipped, so the easier techniques must have been tried first.
    """
    engine = marks.engine
    state = marks.state
    families, indexes_by_need, scope = _families(engine.without_cages, kind)
    # A naked set is easier than a hidden set of the same size.
    fewest_open = 2 * count + 1 if kind == "hidden" else 2 * count
    if count > 2:
        # Few families are open enough for a triple, so it pays to narrow the scope first.
        scope = 0
        for family in families:
            if (state & family.scope).bit_count() >= fewest_open:
                scope |= family.scope
    entries_by_family: dict[int, list[tuple[Need, int]]] = {}
    for entry in engine.needs_with_few_ways(state, scope, count):
        for index in indexes_by_need[entry[0]]:
            entries_by_family.setdefault(index, []).append(entry)
    for index, entries in entries_by_family.items():
        family = families[index]
        if len(entries) >= count and (state & family.scope).bit_count() >= fewest_open:
            for needs, ways in _combine(entries, count, int.bit_count):
                other_needs = [family.other_needs[way - 1] for way in digits_in(ways)]
                state = engine.met_only_by(state, other_needs, needs)
    return state


@lru_cache(16)
def _families(engine: Engine, kind: Kind) -> _Families:
    """Return the families in which locked sets of one kind are looked for."""
    size = engine.size
    units = engine.geometry.units
    needs_by_unit = [engine.needs_in(unit) for unit in range(len(units))]
    sides: list[tuple[Sequence[Need], Sequence[Need]]]
    if kind == "naked":
        sides = [(unit.cells, needs) for unit, needs in zip(units, needs_by_unit, strict=True)]
    elif kind == "hidden":
        sides = [(needs, unit.cells) for unit, needs in zip(units, needs_by_unit, strict=True)]
    else:
        needs_by_symbol = zip(*needs_by_unit, strict=True)
        sides = [(needs[:size], needs[size : 2 * size]) for needs in needs_by_symbol]
        sides += [(in_columns, in_rows) for in_rows, in_columns in sides]
    members = []
    indexes_by_need: dict[Need, list[int]] = {}
    scope_of_all = 0
    for index, (needs, other_needs) in enumerate(sides):
        scope = engine.scope_of[tuple(needs)]
        members.append(_Family(scope, other_needs))
        scope_of_all |= scope
        for need in needs:
            indexes_by_need.setdefault(need, []).append(index)
    return _Families(members, indexes_by_need, scope_of_all)
