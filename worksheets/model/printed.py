"""Spells out questions and answers as the blocks that paper shows of them.

A document holds each `Question` and `KeyAnswer` whole. Pages and Word files both start from
`printed_document`, in which these have become words, boards and room to write. There, every node
has a `source`, which `nodes_along` follows back into the original document.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from worksheets.drawing.node_ids import NO_SOURCE, NodeId
from worksheets.model.blocks import (
    Block,
    Board,
    Boards,
    Card,
    Code,
    KeyAnswer,
    Node,
    Panel,
    Question,
    Styled,
    TwoColumns,
    Words,
)
from worksheets.model.document import Chapter, Document, Section, Task

NodeT = TypeVar("NodeT", bound=Node)

_CHILDREN: dict[type[Node], tuple[str, ...]] = {
    Section: ("chapters",),
    Chapter: ("tasks",),
    Task: ("panels", "after"),
    Panel: ("examples",),
    Board: ("aside",),
    Boards: ("boards",),
    Card: ("blocks",),
    TwoColumns: ("left", "right"),
}
"""For each kind of node, the fields that hold a sequence of further nodes."""


def printed_document(document: Document) -> Document:
    """Return the document with its questions and answers spelt out, and its sources set."""
    return replace(document, sections=_printed_nodes(document.sections, NodeId(("sections",))))


def printed_blocks(blocks: Iterable[Block]) -> tuple[Block, ...]:
    """Return the blocks with their questions and answers spelt out."""
    return _printed_nodes(blocks, NO_SOURCE)


def nodes_along(document: Document, source: NodeId) -> list[Any]:
    """Return everything on the way from the document to the node that `source` names."""
    nodes: list[Any] = [document]
    for step in source.path:
        parent = nodes[-1]
        nodes.append(getattr(parent, step) if isinstance(step, str) else parent[step])
    return nodes


def _printed_nodes(nodes: Iterable[Node], parent: NodeId) -> tuple[Any, ...]:
    printed: list[Node] = []
    for index, node in enumerate(nodes):
        source = parent.child(index)
        if isinstance(node, Question):
            printed += _question_blocks(node, source)
        elif isinstance(node, KeyAnswer):
            printed += _answer_blocks(node, source)
        else:
            printed.append(_printed_node(node, source))
    return tuple(printed)


def _printed_node(node: NodeT, source: NodeId) -> NodeT:
    children: dict[str, Any] = {
        name: _printed_nodes(getattr(node, name), source.child(name))
        for name in _CHILDREN.get(type(node), ())
    }
    if isinstance(node, Section):
        children["answers"] = node.answers and _printed_node(node.answers, source.child("answers"))
    if isinstance(node, Task):
        children["parts"] = [
            _printed_nodes(part, source.child("parts", index))
            for index, part in enumerate(node.parts)
        ]
        children["tip"] = node.tip and _printed_node(node.tip, source.child("tip"))
        children["answer"] = node.answer and _printed_node(node.answer, source.child("answer"))
    if isinstance(node, Code) or (isinstance(node, Styled) and isinstance(node.content, Code)):
        source = source.in_role("program")
    return replace(node, source=source, **children)


def _question_blocks(question: Question, source: NodeId) -> Iterator[Node]:
    """Yield the prompt, what the question is about, and the room to answer in."""
    if question.styled:
        for block in question.styled:
            yield _printed_node(block, source)
    elif question.prompt:
        yield Words(question.prompt, leads=True, label=question.label, source=source)
    yield from _printed_nodes(question.about, source.child("about"))
    if question.room:
        yield _printed_node(question.room, source.child("room"))


def _answer_blocks(answer: KeyAnswer, source: NodeId) -> Iterator[Node]:
    """Yield the prompt and the answer. A worked example repeats only a real question, no order."""
    question, prompt_source = answer.question, source.child("question")
    if not answer.is_example or question.prompt.endswith("?"):
        styled = [block for block in question.styled if isinstance(block, Styled)]
        if styled:
            for block in styled:
                yield _printed_node(block, prompt_source)
        elif question.prompt:
            label = "" if answer.is_example else question.label
            yield Words(question.prompt, "small", leads=True, label=label, source=prompt_source)
    yield Words(question.answer, "answer", source=source)
