"""Reads pegs, disks, moves, graphs and trees off a figure's shapes by their places alone."""

import math
import re

from worksheets.drawing.figure import TINTS, Line, Text
from worksheets.model.blocks import boards_in

MOVE = re.compile(r"([A-D])\s(?:→|->)\s([A-D])")


def moves_in(text):
    return ["".join(pegs) for pegs in MOVE.findall(text)]


def texts(figure, pattern):
    """Row by row."""
    found = (s for s in figure.shapes if isinstance(s, Text) and re.fullmatch(pattern, s.text))
    return sorted(found, key=lambda text: (round(text.y, 2), text.x))


def lines(figure, *roles):
    return [s.points for s in figure.shapes if isinstance(s, Line) and s.role in roles]


def extent(points):
    """The centre, the width and the height."""
    xs, ys = zip(*points, strict=True)
    left, right, top, foot = min(xs), max(xs), min(ys), max(ys)
    return (left + right) / 2, (top + foot) / 2, right - left, foot - top


def text_at(figure, x, y):
    return "".join(text.text for text in texts(figure, ".+") if math.dist(text[:2], (x, y)) < 0.01)


def stands(figure):
    """Each picture's piles. A disk's size is its width, and any number on it must agree."""
    letters, found = texts(figure, "[A-D]"), []
    piles = {letter: [] for letter in letters}
    for x, y, width, height in map(extent, lines(figure, *TINTS)):
        below = next(one for one in letters if abs(one.x - x) < 0.01 and one.y > y)
        piles[below].append((-y, round(width, 2), height, text_at(figure, x, y)))
    for letter in letters:
        if letter.text == "A":
            found.append([])
        found[-1].append(sorted(piles[letter]))
    return list(map(_by_size, found))


def _by_size(piles):
    widths = sorted(width for pile in piles for _, width, _, _ in pile)
    floors = {round(pile[0][0], 2) for pile in piles if pile}
    assert len(set(widths)) == len(widths) and len(floors) <= 1
    for pile in piles:
        for level, (up, width, height, number) in enumerate(pile):
            assert abs(up - pile[0][0] - level * height) < 0.01
            assert number in ("", str(widths.index(width) + 1))
    return tuple(tuple(widths.index(width) + 1 for _, width, _, _ in pile) for pile in piles)


def stands_in(blocks):
    return [stand for board in boards_in(blocks) for stand in stands(board.figure)]


def listed(figure, below=0):
    """The moves by the number beside each; None for one that is left to write in."""
    moves = [text for text in texts(figure, r"(?:[A-D]\s)?→(?:\s[A-D])?") if text.y > below]
    numbers, found = texts(figure, r"\d+\.?"), {}
    for move in moves:
        near = (n for n in numbers if (n.y == move.y if "." in n.text else n.role == "label"))
        number = min(near, key=lambda n: math.dist(n[:2], (move.x, move.y - 0.3)))
        found[int(number.text.rstrip("."))] = next(iter(moves_in(move.text)), None)
    assert list(found) == list(range(1, len(moves) + 1))
    return list(found.values())


def leaps(figure):
    """The pegs that each arched arrow joins."""
    letters = texts(figure, "[A-D]")

    def peg(point):
        return min(letters, key=lambda letter: abs(letter.x - point[0])).text

    return [peg(arc[0]) + peg(arc[-1]) for arc in lines(figure, "arrow") if len(arc) > 2]


def graph(figure):
    """The name at each place, which may be empty; the lines; and the thick lines."""
    nodes = [extent(points)[:2] for points in lines(figure, "blank", "mark")]

    def ends(points):
        return frozenset(min(nodes, key=lambda node: math.dist(node, end)) for end in points)

    names = {node: text_at(figure, *node) for node in nodes}
    return names, set(map(ends, lines(figure, "edge"))), set(map(ends, lines(figure, "route")))


def tree(figure):
    """Each box as (disks, move or None, the boxes below it), from the top one; and the last row."""
    heads, arrows = texts(figure, r"\d \w+"), texts(figure, ".*→.*")

    def box(head):
        arrow = next(one for one in arrows if one.x == head.x and one.y > head.y)
        ends = sorted(line[-1] for line in lines(figure, "edge") if line[0][0] == head.x)
        below = [next(one for one in heads if one.x == x) for x, _ in ends]
        return int(head.text[0]), next(iter(moves_in(arrow.text)), None), list(map(box, below))

    return box(heads[0]), listed(figure, below=heads[-1].y + 1)
