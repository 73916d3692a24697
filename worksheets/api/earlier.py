"""Finds the files that belong to a sheet which is about to be replaced."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from worksheets.api.rendering import companions
from worksheets.base.problems import Problem, problem
from worksheets.compose.settings import SUFFIXES
from worksheets.files.reading import content_of
from worksheets.files.stamps import is_our_figure, origin_of
from worksheets.files.writing import Target, Written
from worksheets.writers.figure_files import FOLDER, listed_in


def earlier_files(where: Target, starts: Sequence[str], *, has_figures: bool) -> Iterator[Path]:
    """`starts` are what follows the stem in each sheet's name."""
    for number, start in enumerate(starts, 1):
        path = where.beside(start + where.suffix)
        if not (sheet := origin_of(content_of(path))):
            if has_figures and _is_cleared(where, start):
                yield from _figures(where, start)
            continue
        own = {}
        for role, tail in zip(("key", "hints"), companions(where.suffix), strict=True):
            found = origin_of(content_of(where.beside(start + tail)))
            if found and found.is_untouched and found.role == role and found.belongs_to(sheet):
                own[where.beside(start + tail)] = found
        # The user has named the series, and none of its sheets.
        if start:
            numbers = [one.number for one in (sheet, *own.values())]
            if not (sheet.is_untouched and sheet.role == "sheet" and number in numbers):
                continue
            yield path
        yield from own
        if has_figures:
            yield from _figures(where, start)


def _is_cleared(where: Target, start: str) -> bool:
    """As after `rm *.pdf`: no sheet or key of that name is left to need its figures."""
    tails = (tail for suffix in SUFFIXES for tail in (suffix, *companions(suffix)))
    return not any(where.beside(start + tail).exists() for tail in tails)


def _figures(where: Target, start: str) -> Iterator[Path]:
    index = where.beside(f"{start}{FOLDER}/index.html")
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
