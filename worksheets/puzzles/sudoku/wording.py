"""Solving steps as sentences."""

from collections import defaultdict
from collections.abc import Iterable

from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import Grid, candidates
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import Step, Sum

SINGLES = ("last-cell", "hidden-single", "naked-single", "cage-last-cell")
_WITHOUT_MARKS = (*SINGLES, "rule-of-45", "rule-of-45-lines")

_SENTENCES = {
    "claiming": "pointing",
    "direct-claiming": "direct-pointing",
    "naked-triple": "naked-pair",
    "hidden-triple": "hidden-pair",
    "direct-hidden-triple": "direct-hidden-pair",
    "swordfish": "x-wing",
    "rule-of-45-lines": "rule-of-45",
    "rule-of-45-lines-cells": "rule-of-45-cells",
}
"""Techniques that are explained in the words of another."""


def needs_marks(technique: str) -> bool:
    """Whether a solver must have pencilled in the candidates to use it."""
    return technique not in _WITHOUT_MARKS and not technique.startswith("direct-")


def added_up(digits: Iterable[int]) -> str:
    return "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, digits))


def blockers(grid: Grid, step: Step, artist: Artist) -> dict[int, list[int]]:
    """For a hidden single: the filled cells that rule out the unit's other blanks, with those.

    Empty if it also takes candidates that earlier steps have removed.
    """
    peers, symbol = artist.geometry.peers, step.symbols[0]
    blanks = [cell for cell in step.units[0].cells if not grid[cell] and cell not in step.cells]
    holders, found = [cell for cell, held in enumerate(grid) if held == symbol], {}
    while blanks:
        seen = {holder: [cell for cell in blanks if cell in peers[holder]] for holder in holders}
        best = max(seen, key=lambda holder: len(seen[holder]), default=None)
        if best is None or not seen[best]:
            return {}
        found[best], blanks = seen[best], [cell for cell in blanks if cell not in seen[best]]
    return dict(sorted(found.items()))


def sentence(step: Step, artist: Artist, grid: Grid | None = None, name: str = "") -> str:
    """With the `grid` that it starts from, a single also says what rules out the rest."""
    say = artist.say
    symbols = [artist.symbol(symbol) for symbol in step.symbols]
    units = [artist.unit(unit) for unit in step.units]
    values = {
        "name": name or artist.technique(step.technique),
        "symbols": say.listed(symbols),
        "cells": artist.cells(step.cells),
    }
    values |= {f"symbol{n}": symbol for n, symbol in enumerate(symbols, 1)}
    values |= {f"unit{n}": unit for n, unit in enumerate(units, 1)}
    values |= {f"cell{n}": artist.cell(cell) for n, cell in enumerate(step.cells, 1)}
    values |= {f"end{n}": "/".join(map(artist.cell, end)) for n, end in enumerate(step.chain, 1)}
    if half := len(units) // 2:
        values |= {"bases": say.listed(units[:half]), "covers": say.listed(units[half:])}
    if step.places:
        cell, symbol = step.places
        values |= {"target": artist.cell(cell), "placed": artist.symbol(symbol)}
    else:
        values["removals"] = _removals(step, artist)
    key = _SENTENCES.get(step.technique, step.technique)
    if key == "leftovers":
        inside, outside = map(artist.cells, step.chain)
        values |= {"lines": artist.units(step.units), "inside": inside, "outside": outside}
    elif step.chain:
        key = "two-links"
    if step.sum:
        return _about_a_sum(key, step, step.sum, artist, values)
    if grid and key == "hidden-single" and (blocking := blockers(grid, step, artist)):
        return say("step.blocked", count=len(blocking), blockers=artist.cells(blocking), **values)
    if grid and key == "naked-single" and len(candidates(grid, artist.rules)[step.cells[0]]) == 1:
        others = (artist.symbol(s) for s in range(1, artist.size + 1) if s not in step.symbols)
        groups = (group for group in artist.geometry.groups if step.cells[0] in group.cells)
        kinds = say.listed(dict.fromkeys(say(f"kind.{group.kind}") for group in groups))
        return say("step.all-others", others=say.listed(others), kinds=kinds, **values)
    return say(f"step.{key}", **values)


def _about_a_sum(key: str, step: Step, known: Sum, artist: Artist, values: dict[str, str]) -> str:
    say, (cells, total) = artist.say, known.cage
    values |= {"rest": str(known.rest), "total": str(total)}
    calculation = " − ".join(map(str, (total, *known.known))) + f" = {known.rest}"
    values["calculation"] = calculation.replace(" ", "\N{NO-BREAK SPACE}")
    if known.sets:
        values["sets"] = say.listed(map(added_up, known.sets), "or")
    if not step.units:
        key += "-alone" * (len(cells) == 1)
        return say(f"step.{key}", **values)
    whole, is_inside = (
        len(step.units) * artist.unit_sum,
        any(cells[0] in u.cells for u in step.units),
    )
    values["reason"] = say(
        "step.inside" if is_inside else "step.outside",
        units=artist.units(step.units),
        whole=whole,
        cages=whole - total if is_inside else whole + total,
        total=total,
        cells=artist.cells(cells),
    )
    if known.known:
        values["reason"] += " " + say(
            "step.less_known", cells=values["cells"], calculation=values["calculation"]
        )
    return say(f"step.{key}", **values)


def _removals(step: Step, artist: Artist) -> str:
    """Symbols that leave the same cells are named together."""
    leaving = defaultdict(list)
    for symbol in sorted({symbol for _, symbol in step.removes}):
        cells = artist.cells(cell for cell, removed in step.removes if removed == symbol)
        leaving[cells].append(artist.symbol(symbol))
    return "; ".join(
        artist.say("step.removal", symbols=artist.say.listed(symbols), cells=cells)
        for cells, symbols in leaving.items()
    )


def sentences(puzzle: Grid, artist: Artist) -> list[str]:
    walked = list(walk(puzzle, (), artist.rules))
    steps = [step for _, step in walked]
    texts = [sentence(step, artist, position.grid) for position, step in walked]
    is_stuck = sum(bool(step.places) for step in steps) < puzzle.count(0)
    return [*texts, searched(artist)] if is_stuck else texts


def searched(artist: Artist) -> str:
    return artist.say("walk.search" if artist.rules.variant == "classic" else "walk.search_rest")
