"""Reads rules and ants as users type them."""

import re
from functools import lru_cache

from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.ant.rules import (
    COMPASS,
    FARTHEST_START,
    MOST_ANTS,
    MOST_COLORS,
    MOST_STATES,
    TURNS,
    Action,
    Ant,
    Grid,
    Rule,
)

_ENTRY = r"\{[0-9]{1,9},[0-9]{1,9},[0-9]{1,9}\}"
_STATE = rf"\{{{_ENTRY}(?:,{_ENTRY})*\}}"
_TABLE = re.compile(rf"\{{{_STATE}(?:,{_STATE})*\}}")
_CLASSIC_TABLE = "{{{1,2,0},{0,8,0}}}"
_TURMITE_TURNS = {1: 0, 2: 1, 4: 2, 8: 3}
_ANT = re.compile(r"\(? ?([-+]?[0-9]+) ?, ?([-+]?[0-9]+) ?, ?(\w+) ?\)?")
_EXAMPLES = {"square": "0,0,N;2,0,S", "hex": "0,0,0;2,0,3"}


def tidied(rule: str) -> str:
    """Spaces count only between two digits, where they are a fault.

    >>> tidied("r l r")
    'RLR'
    """
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(rule.split())).upper()


@lru_cache(maxsize=64)
def read_rule(text: str, grid: Grid) -> Rule:
    """From a tidied text: a letter for each colour, or a turmite's table."""
    if text.startswith(("{", "[")):
        return _turmite(text, grid)
    letters, turns = tuple(re.findall(r"[RL][0-9]*|.", text, re.DOTALL)), TURNS[grid]
    for letter in letters:
        if letter in TURNS["hex"] and letter not in turns:
            raise refusal("ant.turn-of-hexagons", "rule", value=quoted(letter))
        if letter not in turns:
            raise refusal(f"ant.not-a-turn-on-{grid}", "rule", value=quoted(letter))
    _check_colors(len(letters))
    actions = (Action((n + 1) % len(letters), turns[one], 0) for n, one in enumerate(letters))
    return Rule(text, grid, (tuple(actions),), letters)


def _check_colors(count: int) -> None:
    if count < 2:
        raise refusal("ant.too-few-colors", "rule")
    if count > MOST_COLORS:
        raise refusal("ant.too-many-colors", "rule", count=count, limit=MOST_COLORS)


def _turmite(text: str, grid: Grid) -> Rule:
    text = text.replace("[", "{").replace("]", "}")
    if not _TABLE.fullmatch(text):
        raise refusal("ant.not-a-table", "rule", value=quoted(text), example=_CLASSIC_TABLE)
    if grid != "square":
        raise refusal("ant.table-on-hexagons", "rule")
    states = [
        [tuple(map(int, entry.split(","))) for entry in state.split("},{")]
        for state in text[3:-3].split("}},{{")
    ]
    if len(states) > MOST_STATES:
        raise refusal("ant.too-many-states", "rule", count=len(states), limit=MOST_STATES)
    colors = len(states[0])
    _check_colors(colors)
    for number, entries in enumerate(states):
        if len(entries) != colors:
            raise refusal("ant.uneven-table", "rule", state=number, count=colors)
        for color, turn, state in entries:
            entry = f"{{{color},{turn},{state}}}"
            if color >= colors:
                raise refusal("ant.no-such-color", "rule", entry=entry, most=colors - 1)
            if turn not in _TURMITE_TURNS:
                raise refusal("ant.no-such-turn", "rule", entry=entry)
            if state >= len(states):
                raise refusal("ant.no-such-state", "rule", entry=entry, most=len(states) - 1)
    table = (tuple(Action(c, _TURMITE_TURNS[t], s) for c, t, s in entries) for entries in states)
    return Rule(text, grid, tuple(table))


def read_ants(text: str, grid: Grid) -> tuple[Ant, ...]:
    """
    >>> read_ants("0,0,N; 2,-1,w", "square")[1]
    Ant(x=2, y=-1, heading=3, state=0)
    """
    # Word turns a hyphen into a dash.
    plain = " ".join(text.replace("−", "-").replace("–", "-").split())
    parts = [part.strip() for part in plain.split(";") if part.strip()]
    if len(parts) > MOST_ANTS:
        raise refusal("ant.too-many-ants", "ants", count=len(parts), limit=MOST_ANTS)
    return tuple(_ant(part, grid) for part in parts or [plain])


def _ant(text: str, grid: Grid) -> Ant:
    if not (match := _ANT.fullmatch(text)):
        raise refusal("ant.not-an-ant", "ants", value=quoted(text), example=_EXAMPLES[grid])
    x, y, heading = match.groups()
    if max(abs(float(x)), abs(float(y))) > FARTHEST_START:
        raise refusal("ant.too-far-out", "ants", value=quoted(text), limit=FARTHEST_START)
    names = heading_names(grid)
    # In German, east is O.
    word = heading.upper().replace("O", "E")
    for known in (list(map(str, names)), COMPASS[grid]):
        if word in known:
            return Ant(int(float(x)), int(float(y)), known.index(word))
    raise refusal("ant.not-a-heading", "ants", value=quoted(heading), values=AnyOf(names))


def heading_names(grid: Grid) -> tuple[str | int, ...]:
    return COMPASS[grid] if grid == "square" else tuple(range(len(COMPASS[grid])))
