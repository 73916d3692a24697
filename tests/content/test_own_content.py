import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, words

WIDE = "|" + "Donaudampfschifffahrtsgesellschaft|" * 8 + "\n|" + "-|" * 8


def test_check_finds_a_table_that_is_too_wide_and_names_its_task():
    tasks = [{"exercise": "queens.place"}, {"exercise": "text", "markdown": WIDE, "lines": 1}]
    [found] = worksheets.check({"task": tasks})
    assert (found.code, found.task) == ("does-not-fit", 2) and "Task 2" in found.text("en")


def test_the_key_repeats_a_question_with_its_styles_and_tables():
    markdown = "Fill in `this`:\n\n| Square | Moves |\n|-|-|\n| a1 | |"
    _, key = built({"exercise": "text", "markdown": markdown, "answer": "Two"}).files
    assert "Square Moves a1 Two" in words(key)
    letters = pdf.characters(pdf.opened(key)[0])
    assert "".join(letter.text for letter in letters if "Cascadia" in letter.font) == "this"


def test_a_board_that_fills_its_page_keeps_within_the_margins():
    assert (
        pdf.faults(built({"exercise": "text", "per_page": 1, "board": {"size": 4}}).files[0]) == []
    )
