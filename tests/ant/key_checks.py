"""Each solves the task from its grids and its rule panel, and compares that with the key."""

import re
from functools import cache
from itertools import pairwise

from tests.checkers import ant
from tests.readback.ant import color_in, grid, large_picture, turn_in, turns_in, way_in
from tests.readback.seen import numbers_in
from worksheets.model.blocks import Chips


def states(side):
    return [grid(board.figure).state for board in side.sources]


def _rule(shown):
    return turns_in(shown.panels[0])


def _number(text):
    return numbers_in(text)[0] * (-1 if "−" in text else 1)


def _agrees(printed, filled):
    """What is printed for the pupil is also in the key, and something is left to do."""
    pairs = [pair for rows in zip(printed, filled, strict=True) for pair in zip(*rows, strict=True)]
    return all(one in ("", other) for one, other in pairs) and ("",) in {p[:1] for p in pairs}


def play(question, answer, shown):
    [board], [moves] = question.sources, numbers_in(shown.instructions)
    walk = ant.walk(states(question)[0], _rule(shown), moves)[1:]
    assert states(answer) == walk and {one.at for one in walk} <= grid(board.figure).cells
    counts = [len(one.colors) for one in walk]
    assert answer.rows[0][1:] == list(map(str, counts)) and _agrees(question.rows, answer.rows)
    assert len(board.tiles) == 1 + max(counts)


def steps(question, answer, shown):
    printed = states(question)
    walk = ant.walk(printed[0], _rule(shown), len(printed) - 1)
    assert states(answer) == walk and printed[-1] is None
    assert all(seen in (None, right) for seen, right in zip(printed, walk, strict=True))
    assert [numbers_in(b.caption) for b in question.sources[1:]] == [
        [n] for n in range(1, len(walk))
    ]
    # Never more than four steps to draw before a check.
    assert "....." not in "".join("." if seen is None else "x" for seen in printed)


def wrong_step(strip, turns):
    [wrong] = [n for n, (a, b) in enumerate(pairwise(strip), 1) if ant.after(a, turns) != b]
    return wrong


def mistake(question, answer, shown):
    strip, turns, [reply] = states(question), _rule(shown), answer.replies
    wrong = wrong_step(strip, turns)
    before, seen, right = strip[wrong - 1], strip[wrong], ant.after(strip[wrong - 1], turns)
    assert numbers_in(reply) == [wrong] and states(answer) == [before, seen, right]
    assert seen.at == ant.ahead(before.at, seen.angle)
    color = before.colors.get(before.at, 0)
    if seen.colors != right.colors:
        assert seen == right._replace(colors=before.colors)
        assert color_in(re.search(r"(stayed|nicht von) \w+", reply)[0]) == color
        return
    is_straight = bool(re.search("straight|geradeaus", reply))
    assert seen.angle == (before.angle if is_straight else (right.angle + 180) % 360)
    rule = reply.split(". ")[-1]
    assert (color_in(rule), turn_in(rule)) == (color, turns[color])


def leave(question, answer, shown):
    cells, start = grid(question.sources[0].figure)
    walk = ant.walk(start, _rule(shown), 30)
    last = next(n for n, state in enumerate(walk) if state.at not in cells)
    [reply], [chips] = answer.replies, [b for b in question.blocks if isinstance(b, Chips)]
    assert numbers_in(reply) == [last, len(walk[last].colors)] and last < len(chips.items)
    edges = ("top|oberen", "right|rechten", "bottom|unteren", "left|linken")
    assert re.search(edges[walk[last].angle // 90], reply)
    step, black = numbers_in(check := question.words[0])
    assert (black, way_in(check)) == (len(walk[step].colors), walk[step].angle)
    assert states(answer) == [walk[(*numbers_in(b.caption), 0)[0]] for b in answer.sources]
    turns = ["R" if (b.angle - a.angle) % 360 == 90 else "L" for a, b in pairwise(walk[: last + 1])]
    assert re.findall(r"\b[RL]\b", answer.words[0].split("(")[0]) == turns


def backwards(question, answer, shown):
    now, *blanks = states(question)
    key = states(answer)
    assert key[0] == now and blanks == [None] * (len(key) - 1)
    assert all(ant.after(earlier, _rule(shown)) == later for later, earlier in pairwise(key))


def traced(question, answer, shown):
    [moves], turns = numbers_in(shown.instructions), _rule(shown)
    cells, start = grid(question.sources[0].figure)
    walk = ant.walk(start, turns, moves)
    assert states(answer) == [start, walk[-1]] and {state.at for state in walk} <= cells
    met = [state.colors.get(state.at, 0) for state in walk[:-1]]
    colors, letters = (row[1:] for row in answer.rows)
    assert [int(one) if one.isdigit() else int(one != "W") for one in colors] == met
    assert ant.angles("".join(letters), hexagons=len(cells) == 19) == [turns[c] for c in met]
    assert _agrees(question.rows, answer.rows)


def match(question, answer, shown):
    start, *_ = seen = states(question)
    [moves], pictures = numbers_in(shown.instructions), dict(zip("ABCD", seen[4:], strict=True))
    assert [board.caption[-1] for board in question.sources[4:]] == list(pictures)
    rules = next(block.header[1:] for block in question.blocks if hasattr(block, "header"))
    ends = [ant.after(start, ant.angles(rule), moves) for rule in rules]
    fitting = [[letter for letter in pictures if pictures[letter] == end] for end in ends]
    assert fitting == [[letter] for letter in answer.rows[0][1:]]
    for board, state in zip(answer.sources, states(answer), strict=True):
        assert ant.after(start, ant.angles(board.caption[-3:]), moves) == state


@cache
def from_white(steps, angle=0, turns=(90, -90)):
    return ant.after(ant.WHITE._replace(angle=angle), turns, steps)


def phases(question, answer, shown):
    pictures = [large_picture(board.figure) for board in question.sources]
    counts = [numbers_in(board.caption)[0] for board in question.sources]
    assert pictures == [ant.from_corner(from_white(count).colors) for count in counts]
    first, (onset,) = pictures[0], numbers_in(shown.notes[0])
    assert ant.from_corner({(-x, -y): 1 for x, y in first}) == first
    assert ant.from_corner({(-x, y): 1 for x, y in first}) != first
    assert counts[1] < onset == 9977 < counts[2] and numbers_in(answer.sources[2].caption)[1] == 104


def picture(question, answer, shown):
    [moves], turns = numbers_in(shown.instructions), tuple(_rule(shown))
    colors, [board] = from_white(moves, 0, turns).colors, question.sources
    seen = large_picture(board.figure, hexagons=shown.record.grid == "hex")
    count, average, width, factor, estimate = numbers_in(answer.replies[0])
    assert seen == ant.from_corner(colors) and count == len(colors)
    assert numbers_in(board.caption) == [width] == [1 + max(x for x, _ in seen)]
    assert factor == average and estimate == width * average
    least, most = numbers_in(shown.right_answers)
    assert least < count < most and least <= estimate <= most


def highway(question, answer, shown):
    rows = [list(map(_number, row)) for row in answer.rows]
    seen, first = large_picture(question.sources[0].figure), rows[0][0]
    state = from_white(first, way_in(question.words[0]))
    assert ant.from_corner(state.colors) == seen
    [goal], sought = numbers_in(question.words[1]), numbers_in(answer.replies[0])[-1]
    done, reached = first, {}
    for step in sorted([*(row[0] for row in rows), sought]):
        state, done = ant.after(state, (90, -90), step - done), step
        reached[step] = [step, state.at[0], state.at[1] // 2, len(state.colors)]
    assert rows == [reached[row[0]] for row in rows] and reached[sought][3] == goal
    assert all((step - first) % numbers_in(shown.instructions)[1] == 0 for step in reached)
    assert _agrees(question.rows, answer.rows)


CHECKS = {
    "ant.play": (play, [{}]),
    "ant.steps": (
        steps,
        [
            {},
            {"level": "beginner"},
            {"level": "expert", "moves": 12},
            {"rule": "LRUN"},
            {"grid": "hex", "rule": "R2L1N"},
        ],
    ),
    "ant.mistake": (mistake, [{}]),
    "ant.leave": (leave, [{}, {"size": 3}, {"size": 5}]),
    "ant.backwards": (backwards, [{}, {"moves": 7}]),
    "ant.colors": (traced, [{}, {"rule": "LLRR", "moves": 12}]),
    "ant.hexagons": (traced, [{}, {"rule": "L2UR1", "moves": 4}]),
    "ant.match": (match, [{}]),
    "ant.phases": (phases, [{}]),
    "ant.picture": (picture, [{}, {"rule": "L2NNL1L2L1", "grid": "hex", "moves": 1000}]),
    "ant.highway": (highway, [{}]),
}
