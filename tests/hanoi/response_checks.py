"""Checks the typed responses of each exercise against the independent checkers."""

import re
from itertools import groupby, product

from tests.checkers import hanoi
from tests.hanoi import key_checks
from tests.hanoi.key_checks import code_in, figure
from tests.hanoi.running import run, source_of
from tests.readback import towers
from tests.readback.seen import numbers_in
from worksheets.drawing.figure import TINTS
from worksheets.model.blocks import Gap, Ticks

MOST_LISTED = 20
VARIANTS = ("classic", "adjacent", "cyclic")


def only(kind, response):
    """Return the one right answer of a response of this kind."""
    assert response["kind"] == kind
    [right] = response["right"]
    return right


def numbers(responses):
    return [only("number", response) for response in responses]


def rule_of_free(response):
    assert response["kind"] == "free" and not response["right"]
    return response["rule"]


def with_disks(start, way, variant="classic"):
    disks = hanoi.disks_moved(start, way, variant)
    return [[disk, *move] for disk, move in zip(disks, way, strict=True)]


def pictured(piles):
    """Return the rows of the picture from the top, with a column for each peg."""
    height = sum(map(len, piles))
    columns = [[""] * (height - len(pile)) + list(map(str, pile[::-1])) for pile in piles]
    return list(map(list, zip(*columns, strict=True)))


def variant_of(start, way):
    """Return the first rule under which this is a shortest way. A side has no instructions."""
    for variant in VARIANTS:
        if way in hanoi.shortest_ways(start, hanoi.played(start, way)[-1], variant):
            return variant
    raise AssertionError("This is a shortest way under no rule.")


def play(question, answer, responses):
    mat, pieces = (board.figure for board in question.sources)
    [empty], disks = towers.stands(mat), len(towers.lines(pieces, *TINTS))
    film = [move for board in answer.sources for move in towers.leaps(board.figure)]
    variant = variant_of(towers.stands_in(answer.sources)[0], film)
    pegs = hanoi.LETTERS[: len(empty)]
    fewest = []
    for height in range(2, disks + 1):
        start, goal = (hanoi.state(peg * height, len(pegs)) for peg in (pegs[0], pegs[-1]))
        fewest.append(hanoi.distances(start, variant)[goal])
    assert numbers(responses) == fewest == numbers_in(answer.replies[0])[1::2]


def follow(question, answer, responses):
    (start, _), [response] = towers.stands(figure(question)), responses
    end = hanoi.played(start, towers.listed(figure(question)))[-1]
    assert only("grid", response) == pictured(end) == pictured(towers.stands(figure(answer))[1])


def mistake(question, answer, responses):
    [piles], moves = towers.stands(figure(question)), towers.listed(figure(question))
    index = 0
    while hanoi.is_legal(piles, moves[index]):
        piles = hanoi.moved(piles, moves[index])
        index += 1
    expected = [index + 1, hanoi.top(piles, moves[index][0])]
    assert numbers(responses) == expected == numbers_in(answer.replies[0])[:2]


def shortest_way(question, answer, responses, variant="classic"):
    (start, goal), [response] = towers.stands(figure(question)), responses
    ways = hanoi.shortest_ways(start, goal, variant)
    assert response["kind"] == "moves" and towers.listed(figure(answer)) in ways
    if len(ways) > MOST_LISTED:
        assert not response["right"] and numbers_in(response["rule"]) == [len(ways)]
    else:
        assert sorted(response["right"]) == sorted(with_disks(start, way, variant) for way in ways)


def solve(question, answer, responses):
    start, _ = towers.stands(figure(question))
    shortest_way(question, answer, responses, variant_of(start, towers.listed(figure(answer))))


def count(question, answer, responses):
    table, moves, duration, *formula, legend = responses
    fewest = {disks: len(hanoi.tower_moves(disks, "A", "C")) for disks in range(2, 7)}
    rows = [[f"{fewest[n - 1]} + 1 + {fewest[n - 1]}", str(fewest[n])] for n in range(3, 7)]
    assert only("grid", table) == rows == [row[1:] for row in answer.rows[2:]]
    _, disks, pace = numbers_in(question.words[0])
    assert only("number", moves) == 2**disks - 1 == numbers_in(answer.replies[0])[3]
    seconds = (2**disks - 1) * pace
    assert list(map(numbers_in, duration["right"])) == [[seconds], [int(seconds / 60 + 0.5)]]
    assert all(text in answer.replies[0] for text in duration["right"])
    if isinstance(question.blocks[-1], Ticks):
        assert not formula and only("choice", legend) == question.blocks[-1].choices[-1]
        assert answer.replies[-1].lower().startswith(only("choice", legend))
        return
    [far] = numbers_in(question.words[1])
    assert formula[0]["right"] == ["2ⁿ − 1", "2^n - 1"] and "2ⁿ − 1" in answer.replies[1]
    assert only("number", formula[1]) == 2**far - 1 == numbers_in(answer.replies[1])[-1]
    assert rule_of_free(legend) == answer.replies[2]


def graph(question, answer, responses):
    (names, edges, _), (grid, way, *counts) = towers.graph(figure(question)), responses
    solved = key_checks.filled_in(names, edges)
    places = sorted(solved, key=lambda place: (round(place[1], 2), place[0]))
    rows = groupby(places, key=lambda place: round(place[1], 2))
    assert only("grid", grid) == [[solved[place] for place in row] for _, row in rows]
    assert towers.graph(figure(answer))[0] == solved
    route, disks = key_checks.route_asked(question.words[0])
    start = hanoi.state(route[0])
    [moves] = hanoi.shortest_ways(start, hanoi.state(route[-1]))
    assert only("moves", way) == with_disks(start, moves)
    assert re.findall("[ABC]{3}", answer.replies[0]) == route
    assert numbers(counts) == [len(disks), disks.count(3)]


def tree(question, answer, responses):
    boxes, moves, reason, total = responses
    (disks, move, _), _ = towers.tree(figure(question))
    solved, way = key_checks.tree_for(disks, move), hanoi.tower_moves(disks, *move)
    assert towers.tree(figure(answer)) == (solved, way)
    level = [solved]
    for row in only("grid", boxes):
        assert towers.moves_in(" ".join(row)) == [move for _, move, _ in level]
        level = [box for _, _, below in level for box in below]
    assert not level
    assert only("moves", moves) == with_disks(hanoi.state(move[0] * disks), way)
    [taller] = numbers_in(question.words[0])
    assert only("number", total) == 2**taller - 1 == numbers_in(answer.replies[0])[-1]
    assert answer.replies[0].partition(". ")[0] + "." == rule_of_free(reason)


def trace(question, answer, responses):
    (calls, printed), (table, stack) = run(source_of(code_in(question))), responses
    lines = {opened[-1]: [line, str(n)] for n, (line, opened) in enumerate(printed, 1)}
    rows = [[*call, *lines[index]] for index, call in enumerate(calls)]
    assert only("grid", table) == rows[2:] == [row[1:] for row in answer.rows[2:]]
    [line] = numbers_in(question.words[0])
    written = [call for [call] in only("grid", stack)]
    arguments = [re.findall(r"\w+", call)[1:] for call in written]
    assert arguments == [calls[index] for index in printed[line - 1][1]]
    assert "; ".join(written) == answer.replies[0]


def code(question, answer, responses):
    *gaps, first, total, reason = responses
    disks, source, target, _ = re.findall(r"\w+", gaps[-1]["right"][0])
    lines = key_checks.printed_lines(int(disks), source, target)
    assert [line for line, _ in run(source_of(code_in(answer)))[1]] == lines
    assert [len(gap["right"]) for gap in gaps] == [3, 2, 1, 1, 1, 1]
    for texts in map(iter, product(*(gap["right"] for gap in gaps))):
        program = "\n".join(
            "".join(next(texts) if isinstance(piece, Gap) else piece for piece in line)
            for line in code_in(question).lines
        )
        assert [line for line, _ in run(program)[1]] == lines
    assert only("text", first) == lines[0] and lines[0] in answer.replies[0]
    assert only("number", total) == len(lines) == numbers_in(answer.replies[0])[-1]
    assert rule_of_free(reason) == answer.replies[1]


def predict(question, answer, responses):
    disks, way, made, *_ = question.rows[0]
    [move] = towers.moves_in(way)
    rows, piles = key_checks.rows_after(int(disks), *move, int(made))
    table, picture = (only("grid", response) for response in responses)
    assert table == [row[1:] for row in answer.rows[1:]]
    assert [[" ".join(cell.split()) for cell in row] for row in table] == [r[1:] for r in rows[1:]]
    assert picture == pictured(piles) and towers.stands(figure(answer)) == [piles]


CHECKS = {
    "hanoi.play": play,
    "hanoi.follow": follow,
    "hanoi.mistake": mistake,
    "hanoi.complete": shortest_way,
    "hanoi.solve": solve,
    "hanoi.count": count,
    "hanoi.graph": graph,
    "hanoi.tree": tree,
    "hanoi.trace": trace,
    "hanoi.code": code,
    "hanoi.predict": predict,
}


def method(question, answer, responses):
    written, result = responses
    assert written["kind"] == "free" and written["points"] == 6
    assert [str(right) for right in result["right"]] == answer.replies


CHECKS["hanoi.method"] = method
