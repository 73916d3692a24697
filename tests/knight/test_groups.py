from tests.shaping.sheets import built, words


def test_groups_get_opposite_colours_in_the_proof():
    key = words(built({"exercise": "knight.colors"}, groups="A,B").files[1])
    one, other = sorted(key.split("Group B"), key=lambda text: "12 striped" in text)
    assert "13 striped and 12 white" in one and "On a striped square" in one
    assert "12 striped and 13 white" in other and "On a white square" in other
    assert key.count("there are 13 odd numbers") == 2
