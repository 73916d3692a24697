"""A sheet that is opened from its key can get new puzzles of the same kind."""

import re
import tomllib
from pathlib import Path

import pytest

import worksheets
from tests.shaping.sheets import built, parts, records
from worksheets.puzzles import exercise_names

FILL = {"exercise": "knight.fill", "size": 5, "level": "easy", "count": 2}
RELEASED = Path(__file__).parents[1] / "released"


def opened(source):
    recipe = worksheets.new_recipe(from_=source).files[0]
    return tomllib.loads(recipe.read_text(encoding="utf-8"))


def with_task(recipe, **changes):
    return recipe | {"task": [task | changes for task in recipe["task"]]}


def kinds(key, sheet=0):
    return [(part["size"], part["level"]) for part in parts(key, sheet)[0]]


def test_without_fixed_the_puzzles_are_new_and_of_the_same_kind():
    made = built(FILL)
    again = worksheets.build(with_task(opened(made.codes[0]), fixed=None))
    assert again.codes != made.codes and kinds(again.files[1]) == kinds(made.files[1])


@pytest.mark.parametrize("options", [{"copies": 3}, {"groups": "A,B,C"}, {"series": 3}], ids=str)
def test_further_sheets_differ_and_the_first_stays(options):
    made = built(FILL)
    again = worksheets.build(opened(made.files[1]), **options)
    assert again.codes[0] == made.codes[0] and len(set(again.codes)) == 3
    assert kinds(again.files[-1], -1) == kinds(made.files[1])


def test_one_part_is_replaced_or_added():
    key = built(FILL).files[1]
    [old] = parts(key)
    [new] = parts(worksheets.build(with_task(opened(key), reroll="a", count=3)).files[1])
    assert new[1] == old[1] and new[0] not in old and new[2] not in old


def test_other_options_give_other_puzzles_and_a_notice_but_another_look_does_not():
    key = built({"exercise": "sudoku.solve", "size": 4, "level": "easy"}).files[1]
    larger = worksheets.build(with_task(opened(key), size=6))
    assert len(parts(larger.files[1])[0][0]["puzzle"]) == 36 and "new puzzles" in larger.notices[0]
    lettered = worksheets.build(with_task(opened(key), symbols="letters"))
    pairs = zip(parts(key)[0], parts(lettered.files[1])[0], strict=True)
    assert [old | {"symbols": list("ABCD")} == new for old, new in pairs] == [True, True]


def test_a_week_of_a_series_keeps_its_level():
    last = built(FILL | {"level": "easy..hard"}, series=3).files[-1]
    again = worksheets.build(with_task(opened(last), fixed=None))
    assert [level for _, level in kinds(again.files[1])] == ["hard", "hard"]


def test_the_teachers_own_puzzles_stay_and_their_file_is_not_named():
    Path("private-name.txt").write_text("12.43..22..34.21")
    made = built({"exercise": "sudoku.solve", "input": "private-name.txt"})
    assert "private" not in str(records(made.files[1]))
    assert worksheets.build(opened(made.files[1]), copies=2).codes == made.codes * 2


def test_a_pdf_of_an_earlier_release_gives_its_kind_too():
    old = RELEASED / "0.1.0" / "defaults.pdf"
    recipe = opened(old)
    tasks = [task for task in recipe["task"] if "fixed" in task]
    key = worksheets.build(with_task(recipe | {"task": tasks, "theme": None}, fixed=None)).files[1]
    before = [own for own in parts(old) if "lines" not in own[0]]
    for was, now in zip(before, parts(key), strict=True):
        for name in ("size", "level", "symbols", "coordinates"):
            if was[0].get(name):
                assert [part[name] for part in now] == [part[name] for part in was]
    assert len(before) > 10


@pytest.mark.parametrize("name", [name for name in exercise_names() if name != "text"])
@pytest.mark.slow
def test_every_exercise_is_rebuilt_exactly_and_can_be_dealt_again(name):
    made = built({"exercise": name}, groups="A,B", seed=4)
    recipe = opened(made.files[1])
    assert worksheets.build(recipe).files[1].read_bytes() == made.files[1].read_bytes()
    again = worksheets.build(with_task(recipe, fixed=None))
    assert len(parts(again.files[1])[0]) == len(parts(made.files[1])[0])
    assert re.fullmatch(r"\w{3}-\w{3}", again.codes[1])


def test_the_teacher_is_told_if_no_sheet_gets_the_fixed_puzzles():
    Path("7b.txt").write_text("Ada Muster\nBen Muster")
    made = built(FILL, roster="7b.txt")
    by_code, by_key = (
        worksheets.build(opened(source), roster="7b.txt")
        for source in (made.codes[0], made.files[1])
    )
    assert "All sheets have new puzzles" in by_code.notices[0]
    assert by_key.codes == made.codes and by_key.notices == made.notices
