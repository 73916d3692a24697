"""Every placed shape leads back to the node of the document that it shows."""

import pytest

import worksheets
from tests.layout.documents import METRICS, document_of, shapes_of
from worksheets.api import rendering
from worksheets.app.bridge.places import task_places
from worksheets.base.papers import LAYOUTS
from worksheets.drawing.node_ids import NO_SOURCE
from worksheets.drawing.page import PlacedFigure, PlacedLine, PlacedText
from worksheets.layout.laying_out import lay_out
from worksheets.model.blocks import Board, KeyAnswer, Lines, Panel, Question, Words
from worksheets.model.document import Section, Task
from worksheets.model.printed import nodes_along
from worksheets.model.responses import numbers

MARKDOWN = "Some *words*.\n\n- an item\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n```\nx = 1\n```"
TASKS = [
    {"exercise": "text", "markdown": MARKDOWN},
    {"exercise": "hanoi.count"},
    {"exercise": "knight.moves", "count": 2},
    {"exercise": "queens.blank", "size": 4},
    {"exercise": "sudoku.solve", "size": 4, "show": "answer"},
]
WHY = Question("Why is that so?", Lines(2), "Because.", label="b)", responses=numbers(3))


def documents(monkeypatch, **options):
    """The documents of a sheet, its key and its hints, each with its shapes."""
    seen = []

    def noting(document, metrics, crowded):
        pages = lay_out(document, metrics, crowded)
        seen.append((document, [shape for page in pages for shape in page.shapes]))
        return pages

    monkeypatch.setattr(rendering, "lay_out", noting)
    worksheets.render({"task": TASKS}, seed=1, jobs=1, paper="a4", lang="en", **options)
    return seen


def node_of(document, shape):
    return nodes_along(document, shape.source)[-1]


@pytest.mark.parametrize(
    "options",
    [
        *({"layout": layout} for layout in LAYOUTS if layout != "poster"),
        {"copies": 2, "notes": True, "hint_cards": True, "duplex": True, "theme": "junior"},
        {"test": True},
    ],
    ids=str,
)
def test_every_shape_has_a_source_that_holds_what_it_shows(monkeypatch, options):
    prompts = 0
    for document, shapes in documents(monkeypatch, **options):
        for shape in shapes:
            assert shape.source != NO_SOURCE, shape
            node = node_of(document, shape)
            if shape.source.role == "footer":
                assert isinstance(node, Section)
            elif isinstance(shape, PlacedFigure) and isinstance(node, Board) and not node.tiles:
                assert shape.figure.description == node.figure.description
            elif isinstance(shape, PlacedText) and isinstance(node, Question):
                assert shape.source.role == "label" or shape.text in f"{node.label} {node.prompt}"
                prompts += 1
    assert prompts


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_prompt_leads_to_its_question_and_an_answer_to_its_responses(layout):
    task = Task("text", 1, 1, "Think", parts=[[Words("First."), WHY, KeyAnswer(WHY)]])
    document = document_of(task, layout=layout)
    shapes = shapes_of(document)
    nodes = {}
    for shape in shapes:
        if isinstance(shape, PlacedText):
            nodes.setdefault(shape.text, []).append(node_of(document, shape))
    assert len(nodes[WHY.prompt]) >= 2
    assert all(node is WHY for node in nodes[WHY.prompt] + nodes["b)"])
    assert nodes["Because."][0].responses == numbers(3)
    assert nodes["Think"][0] is task
    lines = [node_of(document, shape) for shape in shapes if isinstance(shape, PlacedLine)]
    assert (WHY.room in lines) == (layout != "slides")


def test_the_place_of_a_task_is_its_heading_although_other_text_reads_the_same():
    echo = Task("text", 1, parts=[[Words("Solve it"), Lines(40)]], is_prose=True)
    rule = Panel("rule", "Solve it", "Solve it")
    task = Task("text", 2, 1, "Solve it", parts=[[Lines(1)]], panels=[rule])
    document = document_of(echo, task)
    pages = lay_out(document, METRICS)
    [number] = [shape for shape in pages[1].shapes if getattr(shape, "text", "") == "1"]
    places = task_places(document, pages)
    assert (places[1].page, places[2].page) == (0, 1)
    assert 0 < number.y - places[2].down * pages[1].size[1] < 20
