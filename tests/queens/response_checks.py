"""Checks the typed responses of each exercise against the independent checkers."""

import re
from itertools import combinations, islice, product

from tests.checkers import queens
from tests.queens.key_checks import search_after, search_from, sorted_into_families
from tests.readback.seen import numbers_in
from worksheets.model.blocks import Gap

MOST_LISTED = 20


def squares(response):
    """Return the right answers of a response that marks squares, each as a set."""
    assert response["kind"] == "squares"
    assert all(answer == sorted(answer) for answer in response["right"])
    return [frozenset(map(tuple, answer)) for answer in response["right"]]


def number(response):
    assert response["kind"] == "number"
    [right] = response["right"]
    return right


def rule_of_free(response):
    assert response["kind"] == "free" and not response["right"]
    return response["rule"]


def any_solution(question, answer, responses):
    [board], [response] = question.boards, responses
    found = (frozenset(at) for event, _, at in queens.search(board.rows) if event == "solution")
    fitting = list(islice((one for one in found if board.queens <= one), MOST_LISTED + 1))
    if not fitting:
        assert [rule_of_free(response)] == answer.replies
    elif len(fitting) > MOST_LISTED:
        assert squares(response) == [] and numbers_in(response["rule"]) == [board.rows]
    else:
        assert squares(response) == [solution - board.queens for solution in fitting]
        assert {seen.queens for seen in answer.boards} <= set(fitting)


def attacks(question, answer, responses):
    [board], (crosses, safe) = question.boards, responses
    empty = set(board.squares) - board.queens
    attacked = {at for at in empty if any(queens.threatens(queen, at) for queen in board.queens)}
    assert squares(crosses) == [attacked] == [answer.boards[0].crosses]
    assert [number(safe)] == [len(empty - attacked)] == numbers_in(*answer.replies)


def conflicts(question, answer, responses):
    [board], [response] = question.boards, responses
    pairs = [pair for pair in combinations(sorted(board.queens), 2) if queens.threatens(*pair)]
    assert response["kind"] == "moves"
    assert response["right"] == [[[list(first), list(second)] for first, second in pairs]]
    assert sorted((min(line), max(line)) for line in answer.boards[0].lines) == pairs


def check_table(response, board, printed_rows, column, attackers_by_row):
    """The rows are as printed, but one column may name all of a row's attackers or any one."""
    choices = [
        [named, *([queen] for queen in named)] if len(named) > 1 else [named]
        for named in attackers_by_row
    ]
    ways = [list(way) for way in product(*choices)]
    assert response["kind"] == "grid"
    if len(ways) > MOST_LISTED:
        assert not response["right"] and response["rule"]
        return
    assert response["right"][0] == printed_rows
    assert [[board.named(row[column]) for row in grid] for grid in response["right"]] == ways
    for grid in response["right"]:
        for row, printed in zip(grid, printed_rows, strict=True):
            assert row[:column] + row[column + 1 :] == printed[:column] + printed[column + 1 :]


def attackers_of(square, standing):
    return sorted(queen for queen in standing if queens.threatens(queen, square))


def allowed(question, answer, responses):
    [board], [table] = question.boards, responses
    attackers = [attackers_of(square, board.queens) for square in board.texts]
    rows = [row[1:] for row in answer.rows]
    assert [verdict in ("no", "nein") for verdict, _ in rows] == list(map(bool, attackers))
    check_table(table, board, rows, 1, attackers)


def trace(question, answer, responses):
    start, (table, *drawn) = question.boards[0], responses
    events = search_from(start, start.named(question.rows[0][1])[0])
    rows, attackers, positions = [], [], []
    for asked, row, (event, square, after) in zip(question.rows, answer.rows, events, strict=False):
        if not asked[1]:
            assert start.named(row[1]) == [square]
            rows.append(row[1:])
            attackers.append(attackers_of(square, after))
            if event != "refuse":
                positions.append([frozenset(after)])
    check_table(table, start, rows, 1, attackers)
    assert list(map(squares, drawn)) == positions == [[seen.queens] for seen in answer.boards[1:]]


def tree(question, answer, responses):
    root = question.boards[0]
    events = queens.search(root.rows, tuple(sorted(root.queens)))
    nodes = [frozenset(after) for event, _, after in events if event == "place"]
    empty = [index for index, seen in enumerate(question.boards[1:]) if not seen.queens]
    assert list(map(squares, responses)) == [[nodes[index]] for index in empty]
    assert [seen.queens for seen in answer.boards[1:]] == nodes


def stack(question, answer, responses):
    [board], (table, base_case, taken, placed, why) = question.boards, responses
    asked = [row for row, shown in zip(answer.rows, question.rows, strict=True) if not shown[0]]
    assert table["kind"] == "grid" and table["right"] == [asked]
    assert [numbers_in(row[0]) for row in asked] == [[row] for row in range(board.rows, 1, -1)]
    assert [board.named(row[2])[0] for row in asked[1:]] == sorted(board.queens)[:1:-1]
    changed = {"take-back": [], "place": [], "refuse": []}
    for event, square, _ in search_after(board.rows, "solution", board.queens):
        changed[event].append(square)
        if event == "place":
            break
    assert squares(taken) == [set(changed["take-back"])]
    assert squares(placed) == [set(changed["place"])]
    assert board.named(answer.replies[1]) == changed["take-back"] + changed["place"]
    assert [rule_of_free(base_case), rule_of_free(why)] == answer.replies[::2]


def truth_table(condition):
    """Return the condition's value for each row or column, and each distance, of an 8×8 board.

    A search ends one line beyond the board, so those two lines count too.
    """
    python = re.sub(r"row|zeile|column|spalte", "x", condition).replace(" = ", " == ")
    return [eval(python, {"N": 8, "x": x, "d": d}) for x in range(-1, 9) for d in range(1, 8)]


def code(question, answer, responses):
    """The key's programs are run in test_programs.py. Every other answer must do the same."""
    gaps = [piece for line in answer.blocks[0].lines for piece in line if isinstance(piece, Gap)]
    for gap, response in zip(gaps, responses, strict=True):
        printed, *others = response["right"]
        assert response["kind"] == "text" and printed == gap.answer
        assert bool(others) == ("N" in printed or "< 0" in printed)
        assert all(truth_table(other) == truth_table(printed) for other in others)


def families(question, answer, responses):
    *drawn, sorting = responses
    original, size = question.boards[0].queens, question.boards[0].rows
    forms = [queens.turned(original, size), queens.mirrored(original, size)]
    if len(drawn) == 3:
        forms.insert(1, queens.turned(forms[0], size))
    assert list(map(squares, drawn)) == [[form] for form in forms]
    assert [seen.queens for seen in answer.boards[1:]] == forms
    # Children get the first board again beside the second empty one.
    last_empty = max(index for index, seen in enumerate(question.boards) if not seen.queens)
    groups = sorted(sorted_into_families(question.boards[last_empty + 1 :]))
    assert sorting["kind"] == "grid"
    assert sorting["right"] == [[list(map(str, group)) for group in groups]]
    assert numbers_in(*answer.replies) == [board for group in groups for board in group]


def fundamental(question, answer, responses):
    size, (count, working), [reply] = answer.boards[0].rows, responses, answer.replies
    groups = {queens.family(solution, size) for solution in queens.solutions(size)}
    assert number(count) == len(groups) == numbers_in(reply)[0]
    assert reply.partition(". ")[2] == rule_of_free(working)


def every(question, answer, responses):
    *sizes, total = map(number, responses)
    assert sizes == [len(queens.family(seen.queens, seen.rows)) for seen in question.boards]
    assert sizes == [numbers_in(heading)[1] for heading in answer.words[2:]]
    assert total == len(queens.solutions(question.boards[0].rows)) == len(answer.boards)


CHECKS = {
    "queens.blank": any_solution,
    "queens.place": any_solution,
    "queens.complete": any_solution,
    "queens.fundamental": fundamental,
    "queens.all": every,
    "queens.attacks": attacks,
    "queens.conflicts": conflicts,
    "queens.allowed": allowed,
    "queens.trace": trace,
    "queens.tree": tree,
    "queens.stack": stack,
    "queens.code": code,
    "queens.families": families,
}


def method(question, answer, responses):
    *of_gaps, written = responses
    gaps = [piece for line in answer.blocks[0].lines for piece in line if isinstance(piece, Gap)]
    assert [response["right"][0] for response in of_gaps] == [gap.answer for gap in gaps]
    printed, *others = of_gaps[0]["right"]
    assert all(truth_table(other) == truth_table(printed) for other in others)
    assert rule_of_free(written) and written["points"] == 8


CHECKS["queens.method"] = method
