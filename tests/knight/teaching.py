"""The cases of this puzzle for the tests in `tests/teaching/`."""

HINT_OPTIONS = {
    "knight.moves": [{}, {"size": 3, "coordinates": "none"}],
    "knight.fill": [
        {"size": 5},
        {"size": "3x4", "coordinates": "none"},
        {"size": 5, "holes": "c3"},
    ],
    "knight.verse": [{"size": "3x4", "text": "Knights jump"}],
    "knight.tour": [
        {"size": "3x4"},
        {"size": 5, "head_start": 10},
        {"size": 5, "head_start": 24},
        {"size": 6, "head_start": 24, "by_rule": True},
        {"size": 6, "head_start": 24, "closed": True},
        {"size": 4, "holes": "a1,a4,d1,d4"},
        {"size": 3, "holes": "b2,a1"},
    ],
    "knight.close": [{}, {"level": "hard"}],
}

CROWDED = {
    "knight.moves": {"size": 5, "count": 5},
    "knight.degrees": {"size": 4, "count": 3},
    "knight.tour": {"size": 5, "count": 4},
    "knight.fill": {"size": "3x4", "count": 8},
    "knight.verse": {"size": "3x4", "text": "Knights jump", "count": 4},
    "knight.warnsdorff": {"size": 6, "count": 6},
    "knight.stuck": {"size": 6, "count": 4},
    "knight.graph": {"size": "3x4", "count": 2},
    "knight.close": {"size": 6, "count": 3},
}

ONE_PUZZLE_A_SIZE = {"knight.colors"}

ANSWERED_BESIDE_THE_BOARD = {"knight.colors"}
