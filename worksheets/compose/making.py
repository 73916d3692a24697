"""From a plan to the files: the pupils' PDF, the key and the figures."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from worksheets.base.errors import OptionError
from worksheets.base.messages import messages
from worksheets.base.seeds import seed_or_fresh
from worksheets.base.version import __version__
from worksheets.base.workers import default_jobs
from worksheets.compose import figures, notices
from worksheets.compose.dealing import Dealt, blamed, deal, draw
from worksheets.compose.plan import Plan, located
from worksheets.compose.presenting import present
from worksheets.compose.records import Records, StoredSheet, StoredTask
from worksheets.compose.result import Result
from worksheets.compose.roster import Pupil, Roster, read_roster
from worksheets.compose.settings import Settings
from worksheets.compose.slots import Slot, plan_slots
from worksheets.drawing.export import Look
from worksheets.drawing.fonts import load_fonts
from worksheets.drawing.pdf import is_ours
from worksheets.drawing.theme import load_theme
from worksheets.files.writing import Target, Written, target, write_set
from worksheets.model.exercise import Record
from worksheets.pages.documents import check_fit, key_pdf, pupils_pdf
from worksheets.pages.paper import Metrics, default_paper

KEY = "-key.pdf"
_LONG_RUN = 4
"""From this many parts a task, a trial of one each finds faults before the long wait."""


def make(plan: Plan) -> Result:
    settings = plan.settings
    with located(plan.locate):
        where = target(settings.output, plan.name, [".pdf"])
        theme, fonts = load_theme(settings.theme), load_fonts(settings.font)
        roster = _roster(settings)
    metrics = Metrics(settings.paper or default_paper(), theme, fonts)
    seed = seed_or_fresh(settings.seed)
    for pupil in roster.pupils:  # A name that cannot be printed should fail before the long wait.
        fonts.runs(pupil.name, "bold")
    slots = plan_slots(plan.tasks, [pupil.level for pupil in roster.pupils], seed)
    with blamed(plan.tasks):
        if len(slots) >= _LONG_RUN * len(plan.tasks):
            trial = _records(plan, metrics, seed, roster, [_trial(plan, slots)])
            check_fit(present(trial), metrics)
        dealt = deal(plan.tasks, slots, settings.jobs or default_jobs.get())
    records = _records(plan, metrics, seed, roster, dealt)
    worksheet = present(records)

    key = settings.key if worksheet.has_key else "none"
    attachment = None if settings.no_records else records.to_json()
    sheet = pupils_pdf(
        worksheet, metrics, duplex=settings.duplex, with_key=key == "append", records=attachment
    )
    pdfs = [(where.suffix, sheet)]
    if key == "separate":
        pdfs.append((KEY, key_pdf(worksheet, metrics)))
    look = Look(theme, fonts.for_boards(), plan.lang)
    boards = figures.figure_files(worksheet, look, settings.figures) if settings.figures else ()
    outdated = [KEY] if is_ours(where.folder / (where.stem + KEY)) else []
    if settings.figures:
        outdated += figures.earlier_figures(where.folder / (where.stem + figures.FOLDER))
    written = write_set(
        where, chain(pdfs, boards), reserved=[KEY, figures.FOLDER], outdated=outdated
    )

    remarks = [*notices.giveaways(worksheet), *notices.shortages(worksheet, dealt)]
    remarks += notices.unused_levels(worksheet, plan.tasks) if roster.has_levels else ()
    remarks += _leftovers(where, written, has_figures=bool(settings.figures))
    return Result(written.files, seed, remarks)


def _leftovers(where: Target, written: Written, *, has_figures: bool) -> Iterator[str]:
    key, folder = (where.folder / (where.stem + tail) for tail in (KEY, figures.FOLDER))
    if key in written.removed:
        yield f"Removed {key}: it was the key to an earlier sheet of this name."
    if where.replaces and folder.is_dir() and not has_figures:
        yield f"The figures in {folder} belong to an earlier sheet. --figures makes new ones."


def _roster(settings: Settings) -> Roster:
    """More copies than names give spare sheets."""
    roster = read_roster(settings.roster) if settings.roster else Roster((), has_levels=False)
    copies = settings.copies or len(roster.pupils) or 1
    if copies < len(roster.pupils):
        raise OptionError(
            "copies",
            f"the roster has {len(roster.pupils)} names, more than {copies}. Leave this option "
            "out, or raise it to get spare sheets.",
        )
    spares = (Pupil("", None),) * (copies - len(roster.pupils))
    return Roster(roster.pupils + spares, roster.has_levels)


def _trial(plan: Plan, slots: Sequence[Slot]) -> list[list[Record]]:
    """A sheet with one page of each task, all its parts alike."""
    firsts = [slot for slot in slots if slot.pupil == slot.part == 0]
    counts = Counter(slot.task for slot in slots if slot.pupil == 0)
    return [
        [draw(slot)[0]] * min(counts[slot.task], task.settings.per_page or 1)
        for task, slot in zip(plan.tasks, firsts, strict=True)
    ]


def _records(plan: Plan, metrics: Metrics, seed: int, roster: Roster, sheets: Dealt) -> Records:
    title = plan.settings.title
    return Records(
        version=__version__,
        seed=seed,
        title=messages("compose", plan.lang)("worksheet") if title is None else title,
        subtitle=plan.settings.subtitle,
        lang=plan.lang,
        paper=metrics.paper,
        theme=metrics.theme.stored(),
        font=plan.settings.font.name if plan.settings.font else None,
        shows_level=not roster.has_levels,
        tasks=[
            StoredTask(exercise=task.exercise, **task.settings.model_dump(exclude={"count"}))
            for task in plan.tasks
        ],
        sheets=[
            StoredSheet(name=pupil.name, tasks=tasks)
            for pupil, tasks in zip(roster.pupils, sheets, strict=False)
        ],
    )
