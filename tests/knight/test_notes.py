from tests.shaping.sheets import built, words


def test_a_tour_by_the_rule_has_notes_of_its_own():
    task = {"exercise": "knight.tour", "size": 5, "by_rule": True}
    key = words(built(task, notes=True).files[1])
    assert "forget the rule for ties" in key and "plan ahead" not in key
