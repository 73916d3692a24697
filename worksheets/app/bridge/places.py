"""Finds each task on the laid-out pages, so that the page can scroll to it."""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.drawing.node_ids import NodeId
from worksheets.drawing.page import Page, PlacedText
from worksheets.model.document import Document, Task
from worksheets.model.printed import nodes_along


class TaskPlace(NamedTuple):
    page: int
    down: float
    """How far down the page the task starts, from 0 to 1."""


def task_places(document: Document, pages: Sequence[Page]) -> dict[int, TaskPlace]:
    """Return where each task starts after its rules, by its position in the recipe."""
    first_shapes: dict[NodeId, TaskPlace] = {}
    for number, page in enumerate(pages):
        for shape in page.shapes:
            if shape.source not in first_shapes:
                top = shape.y - shape.size if isinstance(shape, PlacedText) else shape.y
                first_shapes[shape.source] = TaskPlace(number, top / page.size[1])
    places: dict[int, TaskPlace] = {}
    # Headings come first, since folding a booklet may put a task's end before its start.
    for source in sorted(first_shapes, key=lambda source: source.role != "heading"):
        nodes = nodes_along(document, source)
        task = next((node for node in nodes if isinstance(node, Task)), None)
        is_rule = "panels" in source.path
        if task and not is_rule:
            places.setdefault(task.position, first_shapes[source])
    return places
