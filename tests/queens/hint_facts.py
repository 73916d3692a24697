"""Whether each hint and its picture are true of the puzzle; see `tests/teaching/hint_case.py`."""

from math import floor

from tests.checkers import queens
from tests.readback.figures import read_boards
from tests.readback.seen import numbers_in
from tests.teaching.lessons import within
from worksheets.drawing.figure import Line, Rect
from worksheets.model.blocks import Gap


class Picture:
    """What the picture beside the hint with this key shows."""

    def __init__(self, case, key):
        [text] = [hint.text for hint in case.hints if hint.key == key]
        [figure] = [card.figure for card in case.cards if card == text]
        [self.board] = read_boards(figure)
        self.queens = self.board.queens
        self._frames = [s for s in figure.shapes if isinstance(s, Rect) and s.role == "route"]
        self._lines = [s for s in figure.shapes if isinstance(s, Line)]

    @property
    def square(self):
        [frame] = self._frames
        assert frame.width == frame.height == 1
        return frame.y, frame.x

    @property
    def row(self):
        [frame] = self._frames
        assert (frame.x, frame.width, frame.height) == (0, self.board.columns, 1)
        return frame.y

    @property
    def arrows(self):
        """The step from the marked square to each square in which an arrow ends."""
        shafts = [line for line in self._lines if line.role == "arrow" and len(line.points) == 2]
        row, column = self.square
        return {(floor(y) - row, floor(x) - column) for _, (x, y) in (s.points for s in shafts)}

    @property
    def hatched(self):
        lines = [line.points for line in self._lines if line.role == "hatch"]
        return {(floor((y1 + y2) / 2), floor((x1 + x2) / 2)) for (x1, y1), (x2, y2) in lines}


FACTS = {}


def about_picture(key):
    """Make the function the fact of this hint. It gets the case, the picture and the values."""

    def register(fact):
        FACTS[key] = lambda case, **values: fact(case, Picture(case, key), **values)
        return fact

    return register


def _marks_a_queen(case, picture):
    return picture.queens == case.board.queens and picture.square in case.board.queens


def _steps_from(square, others):
    return {(row - square[0], column - square[1]) for row, column in others}


def _is_diagonal(down, right):
    return abs(down) == abs(right) > 0


def _arrows_go_along(line, case, picture):
    """Tell whether there is an arrow to each neighbour on this kind of line, and to no other."""
    steps = _steps_from(picture.square, case.board.squares)
    return picture.arrows == {s for s in steps if line(*s) and max(map(abs, s)) == 1}


@about_picture("straight")
def _straight(case, picture):
    is_straight = all(0 in step for step in _steps_from(picture.square, picture.board.crosses))
    return _marks_a_queen(case, picture) and is_straight


@about_picture("diagonals")
def _diagonals(case, picture, count):
    steps = _steps_from(picture.square, case.board.squares)
    return (
        picture.square == Picture(case, "straight").square
        and count == sum(_is_diagonal(*step) for step in steps)
        and _arrows_go_along(_is_diagonal, case, picture)
    )


@about_picture("attacked")
def _attacked(case, picture):
    return picture.queens == case.board.queens and case.attacked(picture.square)


@about_picture("first_queen")
def _first_queen(case, picture):
    return not picture.queens and _starts_a_solution(case, [picture.square])


@about_picture("second_queen")
def _second_queen(case, picture):
    first = Picture(case, "first_queen").square
    return picture.queens == {first} and _starts_a_solution(case, [first, picture.square])


def _starts_a_solution(case, squares):
    is_from_the_top = [row for row, _ in squares] == list(range(len(squares)))
    return is_from_the_top and any(set(squares) <= one for one in case.completions)


@about_picture("may_stand")
def _may_stand(case, picture):
    is_missing = any(picture.square in one - case.board.queens for one in case.completions)
    return picture.queens == case.board.queens and is_missing


@about_picture("look_at_row")
def _look_at_row(case, picture):
    return picture.queens == case.board.queens and picture.row not in dict(case.board.queens)


@about_picture("free_in_row")
def _free_in_row(case, picture, count):
    is_same_row = picture.row == Picture(case, "look_at_row").row
    return is_same_row and len(case.safe_in(picture.row)) == count


@about_picture("a_queen")
def _a_queen(case, picture):
    return _may_stand(case, picture) and picture.square[0] == Picture(case, "look_at_row").row


@about_picture("in_a_pair")
def _in_a_pair(case, picture):
    others = case.board.queens - {picture.square}
    return _marks_a_queen(case, picture) and case.attacked(picture.square, others)


def _follows(line):
    def fact(case, picture):
        others = case.board.queens - {picture.square}
        return (
            picture.square == Picture(case, "in_a_pair").square
            and any(line(*step) for step in _steps_from(picture.square, others))
            and _arrows_go_along(line, case, picture)
        )

    return fact


about_picture("follow_row")(_follows(lambda down, right: down == 0))
about_picture("follow_column")(_follows(lambda down, right: right == 0))
about_picture("follow_diagonal")(_follows(_is_diagonal))


@about_picture("she_attacks")
def _she_attacks(case, picture):
    [pair] = picture.board.lines
    return set(pair) <= case.board.queens and picture.square in pair and queens.threatens(*pair)


@about_picture("test_square")
def _test_square(case, picture, square):
    is_asked = case.board.texts.get(picture.square) == "?"
    return picture.queens == case.board.queens and is_asked and picture.square == case.at(square)


def _looks(slope):
    def fact(case, picture):
        row, column = Picture(case, "test_square").square
        line = {(row - n, column + slope * n) for n in range(1, row + 1)}
        is_same_square = picture.square == (row, column)
        return is_same_square and picture.arrows == {(-1, slope)} and line & case.board.queens

    return fact


about_picture("look_up")(_looks(0))
about_picture("look_up_left")(_looks(-1))
about_picture("look_up_right")(_looks(1))


@about_picture("attacker")
def _attacker(case, picture, queen, square):
    pair = [case.at(queen), case.at(square)]
    is_attack = pair[0] in case.board.queens and queens.threatens(*pair)
    return is_attack and picture.board.lines == [pair] and pair[1] == picture.square


@about_picture("standing")
def _standing(case, picture, number):
    printed, (_, _, standing), _ = case.trace
    return (number, picture.queens) == (printed, set(standing))


@about_picture("row_done")
def _row_done(case, picture):
    _, _, (event, (row, _), _) = case.trace
    return event == "take-back" and picture.row == row + 1


@about_picture("next_row")
def _next_row(case, picture):
    _, (_, (row, _), _), (_, square, _) = case.trace
    return picture.square == square == (row + 1, 0)


@about_picture("next_square")
def _next_square(case, picture):
    _, (_, (row, column), _), (_, square, _) = case.trace
    return picture.square == square == (row, column + 1)


@about_picture("step")
def _step(case, picture, number, square, test, action):
    printed, _, (event, at, standing) = case.trace
    attackers = {queen for queen in standing if event == "refuse" and queens.threatens(queen, at)}
    told = number, case.at(square), set(case.board.named(test)), action
    return picture.square == at and told == (printed + 1, at, attackers, case.say(f"trace.{event}"))


@about_picture("copy_above")
def _copy_above(case, picture):
    return picture.queens == set(case.node[:-1])


@about_picture("branches")
def _branches(case, picture, count, number):
    safe = case.safe_in(picture.row, case.node[:-1])
    return _copy_above(case, picture) and len(safe) == count and safe[number - 1] == case.node[-1]


@about_picture("new_queen")
def _new_queen(case, picture):
    return _copy_above(case, picture) and picture.square == case.node[-1]


@about_picture("call")
def _call(case, picture, call, square):
    third = sorted(case.board.queens)[2]
    return numbers_in(call) == [2] and case.at(square) == picture.square == third


@about_picture("filled_side")
def _filled_side(case, picture):
    """The hatched part is the side on which the key's program looks straight back."""
    [(row, column)] = picture.board.texts
    lines = ("".join(getattr(p, "answer", p) for p in line) for line in case.part.answer[0].lines)
    straight = next(line for line in lines if " d]" in line)
    indices = straight.split("[")[1:3]
    down, right = (("+ d" in index) - ("- d" in index) for index in indices)
    squares = picture.board.squares
    behind = {(r, c) for r, c in squares if (r - row) * down + (c - column) * right > 0}
    return behind and picture.hatched == behind


@about_picture("this_queen")
def _this_queen(case, picture):
    return _marks_a_queen(case, picture) and picture.square[0] == 0


@about_picture("quarter_turn")
def _quarter_turn(case, picture):
    size = case.board.rows
    turned = queens.turned([(picture.row, column) for column in range(size)], size)
    return {column for _, column in turned} == {size - 1}


@about_picture("lands")
def _lands(case, picture):
    return {picture.square} == queens.turned([min(case.board.queens)], case.board.rows)


@about_picture("first_board")
def _first_board(case, picture):
    return picture.queens == case.board.queens


@about_picture("mirror_it")
def _mirror_it(case, picture):
    return picture.queens == queens.mirrored(case.board.queens, case.board.rows)


def _same_family(case, other):
    family = queens.family(case.board.queens, case.board.rows)
    return other > 1 and case.boards[other - 1].queens in family


def _gaps(case, first, second):
    return [gap.answer for gap in within(case.part.answer, Gap)][1:3] == [first, second]


FACTS |= {
    "calls": lambda case, calls, queens: calls - 1 == queens == len(case.board.queens),
    "gaps": _gaps,
    "first_gap": lambda case, text: next(within(case.part.question, Gap)).answer == text,
    "same_family": _same_family,
    "the_rest": lambda case, rest: rest == 8 * sum(len(one) == 8 for one in case.families),
    "first_family": lambda case, members: (
        members == len(queens.family(case.board.queens, case.board.rows))
    ),
}
