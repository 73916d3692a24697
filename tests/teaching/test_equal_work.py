"""Every pupil's copy takes the same work."""

import itertools

import pytest

import worksheets
from tests.checkers.knight import is_jump
from tests.checkers.queens import threatens
from tests.readback import pdf
from tests.teaching.lessons import dealt, seen_in, within
from worksheets.base.messages import messages
from worksheets.model.blocks import Gap, Table
from worksheets.puzzles.knight import stranding

SEEDS, COPIES = (1, 2, 3), 8
MOST_RUNS = 60_000


def copies(name, options, seed):
    sheets = dealt([{"exercise": name, "count": 1, **options}], seed, copies=COPIES).sheets
    return [sheet.entries[0].parts[0] for sheet in sheets]


def rows_of_trace(part):
    """The printed rows, and the rows to fill in as the key has them."""
    [table] = within(part.question, Table)
    printed = [row for row in table.rows if not any(within(row, Gap))]
    return printed, [[gap.answer for gap in within(row, Gap)] for row in table.rows[len(printed) :]]


def rows_and_boards(part):
    return *map(len, rows_of_trace(part)), len(seen_in(part.question))


def queens_given(part):
    return len(seen_in(part.question)[0].queens)


def attacking_pairs(part):
    return sum(
        threatens(a, b) for a, b in itertools.combinations(seen_in(part.question)[0].queens, 2)
    )


def nodes_and_blanks(part):
    boards = seen_in(part.question)
    return len(boards), sum(not seen.queens for seen in boards)


def moves_to_weigh(part):
    [seen] = seen_in(part.question)
    [knight] = seen.pieces
    return sum(is_jump(knight, square) for square in set(seen.squares) - seen.crosses)


def empty_squares(part):
    [seen] = seen_in(part.question)
    return len(seen.squares) - len(seen.texts)


WORK = [
    *(("queens.trace", {"size": size}, rows_and_boards) for size in (4, 5, 6, 8)),
    ("queens.complete", {"size": 6, "level": "easy"}, queens_given),
    ("queens.complete", {"size": 8, "level": "medium"}, queens_given),
    ("queens.complete", {"size": 8, "level": "expert"}, queens_given),
    *(("queens.conflicts", {"size": size}, attacking_pairs) for size in (5, 8)),
    *(("queens.tree", {"size": size}, nodes_and_blanks) for size in (4, 6, 8)),
    *(("knight.warnsdorff", {"size": size}, moves_to_weigh) for size in (5, 6, 8)),
    ("knight.fill", {"size": 5, "level": "easy"}, empty_squares),
    ("knight.fill", {"size": 6, "level": "medium"}, empty_squares),
]


@pytest.mark.parametrize(("name", "options", "work"), WORK, ids=[f"{n} {o}" for n, o, _ in WORK])
@pytest.mark.slow
def test_copies_take_the_same_work(name, options, work):
    for seed in SEEDS:
        amounts = [work(part) for part in copies(name, options, seed)]
        assert amounts == amounts[:1] * COPIES, f"seed {seed}"


@pytest.mark.parametrize(
    ("size", "level"), [(4, "easy"), (6, "easy"), (9, "beginner"), (9, "easy")]
)
def test_copies_of_a_sudoku_have_one_level_and_about_as_many_empty_cells(size, level):
    for seed in SEEDS:
        parts = copies("sudoku.solve", {"size": size, "level": level}, seed)
        empty = list(map(empty_squares, parts))
        assert max(empty) - min(empty) <= max(empty) / 10, f"seed {seed}"
        assert {part.level for part in parts} == {level}, f"seed {seed}"


@pytest.mark.parametrize("size", [4, 5, 6, 8])
def test_every_trace_shows_how_to_take_back_before_it_asks_for_that(size):
    take_back = messages("queens", "en")("trace.take-back")
    for seed in SEEDS:
        for part in copies("queens.trace", {"size": size}, seed):
            for rows in rows_of_trace(part):
                assert take_back in [row[-1] for row in rows], f"seed {seed}"


@pytest.fixture
def bounded_search(monkeypatch):
    """Ends a build that would take minutes, by counting the runs of Warnsdorff's rule."""
    runs, run = itertools.count(), stranding.follow_rule

    def counted(*arguments):
        assert next(runs) < MOST_RUNS, "The search for more parts goes on and on."
        return run(*arguments)

    monkeypatch.setattr(stranding, "follow_rule", counted)


@pytest.mark.usefixtures("bounded_search")
@pytest.mark.parametrize(
    ("name", "size", "count", "seeds"),
    [
        ("knight.warnsdorff", 5, 10, SEEDS),
        ("knight.stuck", 5, 26, SEEDS[:1]),
        ("queens.tree", 6, 10, SEEDS),
        ("queens.allowed", 4, 4, SEEDS),
    ],
)
def test_a_task_builds_with_more_parts_than_there_are_of_equal_work(name, size, count, seeds):
    for seed in seeds:
        recipe = {"task": [{"exercise": name, "size": size, "count": count}]}
        [file] = worksheets.build(recipe, seed=seed, key="none", jobs=1).files
        [[parts]] = (sheet["tasks"] for sheet in pdf.records(file)["sheets"])
        assert len({str(part) for part in parts}) == count, f"seed {seed}"
