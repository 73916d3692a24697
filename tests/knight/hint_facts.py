"""Whether each hint is true of the printed puzzle; see `tests/teaching/hint_case.py`."""

from tests.checkers import knight
from tests.readback.seen import numbers_in


def _goes(down, right):
    def fact(case):
        [(row, column)] = case.board.pieces
        return (row + down, column + right) in case.board.squares

    return fact


def _near(case, count, number, numbers):
    near = [n + 1 for n in (number - 2, number) if n in case.given]
    return numbers_in(numbers) == near and count == len(near) > 0


def _number_goes(case, number, square):
    board, given = case.board, case.given | {number - 1: case.at(square)}
    is_closed = getattr(case.record, "closed", False)
    tours = knight.fillings(board.rows, board.columns, given, board.holes)
    return number - 1 not in case.given and any(
        knight.is_tour(tour, board.rows, board.columns, is_closed, board.holes) for tour in tours
    )


def _awkward(case, square):
    free = set(case.board.squares) - set(case.given.values()) - case.board.holes
    counts = {at: len(free.intersection(case.moves(at))) for at in free}
    return counts.get(case.at(square)) == min(counts.values()) and not _dead_end(case, square)


def _dead_end(case, square):
    squares = set(case.board.squares) - case.board.holes
    return sum(knight.is_jump(case.at(square), to) for to in squares) == 1


def _few_edges(case, square):
    counts = [len(case.moves(at)) for at in case.board.squares]
    return len(case.moves(case.at(square))) == min(counts)


def _is_a_tie(case, number):
    counts = sorted(len(case.moves(to)) for to in case.moves(case.given[number - 1]))
    return number == len(case.given) and counts[0] == counts[1]


def _reversed_after(route, number):
    return route[:number] + route[number:][::-1]


def _closes(route, number):
    return knight.is_jump(route[number - 1], route[-1]) and knight.is_jump(route[number], route[0])


def _choices(case, numbers):
    named = numbers_in(numbers)
    return named == case.pivots and any(_closes(case.board.route, number) for number in named)


def _first_change(case, number):
    route = _reversed_after(case.board.route, number)
    return number in case.pivots and any(_closes(route, n) for n in range(1, len(route) - 1))


FACTS = {
    "two_up": _goes(-2, 0),
    "two_down": _goes(2, 0),
    "two_left": _goes(0, -2),
    "two_right": _goes(0, 2),
    "reaches": lambda case, square: case.at(square) in case.moves(*case.board.pieces),
    "degree": lambda case, square, moves: (
        len(case.moves(case.at(square))) == moves
        and case.at(square) not in case.board.texts
        and all(case.at(square) in case.moves(at) for at in case.board.pieces)
    ),
    "number": lambda case, number: number - 1 not in case.given,
    "near": _near,
    "number_goes": _number_goes,
    "awkward": _awkward,
    "dead_end": _dead_end,
    "count_from": lambda case, square: case.at(square) == case.board.route[-1],
    "free_squares": lambda case, count: len(case.moves(*case.board.pieces)) == count,
    "cover": lambda case, first, last: 1 < first <= last == len(case.board.route),
    "count_again": _is_a_tie,
    "few_edges": _few_edges,
    "same_colour": lambda case, last: last == len(case.board.squares) and last % 2 == 1,
    "from_the_end": lambda case, last: last == len(case.board.route),
    "choices": _choices,
    "first_change": _first_change,
}
