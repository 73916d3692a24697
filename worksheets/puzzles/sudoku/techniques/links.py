"""Skyscraper, two-string kite and turbot fish: chains of two links for one symbol.

A *link* is a unit whose places for the symbol are split into two *ends*, so that one end must hold
it. In a *chain*, the *inner* ends of two links lie in one further unit, the *bridge*. At most one
of them can hold the symbol, so at least one *outer* end does. The symbol is therefore removed from
every cell that is a peer of all cells of both outer ends.

A chain is *grouped* if an end has more than one cell. Sets of cells are bitboards here.
"""

from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from worksheets.puzzles.sudoku.solving.bit_layout import Bitboard
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.memo import Memo
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks, symbol_in

_REMEMBERED_LINKS_ON_9X9 = 20_000
_REMEMBERED_BITBOARDS = 256
_ENDS_OF_A_CHAIN = 4


class _Link(NamedTuple):
    """In `unit`, the symbol lies either in `inner`, which is part of `bridge`, or in `outer`."""

    unit: int
    bridge: int
    inner: Bitboard
    outer: Bitboard
    in_sight: Bitboard
    """The cells outside the unit that are peers of all cells of `outer`."""


class _Chain(NamedTuple):
    first: _Link
    second: _Link
    barred: Bitboard
    """The places from which the chain removes its symbol."""


def find_chains(marks: PencilMarks, shape: str, grouped: bool) -> Iterator[Step]:
    """Yield a step for each chain of one shape, such as "skyscraper", that removes a candidate."""
    cells_in = marks.engine.cells_in
    for symbol, (first, second, barred) in marks.cached(_chains_of_all_symbols, grouped):
        if _shape_of(marks, first, second) != shape:
            continue
        ends = (first.outer, first.inner, second.inner, second.outer)
        cells_of_ends = tuple(tuple(sorted(cells_in(end))) for end in ends)
        yield marks.make_step(
            f"grouped-{shape}" if grouped else shape,
            symbols=[symbol],
            cells=[cell for end in cells_of_ends for cell in end],
            units=[first.unit, first.bridge, second.unit],
            removes=symbol_in(symbol, cells_in(barred)),
            chain=cells_of_ends,
        )


def _shape_of(marks: PencilMarks, first: _Link, second: _Link) -> str:
    """Return the name of a chain, which depends on the kinds of its two units."""
    if second.unit in marks.boxes:
        return "turbot-fish"
    are_parallel = (first.unit in marks.rows) == (second.unit in marks.rows)
    return "skyscraper" if are_parallel else "two-string-kite"


def _chains_of_all_symbols(marks: PencilMarks, grouped: bool) -> list[tuple[int, _Chain]]:
    """Return each grouped chain, or each plain one, with its symbol."""
    engine = marks.engine
    return [
        (symbol, chain)
        for symbol in range(1, marks.size + 1)
        for chain in _chains_among(engine, engine.places_of(marks.state, symbol), grouped)
    ]


# The cache pays because a step leaves the places of most symbols as they were.
@lru_cache(_REMEMBERED_BITBOARDS)
def _chains_among(engine: Engine, places: Bitboard, grouped: bool) -> list[_Chain]:
    """Return the grouped chains, or the plain ones, that remove one of a symbol's places."""
    most_places = 2 * engine.geometry.box_columns if grouped else 2
    links_by_bridge: dict[int, list[_Link]] = {}
    for cells_of_unit, links_among in _link_tables(engine):
        places_in_unit = places & cells_of_unit
        if 1 < places_in_unit.bit_count() <= most_places:
            for link in links_among[places_in_unit]:
                if link.in_sight & places:
                    links_by_bridge.setdefault(link.bridge, []).append(link)
    chains = []
    for bridge in sorted(links_by_bridge):
        for first, second in combinations(links_by_bridge[bridge], 2):
            if barred := first.in_sight & second.in_sight & places:
                of_first = first.inner | first.outer
                of_second = second.inner | second.outer
                is_grouped = (of_first | of_second).bit_count() > _ENDS_OF_A_CHAIN
                if is_grouped == grouped and not of_first & of_second:
                    chains.append(_Chain(first, second, barred))
    return chains


@lru_cache(8)
def _link_tables(engine: Engine) -> list[tuple[Bitboard, dict[Bitboard, list[_Link]]]]:
    """Return each unit's cells, with a table from a symbol's places in the unit to their links."""
    units_of = engine.geometry.unit_indexes
    units = [engine.bitboard_of(unit.cells) for unit in engine.geometry.units]
    peers = [engine.bitboard_of(cells) for cells in engine.geometry.peers]

    def links_among(unit: int, places: Bitboard) -> list[_Link]:
        """Return each way to split the places in a unit into an inner and an outer end."""
        cells = engine.cells_in(places)
        links = []
        for bridge in {bridge for cell in cells for bridge in units_of[cell]} - {unit}:
            peers_of_outer = [peers[cell] for cell in cells if bridge not in units_of[cell]]
            if not peers_of_outer:
                continue
            if in_sight := reduce(and_, peers_of_outer) & ~units[unit]:
                inner = places & units[bridge]
                links.append(_Link(unit, bridge, inner, places ^ inner, in_sight))
        return links

    # A larger grid has longer bitboards, so fewer of them are remembered.
    capacity = _REMEMBERED_LINKS_ON_9X9 * 81 // engine.area // len(units)
    return [(cells, Memo(partial(links_among, unit), capacity)) for unit, cells in enumerate(units)]
