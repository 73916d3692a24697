"""Makes a key again from the records in a pupils' PDF."""

from pathlib import Path

from worksheets.base.errors import OptionError, WorksheetError
from worksheets.compose.presenting import present
from worksheets.compose.records import damaged, read_records
from worksheets.compose.result import Result
from worksheets.drawing.fonts import load_fonts
from worksheets.drawing.theme import theme_from
from worksheets.files.reading import at_home, read_bytes
from worksheets.files.writing import DEFAULT_FOLDER, PathLike, target, write_set
from worksheets.pages.attachment import attached
from worksheets.pages.documents import key_pdf
from worksheets.pages.paper import Metrics


def make_key(
    sheet: PathLike, *, output: PathLike | None = None, font: PathLike | None = None
) -> Result:
    """Make the answer key again from a pupils' PDF. Give the sheet's `font`, if it had one."""
    path = at_home(Path(sheet))
    original = read_bytes(path)
    data = attached(original, str(path))
    if data is None:
        raise WorksheetError(
            f"{path} holds no records: it is a key, was made with --no-records, or was saved "
            "again by another program. Give the pupils' PDF as it was made."
        )
    records = read_records(data, str(path))
    where = target(output, _key_name(path, original, records.seed), [".pdf"])
    destination = where.folder / (where.stem + where.suffix)
    if where.replaces and destination.exists() and destination.samefile(path):
        raise OptionError("output", f"the key would replace {path} itself. Choose another name.")
    try:
        theme, worksheet = theme_from(records.theme, "the theme"), present(records)
    except WorksheetError as error:
        raise damaged(str(path), str(error)) from None
    if not worksheet.has_key:
        raise WorksheetError(f"{path} is a handout with no questions, so it has no key.")
    key = key_pdf(worksheet, Metrics(records.paper, theme, load_fonts(font)))
    notices = []
    if records.font and font is None:
        notices.append(f"The sheet was set in {records.font}. Give it with --font to match.")
    return Result(write_set(where, [(where.suffix, key)]).files, records.seed, notices)


def _key_name(path: Path, original: bytes, seed: int) -> str:
    """The usual name, unless it is taken or would pair the key with some other sheet."""
    namesake, usual = (DEFAULT_FOLDER / f"{path.stem}{end}.pdf" for end in ("", "-key"))
    if usual.exists() or (namesake.is_file() and read_bytes(namesake) != original):
        return f"{path.stem}-seed-{seed}-key"
    return usual.stem
