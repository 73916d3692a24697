"""The Towers of Hanoi, played by hand. A state has each peg's pile, from the bottom up."""

from collections import deque
from functools import cache

LETTERS = "ABCD"


def state(position, pegs=3):
    """Return the towers for a text with each disk's peg, largest disk first."""
    piles = [[] for _ in range(pegs)]
    for index, letter in enumerate(position):
        piles[LETTERS.index(letter)].append(len(position) - index)
    return tuple(map(tuple, piles))


def name(piles):
    places = {disk: letter for letter, pile in zip(LETTERS, piles, strict=False) for disk in pile}
    return "".join(places[disk] for disk in sorted(places, reverse=True))


def top(piles, letter):
    return piles[LETTERS.index(letter)][-1]


def moved(piles, move):
    """Whether or not the rules allow it. A move is two letters."""
    source, target = map(LETTERS.index, move)
    changed = list(piles)
    changed[target] += piles[source][-1:]
    changed[source] = piles[source][:-1]
    return tuple(changed)


def is_legal(piles, move, variant="classic"):
    row = LETTERS[: len(piles)]
    source, target = (piles[row.index(letter)] for letter in move)
    roads = {"adjacent": f"{row} {row[::-1]}", "cyclic": row + row[0]}
    if move[0] == move[1] or (variant != "classic" and move not in roads[variant]):
        return False
    return bool(source) and (not target or target[-1] > source[-1])


def played(piles, moves, variant="classic"):
    """The state before each move, and after the last. Fails at an illegal move."""
    states = [piles]
    for move in moves:
        assert is_legal(states[-1], move, variant), (states[-1], move)
        states.append(moved(states[-1], move))
    return states


def disks_moved(piles, moves, variant="classic"):
    return [
        top(at, move[0]) for at, move in zip(played(piles, moves, variant), moves, strict=False)
    ]


def legal_moves(piles, variant="classic"):
    row = LETTERS[: len(piles)]
    return [a + b for a in row for b in row if is_legal(piles, a + b, variant)]


@cache
def distances(start, variant="classic"):
    found, queue = {start: 0}, deque([start])
    while queue:
        piles = queue.popleft()
        for move in legal_moves(piles, variant):
            if (reached := moved(piles, move)) not in found:
                found[reached] = found[piles] + 1
                queue.append(reached)
    return found


@cache
def shortest_ways(start, goal, variant="classic"):
    """All of them."""
    far, ways = distances(start, variant), {start: [[]]}
    for piles in far:
        if far[piles] < far[goal]:
            for move in legal_moves(piles, variant):
                if far[reached := moved(piles, move)] > far[piles]:
                    ways.setdefault(reached, []).extend([*way, move] for way in ways[piles])
    return ways[goal]


def tower_moves(disks, source, target):
    [way] = shortest_ways(state(source * disks), state(target * disks))
    return way


def position_after(disks, made):
    """Return the position after so many moves from A to C.

    Each disk goes round and round, and disk d moves every 2^d moves.
    """
    return "".join(
        ("ACB", "ABC")[(disks - disk) % 2][(made + 2 ** (disk - 1)) // 2**disk % 3]
        for disk in range(disks, 0, -1)
    )
