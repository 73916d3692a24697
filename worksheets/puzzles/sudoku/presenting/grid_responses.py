"""Turns grids and symbols into the typed responses of the Sudoku exercises."""

from collections.abc import Iterable, Mapping, Sequence

from worksheets.model import responses
from worksheets.model.responses import ONE_POINT, Criteria, Number, ShortText
from worksheets.puzzles.sudoku.grid import Grid, rows_of
from worksheets.puzzles.sudoku.presenting.naming import Namer


def grid_response(
    right: Iterable[Grid],
    namer: Namer,
    criteria: Criteria,
    pencil_marks: Mapping[int, Sequence[int]] | None = None,
) -> responses.Grid:
    """Return the response of a grid to fill in. A cell's pencil marks have spaces between them."""
    printed = ("", *namer.alphabet)
    answers = []
    for grid in right:
        texts = [printed[symbol] for symbol in grid]
        for cell, symbols in (pencil_marks or {}).items():
            texts[cell] = " ".join(printed[symbol] for symbol in symbols)
        answers.append(rows_of(texts))
    return responses.Grid(answers, criteria)


def symbol_response(
    right: Iterable[int], namer: Namer, criteria: Criteria = ONE_POINT
) -> Number | ShortText:
    """Return the response of a box in which any one of these symbols is right."""
    texts = [namer.alphabet[symbol - 1] for symbol in right]
    if namer.symbol_noun == "digit":
        return Number([int(text) for text in texts], criteria)
    return ShortText(texts, criteria)
