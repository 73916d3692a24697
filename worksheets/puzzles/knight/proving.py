"""A complete search: it finds a tour, proves that there is none, or runs out of steps.

It decides jump by jump whether the tour uses it. After each choice it draws conclusions:

- A square with no jumps to spare uses them all; one that has its two uses no other.
- A jump that would close a loop too early is not used.
- A jump that is in no cover is not used (see `covers.py`).
- What is left must hang together.

It chooses where conclusions have most often failed, and now and then starts afresh with that
knowledge. Nodes are numbered as in a cover, and a set of them is the bits of an integer.
"""

from collections.abc import Iterator
from copy import copy
from random import Random

from worksheets.puzzles.knight.covers import GOAL, HERE
from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, colour, is_jump, jump_table

_FAILURES_BEFORE_A_FRESH_START = 20


class OutOfStepsError(Exception):
    """The search can say neither yes nor no."""


class _DeadEndError(Exception):
    """Its argument is the set of nodes to blame."""


def tour_or_none(
    board: AnyBoard, begun: Route, closed: bool, rng: Random, most_steps: int
) -> Route | None:
    """A tour that starts with `begun`, which leaves a square free. None is a proof.

    An open tour may start anywhere if `begun` is empty.
    """
    free = [square for square in board.squares() if square not in begun]
    odd = sum(map(colour, free))
    first = 1 - colour(begun[-1]) if begun else int(2 * odd > len(free))
    last = (first + len(free) - 1) % 2
    if sum(colour(square) == first for square in free) != (len(free) + 1) // 2:
        return None
    nodes, table = {square: node for node, square in enumerate(free, 2)}, jump_table(board)
    jumps = [0, 0, *(sum(1 << nodes[to] for to in table[at] if to in nodes) for at in free)]
    for square, node in nodes.items():
        may_start = is_jump(begun[-1], square) if begun else colour(square) == first
        may_end = colour(square) == last and (not closed or is_jump(square, begun[0]))
        for end in [HERE] * may_start + [GOAL] * may_end:
            jumps[end] |= 1 << node
            jumps[node] |= 1 << end
    colours = [1 - first, 1 - last, *map(colour, free)]
    path = _search(_Choices(jumps, colours), rng, most_steps)
    return None if path is None else begun + tuple(free[node - 2] for node in path)


def _search(root: "_Choices", rng: Random, most_steps: int) -> list[int] | None:
    blame = [1 + rng.random() for _ in root.open]
    patience, failures = _FAILURES_BEFORE_A_FRESH_START, 0
    # Each entry is a state, and whether to use a jump in it. The oldest holds all that is proven.
    untried: list[tuple[_Choices, tuple[int, int] | None, bool]] = [(root, None, False)]
    while untried:
        if failures > patience:
            untried[:] = [(untried[0][0], None, False)]
            patience, failures = patience * 3 // 2, 0
        before, jump, is_used = untried.pop()
        state = before.copy()
        try:
            state.conclude(jump, is_used)
        except _DeadEndError as error:
            failures += 1
            for node in _members(error.args[0]):
                blame[node] += 10 / error.args[0].bit_count()
        else:
            if len(path := state.path()) == len(blame) - 2:
                return path
            jump = state.next_jump(blame)
            untried += [(state, jump, False), (state, jump, True)]
        most_steps -= state.steps
        if untried and most_steps < 0:
            raise OutOfStepsError
    return None


def _members(nodes: int) -> Iterator[int]:
    while nodes:
        node = nodes.bit_length() - 1
        nodes ^= 1 << node
        yield node


def _reached(origin: int, onward: list[int], within: int = -1) -> int:
    reached = waiting = 1 << origin
    while waiting:
        node = waiting.bit_length() - 1
        new = onward[node] & within & ~reached
        reached |= new
        waiting ^= new | 1 << node
    return reached


class _Choices:
    """The jumps that are used and those that are still open, by node."""

    def __init__(self, jumps: list[int], colours: list[int]) -> None:
        self.colours = colours
        self.open = jumps
        self.used = [0] * len(jumps)
        self.links = [0] * len(jumps)
        """Open jumps that make a cover together with the used ones."""
        self.lacks = [1, 1] + [2] * (len(jumps) - 2)
        self.far_end = [GOAL, HERE, *range(2, len(jumps))]
        """Of each run of used jumps. With the two ends joined, a tour is one loop."""
        self.to_use = len(jumps) - 1
        self.steps = 0
        self._changed = (1 << len(jumps)) - 1

    def copy(self) -> "_Choices":
        other = copy(self)
        other.open, other.used, other.links = self.open[:], self.used[:], self.links[:]
        other.lacks, other.far_end, other.steps = self.lacks[:], self.far_end[:], 0
        return other

    def conclude(self, jump: tuple[int, int] | None, is_used: bool) -> None:
        if jump:
            (self._use if is_used else self._drop)(*jump)
        while self._changed:
            self.steps += 20 + self.to_use
            self._count_jumps()
            unfinished = [node for node, lack in enumerate(self.lacks) if lack]
            if unfinished:
                self._check_connected(unfinished)
                self._mend_cover(unfinished)
                self._compare_covers(unfinished)

    def path(self) -> list[int]:
        """The cover's nodes between `HERE` and `GOAL`."""
        path: list[int] = []
        node, before = HERE, 0
        while True:
            onward = (self.used[node] | self.links[node]) & ~before
            before, node = 1 << node, onward.bit_length() - 1
            if node == GOAL:
                return path
            path.append(node)

    def next_jump(self, blame: list[float]) -> tuple[int, int]:
        unfinished = (node for node, lack in enumerate(self.lacks) if lack)
        node = min(unfinished, key=lambda node: self.open[node].bit_count() / blame[node])
        return node, max(_members(self.open[node]), key=blame.__getitem__)

    def _drop(self, a: int, b: int) -> None:
        for node, other in ((a, b), (b, a)):
            self.open[node] &= ~(1 << other)
            self.links[node] &= ~(1 << other)
            self._changed |= 1 << node

    def _use(self, a: int, b: int) -> None:
        self._drop(a, b)
        self.to_use -= 1
        for node, other in ((a, b), (b, a)):
            self.used[node] |= 1 << other
            self.lacks[node] -= 1
            if not self.lacks[node]:
                for spare in _members(self.open[node]):
                    self._drop(node, spare)
        first, last = self.far_end[a], self.far_end[b]
        self.far_end[first], self.far_end[last] = last, first
        if self.to_use > 1:
            self._drop(first, last)

    def _count_jumps(self) -> None:
        while self._changed:
            node = self._changed.bit_length() - 1
            self._changed ^= 1 << node
            spare = self.open[node].bit_count() - self.lacks[node]
            if spare < 0:
                raise _DeadEndError(1 << node)
            if not spare and self.lacks[node]:
                self._use(node, self.open[node].bit_length() - 1)

    def _check_connected(self, unfinished: list[int]) -> None:
        onward = [jumps | 1 << end for jumps, end in zip(self.open, self.far_end, strict=True)]
        reached = _reached(unfinished[0], onward)
        if cut_off := sum(1 << node for node in unfinished) & ~reached:
            raise _DeadEndError(min(reached, cut_off, key=int.bit_count))

    def _mend_cover(self, unfinished: list[int]) -> None:
        links, lacks = self.links, self.lacks
        for node in unfinished:
            if links[node].bit_count() > lacks[node]:
                self._toggle(node, links[node].bit_length() - 1)
        for node in unfinished:
            while links[node].bit_count() < lacks[node]:
                self._add_link(node)

    def _add_link(self, origin: int) -> None:
        """Flip the shortest chain to another node that lacks a link."""
        came_from, seen, queue = {}, 1 << origin, [origin]
        for node in queue:
            self.steps += 1
            for middle in _members(self.open[node] & ~self.links[node] & ~seen):
                came_from[middle] = node
                if self.links[middle].bit_count() < self.lacks[middle]:
                    while middle != origin:
                        self._toggle(middle, came_from[middle])
                        middle = came_from[middle]
                    return
                for onward in _members(self.links[middle] & ~seen):
                    came_from[onward] = middle
                    queue.append(onward)
                seen |= 1 << middle | self.links[middle]
        raise _DeadEndError(seen)

    def _toggle(self, a: int, b: int) -> None:
        self.links[a] ^= 1 << b
        self.links[b] ^= 1 << a

    def _compare_covers(self, unfinished: list[int]) -> None:
        """Covers differ by rings of links and mere jumps, so a mere jump on no ring is in none."""
        forward, backward = self.links[:], self.links[:]
        for node in unfinished:
            (forward if self.colours[node] else backward)[node] ^= self.open[node]
        left = sum(1 << node for node in unfinished)
        while left:
            origin = left.bit_length() - 1
            rings = _reached(origin, backward, _reached(origin, forward, left))
            left ^= rings
            for a in _members(rings if left else 0):
                for b in _members(self.open[a] & ~self.links[a] & left):
                    self._drop(a, b)
