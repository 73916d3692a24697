"""Reads rules and ants as users type them.

A rule is a letter for the turn on each colour, such as "RLR", or a turmite's table in the notation
of the program Golly. That has a list for each state, and in it an entry for each colour:
{new colour, turn, new state}.
"""

import re
from functools import lru_cache

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.ant.rules import CLASSIC, COMPASS, TURNS, Action, Ant, GridKind, Rule

_MOST_ANTS = 16
_MOST_COLORS = 16
_MOST_STATES = 64
_FARTHEST_START = 1_000_000
_ENTRY = r"\{[0-9]{1,9},[0-9]{1,9},[0-9]{1,9}\}"
_STATE = rf"\{{{_ENTRY}(?:,{_ENTRY})*\}}"
_TABLE = re.compile(rf"\{{{_STATE}(?:,{_STATE})*\}}")
_CLASSIC_TABLE = "{{{1,2,0},{0,8,0}}}"
_TURMITE_TURNS = {1: 0, 2: 1, 4: 2, 8: 3}
"""By how many headings each code in a table turns the ant clockwise."""
_ANT = re.compile(r"\(? ?([-+]?[0-9]+) ?, ?([-+]?[0-9]+) ?, ?(\w+) ?\)?")
_EXAMPLE_ANTS = {"square": "0,0,N;2,0,S", "hex": "0,0,0;2,0,3"}


def tidy_rule(rule: str) -> str:
    """Return the rule in capitals and without spaces.

    A space between two digits stays, so that `read_rule` refuses it.

    >>> tidy_rule("r l r")
    'RLR'
    """
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(rule.split())).upper()


@lru_cache(maxsize=64)
def read_rule(text: str, grid: GridKind) -> Rule:
    """Read a rule from a text that `tidy_rule` has tidied."""
    if text.startswith(("{", "[")):
        return _read_table(text, grid)
    turns = TURNS[grid]
    letters = tuple(re.findall(r"[RL][0-9]*|.", text, re.DOTALL))
    for letter in letters:
        if letter in TURNS["hex"] and letter not in turns:
            raise refusal("ant.turn-of-hexagons", "rule", value=quoted(letter))
        if letter not in turns:
            raise refusal(f"ant.not-a-turn-on-{grid}", "rule", value=quoted(letter))
    _check_color_count(len(letters))
    actions = tuple(
        Action(color=(color + 1) % len(letters), turn=turns[letter], state=0)
        for color, letter in enumerate(letters)
    )
    return Rule(text, grid, (actions,), letters)


def _check_color_count(count: int) -> None:
    if count < 2:
        raise refusal("ant.too-few-colors", "rule")
    if count > _MOST_COLORS:
        raise refusal("ant.too-many-colors", "rule", count=count, limit=_MOST_COLORS)


def _read_table(text: str, grid: GridKind) -> Rule:
    text = text.replace("[", "{").replace("]", "}")
    if not _TABLE.fullmatch(text):
        raise refusal("ant.not-a-table", "rule", value=quoted(text), example=_CLASSIC_TABLE)
    if grid != "square":
        raise refusal("ant.table-on-hexagons", "rule")
    states = [re.findall(_ENTRY, state) for state in re.findall(_STATE, text)]
    if len(states) > _MOST_STATES:
        raise refusal("ant.too-many-states", "rule", count=len(states), limit=_MOST_STATES)
    color_count = len(states[0])
    _check_color_count(color_count)
    table = []
    for state, entries in enumerate(states):
        if len(entries) != color_count:
            raise refusal("ant.uneven-table", "rule", state=state, count=color_count)
        table.append(tuple(_read_entry(entry, color_count, len(states)) for entry in entries))
    return Rule(text, grid, tuple(table))


def _read_entry(entry: str, color_count: int, state_count: int) -> Action:
    """Read an entry such as "{1,2,0}", of a table with so many colours and states."""
    color, turn, state = map(int, entry.strip("{}").split(","))
    if color >= color_count:
        raise refusal("ant.no-such-color", "rule", entry=entry, most=color_count - 1)
    if turn not in _TURMITE_TURNS:
        raise refusal("ant.no-such-turn", "rule", entry=entry)
    if state >= state_count:
        raise refusal("ant.no-such-state", "rule", entry=entry, most=state_count - 1)
    return Action(color, _TURMITE_TURNS[turn], state)


CLASSIC_RULE = read_rule(CLASSIC, "square")


def read_ants(text: str, grid: GridKind) -> tuple[Ant, ...]:
    """Read ants that are each written as x, y and a heading, with semicolons between them.

    >>> read_ants("0,0,N; 2,-1,w", "square")[1]
    Ant(x=2, y=-1, heading=3, state=0)
    """
    # Word turns a hyphen into a dash.
    plain = " ".join(text.replace("−", "-").replace("–", "-").split())
    parts = [part.strip() for part in plain.split(";") if part.strip()]
    if len(parts) > _MOST_ANTS:
        raise refusal("ant.too-many-ants", "ants", count=len(parts), limit=_MOST_ANTS)
    return tuple(_read_ant(part, grid) for part in parts or [plain])


def _read_ant(text: str, grid: GridKind) -> Ant:
    if not (match := _ANT.fullmatch(text)):
        raise refusal("ant.not-an-ant", "ants", value=quoted(text), example=_EXAMPLE_ANTS[grid])
    x, y, heading = match.groups()
    # `int` would refuse thousands of digits with an error of its own.
    if max(abs(float(x)), abs(float(y))) > _FARTHEST_START:
        raise refusal("ant.too-far-out", "ants", value=quoted(text), limit=_FARTHEST_START)
    names = heading_names(grid)
    # In German, east is O.
    word = heading.upper().replace("O", "E")
    for spellings in (list(map(str, names)), COMPASS[grid]):
        if word in spellings:
            return Ant(int(float(x)), int(float(y)), spellings.index(word))
    raise refusal("ant.not-a-heading", "ants", value=quoted(heading), values=AnyOf(names))


def heading_names(grid: GridKind) -> tuple[str | int, ...]:
    """Return what users call each heading: compass points on squares, and numbers on hexagons."""
    return COMPASS[grid] if grid == "square" else tuple(range(len(COMPASS[grid])))
