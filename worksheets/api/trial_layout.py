"""Finds what will not fit of the teacher's own content. That takes no puzzles, only pages."""

from dataclasses import replace

from worksheets import puzzles
from worksheets.base.problems import Findings
from worksheets.compose.deal.composing import sample
from worksheets.compose.document.documents import document
from worksheets.compose.presenting import present
from worksheets.compose.recipe.fixed_puzzles import Fixed
from worksheets.compose.recipe.plan import Plan
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics


def check_own_content(plan: Plan) -> None:
    findings, number = Findings(), 0
    metrics = Metrics(plan.settings.paper, plan.theme, plan.fonts)
    for task in plan.tasks:
        number += task.is_numbered
        if puzzles.puzzle_of(task.exercise):
            continue
        with findings.noted(task.locate):
            alone = replace(plan, tasks=[replace(task, fixed=Fixed([[task.any_record()]]))])
            trial = present(replace(sample(alone, 0), test=False))
            [entry] = trial.sheets[0].entries
            entries = [replace(entry, number=entry.number and number)]
            trial = replace(trial, sheets=[replace(trial.sheets[0], entries=entries)])
            lay_out(document(trial, "pupils"), metrics)
    findings.report()
