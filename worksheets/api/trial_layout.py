"""Finds out whether the teacher's own texts and boards fit a page, without generating puzzles."""

from dataclasses import replace

from worksheets import puzzles
from worksheets.base.problems import Findings
from worksheets.compose.deal.composing import sample
from worksheets.compose.document.documents import document
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.recipe.fixed_puzzles import FixedPuzzles
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics


def check_own_content(plan: Plan) -> None:
    """Lay out each of the teacher's own tasks by itself, and refuse those that do not fit."""
    findings = Findings()
    metrics = Metrics(plan.settings.paper, plan.theme, plan.fonts)
    number = 0
    for task in plan.tasks:
        if task.is_numbered:
            number += 1
        if not puzzles.puzzle_of(task.exercise):
            with findings.noted(task.locate):
                lay_out(document(_sheet_with_only(task, number, plan), "pupils"), metrics)
    findings.report()


def _sheet_with_only(task: TaskPlan, number: int, plan: Plan) -> Worksheet:
    """Return a worksheet of this one task, under the number that it has in the whole plan."""
    fixed_task = replace(task, fixed=FixedPuzzles([[task.any_record]]))
    records = sample(replace(plan, tasks=[fixed_task]))
    worksheet = present(replace(records, test=False))
    sheet = worksheet.sheets[0]
    [entry] = sheet.entries
    if entry.number:
        entry = replace(entry, number=number)
    return replace(worksheet, sheets=[replace(sheet, entries=[entry])])
