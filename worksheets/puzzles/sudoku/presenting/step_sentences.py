"""Explains solving steps in sentences."""

from collections import defaultdict
from collections.abc import Iterable

from worksheets.puzzles.sudoku.grid import Grid, candidates
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.rules import unit_sum
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import Step, Sum

SINGLES = ("last-cell", "hidden-single", "naked-single", "cage-last-cell")
_WITHOUT_MARKS = (*SINGLES, "rule-of-45", "rule-of-45-lines")

_EXPLAINED_LIKE = {
    "claiming": "pointing",
    "direct-claiming": "direct-pointing",
    "naked-triple": "naked-pair",
    "hidden-triple": "hidden-pair",
    "direct-hidden-triple": "direct-hidden-pair",
    "swordfish": "x-wing",
    "rule-of-45-lines": "rule-of-45",
    "rule-of-45-lines-cells": "rule-of-45-cells",
}
"""Techniques that are explained by the message of another technique."""


def needs_marks(technique: str) -> bool:
    """Tell whether a pupil must have pencilled in the candidates to use the technique."""
    return technique not in _WITHOUT_MARKS and not technique.startswith("direct-")


def as_sum(digits: Iterable[int]) -> str:
    """Write digits with plus signs between them, so that they stay on one line."""
    return "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}".join(map(str, digits))


def as_difference(terms: Iterable[int | str]) -> str:
    """Write numbers with minus signs between them, so that they stay on one line."""
    return "\N{NO-BREAK SPACE}−\N{NO-BREAK SPACE}".join(map(str, terms))


def equation(term: str, result: int) -> str:
    return f"{term}\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}{result}"


def possible_sums(cage: Sum, namer: Namer) -> str:
    """Write the sets that a cage's blank cells may hold, as in "1 + 4 or 2 + 3"."""
    return namer.say.listed(map(as_sum, cage.sets), "or")


def find_blockers(grid: Grid, step: Step, namer: Namer) -> dict[int, list[int]]:
    """Map the filled cells that force a hidden single to the blank cells that each rules out.

    The result is empty if the step also rests on candidates that earlier steps have removed.
    """
    peers = namer.geometry.peers
    holders = [cell for cell, symbol in enumerate(grid) if symbol == step.symbols[0]]
    blanks = [cell for cell in step.units[0].cells if not grid[cell] and cell not in step.cells]
    blockers = {}
    while blanks:
        blocked = {holder: [cell for cell in blanks if cell in peers[holder]] for holder in holders}
        # Taking the cell that blocks most keeps the explanation short.
        best = max(blocked, key=lambda holder: len(blocked[holder]), default=None)
        if best is None or not blocked[best]:
            return {}
        blockers[best] = blocked[best]
        blanks = [cell for cell in blanks if cell not in blocked[best]]
    return dict(sorted(blockers.items()))


def explain_step(step: Step, namer: Namer, grid: Grid | None = None, name: str = "") -> str:
    """Return the sentences that explain a step. They open with its technique, or with `name`.

    Given the `grid` that it starts from, a single also says what rules out the other choices.
    """
    say = namer.say
    values = _placeholders(step, namer)
    values["name"] = name or namer.technique(step.technique)
    key = _EXPLAINED_LIKE.get(step.technique, step.technique)
    if step.sum:
        values |= _placeholders_of_sum(step, step.sum, namer)
        if not step.units and len(step.sum.cage.cells) == 1:
            key += "-alone"
    elif key == "leftovers":
        inside, outside = map(namer.cells, step.chain)
        values |= {"lines": namer.units(step.units), "inside": inside, "outside": outside}
    elif step.chain:
        key = "two-links"
    elif grid and key == "hidden-single":
        if blockers := find_blockers(grid, step, namer):
            key = "blocked"
            values |= {"count": len(blockers), "blockers": namer.cells(blockers)}
    elif grid and key == "naked-single" and len(candidates(grid, namer.rules)[step.cells[0]]) == 1:
        key = "all-others"
        others = [symbol for symbol in range(1, namer.size + 1) if symbol not in step.symbols]
        kinds = [group.kind for group in namer.geometry.groups if step.cells[0] in group.cells]
        values["others"] = namer.symbols(others)
        values["kinds"] = say.listed(say(f"kind.{kind}") for kind in dict.fromkeys(kinds))
    return say(f"step.{key}", **values)


def _placeholders(step: Step, namer: Namer) -> dict[str, object]:
    """Return the names of a step's symbols, cells, units and result, for any message of a step."""
    units = [namer.unit(unit) for unit in step.units]
    values: dict[str, object] = {
        "symbols": namer.symbols(step.symbols),
        "cells": namer.cells(step.cells),
        **_numbered("symbol", map(namer.symbol, step.symbols)),
        **_numbered("cell", map(namer.cell, step.cells)),
        **_numbered("unit", units),
        **_numbered("end", ("/".join(map(namer.cell, end)) for end in step.chain)),
    }
    if len(units) > 1:
        half = len(units) // 2
        values["bases"] = namer.say.listed(units[:half])
        values["covers"] = namer.say.listed(units[half:])
    if step.places:
        cell, symbol = step.places
        values |= {"target": namer.cell(cell), "placed": namer.symbol(symbol)}
    else:
        values["removals"] = _removals(step, namer)
    return values


def _numbered(name: str, texts: Iterable[str]) -> dict[str, str]:
    """Key the texts as in `cell1`, `cell2` and so on."""
    return {f"{name}{number}": text for number, text in enumerate(texts, 1)}


def _placeholders_of_sum(step: Step, cage: Sum, namer: Namer) -> dict[str, object]:
    """Return the numbers and the calculation for a step that uses a sum."""
    calculation = equation(as_difference([cage.cage.total, *cage.known]), cage.rest)
    values: dict[str, object] = {"rest": cage.rest, "calculation": calculation}
    if cage.sets:
        values["sets"] = possible_sums(cage, namer)
    if step.units:
        reason = _reason_for_sum(step, cage, namer)
        if cage.known:
            cells = namer.cells(step.cells)
            reason += " " + namer.say("step.less_known", cells=cells, calculation=calculation)
        values["reason"] = reason
    return values


def _reason_for_sum(step: Step, cage: Sum, namer: Namer) -> str:
    """Say how the rule of 45 gives the sum of the cells that are left over, or that stick out."""
    cells, total = cage.cage
    whole = len(step.units) * unit_sum(namer.size)
    is_inside = any(cells[0] in unit.cells for unit in step.units)
    of_cages = whole - total if is_inside else whole + total
    return namer.say(
        "step.inside" if is_inside else "step.outside",
        units=namer.units(step.units),
        whole=whole,
        cages=of_cages,
        difference=equation(as_difference(sorted((whole, of_cages), reverse=True)), total),
        cells=namer.cells(cells),
    )


def _removals(step: Step, namer: Namer) -> str:
    """List the candidates that a step removes. Symbols that leave the same cells go together."""
    symbols_leaving = defaultdict(list)
    for symbol in sorted({symbol for _, symbol in step.removes}):
        cells = tuple(cell for cell, removed in step.removes if removed == symbol)
        symbols_leaving[cells].append(symbol)
    *others, last = (
        namer.say("step.removal", symbols=namer.symbols(symbols), cells=namer.cells(cells))
        for cells, symbols in symbols_leaving.items()
    )
    if not others:
        return last
    return namer.say("step.several_removals", others=", ".join(others), last=last)


def explain_puzzle(puzzle: Grid, namer: Namer) -> list[str]:
    """Explain each step that solves a puzzle, and say so if the rest had to be searched for."""
    texts = []
    blanks = puzzle.count(0)
    for position, step in walk(puzzle, (), namer.rules):
        texts.append(explain_step(step, namer, position.grid))
        if step.places:
            blanks -= 1
    if blanks:
        texts.append(namer.say("walk.search"))
    return texts
