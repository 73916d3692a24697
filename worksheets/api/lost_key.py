"""Makes a key again, from a key, a pupils' file or a code."""

import os
from pathlib import Path

from worksheets.api.printouts import read_sheet_reference, stem_for
from worksheets.api.rendering import sheet_file
from worksheets.api.result import Result
from worksheets.api.system_fonts import find_font
from worksheets.base.phrases import Name
from worksheets.base.problems import Findings, Notice, about, located, problem, refusal
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.stored.records import Records, as_damage
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.drawing.theme import theme_from
from worksheets.files.reading import content_of, read_file
from worksheets.files.source import InputFile, PathLike
from worksheets.files.targets import choose_target
from worksheets.files.writing import write_set
from worksheets.layout.metrics import Metrics

_SUFFIXES = (".pdf",)


def make_key(
    sheet: PathLike, *, output: PathLike | None = None, font: PathLike | None = None
) -> Result:
    """Make the answer key again from a code, a pupils' file or a key.

    Give the sheet's `font`, if it had one.
    """
    stem = stem_for(sheet)
    findings = Findings()
    with findings.noted():
        reference = read_sheet_reference(sheet)
    with findings.noted():
        folder = choose_target(output, stem, _SUFFIXES).folder
    with findings.noted(about("font")):
        fonts = load_fonts(None if font is None else read_file(font), find_font)
    findings.report()
    records, lookup_notices = reference.find_records()
    target = choose_target(output, _key_stem(stem, reference.file, records.seed, folder), _SUFFIXES)
    if reference.file and target.replaces and _is_same_file(target.path, str(reference.name)):
        raise refusal("key-replaces-sheet", "output", file=reference.name)
    key = key_of(records, reference.name, fonts)
    notices = [*lookup_notices, *fonts.notices()]
    if records.font and font is None:
        notices.append(problem("other-font", font=records.font))
    files = write_set(target, [(target.suffix, key)]).files
    return Result(files, records.seed, [Notice(notice) for notice in notices], codes_of(records))


def key_of(records: Records, file: Name, fonts: Fonts) -> bytes:
    """Return the key's PDF for stored records. Problems name the `file` that they came from."""
    worksheet, metrics = presented_again(records, file, fonts)
    if not worksheet.has_key:
        raise refusal("handout-without-key", file=file)
    return sheet_file(worksheet, "key", metrics, ".pdf")


def presented_again(records: Records, file: Name, fonts: Fonts) -> tuple[Worksheet, Metrics]:
    """Return the worksheet of stored records, and the measures of its pages."""
    with located(as_damage(file)):
        return present(records), Metrics(records.paper, theme_from(records.theme, None), fonts)


def _is_same_file(path: Path, existing: PathLike) -> bool:
    return os.path.exists(path) and path.samefile(existing)  # noqa: PTH110


def _key_stem(stem: str, sheet: InputFile | None, seed: int, folder: Path) -> str:
    """Return `STEM-key`, or a stem with the seed if that is taken or suggests the wrong sheet."""
    namesake = folder / f"{stem}.pdf"
    is_other_sheet = sheet and namesake.is_file() and content_of(namesake) != sheet.data
    if is_other_sheet or (folder / f"{stem}-key.pdf").exists():
        return f"{stem}-seed-{seed}-key"
    return f"{stem}-key"
