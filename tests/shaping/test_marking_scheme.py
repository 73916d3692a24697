import re

from tests.shaping.sheets import built, parts, words

PROOF = {"exercise": "text", "text": "Why?", "lines": 3, "answer": "It is odd, e.g. Five. So no."}


def scheme(*tasks, **options):
    text = words(built(*tasks, test=True, **options).files[1])
    return text[text.index("Marking") :]


def test_a_teachers_answer_is_one_criterion_however_many_sentences_it_has():
    text = scheme(PROOF | {"points": 2.5})
    assert "2.5 pt “It is odd, e.g. Five. So no.” Give 1 pt for an answer that is partly" in text


def test_rows_and_boards_are_worth_the_same_each_where_that_can_be():
    text = scheme({"exercise": "queens.trace", "points": 7.5})
    assert re.findall(r"([\d.]+) pt The (\d) .*?([\d.]+) pt each", text) == [
        ("6", "6", "1"),
        ("1.5", "3", "0.5"),
    ]


def test_points_that_cannot_be_shared_equally_are_listed():
    text = scheme({"exercise": "queens.allowed", "points": 2})
    ladder = [(int(n), float(p)) for n, p in re.findall(r"(\d) right → ([\d.]+)", text)]
    assert ladder == [(5, 2), (4, 1.5), (3, 1), (2, 0.5)]


def test_work_on_a_board_says_what_a_mistake_costs():
    assert "Take off 1 pt for each mistake" in scheme({"exercise": "queens.place", "points": 4})


def test_a_scheme_for_a_whole_class_quotes_nobodys_own_answer():
    text = scheme({"exercise": "queens.stack", "size": 6}, copies=3).partition("Sheet 1")[0]
    assert "It records the solution" in text and "takes back" not in text


def test_a_score_table_with_narrow_columns_fits():
    task = {"exercise": "queens.trace", "count": 2}
    assert len(parts(built(task, PROOF, test=True, theme="junior", lang="de").files[1])) == 2


def test_an_answer_with_one_line_to_write_on_is_right_or_wrong():
    text = scheme(PROOF | {"answer": "60", "lines": 1, "points": 2})
    assert "2 pt “60”" in text and "partly" not in text
