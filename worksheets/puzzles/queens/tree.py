"""The search tree, and its drawing. A node is a position that the search reaches."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from worksheets.drawing.board import cross
from worksheets.drawing.figure import Box, Circle, Figure, Line, Rect, Shape, Text, moved
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import Placement, squares_of
from worksheets.puzzles.queens.steps import steps

# In board widths, and in cells.
_ACROSS, _TEXT = 1.16, 0.55
# In cells.
_BETWEEN_LEVELS, _FORK, _NARROWEST = 1.9, 0.6, 2.4
_OUTLINE, _LARGEST_TEXT = 0.16, 1.1

End = Literal["solution", "dead-end", "goes-on"]


@cache
def children(size: int) -> dict[Placement, list[Placement]]:
    """Every node in search order, with the nodes below it."""
    tree: dict[Placement, list[Placement]] = {(): []}
    for step in steps(size):
        if step.kind == "place":
            node = tuple(column for _, column in step.queens)
            tree[node] = []
            tree[node[:-1]].append(node)
    return tree


def branch(size: int, root: Placement) -> list[Placement]:
    """The root and all below it, in search order."""
    nodes, stack = [], [root]
    while stack:
        nodes.append(stack.pop())
        stack += reversed(children(size)[nodes[-1]])
    return nodes


def leaves(size: int, root: Placement) -> list[Placement]:
    return [node for node in branch(size, root) if not children(size)[node]]


def tree_figure(
    artist: Artist, root: Placement, blank: Collection[Placement], *, filled: bool
) -> Figure:
    size, say = artist.size, artist.say
    tree = {node: children(size)[node] for node in branch(size, root)}

    def board_of(node: Placement) -> Figure:
        queens = [] if node in blank and not filled else squares_of(node)
        is_given = filled and node not in blank
        board = artist.answer(*((queens, ()) if is_given else ((), queens)), labelled=False)
        if not filled or is_given:
            return board
        outline = Rect(-_OUTLINE, -_OUTLINE, size + 2 * _OUTLINE, size + 2 * _OUTLINE, "mark")
        return replace(board, shapes=(*board.shapes, outline))

    description = say("tree.alt", nodes=len(tree), blank=0 if filled else len(blank))
    ends: dict[Placement, End] = {
        node: "solution" if len(node) == size else "dead-end" for node in leaves(size, root)
    }
    shown = [node for node in ends if filled or node not in blank]
    positions = (artist.position(squares_of(node)).description for node in shown)
    return arranged(artist, tree, ends, board_of, " ".join([description, *positions]))


def arranged(
    artist: Artist,
    tree: Mapping[Placement, Sequence[Placement]],
    ends: Mapping[Placement, End],
    board_of: Callable[[Placement], Figure],
    description: str,
) -> Figure:
    """Each node's board above those of its children. Nodes and `ends` are in search order."""
    size, nodes = artist.size, list(tree)
    root = nodes[0]
    lefts = {leaf: index * _ACROSS * size for index, leaf in enumerate(ends)}
    for node in reversed(nodes):
        if tree[node]:
            lefts[node] = (lefts[tree[node][0]] + lefts[tree[node][-1]]) / 2
    shapes: list[Shape] = []
    for node in nodes:
        left, top = lefts[node], (len(node) - len(root)) * (size + _BETWEEN_LEVELS)
        middle = left + size / 2
        shapes += moved(board_of(node).shapes, left, top)
        if node != root:
            parent_end = top - _BETWEEN_LEVELS
            fork = top - _FORK
            start = lefts[node[:-1]] + size / 2
            points = ((start, parent_end), (start, fork), (middle, fork), (middle, top))
            shapes.append(Line(points, "edge"))
        if node in ends:
            shapes += _verdict(artist, ends[node], middle, top + size + 0.62)
    depth = max(map(len, nodes)) - len(root)
    # The word below a solution is wider than the very smallest board.
    spare = max(_OUTLINE, (_NARROWEST - size) / 2)
    width = max(lefts.values()) + size + 2 * spare
    box = Box(-spare, 0, width, depth * (size + _BETWEEN_LEVELS) + size + 1.1)
    return Figure(box, tuple(shapes), artist.say("tree.title"), description)


def _verdict(artist: Artist, end: End, middle: float, y: float) -> list[Shape]:
    if end == "solution":
        word = artist.say("tree.solution")
        room = min(_LARGEST_TEXT, (artist.size + 2 * _OUTLINE) / rough_width(word))
        return [Text(middle, y, _TEXT, word, "given", largest=room)]
    if end == "goes-on":
        return [Circle(middle + step * 0.45, y, 0.11, "piece") for step in (-1, 0, 1)]
    return cross((middle, y), 0.28, "mark")
