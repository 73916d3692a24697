"""Draws all the figures of a figures file, and writes them into one folder."""

import glob
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from worksheets.api import puzzle_functions
from worksheets.api.drawing import Drawing, earlier_tails, figure_tails
from worksheets.api.figures_file import Listed, listed_in
from worksheets.api.result import Result
from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import (
    Findings,
    NoSolutionError,
    Notice,
    about,
    located,
    quoted,
    refusal,
)
from worksheets.base.workers import progress
from worksheets.files.decoding import decode
from worksheets.files.reading import read_file
from worksheets.files.source import PathLike
from worksheets.files.toml import backslash_notices
from worksheets.files.writing import folder_target, refuse_edited, write_set
from worksheets.model.shared_options import LANG

_Drawn = Sequence[tuple[Listed, Drawing | None]]


def make_figures(file: PathLike, output: PathLike | None = None, lang: str | None = None) -> Result:
    """Write the figures that `file` lists. Without `output`, they get a new folder in `output/`."""
    with located(about("lang")):
        lang = None if lang is None else LANG.parse(lang)
    source, findings = read_file(file), Findings()
    with findings.noted():
        where = folder_target(output, Path(file).stem if file != "-" else "figures")
    unsolvable = Findings()
    drawn = _drawn(listed_in(source, lang, read_file, findings), findings, unsolvable)
    _check_names(drawn, findings)
    if findings.problems:
        findings.problems += unsolvable.problems
        findings.report()
    if unsolvable.problems:
        raise NoSolutionError(*unsolvable.problems)
    sound = [(one, drawing) for one, drawing in drawn if drawing]
    if where.replaces:
        names = [
            one.stem + tail for one, drawing in sound for tail in figure_tails(drawing, one.suffix)
        ]
        refuse_edited([where.beside(name) for name in names])
    start = "" if where.replaces else "/"
    contents = [(start + name, data) for name, data in _painted(sound)]
    outdated = [
        glob.escape(one.stem) + tail
        for one, drawing in sound
        for tail in earlier_tails(drawing, one.suffix)
    ]
    notices: list[str] = [
        Notice(one.locate(notice.problem), one.options.lang)
        for one, drawing in sound
        for notice in drawing.notices
        if isinstance(notice, Notice)
    ]
    written = write_set(where, contents, outdated=outdated)
    notices += map(Notice, backslash_notices(decode(source.data, source.name), source.name))
    return Result(written.files, None, [*notices, *map(Notice, written.notices)])


def _drawn(listed: Iterable[Listed], findings: Findings, unsolvable: Findings) -> _Drawn:
    drawn, total = [], 0
    for one in listed:
        drawing = None
        with findings.noted(one.locate):
            try:
                if one.options is not None and total <= MOST_FIGURES:
                    drawing = puzzle_functions.run(one.draw, "draw", one.options)
            except NoSolutionError as error:
                unsolvable.problems += map(one.locate, error.problems)
            if drawing and (total := total + len(drawing)) > MOST_FIGURES:
                raise refusal("too-many-figures", limit=MOST_FIGURES)
        drawn.append((one, drawing))
    return drawn


def _check_names(drawn: _Drawn, findings: Findings) -> None:
    """Windows and macOS take names for the same that differ in case or in how ü is encoded."""
    taken: dict[str, str] = {}
    for one, drawing in drawn:
        tails = figure_tails(drawing, one.suffix) if drawing else [one.suffix]
        with findings.noted(one.locate):
            for name in (one.stem + tail for tail in tails if one.stem):
                key = unicodedata.normalize("NFD", name).casefold()
                if key in taken:
                    raise refusal("name-taken", "name", value=quoted(name), other=taken[key])
                taken[key] = quoted(name)


def _painted(drawn: Sequence[tuple[Listed, Drawing]]) -> list[tuple[str, bytes]]:
    """All are painted before any is written, so that their faults are reported together."""
    files, findings, report = list[tuple[str, bytes]](), Findings(), progress.get()
    total = sum(len(drawing) for _, drawing in drawn)
    for one, drawing in drawn:
        with findings.noted(one.locate):
            tails = figure_tails(drawing, one.suffix)
            for tail, figure in zip(tails, drawing if tails[1:] else [drawing], strict=True):
                files.append((one.stem + tail, figure.to_bytes(one.suffix[1:])))
                report(len(files), total)
    findings.report()
    return files
