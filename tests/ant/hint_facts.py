"""Whether each hint is true of the printed puzzle; see `tests/teaching/hint_case.py`."""

from tests.ant.key_checks import wrong_step
from tests.ant.pictures import halves, ringed_cell
from tests.checkers import ant
from tests.readback.ant import color_in, grid, large_picture, turn_in, turns_in, way_in
from tests.readback.seen import numbers_in
from tests.teaching.lessons import boards_of, within
from worksheets.model.blocks import Table


def _states(blocks):
    return [grid(board.figure).state for board in boards_of(blocks)]


def _start(case):
    return _states(case.part.question)[0]


def _under(state):
    return state.colors.get(state.at, 0)


def _turns(case):
    return turns_in(case.part.panels[0])


def _picture(case, key, **values):
    """Return the figure on the card with this hint."""
    [text] = [h.text for h in case.hints if h.key == key and values.items() <= h.values.items()]
    [card] = [card for card in case.cards if card == text]
    return card.figure


def _step(case, number, color, turn, way):
    before, after = ant.walk(_start(case), _turns(case), number)[-2:]
    told = color_in(color), turn_in(turn), way_in(way)
    is_shown = halves(_picture(case, "step", number=number)) == [before, after]
    return is_shown and told == (_under(before), _turns(case)[_under(before)], after.angle)


def _underfoot(case, color):
    figure, start = _picture(case, "underfoot"), _start(case)
    is_shown = grid(figure).state == start and ringed_cell(figure) == start.at
    return is_shown and color_in(color) == _under(start)


def _behind(case):
    figure = _picture(case, "behind")
    return grid(figure).state == _start(case) and ringed_cell(figure) == _earlier(case).at


def _faced(case, way):
    earlier = _earlier(case)
    return grid(_picture(case, "faced")).state == earlier and way_in(way) == earlier.angle


def _first_turn(case, rule, turn):
    start, turns = _start(case), ant.angles(rule)
    is_shown = halves(_picture(case, "first_turn")) == [start, ant.after(start, turns)]
    return is_shown and rule in _table(case).header and turn_in(turn) == turns[_under(start)]


def _suspects(case, first, last):
    strip = _states(case.part.question)
    return 1 <= first <= wrong_step(strip, _turns(case)) <= last < len(strip)


def _has_right_colors(case):
    strip = _states(case.part.question)
    wrong = wrong_step(strip, _turns(case))
    return strip[wrong].colors == ant.after(strip[wrong - 1], _turns(case)).colors


def _earlier(case):
    earlier = _states(case.part.answer)[1]
    assert ant.after(earlier, _turns(case)) == _start(case)
    return earlier


def _table(case):
    [table] = within(case.part.question, Table)
    return table


def _left_over(case, letter):
    [moves] = numbers_in(case.part.instructions)
    ends = [ant.after(_start(case), ant.angles(rule), moves) for rule in _table(case).header[1:]]
    return _states(case.part.question)["ABCD".index(letter) - 4] not in ends


def _width(case, count):
    [board] = boards_of(case.part.question)
    return count == len({x for x, _ in large_picture(board.figure, case.record.grid == "hex")})


def _gain(case, count):
    first, second = (numbers_in(row[-1])[0] for row in _table(case).rows[:2])
    return count == second - first


def _rounds(case, first, last, count):
    steps = [numbers_in(row[0])[0] for row in _table(case).rows]
    return (first, last, count * (steps[1] - steps[0])) == (steps[0], steps[-1], last - first)


FACTS = {
    "step": _step,
    "underfoot": _underfoot,
    "suspects": _suspects,
    "watch_turn": _has_right_colors,
    "watch_color": lambda case: not _has_right_colors(case),
    "came_from": lambda case, color: color_in(color) == _under(_earlier(case)),
    "faced": _faced,
    "first_turn": _first_turn,
    "left_over": _left_over,
    "order": lambda case: len(boards_of(case.part.question)) == 3,
    "behind": _behind,
    "width": _width,
    "gain": _gain,
    "rounds": _rounds,
}
