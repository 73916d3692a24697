"""Puzzles that stand in a recipe themselves, so that no seed or version can change them.

The value of a task's `fixed` is a list with the JSON of each part's record. For several sheets, it
is a list of such lists.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from worksheets import puzzles
from worksheets.base.limits import MOST_PUPILS
from worksheets.base.problems import as_cause_of, located, refusal
from worksheets.model.exercise import View
from worksheets.model.picture import PicturesOnce
from worksheets.model.records import Record, Stored, added, as_table, from_table, sized, table_in

_ORIGIN_KEY = "@task"
"""Holds the `FixedOrigin` in a task's first record. No field of a record can have this name."""


class FixedOrigin(Stored):
    """For whom a task's fixed puzzles were made, and how."""

    owners: Annotated[tuple[str, ...], sized(0, MOST_PUPILS)] = added(())
    """One for each list of parts. Without owners, the lists go to the sheets in turn."""
    options: dict[str, Any] | None = added(None)
    """The options as they were typed, or None if no more puzzles of this kind can be made."""
    are_own: bool = added(False)
    """Whether the teacher brought the puzzles."""


@dataclass(frozen=True)
class FixedPuzzles:
    sheets: Sequence[Sequence[Record]] = ()
    """The parts on each sheet."""
    origin: FixedOrigin = field(default_factory=FixedOrigin)

    @property
    def can_be_renewed(self) -> bool:
        """Whether more puzzles of this kind can be dealt."""
        return self.origin.options is not None

    @cached_property
    def _by_owner(self) -> dict[str, Sequence[Record]]:
        return dict(zip(self.origin.owners, self.sheets, strict=False))

    def parts_for(self, owner: str, seat: int) -> Sequence[Record]:
        """Return the parts of one sheet, or none if it is to be dealt new ones."""
        if not self.sheets:
            return ()
        if not self.origin.owners:
            return self.sheets[seat % len(self.sheets)]
        if owner in self._by_owner or self.can_be_renewed:
            return self._by_owner.get(owner, ())
        # A newcomer gets a copy of someone's sheet, and always of the same one.
        return self.sheets[zlib.crc32(owner.encode()) % len(self.sheets)]

    def in_look(self, look: Mapping[str, object]) -> "FixedPuzzles":
        """Return the same puzzles with these fields changed, where their records have them."""

        def changed(record: Record) -> Record:
            fields: dict[str, Any] = {name: look[name] for name in look if hasattr(record, name)}
            return replace(record, **fields)

        sheets = [[changed(record) for record in parts] for parts in self.sheets]
        return replace(self, sheets=sheets)

    def as_typed(self) -> list[str] | list[list[str]]:
        """Return the value of `fixed` that `read_fixed` turns into these puzzles."""
        tables = [[as_table(record) for record in parts] for parts in self.sheets]
        if self.origin != FixedOrigin():
            tables[0][0][_ORIGIN_KEY] = self.origin
        pictures = PicturesOnce()
        texts = [
            [json.dumps(table, default=pictures.written, separators=(",", ":")) for table in parts]
            for parts in tables
        ]
        return texts if len(texts) > 1 else texts[0]


def read_fixed(exercise: str, typed: object) -> FixedPuzzles:
    """Read the value of a task's `fixed`, and check each of its records."""
    declaration = puzzles.exercise(exercise)
    with located(as_cause_of("fixed-damaged", "fixed")):
        pictures = PicturesOnce()
        tables = [[table_in(text, pictures.read) for text in parts] for parts in _as_sheets(typed)]
        origin_table: object = {}
        for table in (table for parts in tables for table in parts):
            origin_table = table.pop(_ORIGIN_KEY, origin_table)
        sheets = [[from_table(declaration.record, table) for table in parts] for parts in tables]
        for record in dict.fromkeys(record for parts in sheets for record in parts):
            # Presenting a record checks it.
            declaration.present(record, View("en"))
        origin = from_table(FixedOrigin, origin_table)
        if origin.owners and len(origin.owners) != len(sheets):
            raise refusal("records-task-count")
        return FixedPuzzles(sheets, origin)


def _as_sheets(typed: object) -> Sequence[Sequence[object]]:
    """Return a list of parts for each sheet, whether one sheet was typed or several."""
    if not isinstance(typed, list | tuple) or not typed:
        raise refusal("records-not-json")
    if not all(isinstance(item, list | tuple) for item in typed):
        return [typed]
    if not all(typed):
        raise refusal("records-not-json")
    return typed


def differ_in_level(exercise: str, fixed: FixedPuzzles) -> bool:
    """Return whether some sheets have harder puzzles than others."""
    present = puzzles.exercise(exercise).present
    levels = {tuple(present(part, View("en")).level for part in parts) for parts in fixed.sheets}
    return len(levels) > 1
