"""Complete the search tree."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from random import Random
from statistics import mode

from worksheets.base.sentences import joined
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import one_share
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.giveaways import position_tokens, solution_tokens
from worksheets.puzzles.queens.hint_pictures import marking_row, marking_square
from worksheets.puzzles.queens.responses import exact_squares
from worksheets.puzzles.queens.rules import Placement, is_safe_placement, squares_of
from worksheets.puzzles.queens.search_tree import branch, children, leaves
from worksheets.puzzles.queens.tasks import BoardRecord
from worksheets.puzzles.queens.tree_figures import tree_to_fill_in, whole_tree

SIZES = range(4, 9)
# These two limits let a branch fit on a page.
_LEVELS_BY_SIZE = {4: 4, 5: 4, 6: 4, 7: 4, 8: 3}
_MOST_LEAVES_BY_SIZE = {4: 6, 5: 6, 6: 4, 7: 4, 8: 4}
_TRIES = 1000
_SHARE_BLANK = 0.6
_CHANCE_OF_AN_EARLY_BLANK = 0.3
_MINUTES = 15


class SearchTreeOptions(Options):
    size = Side(SIZES, 4)
    coordinates = BOARD_LABELS


class SearchTreeRecord(BoardRecord):
    root: Placement
    blank: tuple[Placement, ...]
    """The nodes whose boards pupils fill in."""

    def kinship(self) -> tuple[Hashable, ...]:
        mirror_images = [tuple(self.size - 1 - column for column in node) for node in self.blank]
        either_way = min(sorted(self.blank), sorted(mirror_images))
        return (("tree", self.size, tuple(either_way)),)


@cache
def _good_roots(size: int, *, equal_work: bool) -> list[Placement]:
    """Return the roots of the branches that fit a page and have both a solution and a dead end.

    For `equal_work`, only the branches with the most common number of nodes count.
    """
    roots = []
    for node in branch(size, ()):
        if len(node) == size - _LEVELS_BY_SIZE[size]:
            is_solved = [len(leaf) == size for leaf in leaves(size, node)]
            is_mixed = any(is_solved) and not all(is_solved)
            if is_mixed and len(is_solved) <= _MOST_LEAVES_BY_SIZE[size]:
                roots.append(node)
    # A bare fork teaches little, so take the bushier branches where there are any.
    roots = [root for root in roots if len(leaves(size, root)) > 2] or roots
    if not equal_work:
        return roots
    usual_length = mode(len(branch(size, root)) for root in roots)
    return [root for root in roots if len(branch(size, root)) == usual_length]


def generate(
    options: SearchTreeOptions, rng: Random, *, equal_work: bool = True
) -> SearchTreeRecord:
    """Choose a branch, and blank out about 60% of it, but never the root's first child."""
    size = options.size
    root = rng.choice(_good_roots(size, equal_work=equal_work))
    nodes = branch(size, root)[1:]
    wanted = round(_SHARE_BLANK * len(nodes))
    tolerance = 0 if equal_work else len(nodes) / 4
    for _ in range(_TRIES):
        blank = _random_blanks(size, nodes, rng)
        if abs(len(blank) - wanted) <= tolerance and nodes[0] not in blank:
            break
    return SearchTreeRecord(size=size, coordinates=options.coordinates, root=root, blank=blank)


def _random_blanks(size: int, nodes: Sequence[Placement], rng: Random) -> tuple[Placement, ...]:
    """Choose the nodes of the last two levels, and some earlier ones with all below them."""
    blank: list[Placement] = []
    for node in nodes:
        # A printed board would give away its blank parent.
        must_be_blank = node[:-1] in blank or len(node) >= size - 1
        if must_be_blank or rng.random() < _CHANCE_OF_AN_EARLY_BLANK:
            blank.append(node)
    return tuple(blank)


def present(record: SearchTreeRecord, view: View) -> Presentation:
    size, root, blank = record.size, record.root, record.blank
    require(size in SIZES and is_safe_placement(root, size))
    nodes = branch(size, root)
    require(set(blank) <= set(nodes[1:]))
    artist, say = record.artist(view), view.words("queens")
    criteria = view.marking("queens.tree", _MINUTES)
    responses = tuple(
        exact_squares(squares_of(node), one_share(criteria, len(blank))) for node in blank
    )
    asked = tree_to_fill_in(artist, root, blank, filled=False)
    solved = tree_to_fill_in(artist, root, blank, filled=True)
    return Presentation(
        title=say("tree.title"),
        instructions=joined(say("tree.instructions"), say("tree.part" if root else "tree.whole")),
        question=[Board(asked, "write", responses=responses)],
        answer=[Board(solved, "glance", is_repeat=True, legend=(say("tree.note"),))],
        # Pupils fill in different boards of one tree, so a class needs that tree only once.
        brief_answer=[Board(whole_tree(artist, root), "glance")],
        level="hard",
        minutes=_MINUTES,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("tree.note")],
        example=say("tree.example"),
        secrets=frozenset(blank) | position_tokens(size, blank),
        exposes=position_tokens(size, [node for node in nodes if node not in blank]),
        reveals=solution_tokens([node for node in blank if len(node) == size]),
    )


def hints(record: SearchTreeRecord, view: View) -> list[str]:
    if not record.blank:
        return []
    artist, say = record.artist(view), view.notes("queens")
    highest = min(sorted(record.blank), key=len)
    siblings = children(record.size, highest[:-1])
    *above, new_queen = squares_of(highest)
    which = say("hint.branches", count=len(siblings), number=siblings.index(highest) + 1)
    return [
        DrawnHint(say("hint.copy_above"), artist.position(above)),
        marking_row(which, artist, above, new_queen[0]),
        marking_square(say("hint.new_queen"), artist, above, new_queen),
    ]


EXERCISE = Exercise(
    SearchTreeOptions,
    SearchTreeRecord,
    generate,
    present,
    hints,
    generate_any=partial(generate, equal_work=False),
)
