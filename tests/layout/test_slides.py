"""Each slide of a deck stands alone."""

import re
from pathlib import Path

import pytest

import worksheets
from tests.checkers import queens
from tests.layout.documents import METRICS, document_of
from tests.readback import pdf
from tests.shaping.sheets import built, parts
from worksheets.drawing.board import cut_outs
from worksheets.drawing.page import PlacedFigure, PlacedText
from worksheets.layout.laying_out import lay_out
from worksheets.model.blocks import Board, Boards, Code, Gap, Panel, Question, Table, Ticks, Words
from worksheets.model.document import Task

GRID = cut_outs([()] * 16, 4)
ORDER = "Fill in the gaps."
TEMPLATES = [path.stem for path in Path(__file__).parents[2].glob("templates/*.toml")]


def laid_out(*tasks):
    return lay_out(document_of(*tasks, layout="slides"), METRICS)[1:]


def words_on(page):
    return " ".join(shape.text for shape in page.shapes if isinstance(shape, PlacedText))


def figures_on(page):
    return [shape for shape in page.shapes if isinstance(shape, PlacedFigure)]


def texts_of(*tasks, **options):
    path = built(*tasks, layout="slides", key="none", **options).files[0]
    return [" ".join(text.split()) for text in pdf.page_texts(path)]


def method(name, lines, gap=True):
    body = [(f"    {name}{line} = ", Gap("1") if gap else "1") for line in range(lines)]
    return [(f"{name}():",), *body, ("",)]


def test_a_deck_opens_with_its_title_and_a_lesson_with_its_heading():
    lesson = {"exercise": "text", "title": "Lesson 1", "text": "We begin.", "new_page": True}
    title, heading, rule, *_ = texts_of(
        lesson, {"exercise": "knight.moves"}, title="Horses", subtitle="For year 7"
    )
    assert title.startswith("Horses For year 7")
    assert heading.startswith("Lesson 1 We begin.")
    assert rule.startswith("How the knight moves")


def test_a_title_that_no_footer_holds_is_left_out_and_not_cut_short():
    title, *others = texts_of({"exercise": "knight.moves"}, title="long " * 60)
    assert title.count("long") == 60
    assert not any("long" in text or "…" in text for text in others)


def test_each_part_has_its_own_name():
    texts = texts_of({"exercise": "knight.moves", "count": 2})
    assert [text.split()[0] for text in texts[2:]] == ["1a", "1a", "1b", "1b"]


def test_a_long_program_breaks_between_methods_and_repeats_its_instruction():
    names = ("start", "first", "second")
    lines = [line for name in names for line in method(name, 9, gap=name != "start")]
    task = Task("text", 1, 1, "Program", ORDER, [[Code(tuple(lines[:-1]))]])
    texts = [words_on(page) for page in laid_out(task)]
    assert len(texts) == 3
    for name, text in zip(names, texts, strict=True):
        assert ORDER in text
        assert len(re.findall(rf"{name}\d", text)) == 9
    assert ["on the next slides" in text for text in texts] == [True, False, False]


def test_an_answer_leaves_out_only_the_start_of_a_long_program():
    lines = [*method("given", 11, False), *method("gaps", 11), *method("written", 11, False)]
    task = Task("text", 1, 1, "Program", parts=[[Code(tuple(lines[:-1]), filled=True)]])
    text = " ".join(map(words_on, laid_out(task)))
    assert re.findall(r"(\w+)\(\):", text) == ["gaps", "written"]


def test_a_long_table_repeats_its_instruction_and_its_header():
    rows = tuple((f"row{number}", Gap("1")) for number in range(30))
    task = Task("text", 1, 1, "Table", ORDER, [[Table(("Left", "Right"), rows)]])
    texts = [words_on(page) for page in laid_out(task)]
    assert len(texts) > 1 and all(ORDER in text and "Left Right" in text for text in texts)
    assert re.findall(r"row\d+", " ".join(texts)) == [row[0] for row in rows]


def test_questions_that_run_on_keep_their_board():
    questions = [Question(f"Question{n} " + "word " * 40, None, "") for n in range(5)]
    pages = laid_out(Task("text", 1, 1, "Look", ORDER, [[Board(GRID), *questions]]))
    assert len(pages) > 1
    for page in pages:
        assert [shape.figure.box for shape in figures_on(page)] == [GRID.box]
    assert re.findall(r"Question(\d)", " ".join(map(words_on, pages))) == list("01234")


def test_a_series_of_boards_repeats_its_start():
    boards = tuple(Board(GRID, caption=f"step{number}") for number in range(90))
    texts = list(map(words_on, laid_out(Task("text", 1, 1, "Run", ORDER, [[Boards(boards)]]))))
    assert len(texts) > 1 and all("step0 " in text and ORDER in text for text in texts)


def test_boxes_to_tick_keep_clear_of_the_board_and_the_edge():
    question = Question("Which?", Ticks(("the first choice", "the second", "the third one")), "")
    [page] = laid_out(Task("text", 1, 1, "Choose", parts=[[Board(GRID), question]]))
    [last] = [shape for shape in page.shapes if getattr(shape, "text", "") == "the third one"]
    [board] = figures_on(page)
    end = last.x + METRICS.fonts.width(last.text) * last.size
    width, height = (side * board.scale for side in (GRID.box.width, GRID.box.height))
    is_level = board.y < last.y < board.y + height
    assert not (is_level and end > board.x and last.x < board.x + width)
    assert end < page.size[0] - 30


def test_words_that_are_alone_on_a_slide_are_large():
    [page] = laid_out(Task("text", 1, 1, "Think", parts=[[Words("Why?")]]))
    [words] = [shape for shape in page.shapes if getattr(shape, "text", "") == "Why?"]
    assert words.size > 30


def test_a_sentence_that_leads_to_a_rule_stands_on_its_slide():
    lead_in = Task("text", 1, parts=[[Words("Here is a trick.")]], is_prose=True)
    task = Task("text", 2, 1, "Try", ORDER, panels=[Panel("trick", "The trick", "Look twice.")])
    rule, _ = map(words_on, laid_out(lead_in, task))
    assert rule.startswith("The trick Here is a trick. Look twice.")


def test_the_search_goes_on_beside_its_program_and_its_stack():
    path = built({"exercise": "queens.stack", "size": 6}, layout="slides").files[0]
    [[record]] = parts(path.with_name(f"{path.stem}-key.pdf"))
    texts = [text for text in pdf.page_texts(path) if "Program" in text]
    standing = list(enumerate(record["solution"]))
    depths = [len(standing) + 1]
    while True:
        depths.append(len(standing))
        row, column = standing.pop()
        later = [(row, other) for other in range(column + 1, 6)]
        if any(not any(queens.threatens(one, at) for one in standing) for at in later):
            depths.append(row + 1)
            break
        if not standing:
            break
    assert [len(re.findall(r"fillRow\(\d\)", text)) for text in texts] == depths


@pytest.mark.slow
@pytest.mark.parametrize("template", sorted(name for name in TEMPLATES if "test" not in name))
def test_every_template_makes_a_sound_deck(template):
    made = worksheets.build(template, layout="slides", lang="de", seed=41, key="none", jobs=1)
    assert pdf.faults(made.files[0]) == []


def test_the_solution_follows_its_steps_and_each_legend_stands_with_its_marks():
    task = {"exercise": "sudoku.solve", "technique": "naked-pair", "explain": True, "count": 1}
    *steps, solution = (text for text in texts_of(task) if "Answer" in text)
    assert "Solution" in solution and "printed in bold" in solution and "circled" not in solution
    assert "Step 1" in steps[0] and not any("printed in bold" in text for text in steps)
    assert {"circled" in text for text in steps if "Naked pair" in text} == {True}
    assert {"circled" in text for text in steps if "cells can be filled" in text} == {False}


def test_the_moves_for_four_disks_are_not_taken_for_the_pictures_of_three():
    texts = [text for text in texts_of({"exercise": "hanoi.play"}) if "way for 4 disks" in text]
    assert texts and all("The pictures show the way for 3 disks." in text for text in texts)


def test_the_ants_start_and_its_pictures_share_the_one_slide_that_asks_for_them():
    [asking] = [text for text in texts_of({"exercise": "ant.match"}) if "which picture" in text]
    assert all(caption in asking for caption in ("Start", "Picture A", "Picture D"))
