"""Reads the PDF back as someone would who cuts, folds or turns the printed sheets."""

import re
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, parts, records
from worksheets import puzzles

LAYOUTS = ("half", "booklet", "cards", "slides")
SMALL = {"exercise": "sudoku.solve", "size": 4}
NAMES = ["Ada", "Bert", "Cleo", "Dora", "Emil"]
TOO_LARGE = {
    "cards": "blank allowed trace tree stack code families fundamental all",
    "slides": "blank allowed trace tree stack code families all",
}
MAY_BE_TOO_LARGE = {"knight.colors", "knight.stuck", "sudoku.ambiguous"}


def places(page, rows=1):
    """The words on each piece of a page that is cut down the middle, row by row."""
    (width, height), text = page.get_size(), page.get_textpage()
    across, down = width / 2, height / rows
    boxes = [(x, height - (n + 1) * down) for n in range(rows) for x in (0, across)]
    return [" ".join(text.get_text_bounded(x, y, x + across, y + down).split()) for x, y in boxes]


def roster(count):
    Path("class.txt").write_text("\n".join(NAMES[:count]))
    return "class.txt"


def whose(text):
    return next((name for name in NAMES if name in text), None)


def numbered(texts):
    found = ((whose(text), re.search(r"Page (\d+) of (\d+)", text)) for text in texts)
    return [(name, int(page[1]), int(page[2])) for name, page in found if page]


def in_order(seen, pupils):
    total = {name: pages for name, _, pages in seen}
    return [(name, n, total[name]) for name in NAMES[:pupils] for n in range(1, total[name] + 1)]


@pytest.mark.parametrize("duplex", [False, True])
@pytest.mark.parametrize(("pupils", "count"), [(1, 1), (3, 1), (4, 7), (5, 13)])
def test_a_cut_stack_is_in_order(pupils, count, duplex):
    made = built(SMALL | {"count": count}, layout="half", roster=roster(pupils), duplex=duplex)
    sides = [places(page) for page in pdf.opened(made.files[0])]
    if duplex:
        sides = [side[::-1] if index % 2 else side for index, side in enumerate(sides)]
    stack = [side[0] for side in sides] + [side[1] for side in sides]
    assert numbered(stack) == in_order(numbered(stack), pupils)
    assert not (duplex and any("Page 1 of" in text for text in stack[1::2]))


def test_a_single_sheet_fills_both_halves():
    for page in pdf.opened(built(SMALL, layout="half").files[0]):
        left, right = places(page)
        assert left == right
        assert "Name" in left


@pytest.mark.parametrize(("pupils", "count"), [(1, 1), (3, 5), (2, 23)])
def test_each_booklet_folds_into_order(pupils, count):
    made = built(SMALL | {"count": count}, layout="booklet", roster=roster(pupils))
    sides = [places(page) for page in pdf.opened(made.files[0])]
    sheets, read = list(zip(sides[::2], sides[1::2], strict=True)), []
    for name in NAMES[:pupils]:
        own = [(front, back) for front, back in sheets if whose(front[1]) == name]
        booklet = []
        for front, back in reversed(own):
            booklet = [front[1], back[0], *booklet, back[1], front[0]]
        assert "Date" in booklet[0]
        assert "Page 1 of" in booklet[1]
        assert {whose(text) for text in booklet} == {name}
        read += booklet
    assert len(read) == 4 * len(sheets)
    assert numbered(read) == in_order(numbered(read), pupils)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("pupils", "count"), [(1, 2), (1, 5), (3, 3)])
def test_each_answer_is_behind_its_card(pupils, count, paper):
    made = built(SMALL | {"count": count}, layout="cards", roster=roster(pupils), paper=paper)
    pages, seen = list(pdf.opened(made.files[0])), []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for place, card in enumerate(places(front, 2)):
            behind = places(back, 2)[place ^ 1]
            assert bool(card) == bool(behind)
            if card:
                label = re.search(r"Card \w+ ", card)[0]
                assert label in behind
                assert whose(card) == whose(behind)
                assert "Every row" in card
                assert "Answer" in behind
                assert "Answer" not in card
                seen.append((whose(card), label))
    assert seen == [(name, f"Card 1{x} ") for name in NAMES[:pupils] for x in "abcde"[:count]]


def test_a_slide_is_followed_by_its_answer():
    path = built(SMALL | {"count": 3}, layout="slides").files[0]
    assert ["Answer" in text for text in pdf.page_texts(path)] == [False, True] * 3
    for page in pdf.opened(path):
        assert page.get_size() == (960, 540)
        assert min(letter.size for letter in pdf.characters(page)) >= 19.95


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", [name for name in puzzles.exercise_names() if name != "text"])
def test_every_exercise_is_sound_or_names_a_layout_that_does(name, layout):
    task, options = {"exercise": name, "count": 1}, {"paper": "a4", "key": "none", "lang": "de"}
    try:
        made = built(task, layout=layout, **options)
    except worksheets.WorksheetError as error:
        [found] = error.problems
    else:
        assert pdf.faults(made.files[0], may_be_blank=True) == []
        return
    assert name in MAY_BE_TOO_LARGE or name.removeprefix("queens.") in TOO_LARGE[layout].split()
    built(task, layout=re.search(r'layout = "(\w+)"', found.text())[1], **options)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_changes_neither_puzzles_nor_key_and_is_stored(layout):
    plain, made = built(SMALL).files, built(SMALL, layout=layout).files
    assert parts(made[0]) == parts(plain[0])
    assert made[1].read_bytes() == plain[1].read_bytes()
    assert records(made[0])["layout"] == layout
    assert f'layout = "{layout}"' in worksheets.new_recipe(from_=made[0]).files[0].read_text()


def test_an_appended_key_is_on_upright_pages():
    first, *_, last = pdf.opened(built(SMALL, layout="booklet", key="append").files[0])
    assert first.get_size() == pytest.approx(last.get_size()[::-1])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"layout": "cards", "test": True}, "layout-shows-answers"),
        ({"layout": "slides", "key": "append"}, "layout-has-answers"),
        ({"layout": "half", "output": "sheet.DOCX"}, "layout-needs-pdf"),
        ({"layout": "booklet", "paper": "a5"}, "layout-needs-larger-paper"),
    ],
)
def test_what_cannot_go_together_is_refused(options, code):
    assert codes(SMALL, **options) == [code]


def test_steps_make_one_deck():
    deck = worksheets.draw_queens(4, steps=True, layout="slides")
    [path] = deck.save()
    assert [page.get_size() for page in pdf.opened(path)] == [(960, 540)] * len(deck)
    assert pdf.faults(path) == []
    with pytest.raises(worksheets.WorksheetError, match="pdf"):
        deck.save("steps.svg")
    with pytest.raises(worksheets.WorksheetError, match="steps"):
        worksheets.draw_queens(4, layout="slides")
