"""The search tree below any queens, to any depth.

A node holds the column of each queen that the search has added, in the rows that were empty.
"""

from collections.abc import Sequence

from worksheets.base.problems import refusal
from worksheets.base.squares import Square
from worksheets.drawing.board import frame
from worksheets.drawing.figure import Figure
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import Placement, attackers
from worksheets.puzzles.queens.tree import End, arranged

MOST_BOARDS = 200


def subtree_figure(artist: Artist, given: Sequence[Square], depth: int | None) -> Figure:
    """The given queens must not attack each other. The newest queen of each board is framed."""
    size, say = artist.size, artist.say
    rows = [row for row in range(size) if row not in dict(given)]

    def queens(node: Placement) -> list[Square]:
        return [*given, *zip(rows, node, strict=False)]

    def below(node: Placement) -> list[Placement]:
        standing = queens(node)
        columns = range(size if len(node) < len(rows) else 0)
        return [(*node, c) for c in columns if not attackers((rows[len(node)], c), standing)]

    # Level by level, so that a refusal comes at once and knows the depth that would work.
    tree: dict[Placement, list[Placement]] = {(): []}
    level: list[Placement] = [()]
    for reached in range(len(rows) if depth is None else depth):
        tree |= {node: below(node) for node in level}
        level = [child for node in level for child in tree[node]]
        tree |= {node: [] for node in level}
        if len(tree) > MOST_BOARDS:
            raise refusal("queens.tree-too-large", "tree", limit=MOST_BOARDS, depth=reached)
    tree = dict(sorted(tree.items()))
    ends: dict[Placement, End] = {
        node: "solution" if len(node) == len(rows) else "goes-on" if below(node) else "dead-end"
        for node in tree
        if not tree[node]
    }

    def board_of(node: Placement) -> Figure:
        newest = [frame(queens(node)[-1])] if node else []
        return artist.position(queens(node), marks=newest, labelled=False)

    sentences = [say("subtree.alt", count=len(tree)), artist.position(given).description]
    sentences += [
        say(f"subtree.{end}", squares=artist.names(queens(node)))
        for node, end in ends.items()
        if queens(node)
    ]
    return arranged(artist, tree, ends, board_of, " ".join(sentences))
