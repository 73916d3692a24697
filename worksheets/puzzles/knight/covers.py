"""Covers: one path and any number of loops that together visit each free square once.

A cover is what is left of a tour if it need not hang together: every square is linked to two
others, a jump away. Since each jump joins the two colours, finding one is a matching problem,
which is quick and exact. Where there is no cover, there is no tour.

Squares are numbered here. The path runs from `HERE`, where the knight stands, to `GOAL`, an extra
node that is a jump away from each square on which the tour may end. Both have one link.
"""

from itertools import pairwise
from random import Random

from worksheets.puzzles.knight.holes import AnyBoard
from worksheets.puzzles.knight.rules import Route, colour, is_jump, jump_table

HERE, GOAL = 0, 1

Chain = list[int]
"""Nodes joined in turn by a jump without a link, a link, a jump without a link, and so on."""


class Cover:
    def __init__(self, board: AnyBoard, begun: Route, closed: bool, rng: Random) -> None:
        visited = set(begun)
        free = [square for square in board.squares() if square not in visited]
        table = jump_table(board)
        nodes = {square: node for node, square in enumerate(free, 2)}
        self._squares = [begun[-1], begun[0], *free]
        goal_colour = (colour(begun[0]) + board.area) % 2
        self.jumps = [
            [nodes[target] for target in table[square] if target in nodes]
            for square in self._squares
        ]
        self.jumps[GOAL] = [
            node
            for square, node in nodes.items()
            if colour(square) != goal_colour and (not closed or is_jump(square, begun[0]))
        ]
        for end in (HERE, GOAL):
            for node in self.jumps[end]:
                self.jumps[node].append(end)
        for targets in self.jumps:
            rng.shuffle(targets)
        self.links: list[list[int]] = [[] for _ in self.jumps]
        # How many nodes have been looked at: the measure by which callers bound their work.
        self.steps = 10 * len(self.jumps)

    def fill(self) -> bool:
        """Give every node its links, or find that no cover exists."""
        links = self.links
        missing = [1, 1] + [2] * (len(links) - 2)
        for node, targets in enumerate(self.jumps):
            for target in targets:
                if missing[node] and missing[target] and target not in links[node]:
                    self._toggle(node, target)
                    missing[node] -= 1
                    missing[target] -= 1
        wanting = {node for node, lack in enumerate(missing) if lack}
        for node in sorted(wanting):
            while missing[node]:
                chain = self.chain(node, wanting)
                if chain is None:
                    return False
                self.flip(chain)
                for end in (node, chain[-1]):
                    missing[end] -= 1
                    if not missing[end]:
                        wanting.remove(end)
        return True

    def chain(self, origin: int, targets: set[int], first: int | None = None) -> Chain | None:
        """The shortest chain from `origin` whose last step, one without a link, hits a target.

        With `first`, that is the only jump taken from `origin`.
        """
        jumps, links = self.jumps, self.links
        came_from = {origin: origin}
        queue = [origin]
        for node in queue:
            self.steps += 3
            for middle in jumps[node] if first is None or node != origin else [first]:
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
        """Swap links and mere jumps along a chain. Flipping it again undoes that."""
        for a, b in pairwise(chain):
            self._toggle(a, b)

    def forbid(self, a: int, b: int) -> None:
        self.jumps[a].remove(b)
        self.jumps[b].remove(a)

    def piece(self, first: int) -> list[int]:
        """The nodes of the loop through `first`, or of the path from `HERE`, in order."""
        links = self.links
        nodes = [first]
        before, node = first, links[first][0]
        while node != first and node != GOAL:
            nodes.append(node)
            a, b = links[node]
            before, node = node, b if a == before else a
        self.steps += len(nodes) // 3
        return nodes if node == first else [*nodes, GOAL]

    def pieces(self) -> list[list[int]]:
        """The path, then the loops."""
        pieces = [self.piece(HERE)]
        seen = set(pieces[0])
        for node in range(len(self.links)):
            if node not in seen:
                pieces.append(self.piece(node))
                seen.update(pieces[-1])
        return pieces

    def path(self) -> Route:
        """The squares that the path adds to the route."""
        return tuple(self._squares[node] for node in self.piece(HERE)[1:-1])

    def _toggle(self, a: int, b: int) -> None:
        if b in self.links[a]:
            self.links[a].remove(b)
            self.links[b].remove(a)
        else:
            self.links[a].append(b)
            self.links[b].append(a)
