"""Makes a key again, from a key, a pupils' file or a code."""

import os
from pathlib import Path
from typing import NamedTuple

from worksheets.api.printouts import PrintoutsOnDisk
from worksheets.api.record_lookup import FoundRecords, records_of_code, records_of_file
from worksheets.api.rendering import sheet_file
from worksheets.api.result import Result
from worksheets.api.system_fonts import find_font
from worksheets.base.codes import typed_code
from worksheets.base.phrases import Name
from worksheets.base.problems import Findings, Notice, about, located, problem, refusal
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.stored.records import Records, as_damage
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.drawing.theme import theme_from
from worksheets.files.reading import at_home, read_file
from worksheets.files.source import InputFile, PathLike
from worksheets.files.writing import target, write_set
from worksheets.layout.metrics import Metrics

SUFFIXES = (".pdf",)


class Wanted(NamedTuple):
    """A sheet as the user named it: by its file, or else by its code."""

    name: Name
    file: InputFile | None

    def find(self) -> FoundRecords:
        if self.file is None:
            return records_of_code(str(self.name), PrintoutsOnDisk())
        return records_of_file(self.file, PrintoutsOnDisk())


def wanted_sheet(typed: PathLike) -> Wanted:
    code = typed_code(os.fspath(typed))
    if code and not os.path.isfile(typed):  # noqa: PTH113
        return Wanted(code, None)
    file = read_file(at_home(Path(typed)) if typed else "")
    return Wanted(file.name, file)


def stem_for(typed: PathLike) -> str:
    """Return what the files that are made from this sheet are called."""
    return typed_code(os.fspath(typed)) or Path(typed).stem.removesuffix("-key")


def make_key(
    sheet: PathLike, *, output: PathLike | None = None, font: PathLike | None = None
) -> Result:
    """Make the answer key again from a code, a pupils' file or a key.

    Give the sheet's `font`, if it had one.
    """
    findings, stem = Findings(), stem_for(sheet)
    with findings.noted():
        wanted = wanted_sheet(sheet)
    with findings.noted():
        folder = target(output, stem, SUFFIXES).folder
    with findings.noted(about("font")):
        fonts = load_fonts(None if font is None else read_file(font), find_font)
    findings.report()
    records, remarks = wanted.find()
    where = target(output, _key_name(stem, wanted.file, records.seed, folder), SUFFIXES)
    if wanted.file and where.replaces and _is_same_file(where.path, Path(str(wanted.name))):
        raise refusal("key-replaces-sheet", "output", file=wanted.name)
    key = key_of(records, wanted.name, fonts)
    notices = [*remarks, *fonts.notices()]
    if records.font and font is None:
        notices.append(problem("other-font", font=records.font))
    files = write_set(where, [(where.suffix, key)]).files
    return Result(files, records.seed, [Notice(one) for one in notices], codes_of(records))


def key_of(records: Records, file: Name, fonts: Fonts) -> bytes:
    worksheet, metrics = presented_again(records, file, fonts)
    if not worksheet.has_key:
        raise refusal("handout-without-key", file=file)
    return sheet_file(worksheet, "key", metrics, ".pdf")


def presented_again(records: Records, file: Name, fonts: Fonts) -> tuple[Worksheet, Metrics]:
    """Return the worksheet of stored records, and the measures of its pages."""
    with located(as_damage(file)):
        return present(records), Metrics(records.paper, theme_from(records.theme, None), fonts)


def _is_same_file(one: Path, other: Path) -> bool:
    return os.path.exists(one) and one.samefile(other)  # noqa: PTH110


def _key_name(stem: str, original: InputFile | None, seed: int, folder: Path) -> str:
    """The usual name, unless it is taken or would pair the key with some other sheet."""
    namesake, usual = (folder / f"{stem}{end}.pdf" for end in ("", "-key"))
    is_other_sheet = original and namesake.is_file() and read_file(namesake).data != original.data
    return f"{stem}-seed-{seed}-key" if usual.exists() or is_other_sheet else usual.stem
