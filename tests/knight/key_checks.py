"""For each knight's exercise: solve what the pupil sees, and compare with the key."""

import re
from itertools import combinations, islice, pairwise

from tests.checkers import knight
from tests.readback.seen import numbers_beside_squares, numbers_in
from worksheets.drawing.figure import Circle, Line, Text


def jumps(board, square, visited=()):
    return [to for to in board.squares if knight.is_jump(square, to) and to not in visited]


def best_jumps(board, visited, square):
    """Warnsdorff's counts, and the squares with the smallest in reading order."""
    counts = {to: len(jumps(board, to, visited)) for to in jumps(board, square, visited)}
    return counts, [to for to, count in counts.items() if count == min(counts.values())]


def _drawn_tour(answer, closed=False):
    numbered, drawn = answer.boards[:2]
    route = numbered.route
    assert knight.is_tour(route, numbered.rows, numbered.columns, closed, numbered.holes)
    assert drawn.holes == numbered.holes
    assert drawn.lines == [[route[-1], route[0]]] * closed + [route] and drawn.rings == {route[0]}
    return route


def _endings(board, begun, closed=False):
    tours = knight.fillings(board.rows, board.columns, dict(enumerate(begun)), board.holes)
    return (list(tour) for tour in tours if not closed or knight.is_jump(tour[0], tour[-1]))


def tour(question, answer, shown):
    [board], closed = question.boards, "closed" in shown.title or "geschlossen" in shown.title
    route, begun = _drawn_tour(answer, closed), board.route
    assert begun == route[: len(begun)] != route and board.rings == {begun[-1]}
    assert answer.boards[0].bold == set(route) - set(begun)
    assert max(numbers_in(shown.instructions)) == len(route)
    printed, stated = [b.route for b in answer.boards if b.texts], numbers_in(shown.right_answers)
    if len(route) in stated:
        assert max(stated) == len(route) and printed == [route]
    else:
        assert sorted(printed) == sorted(_endings(board, begun, closed))
        assert (stated or [1]) == [len(printed)]


def moves(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    [square] = board.pieces
    assert not board.rings and solved.rings == set(jumps(board, square))
    assert numbers_in(*answer.replies) == [len(solved.rings)]


def degrees(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    assert solved.texts == {square: str(len(jumps(board, square))) for square in board.squares}
    assert len(board.texts) == 1 and board.texts.items() <= solved.texts.items()
    counts = [int(solved.texts[square]) for square in board.squares]
    assert numbers_in(*answer.replies)[1:] == [counts[0], max(counts)]


def fill(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    found = knight.fillings(board.rows, board.columns, board.numbered, board.holes)
    assert list(found) == [tuple(solved.route)] and solved.holes == board.holes
    assert solved.bold == set(solved.texts) - set(board.texts) != set()


def verse(question, answer, shown):
    [board], [numbered, drawn] = question.boards, answer.boards
    givens = {int(text) - 1: square for square, [text] in board.small.items()}
    [route] = knight.fillings(board.rows, board.columns, givens, board.holes)
    assert drawn.lines == [list(route)]
    assert numbered.small == {square: [str(n)] for n, square in enumerate(route, 1)}
    read = "".join(board.texts.get(square, "") for square in route)
    letters = ["".join(filter(str.isalnum, text)).casefold() for text in (read, *answer.replies)]
    assert letters[0] == letters[1] != ""


def warnsdorff(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    [square] = board.pieces
    counts, best = best_jumps(board, board.crosses | {square}, square)
    assert not board.texts and len(counts) > 1
    assert solved.texts == {to: str(count) for to, count in counts.items()}
    assert list(solved.rings) == board.named(answer.caption) == best[:1]
    assert bool(re.search("ties|Gleichstand", answer.caption)) == (len(best) > 1)


def can_finish_by_rule(board, route):
    best = best_jumps(board, route, route[-1])[1]
    return len(route) == len(board.squares) or any(
        can_finish_by_rule(board, [*route, to]) for to in best
    )


def stuck(question, answer, shown):
    [board, spare], [where, rest], rescue = question.boards, answer.replies, _drawn_tour(answer)
    run = board.route
    assert not spare.texts and numbers_in(shown.instructions) == [len(run)]
    assert len(run) < len(board.squares) and not jumps(board, run[-1], run)
    assert all(run[n] in best_jumps(board, run[:n], run[n - 1])[1] for n in range(1, len(run)))
    keep = next(n for n in range(len(run), 0, -1) if can_finish_by_rule(board, run[:n]))
    assert rescue[:keep] == run[:keep]
    assert sorted((run[keep], rescue[keep])) == best_jumps(board, run[:keep], run[keep - 1])[1]
    counts = best_jumps(board, run[:keep], run[keep - 1])[0]
    assert numbers_beside_squares(where) == [keep, counts[rescue[keep]]]
    assert board.named(where) == [run[keep - 1], run[keep], rescue[keep]]
    named, length = board.named(rest), len(rescue) - keep
    listed = [run[:keep] + named[at : at + length] for at in range(0, len(named), length)]
    every = list(islice(_endings(board, rescue[: keep + 1]), 5))
    assert listed[0] == rescue and sorted(listed) == (sorted(every) if len(every) < 5 else [rescue])


def _cross(a, b, c, d):
    def side(p, q, r):
        return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])

    return side(a, b, c) * side(a, b, d) < -1e-9 and side(c, d, a) * side(c, d, b) < -1e-9


def graph(question, answer, shown):
    [board], solved, shapes = question.boards, answer.boards[0], answer.sources[0].figure.shapes
    labels = (s for s in shapes if isinstance(s, Text) and s.role == "note" and s.text != "1")
    nodes = {(label.x, label.y): board.named(label.text)[0] for label in labels}
    lines = [s for s in shapes if isinstance(s, Line)]
    edges = [s.points for s in question.sources[0].figure.shapes if s.role == "edge"]
    links = {frozenset(p) for p in combinations(nodes.values(), 2) if knight.is_jump(*p)}
    assert {frozenset(map(nodes.get, edge)) for edge in edges} == links
    assert not any(_cross(*one, *other) for one, other in combinations(edges, 2))
    route, is_cycle = solved.route, len(nodes) < len(board.squares) or board.rows == board.columns
    steps = list(pairwise(route + route[:1] * is_cycle))
    assert sorted(route) == sorted(nodes.values()) and all(knight.is_jump(*p) for p in steps)
    assert [tuple(map(nodes.get, s.points)) for s in lines if s.role == "route"] == steps
    [ring] = [s for s in shapes if isinstance(s, Circle) and s.role == "node"]
    assert board.route == [nodes[ring.x, ring.y]] == route[:1]
    routes = [route[:1]]
    for _ in route[1:]:
        routes = [[*r, to] for r in routes for to in jumps(board, r[-1], r) if to in route]
    routes = [r for r in routes if not is_cycle or knight.is_jump(r[-1], r[0])]
    assert sorted(seen.route for seen in answer.boards) == sorted(routes)
    assert (numbers_in(shown.right_answers) or [1]) == [len(routes)]


def colors(question, answer, shown):
    [board], shapes = question.boards, question.sources[0].figure.shapes
    middles = (
        [sum(axis) / 2 for axis in zip(*s.points, strict=True)] for s in shapes if s.role == "hatch"
    )
    striped = {(int(y), int(x)) for x, y in middles}
    assert all((a in striped) != (b in striped) for a in board.squares for b in jumps(board, a))
    counts = [len(striped), len(board.squares) - len(striped)]
    assert numbers_in(answer.replies[0]) == counts and counts[0] == counts[1] + 1
    assert numbers_in(answer.replies[-1]) == [1, len(board.squares), len(striped)]


def close(question, answer, shown):
    board, closed = question.boards[0], _drawn_tour(answer, closed=True)
    assert knight.is_tour(board.route, board.rows, board.columns)
    ways = [([], [], board.route)]
    while not (done := [way for way in ways if knight.is_jump(way[2][0], way[2][-1])]):
        ways = [
            (
                [*numbers, n],
                [*named, route[n - 1], route[-1], route[n]],
                route[:n] + route[n:][::-1],
            )
            for numbers, named, route in ways
            for n in range(1, len(route) - 1)
            if knight.is_jump(route[n - 1], route[-1])
        ]
    [reply] = answer.replies
    assert done == [(numbers_beside_squares(reply), board.named(reply), closed)] and done[0][0]


CHECKS = {
    "knight.tour": (
        tour,
        [
            {},
            {"size": "5x6", "closed": True},
            {"size": "3x4", "start": "d2"},
            {"size": 5, "head_start": 15},
            {"size": 4, "holes": "a1,a4,d1,d4", "closed": True},
            {"size": 6, "holes": "c3,d3"},
        ],
    ),
    "knight.moves": (moves, [{}, {"size": 3}]),
    "knight.degrees": (degrees, [{}, {"size": "3x5"}]),
    "knight.fill": (
        fill,
        [
            {},
            {"size": 5, "level": "expert"},
            {"size": "4x5", "level": "hard"},
            {"size": 5, "holes": "c3"},
        ],
    ),
    "knight.verse": (
        verse,
        [{}, {"text": "Grüße aus Köln"}, {"unit": "words"}, {"holes": "b2,c4"}],
    ),
    "knight.warnsdorff": (warnsdorff, [{}, {"size": 5}, {"size": 8}]),
    "knight.stuck": (stuck, [{}, {"size": 5}, {"size": 8}]),
    "knight.graph": (graph, [{}, {"size": "cross"}, {"size": 3}]),
    "knight.colors": (colors, [{}, {"size": "3x7"}]),
    "knight.close": (close, [{}, {"size": "5x6", "level": "hard"}]),
}
