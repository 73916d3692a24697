"""Reads how the user names an earlier sheet for `key` and `new --from`: by a file or by a code."""

import os
from pathlib import Path
from typing import NamedTuple

from worksheets.api.printouts import PrintoutsOnDisk
from worksheets.api.record_lookup import FoundRecords, records_of_code, records_of_file
from worksheets.base.codes import typed_code
from worksheets.base.phrases import Name
from worksheets.files.reading import read_file
from worksheets.files.source import InputFile, PathLike


class SheetReference(NamedTuple):
    name: Name
    """The file's name, or the code."""
    file: InputFile | None

    def find_records(self) -> FoundRecords:
        """Return the sheet's records, from its file or from the printouts on this computer."""
        if self.file is None:
            return records_of_code(str(self.name), PrintoutsOnDisk())
        return records_of_file(self.file, PrintoutsOnDisk())


def read_sheet_reference(typed: PathLike) -> SheetReference:
    """Take what was typed for a code, if it looks like one and no file has that name."""
    code = typed_code(os.fspath(typed))
    if code and not os.path.isfile(typed):  # noqa: PTH113
        return SheetReference(code, None)
    # As a `Path`, a dash is a file's name and not standard input.
    file = read_file(Path(typed) if typed else "")
    return SheetReference(file.name, file)


def stem_for(typed: PathLike) -> str:
    """Return the stem for files that are made from this sheet: its code, or its file's stem."""
    return typed_code(os.fspath(typed)) or Path(typed).stem.removesuffix("-key")
