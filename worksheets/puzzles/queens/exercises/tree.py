"""Complete the search tree."""

from functools import cache
from random import Random

from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.rules import Placement
from worksheets.puzzles.queens.tasks import BoardRecord, showing
from worksheets.puzzles.queens.tree import branch, children, leaves, tree_figure

SIZES = range(4, 9)
_TRIES = 1000


class TreeOptions(Options):
    size = Side(SIZES, 4)
    coordinates = BOARD_LABELS


class TreeRecord(BoardRecord):
    root: Placement
    blank: tuple[Placement, ...]


@cache
def _roots(size: int) -> list[Placement]:
    """Branches that fit a page and hold both a solution and a dead end."""
    levels, most_leaves = (4 if size < 8 else 3), (6 if size < 6 else 4)
    roots = []
    for node in children(size):
        if len(node) == size - levels:
            solved = [len(leaf) == size for leaf in leaves(size, node)]
            if any(solved) and not all(solved) and len(solved) <= most_leaves:
                roots.append(node)
    # A bare fork teaches little, so take the bushier ones where there are any.
    return [root for root in roots if len(leaves(size, root)) > 2] or roots


def generate(options: TreeOptions, rng: Random) -> TreeRecord:
    """All below a blank node is blank too, since a later position would give it away."""
    size = options.size
    root = rng.choice(_roots(size))
    nodes = branch(size, root)[1:]
    for _ in range(_TRIES):
        blank: list[Placement] = []
        for node in nodes:
            if node[:-1] in blank or len(node) >= size - 1 or rng.random() < 0.3:
                blank.append(node)
        if 0.4 <= len(blank) / len(nodes) <= 0.8 and nodes[0] not in blank:
            break
    return TreeRecord(size=size, coordinates=options.coordinates, root=root, blank=tuple(blank))


def present(record: TreeRecord, view: View) -> Presentation:
    size, root = record.size, record.root
    require(size in SIZES and root in children(size))
    require(set(record.blank) <= set(branch(size, root)[1:]))
    artist = record.artist(view)
    say = artist.say
    return Presentation(
        say("tree.title"),
        f"{say('tree.instructions')} {say('tree.part' if root else 'tree.whole')}",
        [Board(tree_figure(artist, root, record.blank, filled=False), "large")],
        say("tree.note"),
        [Board(tree_figure(artist, root, record.blank, filled=True), "large")],
        secrets=frozenset(record.blank),
        reveals=showing([node for node in record.blank if len(node) == size]),
    )


EXERCISE = Exercise(TreeOptions, TreeRecord, generate, present)
