"""The records in a pupils' PDF: all that it takes to draw the sheet and its key again.

Both are always made from these, so a key that is made later cannot differ from the first.
"""

import json
from typing import Annotated, Any

from pydantic import Field, ValidationError

from worksheets.base.errors import WorksheetError, quoted
from worksheets.base.limits import MOST_PUPILS, MOST_PUZZLES
from worksheets.compose.catalogue import EXERCISES, exercise
from worksheets.compose.settings import Heading, Language, Paper, Seed, TaskLook
from worksheets.files.toml import check_format
from worksheets.model.exercise import Options, Record

FORMAT = 1


class StoredTask(TaskLook):
    exercise: str


class StoredSheet(Options):
    name: str
    tasks: list[Annotated[list[Any], Field(min_length=1)]]
    """Each task's records."""


class Records(Options):
    format: int = FORMAT
    version: Annotated[str, Field(max_length=30)]
    seed: Seed
    title: Heading
    subtitle: Heading
    lang: Language
    paper: Paper
    theme: dict[str, Any]
    font: Heading | None = None
    """The name of the teacher's font file, which is not stored."""
    shows_level: bool
    tasks: Annotated[list[StoredTask], Field(min_length=1)]
    sheets: Annotated[list[StoredSheet], Field(min_length=1, max_length=MOST_PUPILS)]

    def to_json(self) -> bytes:
        return json.dumps(self.model_dump(mode="json"), separators=(",", ":")).encode()


def read_records(data: bytes, where: str) -> Records:
    try:
        table = json.loads(data)
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict):
        raise damaged(where, "they are not JSON")
    check_format(table.get("format"), FORMAT, where)
    try:
        records = Records.model_validate(table)
        _parse_tasks(records)
    except ValidationError as error:
        first = error.errors()[0]
        place = quoted(".".join(map(str, first["loc"])))
        raise damaged(where, f"{place}: {first['msg']}") from None
    except WorksheetError as error:
        raise damaged(where, str(error)) from None
    return records


def _parse_tasks(records: Records) -> None:
    """Replace each stored record's table by its exercise's own checked type."""
    if sum(len(parts) for sheet in records.sheets for parts in sheet.tasks) > MOST_PUZZLES:
        raise WorksheetError(f"they hold more than the limit of {MOST_PUZZLES:,} puzzles")
    for task in records.tasks:
        if task.exercise not in EXERCISES:
            raise WorksheetError(f"this version has no exercise {quoted(task.exercise)}")
    for sheet in records.sheets:
        if len(sheet.tasks) != len(records.tasks):
            raise WorksheetError("a sheet has the wrong number of tasks")
        for task, parts in zip(records.tasks, sheet.tasks, strict=True):
            kind: type[Record] = exercise(task.exercise).record
            parts[:] = map(kind.model_validate, parts)


def damaged(where: str, cause: str) -> WorksheetError:
    return WorksheetError(
        f"The records in {where} cannot be used ({cause.rstrip('.')}). "
        "Give the pupils' PDF as it was made, or build it again with the seed in its footer."
    )
