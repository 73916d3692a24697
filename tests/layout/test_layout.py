import re
from itertools import pairwise
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf


def per_page(path):
    return [len(pdf.page_boards(page)) for page in pdf.opened(path)]


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
@pytest.mark.parametrize("count", [1, 2, 4, 6])
def test_per_page_is_kept_with_boards_of_one_size(paper, count):
    options = {"per_page": count, "count": 2 * count + 1, "paper": paper, "lang": "de"}
    sheet = worksheets.sheet("sudoku", **options).files[0]
    assert per_page(sheet) == [count, count, 1] and pdf.faults(sheet) == []
    assert len({round(board.cell, 1) for board in pdf.boards(sheet)}) == 1


@pytest.mark.parametrize("paper", ["a4", "letter", "legal", "a3", "a5"])
def test_cells_are_large_enough_to_write_in(paper):
    for size, theme, least in ((9, "print", 8.5), (4, "print", 8.5), (4, "junior", 12)):
        sheet = worksheets.sheet("sudoku", size=size, count=4, paper=paper, theme=theme).files[0]
        assert min(board.cell for board in pdf.boards(sheet)) >= least * pdf.MM - 0.01


def test_boards_grow_with_the_theme_and_per_page_but_not_with_spare_room():
    def cell(**options):
        return pdf.boards(worksheets.sheet("sudoku", **options).files[0])[0].cell

    assert cell(count=1, paper="a3") == pytest.approx(cell(count=1), abs=0.01)
    whole_page = cell(count=1, per_page=1)
    assert cell(count=1, per_page=1, paper="a3") > 1.4 * whole_page > 1.4 * 1.5 * cell(count=1)
    assert cell(count=4, theme="large-print") > 1.3 * cell(count=4)


def test_long_titles_names_and_texts_wrap():
    Path("names.txt").write_text("Maximiliane " * 8 + "Muster\n")
    words = " ".join(f"word{number}" for number in range(1500))
    Path("r.toml").write_text(
        f'title = "{"Donaudampfschifffahrt " * 6}"\nroster = "names.txt"\npaper = "a5"\n'
        f'[[task]]\nexercise = "text"\ntext = "{words} {"x" * 300}"\nlines = 40\n'
        f'[[task]]\nexercise = "queens.place"\ninstructions = "{"Try. " * 900}"\n'
    )
    sheet, key = worksheets.build("r.toml").files
    assert pdf.faults(sheet) == pdf.faults(key) == []
    text = pdf.text(sheet)
    assert all(f"{word} " in text for word in words.split())
    assert (text.count("x"), text.count("Try."), sum(per_page(sheet))) == (
        300 + text.count("Max"),
        900,
        1,
    )


def test_puzzles_of_different_sizes_share_a_sheet():
    lines = [worksheets.generate_sudoku(size, seed=1).puzzles[0].puzzle for size in (4, 9, 6)]
    Path("mixed.txt").write_text("\n".join(lines))
    sheet, key = worksheets.sheet("sudoku", input="mixed.txt").files
    assert [board.rows for board in pdf.boards(sheet)] == [4, 9, 6]
    assert pdf.faults(sheet) == pdf.faults(key) == []


def test_the_file_says_what_it_is():
    sheet = worksheets.sheet("queens", title="Damen ♛", lang="de", seed=4821).files[0]
    assert pdf.opened(sheet).get_metadata_value("Title") == "Damen ♛"
    assert re.search(r"Code \w{3}-\w{3} Je mehr .* Seite 1 von 1$", pdf.text(sheet))
    data = sheet.read_bytes()
    assert b"/Lang (de)" in data and b"/PrintScaling /None" in data and b"Helvetica" not in data


def test_a_16x16_with_candidates_fits_a4():
    sheet = worksheets.sheet("sudoku", size=16, count=1, candidates=True, seed=1).files[0]
    assert per_page(sheet) == [1] and pdf.faults(sheet) == []


def ticked(path):
    """The first letter after each cross that stands to the right of the board."""
    page = pdf.opened(path)[0]
    [board], letters = pdf.page_boards(page), sorted(pdf.characters(page), key=lambda c: c.box)
    lines = (sorted(line) for _, line in pdf.strokes(page) if len(line) == 2)
    return [
        next(c.text for c in letters if c.box[0] > right and c.box[1] < top and c.box[3] > bottom)
        for (left, bottom), (right, top) in lines
        if board.right < left < right and bottom < top
    ]


def test_a_tables_answers_are_printed_only_in_the_key():
    sheet, key = worksheets.sheet("queens", "allowed", queens="c8", squares="a7,c7").files
    assert "a7 yes no c7 yes no " in pdf.text(sheet) and "c8" not in pdf.text(sheet)
    assert "a7 yes no – c7 yes no c8 " in pdf.text(key)
    assert ticked(sheet) == [] and ticked(key) == ["y", "n"]


@pytest.mark.parametrize("size", [4, 6, 8, 9, 10, 12])
def test_the_printed_boxes_are_those_of_the_printed_solution(size):
    files = worksheets.sheet("sudoku", size=size, count=1, seed=1).files
    [asked], [solved] = map(pdf.boards, files)
    assert asked.boxes == solved.boxes and len(asked.boxes) == size
    for box in asked.boxes:
        assert sorted(solved.grid()[cell] for cell in box) == list(range(1, size + 1))


def writing_lines(path):
    """The heights of the lines that run across most of the first page."""
    strokes = pdf.strokes(pdf.opened(path)[0])
    long = (line for _, line in strokes if len(line) == 2 and line[1][0] - line[0][0] > 400)
    return {round(line[0][1], 2) for line in long}


def test_lines_to_write_on_are_drawn():
    def drawn(count):
        Path("r.toml").write_text(f'[[task]]\nexercise = "text"\ntext = "Why?"\nlines = {count}')
        return writing_lines(worksheets.build("r.toml").files[0])

    added = sorted(drawn(6) - drawn(1))
    assert [round((b - a) / pdf.MM, 1) for a, b in pairwise(added)] == [8.5] * 4


@pytest.mark.parametrize(("new_page", "pages"), [("false", 1), ("true", 2)])
def test_new_page_starts_one_although_there_is_room(new_page, pages):
    task = '[[task]]\nexercise = "text"\ntext = "{}"\nlines = 1\nnew_page = {}\n'
    Path("r.toml").write_text(task.format("First", "false") + task.format("Second", new_page))
    texts = pdf.page_texts(worksheets.build("r.toml").files[0])
    assert len(texts) == pages and "First" in texts[0] and "Second" in texts[-1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_traces_share_a_page(paper):
    made = worksheets.sheet("queens", "trace", per_page=2, paper=paper, lang="de", seed=1)
    assert [len(pdf.page_boards(page)) for page in pdf.opened(made.files[0])][-1] == 8
    assert pdf.faults(made.files[0]) == []


def test_a_hidden_level_leaves_no_trace_in_the_wording():
    Path("class.csv").write_text("Name,Level\nAda,beginner\nBen,hard\n")
    sheet, _ = worksheets.sheet("knight", "fill", roster="class.csv", count=1, seed=1).files
    ada, ben = (re.findall("[A-Za-z]{4,}", text) for text in pdf.page_texts(sheet))
    assert ada == ben
