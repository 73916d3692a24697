"""Puzzles that stand close together in a lesson do not look like copies of each other."""

import pytest

from tests.teaching.lessons import lesson

SEEDS = (1, 2, 63)


def records_of(worksheet, exercise):
    entries = worksheet.sheets[0].entries
    return [one for entry in entries if entry.task.exercise == exercise for one in entry.records]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_knight_stands_elsewhere_in_each_part_on_warnsdorffs_rule(seed):
    knights = [
        one.route[-1] for one in records_of(lesson("knight-lesson", seed), "knight.warnsdorff")
    ]
    assert len(set(knights)) == len(knights) > 1


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pictures_with_a_mistake_do_not_show_the_steps_that_pupils_draw(seed):
    worksheet = lesson("ant-lesson", seed)

    def first_headings(exercise):
        walks = (one.walk()[:4] for one in records_of(worksheet, exercise))
        return {tuple(picture.ant.heading for picture in walk) for walk in walks}

    shown, asked = first_headings("ant.mistake"), first_headings("ant.steps")
    assert shown and asked and shown.isdisjoint(asked)
