"""Skyscraper, kite and turbot fish: two either-or links for one symbol, joined by a bridge."""

from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.exact_cover import Memo
from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Marks, each_with

_REMEMBERED_LINKS = 20_000
_REMEMBERED_BOARDS = 256


class _Link(NamedTuple):
    """In `unit` the symbol lies in `inner`, which is part of `bridge`, or else in `outer`."""

    unit: int
    bridge: int
    inner: int
    outer: int
    in_sight: int
    """The cells outside the unit that see all of `outer`. All three are boards."""


def two_links(marks: Marks, name: str) -> Iterator[Step]:
    cells_in = marks.layout.blanks_in
    for pattern, symbol, first, second, barred in marks.once(_chains, name.startswith("grouped-")):
        if pattern == name:
            ends = (first.outer, first.inner, second.inner, second.outer)
            chain = tuple(tuple(sorted(cells_in(end))) for end in ends)
            yield marks.step(
                name,
                [symbol],
                [cell for end in chain for cell in end],
                [first.unit, first.bridge, second.unit],
                removes=each_with(symbol, cells_in(barred)),
                chain=chain,
            )


def _chains(marks: Marks, grouped: bool) -> list[tuple[str, int, _Link, _Link, int]]:
    layout = marks.layout
    return [
        (
            "grouped-" * grouped + _shape(marks, first.unit, second.unit),
            symbol,
            first,
            second,
            barred,
        )
        for symbol in range(1, marks.size + 1)
        for first, second, barred in _joined(layout, layout.board(marks.state, symbol), grouped)
    ]


# A step leaves the places of most symbols as they were.
@lru_cache(_REMEMBERED_BOARDS)
def _joined(layout: Layout, places: int, grouped: bool) -> list[tuple[_Link, _Link, int]]:
    most_places = 2 * layout.geometry.box_columns if grouped else 2
    bridges: dict[int, list[_Link]] = {}
    for board, links_among in _links_in(layout):
        if 1 < (own := places & board).bit_count() <= most_places:
            for link in links_among[own]:
                if link.in_sight & places:
                    bridges.setdefault(link.bridge, []).append(link)
    found = []
    for bridge in sorted(bridges):
        for first, second in combinations(bridges[bridge], 2):
            if barred := first.in_sight & second.in_sight & places:
                one, other = first.inner | first.outer, second.inner | second.outer
                if not one & other and grouped == ((one | other).bit_count() > 4):
                    found.append((first, second, barred))
    return found


def _shape(marks: Marks, first: int, second: int) -> str:
    if second in marks.boxes:
        return "turbot-fish"
    return "skyscraper" if (first in marks.rows) == (second in marks.rows) else "two-string-kite"


@lru_cache(8)
def _links_in(layout: Layout) -> list[tuple[int, dict[int, list[_Link]]]]:
    """Each unit's board, and for a symbol's places in it each way to split those into two ends."""
    shape = layout.geometry
    boards = [layout.board_of(unit.cells) for unit in shape.units]
    peers = [layout.board_of(cells) for cells in shape.peers]

    def split(unit: int, places: int) -> list[_Link]:
        cells, links = layout.blanks_in(places), []
        for bridge in {bridge for cell in cells for bridge in shape.unit_indexes[cell]} - {unit}:
            seeing = [peers[cell] for cell in cells if bridge not in shape.unit_indexes[cell]]
            if seeing and (in_sight := reduce(and_, seeing) & ~boards[unit]):
                inner = places & boards[bridge]
                links.append(_Link(unit, bridge, inner, places ^ inner, in_sight))
        return links

    room = _REMEMBERED_LINKS * 81 // layout.size**2 // len(boards)
    return [(board, Memo(partial(split, unit), room)) for unit, board in enumerate(boards)]
