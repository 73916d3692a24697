"""Tasks on boards with holes, solved from what the PDF shows."""

import json
from pathlib import Path

import pytest

import worksheets
from tests.checkers import knight
from tests.readback import pdf
from tests.tasks import generated, table_of
from worksheets.base.levels import LEVELS

BOARDS = [(4, "a1,a4,d1,d4"), (5, "c3"), ("4x6", "a1,f1"), (6, "c3,d3")]


def built(task, **options):
    return worksheets.build({"seed": 1, "task": [task]}, **options).files


@pytest.mark.parametrize(("size", "holes"), BOARDS)
def test_a_printed_fill_has_one_answer_and_it_is_the_keys(size, holes):
    task = {"exercise": "knight.fill", "size": size, "holes": holes, "level": "beginner..expert"}
    sheet, key = built(task | {"count": len(LEVELS)})
    assert len(pdf.boards(sheet)) == len(LEVELS) and not pdf.faults(sheet)
    for board, solved in zip(pdf.boards(sheet), pdf.boards(key), strict=True):
        assert board.holes == solved.holes == set(board.named(holes))
        found = knight.fillings(board.rows, board.columns, board.numbered, board.holes)
        assert list(found) == [tuple(solved.route)]


@pytest.mark.parametrize("options", [{}, {"closed": True}, {"by_rule": True}, {"head_start": 20}])
def test_a_printed_tour_avoids_the_printed_holes(options):
    sheet, key = built({"exercise": "knight.tour", "size": 6, "holes": "c3,d3"} | options)
    boards, solved = pdf.boards(sheet), pdf.boards(key)[0]
    assert all(board.holes == {(3, 2), (3, 3)} for board in boards)
    assert knight.is_tour(solved.route, 6, 6, "closed" in options, boards[0].holes)
    assert solved.route[: len(boards[0].route)] == boards[0].route
    assert "Many tours" not in pdf.text(key)


@pytest.mark.parametrize(
    ("exercise", "options"),
    [("fill", {"level": "expert"}), ("fill", {"level": "hard"}), ("tour", {"head_start": 12})],
)
def test_copies_differ_but_have_the_same_holes_and_as_many_numbers(exercise, options):
    task = {"exercise": f"knight.{exercise}", "size": 6, "holes": "c3,d3", "count": 1} | options
    boards = pdf.boards(built(task, copies=10)[0])
    assert len({frozenset(board.texts.items()) for board in boards}) == 10
    assert len({(frozenset(board.holes), len(board.texts)) for board in boards}) == 1


@pytest.mark.parametrize("size", [5, 6])
def test_expert_copies_of_a_whole_board_have_as_many_numbers(size):
    records = (generated("knight.fill", {"size": size, "level": "expert"}, n) for n in range(8))
    assert {len(record.given) for record in records} == {size**2 // 4}


def test_holes_look_as_on_the_free_board():
    look = {"size": 5, "holes": "a5,c3,e5", "width": "60mm"}
    worksheets.draw_board(**look).save("free.pdf")
    tour = worksheets.draw_knight(**look, path="a1,b3", hints=True)
    tour.save("tour.pdf")
    [free], [drawn] = pdf.boards("free.pdf"), pdf.boards("tour.pdf")
    assert free.holes == {(0, 0), (2, 2), (0, 4)}
    assert all(drawn.stripes[hole] == free.stripes[hole] for hole in free.holes)
    assert "holes at a5, e5 and c3" in tour.alt_text
    # From b3, a5 is a hole; and the jumps into c3 and e5 do not count.
    assert "c5: 3, d4: 3, d2: 3, c1: 3." in tour.alt_text


@pytest.mark.parametrize(("theme", "rule"), [("print", "never lands"), ("junior", "never land in")])
def test_the_rule_and_the_notes_speak_of_holes_only_where_there_are_some(theme, rule):
    task = {"exercise": "knight.fill", "size": 5}
    sheet, key = map(pdf.text, built(task | {"holes": "c3"}, theme=theme, notes=True))
    assert sheet.count(rule) == 1 and "a hole blocks a jump" in key
    assert all(" hole" not in pdf.text(file) for file in built(task, theme=theme, notes=True))


def test_a_lost_key_comes_back_with_its_holes():
    sheet, key = built({"exercise": "knight.verse", "holes": "b2,c4"})
    [again] = worksheets.make_key(sheet, output="again.pdf").files
    assert Path(again).read_bytes() == Path(key).read_bytes()
    assert all(board.holes == set(board.named("b2,c4")) for board in pdf.boards(again))


@pytest.mark.parametrize("name", ["knight.tour", "knight.fill", "knight.verse"])
def test_holes_are_stored_only_where_there_are_some_and_checked_when_read(name):
    assert "holes" not in table_of(generated(name, {"size": 6}, 1))
    table = table_of(generated(name, {"size": 6, "holes": "c3,d3"}, 1))
    holes = table["holes"]
    for stored in (holes, [], holes[:1], [*holes, [9, 9]], holes * 2, [[0, 0], [0, 1]]):
        task = {"exercise": name, "fixed": [json.dumps(table | {"holes": stored})]}
        codes = [found.code for found in worksheets.check({"task": [task]})]
        assert codes == ([] if stored is holes else ["fixed-damaged"])


@pytest.mark.parametrize("exercise", ["knight.fill", "knight.tour"])
def test_a_childrens_page_keeps_the_picture_of_the_rule(exercise):
    sheet, _ = built({"exercise": exercise, "size": 5, "holes": "c3"}, theme="junior")
    [page] = pdf.page_texts(sheet)
    assert "From 1 to 2 to 3" in page and "striped holes" in page
