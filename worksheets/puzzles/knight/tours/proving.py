"""Searches completely: it finds a tour, proves that there is none, or runs out of steps.

The search decides jump by jump whether the tour uses it. After each decision it draws conclusions:

- A square with no jumps to spare uses them all, and one that has its two uses no other.
- A jump that would close a loop too early is not used.
- A jump that is in no cover is not used.
- What is left must hang together.

Where the conclusions contradict each other, the nodes concerned get *blame*. The search decides
first where there is most blame, and now and then starts afresh with that knowledge.

Nodes, links, chains and covers are as in `covers.py`. A set of nodes is the bits of an integer.
"""

from collections.abc import Iterator
from copy import copy
from random import Random

from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, colour, is_jump, jump_table
from worksheets.puzzles.knight.tours import OutOfStepsError
from worksheets.puzzles.knight.tours.covers import FIRST_FREE_NODE, GOAL, HERE, links_needed

_FAILURES_BEFORE_A_FRESH_START = 20
_BLAME_FOR_A_FAILURE = 10
_STEPS_FOR_A_ROUND = 20

_Jump = tuple[int, int]


class _ContradictionError(Exception):
    def __init__(self, nodes_to_blame: int) -> None:
        self.nodes_to_blame = nodes_to_blame


def tour_or_none(
    board: AnyBoard, begun: Route, closed: bool, rng: Random, most_steps: int
) -> Route | None:
    """Return a tour that starts with `begun`, or None if there provably is none.

    `begun` must leave a square free. For an open tour it may be empty, which allows any start.
    Raise `OutOfStepsError` if `most_steps` are too few to tell.
    """
    free = [square for square in board.squares() if square not in begun]
    colours = [colour(square) for square in free]
    commoner_colour = max((0, 1), key=colours.count)
    first_colour = 1 - colour(begun[-1]) if begun else commoner_colour
    last_colour = (first_colour + len(free) - 1) % 2
    if colours.count(first_colour) != (len(free) + 1) // 2:
        return None

    nodes = {square: node for node, square in enumerate(free, FIRST_FREE_NODE)}
    table = jump_table(board)
    jumps = [0] * (FIRST_FREE_NODE + len(free))
    for square, node in nodes.items():
        jumps[node] = sum(1 << nodes[target] for target in table[square] if target in nodes)
        if colour(square) == first_colour and (not begun or is_jump(begun[-1], square)):
            jumps[HERE] |= 1 << node
            jumps[node] |= 1 << HERE
        if colour(square) == last_colour and (not closed or is_jump(square, begun[0])):
            jumps[GOAL] |= 1 << node
            jumps[node] |= 1 << GOAL

    root = _Decisions(jumps, [1 - first_colour, 1 - last_colour, *colours])
    path = _search(root, rng, most_steps)
    if path is None:
        return None
    return begun + tuple(free[node - FIRST_FREE_NODE] for node in path)


def _search(root: "_Decisions", rng: Random, steps_left: int) -> list[int] | None:
    """Return the free nodes in the order of a tour, or None if there is no tour."""
    blame = [1 + rng.random() for _ in root.undecided]
    patience = _FAILURES_BEFORE_A_FRESH_START
    failures = 0
    # A branch is a state, a jump to decide in it, and whether to use that jump.
    branches: list[tuple[_Decisions, _Jump | None, bool]] = [(root, None, False)]
    while branches:
        if failures > patience:
            # The state of the oldest branch holds all that is proven, and no guess.
            proven, _, _ = branches[0]
            branches = [(proven, None, False)]
            patience = patience * 3 // 2
            failures = 0
        before, jump, is_used = branches.pop()
        state = before.copy()
        try:
            state.decide_and_conclude(jump, is_used)
        except _ContradictionError as error:
            failures += 1
            for node in _nodes_in(error.nodes_to_blame):
                blame[node] += _BLAME_FOR_A_FAILURE / error.nodes_to_blame.bit_count()
        else:
            path = state.path()
            if len(path) == len(blame) - FIRST_FREE_NODE:
                return path
            jump = state.jump_to_decide(blame)
            branches += [(state, jump, False), (state, jump, True)]
        steps_left -= state.steps
        if branches and steps_left < 0:
            raise OutOfStepsError
    return None


def _nodes_in(nodes: int) -> Iterator[int]:
    """Yield the nodes of a set, the highest first."""
    while nodes:
        node = nodes.bit_length() - 1
        nodes ^= 1 << node
        yield node


def _reachable(origin: int, onward: list[int], within: int = -1) -> int:
    """Return the nodes to which `onward` leads from `origin`, without leaving `within`."""
    reached = waiting = 1 << origin
    while waiting:
        node = waiting.bit_length() - 1
        new = onward[node] & within & ~reached
        reached |= new
        waiting ^= new | 1 << node
    return reached


class _Decisions:
    """A state of the search: which jumps are used, and which are still undecided.

    Each list has an entry for each node. A set of jumps is the set of nodes that they lead to.
    """

    def __init__(self, jumps: list[int], colours: list[int]) -> None:
        self.colours = colours
        self.undecided = jumps
        self.used = [0] * len(jumps)
        self.links = [0] * len(jumps)
        """Undecided jumps that make a cover together with the used ones."""
        self.missing = links_needed(len(jumps))
        """How many more jumps each node must use."""
        self.far_end = [GOAL, HERE, *range(FIRST_FREE_NODE, len(jumps))]
        """For a node at one end of a row of used jumps, the node at the other end.

        `HERE` and `GOAL` count as joined from the start, so that a whole tour is one loop.
        """
        self.jumps_to_go = len(jumps) - 1
        self.steps = 0
        self._changed_nodes = (1 << len(jumps)) - 1

    def copy(self) -> "_Decisions":
        """Return a copy that has taken no steps yet."""
        other = copy(self)
        other.undecided = self.undecided[:]
        other.used = self.used[:]
        other.links = self.links[:]
        other.missing = self.missing[:]
        other.far_end = self.far_end[:]
        other.steps = 0
        return other

    def decide_and_conclude(self, jump: _Jump | None, is_used: bool) -> None:
        """Use or rule out the jump, and draw all conclusions. A contradiction raises an error."""
        if jump and is_used:
            self._use(*jump)
        elif jump:
            self._remove_undecided(*jump)
        while self._changed_nodes:
            self.steps += _STEPS_FOR_A_ROUND + self.jumps_to_go
            self._use_forced_jumps()
            unfinished = [node for node, count in enumerate(self.missing) if count]
            if unfinished:
                self._check_connected(unfinished)
                self._mend_cover(unfinished)
                self._rule_out_jumps_in_no_cover(unfinished)

    def path(self) -> list[int]:
        """Return the cover's nodes between `HERE` and `GOAL`."""
        path: list[int] = []
        node, way_back = HERE, 0
        while True:
            onward = (self.used[node] | self.links[node]) & ~way_back
            way_back = 1 << node
            node = onward.bit_length() - 1
            if node == GOAL:
                return path
            path.append(node)

    def jump_to_decide(self, blame: list[float]) -> _Jump:
        """Return an undecided jump from a node that has few of them, and much blame."""
        unfinished = (node for node, count in enumerate(self.missing) if count)
        node = min(unfinished, key=lambda node: self.undecided[node].bit_count() / blame[node])
        return node, max(_nodes_in(self.undecided[node]), key=blame.__getitem__)

    def _remove_undecided(self, a: int, b: int) -> None:
        """Take a jump out of the undecided ones. Unless it is used, that rules it out."""
        for node, other in ((a, b), (b, a)):
            self.undecided[node] &= ~(1 << other)
            self.links[node] &= ~(1 << other)
            self._changed_nodes |= 1 << node

    def _use(self, a: int, b: int) -> None:
        """Use a jump, and rule out those that would overfill a node or close a loop early."""
        self._remove_undecided(a, b)
        self.jumps_to_go -= 1
        for node, other in ((a, b), (b, a)):
            self.used[node] |= 1 << other
            self.missing[node] -= 1
            if not self.missing[node]:
                for spare in _nodes_in(self.undecided[node]):
                    self._remove_undecided(node, spare)
        first, last = self.far_end[a], self.far_end[b]
        self.far_end[first], self.far_end[last] = last, first
        if self.jumps_to_go > 1:
            self._remove_undecided(first, last)

    def _use_forced_jumps(self) -> None:
        """Use the jumps of each changed node that has none to spare."""
        while self._changed_nodes:
            node = self._changed_nodes.bit_length() - 1
            self._changed_nodes ^= 1 << node
            spare = self.undecided[node].bit_count() - self.missing[node]
            if spare < 0:
                raise _ContradictionError(1 << node)
            if not spare and self.missing[node]:
                self._use(node, self.undecided[node].bit_length() - 1)

    def _check_connected(self, unfinished: list[int]) -> None:
        """Raise an error, which blames the smaller part, if the unfinished nodes fall apart."""
        onward = [jumps | 1 << end for jumps, end in zip(self.undecided, self.far_end, strict=True)]
        reached = _reachable(unfinished[0], onward)
        if cut_off := sum(1 << node for node in unfinished) & ~reached:
            raise _ContradictionError(min(reached, cut_off, key=int.bit_count))

    def _mend_cover(self, unfinished: list[int]) -> None:
        """Give each node as many links as it misses jumps."""
        links, missing = self.links, self.missing
        for node in unfinished:
            if links[node].bit_count() > missing[node]:
                self._toggle_link(node, links[node].bit_length() - 1)
        for node in unfinished:
            while links[node].bit_count() < missing[node]:
                self._add_link(node)

    def _add_link(self, origin: int) -> None:
        """Flip the shortest chain from `origin` to another node that lacks a link."""
        came_from = {}
        seen = 1 << origin
        queue = [origin]
        for node in queue:
            self.steps += 1
            for middle in _nodes_in(self.undecided[node] & ~self.links[node] & ~seen):
                came_from[middle] = node
                if self.links[middle].bit_count() < self.missing[middle]:
                    while middle != origin:
                        self._toggle_link(middle, came_from[middle])
                        middle = came_from[middle]
                    return
                for onward in _nodes_in(self.links[middle] & ~seen):
                    came_from[onward] = middle
                    queue.append(onward)
                seen |= 1 << middle | self.links[middle]
        raise _ContradictionError(seen)

    def _toggle_link(self, a: int, b: int) -> None:
        self.links[a] ^= 1 << b
        self.links[b] ^= 1 << a

    def _rule_out_jumps_in_no_cover(self, unfinished: list[int]) -> None:
        """Rule out each undecided jump that no cover has as a link.

        Two covers differ by closed chains. Let links lead away from one colour, and the other
        undecided jumps away from the other colour. Then a jump lies on a closed chain exactly if
        its two ends are in one group of nodes that can all reach each other.
        """
        forward, backward = self.links[:], self.links[:]
        for node in unfinished:
            if self.colours[node]:
                forward[node] ^= self.undecided[node]
            else:
                backward[node] ^= self.undecided[node]
        ungrouped = sum(1 << node for node in unfinished)
        while True:
            origin = ungrouped.bit_length() - 1
            group = _reachable(origin, backward, _reachable(origin, forward, ungrouped))
            ungrouped ^= group
            if not ungrouped:
                return
            for a in _nodes_in(group):
                for b in _nodes_in(self.undecided[a] & ~self.links[a] & ungrouped):
                    self._remove_undecided(a, b)
