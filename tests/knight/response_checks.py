"""Checks the typed responses of each exercise against the independent checkers."""

import re
from itertools import islice

from tests.checkers import knight
from tests.knight.key_checks import best_jumps, can_finish_by_rule, jumps
from tests.readback.seen import numbers_beside_squares, numbers_in


def rows_of(board, texts):
    return [
        [str(texts.get((row, column), "")) for column in range(board.columns)]
        for row in range(board.rows)
    ]


def numbered(board, route):
    return rows_of(board, {square: number for number, square in enumerate(route, 1)})


def as_json(squares):
    return [list(square) for square in squares]


def check(response, kind, every, printed):
    """Assert that the response lists `every` answer, with the printed one, or none of over 20."""
    every = list(islice(every, 21))
    assert response["kind"] == kind
    if len(every) > 20:
        assert response["right"] == [] and response["rule"]
    else:
        assert sorted(response["right"]) == sorted(every) and printed in every


def check_numbers(responses, right, printed):
    for response, number, shown in zip(responses, right, printed, strict=True):
        check(response, "number", [number], shown)


def tour(question, answer, responses):
    [board], [numbering] = question.boards, responses
    solved, drawn = answer.boards[:2]
    closed = len(drawn.lines) > 1
    tours = knight.tours_from(board.rows, board.columns, board.holes, board.route, closed)
    check(numbering, "grid", (numbered(board, t) for t in tours), rows_of(solved, solved.texts))
    if not numbering["right"]:
        assert max(numbers_in(numbering["rule"])) == len(solved.route)


def moves(question, answer, responses):
    [board], [solved], [circled, count] = question.boards, answer.boards, responses
    targets = jumps(board, *board.pieces)
    check(circled, "squares", [as_json(targets)], as_json(sorted(solved.rings)))
    check_numbers([count], [len(targets)], numbers_in(*answer.replies))


def degrees(question, answer, responses):
    [board], [solved], [counting, pattern] = question.boards, answer.boards, responses
    counts = {square: len(jumps(board, square)) for square in board.squares}
    check(counting, "grid", [rows_of(board, counts)], rows_of(solved, solved.texts))
    assert pattern["kind"] == "free" and [pattern["rule"]] == answer.replies


def fill(question, answer, responses):
    [board], [solved], [numbering] = question.boards, answer.boards, responses
    tours = knight.fillings(board.rows, board.columns, board.numbered, board.holes)
    check(numbering, "grid", (numbered(board, t) for t in tours), rows_of(solved, solved.texts))


def _letters(text):
    return "".join(filter(str.isalnum, text)).casefold()


def verse(question, answer, responses):
    [board], [text] = question.boards, responses
    givens = {int(number) - 1: square for square, [number] in board.small.items()}
    tours = knight.fillings(board.rows, board.columns, givens, board.holes)
    readings = ["".join(board.texts.get(square, "") for square in route) for route in tours]
    assert text["kind"] == "text" and text["right"] == answer.replies
    assert list(map(_letters, text["right"])) == list(map(_letters, readings))


def warnsdorff(question, answer, responses):
    [board], [solved], [counting, chosen] = question.boards, answer.boards, responses
    [square] = board.pieces
    counts, best = best_jumps(board, board.crosses | {square}, square)
    check(counting, "grid", [rows_of(board, counts)], rows_of(solved, solved.texts))
    check(chosen, "squares", [as_json(best[:1])], as_json(solved.rings))


def stuck(question, answer, responses):
    board, [where, rest], [number, tie, ending] = question.boards[0], answer.replies, responses
    run = board.route
    keep = next(n for n in range(len(run), 0, -1) if can_finish_by_rule(board, run[:n]))
    _, tied = best_jumps(board, run[:keep], run[keep - 1])
    check_numbers([number], [keep], numbers_beside_squares(where)[:1])
    check(tie, "squares", [as_json(tied)], as_json(sorted(board.named(where)[1:])))
    [other] = set(tied) - {run[keep]}
    tours = knight.tours_from(board.rows, board.columns, (), [*run[:keep], other])
    printed = board.named(rest)[: len(board.squares) - keep]
    check(ending, "moves", (as_json(route[keep:]) for route in tours), as_json(printed))


def graph(question, answer, responses):
    [board], solved, [numbering] = question.boards, answer.boards[0], responses
    shaded = [s for s in question.sources[0].figure.shapes if s.role == "shade"]
    missing = {(int(shape.y), int(shape.x)) for shape in shaded}
    tours = knight.tours_from(board.rows, board.columns, missing, board.route, bool(missing))
    check(numbering, "grid", (numbered(board, t) for t in tours), rows_of(solved, solved.texts))


def colors(question, answer, responses):
    [board], [*counts, jump, last, closed, colour, why] = question.boards, responses
    striped, white = len(board.stripes), len(board.squares) - len(board.stripes)
    check_numbers(counts, [striped, white], numbers_in(answer.replies[0]))
    assert [free["rule"] for free in (jump, last, closed)] == answer.replies[1:4]
    where, reason = answer.replies[4].split(". ", 1)
    [word] = colour["right"]
    assert re.fullmatch("striped|gestreift" if striped > white else "white|weiß", word)
    assert word in where and why["rule"] == reason


def close(question, answer, responses):
    board, solved, [numbering, *joins] = question.boards[0], answer.boards[0], responses
    ways = [([], board.route)]
    for _ in joins:
        ways = [
            ([*squares, route[n - 1]], route[:n] + route[n:][::-1])
            for squares, route in ways
            for n in range(1, len(route) - 1)
            if knight.is_jump(route[n - 1], route[-1])
        ]
    [(squares, route)] = [way for way in ways if knight.is_jump(way[1][0], way[1][-1])]
    check(numbering, "grid", [numbered(board, route)], rows_of(solved, solved.texts))
    assert {join["kind"] for join in joins} == {"text"}
    assert [board.named(*join["right"]) for join in joins] == [[square] for square in squares]
    assert board.named(*answer.replies)[::3] == squares


CHECKS = {
    "knight.tour": tour,
    "knight.moves": moves,
    "knight.degrees": degrees,
    "knight.fill": fill,
    "knight.verse": verse,
    "knight.warnsdorff": warnsdorff,
    "knight.stuck": stuck,
    "knight.graph": graph,
    "knight.colors": colors,
    "knight.close": close,
}
