"""The cases of this puzzle for the tests in `tests/teaching/`."""

HINT_OPTIONS = {
    "queens.all": [{"size": 5}, {"size": 7}],
    "queens.blank": [{"size": 4, "coordinates": "none"}, {"size": 8}],
    "queens.allowed": [{}, {"size": 5, "coordinates": "index"}],
    "queens.attacks": [{}, {"size": 5, "coordinates": "none"}],
    "queens.complete": [
        {},
        {"size": 7, "coordinates": "index"},
        {"size": 4, "level": "beginner", "coordinates": "none"},
    ],
    "queens.conflicts": [{}, {"size": 5, "coordinates": "none"}],
    "queens.fundamental": [{"size": 5}, {"size": 8}],
    "queens.trace": [{}, {"size": 6, "coordinates": "index"}],
    "queens.tree": [{}, {"size": 6, "coordinates": "index"}],
}

CROWDED = {
    "queens.attacks": {"size": 5, "count": 5},
    "queens.conflicts": {"size": 4, "count": 6},
    "queens.complete": {"size": 5, "level": "easy", "count": 4},
    "queens.allowed": {"size": 5, "count": 5},
    "queens.trace": {"size": 5, "count": 3},
    "queens.tree": {"size": 6, "count": 2},
    "queens.stack": {"size": 7, "count": 4},
    "queens.families": {"size": 7, "count": 3},
}

MARKED = {"chess-kids": 2}

ONE_PUZZLE_A_SIZE = {
    "queens.all",
    "queens.blank",
    "queens.code",
    "queens.fundamental",
    "queens.place",
}

ANSWERED_BESIDE_THE_BOARD = {"queens.allowed", "queens.code", "queens.fundamental", "queens.stack"}

# It has three searches, and no board to turn.
ONE_PUZZLE_A_SIZE.add("queens.method")
