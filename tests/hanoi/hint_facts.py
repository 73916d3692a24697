"""Whether each hint is true of the printed puzzle; see `tests/teaching/hint_case.py`."""

import re

from tests.checkers import hanoi
from tests.hanoi import key_checks
from tests.hanoi.running import run, source_of
from tests.readback import towers
from tests.readback.seen import numbers_in
from tests.teaching.lessons import boards_of, within
from worksheets.model.blocks import Code, Gap, Question


def _figure(case):
    return boards_of(case.part.question)[0].figure


def game_of(case):
    """The start, the moves that are listed or else each shortest way, and the rule."""
    variant, stands = key_checks.variant_in(case.part.instructions), towers.stands(_figure(case))
    if case.name in ("hanoi.follow", "hanoi.mistake"):
        return stands[0], [towers.listed(_figure(case))], variant
    if case.name == "hanoi.play":
        pegs = len(stands[0])
        stands = [hanoi.state(3 * hanoi.LETTERS[peg], pegs) for peg in (0, pegs - 1)]
    return stands[0], hanoi.shortest_ways(*stands, variant), variant


def _some_way(test):
    """`test` gets a way's moves, their disks and its states, up to the move with this number."""

    def fact(case, **values):
        start, ways, variant = game_of(case)
        ways = [way[: values.get("number", values.get("count"))] for way in ways]
        return any(
            test(
                way,
                hanoi.disks_moved(start, way, variant),
                hanoi.played(start, way, variant),
                **values,
            )
            for way in ways
        )

    return fact


def _is(text, move):
    return towers.moves_in(text) == [move]


def _position(way, disks, states, number, places):
    position = hanoi.name(states[number])
    expected = [(str(len(position) - index), peg) for index, peg in enumerate(position)]
    return re.findall(r"(\d) \w+ ([A-D])", places) == expected


def _largest_moves(way, disks, states, disk, number, move):
    return disks.index(disk) == number - 1 and _is(move, way[-1])


def _top_disk(case, peg, disk):
    start, [way], _ = game_of(case)
    return way[0][0] == peg and hanoi.top(start, peg) == disk


def _corner(case, one, other, position):
    names, _, _ = towers.graph(_figure(case))
    shown = set(names.values())
    is_third = key_checks.next_to(one) & key_checks.next_to(other) == {position}
    return is_third and {one, other} <= shown and position not in shown


def _first_step(case, start, position):
    [question] = within(case.part.question, Question)
    return key_checks.route_asked(question.prompt)[0][:2] == [start, position]


def _top_box(case):
    return towers.tree(_figure(case))[0][1]


def _left_box(case, move):
    source, [spare] = _top_box(case)[0], set("ABC") - set(_top_box(case))
    return _is(move, source + spare)


def _next_call(case, number, call):
    calls, _ = run(source_of(*within(case.part.question, Code)))
    return re.findall(r"\b\w\b", call) == calls[number - 1]


def _row(case, disk):
    return next(
        r for r in key_checks.predicted_rows(case.part.instructions)[0] if r[0] == str(disk)
    )


def _has_moved(case, disk):
    return _row(case, disk)[4] == _row(case, disk)[1][-1]


FACTS = {
    "largest": _some_way(lambda way, disks, states, disk: max(disks) == disk),
    "largest_moves": _some_way(_largest_moves),
    "move": _some_way(lambda way, disks, states, number, move: _is(move, way[number - 1])),
    "top_disk": _top_disk,
    "position": _some_way(_position),
    "ends_on": _some_way(
        lambda way, disks, states, disk, peg: hanoi.name(states[-1])[-disk] == peg
    ),
    "allowed": _some_way(lambda way, disks, states, count: len(way) == count > 0),
    "which_disk": _some_way(lambda way, disks, states, number, disk: disks[number - 1] == disk),
    "twice": lambda case, disks, smaller: disks == smaller + 1,
    "sum": lambda case, disks, **said: sum(numbers_in(said["sum"])) == 2**disks - 1,
    "corner": _corner,
    "first_step": _first_step,
    "spare": lambda case, move, peg: _is(move, _top_box(case)) and peg not in _top_box(case),
    "left_box": _left_box,
    "next_call": _next_call,
    "gap": lambda case, text: list(within(case.part.question, Gap))[2].answer == text,
    "base_test": lambda case, test: test in source_of(*within(case.part.answer, Code)),
    "has_moved": _has_moved,
    "not_moved": lambda case, disk: not _has_moved(case, disk),
    "smaller_tower": lambda case, disk, move, count: (
        _row(case, disk)[1:3] == [" ".join(move.split()), str(count)]
    ),
    "own_move": lambda case, disk, number, peg: _row(case, disk)[3:] == [number, peg],
}
