"""Sheets as they are printed: solved from the page, equal in work, and in every shape."""

import re
import shutil
import zipfile

import pytest

import worksheets
from tests.checkers import hanoi
from tests.hanoi import key_checks, teaching
from tests.readback import pdf, towers
from tests.readback.programs import output_of, printed_program
from tests.teaching.lessons import boards_of, dealt, within
from worksheets.model.blocks import Question

NAMES = list(key_checks.CHECKS)
NEEDS_JAVA = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")


def printed_stands(page):
    """Each row of bold peg letters, with the numbers that stand above them."""
    found, stands = pdf.characters(page), []

    def middle(one):
        return (one.box[0] + one.box[2]) / 2

    rows = zip(found, found[1:], found[2:], strict=False)
    for pegs in (row for row in rows if [c.text for c in row if c.bold] == list("ABC")):
        near = [c for c in found if c.text.isdigit() and 0 < c.box[1] - pegs[0].box[1] < 6 * c.size]
        piles = ([c for c in near if abs(middle(c) - middle(peg)) < 1] for peg in pegs)
        upwards = (sorted(pile, key=lambda c: c.box[1]) for pile in piles)
        stands.append(tuple(tuple(int(c.text) for c in pile) for pile in upwards))
    return stands


@pytest.mark.parametrize(("lang", "theme"), [("en", "print"), ("de", "junior")])
def test_the_printed_key_solves_the_printed_sheet(lang, theme):
    made = worksheets.sheet("hanoi", level="hard", count=1, lang=lang, theme=theme, seed=3)
    sheet, key = made.files
    *_, start, goal = printed_stands(pdf.opened(sheet)[0])
    assert [towers.moves_in(pdf.text(key))] == hanoi.shortest_ways(start, goal)


@pytest.mark.parametrize(
    ("language", "lang"),
    [("python", "en"), ("python", "de"), pytest.param("java", "de", marks=NEEDS_JAVA)],
)
def test_the_completed_program_runs_as_printed(language, lang):
    sheet, key = worksheets.sheet("hanoi", "code", code_language=language, lang=lang, seed=4).files
    job = re.search(r"(?:so that the program|Ergänze das Programm so,) [^.]+", pdf.text(sheet))[0]
    lines = key_checks.printed_lines(*key_checks.job_in(job))
    assert output_of(printed_program(key), language).splitlines() == lines
    assert "n - 1" not in printed_program(sheet)


def work(part):
    figures = [board.figure for board in boards_of(part.question)]
    moves = [len(towers.texts(figure, ".*→.*")) for figure in figures]
    names = [len(towers.texts(figure, "[ABC]{3}")) for figure in figures]
    questions = len(list(within(part.question, Question)))
    return teaching.entries(part), moves, names, questions, part.level, part.minutes


@pytest.mark.parametrize(
    "name", [name for name in NAMES if name not in ("hanoi.play", "hanoi.method")]
)
def test_a_class_gets_different_copies_of_equal_work(name):
    sheets = dealt([{"exercise": name, "count": 1}], 1, copies=16).sheets
    parts = [sheet.entries[0].parts[0] for sheet in sheets]
    assert len({repr((part.instructions, part.question)) for part in parts}) == 16
    assert all(work(part) == work(parts[0]) for part in parts)


def test_levels_lengthen_the_way_and_experts_move_the_largest_disk_twice():
    [entry] = dealt([{"exercise": "hanoi.solve", "level": "beginner..expert"}], 1).sheets[0].entries
    ends = [towers.stands_in(part.question) for part in entry.parts]
    disks = [hanoi.disks_moved(start, *hanoi.shortest_ways(start, goal)) for start, goal in ends]
    assert [len(way) for way in disks] == [3, 5, 7, 10, 13]
    assert [way.count(max(way)) for way in disks] == [1, 1, 1, 1, 2]
    assert [part.level for part in entry.parts] == ["beginner", "easy", "medium", "hard", "expert"]


def test_a_printed_program_is_said_to_give_the_gaps_away():
    made = worksheets.sheet("hanoi", ["trace", "code"], seed=1, key="none")
    assert [notice.problem.code for notice in made.notices] == ["gives-answer-away"]


def test_every_exercise_goes_into_a_test_for_two_groups_and_into_word():
    recipe = {"task": [{"exercise": name, "count": 1} for name in NAMES]}
    sheet, key = worksheets.build(recipe, test=True, groups="A,B", seed=1, jobs=1).files
    assert pdf.faults(sheet) == pdf.faults(key) == []
    assert "reach the goal within the boxes" in pdf.text(key)
    [document] = worksheets.build(recipe, output="all.docx", seed=1, key="none").files
    with zipfile.ZipFile(document) as package:
        assert "Start, from the bottom up: peg A" in package.read("word/document.xml").decode()


def test_the_disks_lie_at_the_foot_of_a_page_with_an_empty_back():
    [sheet] = worksheets.sheet("hanoi", ["play", "follow"], duplex=True, key="none", seed=1).files
    front, back, *_ = pdf.opened(sheet)
    heights = [y for _, points in pdf.strokes(front) for _, y in points]
    assert "Follow the moves" not in pdf.page_texts(sheet)[0] and not pdf.characters(back)
    assert any(20 * pdf.MM < y < 30 * pdf.MM for y in heights)


@pytest.mark.parametrize("layout", ["cards", "slides"])
def test_every_exercise_fits_cards_and_slides_where_coins_replace_the_cut_outs(layout):
    sheet = worksheets.sheet("hanoi", NAMES, count=1, layout=layout, seed=1, key="none").files[0]
    assert "4 coins of different sizes" in pdf.text(sheet)
    assert "Cut out the disks" not in pdf.text(sheet)
