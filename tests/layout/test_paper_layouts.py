"""Reads the PDF back as someone would who cuts, folds or turns the printed sheets."""

import re
from pathlib import Path
from statistics import mode

import pytest
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, parts, records
from worksheets import puzzles

LAYOUTS = ("half", "booklet", "cards", "slides")
SMALL = {"exercise": "sudoku.solve", "size": 4}
NAMES = ["Ada", "Bert", "Cleo", "Dora", "Emil"]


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


def in_order(seen, pupils, first=1):
    total = {name: pages for name, _, pages in seen}
    names = NAMES[:pupils]
    return [(name, n, total[name]) for name in names for n in range(first, total[name] + 1)]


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
        assert "Page 2 of" in booklet[1]
        assert [whose(text) for text in booklet] == [name] + [None] * (len(booklet) - 1)
        assert ["Name" in text for text in booklet] == [True] + [False] * (len(booklet) - 1)
        read += [f"{name} {text}" for text in booklet]
    assert len(read) == 4 * len(sheets)
    assert numbered(read) == in_order(numbered(read), pupils, first=2)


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


def test_cards_of_every_size_have_their_answers_behind_them():
    tasks = [SMALL, {"exercise": "hanoi.follow"}, {"exercise": "queens.tree"}, SMALL]
    made = built(*(task | {"count": 1} for task in tasks), layout="cards", paper="a4", rules=False)
    pages, widths = list(pdf.opened(made.files[0])), {}
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        for place, card in enumerate(places(front, 2)):
            if label := re.search(r"Card \w+ ", card):
                is_wide = "Card" not in places(front, 2)[place ^ 1]
                assert label[0] in places(back, 2)[place if is_wide else place ^ 1]
                widths[label[0].split()[1]] = 1 + is_wide
    assert widths == {"1": 1, "2": 2, "3": 2, "4": 1} and len(pages) == 4


def test_a_card_grows_rather_than_have_cells_too_small_to_write_in():
    front, _ = pdf.opened(built({"exercise": "knight.close"}, layout="cards", paper="a4").files[0])
    spans = (max(y for _, y in own) - min(y for _, y in own) for _, own in pdf.strokes(front))
    assert mode(round(span / pdf.MM) for span in spans if span > 20 * pdf.MM) / 6 > 7


def test_an_answer_that_no_card_holds_starts_on_its_back():
    *_, back = pdf.page_texts(built({"exercise": "queens.all"}, layout="cards").files[0])
    assert "= 92 solutions" in back and "show you the rest" in back


def test_a_walk_through_that_no_card_holds_leaves_its_solution_on_the_back():
    task = {"exercise": "sudoku.solve", "level": "expert", "explain": True, "count": 1}
    _, back = pdf.page_texts(built(task, layout="cards").files[0])
    assert "Answer" in back and "Step 1" not in back and "show you the steps" in back


def test_a_text_that_no_card_holds_is_refused_with_a_layout_that_does():
    task = {"exercise": "text", "text": "A long story. " * 1000}
    with pytest.raises(worksheets.WorksheetError, match='layout = "half"'):
        built(task, layout="cards")
    built(task, layout="half")


def test_each_step_of_a_walk_through_has_a_slide():
    task = {"exercise": "sudoku.solve", "size": 6, "variant": "killer", "explain": True, "count": 1}
    texts = pdf.page_texts(built(task, layout="slides").files[0])
    steps = [found for text in texts if (found := re.findall(r"Step (\d+)", text))]
    assert len(steps) > 2 and steps == [[str(number + 1)] for number in range(len(steps))]


def test_the_rule_comes_once_and_each_slide_is_followed_by_its_answer():
    path = built(SMALL | {"count": 3}, layout="slides").files[0]
    _, *texts = pdf.page_texts(path)
    assert ["Every row" in text for text in texts] == [True] + [False] * 6
    assert ["Answer" in text for text in texts[1:]] == [False, True] * 3


@pytest.mark.parametrize("name", ["sudoku.solve", "knight.fill", "queens.trace", "queens.code"])
def test_words_and_digits_on_slides_can_be_read_from_the_back(name):
    for page in pdf.opened(built({"exercise": name}, layout="slides", lang="de").files[0]):
        assert page.get_size() == (960, 540)
        # The task's number in its disc is a little smaller.
        assert sorted(letter.size for letter in pdf.characters(page))[1] >= 19.95


def least_on_slides(task, lang="de"):
    path = built(task | {"count": 1}, layout="slides", lang=lang, key="none").files[0]
    assert pdf.faults(path) == []
    return min(letter.size for page in pdf.opened(path) for letter in pdf.characters(page))


@pytest.mark.parametrize(
    ("task", "least"),
    [
        ({"exercise": "hanoi.graph"}, 19.95),
        ({"exercise": "knight.verse"}, 19.95),
        ({"exercise": "queens.tree"}, 18),
        ({"exercise": "sudoku.candidates"}, 17),
        ({"exercise": "sudoku.solve", "variant": "killer"}, 17),
    ],
)
def test_small_type_in_figures_grows_on_slides(task, least):
    assert least_on_slides(task) >= least


@pytest.mark.slow
def test_every_exercise_can_be_read_from_the_back():
    names = [name for name in puzzles.exercise_names() if name != "text"]
    least = {name: least_on_slides({"exercise": name}) for name in names}
    assert [name for name in names if least[name] < 19.4] == ["queens.tree", "sudoku.candidates"]


def test_beside_a_tall_board_the_heading_and_footer_keep_to_the_words():
    task = {"exercise": "sudoku.solve", "size": 12, "count": 1, "title": "A very long title " * 2}
    made = built(task, layout="slides", title="Another long title " * 3, roster=roster(1))
    page = pdf.opened(made.files[0])[2]
    edge = min(x for width, points in pdf.strokes(page) if width > 1 for x, _ in points)
    words = " ".join(page.get_textpage().get_text_bounded(0, 0, edge - 10, 540).split())
    assert words.count("A very long title") == 2 and "easy" in words
    assert words.endswith(f"1 Ada {made.codes[0]}")


def test_words_beside_boards_end_their_sentence_on_the_slide():
    texts = pdf.page_texts(built({"exercise": "ant.phases"}, layout="slides", lang="de").files[0])
    assert any("zuerst" in text and "Band" in text for text in texts)


@pytest.mark.parametrize("layout", ["cards", "slides"])
def test_spare_grids_leave_their_room_to_the_others(layout):
    text = pdf.text(built({"exercise": "ant.leave"}, layout=layout).files[0])
    assert "Rough work" in text and "Spare" not in text


def test_slides_that_run_on_lose_no_word():
    story = [f"word{n}" for n in range(400)]
    task = {"exercise": "text", "text": " ".join(story), "board": {"size": 4}}
    path = built(task, layout="slides").files[0]
    assert re.findall(r"word\d+", pdf.text(path)) == story and "slide 2 of" in pdf.text(path)


@pytest.mark.parametrize("layout", ["cards", "slides"])
def test_cards_and_slides_have_rule_picture_logo_and_points(layout):
    Image.new("RGB", (60, 30), "navy").save("logo.png")
    task = {"exercise": "knight.moves", "count": 2, "points": 3, "size": 5}
    path = built(task, layout=layout, logo="logo.png").files[0]
    assert pdf.text(path).count("1.5 pt") == 2 and pdf.faults(path) == []
    pages = list(pdf.opened(path))
    assert all(list(page.get_objects([FPDF_PAGEOBJ_IMAGE])) for page in pages)
    assert len(pdf.page_boards(pages[layout == "slides"])) == {"cards": 4, "slides": 1}[layout]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.slow
def test_every_exercise_is_sound_in_every_layout(layout):
    names = [name for name in puzzles.exercise_names() if name != "text"]
    tasks = [{"exercise": name, "count": 1} for name in names]
    made = built(*tasks, layout=layout, paper="a4", key="none", lang="de", jobs=1)
    assert pdf.faults(made.files[0], may_be_blank=True) == []


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("template", ["chess-kids", "sudoku-booklet"])
def test_a_half_size_sheet_has_its_first_task_on_the_first_page(template, lang):
    made = worksheets.build(template, layout="half", paper="a4", key="none", lang=lang, seed=1)
    assert pdf.page_boards(pdf.opened(made.files[0])[0])


def on_half_pages(*tasks):
    return pdf.opened(built(*tasks, layout="half", paper="a4", key="none", lang="de").files[0])


def test_cells_on_a_half_page_are_as_large_as_its_room_allows():
    pages = on_half_pages({"exercise": "sudoku.solve", "variant": "jigsaw"})
    assert len(pages) == 2
    for page in pages:
        spans = (max(x for x, _ in own) - min(x for x, _ in own) for _, own in pdf.strokes(page))
        grid = mode(round(span / pdf.MM) for span in spans if span > 50 * pdf.MM)
        assert grid / 9 > 9


@pytest.mark.parametrize(
    ("task", "rule"),
    [
        ({"exercise": "knight.warnsdorff"}, "Warnsdorff-Regel"),
        ({"exercise": "sudoku.solve", "variant": "killer", "size": 6}, "Regel für Käfige"),
    ],
)
def test_a_rule_stands_before_its_first_puzzle_on_a_half_page(task, rule):
    first, _ = places(on_half_pages(task)[0])
    assert rule in first and "a)" in first


def test_rules_after_an_introduction_keep_their_pictures():
    task = {"exercise": "sudoku.solve", "variant": "killer", "size": 6}
    pages = on_half_pages({"exercise": "text", "text": "Lies zuerst."}, task)
    assert "Eine Zeile" in places(pages[0])[0]


def test_a_row_of_pictures_stays_inside_its_panel():
    page = on_half_pages({"exercise": "hanoi.count"})[0]
    middle = page.get_width() / 2
    ends = [max(x for x, _ in own) for _, own in pdf.strokes(page) if len(own) > 20]
    assert max(end for end in ends if end < middle) < middle - 13.5 * pdf.MM


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_changes_neither_puzzles_nor_key_and_is_stored(layout):
    plain, made = built(SMALL).files, built(SMALL, layout=layout).files
    assert parts(made[0]) == parts(plain[0])
    assert pdf.page_texts(made[1]) == pdf.page_texts(plain[1])
    assert records(made[0])["layout"] == layout
    assert f'layout = "{layout}"' in worksheets.new_recipe(from_=made[0]).files[0].read_text()


def test_a_key_after_half_pages_is_on_upright_pages():
    first, *_, last = pdf.opened(built(SMALL, layout="half", key="append").files[0])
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


def test_a_search_slide_shows_the_running_line_and_the_open_calls():
    [path] = worksheets.draw_queens(4, steps=True, layout="slides", coordinates="index").save()
    standing = 0
    for page, text in list(zip(pdf.opened(path), pdf.page_texts(path), strict=True))[1:]:
        bold = "".join(letter.text for letter in pdf.characters(page) if letter.bold)
        places, takes_back = "place a queen" in text, "take back" in text
        standing += places - takes_back
        assert ("=true" in bold, "=false" in bold) == (places, takes_back)
        calls = [int(row) for row in re.findall(r"fillRow\((\d)\)", text)]
        assert calls == list(range(standing + (not places)))
    assert standing == 4


def test_a_wide_board_takes_the_indent_too():
    made = built({"exercise": "queens.tree"}, layout="half", paper="letter")
    assert pdf.faults(made.files[0]) == []
