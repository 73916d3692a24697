"""Complete the search tree."""

from collections.abc import Hashable
from functools import cache, partial
from random import Random
from statistics import mode

from worksheets.base.sentences import joined
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.responses import marked, one_share
from worksheets.puzzles.queens.rules import Placement, squares_of
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    positions,
    showing,
)
from worksheets.puzzles.queens.tree import branch, children, leaves, tree_figure

SIZES = range(4, 9)
_TRIES = 1000
_SHARE_BLANK = 0.6


class TreeOptions(Options):
    size = Side(SIZES, 4)
    coordinates = BOARD_LABELS


class TreeRecord(BoardRecord):
    root: Placement
    blank: tuple[Placement, ...]

    def kinship(self) -> tuple[Hashable, ...]:
        mirror = tuple(
            sorted(tuple(self.size - 1 - column for column in node) for node in self.blank)
        )
        return (("tree", self.size, min(tuple(sorted(self.blank)), mirror)),)


@cache
def _roots(size: int, *, alike: bool) -> list[Placement]:
    """Branches that fit a page and hold both a solution and a dead end, perhaps `alike` in size."""
    levels, most_leaves = (4 if size < 8 else 3), (6 if size < 6 else 4)
    roots = []
    for node in children(size):
        if len(node) == size - levels:
            solved = [len(leaf) == size for leaf in leaves(size, node)]
            if any(solved) and not all(solved) and len(solved) <= most_leaves:
                roots.append(node)
    # A bare fork teaches little, so take the bushier ones where there are any.
    roots = [root for root in roots if len(leaves(size, root)) > 2] or roots
    usual = mode(len(branch(size, root)) for root in roots)
    return [root for root in roots if not alike or len(branch(size, root)) == usual]


def generate(options: TreeOptions, rng: Random, *, alike: bool = True) -> TreeRecord:
    """All below a blank node is blank too, since a later position would give it away."""
    size = options.size
    root = rng.choice(_roots(size, alike=alike))
    nodes = branch(size, root)[1:]
    for _ in range(_TRIES):
        blank: list[Placement] = []
        for node in nodes:
            if node[:-1] in blank or len(node) >= size - 1 or rng.random() < 0.3:
                blank.append(node)
        off = abs(len(blank) - round(_SHARE_BLANK * len(nodes)))
        if off <= (0 if alike else len(nodes) / 4) and nodes[0] not in blank:
            break
    return TreeRecord(size=size, coordinates=options.coordinates, root=root, blank=tuple(blank))


def present(record: TreeRecord, view: View) -> Presentation:
    size, root = record.size, record.root
    require(size in SIZES and root in children(size))
    nodes = branch(size, root)
    require(set(record.blank) <= set(nodes[1:]))
    artist, say = record.artist(view), view.words("queens")
    minutes = 15
    criteria = board_work(view.hints("queens")("marking.tree"), minutes)
    responses = tuple(
        marked(squares_of(node), one_share(criteria, len(record.blank))) for node in record.blank
    )
    return Presentation(
        say("tree.title"),
        joined(say("tree.instructions"), say("tree.part" if root else "tree.whole")),
        [
            Board(
                tree_figure(artist, root, record.blank, filled=False), "write", responses=responses
            )
        ],
        [Board(tree_figure(artist, root, record.blank, filled=True), "glance")],
        "hard",
        minutes=minutes,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("tree.note")],
        example=say("tree.example"),
        secrets=frozenset(record.blank) | positions(size, record.blank),
        exposes=positions(size, (node for node in nodes if node not in record.blank)),
        reveals=showing([node for node in record.blank if len(node) == size]),
    )


def hints(record: TreeRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.hints("queens")
    if not record.blank:
        return []
    node = min(record.blank, key=lambda node: (len(node), node))
    below = children(record.size)[node[:-1]]
    return [
        say("hint.copy_above"),
        say(
            "hint.branches",
            row=artist.row(len(node) - 1),
            count=len(below),
            number=below.index(node) + 1,
        ),
        say("hint.new_queen", square=artist.place(squares_of(node)[-1])),
    ]


EXERCISE = Exercise(
    TreeOptions, TreeRecord, generate, present, hints, generate_any=partial(generate, alike=False)
)
