"""A marked lesson fills a school hour, and its tasks get no easier."""

from itertools import groupby

import pytest

from tests.per_puzzle import gathered
from tests.teaching.lessons import SEEDS, TEMPLATES, lesson

LEVELS = ["beginner", "easy", "medium", "hard", "expert"]
MARKED = {"queens-lesson": 3, "knight-lesson": 3, "sudoku-lesson": 2}
MARKED |= gathered("teaching", "MARKED", {})


def core_lessons(worksheet):
    """The core tasks before the first marked lesson, and then those of each.

    A text with a title that starts a page, and asks nothing, marks a lesson.
    """
    lessons = [[]]
    for entry in worksheet.sheets[0].entries:
        if entry.task.optional:
            continue
        if entry.task.new_page and entry.title and not entry.puzzle and not entry.number:
            lessons.append([])
        lessons[-1].append(entry)
    return lessons


@pytest.mark.parametrize("template", [name for name in TEMPLATES if name != "puzzle-book"])
def test_the_core_tasks_of_each_marked_lesson_take_45_minutes(template):
    for seed in SEEDS[:2]:
        before, *lessons = core_lessons(lesson(template, seed))
        minutes = [sum(entry.minutes for entry in entries) for entries in lessons]
        assert minutes == [45] * MARKED.get(template, 0)
        assert not (lessons and before)


@pytest.mark.parametrize("template", TEMPLATES)
def test_levels_do_not_fall_within_a_lesson_or_one_puzzles_tasks(template):
    for seed in SEEDS:
        before, *lessons = core_lessons(lesson(template, seed))
        runs = groupby((entry for entry in before if entry.puzzle), lambda entry: entry.puzzle)
        for entries in [*lessons, *(list(run) for _, run in runs)]:
            levels = [part.level for entry in entries if entry.puzzle for part in entry.parts]
            assert levels and levels == sorted(levels, key=LEVELS.index), f"seed {seed}"
