"""Records up to 0.2.0 lack their tasks' options, and have no placeholders in a teacher's words."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from worksheets import puzzles
from worksheets.base.problems import WorksheetError
from worksheets.files.source import no_files
from worksheets.model.exercise import View
from worksheets.model.options import checked
from worksheets.model.records import Record, as_table

_RELEASES_WITHOUT_PLACEHOLDERS = ("0.1.0", "0.2.0")
_SAME_IN_RECORD_AND_OPTIONS = (
    "size",
    "pegs",
    "variant",
    "disks",
    "grid",
    "rule",
    "moves",
    "text",
    "unit",
    "holes",
    "closed",
    "by_rule",
    "technique",
    "level",
    "taught",
    "coordinates",
    "code_language",
    "candidates",
    "tiles",
    "explain",
)


def fills_in_placeholders(version: str) -> bool:
    """Return False for records whose own words were printed as typed, braces and all."""
    return version not in _RELEASES_WITHOUT_PLACEHOLDERS


def options_read_off(exercise: str, record: Record) -> dict[str, Any]:
    """Return options that give more puzzles like this one.

    Each likely value is kept if the exercise accepts it beside those that are kept already.
    """
    declaration = puzzles.exercise(exercise).options
    options: dict[str, Any] = {}
    for name, value in _likely_options(exercise, record):
        if name not in declaration.declared or name in options or not value:
            continue
        # A recipe has lists where a record has tuples.
        tried = options | {name: json.loads(json.dumps(value))}
        with suppress(WorksheetError):
            checked(declaration, tried, no_files)
            options = tried
    return options


def _likely_options(exercise: str, record: Record) -> Iterator[tuple[str, object]]:
    """Yield the names and values of options that may have led to this record, likeliest first."""
    fields: dict[str, Any] = as_table(record)
    if symbols := fields.get("symbols"):
        yield "size", len(symbols)
        # A Sudoku's record names its special notes after its variant.
        yield "variant", record.special_notes()
        if not symbols[0].isdigit():
            yield "symbols", ",".join(symbols)
    if "disks" not in fields and isinstance(fields.get("start"), str | tuple):
        yield "disks", len(fields["start"])
    for name in _SAME_IN_RECORD_AND_OPTIONS:
        yield name, fields.get(name)
    yield "level", puzzles.exercise(exercise).present(record, View("en")).level
