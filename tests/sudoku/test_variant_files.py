"""Jigsaws and killers as people save them, and other pieces of a file that must not be dropped."""

import re
from pathlib import Path
from random import Random
from string import ascii_letters

import pytest

import worksheets
from tests.checkers.sudoku import units
from tests.checkers.sudoku_variants import all_solutions, lines
from tests.shaping.sheets import words
from tests.sudoku.test_reading import (
    A,
    B,
    block,
    changed,
    line,
    refusal,
    solution,
    table,
    workbook,
)
from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.game_ids import to_text
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.reading import read_puzzles, read_typed
from worksheets.puzzles.sudoku.rules import CLASSIC, owners


def made(variant, size=6, seed=1, level="easy"):
    return generate(request(size, level, variant=variant), Random(seed))


def read(data):
    data = data.encode() if isinstance(data, str) else data
    return [(found.grid, found.rules) for found in read_puzzles(data, "f")]


def expected(*verdicts):
    return [(verdict.puzzle, verdict.rules) for verdict in verdicts]


def labels(verdict, names=range(1, 99)):
    groups = verdict.rules.regions or [cage.cells for cage in verdict.rules.cages]
    return [str(names[number]) for number in owners(groups)]


def sums(killer):
    totals = {cells[0]: total for cells, total in killer.rules.cages}
    return [totals.get(cell, 0) for cell in range(len(killer.puzzle))]


def as_line(cells):
    return "".join(str(cell or ".") for cell in cells) + "\n"


def with_one_changed(cells, cell, value):
    return [*cells[:cell], value, *cells[cell + 1 :]]


JIGSAW, OTHER_JIGSAW = made("jigsaw"), made("jigsaw", seed=2)
PLAIN, DIAGONAL = made("classic"), made("diagonal", 9, level="medium")
KILLER = made("killer", level="hard")
PUZZLE, REGIONS = block(JIGSAW.puzzle), table(labels(JIGSAW, "ABCDEF"), "")
SUMS, CAGES = table(sums(KILLER), " ", "-"), table(labels(KILLER), " ")
GRIDS = {
    "spaces": lambda cells: table(cells, " ", "-"),
    "zeros": lambda cells: table(cells, " ", "0"),
    "csv": lambda cells: table(cells, ";"),
    "quoted": lambda cells: re.sub("(?m)^|$", '"', table(cells, '","')[:-1]) + "\n",
    "tabs": lambda cells: table(cells, "\t"),
    "lists": lambda cells: "".join(f"[{row}],\n" for row in table(cells, ", ", "0").splitlines()),
}
LAYOUTS = GRIDS | {"line": as_line, "block": lambda cells: table(cells, "", ".")}


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_jigsaws_in_every_layout_and_order(size, layout):
    jigsaws, write = [made("jigsaw", size, seed) for seed in range(2)], LAYOUTS[layout]
    for names in ("123456789", "012345678", "ABCDEFGHI", "zyvwutsrq"):
        for order in ("PR", "RP", "PRS", "PSR"):
            pieces = [
                {"P": one.puzzle, "R": labels(one, names), "S": one.solutions[0]}[piece]
                for one in jigsaws
                for piece in order
            ]
            assert read("Next\n".join(map(write, pieces))) == expected(*jigsaws), (names, order)


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize(
    "form", ["{p} {r}", "{r};{p}", "7,{p},{s},{r},easy", "{p}{r}", "{p}|{r} # Jigsaw", "{r}:{p}"]
)
def test_regions_beside_their_puzzle(size, form):
    jigsaws, plain = [made("jigsaw", size, seed) for seed in range(2)], made("classic", size)
    for names, blank in (("012345678", "."), ("abcdefghi", "0")):
        one, other = (
            form.format(
                p=line(own.puzzle, blank), r="".join(labels(own, names)), s=line(own.solutions[0])
            )
            for own in jigsaws
        )
        assert read(f"{one}\n{line(plain.puzzle)}\n{other}") == expected(
            jigsaws[0], plain, jigsaws[1]
        )


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("layout", GRIDS)
def test_killers_in_every_layout_and_order(size, layout):
    killers, write = [made("killer", size, seed) for seed in range(2)], GRIDS[layout]
    wanted = [((0,) * size**2, killer.rules) for killer in killers]
    for names in (range(99), ascii_letters):
        for order in ("SC", "CS", "SCA"):
            pieces = [
                {"S": sums(one), "C": labels(one, names), "A": one.solutions[0]}[piece]
                for one in killers
                for piece in order
            ]
            for between in ("", "\n", "Next\n"):
                assert read(between.join(map(write, pieces))) == wanted, (names, order, between)


def test_a_killer_keeps_its_givens():
    givens = (*KILLER.solutions[0][:3], *[0] * 33)
    assert read(f"{block(givens)}\n{SUMS}\n{CAGES}") == [(givens, KILLER.rules)]
    assert read(f"{block(PLAIN.puzzle)}\n{SUMS}\n{CAGES}") == expected(PLAIN, KILLER)


def test_workbooks():
    # The usual reader would find no box in this puzzle to tell where it begins.
    hollow = tuple(
        0 if cell < 6 or cell % 6 == 0 else n for cell, n in enumerate(JIGSAW.solutions[0])
    )
    book = workbook((hollow, 2, 2), ("Regions", 9, 2), (labels(JIGSAW, "ABCDEF"), 10, 2))
    assert read(book) == [(hollow, JIGSAW.rules)]
    assert read(workbook((sums(KILLER), 1, 3), (labels(KILLER), 9, 3))) == expected(KILLER)


def test_a_jigsaw_is_not_placed_by_boxes():
    hollow = (*[0] * 6, *with_one_changed(PLAIN.solutions[0][6:], 8, 0))
    assert read(table(hollow)) == [(hollow, CLASSIC)]
    assert "unclear where the grid begins" in refusal(table(hollow) + as_line(labels(JIGSAW)))
    dotted = "." + table(hollow) + as_line(labels(JIGSAW))
    assert read(dotted) == [(hollow, JIGSAW.rules)]


def test_regions_in_a_spreadsheets_number_format():
    numbers = table([f"{int(label):.2E}" for label in labels(JIGSAW)], ";")
    assert read(table(JIGSAW.puzzle, ";", "0") + numbers) == expected(JIGSAW)


def test_a_size_above_a_grid_whose_blanks_are_dashes():
    hollow = (*[0] * 7, *JIGSAW.solutions[0][7:])
    assert read(f"6 6\n{block(hollow, '-', ' ')}{REGIONS}") == [(hollow, JIGSAW.rules)]


def test_jigsaws_among_classic_puzzles_and_with_shared_regions():
    for text in (PUZZLE + REGIONS, REGIONS + PUZZLE):
        assert read(block(PLAIN.puzzle) + text + block(A)) == [
            *expected(PLAIN, JIGSAW),
            (A, CLASSIC),
        ]
    twin = tuple(symbol and 7 - symbol for symbol in JIGSAW.puzzle)
    assert read(REGIONS + PUZZLE + block(twin)) == [*expected(JIGSAW), (twin, JIGSAW.rules)]


def jsudoku(killer, start="3x3::k:"):
    numbers = owners([cage.cells for cage in killer.rules.cages])
    return start + "".join(f"{256 * killer.rules.cages[n].total + n}:" for n in numbers)


def test_the_lines_of_other_programs():
    killer, jigsaw = made("killer", 9, level="hard"), made("jigsaw", 9)
    cells = zip(jigsaw.puzzle, labels(jigsaw, range(9)), strict=True)
    sumocue = "SumoCueV1" + "".join(f"={given}J{region}" for given, region in cells)
    assert read(f"{jsudoku(killer)}\n{sumocue}") == [((0,) * 81, killer.rules), *expected(jigsaw)]
    assert "needs 81 numbers between its colons, not 82" in refusal(jsudoku(killer) + "7:")
    assert "3x3:d:k: names rules" in refusal(jsudoku(killer, "3x3:d:k:"))
    assert "r1c1 is in several pieces" in refusal("2x2::k:768:1:1:768" + ":2" * 12)
    for text in (sumocue[:-4], "S<<O<<KJ^" * 9):
        assert refusal(f"{line(A)}\n{text}").startswith("f, line 2: this is a killer or jigsaw")


def test_further_puzzles_on_a_line_and_regions_in_a_section_are_read():
    assert read(f"{to_text(JIGSAW.puzzle, JIGSAW.rules)} {line(A)}") == [
        *expected(JIGSAW),
        (A, CLASSIC),
    ]
    assert read(f"{line(A)} {line(PLAIN.puzzle)}") == [(A, CLASSIC), *expected(PLAIN)]
    assert read(f"[Puzzle]\n{PUZZLE}[Regions]\n{REGIONS}[State]\n{PUZZLE}") == expected(JIGSAW)


def test_a_title_gives_the_diagonals_to_the_puzzles_that_fit_it():
    text = block(DIAGONAL.puzzle)
    for title in ("Sudoku X", "# diagonal", "Diagonal-Sudoku 1"):
        assert read(f"{title}\n{text * 2}") == expected(DIAGONAL, DIAGONAL)
    beside = f"{line(DIAGONAL.puzzle)},diagonal\n{line(DIAGONAL.puzzle)},easy"
    assert [rules for _, rules in read(beside)] == [DIAGONAL.rules, CLASSIC]
    assert read(f"Symmetry: diagonal\n{text}") == [(DIAGONAL.puzzle, CLASSIC)]
    for title in ("Diagonal", "A killer of a puzzle", "Classic and jigsaw"):
        assert read(f"{title}\n{block(PLAIN.puzzle)}") == expected(PLAIN)


WRONG_REGIONS = with_one_changed(labels(JIGSAW), 35, labels(JIGSAW)[0])
FIRST_SUM = sums(KILLER)[0]
LAST_IN_A_CAGE = next(cells[-1] for cells, _ in KILLER.rules.cages if len(cells) > 1)
BANDS = [str(cell // 16 * 2 + cell % 8 // 4 + 1) for cell in range(64)]
REFUSED = [
    (REGIONS, "line 1: these are the regions of a jigsaw Sudoku, but no puzzle"),
    (block(A) + REGIONS, "line 10: these are the regions of a jigsaw Sudoku, but no puzzle"),
    (PUZZLE + table(WRONG_REGIONS, " "), "line 7: the region that starts in"),
    (f"{line(JIGSAW.puzzle)} {''.join(WRONG_REGIONS)}", "line 1: the region that starts in"),
    (f"{line(JIGSAW.puzzle)} {''.join(labels(JIGSAW))[1:]}", "line 1: this looks like the regions"),
    ("0;0;0;0;0;1;1;2;2;2\n" * 500, "line 16: this looks like the regions"),
    (PUZZLE + REGIONS[7:], "line 7: this looks like the regions"),
    (PUZZLE + changed(REGIONS, 4, lambda row: row[1:]), "line 7: this looks like the regions"),
    ("1" + "." * 63 + " " + "".join(BANDS), "line 1: these are the regions or cages of a 8×8"),
    (PUZZLE + REGIONS + block(OTHER_JIGSAW.puzzle), "line 13: it is unclear whether"),
    (block(A) + CAGES, "line 10: these look like the cages of a killer"),
    (table(with_one_changed(sums(KILLER), 0, 0), " ", ".") + CAGES, "r1c1 has no sum"),
    (
        table(with_one_changed(sums(KILLER), LAST_IN_A_CAGE, 3), " ", "0") + CAGES,
        "more than one sum",
    ),
    (f"Jigsaw\n{block(PLAIN.puzzle)}", "line 1: 'Jigsaw' says that the puzzle has regions"),
    (f"Killer 3\n{block(DIAGONAL.puzzle)}", "line 1: 'Killer' says that the puzzle has regions"),
    (f"{line(DIAGONAL.puzzle)} Windoku", "line 1: 'Windoku' names rules"),
    (f"{line(A)},{line(solution(seed=1))}", "is neither its solution nor its regions"),
    (f"{line(A)} {'EOO' * 27}", "is neither its solution nor its regions"),
    (f"{line(A)} {line(B)[1:]}", "line 1: the puzzle has 80 cells"),
    (block(A) + "\n" + "W.R.D.K.U\n.S.T.R.W.\n" * 5, "line 11: the 9 lines from here form a grid"),
    ("1 .|. 4\n. . 1|.\n.|1 . .\n4 .|. 1\n", "line 1: the bars in this grid seem to draw regions"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_what_cannot_be_read_is_refused_with_its_line_and_cause(text, message):
    assert message in refusal(text)


def test_a_typed_puzzle_gets_the_same_reasons():
    with pytest.raises(WorksheetError, match="The puzzle: the region that starts in"):
        read_typed(f"{line(JIGSAW.puzzle)} {''.join(WRONG_REGIONS)}")


def test_a_wrong_sum_is_named_by_the_solver():
    text = table(with_one_changed(sums(KILLER), 0, FIRST_SUM + 1), " ", "-") + CAGES
    [answer] = worksheets.solve_sudoku(text)
    assert "add up to 127" in answer.reason or "cannot make" in answer.reason


def test_ids_and_repeated_digits_are_not_outlines():
    rng = Random(1)
    ids = [str(rng.getrandbits(53)).zfill(16) for _ in range(500)]
    assert len(read("".join(f"{one},{line(A)}\n" for one in ids))) == 500
    slip = (5, 5, *solution()[2:-1], 0)
    assert read(block(slip, "0") + block(A, "x")) == [(slip, CLASSIC), (A, CLASSIC)]


def test_a_long_table_of_marks_is_not_searched_row_by_row(monkeypatch):
    searches, rng = [], Random(1)
    search = "worksheets.puzzles.sudoku.reading.variants.label_search.read_label_grid"
    monkeypatch.setattr(search, lambda *arguments: searches.append(arguments))
    marks = "".join(",".join(map(str, rng.choices(range(20), k=20))) + "\n" for _ in range(300))
    assert refusal(marks).startswith("f, line 1: ")
    assert searches == []


def test_solve_draw_and_sheet_use_the_outlines(cli):
    Path("own.txt").write_text(f"{PUZZLE}\n{REGIONS}\n{SUMS}\n{CAGES}", encoding="utf-8")
    checked = [
        all_solutions(JIGSAW.puzzle, [*lines(6), *JIGSAW.rules.regions]),
        all_solutions((0,) * 36, units(6), KILLER.rules.cages),
    ]
    answers = worksheets.solve_sudoku("own.txt")
    assert [[answer.solution] for answer in answers] == [list(map(line, one)) for one in checked]
    assert cli("sudoku sheet --input own.txt -o own.pdf").status == 0
    assert "rule for regions" in words("own.pdf") and "cage" in words("own.pdf")
    Path("ids.txt").write_text("\n".join(answer.puzzle for answer in answers), encoding="utf-8")
    for name in ("own", "ids"):
        assert cli(f"sudoku draw {name}.txt -o {name}/a.svg").status == 0
    drawn = [[one.read_bytes() for one in sorted(Path(name).iterdir())] for name in ("own", "ids")]
    assert len(drawn[0]) == 2 and drawn[0] == drawn[1]
