"""Half pages and booklets save paper, and keep together what belongs together."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.layout.documents import METRICS
from tests.layout.folding import folded, halves
from tests.readback import pdf
from tests.shaping.sheets import built
from tests.teaching.lessons import TEMPLATES, dealt, lesson, template_plan
from worksheets.compose.document.documents import document
from worksheets.drawing.page import PlacedFigure
from worksheets.drawing.theme import theme_from
from worksheets.layout.breaking import PageRoom, TaskForm, cheapest_pages
from worksheets.layout.pages.cover import cover
from worksheets.layout.pages.sections import break_section
from worksheets.layout.strips.strip import Strip, stack_height
from worksheets.layout.strips.task_strips import figures_in
from worksheets.model.printed import printed_document

BOOKLET = {"layout": "booklet", "paper": "a4", "key": "none"}


def heights(tasks, paper):
    """Lay out tasks that are one strip each, and 10 points lower in their dearer form."""
    forms = [
        [TaskForm([Strip(height, break_cost=0)]), TaskForm([Strip(height - 10, break_cost=0)], 0.3)]
        for height in tasks
    ]
    return [[strip.height for strip in page] for page in cheapest_pages(forms, paper)]


def test_only_the_tasks_that_save_a_page_by_it_shrink():
    assert heights([60, 60, 90], PageRoom(100, 100)) == [[50, 50], [90]]


def test_a_booklet_rather_grows_into_its_last_sheet_than_leaves_a_page_spare():
    tasks = [95, 95, 60, 60]
    assert len(heights(tasks, PageRoom(100, 100, pages_to_a_sheet=4, pages_before=1))) == 3
    assert len(heights([95, 72, 30, 72, 30], PageRoom(100, 100))) == 3
    assert len(heights([95, 72, 30, 72, 30], PageRoom(100, 100, pages_to_a_sheet=4))) == 4


def test_a_page_that_is_left_over_is_spent_on_the_larger_forms():
    assert len(heights([75, 30], PageRoom(100, 100))) == 1
    assert heights([75, 30], PageRoom(100, 100, pages_to_a_sheet=4)) == [[75], [30]]


@pytest.mark.parametrize(
    ("tasks", "filled"), [([30], [30, 20]), ([60], [60]), ([20, 20], [20] * 3)]
)
def test_only_a_question_that_ends_a_thin_page_gets_more_lines(tasks, filled):
    forms = [[TaskForm([Strip(height, spare=Strip(20, is_filler=True))])] for height in tasks]
    [page] = cheapest_pages(forms, PageRoom(100, 100))
    assert [strip.height for strip in page] == filled


def test_a_tasks_pieces_are_on_a_loose_sheet_and_fit_its_board():
    task = {"exercise": "sudoku.solve", "size": 4, "count": 1, "tiles": True, "symbols": "WXYZ"}
    *booklet, front, back = pdf.opened(built(task, **BOOKLET).files[0])
    pages = folded(booklet)
    [board] = pages[1].boards
    assert "on the loose sheet" in pages[1].text and all(page.text for page in pages)
    assert "Pieces to cut out for task 1" in halves(front)[0].text
    assert [half.text for half in halves(back)] == ["", ""]

    def symbols(side):
        return [letter for letter in pdf.characters(side) if letter.text in "WXYZ"]

    tiles = [letter for letter in symbols(front) if letter.size > 20]
    assert len(tiles) == 16 - len(board.texts)
    first, second = ((letter.box[0] + letter.box[2]) / 2 for letter in tiles[:2])
    assert second - first == pytest.approx(board.cell, abs=1.5)
    assert sum(letter.size > 20 for letter in symbols(booklet[1])) == len(board.texts)


def test_a_booklet_without_pieces_has_no_loose_sheet():
    assert len(pdf.opened(built({"exercise": "knight.moves"}, **BOOKLET).files[0])) == 2


def paged(worksheet, layout):
    records = replace(worksheet.records, layout=layout, key="none")
    content = printed_document(document(replace(worksheet, records=records), "pupils"))
    metrics = replace(METRICS, theme=theme_from(records.theme, None), layout=layout)
    return break_section(content, content.sections[0], metrics)


@pytest.mark.parametrize(
    ("second", "third", "pages"),
    [({}, {}, 1), ({"title": "Lesson 2", "lines": 0}, {}, 2), ({}, {"new_page": True}, 3)],
)
def test_new_page_leaves_a_half_page_empty_only_for_a_lesson_or_for_all_tasks(second, third, pages):
    task = {"exercise": "text", "text": "Why?", "lines": 1}
    tasks = [task, task | {"new_page": True} | second, task | third]
    assert len(paged(dealt(tasks, 1), "half").pages) == pages


def cells_on(page):
    boards = figures_in([strip for strip in page if not strip.is_rule])
    return [board.scale / pdf.MM for board in boards]


def test_numbers_with_two_digits_keep_cells_of_8_mm():
    task = {"exercise": "knight.fill", "size": "5x6", "count": 4}
    pages = paged(dealt([task], 52, lang="de"), "booklet").pages
    cells = [cell for page in pages for cell in cells_on(page)]
    assert len(cells) == 4 and min(cells) >= 8


def test_four_boards_of_seven_squares_take_two_half_pages():
    task = {"exercise": "queens.complete", "size": 7, "count": 4}
    pages = paged(dealt([task], 1, subtitle="Use a pencil."), "half").pages
    assert [len(cells_on(page)) for page in pages] == [2, 2]


@pytest.mark.slow
@pytest.mark.parametrize("template", ["quick-kids", "quick-puzzles", "hanoi-kids", "knight-lesson"])
def test_the_first_half_page_has_a_task_and_rules_with_their_pictures(template):
    section = paged(lesson(template, 1), "half")
    rules = [strip for strip in section.pages[0] if strip.is_rule]
    assert rules and section.starts_with_a_task
    for rule in rules:
        speakers = [panel.speaker for panel in rule.task.panels]
        assert any(shape.figure not in speakers for shape in figures_in([rule]))


@pytest.mark.slow
def test_the_queens_lesson_keeps_its_turned_boards_and_its_program_together():
    pages = paged(lesson("queens-lesson", 1), "half").pages

    def shares(number):
        own = ([one for one in page if one.task and one.task.number == number] for page in pages)
        return [strips for strips in own if strips]

    assert [len(cells_on(strips)) for strips in shares(4)] == [3, 6]
    assert len(shares(8)) == 1 and len(pages) <= 13


def test_a_childs_cover_shows_the_scene():
    section = paged(dealt([{"exercise": "knight.moves"}], 1, wording="simple"), "booklet")
    shapes = cover(section.furniture).shapes
    [picture] = [shape for shape in shapes if isinstance(shape, PlacedFigure)]
    assert picture.figure is section.furniture.section.scene


def test_in_large_print_the_first_rule_keeps_its_task_and_its_pictures():
    task = {"exercise": "sudoku.mistake", "size": 4, "symbols": "shapes", "count": 4}
    worksheet = dealt([task], 41, theme="large-print", wording="simple", lang="de", subtitle="Los")
    first_page = paged(worksheet, "pages").pages[0]
    assert first_page[0].task.panels[0].examples and not first_page[-1].is_rule


@pytest.mark.parametrize("lines", range(8, 16))
def test_a_rule_stays_with_its_introduction_and_its_task(lines):
    tasks = [
        {"exercise": "text", "text": "Why?", "lines": lines},
        {"exercise": "text", "text": "Now meet the queen."},
        {"exercise": "queens.complete"},
    ]
    pages = paged(dealt(tasks, 1), "pages").pages
    [page] = [page for page in pages if any(strip.is_rule for strip in page)]
    assert 2 in {strip.task.position for strip in page} and not page[-1].is_rule


SHEETS = [name for name in TEMPLATES if template_plan(name, "en").settings.layout == "pages"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("template", [name for name in SHEETS if "poster" not in name])
def test_half_pages_save_paper_and_none_is_nearly_empty(template, seed):
    worksheet = lesson(template, seed)
    whole, half = paged(worksheet, "pages"), paged(worksheet, "half")
    assert len(half.pages) <= 1.6 * len(whole.pages) + 1
    room = half.furniture.room(first=False)
    for page, next_page in pairwise(half.pages):
        assert stack_height(page) > 0.25 * room or next_page[0].new_page
