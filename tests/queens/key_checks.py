"""For each queens exercise: solve what the pupil sees, and compare with the key."""

import re
from collections import Counter
from itertools import chain, combinations, islice

from tests.checkers import queens
from tests.readback.figures import frames
from tests.readback.seen import numbers_in
from worksheets.drawing.figure import Line
from worksheets.model.blocks import Gap


def blank(question, answer, shown):
    [board], printed = question.boards, [seen.queens for seen in answer.boards]
    tiles = [icon.character for [icon] in question.sources[0].tiles]
    assert not board.queens and tiles == ["♕"] * board.rows
    assert printed and all(queens.is_solution(solution, board.rows) for solution in printed)
    assert len(printed) == 1 or printed == queens.solutions(board.rows)


def place(question, answer, shown):
    [board] = question.boards
    every, printed = queens.solutions(board.rows), {seen.queens for seen in answer.boards}
    assert not board.queens and numbers_in(shown.right_answers)[0] == len(every)
    assert printed <= set(every) and len(printed) == len(answer.boards) > 1
    assert len(every) > 10 or printed == set(every)


def complete(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    assert [s for s in queens.solutions(board.rows) if board.queens <= s] == [solved.queens]
    assert (
        {at for at, piece in solved.pieces.items() if piece == "♕"} == board.queens < solved.queens
    )


def _families(size):
    return {queens.family(solution, size) for solution in queens.solutions(size)}


def sorted_into_families(boards):
    """The numbers of the boards that belong together."""
    return {
        tuple(n for n, b in enumerate(boards, 1) if b.queens in queens.family(a.queens, a.rows))
        for a in boards
    }


def _numbers_by_sentence(text):
    return [tuple(numbers_in(sentence)) for sentence in text.split(". ")]


def fundamental(question, answer, shown):
    size, [reply] = answer.boards[0].rows, answer.replies
    groups, every = [queens.family(b.queens, size) for b in answer.boards], queens.solutions(size)
    assert set(groups) == _families(size) and len(groups) == len(set(groups))
    sizes = [numbers_in(board.caption) or [8] for board in answer.sources]
    assert sizes == [[len(group)] for group in groups]
    opening, *facts = _numbers_by_sentence(shown.instructions)
    count, *working = _numbers_by_sentence(reply)
    assert sorted(opening) == sorted([size, len(every)]) and count == (len(groups),)
    if question.boards:
        assert Counter(seen.queens for seen in question.boards) == Counter(every)
        assert set(working) == sorted_into_families(question.boards)
    else:
        small = Counter(len(group) for group in groups if len(group) < 8)
        assert facts == [(8,), *((n, members)[n == 1 :] for members, n in sorted(small.items()))]
        # The sentence before the calculation only says what to do.
        total, *taken, usual, few, result = working[-1]
        assert (total, usual, few, result) == (len(every), 8, small.total(), len(groups))
        assert taken == [number for fact in facts[1:] for number in fact]


def every(question, answer, shown):
    size, rest = question.boards[0].rows, iter(answer.boards)
    groups = [queens.family(seen.queens, size) for seen in question.boards]
    assert set(groups) == _families(size) and len(groups) == len(set(groups))
    summary, total, *headings = answer.words
    for group, heading in zip(groups, headings, strict=True):
        assert {seen.queens for seen in islice(rest, numbers_in(heading)[1])} == group
    sizes = [(n, members) for *boards, members in _numbers_by_sentence(summary) for n in boards]
    assert sorted(sizes) == list(enumerate(map(len, groups), 1))
    *terms, result = numbers_in(total)
    assert dict(zip(terms[1::2], terms[::2], strict=True)) == Counter(map(len, groups))
    assert result == len(answer.boards) == len(queens.solutions(size))


def attacks(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    empty = set(board.squares) - board.queens
    attacked = {at for at in empty if any(queens.threatens(queen, at) for queen in board.queens)}
    assert not board.crosses and solved.crosses == attacked and solved.queens == board.queens
    assert numbers_in(*answer.replies) == [len(empty - attacked)]


def conflicts(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    pairs = [pair for pair in combinations(sorted(board.queens), 2) if queens.threatens(*pair)]
    assert pairs and not board.lines and solved.lines == [list(pair) for pair in pairs]
    assert numbers_in(answer.caption)[0] == len(pairs)
    assert numbers_in(shown.instructions) == [len(pairs)]
    assert board.named(answer.caption) == [queen for pair in pairs for queen in pair]


def allowed(question, answer, shown):
    [board], [solved] = question.boards, answer.boards
    assert [board.named(row[0])[0] for row in question.rows] == list(board.texts)
    assert not any(cell for row in question.rows for cell in row[1:])
    for square, (_, verdict, culprits) in zip(board.texts, answer.rows, strict=True):
        forbidding = {queen for queen in board.queens if queens.threatens(queen, square)}
        assert set(board.named(culprits)) == forbidding
        assert verdict in (("no", "nein") if forbidding else ("yes", "ja"))
        assert square in (solved.crosses if forbidding else solved.rings)


def search_after(size, event, standing):
    events = queens.search(size)
    next(e for e in events if e[0] == event and frozenset(e[2]) == standing)
    return events


def search_from(board, square):
    """The search from the step at which it turns from this position to this square."""
    events, before = queens.search(board.rows), ()
    for event in events:
        if frozenset(before) == board.queens and event[1] == square:
            return chain([event], events)
        before = event[2]
    raise AssertionError("The search never takes this step.")


_ACTIONS = {
    "refuse": ("skip", "weiter"),
    "place": ("place", "setzen"),
    "take-back": ("take back", "zurücknehmen"),
}


def trace(question, answer, shown):
    start, *empty = question.boards
    events, snapshots = search_from(start, start.named(answer.rows[0][1])[0]), []
    for asked, row, (event, square, after) in zip(question.rows, answer.rows, events, strict=False):
        assert start.named(row[1]) == [square] and row[3] in _ACTIONS[event]
        attackers = [queen for queen in after if queens.threatens(queen, square)]
        assert start.named(row[2]) == (attackers if event == "refuse" else [])
        assert (row[2] in ("safe", "sicher")) == (event == "place")
        assert asked in (row, [row[0], "", "", ""])
        if event != "refuse" and not asked[1]:
            snapshots.append((int(row[0]), frozenset(after), event))
    drawn = zip(answer.sources[1:], answer.boards[1:], strict=True)
    assert [(*numbers_in(b.caption), seen.queens) for b, seen in drawn] == [
        s[:2] for s in snapshots
    ]
    assert {event for *_, event in snapshots} == {"place", "take-back"}
    assert len(empty) == len(snapshots) and not any(seen.queens for seen in empty)


def tree(question, answer, shown):
    root, size = question.boards[0], question.boards[0].rows
    below = queens.search(size, tuple(sorted(root.queens)))
    nodes = [root.queens, *(frozenset(after) for event, _, after in below if event == "place")]
    assert [seen.queens for seen in answer.boards] == nodes
    printed = [seen.queens for seen in question.boards]
    hidden = [node for node, seen in zip(nodes, printed, strict=True) if seen != node]
    assert hidden and all(seen in (node, set()) for node, seen in zip(nodes, printed, strict=True))
    assert not any(node < seen for node in hidden for seen in printed)
    assert all(node in hidden for node in nodes if len(node) == size)
    figure = answer.sources[0].figure
    places = dict(zip(nodes, frames(figure), strict=True))
    edges = [s.points for s in figure.shapes if isinstance(s, Line) and s.role == "edge"]
    for node, edge in zip(nodes[1:], edges, strict=True):
        parent = places[node - {max(node)}]
        assert abs(edge[0][0] - parent.x - size / 2) + abs(edge[-1][1] - places[node].y) < 1e-6
    ends = [node for node in nodes if not any(node < other for other in nodes)]
    crosses = sum(isinstance(s, Line) and s.role == "mark" for s in figure.shapes) // 2
    assert crosses == sum(len(node) < size for node in ends)


def stack(question, answer, shown):
    [board] = question.boards
    base, *calls = answer.rows
    assert queens.is_solution(board.queens, board.rows)
    assert [board.named(row[2])[0] for row in calls] == sorted(board.queens, reverse=True)
    rows = [numbers_in(row[0])[0] for row in answer.rows]
    assert rows == list(range(board.rows, -1, -1))
    for _, column, queen in calls:
        assert queen.startswith(column) or numbers_in(queen)[1:] == [int(column)]
    assert base[0] in answer.replies[0]
    follows = []
    for event, square, _ in search_after(board.rows, "solution", board.queens):
        if event != "refuse":
            follows.append(square)
        if event == "place":
            break
    assert board.named(answer.replies[1]) == follows


def code(question, answer, shown):
    """The programs themselves are run in test_programs.py."""
    [asked], [solved] = question.blocks, answer.blocks
    assert solved.filled and not asked.filled and asked.lines == solved.lines
    assert sum(isinstance(piece, Gap) for line in asked.lines for piece in line) >= 8
    size = numbers_in(shown.instructions)[0]
    count, *columns = numbers_in(shown.notes[0])
    assert count == len(queens.solutions(size))
    assert frozenset(enumerate(columns)) == queens.solutions(size)[0]
    assert any(re.search(rf"N = {size}\b", line[0]) for line in asked.lines)


def families(question, answer, shown):
    original, *changed = (seen.queens for seen in answer.boards)
    size, turned = answer.boards[0].rows, queens.turned(original, answer.boards[0].rows)
    half = [queens.turned(turned, size)] if len(changed) == 3 else []
    assert changed == [turned, *half, queens.mirrored(original, size)]
    captions = [board.caption for board in answer.sources]
    assert captions == [board.caption for board in question.sources[: len(captions)]]
    assert re.search("Quarter|Viertel", captions[1]) and re.search("Reflect|spiegel", captions[-1])
    mixed = [seen.queens for seen in question.boards[len(answer.boards) :]]
    assert all(queens.is_solution(s, size) for s in mixed) and not set(mixed) & set(changed)
    groups = sorted_into_families(question.boards[len(answer.boards) :])
    assert set(_numbers_by_sentence(*answer.replies)) == groups
    assert len(groups) > 1


CHECKS = {
    "queens.blank": (blank, [{}, {"size": 4}, {"size": 13}]),
    "queens.place": (place, [{}, {"size": 5}]),
    "queens.complete": (complete, [{}, {"size": 4}, {"size": 7, "level": "beginner"}]),
    "queens.fundamental": (fundamental, [{}, {"size": 4}, {"size": 7}]),
    "queens.all": (every, [{}, {"size": 5}]),
    "queens.attacks": (attacks, [{}, {"size": 3}, {"queens": "a1,0:3,h8"}]),
    "queens.conflicts": (conflicts, [{}, {"size": 4}]),
    "queens.allowed": (allowed, [{}, {"size": 4}, {"queens": "0:2", "squares": "1:0,1:1,1:3"}]),
    "queens.trace": (trace, [{}, {"size": 5}, {"size": 6}, {"size": 7}, {"size": 8}]),
    "queens.tree": (tree, [{}, {"size": 5}, {"size": 6}, {"size": 7}, {"size": 8}]),
    "queens.stack": (stack, [{}, {"size": 6}]),
    "queens.code": (code, [{}, {"code_language": "java"}, {"code_language": "python", "size": 6}]),
    "queens.families": (families, [{}, {"size": 8}]),
}


def method(question, answer, shown):
    """The programs themselves are run in test_programs.py."""
    asked, [solved] = question.blocks[0], answer.blocks
    assert solved.filled and not asked.filled
    assert asked.lines[:8] == solved.lines[:8] and len(solved.lines) > len(asked.lines) + 8
    [size] = {int(n) for line in asked.lines for n in re.findall(r"N = (\d+)", line[0])}
    said = numbers_in(shown.notes[0])
    if shown.record.search == "first":
        assert queens.is_solution(set(enumerate(said)), size)
    elif shown.record.search == "count":
        assert said == [len(queens.solutions(size))]
    else:
        assert said == [sum(event == "place" for event, _, _ in queens.search(size))]


CHECKS["queens.method"] = (
    method,
    [{}, {"code_language": "java", "size": 5}, {"code_language": "python", "size": 6}],
)
