"""What a teacher should know about a sheet before printing it."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from worksheets.compose.dealing import Dealt
from worksheets.compose.plan import TaskPlan
from worksheets.compose.slots import has_levels, level_is_settled
from worksheets.model.worksheet import Task, Worksheet


def _name(task: Task) -> str:
    return (
        f"Task {task.number} ({task.exercise})" if task.number else f"The {task.exercise} example"
    )


def shortages(worksheet: Worksheet, dealt: Dealt) -> Iterator[str]:
    for index, task in enumerate(worksheet.sheets[0].tasks if len(dealt) > 1 else ()):
        puzzles = [record.identity() for sheet in dealt for record in sheet[index]]
        different = len(set(puzzles))
        if not task.has_answer or task.exercise == "text" or different == len(puzzles):
            continue
        if task.common:
            yield f"{_name(task)} is the same for everyone."
        else:
            yield (
                f"{_name(task)} has only {different:,} different puzzles, so some pupils get the "
                "same. Neighbours in the list get different ones where possible."
            )


def giveaways(worksheet: Worksheet) -> Iterator[str]:
    found = (
        f"{_name(teller)} shows pupils an answer to task {asker.number}. "
        "Give one of them another size or other puzzles."
        for sheet in worksheet.sheets
        for teller, asker in permutations([t for t in sheet.tasks if t.secrets or t.exposes], 2)
        if not teller.exposes.isdisjoint(asker.secrets)
    )
    return iter(dict.fromkeys(found))


def unused_levels(worksheet: Worksheet, plans: Sequence[TaskPlan]) -> Iterator[str]:
    """For a roster that has levels."""
    if not any(map(has_levels, plans)):
        yield "The roster's levels were not used: none of these exercises has levels."
    for plan, task in zip(plans, worksheet.sheets[0].tasks, strict=True):
        if has_levels(plan) and level_is_settled(plan):
            yield f"{_name(task)} ignores the roster's levels: it has a set technique or puzzles."
