"""For each Hanoi exercise: solve what the pupil sees, and compare with the key."""

import re
from itertools import pairwise, product

from tests.checkers import hanoi
from tests.hanoi.running import run, source_of
from tests.readback import towers
from tests.readback.seen import numbers_in
from worksheets.drawing.figure import TINTS
from worksheets.model.blocks import Code, Gap


def figure(side):
    return side.sources[0].figure


def variant_in(instructions):
    if "→" in instructions:
        return "cyclic"
    return "adjacent" if re.search("next to it|Nachbarstab", instructions) else "classic"


def play(question, answer, shown):
    mat, pieces = (board.figure for board in question.sources)
    [empty], variant = towers.stands(mat), variant_in(shown.instructions)
    disks = sorted(map(towers.extent, towers.lines(pieces, *TINTS)), key=lambda disk: disk[2])
    numbers = [int(towers.text_at(pieces, x, y)) for x, y, _, _ in disks]
    assert numbers == list(range(1, len(disks) + 1)) and mat.box.width == pieces.box.width
    assert disks[-1][2] < mat.box.width / len(empty) and sum(d[2] for d in disks) < mat.box.width
    last = hanoi.LETTERS[len(empty) - 1]
    assert f" {last}." in shown.instructions

    def ends(count):
        return hanoi.state("A" * count, len(empty)), hanoi.state(last * count, len(empty))

    fewest = {n: hanoi.distances(ends(n)[0], variant)[ends(n)[1]] for n in numbers[1:]}
    assert numbers_in(answer.replies[0]) == [n for pair in fewest.items() for n in pair]
    frames = towers.stands_in(answer.sources)
    arrows = [move for board in answer.sources for move in towers.leaps(board.figure)]
    filmed = len(hanoi.name(frames[0]))
    assert arrows in hanoi.shortest_ways(*ends(filmed), variant)
    assert frames == hanoi.played(frames[0], arrows, variant)
    assert arrows == [move for board in answer.sources for move in towers.moves_in(board.caption)]
    for way in filter(None, map(towers.moves_in, answer.words)):
        assert way in hanoi.shortest_ways(*ends(len(disks)), variant)


def follow(question, answer, shown):
    (start, empty), moves = towers.stands(figure(question)), towers.listed(figure(question))
    assert not any(empty) and towers.listed(figure(answer)) == moves
    assert towers.stands(figure(answer)) == [start, hanoi.played(start, moves)[-1]]


def mistake(question, answer, shown):
    [piles], moves = towers.stands(figure(question)), towers.listed(figure(question))
    number = 0
    while hanoi.is_legal(piles, move := moves[number]):
        piles, number = hanoi.moved(piles, move), number + 1
    assert numbers_in(answer.replies[0]) == [number + 1, *(hanoi.top(piles, p) for p in move)]
    assert towers.stands(figure(answer))[1] == hanoi.moved(piles, move)
    assert towers.leaps(figure(answer)) == [move]


def solve(question, answer, shown):
    ends, asked = towers.stands(figure(question)), towers.listed(figure(question))
    ways = hanoi.shortest_ways(*ends, variant_in(shown.instructions))
    assert asked == [None] * len(ways[0]) and towers.listed(figure(answer)) in ways
    assert towers.stands(figure(answer)) == ends
    assert numbers_in(shown.right_answers) == ([len(ways)] if len(ways) > 1 else [])
    assert len(ways) == 1 or shown.record.start in ("AAAA", "AB")


def complete(question, answer, shown):
    asked = towers.listed(figure(question))
    [way] = hanoi.shortest_ways(*towers.stands(figure(question)))
    assert all(given in (None, move) for given, move in zip(asked, way, strict=True))
    assert asked[0] and None in asked and towers.listed(figure(answer)) == way
    bold = [text.role == "answer" for text in towers.texts(figure(answer), ".*→.*")]
    assert bold == [given is None for given in asked]


def count(question, answer, shown):
    for asked, (disks, working, fewest) in zip(question.rows, answer.rows, strict=True):
        assert sum(numbers_in(working)) == int(fewest) == len(hanoi.tower_moves(int(disks), *"AC"))
        assert asked in ([disks, "", ""], [disks, working, fewest])
    lucas, formula, legend = answer.replies
    (year, disks, seconds), [far], [legendary] = map(numbers_in, question.words)
    assert (year, disks, legendary) == (1883, 8, 64)
    *working, minutes = numbers_in(lucas)
    assert working == [127, 1, 127, 255, 255 * seconds] and abs(60 * minutes - working[-1]) <= 30
    assert "2ⁿ − 1" in formula and numbers_in(formula)[-2:] == [far, 2**far - 1]
    assert 18_446_744_073_709_551_615 in numbers_in(legend)
    assert numbers_in(legend)[-3:] == [585, 500, 700]


def next_to(position):
    piles = hanoi.state(position)
    return {hanoi.name(hanoi.moved(piles, move)) for move in hanoi.legal_moves(piles)}


def filled_in(names, edges):
    """Each empty place gets the one position that is a move away from all its neighbours."""
    solved = dict(names)
    for node in (node for node in names if not names[node]):
        around = [names[other] for edge in edges if node in edge for other in edge - {node}]
        [solved[node]] = set.intersection(*map(next_to, around))
    return solved


def route_asked(words):
    start, goal = map(hanoi.state, re.findall(r"\b[ABC]{3}\b", words))
    [way] = hanoi.shortest_ways(start, goal)
    return list(map(hanoi.name, hanoi.played(start, way))), hanoi.disks_moved(start, way)


def graph(question, answer, shown):
    names, edges, marked = towers.graph(figure(question))
    solved, (route, disks) = filled_in(names, edges), route_asked(question.words[0])
    key_names, key_edges, thick = towers.graph(figure(answer))
    assert not marked and solved != names and (key_names, key_edges) == (solved, edges)
    assert sorted(solved.values()) == list(map("".join, product("ABC", repeat=3)))
    links = {frozenset((one, other)) for one in solved.values() for other in next_to(one)}
    assert {frozenset(map(solved.get, edge)) for edge in edges} == links
    assert {frozenset(map(solved.get, edge)) for edge in thick} == set(
        map(frozenset, pairwise(route))
    )
    assert re.findall("[ABC]{3}", answer.replies[0]) == route
    assert numbers_in(answer.replies[0]) == [len(disks), 3]
    assert re.search(["once|einmal", "twice|zweimal"][disks.count(3) - 1], answer.replies[0])


def tree_for(disks, move):
    """The smaller towers are read off the shortest way: where they are when the largest moves."""
    if disks == 1:
        return 1, move, []
    way = hanoi.tower_moves(disks, *move)
    waits = hanoi.name(hanoi.played(hanoi.state(move[0] * disks), way)[len(way) // 2])[-1]
    return disks, move, [tree_for(disks - 1, m) for m in (move[0] + waits, waits + move[1])]


def _fits(asked, solved):
    below = all(_fits(*pair) for pair in zip(asked[2], solved[2], strict=True))
    return below and asked[0] == solved[0] and asked[1] in (None, solved[1])


def tree(question, answer, shown):
    asked, empty = towers.tree(figure(question))
    solved, way = tree_for(*asked[:2]), hanoi.tower_moves(asked[0], *asked[1])
    assert towers.tree(figure(answer)) == (solved, way)
    assert _fits(asked, solved) and asked != solved and empty == [None] * len(way)
    [taller], (*levels, total) = numbers_in(question.words[0]), numbers_in(answer.replies[0])
    assert len(levels) == taller and sum(levels) == total == 2**taller - 1


def code_in(side):
    [code] = [block for block in side.blocks if isinstance(block, Code)]
    return code


def trace(question, answer, shown):
    calls, printed = run(source_of(code_in(question)))
    own = {stack[-1]: [line, str(number)] for number, (line, stack) in enumerate(printed, 1)}
    rows = [[str(index + 1), *call, *own[index]] for index, call in enumerate(calls)]
    assert answer.rows == rows and question.rows[:2] == rows[:2] and not any(question.rows[2][1:])
    [line] = numbers_in(question.words[0])
    named = re.findall(r"\((\d), (\w), (\w), (\w)\)", answer.replies[0].replace('"', ""))
    assert list(map(list, named)) == [calls[index] for index in printed[line - 1][1]]


def job_in(instructions):
    [(disks, source, target)] = re.findall(r"(\d) \D*?\b([ABC]) \w+ ([ABC])\b", instructions)
    return int(disks), source, target


def printed_lines(disks, source, target):
    way = hanoi.tower_moves(disks, source, target)
    moved = hanoi.disks_moved(hanoi.state(source * disks), way)
    return [f"{disk} {a} -> {b}" for disk, (a, b) in zip(moved, way, strict=True)]


def code(question, answer, shown):
    asked, solved = code_in(question), code_in(answer)
    assert asked.lines == solved.lines and solved.filled and not asked.filled
    assert sum(isinstance(piece, Gap) for line in asked.lines for piece in line) == 6
    lines = printed_lines(*job_in(shown.instructions))
    assert [line for line, _ in run(source_of(solved))[1]] == lines
    assert lines[0] in answer.replies[0] and numbers_in(answer.replies[0])[-1] == len(lines)


def predicted_rows(instructions):
    return rows_after(*job_in(instructions), made=numbers_in(instructions)[1])


def rows_after(disks, source, target, made):
    """Play the moves. A disk's tower is on its way from the last time that a larger disk moved."""
    way, start = hanoi.tower_moves(disks, source, target), hanoi.state(source * disks)
    positions, moved = hanoi.played(start, way), hanoi.disks_moved(start, way)
    rows = []
    for disk in range(disks, 0, -1):
        began = max((n for n in range(1, made + 1) if moved[n - 1] > disk), default=0)
        own = moved.index(disk, began)
        cells = disk, "{} → {}".format(*way[own]), made - began, own - began + 1
        rows.append([*map(str, cells), hanoi.name(positions[made])[-disk]])
    return rows, positions[made]


def predict(question, answer, shown):
    rows, piles = predicted_rows(shown.instructions)
    assert [[" ".join(cell.split()) for cell in row] for row in answer.rows] == rows
    assert question.rows == [answer.rows[0], *([row[0], "", "", "", ""] for row in rows[1:])]
    assert towers.stands(figure(answer)) == [piles] and not any(*towers.stands(figure(question)))


_LISTS = [{}, {"level": "beginner"}, {"disks": 5, "level": "expert"}]
_LANGUAGES = [{}, {"code_language": "python"}]
CHECKS = {
    "hanoi.play": (play, [{}, {"disks": 5, "pegs": 4}, {"disks": 3, "variant": "adjacent"}]),
    "hanoi.follow": (follow, _LISTS),
    "hanoi.mistake": (mistake, _LISTS),
    "hanoi.complete": (complete, _LISTS),
    "hanoi.solve": (
        solve,
        [
            {},
            {"level": "expert"},
            {"disks": 2, "level": "expert"},
            {"variant": "adjacent"},
            {"variant": "cyclic", "level": "medium"},
            {"pegs": 4, "level": "medium"},
            {"pegs": 4, "variant": "cyclic"},
            {"pegs": 4, "start": "AAAA"},
            {"start": "AB", "goal": "BA"},
        ],
    ),
    "hanoi.count": (count, [{}]),
    "hanoi.graph": (graph, [{}, {"detour": True}]),
    "hanoi.tree": (tree, [{}]),
    "hanoi.trace": (trace, [*_LANGUAGES, {"disks": 4}]),
    "hanoi.code": (code, _LANGUAGES),
    "hanoi.predict": (predict, [{}, {"disks": 4}, {"disks": 6}]),
}


def method(question, answer, shown):
    """The programs themselves are run in test_methods.py."""
    *_, prompt = question.words
    disks, *watched = numbers_in(re.search(r"\(.*\)", prompt)[0].replace(",", " "))
    moved = hanoi.disks_moved(hanoi.state("A" * disks), hanoi.tower_moves(disks, *"AC"))
    if watched:
        expected = [moved.count(*watched)]
    else:
        expected = [sum(moved)] if "kg" in " ".join(question.words) else moved
    assert list(map(int, answer.replies[0].split())) == expected


CHECKS["hanoi.method"] = (method, [{}, {"code_language": "java"}, {"code_language": "python"}])
