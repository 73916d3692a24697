"""Wording, rule boxes, turns in a series, own pictures, posters and books, from the page."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.test_jobs import SUDOKU
from tests.browser.test_pictures import saved


def assert_same_as_the_command(teacher, command_line):
    files = teacher.everything()
    made = command_line(files)
    assert made and all(files[name] == data for name, data in made.items())


def test_the_childrens_words_stay_in_another_design_and_rules_can_go(teacher, command_line):
    teacher.template("Off to Puzzle Castle")
    before = teacher.pages()
    teacher.tab("Title and look")
    teacher.choose("Design", "Colour")
    assert teacher.pages() == before and "How the knight jumps" in before[0]
    teacher.field("Rule boxes").uncheck()
    assert "How the knight jumps" not in "".join(teacher.pages())
    assert_same_as_the_command(teacher, command_line)
    teacher.field("Rule boxes").check()
    assert teacher.pages() == before
    teacher.choose("Wording", "Standard, for ages 11 to 18")
    assert "How did it go?" not in "".join(teacher.pages())


def test_a_task_can_move_to_another_sheet_of_its_series(teacher):
    recipe = b"""series = 2
        [[task]]\nexercise = "text"\ntext = "For all"
        [[task]]\nexercise = "queens.place"\ntitle = "In turn"\nsheets = [2]"""
    teacher.open({"term.toml": recipe})
    assert "In turn" not in "".join(teacher.pages())
    teacher.card(2)
    teacher.unfold("On the page")
    expect(teacher.field("Only on these sheets")).to_have_value("2")
    teacher.field("Only on these sheets").fill("1, 2")
    assert "In turn" in "".join(teacher.pages())


def test_a_sudoku_takes_the_teachers_own_pictures(teacher, command_line):
    teacher.new_sheet(SUDOKU)
    teacher.choose("Size", "4 × 4")
    teacher.unfold("More options")
    teacher.choose("Symbols", "Your own …")
    colors = ("red", "green", "blue", "black")
    photos = {f"{color}.png": saved(Image.new("RGB", (60, 40), color), "PNG") for color in colors}
    teacher.give("Choose a picture", photos)
    expect(teacher.page.locator(".chosen-file")).to_have_count(4)
    teacher.wait()
    assert b"/Subtype /Image" in teacher.download("Download sheet")[1]
    assert_same_as_the_command(teacher, command_line)


@pytest.mark.parametrize("title", ["Eight queens", "The Logic Puzzle Book"])
def test_a_poster_and_a_book_are_those_of_the_command(teacher, command_line, title):
    teacher.template(title)
    assert_same_as_the_command(teacher, command_line)
