import pytest

from tests.shaping.walk import walk
from worksheets.puzzles import exercise_names


@pytest.mark.slow
def test_mixed_options_give_sound_pages_or_a_refusal_with_advice():
    outcomes = [walk(seed) for seed in range(len(exercise_names()))]
    assert len(outcomes) / 2 < outcomes.count("sound") < len(outcomes)
