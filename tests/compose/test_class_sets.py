import io
import re
from itertools import pairwise
from pathlib import Path

import pymupdf_fonts
import pytest
from fontTools.ttLib import TTFont

import worksheets
from tests.checkers import knight, sudoku
from tests.readback import pdf


def roster(*lines):
    Path("class.csv").write_text("\n".join(lines), encoding="utf-8")
    return "class.csv"


def test_each_pupil_has_own_puzzles_pages_and_answers():
    names = ["Änne Beispiel", "Q&A <b>x<y</b>", "Σοφία Δείγμα"]
    sheet, key = worksheets.sheet("sudoku", roster=roster(*names), count=6, seed=1).files
    for index, text in enumerate(pdf.page_texts(sheet)):
        assert names[index // 2] in text and f"Page {index % 2 + 1} of 2" in text
    puzzles = [board.grid() for board in pdf.boards(sheet)]
    assert len(set(puzzles)) == 18
    for puzzle, answer in zip(puzzles, pdf.boards(key), strict=True):
        assert sudoku.all_solutions(puzzle) == [answer.grid()]
    assert pdf.bookmarks(sheet) == list(zip(names, (0, 2, 4), strict=True))
    assert [title for title, _ in pdf.bookmarks(key)][-3:] == names
    assert pdf.faults(sheet) == pdf.faults(key) == []


def test_what_is_the_same_for_everyone_is_in_the_key_once():
    Path("r.toml").write_text(
        '[[task]]\nexercise = "queens.fundamental"\n'
        '[[task]]\nexercise = "knight.tour"\nsize = 6\ntitle = "Own heading"\n'
    )
    result = worksheets.build("r.toml", copies=4, seed=1)
    text, boards = pdf.text(result.files[1]), pdf.boards(result.files[1])
    assert sum(bool(board.queens) for board in boards) == 12
    assert len({tuple(board.route) for board in boards if board.texts}) == 4
    assert text.count("every number appears once") == text.count("Own heading") == 1
    assert "Task 1 (queens.fundamental) is the same for everyone." in result.notices
    assert pdf.faults(result.files[1]) == []


def test_the_classroom_pack_prints_as_a_class_set_without_a_fault():
    sheet, key = worksheets.build(copies=4, seed=1).files
    assert pdf.faults(sheet) == pdf.faults(key) == []


def test_duplex_starts_every_pupil_and_the_key_on_a_fresh_sheet():
    [file] = worksheets.sheet("queens", copies=3, duplex=True, key="append").files
    starts = [("Sheet 1", 0), ("Sheet 2", 2), ("Sheet 3", 4), ("Answer key", 6)]
    assert pdf.bookmarks(file) == starts


def test_a_level_column_sets_levels_and_hides_them():
    file = roster("name;level", "A Muster;Expert", "B Muster;", "C Muster;leicht")
    sheet, key = worksheets.sheet("sudoku", roster=file, level="medium", count=1).files
    lines = ("".join(map(str, board.grid())) for board in pdf.boards(sheet))
    levels = ["expert", "medium", "easy"]
    assert [worksheets.solve_sudoku(line)[0].level for line in lines] == levels
    assert all(level not in pdf.text(sheet) and level in pdf.text(key) for level in levels)


def queens_of(copies, **options):
    result = worksheets.sheet("queens", size=6, seed=9, copies=copies, **options)
    return [board.queens for board in pdf.boards(result.files[0])], result.notices


def test_a_pupil_added_at_the_end_changes_nobody_else():
    fewer, _ = queens_of(14)
    more, _ = queens_of(15)
    assert more[:-2] == fewer and queens_of(1)[0] == fewer[:2]


def test_with_too_few_tasks_neighbours_differ_and_the_teacher_is_told():
    dealt, notices = queens_of(30, count=1)
    assert len(set(dealt[:24])) == 24 and all(a != b for a, b in pairwise(dealt))
    assert "only 24 different" in notices[0]
    assert queens_of(24, count=1)[1] == []


def test_neighbours_differ_even_if_each_has_every_task():
    sheet = worksheets.sheet("queens", "stack", count=2, copies=4, seed=1).files[0]
    firsts = [board.queens for board in pdf.boards(sheet)][::2]
    assert len(firsts) == 4 and all(a != b for a, b in pairwise(firsts))


def test_own_puzzles_are_dealt_out_in_order():
    lines = [item.puzzle for item in worksheets.generate_sudoku(6, count=4, seed=1).puzzles]
    Path("own.txt").write_text("\n".join(lines))
    sheet, key = worksheets.sheet("sudoku", input="own.txt", copies=2, count=2).files
    printed = ["".join(map(str, board.grid())).replace("0", ".") for board in pdf.boards(sheet)]
    assert printed == lines
    Path("own.txt").unlink()
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()


def test_more_copies_than_names_give_spare_sheets():
    file = roster("A Muster", "B Muster")
    sheet = worksheets.sheet("queens", roster=file, copies=3).files[0]
    assert [title for title, _ in pdf.bookmarks(sheet)] == ["A Muster", "B Muster", "Sheet 3"]
    with pytest.raises(worksheets.WorksheetError, match="2 names"):
        worksheets.sheet("queens", roster=file, copies=1)


def test_right_to_left_names_are_reversed_and_joined():
    sheet = worksheets.sheet("queens", roster=roster("שרה", "سلم")).files[0]
    for page, expected in zip(pdf.opened(sheet), ("הרש", "ملس"), strict=True):
        letters = [letter for letter in pdf.characters(page) if letter.text > "\u0590"]
        assert "".join(letter.text for letter in sorted(letters, key=lambda c: c.box)) == expected
    joined = sorted(letter.box for letter in letters)
    assert all(left[2] >= right[0] for left, right in pairwise(joined))


def test_a_missing_character_is_named_and_a_font_supplies_it():
    font = TTFont(io.BytesIO(pymupdf_fonts.fontbuffers["notos"]()))
    for table in font["cmap"].tables:
        table.cmap |= {ord("王"): "W", ord("一"): "M"}
    font.save("cjk.ttf")
    with pytest.raises(worksheets.WorksheetError, match=r"'王' \(U\+738B.*use 'font'"):
        worksheets.sheet("queens", roster=roster("王一"))
    sheet, key = worksheets.sheet("queens", roster="class.csv", font="cjk.ttf").files
    assert "王一" in pdf.text(sheet) and "王一" in pdf.text(key)
    assert worksheets.make_key(sheet, font="cjk.ttf").files[0].read_bytes() == key.read_bytes()
    with pytest.raises(worksheets.WorksheetError, match="not a TrueType font"):
        worksheets.sheet("queens", font="class.csv")


def test_neighbours_do_not_share_a_solution():
    key = worksheets.sheet("queens", size=6, copies=12, seed=1, level="easy").files[1]
    solved = [board.queens for board in pdf.boards(key)]
    assert len(solved) == 24
    assert all(len(set(solved[start : start + 4])) == 4 for start in range(0, 22, 2))


def test_with_duplex_a_page_to_cut_has_an_empty_back():
    sheet = worksheets.sheet("queens", ["attacks", "blank", "place"], duplex=True).files[0]
    texts = pdf.page_texts(sheet)
    assert ["your notes" in text for text in texts] == [False, True, False, False, False, True]
    assert "Cut out" in texts[2] and "Page 2 of 3" in texts[2] and not texts[3]


@pytest.mark.parametrize(
    ("puzzle", "options", "notice"),
    [
        (
            "sudoku",
            {"technique": "pointing"},
            "Task 1 (sudoku.solve) ignores the class list's levels",
        ),
        ("knight", {}, "none of these tasks has levels"),
    ],
)
def test_the_teacher_is_told_if_levels_do_not_apply(puzzle, options, notice):
    file = roster("name,level", "A Muster,easy")
    assert notice in worksheets.sheet(puzzle, roster=file, **options).notices[0]


def test_the_key_has_each_sheets_own_answer_under_its_number():
    """4×4 has two solutions, so the first and the third pupil get the same."""
    sheet, key = worksheets.sheet("queens", "stack", copies=3, seed=1).files
    asked = [board.queens for board in pdf.boards(sheet)]
    assert asked[0] == asked[2] != asked[1]
    assert [board.queens for board in pdf.boards(key)] == asked
    for file in (sheet, key):
        assert [title for title, _ in pdf.bookmarks(file)][-3:] == ["Sheet 1", "Sheet 2", "Sheet 3"]


@pytest.mark.parametrize(
    "name",
    [e.name for e in worksheets.list_exercises() if any(o.name == "level" for o in e.options)],
)
def test_no_exercise_shows_pupils_a_level_from_the_class_list(name):
    file = roster("name,level", "A Muster,beginner", "B Muster,hard")
    sheet = worksheets.sheet(name.split(".")[0], name, roster=file, count=1, seed=1).files[0]
    assert not re.search(r"\b(beginner|hard)\b", pdf.text(sheet))


def test_each_pupils_block_shows_all_their_right_tours_or_one_as_an_example():
    task = {"exercise": "knight.tour", "size": 5, "head_start": 10}
    sheet, key = worksheets.build({"task": [task]}, copies=8, seed=3, lang="en").files
    counts = []
    for asked, shown in zip(
        pdf.boards_by_bookmark(sheet), pdf.boards_by_bookmark(key)[-8:], strict=True
    ):
        givens = {int(text) - 1: square for square, text in asked[0].texts.items()}
        tours = set(knight.fillings(5, 5, givens))
        printed = {tuple(board.route) for board in shown}
        assert printed <= tours and len(printed) == (len(tours) if len(tours) <= 4 else 1)
        counts.append(len(tours))
    assert pdf.text(key).count("1 for example") == sum(count > 4 for count in counts)
    assert min(counts) <= 4 < max(counts)
