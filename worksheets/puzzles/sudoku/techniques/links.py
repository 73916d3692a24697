"""Skyscraper, kite and turbot fish: two either-or links for one symbol, joined by a bridge."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from worksheets.puzzles.sudoku.bits import Memo
from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.steps import Step
from worksheets.puzzles.sudoku.techniques.marks import Cells, Marks, each_with

_REMEMBERED_LINKS = 20_000


class _Link(NamedTuple):
    """In `unit` the symbol lies in `inner`, which is part of `bridge`, or else in `outer`."""

    unit: int
    bridge: int
    inner: Cells
    outer: Cells
    in_sight: Cells
    """The cells outside the unit that see all of `outer`."""


def two_links(marks: Marks, name: str) -> Iterator[Step]:
    grouped = name.startswith("grouped-")
    for pattern, symbol, first, second, barred in marks.once(_chains, grouped):
        if pattern == name:
            ends = (first.outer, first.inner, second.inner, second.outer)
            chain = tuple(tuple(sorted(end)) for end in ends)
            yield marks.step(
                name,
                [symbol],
                [cell for end in chain for cell in end],
                [first.unit, first.bridge, second.unit],
                removes=each_with(symbol, barred),
                chain=chain,
            )


def _chains(marks: Marks, grouped: bool) -> list[tuple[str, int, _Link, _Link, Cells]]:
    links_in = _links_in(marks.size)
    shape = marks.layout.geometry
    most_places = 2 * shape.box_columns if grouped else 2
    bridges: dict[tuple[int, int], list[_Link]] = {}
    everywhere: dict[int, set[int]] = {symbol: set() for symbol in range(1, marks.size + 1)}
    for unit, places in enumerate(marks.places):
        for symbol, cells in places.items():
            if unit in marks.rows:
                everywhere[symbol] |= cells
            if len(cells) <= most_places:
                for link in links_in[unit, cells]:
                    bridges.setdefault((symbol, link.bridge), []).append(link)
    found = []
    for (symbol, _), links in sorted(bridges.items()):
        for first, second in combinations(links, 2):
            if barred := first.in_sight & everywhere[symbol] & second.in_sight:
                one, other = marks.places[first.unit][symbol], marks.places[second.unit][symbol]
                if one.isdisjoint(other) and grouped == (len(one) + len(other) > 4):
                    name = "grouped-" * grouped + _shape(marks, first.unit, second.unit)
                    found.append((name, symbol, first, second, barred))
    return found


def _shape(marks: Marks, first: int, second: int) -> str:
    if second in marks.boxes:
        return "turbot-fish"
    return "skyscraper" if (first in marks.rows) == (second in marks.rows) else "two-string-kite"


@cache
def _links_in(size: int) -> dict[tuple[int, Cells], list[_Link]]:
    """For a unit and a symbol's places in it, each way to split those into a link's two ends."""
    shape = geometry(size)
    index_of = {unit: index for index, unit in enumerate(shape.units)}

    def split(key: tuple[int, Cells]) -> list[_Link]:
        unit, cells = key
        links = []
        for bridge in {bridge for cell in cells for bridge in shape.units_of[cell]}:
            if outer := cells.difference(bridge.cells):
                seeing = frozenset.intersection(*[shape.peers[cell] for cell in outer])
                if in_sight := seeing.difference(shape.units[unit].cells):
                    links.append(_Link(unit, index_of[bridge], cells - outer, outer, in_sight))
        return links

    return Memo(split, _REMEMBERED_LINKS * 81 // size**2)
