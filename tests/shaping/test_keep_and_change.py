import shutil
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, parts, records, words

SUDOKU = {"exercise": "sudoku.solve", "size": 6, "count": 3}
FILL = {"exercise": "knight.fill", "count": 2}
INTRODUCTION = {"exercise": "text", "text": "Hello"}


def changed(before, after):
    pairs = enumerate(zip(before, after, strict=True))
    return [(t, p) for t, (a, b) in pairs for p in range(len(a)) if a[p] != b[p]]


def test_a_reroll_changes_the_part_with_that_printed_number_alone():
    def dealt(*tasks, **options):
        return parts(built(INTRODUCTION, FILL, *(tasks or [SUDOKU]), **options).files[0])

    plain, once, twice = dealt(), dealt(reroll="2b"), dealt(reroll=["2b", "2b"])
    assert changed(plain, once) == changed(once, twice) == changed(plain, twice) == [(2, 1)]
    assert changed(plain, dealt(reroll=1)) == [(1, 0), (1, 1)]
    assert dealt(SUDOKU | {"reroll": ["b"]}) == once


def test_the_flag_can_be_repeated(cli):
    for name, flags in (("a", ""), ("b", "--reroll 1a --reroll 1c")):
        assert cli(f"sudoku sheet --size 6 --count 3 --seed 2 -o {name}.pdf {flags}").status == 0
    assert changed(parts("a.pdf"), parts("b.pdf")) == [(0, 0), (0, 2)]


@pytest.mark.parametrize(
    ("typed", "code"), [("2", "no-such-task"), ("1d", "no-such-part"), ("b1", "not-a-part")]
)
def test_a_reroll_of_nothing_is_refused(typed, code):
    assert codes(INTRODUCTION, SUDOKU, reroll=typed) == [code]


def test_a_task_with_one_form_cannot_be_rerolled():
    with pytest.raises(worksheets.WorksheetError, match="no other puzzle"):
        built({"exercise": "queens.place"}, reroll=1)


def test_a_task_with_its_own_seed_stays():
    first, second = (parts(built(FILL, SUDOKU | {"seed": 7}, seed=n).files[0]) for n in (1, 2))
    assert first[1] == second[1] and first[0] != second[0]


def test_questions_are_reworded_or_dropped_with_their_answers():
    sheet, key = built({"exercise": "knight.colors", "questions": ["", "What <b>now</b>?"]}).files
    for text in map(words, (sheet, key)):
        assert "a) What <b>now</b>?" in text and "d)" in text and "e)" not in text
    assert "13 striped" not in words(key) and "changes the colour" in words(key)
    with pytest.raises(worksheets.WorksheetError, match="has 5 sub-questions"):
        built({"exercise": "knight.colors", "questions": [""] * 6})


def test_a_dropped_drawing_takes_its_boards_along():
    files = built({"exercise": "queens.trace", "questions": [""]}).files
    assert [len(pdf.boards(file)) for file in files] == [1, 1]


@pytest.mark.parametrize("name", [one.name for one in worksheets.list_templates()])
@pytest.mark.slow
def test_a_recipe_from_a_pdf_prints_the_same_pages_with_any_seed(name):
    sheet, *others = worksheets.build(name, seed=3, lang="de", series=None).files
    source = others[0] if "test" in name else sheet
    [recipe] = worksheets.new_recipe(from_=source).files
    keeps_key = "test" in name or name == "puzzle-book"
    again = worksheets.build(recipe, seed=99, key=None if keeps_key else "none").files
    assert words(again[0]) == words(sheet)
    # The records of one week also hold the tasks of the other weeks, which the recipe leaves out.
    tasks = zip(records(source)["tasks"], parts(source), strict=True)
    assert parts(again[-1]) == [of for task, of in tasks if not task.get("is_for_other_weeks")]


def test_a_recipe_from_a_pdf_keeps_a_class_set_a_theme_and_odd_text():
    Path("own.toml").write_text("[size]\ntext = 13")
    task = {"exercise": "text", "text": "a\\b \"c\" '''\n[[task]]", "lines": 1}
    sheet, _ = built(task, SUDOKU, copies=3, theme="own.toml", title='x"y').files
    recipe, _ = worksheets.new_recipe(from_=sheet).files
    assert worksheets.build(recipe).files[0].read_bytes() == sheet.read_bytes()


def test_a_recipe_can_be_made_from_a_released_pdf():
    old = next((Path(__file__).parent.parent / "released").glob("*/**/format-1.pdf"))
    shutil.copy(old, "old.pdf")
    recipe, *_ = worksheets.new_recipe(from_="old.pdf").files
    sheet, _ = worksheets.build(recipe).files
    for before, after in zip(parts("old.pdf"), parts(sheet), strict=True):
        assert all(a == {key: b[key] for key in a} for a, b in zip(before, after, strict=True))


def test_fixed_puzzles_are_checked():
    unsolvable = '{"puzzle":"11..............","symbols":["1","2","3","4"]}'
    for fixed in ([unsolvable], ["{"], [], 5):
        assert codes({"exercise": "sudoku.solve", "fixed": fixed}) == ["fixed-damaged"]
    sound = unsolvable.replace("11..............", "12.43..22..34.21")
    assert codes(SUDOKU | {"fixed": [sound]}) == ["option-beside-fixed"]


def test_a_recipe_from_a_pdf_keeps_names_groups_and_spare_sheets():
    Path("7b.csv").write_text('Name,Group\nZoë,B\n"Ben ""B"", Jr.",\nCem,B\n', encoding="utf-8")
    sheet, _ = built(SUDOKU, roster="7b.csv", groups="A,B", copies=5).files
    recipe, _ = worksheets.new_recipe(from_=sheet).files
    assert "Zoë" in words(sheet) and words(worksheets.build(recipe).files[0]) == words(sheet)


def test_check_finds_too_many_questions():
    assert codes({"exercise": "knight.colors", "questions": ["Why?"] * 6}) == ["too-many-questions"]


def test_a_recipe_from_a_pdf_does_not_show_who_got_the_easier_puzzles():
    Path("7b.csv").write_text("Name,Level\nAda,easy\nBen,hard\n")
    sheet, _ = built(SUDOKU, roster="7b.csv").files
    again, _ = worksheets.build(worksheets.new_recipe(from_=sheet).files[0]).files
    assert words(again) == words(sheet) and "easy" not in words(sheet)
