"""Files as other programs write them, and grids that a spreadsheet has damaged."""

import re

import pytest

from tests.sudoku.test_reading import A, B, block, line, read, refusal, rows, ruled, solution, table
from worksheets.puzzles.sudoku.generating.generator import generate_many
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.grid import candidates, from_line
from worksheets.puzzles.sudoku.reading.whole_text import fewest_grids


def pencil_marks(grid):
    texts = ["".join(map(str, own or [n])) for n, own in zip(grid, candidates(grid), strict=True)]
    boxes = ["".join(text.ljust(10) for text in texts[at : at + 3]) for at in range(0, 81, 3)]
    lines = [f" | {'| '.join(boxes[at : at + 3])}|" for at in range(0, 27, 3)]
    rule = f" |{'+'.join(['-' * 31] * 3)}|"
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]]) + "\n"


def test_hodokus_library_lines_lose_the_players_entries():
    played = "".join(
        str(n) if n else f"+{answer}" if cell % 2 else "."
        for cell, (n, answer) in enumerate(zip(A, solution(), strict=True))
    )
    assert read(f":0000:x:{played}:::\n:0100-1:5:{line(B)}:512 613:534::\n") == [A, B]


def test_a_grid_above_its_pencil_marks():
    played = tuple(n or (solution()[cell] if cell < 9 else 0) for cell, n in enumerate(A))
    assert read(f"{ruled(A)}\n\n{pencil_marks(A)}") == [A]
    assert read(f"{ruled(A)}\n{ruled(played)}\n{pencil_marks(played)}\n{ruled(B)}") == [A, B]


def test_pencil_marks_alone_are_refused_by_that_name():
    on_a_line = "".join(str(n) if n in own else "." for own in candidates(A) for n in range(1, 10))
    assert refusal(f"Monday\n{pencil_marks(A)}").startswith("f, line 2: these are pencil marks")
    assert refusal(on_a_line).startswith("f, line 1: these are pencil marks")


def test_a_drawn_grid_whose_blanks_are_spaces():
    text = ruled(A, " ", "──────┼───────┼──────", " │ ")
    assert read(re.sub("(?m)^.+$", r"║ \g<0> ║", text)) == [A]


@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize("between", ["", "\n", "Puzzle\n", "cells"])
def test_a_grid_with_a_row_lost_or_doubled_is_never_shifted(separator, between):
    between = separator * 5 + "\n" if between == "cells" else between
    first, *others = (one.puzzle for one in generate_many(request(6, "easy"), 5, seed=1))
    for grid in others:
        lines, whole = table(grid, separator).splitlines(keepends=True), table(first, separator)
        assert read("".join(lines) + between + whole) == [grid, first]
        for at in range(6):
            for damaged in (lines[:at] + lines[at + 1 :], lines[: at + 1] + lines[at:]):
                assert refusal("".join(damaged) + between + whole).startswith("f, line ")


def test_a_doubled_row_is_named_where_an_empty_row_would_hide_it():
    text = ",4,,,5,\n,,,,,\n1,,,,4,\n1,,,,4,\n,,,,,6\n5,2,,1,,\n4,,,5,2,3\n"
    assert "is repeated just below itself" in refusal(text)


def test_two_sparse_grids_are_not_closed_up_into_one():
    grids = [from_line("14.." + "." * 8 + "..42"), from_line("31.." + "." * 8 + "..14")]
    assert read(";;;\n".join(map(table, grids))) == grids


@pytest.mark.parametrize("layout", [block, ruled, table])
def test_too_many_grids_are_refused_without_reading_them(layout, monkeypatch):
    monkeypatch.setattr("worksheets.puzzles.sudoku.reading.MOST_PUZZLES", 20)
    with_solutions = f"Puzzle 1\n{layout(A)}\nSolution\n{layout(solution())}\n"
    assert fewest_grids(with_solutions * 20) == 20 == len(read(with_solutions * 20))
    # Reading on would stop at the damaged grid instead.
    damaged = layout(B).replace(str(next(filter(None, rows(B)[0]))), "Q", 1)
    assert "limit of 20 puzzles" in refusal(with_solutions + damaged + with_solutions * 20)
