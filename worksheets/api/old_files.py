"""Finds the files that belong to a sheet which is about to be replaced."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from worksheets.api.rendering import companions, tails_of
from worksheets.base.problems import Problem, problem
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.settings import SUFFIXES
from worksheets.files.reading import content_of
from worksheets.files.stamps import is_our_figure, origin_of
from worksheets.files.writing import Target, Written, is_for_editing, refuse_edited
from worksheets.writers.figure_files import FOLDER, INDEX, listed_in


def refuse_edits_early(where: Target, plan: Plan) -> None:
    """Refuse before a long build if it would end at an edited file. Writing checks again."""
    if not where.replaces:
        return
    settings, (key, hints) = plan.settings, companions(where.suffix)
    has_questions = any(task.is_numbered for task in plan.tasks)
    named: list[Path] = []
    others: list[Path] = []
    for start in tails_of(plan):
        sheet = where.beside(start + where.suffix)
        if start:
            others.append(sheet)
        elif is_for_editing(sheet):
            named.append(sheet)
        if has_questions and settings.key == "separate":
            others.append(where.beside(start + key))
        if has_questions and settings.hint_cards:
            others.append(where.beside(start + hints))
        if settings.figures:
            index = where.beside(start + INDEX)
            listed = [where.beside(start + tail) for tail in listed_in(content_of(index)) or ()]
            others += [index, *(path for path in listed if path.suffix[1:] == settings.figures)]
    refuse_edited(named, others)


def earlier_files(where: Target, starts: Sequence[str], *, has_figures: bool) -> Iterator[Path]:
    """`starts` are what follows the stem in each sheet's name."""
    for number, start in enumerate(starts, 1):
        path = where.beside(start + where.suffix)
        if not (sheet := origin_of(content_of(path))):
            if has_figures and _is_cleared(where, start):
                yield from _figures(where, start)
            continue
        own = []
        for role, tail in zip(("key", "hints"), companions(where.suffix), strict=True):
            found = origin_of(content_of(where.beside(start + tail)))
            if found and found.is_untouched and found.role == role and found.belongs_to(sheet):
                own.append(where.beside(start + tail))
        # The user has named the series, and none of its sheets.
        if start:
            if not (sheet.is_untouched and sheet.role == "sheet" and sheet.number == number):
                continue
            yield path
        yield from own
        if has_figures:
            yield from _figures(where, start)


def _is_cleared(where: Target, start: str) -> bool:
    """Return whether no sheet or key of that name is left to need its figures."""
    tails = (tail for suffix in SUFFIXES for tail in (suffix, *companions(suffix)))
    return not any(where.beside(start + tail).exists() for tail in tails)


def _figures(where: Target, start: str) -> Iterator[Path]:
    index = where.beside(start + INDEX)
    if (tails := listed_in(content_of(index))) is not None:
        yield index
        figures = (where.beside(start + tail) for tail in tails)
        yield from (path for path in figures if is_our_figure(content_of(path)))


def leftovers(
    where: Target, starts: Sequence[str], written: Written, *, has_figures: bool
) -> Iterator[Problem]:
    """What is gone, and what is left that could be taken for a part of the new set."""
    if not where.replaces:
        return
    for start in starts:
        key, hints = (where.beside(start + tail) for tail in companions(where.suffix))
        for path, code in ((key, "old-key-removed"), (hints, "old-hints-removed")):
            if path in written.removed:
                yield problem(code, file=str(path))
            elif path not in written.files and origin_of(content_of(path)):
                yield problem("stranger-stays", file=str(path))
        if (folder := where.beside(start + FOLDER)).is_dir() and not has_figures:
            yield problem("old-figures", folder=str(folder))
    following = where.beside(f"-{len(starts) + 1:02}{where.suffix}")
    if starts[0] and (sheet := origin_of(content_of(following))) and sheet.number:
        yield problem("old-series", file=str(following))
