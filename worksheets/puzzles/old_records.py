"""The migration for records up to 0.2.0, which do not hold their task's options."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from worksheets.base.problems import WorksheetError
from worksheets.files.source import no_files
from worksheets.model.exercise import Exercise, View
from worksheets.model.options import checked
from worksheets.model.records import Record, as_table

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


def options_read_off(exercise: Exercise[Any, Any], parts: Sequence[Record]) -> dict[str, Any]:
    """Return options that give more puzzles like these."""
    kind = exercise.options
    options: dict[str, Any] = {}
    for name, value in _likely_options(exercise, parts[0]):
        if name not in kind.declared or name in options or not value:
            continue
        tried = options | {name: json.loads(json.dumps(value))}
        with suppress(WorksheetError):
            checked(kind, tried, no_files)
            options = tried
    return options


def _likely_options(exercise: Exercise[Any, Any], record: Record) -> Iterator[tuple[str, object]]:
    fields: dict[str, Any] = as_table(record)
    if symbols := fields.get("symbols"):
        yield "size", len(symbols)
        # A Sudoku's record names its special notes after its variant.
        yield "variant", record.special_notes()
        if not symbols[0].isdigit():
            yield "symbols", ",".join(symbols)
    if "disks" not in fields:
        yield "disks", len(fields["start"]) if isinstance(fields.get("start"), str | tuple) else 0
    yield from ((name, fields.get(name)) for name in _SAME_IN_RECORD_AND_OPTIONS)
    yield "level", exercise.present(record, View("en")).level
