"""A booklet with an appended key is a book."""

import json
import re
from dataclasses import replace

import pytest

import worksheets
from tests.layout.folding import folded
from tests.readback import pdf
from tests.shaping.sheets import built, codes, parts
from tests.teaching.lessons import dealt
from worksheets import puzzles
from worksheets.compose.presenting import present

BOOK = {"layout": "booklet", "key": "append", "paper": "a4"}
TASKS = [
    {"exercise": "text", "title": "Small ones", "text": "Start here.", "new_page": True},
    {"exercise": "sudoku.solve", "size": 4, "count": 3, "title": "Fours"},
    {"exercise": "sudoku.solve", "size": 6, "count": 1, "title": "A six"},
    {"exercise": "text", "title": "Large ones", "text": "Go on.", "new_page": True},
    {"exercise": "sudoku.solve", "size": 9, "count": 5, "title": "Nines"},
]


def pages_of(made):
    return folded(pdf.opened(made.files[0]))


def first_answers(pages):
    return next(index for index, page in enumerate(pages) if "Answers" in page.text and page.boards)


def is_filled_in(puzzle, grid):
    pairs = zip(puzzle, grid, strict=False)
    return (
        len(puzzle) == len(grid) and all(grid) and all(clue in (0, digit) for clue, digit in pairs)
    )


def assert_ends_with_its_answers(pages, count):
    start = first_answers(pages)
    asked = [board.grid() for page in pages[1:start] for board in page.boards]
    solved = [board.grid() for page in pages[start:] for board in page.boards]
    assert len(asked) == len(solved) == count and pages[-1].boards
    for puzzle in asked:
        assert any(is_filled_in(puzzle, grid) for grid in solved)


def test_a_book_ends_with_the_answers_to_its_puzzles():
    made = built(*TASKS, **BOOK)
    pages = pages_of(made)
    assert len(made.files) == 1 and pdf.faults(made.files[0]) == []
    assert "9 puzzles with answers" in pages[0].text
    assert_ends_with_its_answers(pages, 9)
    assert ["Name" in page.text for page in pages] == [True] + [False] * (len(pages) - 1)


def test_the_contents_lead_to_the_right_pages():
    pages = pages_of(built(*TASKS, **BOOK))
    contents = pages[1].text
    assert re.findall(r"(\S+) (?:Fours|A six|Nines)", contents) == ["1–3", "4", "5–9"]
    for title in ("Small ones", "Fours", "A six", "Large ones", "Nines", "Answers"):
        number = int(re.search(rf"{title} (\d+)", contents)[1])
        assert number == next(n for n, page in enumerate(pages[2:], 3) if title in page.text)
        assert str(number) in pages[number - 1].text.split()[-3:]


def test_puzzles_and_answers_have_the_same_numbers_and_no_letters():
    task = {"exercise": "queens.complete", "size": 7, "coordinates": "none"}
    task |= {"instructions": "Add queens.", "level": "easy"}
    pages = pages_of(built(task | {"count": 2}, task | {"count": 3}, rules=False, **BOOK))
    start = first_answers(pages)

    def numbers(some_pages):
        texts = [re.sub(r"\d+ Code \S+$|Code \S+ \d+$", "", page.text) for page in some_pages]
        return re.findall(r"\b\d\w?\b|\b[a-e]\)", " ".join(texts))

    assert numbers(pages[2:start]) == numbers(pages[start:]) == ["1", "2", "3", "4", "5"]


def test_each_pupils_book_has_its_own_answers():
    sides = list(pdf.opened(built(TASKS[2] | {"count": 2}, copies=2, **BOOK).files[0]))
    books = [folded(sides[:2]), folded(sides[2:])]
    assert books[0][2].boards[0].grid() != books[1][2].boards[0].grid()
    for pages in books:
        assert_ends_with_its_answers(pages, 2)


def test_only_the_teachers_key_has_notes_seed_and_records():
    book = built(*TASKS[:3], notes=True, seed=987654, **BOOK).files[0]
    key = worksheets.make_key(book).files[0]
    for secret in ("Notes for the teacher", "987654"):
        assert secret in pdf.text(key) and secret not in pdf.text(book)
    assert pdf.attached(key) and not pdf.attached(book)
    assert "Task 1–3: Fours" in pdf.text(key) and "a)" not in pdf.text(key)


def test_hints_and_answers_use_the_books_numbers():
    _, hints, answers = built(*TASKS[:3], hint_cards=True, answers=True, **BOOK).files
    [sheet] = json.loads(answers.read_text())["sheets"]
    assert [part["part"] for part in sheet["parts"]] == ["1", "2", "3", "4"]
    assert set(re.findall(r"Task (\S+)", pdf.text(hints))) == {"1", "2", "3", "4"}


def test_reroll_replaces_the_puzzle_with_that_number():
    def puzzles_of(**options):
        key = worksheets.make_key(built(*TASKS[1:3], **BOOK, **options).files[0]).files[0]
        return [part for task in parts(key) for part in task]

    pairs = zip(puzzles_of(), puzzles_of(reroll="2"), strict=True)
    assert [old != new for old, new in pairs] == [False, True, False, False]
    assert codes(*TASKS[1:3], reroll="4", **BOOK) == []
    assert codes(*TASKS[1:3], reroll="5", **BOOK) == ["no-such-task"]


def test_records_from_before_there_were_books_keep_their_letters():
    records = replace(dealt(TASKS[1:3], 1, **BOOK).records, is_numbered_through=False)
    fours, six = present(records).sheets[0].entries
    assert (fours.name_of_part(2), six.name_of_part(0)) == ("1c", "2")


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a4")])
def test_the_puzzle_book_has_no_spare_page_and_cells_to_write_in(lang, paper):
    pages = pages_of(worksheets.build("puzzle-book", lang=lang, paper=paper, seed=41, jobs=1))
    heading = {"en": "Answers", "de": "Lösungen"}[lang]
    start = int(re.search(rf"{heading} (\d+)", pages[1].text)[1]) - 1
    cells = [board.cell / pdf.MM for page in pages[2:start] for board in page.boards]
    assert len(cells) == 49 and min(cells) > 6.4
    assert not any(re.search("your notes|deine Notizen", page.text) for page in pages)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_exercise_fits_a_book(paper):
    names = [name for name in puzzles.exercise_names() if name != "text"]
    tasks = [{"exercise": name} for name in names]
    made = built(*tasks, **BOOK | {"paper": paper}, lang="de", jobs=1)
    assert pdf.faults(made.files[0], may_be_blank=True) == []
