from random import Random

from tests.sudoku.mutating import damaged, outcome, samples


def test_damaged_text_gives_a_puzzle_or_a_named_cause():
    texts, rng = samples([4, 6]), Random(1)
    seen = {outcome(damaged(texts, rng), is_typed=turn % 2) for turn in range(600)}
    assert {"unique", "none", "several", "sudoku.id-cells", "sudoku.id-borders"} <= seen
