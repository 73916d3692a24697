"""The search tree, and its drawing. A node is a position that the search reaches."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache

from worksheets.drawing.board import cross
from worksheets.drawing.figure import Box, Figure, Line, Shape, Text, moved
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import Placement, squares_of
from worksheets.puzzles.queens.steps import steps

# In board widths, and in cells.
_ACROSS, _TEXT = 1.16, 0.55
# In cells.
_BETWEEN_LEVELS, _FORK = 1.9, 0.6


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
    size, say, tree = artist.size, artist.say, children(artist.size)
    nodes, ends = branch(size, root), leaves(size, root)
    lefts = {leaf: index * _ACROSS * size for index, leaf in enumerate(ends)}
    for node in reversed(nodes):
        if tree[node]:
            lefts[node] = (lefts[tree[node][0]] + lefts[tree[node][-1]]) / 2
    top_board = artist.position(squares_of(root), labelled=False)
    shapes: list[Shape] = []
    for node in nodes:
        left, top = lefts[node], (len(node) - len(root)) * (size + _BETWEEN_LEVELS)
        middle, hidden = left + size / 2, node in blank and not filled
        queens = [] if hidden else squares_of(node)
        is_given = filled and node not in blank
        small = artist.answer(*((queens, ()) if is_given else ((), queens)), labelled=False)
        shapes += moved(small.shapes, left, top)
        if node != root:
            parent_end = top - _BETWEEN_LEVELS
            fork = top - _FORK
            start = lefts[node[:-1]] + size / 2
            points = ((start, parent_end), (start, fork), (middle, fork), (middle, top))
            shapes.append(Line(points, "edge"))
        if not tree[node]:
            shapes += _verdict(artist, len(node) == size, middle, top + size + 0.62)
    depth = max(map(len, nodes)) - len(root)
    left, top = min(0, lefts[root] + top_board.box.left), top_board.box.top
    box = Box(
        left,
        top,
        lefts[ends[-1]] + size - left,
        depth * (size + _BETWEEN_LEVELS) + size + 1.1 - top,
    )
    description = say("tree.alt", nodes=len(nodes), blank=0 if filled else len(blank))
    shown = [node for node in ends if filled or node not in blank]
    positions = (artist.position(squares_of(node)).description for node in shown)
    return replace(
        top_board,
        box=box,
        shapes=tuple(shapes),
        title=say("tree.title"),
        description=" ".join([description, *positions]),
    )


def _verdict(artist: Artist, solved: bool, middle: float, y: float) -> list[Shape]:
    if solved:
        return [Text(middle, y, _TEXT, artist.say("tree.solution"), "given")]
    return cross((middle, y), 0.28, "mark")
