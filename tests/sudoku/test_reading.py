import contextlib
import io
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.styles import Border, Side

from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.reading import read_puzzles, read_typed

BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4, 25: 5}
LETTERS = ".123456789ABCDEFGHIJKLMNOP"


def solution(size=9, seed=0):
    height = BOX_ROWS[size]
    rng = Random(seed)
    symbols = rng.sample(range(1, size + 1), size)

    def shuffled(step):
        starts = rng.sample(range(0, size, step), size // step)
        return [start + n for start in starts for n in rng.sample(range(step), step)]

    down, across = shuffled(height), shuffled(size // height)
    return tuple(
        symbols[(row % height * (size // height) + row // height + column) % size]
        for row in down
        for column in across
    )


def puzzle(size=9, seed=0, blank_row=None):
    """Half of a full grid. The diagonal stays, so that no row or column is blank by chance."""
    rng = Random(seed)
    return tuple(
        symbol
        if (rng.random() < 0.5 or cell % (size + 1) == 0) and cell // size != blank_row
        else 0
        for cell, symbol in enumerate(solution(size, seed))
    )


def proper(seed=0, blank_row=None, blank_column=None):
    """A full grid but for a row, a column and a cell, which leaves one solution."""
    return tuple(
        0 if cell == 30 or blank_row == cell // 9 or blank_column == cell % 9 else symbol
        for cell, symbol in enumerate(solution(seed=seed))
    )


def line(grid, blank="."):
    return "".join(LETTERS[symbol] for symbol in grid).replace(".", blank)


def rows(grid):
    size = round(len(grid) ** 0.5)
    return [grid[start : start + size] for start in range(0, len(grid), size)]


def block(grid, blank=".", gap=""):
    return "".join(gap.join(line(row, blank)) + "\n" for row in rows(grid))


def table(grid, separator=";", blank=""):
    return "".join(separator.join(str(n or blank) for n in row) + "\n" for row in rows(grid))


def ruled(grid, blank=".", rule="------+-------+------", bar=" | "):
    lines = [
        bar.join(" ".join(line(row[start : start + 3], blank)) for start in (0, 3, 6))
        for row in rows(grid)
    ]
    return "\n".join([*lines[:3], rule, *lines[3:6], rule, *lines[6:]]) + "\n"


def workbook(*placed, borders=False):
    book = Workbook()
    for content, top, left in placed:
        for down, row in enumerate([[content]] if isinstance(content, str) else rows(content)):
            for across, value in enumerate(row):
                cell = book.active.cell(top + down, left + across, value or None)
                if borders:
                    cell.border = Border(left=Side("thin"))
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return [found.grid for found in read_puzzles(data, "f")]


def refusal(data):
    with pytest.raises(WorksheetError) as caught:
        read(data)
    return str(caught.value)


def changed(text, number, change):
    lines = text.split("\n")
    lines[number - 1] = change(lines[number - 1])
    return "\n".join(lines)


A, B, C = (puzzle(seed=seed) for seed in range(3))
LAYOUTS = {
    "line": lambda grid: line(grid) + "\n",
    "lower": lambda grid: line(grid, "0").lower() + "\n",
    "line with id": lambda grid: f"17 {line(grid)} 2.6 # by hand\n",
    "block": block,
    "spaced": lambda grid: block(grid, "_", " "),
    "numbers": lambda grid: table(grid, " ", "0"),
    "csv": table,
    "csv with zeros": lambda grid: table(grid, ",", "0"),
    "tsv": lambda grid: table(grid, "\t"),
    "lists": lambda grid: "".join(f"{list(row)},\n" for row in rows(grid)),
}


@pytest.mark.parametrize("size", BOX_ROWS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_size_in_every_layout(size, layout):
    grids = [puzzle(size, seed) for seed in range(3)]
    assert read(LAYOUTS[layout](grids[0])) == grids[:1]
    for between in ("", "\n", "Next one\n", "\nPuzzle 2\n=====\n"):
        assert read(between + between.join(map(LAYOUTS[layout], grids))) == grids


@pytest.mark.parametrize("blank", ".0_*-xX")
def test_blanks(blank):
    hollow = puzzle(blank_row=4)
    for text in (line(hollow, blank), block(hollow, blank), ruled(hollow, blank)):
        assert read(text) == [hollow]
    assert read(ruled(A, blank, rule="-" * 9)) == [A]


@pytest.mark.parametrize(
    "text",
    [
        ruled(A, "·", "──────┼───────┼──────", " │ "),
        ruled(A, rule="------|-------|------"),
        ruled(A, rule=""),
        "╔═══╗\n" + "".join(f"║ {row} ║\n" for row in table(A, " │ ", " ").splitlines()) + "╚═══╝",
        "| " * 9 + "|\n" + "|---" * 9 + "|\n" + "".join(f"|{r}|\n" for r in table(A, "|").split()),
        "*-----*\n" + block(A) + "*-----*\n\nI001\nI171\nE25014\n",
        f"#A Someone\n[Puzzle]\n{block(A)}[State]\n{block(B)}[PencilMarks]\n,29,1,,\n",
        block(A).replace("...", "…"),
        "12.\n" + block(A) + "\n03.04.2025\n",
        "7b 2025\n" + block(A) + "9f86d081884c7d659a2feaa0c55ad015\n",
        "Name: " + "_" * 36 + "\n" + block(A) + "-" * 81,
        "  1 2 3 4 5 6 7 8 9\n"
        + "".join(f"{'ABCDEFGHI'[n]} {' '.join(line(row))}\n" for n, row in enumerate(rows(A))),
        ",0,1,2,3,4,5,6,7,8\n" + "".join(f"{n},{r}\n" for n, r in enumerate(table(A, ",").split())),
        "Rätsel;1\n" + table(A).replace("\n", ";\n") + ";;;;;;;;;\n",
        "\n".join(row.rstrip("\t") for row in table(A, "\t").splitlines()),
        table(A, ",", "0").replace("7", "7.0"),
        " ".join(line(row) for row in rows(A)),
        ",".join(map(str, A)),
        f"id,quiz\n1,{line(A, '0')}\nTotal,1\n",
        f"{line(solution())},{line(A, '0')}",
        f"{line(A)}:1:{line(solution())}",
        f"{'0123456789abcdef' * 4} {line(A)}",
        f"https://example.org/?grid={line(A, '0')}&x=1",
        f"# {line(B)}\n#1 {line(A)}",
    ],
    ids=lambda text: "",
)
def test_ways_to_write_one_puzzle(text):
    assert read(text) == [A]


@pytest.mark.parametrize("layout", [LAYOUTS["line"], block, ruled, table])
def test_a_solution_is_not_a_second_puzzle(layout):
    solved_a, solved_b = solution(seed=0), solution(seed=1)
    notes = "1. Round: 1 - Mark given (Row: 1 - Column: 6 - Value: 5)\nTime: 13.304 milliseconds\n"
    assert read(notes.join(map(layout, [A, solved_a, B, solved_b]))) == [A, B]
    assert read("\n".join(map(layout, [A, B, solved_a, solved_b]))) == [A, B]
    assert read("\n".join(map(layout, [A, solved_b]))) == [A, solved_b]


def placed(data):
    return [(found.grid, str(found.where)) for found in read_puzzles(data, "f")]


def test_places_are_named():
    assert placed(f"Title\n{block(A)}\n{line(B)}".encode()) == [
        (A, "f, line 2"),
        (B, "f, line 12"),
    ]
    assert placed(workbook((A, 3, 2))) == [(A, "f, row 3")]


def test_zero_in_a_large_grid():
    grid = puzzle(16)
    from_zero = "".join("*0123456789ABCDEF"[symbol] for symbol in grid)
    assert read(from_zero) == read(line(grid, "0")) == [grid]
    assert "0 could be a symbol or a blank" in refusal(line(grid).replace(".", "0", 1))


def test_sixteen_small_puzzles_are_not_one_large_one():
    grids = [puzzle(4, seed) for seed in range(16)]
    assert read("\n".join(map(line, grids))) == grids
    hollow = puzzle(16, blank_row=0)
    assert read(block(hollow)) == [hollow]


@pytest.mark.parametrize("blank_row", [None, 0, 4, 8])
@pytest.mark.parametrize("blank_column", [None, 0, 8])
def test_blank_edges_in_a_spreadsheet(blank_row, blank_column):
    grid = proper(3, blank_row, blank_column)
    assert read(table(grid)) == [grid]
    assert read(table(grid) + table(B) + table(grid)) == [grid, B, grid]
    assert read(workbook(("Title", 1, 1), (grid, 4, 3), (grid, 14, 3))) == [grid, grid]


def test_an_unclear_place_is_refused_unless_borders_show_it():
    grid = (0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0, 3)
    assert "unclear where the grid begins" in refusal(workbook((grid, 3, 3)))
    assert read(workbook((grid, 3, 3), borders=True)) == [grid]


def test_notes_and_spacing_in_a_spreadsheet():
    assert read(workbook((A, 1, 1), ("Due on Monday", 2, 12))) == [A]
    spaced = [
        ";".join(f"{n or ''}{';' if i in (2, 5) else ''}" for i, n in enumerate(r)) for r in rows(A)
    ]
    assert read("\n".join([*spaced[:3], ";" * 10, *spaced[3:6], ";" * 10, *spaced[6:]])) == [A]


def test_a_column_of_puzzles_in_a_workbook():
    assert read(workbook((line(A, "0"), 1, 2), (line(B), 2, 2))) == [A, B]


@pytest.mark.parametrize("size", [4, 6, 9])
def test_grids_side_by_side_are_refused(size):
    places = [(puzzle(size), top, left) for top in (1, size + 2) for left in (1, size + 2)]
    assert "one below the other" in refusal(workbook(*places))


@pytest.mark.parametrize("size", [4, 9, 16])
@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "damage", [lambda t: re.sub("[1-9]", "§", t, count=1), lambda t: t[:-1] + "§§" + t[-1]]
)
def test_damage_among_good_puzzles_is_named(size, layout, damage):
    first, middle, last = (LAYOUTS[layout](puzzle(size, seed)) for seed in range(3))
    if layout == "line with id":
        middle = "17 " + damage(line(puzzle(size, 1))) + "\n"
    else:
        middle = changed(middle, 1, damage)
    assert refusal(first + middle + last).startswith(f"f, line {first.count(chr(10)) + 1}: ")


@pytest.mark.parametrize("number", [1, 5, 9])
@pytest.mark.parametrize("layout", [block, table])
def test_a_short_row_is_named(number, layout):
    text = changed(
        layout(A), number, lambda row: row[1:] if layout is block else row.replace(";;", ";", 1)
    )
    assert refusal(text).startswith(f"f, line {number}: this row has 8 cells")


@pytest.mark.parametrize("between", ["\n", "Next\n"])
def test_a_missing_row_is_named(between):
    text = between.join([block(A), block(B)[10:], block(C)])
    assert refusal(text).startswith("f, line 11: the grid that starts here has 8 rows")
    assert "8 rows" in refusal(table(A).split("\n", 1)[1])
    assert "8 rows" in refusal(table(A).split("\n", 1)[1] + ";" * 8 + "\n;\n" + table(B))


@pytest.mark.parametrize("length", [80, 82, 40, 12])
@pytest.mark.parametrize("form", ["{0}", "7,{0},easy", "{0},{1}"])
def test_a_line_of_the_wrong_length_is_named(length, form):
    lines = [line(A), (line(B) * 2)[:length], line(C)]
    solved = [line(solution(seed=seed)) for seed in range(3)]
    assert refusal("\n".join(map(form.format, lines, solved))).startswith("f, line 2: ")


@pytest.mark.parametrize("number", ["2.83E+79", "2,83E+79", "283000000200316" + "0" * 66])
def test_a_puzzle_that_became_a_number(number):
    assert "f, line 2: a spreadsheet has turned" in refusal(f"1;{line(A)}\n2;{number}\n")


def test_a_row_too_many_does_not_make_a_larger_grid():
    text = table(A) + table(B).split("\n")[0]
    assert refusal(text).startswith("f, line 10: ")


def test_a_repeated_digit_is_left_to_the_solver():
    grid = (5, 5, *A[2:])
    assert read(line(grid)) == read(table(grid)) == read(workbook((grid, 3, 3))) == [grid]


def test_opensudoku():
    played = "version: 1&#10;" + "".join(f"{n or 1}|-|{int(not n)}|" for n in B)
    xml = f'<opensudoku>\n<game data="{line(A, "0")}"/>\n<game data="{played}"/>\n</opensudoku>'
    assert placed(xml.encode()) == [(A, "f, puzzle 1"), (B, "f, puzzle 2")]
    assert refusal(xml[:-5]).startswith("f, line 4: the XML is damaged")
    assert "entities" in refusal('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>')


@pytest.mark.parametrize("text", ["", "Dear parents,\nsee you on 12.03.2025.", "a,b\n1,2\n"])
def test_no_puzzle(text):
    assert "contains no Sudoku" in refusal(text)


def test_the_limit():
    assert "limit of 50,000 puzzles" in refusal((line(A) + "\n") * 50_001)


@pytest.mark.parametrize("row", ["Some words\n", "Sam,3,4,late\n"])
def test_a_long_file_of_something_else_is_given_up_early(row):
    assert refusal(row * 25_000).startswith("f, line 20000: there is no Sudoku")


def test_typed():
    for text in (line(A), f" '{line(A, '0')}' ", block(A), block(A).replace("\n", "/")):
        assert [found.grid for found in read_typed(text)] == [A]
    with pytest.raises(WorksheetError, match=r"has 80 cells.*needs 81"):
        read_typed(line(A)[1:])
    with pytest.raises(WorksheetError, match="'z' in r1c1"):
        read_typed("z" + line(A)[1:])


@given(
    st.sampled_from(list(LAYOUTS.values())),
    st.sampled_from([4, 6, 9, 16]),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 20), st.text('019G.-|;,\t\n "#<x'))),
)
def test_any_damage_gives_puzzles_or_our_error(layout, size, edits):
    text = layout(puzzle(size)) * 2
    for position, removed, added in edits:
        text = text[:position] + added + text[position + removed :]
    with contextlib.suppress(WorksheetError):
        for grid in read(text):
            assert max(grid) ** 2 <= len(grid) in {size * size for size in BOX_ROWS}


@given(st.binary(), st.text(st.characters()))
def test_any_input_gives_puzzles_or_our_error(data, text):
    with contextlib.suppress(WorksheetError):
        assert read(data)
    with contextlib.suppress(WorksheetError):
        assert read_typed(text)
