"""No task gives another away, the groups of a test have equal work, and there is room to write."""

import pytest

from tests.checkers import hanoi
from tests.readback import towers
from tests.teaching.lessons import dealt, lesson, with_pages, within
from worksheets.drawing.figure import Figure, Rect
from worksheets.model.blocks import Question, Table

SEEDS = range(20)


def disks_moved(record):
    start = hanoi.state(record.start)
    [way] = hanoi.shortest_ways(start, hanoi.state(record.goal))
    return set(hanoi.disks_moved(start, way))


def test_every_disk_moves_in_the_way_that_the_test_asks_for():
    task = {"exercise": "hanoi.solve", "disks": 4, "level": "medium", "count": 1}
    for seed in SEEDS:
        for sheet in dealt([task], seed, groups="A,B").sheets:
            assert disks_moved(sheet.entries[0].records[0]) == {1, 2, 3, 4}


def test_no_way_is_that_of_a_whole_tower_among_disks_that_lie_still():
    task = {"exercise": "hanoi.solve", "disks": 5, "level": "medium", "count": 4}
    for seed in SEEDS:
        for record in dealt([task], seed).sheets[0].entries[0].records:
            journeys = {(record.start[-disk], record.goal[-disk]) for disk in disks_moved(record)}
            assert len(journeys) > 1


def test_the_towers_of_two_groups_go_different_ways_in_every_row():
    for seed in SEEDS:
        columns = []
        for sheet in dealt([{"exercise": "hanoi.predict", "disks": 6}], seed, groups="A,B").sheets:
            [table] = within(sheet.entries[0].parts[0].answer, Table)
            columns.append(
                [towers.moves_in(str(getattr(r[1], "answer", r[1]))) for r in table.rows]
            )
        assert all(one and one != other for one, other in zip(*columns, strict=True))


@pytest.mark.parametrize("disks", [4, 5])
def test_the_program_moves_another_tower_than_the_list_of_moves(disks):
    tasks = [{"exercise": "hanoi.complete", "disks": disks}, {"exercise": "hanoi.code"}]
    for seed in range(40):
        lists, program = dealt(tasks, seed).sheets[0].entries
        [moved] = program.records
        assert moved.disks > 4
        assert (moved.disks, moved.way) not in {(one.disks, one.way) for one in lists.records}


@pytest.mark.parametrize(
    ("lang", "language", "statement"),
    [
        ("en", "pseudocode", "return x"),
        ("de", "pseudocode", "gib x zurück"),
        ("en", "java", "return x;"),
        ("de", "python", "return x"),
    ],
)
def test_only_methods_with_a_result_are_told_how_to_return_and_may_double(
    lang, language, statement
):
    task = {"exercise": "hanoi.method", "code_language": language, "count": 3}
    [entry] = dealt([task], 1, lang=lang).sheets[0].entries
    assert len({record.method for record in entry.records}) == 3
    for record, part in zip(entry.records, entry.parts, strict=True):
        writing, _ = within(part.question, Question)
        has_result = record.method != "sequence"
        assert (statement in writing.prompt) == has_result
        doubling = "doubling" if lang == "en" else "Verdoppeln"
        assert (doubling in writing.responses[0].rule) == has_result


def test_the_letter_of_a_ring_leaves_the_box_of_a_move_free():
    figures = within([task for _, task in with_pages(lesson("hanoi-kids", 1))], Figure)
    pairs = []
    for figure in figures:
        rects = [shape for shape in figure.shapes if isinstance(shape, Rect)]
        rings = [rect for rect in rects if rect.role == "ring"]
        badges = [rect for rect in rects if rect.role == "badge"]
        pairs += zip(rings, badges, strict=True)
    assert pairs
    for ring, badge in pairs:
        assert badge.y + badge.height == pytest.approx(ring.y)
