"""Moves an ant as one would on paper: by its angle, and with no table of neighbours.

A place is (column, half rows up), on squares and on hexagons. An angle runs clockwise from up.
"""

import math
import re
from typing import NamedTuple


class State(NamedTuple):
    colors: dict
    at: tuple
    angle: int


WHITE = State({}, (0, 0), 0)


def angles(rule, hexagons=False):
    unit, side = 60 if hexagons else 90, {"R": 1, "L": -1}
    return [
        {"N": 0, "U": 180}[letter] if letter in "NU" else side[letter] * unit * int(times or 1)
        for letter, times in re.findall(r"([A-Z])(\d?)", rule)
    ]


def ahead(at, angle):
    # Between hexagons, a sine of 0.87 is one whole column.
    radians = math.radians(angle)
    return at[0] + round(math.sin(radians)), at[1] + round(2 * math.cos(radians))


def _move(colors, at, angle, turns):
    color = colors.pop(at, 0)
    if color + 1 < len(turns):
        colors[at] = color + 1
    angle = (angle + turns[color]) % 360
    return ahead(at, angle), angle


def after(state, turns, steps=1):
    colors, at, angle = dict(state.colors), state.at, state.angle
    for _ in range(steps):
        at, angle = _move(colors, at, angle, turns)
    return State(colors, at, angle)


def walk(state, turns, steps):
    states = [state]
    for _ in range(steps):
        states.append(after(states[-1], turns))
    return states


def in_turn(ants, turns, rounds):
    """The colours, and each ant's place and angle."""
    colors = {}
    for _ in range(rounds):
        ants = [_move(colors, at, angle, turns) for at, angle in ants]
    return colors, ants


def turmite(table, steps):
    """`table` is a list of lists of [colour, turn, state]."""
    colors, at, angle, state = {}, (0, 0), 0, 0
    for _ in range(steps):
        colors[at], turn, state = table[state][colors.get(at, 0)]
        angle = (angle + {1: 0, 2: 90, 4: 180, 8: 270}[turn]) % 360
        at = ahead(at, angle)
    return State({cell: color for cell, color in colors.items() if color}, at, angle), state


def place(x, y, hexagons=False):
    return x, 2 * y + x * hexagons


def from_corner(colors):
    """The same pattern, wherever it lies."""
    left, low = (min(numbers) for numbers in zip(*colors, strict=True))
    return {(x - left, y - low): color for (x, y), color in colors.items()}
