"""Makes a key again from the records in a pupils' PDF."""

import os
from pathlib import Path

from worksheets.api.rendering import identity_of, pdf_of
from worksheets.api.result import Result
from worksheets.api.system_fonts import find_font
from worksheets.base.phrases import Name
from worksheets.base.problems import Findings, Notice, about, located, problem, refusal
from worksheets.base.threads import LIBRARIES
from worksheets.compose.documents import document
from worksheets.compose.presenting import present
from worksheets.compose.records import Records, as_damage, read_records
from worksheets.drawing.fonts import Fonts, load_fonts
from worksheets.drawing.theme import theme_from
from worksheets.files.kinds import is_word
from worksheets.files.reading import at_home, read_file
from worksheets.files.source import InputFile, PathLike
from worksheets.files.stamps import stamped
from worksheets.files.writing import target, write_set
from worksheets.pages.metrics import Metrics

SUFFIXES = (".pdf",)


def make_key(
    sheet: PathLike, *, output: PathLike | None = None, font: PathLike | None = None
) -> Result:
    """Make the answer key again from a pupils' PDF. Give the sheet's `font`, if it had one."""
    path = at_home(Path(sheet))
    findings = Findings()
    with findings.noted():
        original = read_file(path if sheet else "")
    with findings.noted():
        folder = target(output, path.stem, SUFFIXES).folder
    with findings.noted(about("font")):
        fonts = load_fonts(None if font is None else read_file(font), find_font)
    findings.report()
    records = records_in(original)
    where = target(output, _key_name(path, original.data, records.seed, folder), SUFFIXES)
    if where.replaces and os.path.exists(where.path) and where.path.samefile(path):  # noqa: PTH110
        raise refusal("key-replaces-sheet", "output", file=original.name)
    key = key_of(records, original.name, fonts)
    notices: list[str] = [Notice(found) for found in fonts.notices()]
    if records.font and font is None:
        notices.append(Notice(problem("other-font", font=records.font)))
    return Result(write_set(where, [(where.suffix, key)]).files, records.seed, notices)


def key_of(records: Records, file: Name, fonts: Fonts) -> bytes:
    with located(as_damage(file)):
        theme, worksheet = theme_from(records.theme, None), present(records)
    if not worksheet.has_key:
        raise refusal("handout-without-key", file=file)
    key = pdf_of(
        document(worksheet, "key"),
        Metrics(records.paper, theme, fonts),
        records.to_json() if records.test else None,
    )
    return stamped(key, "key", records.number, identity_of(records))


def records_in(file: InputFile) -> Records:
    if is_word(file.data):
        raise refusal("key-from-word", file=file.name)
    with LIBRARIES:
        from worksheets.writers.attachment import attached

        data = attached(file)
    if data is None:
        raise refusal("no-records", file=file.name)
    return read_records(data, file.name)


def _key_name(path: Path, original: bytes, seed: int, folder: Path) -> str:
    """The usual name, unless it is taken or would pair the key with some other sheet."""
    stem = path.stem.removesuffix("-key")
    namesake, usual = (folder / f"{stem}{end}.pdf" for end in ("", "-key"))
    if usual.exists() or (namesake.is_file() and read_file(namesake).data != original):
        return f"{stem}-seed-{seed}-key"
    return usual.stem
