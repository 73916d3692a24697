"""Checks the typed responses of each exercise against the independent checkers."""

import re
from itertools import groupby

from tests.ant.key_checks import from_white, states, wrong_step
from tests.checkers import ant
from tests.readback.ant import grid, large_picture
from tests.readback.seen import numbers_in
from worksheets.model.blocks import Table

_ARROWS = {0: "↑", 60: "↗", 90: "→", 120: "↘", 180: "↓", 240: "↙", 270: "←", 300: "↖"}


def _is_on_hexagons(side):
    return bool(re.search("hexagons|Sechsecken", side.sources[0].figure.title))


def _letters(side):
    """Return the rule that the first figure's title names."""
    named = re.search(r"(?:rule|Regel) (\w+)", side.sources[0].figure.title)
    return named[1] if named else "RL"


def _turns(side):
    return ant.angles(_letters(side), _is_on_hexagons(side))


def _drawn(side, drawn_states):
    """Return the rows of these grids. On hexagons, each is a column."""

    def line_and_place(cell):
        x, up = cell
        return (x, -up) if _is_on_hexagons(side) else (-up, x)

    def text(state, cell):
        color = state.colors.get(cell, "")
        mark = "■" if color and len(_turns(side)) == 2 else str(color)
        return mark + _ARROWS[state.angle] if cell == state.at else mark

    cells = sorted(grid(side.sources[0].figure).cells, key=line_and_place)
    lines = [list(line) for _, line in groupby(cells, lambda cell: line_and_place(cell)[0])]
    return [[text(state, cell) for cell in line] for state in drawn_states for line in lines]


def _in_gaps(question, rows):
    """Return those cells of a whole table that the pupils' table leaves empty."""
    kept = [
        [str(cell) for cell, printed in zip(row, asked, strict=True) if not printed]
        for row, asked in zip(rows, question.rows, strict=True)
    ]
    return [row for row in kept if row]


def check(response, kind, right, printed):
    assert (response["kind"], response["right"]) == (kind, [right]) and printed == right


def play(question, answer, responses):
    [table], moves = responses, len(question.rows[0]) - 1
    walk = ant.walk(states(question)[0], _turns(question), moves)
    rows = [[len(state.colors) for state in walk]]
    check(table, "grid", _in_gaps(question, rows), _in_gaps(question, answer.rows))


def steps(question, answer, responses):
    [drawing], printed = responses, states(question)
    walk = ant.walk(printed[0], _turns(question), len(printed) - 1)
    blank = [number for number, state in enumerate(printed) if state is None]
    right = _drawn(question, [walk[number] for number in blank])
    check(drawing, "grid", right, _drawn(question, [states(answer)[n] for n in blank]))


def mistake(question, answer, responses):
    [step, reason], [reply] = responses, answer.replies
    check(step, "number", wrong_step(states(question), _turns(question)), *numbers_in(reply))
    assert reason["kind"] == "free" and reason["rule"] == reply.split(". ", 1)[1]


def leave(question, answer, responses):
    cells, start = grid(question.sources[0].figure)
    walk = ant.walk(start, _turns(question), 30)
    last = next(number for number, state in enumerate(walk) if state.at not in cells)
    step, black = numbers_in(*answer.replies)
    expected = [(last, step), (last, step), (len(walk[last].colors), black)]
    for response, (right, printed) in zip(responses, expected, strict=True):
        check(response, "number", right, printed)


def _only_state_before(state, cells):
    """Try the ant on each cell, facing each way, with that cell's colour changed."""
    tries = [
        ant.State(dict(set(state.colors.items()) ^ {(cell, 1)}), cell, angle)
        for cell in cells
        for angle in (0, 90, 180, 270)
    ]
    [before] = [tried for tried in tries if ant.after(tried, (90, -90)) == state]
    return before


def backwards(question, answer, responses):
    [drawing], (cells, state), earlier = responses, grid(question.sources[0].figure), []
    for _ in question.sources[1:]:
        state = _only_state_before(state, cells)
        earlier.append(state)
    check(drawing, "grid", _drawn(question, earlier), _drawn(question, states(answer)[1:]))


def traced(question, answer, responses):
    [drawing, table], turns = responses, _turns(question)
    walk = ant.walk(states(question)[0], turns, len(question.rows[0]) - 1)
    check(drawing, "grid", _drawn(question, walk[-1:]), _drawn(question, states(answer)[-1:]))
    met = [state.colors.get(state.at, 0) for state in walk[:-1]]
    names = "0123"
    if len(turns) == 2:
        names = "WS" if question.rows[0][0] == "Farbe" else "WB"
    letters = re.findall(r"[A-Z]\d?", _letters(question))
    rows = [["", *(words[color] for color in met)] for words in (names, letters)]
    check(table, "grid", _in_gaps(question, rows), _in_gaps(question, answer.rows))


def match(question, answer, responses):
    [table], seen = responses, states(question)
    [rules] = [block.header[1:] for block in question.blocks if isinstance(block, Table)]
    ends = [ant.after(seen[0], ant.angles(rule), 4) for rule in rules]
    pictures = dict(zip("ABCD", seen[-4:], strict=True))
    fitting = [letter for end in ends for letter in pictures if pictures[letter] == end]
    check(table, "grid", [fitting], _in_gaps(question, answer.rows))


def phases(question, answer, responses):
    assert [(response["kind"], response["rule"]) for response in responses] == [
        ("free", reply) for reply in answer.replies
    ]


def picture(question, answer, responses):
    [estimate, method], [board] = responses, question.sources
    count = len(large_picture(board.figure, _is_on_hexagons(question)))
    least, most = numbers_in(estimate["rule"])
    assert count / 2 < least <= count * 2 / 3 and count * 4 / 3 <= most < count * 3 / 2
    close_enough = list(range(least, most + 1))
    assert estimate["kind"] == "number" and numbers_in(*answer.replies)[0] == count
    if len(close_enough) > 20:
        assert not estimate["right"]
    else:
        assert estimate["right"] == close_enough
    assert method["kind"] == "free" and re.search("method|Vorgehen", method["rule"])


def _as_numbers(rows):
    return [[int(re.sub(r"[^\d-]", "", cell.replace("−", "-"))) for cell in row] for row in rows]


def highway(question, answer, responses):
    [table, sought], [goal] = responses, numbers_in(question.words[1])
    asked = [numbers_in(row[0])[0] for row in question.rows]
    seen, step = large_picture(question.sources[0].figure), asked[0]
    starts = (from_white(step, angle) for angle in (0, 90, 180, 270))
    [state] = [start for start in starts if ant.from_corner(start.colors) == seen]
    rounds = {}
    while step <= asked[-1]:
        rounds[step] = [state.at[0], state.at[1] // 2, len(state.colors)]
        state, step = ant.after(state, (90, -90), 104), step + 104
    [filled] = table["right"]
    assert _as_numbers(filled) == [rounds[step] for step in asked[2:]]
    assert filled == _in_gaps(question, answer.rows)
    [right] = [step for step, (_, _, black) in rounds.items() if black == goal]
    check(sought, "number", right, numbers_in(*answer.replies)[-1])


CHECKS = {
    "ant.play": play,
    "ant.steps": steps,
    "ant.mistake": mistake,
    "ant.leave": leave,
    "ant.backwards": backwards,
    "ant.colors": traced,
    "ant.hexagons": traced,
    "ant.match": match,
    "ant.phases": phases,
    "ant.picture": picture,
    "ant.highway": highway,
}
