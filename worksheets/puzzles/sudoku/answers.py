"""Turns grids and symbols into the typed responses of the Sudoku exercises."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from worksheets.model.responses import Criterion, Number, ShortText
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.naming import Namer


def rows_of(
    grid: Grid, namer: Namer, candidates: Mapping[int, Sequence[int]] | None = None
) -> list[list[str]]:
    """Return the text of each cell, row by row. A cell's candidates have spaces between them."""
    printed = ("", *namer.alphabet)
    texts = [printed[symbol] for symbol in grid]
    for cell, symbols in (candidates or {}).items():
        if not grid[cell]:
            texts[cell] = " ".join(printed[symbol] for symbol in symbols)
    return [texts[start : start + namer.size] for start in range(0, len(texts), namer.size)]


def symbol_response(
    symbols: Iterable[int], namer: Namer, criteria: tuple[Criterion, ...] = (Criterion(),)
) -> Number | ShortText:
    """Return the response of a box in which any one of these symbols is right."""
    texts = [namer.alphabet[symbol - 1] for symbol in symbols]
    if namer.kind == "digit":
        return Number([int(text) for text in texts], criteria)
    return ShortText(texts, criteria)


def halved(criteria: tuple[Criterion, ...]) -> tuple[Criterion, ...]:
    """Return the criteria with half their points, for each of two grids that share them."""
    return tuple(replace(whole, points=Fraction(whole.points, 2)) for whole in criteria)
