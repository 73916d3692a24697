"""No two parts are one puzzle rotated or reflected, where others exist."""

from itertools import product

import pytest

from tests.per_puzzle import gathered
from tests.teaching.lessons import EXERCISES, SEEDS, TEMPLATES, dealt, lesson, seen_in, within
from worksheets.model.blocks import Table

# The boards are small, so that chance alone would often deal twins. Each has at least `count`
# puzzles that differ by more than a symmetry.
CROWDED = gathered("teaching", "CROWDED")
ONE_PUZZLE_A_SIZE = gathered("teaching", "ONE_PUZZLE_A_SIZE")
# For parts that are not squares on a board.
LIKENESS = gathered("teaching", "LIKENESS", {})


def marks(seen, down, right, swap):
    """What stands on a board, once it is flipped in up to three ways."""

    def moved(row, column):
        row = seen.rows - 1 - row if down else row
        column = seen.columns - 1 - column if right else column
        return (column, row) if swap else (row, column)

    contents = [
        *((at, text) for at, text in (seen.texts | seen.pieces).items() if text != "?"),
        *((at, f"small {text}") for at, texts in seen.small.items() for text in texts),
        *((at, "cross") for at in seen.crosses),
    ]
    shape = (seen.columns, seen.rows) if swap else (seen.rows, seen.columns)
    return shape, tuple(sorted((moved(*at), text) for at, text in contents))


def likeness(name, part):
    """Equal for two parts that a rotation or a reflection takes into each other."""
    if name in LIKENESS:
        return LIKENESS[name](part)
    if name == "queens.trace":
        # The search runs from the left, so its mirror image is another task.
        return tuple(within(part.question, Table))
    boards = seen_in(part.question)[: None if name == "queens.tree" else 1]
    assert boards
    return min(
        tuple(sorted(marks(seen, *flips) for seen in boards))
        for flips in product((False, True), repeat=3)
    )


def test_every_exercise_with_different_parts_is_tried():
    assert set(EXERCISES) == CROWDED.keys() | ONE_PUZZLE_A_SIZE


@pytest.mark.parametrize("name", CROWDED)
@pytest.mark.slow
def test_the_parts_of_a_task_differ_by_more_than_a_symmetry(name):
    for seed in SEEDS:
        [entry] = dealt([{"exercise": name, **CROWDED[name]}], seed).sheets[0].entries
        different = {likeness(name, part) for part in entry.parts}
        assert len(different) == CROWDED[name]["count"], f"seed {seed}"


def test_no_template_asks_one_puzzle_twice():
    for template, seed in product(TEMPLATES, SEEDS):
        asked = [
            (entry.task.exercise, likeness(entry.task.exercise, part))
            for entry in lesson(template, seed).sheets[0].entries
            if entry.task.exercise in CROWDED
            for part in entry.parts
        ]
        assert len(set(asked)) == len(asked), f"{template}, seed {seed}"
