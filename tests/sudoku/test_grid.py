import pytest

from tests.checkers import sudoku as checker
from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.grid import (
    SIZES,
    candidates,
    cell_words,
    first_clash,
    from_line,
    geometry,
    size_of,
    to_line,
)


@pytest.mark.parametrize("size", SIZES)
def test_units_and_peers_agree_with_the_checker(size):
    shape = geometry(size)
    assert (shape.box_rows, shape.box_columns) == checker.BOXES[size]
    assert [list(unit.cells) for unit in shape.units] == checker.units(size)
    assert list(shape.peers) == checker.peers(size)
    for cell, units in enumerate(shape.units_of):
        assert [unit.kind for unit in units if cell in unit.cells] == ["row", "column", "box"]


@pytest.mark.parametrize("size", SIZES)
def test_a_line_reads_back(size):
    grid = tuple(cell % (size + 1) for cell in range(size * size))
    assert from_line(to_line(grid)) == grid
    assert size_of(grid) == size


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "not 0"),
        ("." * 80, "not 80"),
        ("." * 25, "not 25"),
        ("0" + "." * 15, "'0' in r1c1"),
        ("." * 15 + "5", "'5' in r4c4"),
        ("a" + "." * 255, "'a' in r1c1"),
    ],
)
def test_any_other_line_is_refused(line, cause):
    with pytest.raises(WorksheetError, match=cause):
        from_line(line)


def test_cell_names_count_from_one():
    names = [cell_words(cell, 12) for cell in (0, 14, 143)]
    assert [name.text("en") for name in names] == ["r1c1", "r2c3", "r12c12"]
    assert [name.text("de") for name in names] == ["Z1S1", "Z2S3", "Z12S12"]


@pytest.mark.parametrize(("second", "kind"), [(3, "row"), (12, "column"), (5, "box")])
def test_a_clash_names_its_symbol_cells_and_unit(second, kind):
    clash = first_clash(tuple(2 if cell in (0, second) else 0 for cell in range(16)))
    assert (clash.symbol, clash.first, clash.second, clash.unit.kind) == (2, 0, second, kind)


def test_candidates_are_what_no_peer_holds():
    grid = from_line("1..." + "..2." + ".3.." + "....")
    assert first_clash(grid) is None
    assert candidates(grid)[:6] == ((), (2, 4), (3, 4), (3, 4), (3, 4), (4,))
