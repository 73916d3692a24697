import re

import pytest

from tests.shaping.sheets import built, words


def test_groups_get_opposite_colours_in_the_proof():
    key = words(built({"exercise": "knight.colors"}, groups="A,B").files[1])
    one, other = sorted(key.split("Group B"), key=lambda text: "12 striped" in text)
    assert "13 striped and 12 white" in one and "On a striped square" in one
    assert "12 striped and 13 white" in other and "On a white square" in other
    assert key.count("there are 13 odd numbers") == 2


@pytest.mark.parametrize("seed", range(6))
def test_groups_circle_different_squares_by_warnsdorffs_rule(seed):
    task = {"exercise": "knight.warnsdorff", "size": 7, "count": 2}
    key = words(built(task, groups="A,B", seed=seed).files[1])
    one, other = (set(re.findall(r"moves to (\w\d)", text)) for text in key.split("Group B", 1))
    assert one and other and not one & other


@pytest.mark.parametrize("seed", range(8))
def test_groups_close_their_tours_from_different_squares_and_at_different_ends(seed):
    task = {"exercise": "knight.close", "size": "5x6"}
    key = words(built(task, groups="A,B", seed=seed).files[1])
    one, other = re.findall(r"from number (\d+) \((\w\d)\).*?a new end \((\w\d)\)", key)
    assert all(own != others for own, others in zip(one, other, strict=True))


@pytest.mark.parametrize("seed", range(6))
def test_no_group_can_copy_the_eight_moves_from_the_picture_of_the_rule(seed):
    task = {"exercise": "knight.moves", "size": 7, "count": 2}
    key = words(built(task, groups="A,B", seed=seed).files[1])
    assert set(re.findall(r"(\d) squares", key)) == {"2", "3", "4", "6"}
