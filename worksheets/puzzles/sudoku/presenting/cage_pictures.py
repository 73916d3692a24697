"""The worked examples of a killer's techniques that calculate, each with its sum as the caption."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from worksheets.drawing.figure import Figure, Shape
from worksheets.model.blocks import Board
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.rule_lines import cage_shapes
from worksheets.puzzles.sudoku.presenting.step_sentences import as_difference, as_sum, equation
from worksheets.puzzles.sudoku.rules import Cage, Rules, unit_sum

_ROWS_AND_CELLS = {
    "rule-of-45": (1, 1),
    "rule-of-45-lines": (2, 1),
    "rule-of-45-cells": (1, 2),
    "rule-of-45-lines-cells": (2, 2),
}
"""How many rows an example adds up, and how many cells are left over or stick out."""
WITH_A_CALCULATION = ("cage-last-cell", "cage-sum", *_ROWS_AND_CELLS)

_TOP_ROWS = {
    4: "2413" + "3142" + "4231",
    6: "352614" + "461532" + "123456",
    9: "627193845" + "815427963" + "349856712",
}
"""For each size, the first three rows of a solution, from which the cages get their sums."""


def pictures_of_sums(technique: str, artist: SudokuArtist) -> tuple[Board, ...]:
    """Return the examples of a technique. Those of the rule of 45 have the puzzle's own size."""
    if technique == "cage-last-cell":
        return (_cage_with_one_gap(artist),)
    if technique == "cage-sum":
        return tuple(
            _cage_with_one_combination(digits, artist) for digits in ((1, 2, 3), (1, 2, 4))
        )
    rows, cells = _ROWS_AND_CELLS[technique]
    return _cells_left_over(rows, cells, artist), _cells_sticking_out(rows, cells, artist)


def _cage_with_one_gap(artist: SudokuArtist) -> Board:
    cage = Cage((0, 1, 2), 8)
    artist = replace(artist, rules=Rules(cages=(cage,)))
    marks = [artist.entry(0, 1, "given"), artist.entry(1, 4, "given"), *_answer(2, 3, artist)]
    calculation = equation(as_difference([cage.total, 1, 4]), 3)
    caption = artist.say("example.cage-last-cell", calculation=calculation)
    return _with_caption(artist.lone_cage(3, cage.total, 3), marks, caption)


def _cage_with_one_combination(digits: Sequence[int], artist: SudokuArtist) -> Board:
    cage = Cage(tuple(range(len(digits))), sum(digits))
    artist = artist.for_4x4(Rules(cages=(cage,)))
    marks = artist.pencil_marks(dict.fromkeys(cage.cells, digits))
    caption = artist.say("example.cage-sum", calculation=equation(as_sum(digits), cage.total))
    return _with_caption(artist.lone_cage(len(digits), cage.total, len(digits)), marks, caption)


def _cells_left_over(rows: int, count: int, artist: SudokuArtist) -> Board:
    """Show the top rows with cages that lie fully inside them, and the cells that those miss."""
    cages = _cages_of_top_rows(artist.size, rows, inside=count, below=1)
    *inner, crossing = cages
    whole, totals = rows * unit_sum(artist.size), [cage.total for cage in inner]
    left_over = Cage(crossing.cells[:count], whole - sum(totals))
    calculation = equation(as_difference([whole, *totals]), left_over.total)
    caption = artist.say("example.left_over", count=count, calculation=calculation)
    return _top_rows(rows, cages, left_over, caption, artist)


def _cells_sticking_out(rows: int, count: int, artist: SudokuArtist) -> Board:
    """Show the top rows with cages that cover them, and the cells that stick out below."""
    cages = _cages_of_top_rows(artist.size, rows, inside=2, below=count)
    whole, totals = rows * unit_sum(artist.size), [cage.total for cage in cages]
    sticking_out = Cage(cages[-1].cells[-count:], sum(totals) - whole)
    calculation = equation(as_difference([as_sum(totals), whole]), sticking_out.total)
    caption = artist.say("example.sticks_out", count=count, calculation=calculation)
    return _top_rows(rows, cages, sticking_out, caption, artist)


def _cages_of_top_rows(size: int, rows: int, inside: int, below: int) -> list[Cage]:
    """Cover the top rows with cages. The last has cells both `inside` those rows and `below`."""
    end = rows * size
    groups = []
    for start in range(0, end, size):
        cells = list(range(start, min(start + size, end - inside)))
        while cells:
            length = 2 if len(cells) in (2, 4) else 3
            groups.append(tuple(cells[:length]))
            del cells[:length]
    groups.append((*range(end - inside, end), *range(end + size - below, end + size)))
    return [Cage(group, sum(int(_TOP_ROWS[size][cell]) for cell in group)) for group in groups]


def _top_rows(
    rows: int, cages: Sequence[Cage], found: Cage, caption: str, artist: SudokuArtist
) -> Board:
    """Draw the cages over the shaded rows, and ring the cells whose sum has been `found`."""
    artist = replace(artist, rules=Rules(cages=tuple(cages)))
    marks = [shape for cage in cages for shape in cage_shapes(cage, artist.size)]
    if len(found.cells) == 1:
        marks += _answer(found.cells[0], found.total, artist)
    else:
        marks += artist.rings(found.cells)
    box_rows = artist.geometry.box_rows
    rows_shown = ceil((rows + 1) / box_rows) * box_rows
    figure = artist.top_rows(rows_shown, (), highlighted=range(rows * artist.size))
    return _with_caption(figure, marks, caption)


def _answer(cell: int, digit: int, artist: SudokuArtist) -> list[Shape]:
    return [artist.entry(cell, digit, "answer"), *artist.rings([cell])]


def _with_caption(figure: Figure, marks: Sequence[Shape], caption: str) -> Board:
    marked = replace(figure, shapes=(*figure.shapes, *marks), description=caption)
    return Board(marked, caption=caption)
