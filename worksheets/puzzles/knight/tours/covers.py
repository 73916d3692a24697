"""Finds a *cover*: one path and any number of loops that together visit each free square once.

A cover is what is left of a tour if it need not hang together. A *link* is a jump that the cover
uses, and every square has two. Since each jump joins the two colours, choosing the links is a
matching problem, which is quick and exact. Where there is no cover, there is no tour.

The free squares are *nodes*, numbered from 2. The path runs from `HERE`, where the knight stands,
to `GOAL`, an extra node that is a jump away from each square on which the tour may end. Those two
nodes have one link each.

A *chain* is a list of nodes that are joined in turn by an unused jump, a link, an unused jump, and
so on. To *flip* it is to swap the two kinds. That gives each end one more link, and leaves the
number of links of the other nodes as it is.
"""

from itertools import pairwise
from random import Random

from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, colour, is_jump, jump_table

HERE, GOAL = 0, 1
FIRST_FREE_NODE = 2

Chain = list[int]


def links_needed(nodes: int) -> list[int]:
    """Return how many links each of so many nodes has in a cover."""
    return [1, 1] + [2] * (nodes - FIRST_FREE_NODE)


class PathAndLoops:
    """A cover of the squares that a route has left free. It has no links until `fill` is called."""

    def __init__(self, board: AnyBoard, begun: Route, closed: bool, rng: Random) -> None:
        visited = set(begun)
        free = [square for square in board.squares() if square not in visited]
        table = jump_table(board)
        nodes = {square: node for node, square in enumerate(free, FIRST_FREE_NODE)}
        self._squares = [begun[-1], begun[0], *free]
        self.jumps = [
            [nodes[target] for target in table[square] if target in nodes]
            for square in self._squares
        ]
        """For each node, the nodes that are a jump away, in random order."""
        last_colour = (colour(begun[0]) + board.area - 1) % 2
        self.jumps[GOAL] = [
            node
            for square, node in nodes.items()
            if colour(square) == last_colour and (not closed or is_jump(square, begun[0]))
        ]
        for end in (HERE, GOAL):
            for node in self.jumps[end]:
                self.jumps[node].append(end)
        for targets in self.jumps:
            rng.shuffle(targets)
        self.links: list[list[int]] = [[] for _ in self.jumps]
        """For each node, the nodes that it is linked to."""
        self.steps = 10 * len(self.jumps)
        """The work done so far, by which callers bound theirs. The factors weigh its kinds."""

    def fill(self) -> bool:
        """Give every node its links. Return False if no cover exists."""
        links = self.links
        missing = links_needed(len(links))
        # Most links can be chosen greedily. Each of the others takes a chain.
        for node, targets in enumerate(self.jumps):
            for target in targets:
                if missing[node] and missing[target] and target not in links[node]:
                    self._toggle_link(node, target)
                    missing[node] -= 1
                    missing[target] -= 1
        unfinished = {node for node, count in enumerate(missing) if count}
        for node in sorted(unfinished):
            while missing[node]:
                chain = self.shortest_chain(node, unfinished)
                if chain is None:
                    return False
                self.flip(chain)
                for end in (node, chain[-1]):
                    missing[end] -= 1
                    if not missing[end]:
                        unfinished.remove(end)
        return True

    def shortest_chain(
        self, origin: int, targets: set[int], through: int | None = None
    ) -> Chain | None:
        """Return the shortest chain from `origin` whose last, unused jump leads to a target.

        With `through`, the chain's first jump must lead to that node.
        """
        jumps, links = self.jumps, self.links
        came_from = {origin: origin}
        queue = [origin]
        for node in queue:
            self.steps += 3
            for middle in jumps[node] if through is None or node != origin else [through]:
                if middle in came_from or middle in links[node]:
                    continue
                came_from[middle] = node
                if middle in targets:
                    chain = [middle]
                    while chain[-1] != origin:
                        chain.append(came_from[chain[-1]])
                    return chain[::-1]
                for onward in links[middle]:
                    if onward not in came_from:
                        came_from[onward] = middle
                        queue.append(onward)
        return None

    def flip(self, chain: Chain) -> None:
        """Swap links and unused jumps along a chain. Flipping it again undoes that."""
        for a, b in pairwise(chain):
            self._toggle_link(a, b)

    def forbid_jump(self, a: int, b: int) -> None:
        self.jumps[a].remove(b)
        self.jumps[b].remove(a)

    def pieces(self) -> list[list[int]]:
        """Return the nodes of the path, and then those of each loop."""
        pieces = [self._piece_from(HERE)]
        seen = set(pieces[0])
        for node in range(len(self.links)):
            if node not in seen:
                pieces.append(self._piece_from(node))
                seen.update(pieces[-1])
        return pieces

    def path(self) -> Route:
        """Return the squares that the cover's path adds to the begun route."""
        return tuple(self._squares[node] for node in self._piece_from(HERE)[1:-1])

    def _piece_from(self, first: int) -> list[int]:
        """Return the nodes of the loop through `first`, or of the path from `HERE`, in order."""
        links = self.links
        nodes = [first]
        before, node = first, links[first][0]
        while node != first and node != GOAL:
            nodes.append(node)
            a, b = links[node]
            onward = b if a == before else a
            before, node = node, onward
        self.steps += len(nodes) // 3
        return nodes if node == first else [*nodes, GOAL]

    def _toggle_link(self, a: int, b: int) -> None:
        if b in self.links[a]:
            self.links[a].remove(b)
            self.links[b].remove(a)
        else:
            self.links[a].append(b)
            self.links[b].append(a)
