"""A recipe from a PDF builds the very same files."""

import re
import tomllib
from pathlib import Path

import pytest

import worksheets
from tests.shaping.sheets import built, codes, records, words

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 1}
MIXED = "Name,Level\nAda,easy\nBen,hard\nCem,\n"
ALIKE = "Name,Level\nAda,easy\nBen,easy\n"


def with_class(listed, **options):
    Path("7b.csv").write_text(listed)
    return {"roster": "7b.csv", **options}


def recipe_of(path):
    return worksheets.new_recipe(from_=path).files[0]


def assert_same_again(files, source=0):
    again = worksheets.build(recipe_of(files[source]), output="again.pdf").files
    assert list(map(words, again)) == list(map(words, files))
    assert [one.read_bytes() for one in again] == [one.read_bytes() for one in files]


@pytest.mark.parametrize(
    "options",
    [
        {"key": "append"},
        {"key": "none"},
        {"duplex": True, "copies": 2},
        {"hint_cards": True},
        {"groups": "Red,Blue", "copies": 3},
        {"groups": "A,B", "copies": 1},
    ],
    ids=str,
)
def test_the_way_of_printing_is_kept(options):
    assert_same_again(built(SUDOKU, **options).files)


@pytest.mark.parametrize(
    ("listed", "options"),
    [(ALIKE, {}), (ALIKE, {"groups": "level"}), (MIXED, {"groups": "level", "copies": 5})],
)
def test_hidden_levels_stay_hidden(listed, options):
    files = built(SUDOKU, **with_class(listed, **options)).files
    assert_same_again(files)
    assert not re.search("easy|hard", words(files[0]))


def test_levels_that_were_shown_are_shown_though_they_differ(cli):
    made = (cli(f"sudoku generate --size 6 --level {one} --seed 1") for one in ("easy", "hard"))
    Path("own.txt").write_text("".join(one.out for one in made))
    task = {"exercise": "sudoku.solve", "input": "own.txt", "count": 1}
    files = built(task, **with_class("Name\nAda\nBen\n")).files
    assert "easy" in words(files[0]) and "hard" in words(files[0])
    assert_same_again(files)


@pytest.mark.parametrize("is_test", [False, True])
def test_a_sheet_keeps_its_number_in_the_series(is_test):
    files = built(SUDOKU, series=2, test=is_test).files[2:]
    assert "No. 2" in words(files[1])
    assert_same_again(files, source=is_test)


def test_the_number_stands_in_a_table_of_its_own_and_needs_fixed_puzzles():
    recipe = tomllib.loads(recipe_of(built(SUDOKU, series=2).files[2]).read_text("utf-8"))
    [task] = recipe["task"]
    assert recipe["printed"]["number"] == 2 and "@sheet" not in str(task)
    del task["fixed"]
    assert "No. 2" not in words(worksheets.build(recipe).files[0])


def test_a_number_inside_a_fixed_puzzle_is_read_as_that_table():
    recipe = tomllib.loads(recipe_of(built(SUDOKU).files[0]).read_text("utf-8"))
    fixed = recipe["task"][0]["fixed"]
    fixed[0] = fixed[0].removesuffix("}") + ',"@sheet":{"number":7}}'
    assert "No. 7" in words(worksheets.build(recipe).files[0])


def test_other_groups_are_dealt_afresh():
    recipe = recipe_of(built(SUDOKU, groups="B,A").files[0])
    sheet, _ = worksheets.build(recipe, groups="X,Y").files
    assert [one["group"] for one in records(sheet)["sheets"]] == ["X", "Y"]


@pytest.mark.parametrize("kept", ['{"number":999}', '{"groups":[""]}', '{"other":1}', "3"])
def test_what_is_kept_is_checked(kept):
    [typed] = re.findall(r"'(\{.*)\}',", recipe_of(built(SUDOKU).files[0]).read_text("utf-8"))
    task = {"exercise": "sudoku.solve", "fixed": [f'{typed},"@sheet":{kept}}}']}
    assert codes(task) == ["printed-damaged"]
