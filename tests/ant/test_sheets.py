"""The ant's tasks in class sets, in tests, and as they are printed."""

import re
import zipfile
from itertools import pairwise

import pdfplumber
import pytest

import worksheets
from tests.ant.key_checks import mistake
from tests.ant.pictures import halves
from tests.checkers import ant
from tests.readback import pdf
from tests.readback.ant import grid, turns_in
from tests.readback.figures import Side
from tests.teaching.lessons import boards_of, dealt
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.marking.scheme import marking_scheme
from worksheets.drawing.figure import Figure, moved
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.puzzles import exercises_of
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.reading import read_rule

COPIES = 16
BY_HAND = ["steps", "mistake", "leave", "backwards", "colors", "hexagons", "match"]


def copies(name):
    sheets = dealt([{"exercise": f"ant.{name}"}], 1, copies=COPIES).sheets
    return [sheet.entries[0].parts[0] for sheet in sheets]


def states(blocks):
    return [grid(board.figure).state for board in boards_of(blocks)]


@pytest.mark.parametrize("name", BY_HAND)
def test_copies_differ_and_take_the_same_work(name):
    parts = copies(name)
    seen = [states(part.question) for part in parts]
    assert len({str(one[0]) for one in seen}) == COPIES
    assert len({(len(one), one.count(None), len(one[0].colors)) for one in seen}) == 1
    assert len({(part.instructions, part.level, part.minutes) for part in parts}) == 1


def test_every_walk_on_hexagons_meets_black_equally_often():
    assert {Side(answered(part)).rows[0].count("B") for part in copies("hexagons")} == {3}


def test_every_strip_has_both_turns_equally_often_and_comes_back_to_a_cell():
    for part in copies("steps"):
        walk = states(part.answer)
        turns = [(after.angle - before.angle) % 360 for before, after in pairwise(walk)]
        assert (turns.count(90), turns.count(270)) == (4, 3)
        assert len({state.at for state in walk[:-1]}) < 7


def test_a_class_gets_every_kind_of_mistake_and_different_exits():
    replies = set()
    for part in copies("mistake"):
        answer = Side(answered(part))
        mistake(Side(asked(part.question)), answer, part)
        replies |= set(answer.replies)
    assert all(word in " ".join(replies) for word in ("stayed", "straight", "wrong way"))
    exits = {Side(answered(part)).replies[0].split(",")[0][-2:] for part in copies("leave")}
    assert exits == {"10", "11", "12"}


@pytest.mark.parametrize(("rule", "kind"), [("RL", "square"), ("LUN", "square"), ("R2L", "hex")])
@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_panels_words_and_pictures_state_its_rule(rule, kind, lang):
    panel = panels.rule_panel(View(lang), read_rule(rule, kind))
    turns = turns_in(panel)
    assert turns == ant.angles(rule, kind == "hex") and len(panel.examples) == len(turns)
    for color, example in enumerate(panel.examples):
        before, after = halves(example.figure)
        assert before.colors.get(before.at, 0) == color and ant.after(before, turns) == after


def test_the_panel_on_undoing_shows_steps_backwards():
    for example in panels.undo_panel(View("en")).examples:
        later, earlier = halves(example.figure)
        assert ant.after(earlier, [90, -90]) == later


def grids_in(path):
    """Each square grid of a PDF in reading order, as a state."""
    found = []
    with pdfplumber.open(path) as document:
        [page] = document.pages
        squares = [r for r in page.rects if abs(r["width"] - r["height"]) < 0.1]
        darts = [c for c in page.curves if c["fill"] and len(c["pts"]) == 5]
        for frame in (r for r in squares if r["stroke"] and r["width"] > 70):
            side = frame["width"] / 4

            def cell(shape, frame=frame, side=side):
                x = ((shape["x0"] + shape["x1"]) / 2 - frame["x0"]) // side
                y = ((shape["top"] + shape["bottom"]) / 2 - frame["top"]) // side
                return (int(x), -2 * int(y)) if 0 <= x < 4 and 0 <= y < 4 else None

            colors = {cell(r): 1 for r in squares if r["fill"] and cell(r)}
            for dart in filter(cell, darts):
                (x, y), _, (tail_x, tail_y), *_ = dart["pts"]
                way = round((x - tail_x) / side * 2), round((tail_y - y) / side * 2)
                angle = 90 * [(0, 1), (1, 0), (0, -1), (-1, 0)].index(way)
                found.append(ant.State(colors, cell(dart), angle))
    return found


def test_the_lessons_empty_grids_have_room_to_draw_in():
    [sheet] = worksheets.build("ant-lesson", seed=1, paper="letter", lang="de", key="none").files
    sides = []
    for page in pdf.opened(sheet):
        ink = page.render(grayscale=True).to_pil().point(lambda grey: 255 if grey < 128 else 0)
        for left, bottom, right, top in (one.get_bounds() for one in page.get_objects()):
            side = (right - left) / 4
            if side > 15 and abs(top - bottom - 4 * side) < 0.5:
                corner = left + side / 2, page.get_height() - top + side / 2
                middles = [(corner[0] + n % 4 * side, corner[1] + n // 4 * side) for n in range(16)]
                if not any(map(ink.getpixel, middles)):
                    sides.append(side / pdf.MM)
    assert len(sides) >= 17 and min(sides) >= 8.5


def test_the_printed_key_continues_the_printed_sheet():
    sheet, key = worksheets.sheet("ant", seed=4).files
    start, checkpoint = grids_in(sheet)
    walk = ant.walk(start, [90, -90], 7)
    assert grids_in(key) == walk and checkpoint == walk[4]


def test_a_test_has_points_for_every_exercise_and_other_starts_for_each_group():
    tasks = [{"exercise": name} for name in exercises_of("ant")]
    worksheet = dealt(tasks, 1, test=True, groups="A,B")
    points = points_by_task(worksheet)
    assert len(points) == len(tasks) and min(points.values()) >= 0.5
    pairs = zip(*(sheet.entries for sheet in worksheet.sheets), strict=True)
    alike = {one.task.exercise for one, other in pairs if one.records == other.records}
    assert alike == {"ant.play", "ant.phases", "ant.picture"}


def test_a_word_file_has_each_grid_with_its_words():
    sheet, _ = worksheets.sheet("ant", exercise="hexagons", seed=1, output="ant.docx").files
    text = zipfile.ZipFile(sheet).read("word/document.xml").decode()
    assert text.count("A grid of 19 hexagons") == 3


def test_the_width_of_a_column_tells_nothing_of_its_answer():
    [sheet] = worksheets.sheet("ant", exercise="hexagons", seed=1, key="none").files
    with pdfplumber.open(sheet) as document:
        boxes = [rect for rect in document.pages[0].rects if rect["stroke"]]
    row = [rect["width"] for rect in boxes if rect["top"] == boxes[-1]["top"]]
    assert len(row) == 9 and max(row[1:]) - min(row[1:]) < 0.1


def test_the_childrens_panel_shows_a_step_on_each_colour():
    picture = panels.rule_panel(View("en", junior=True)).picture
    second = [n for n, shape in enumerate(picture.shapes) if shape.role == "outlined"][1] + 1
    for color, shapes in enumerate((picture.shapes[:second], picture.shapes[second:])):
        before, after = halves(Figure(picture.box, tuple(moved(shapes, 0, -3.4 * color)), "", ""))
        assert before.colors.get(before.at, 0) == color and ant.after(before, [90, -90]) == after


@pytest.mark.parametrize(("lang", "paper"), [("de", "a4"), ("de", "letter"), ("en", "letter")])
def test_children_play_on_one_page_with_the_rules_pictures(lang, paper):
    made = worksheets.sheet("ant", "play", theme="junior", lang=lang, paper=paper, key="none")
    with pdfplumber.open(made.files[0]) as document:
        [page] = document.pages
        top = page.search("Spiele die|Play the")[0]["top"]
        darts = [c for c in page.curves if c["fill"] and len(c["pts"]) == 5]
    # The owl has a shape of five points too, which is far larger.
    darts = [dart for dart in darts if dart["width"] < 20]
    assert sum(130 < dart["bottom"] < top for dart in darts) == 4


@pytest.mark.parametrize(("name", "points", "gaps"), [("play", 4, 8), ("match", 3, 3)])
def test_a_table_of_one_row_earns_its_points_once(name, points, gaps):
    worksheet = dealt([{"exercise": f"ant.{name}"}], 1, test=True)
    assert points_by_task(worksheet) == {1: points}
    _, terms, *_ = marking_scheme(worksheet.sheets[0].entries, points, "en")
    [(_, text)] = terms.rows
    assert f"{gaps} gaps" in text


@pytest.mark.parametrize(
    ("lang", "own_view", "reason"),
    [("en", "own right and left", "fixes every step"), ("de", "aus ihrer Sicht", "legt jeden")],
)
def test_the_lesson_says_each_rule_once_and_leaves_its_answers_to_the_key(lang, own_view, reason):
    files = worksheets.build("ant-lesson", seed=41, lang=lang).files
    sheet, key = (" ".join(pdf.text(file).split()) for file in files)
    assert sheet.count(own_view) == 1
    assert reason in key and reason not in sheet
    # The words on the highway would answer the question of how the pattern changes.
    assert View(lang).words("ant")("phases.ask_change") not in sheet
    first_rule = re.search(r"\b[RL]{2,}\b", sheet)
    assert first_rule[0] == "RLR"
    assert re.search(r"R for right|rechts \(R\)", sheet[: first_rule.start()])
