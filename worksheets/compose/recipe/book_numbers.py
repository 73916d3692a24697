"""Finds the part that a number stands for in a book, whose puzzles are numbered through."""

from collections.abc import Sequence

from worksheets.base.problems import quoted, refusal
from worksheets.compose.recipe.option_kinds import Reroll
from worksheets.compose.recipe.task_plan import TaskPlan


def puzzles_named_by(
    reroll: Reroll, sheets: Sequence[Sequence[int]], tasks: Sequence[TaskPlan]
) -> list[tuple[int, int]]:
    """Return the index of the task and of the part that has the reroll's number, for each book.

    `sheets` lists for each book the indices of the tasks that have numbers.
    """
    books = [
        [(index, part) for index in numbered for part in range(tasks[index].count)]
        for numbered in sheets
    ]
    highest = max(map(len, books))
    number = reroll.number or 0
    if not 0 < number <= highest:
        raise refusal("no-such-task", "reroll", value=quoted(reroll.typed), count=highest)
    named = sorted({puzzles[number - 1] for puzzles in books if number <= len(puzzles)})
    # One group may have a puzzle where another has a question of the teacher's.
    return [(index, part) for index, part in named if tasks[index].can_be_dealt] or named
