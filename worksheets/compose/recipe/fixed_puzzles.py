"""Puzzles that stand in a recipe themselves, so that no seed or version can change them."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from worksheets import puzzles
from worksheets.base.limits import MOST_PUPILS
from worksheets.base.phrases import Phrase
from worksheets.base.problems import located, problem, refusal
from worksheets.compose.recipe.sheet_state import SheetState
from worksheets.model.exercise import View
from worksheets.model.records import Record, Stored, added, as_table, from_table, sized

KEY = "fixed"
_SHEET, _TASK = "@sheet", "@task"
"""These stand in a task's first record. No field can have such a name."""


class Source(Stored):
    """For whom a task's fixed puzzles were made, and how."""

    owners: Annotated[tuple[str, ...], sized(0, MOST_PUPILS)] = added(())
    """One for each list of parts. Without them, the lists go to the sheets in turn."""
    options: dict[str, Any] | None = added(None)
    """As they were typed. None if no more puzzles of this kind can be made."""
    are_own: bool = added(False)
    """The teacher brought them. Recipes up to 0.2.0 do not say."""


@dataclass(frozen=True)
class Fixed:
    sheets: Sequence[Sequence[Record]] = ()
    """The parts on each sheet."""
    source: Source = field(default_factory=Source)
    state: SheetState = field(default_factory=SheetState)

    @property
    def can_be_renewed(self) -> bool:
        return self.source.options is not None

    @cached_property
    def _by_owner(self) -> dict[str, Sequence[Record]]:
        return dict(zip(self.source.owners, self.sheets, strict=False))

    def parts_for(self, owner: str, seat: int) -> Sequence[Record]:
        """Return the parts of one sheet, or none if it is to be dealt new ones."""
        if not self.sheets:
            return ()
        if not self.source.owners:
            return self.sheets[seat % len(self.sheets)]
        if owner in self._by_owner or self.can_be_renewed:
            return self._by_owner.get(owner, ())
        return self.sheets[zlib.crc32(owner.encode()) % len(self.sheets)]

    def in_look(self, look: Mapping[str, object]) -> "Fixed":
        """Return the same puzzles with these fields changed, where they have them."""

        def changed(record: Record) -> Record:
            own: dict[str, Any] = {name: look[name] for name in look if hasattr(record, name)}
            return replace(record, **own)

        return replace(self, sheets=[[changed(one) for one in parts] for parts in self.sheets])

    def as_typed(self) -> list[str] | list[list[str]]:
        """Return the value of `fixed` that `read_fixed` turns into this."""
        tables = [[as_table(record) for record in parts] for parts in self.sheets]
        for name, extra in ((_SHEET, self.state), (_TASK, self.source)):
            if as_table(extra):
                tables[0][0][name] = extra
        texts = [
            [json.dumps(table, default=as_table, separators=(",", ":")) for table in parts]
            for parts in tables
        ]
        return texts if len(texts) > 1 else texts[0]


def read_fixed(exercise: str, typed: object) -> Fixed:
    kind = puzzles.exercise(exercise)
    with located(lambda f: problem("fixed-damaged", KEY, cause=Phrase(f.code, f.parameters))):
        texts = typed if isinstance(typed, list | tuple) else ()
        if not all(isinstance(one, list | tuple) for one in texts):
            texts = [texts]
        if not texts or not all(texts):
            raise refusal("records-not-json")
        tables = [[_table(text) for text in parts] for parts in texts]
        extras = {
            name: table.pop(name)
            for parts in tables
            for table in parts
            for name in (_SHEET, _TASK)
            if name in table
        }
        sheets = [[from_table(kind.record, table) for table in parts] for parts in tables]
        for record in dict.fromkeys(record for parts in sheets for record in parts):
            kind.present(record, View("en"))
        source = from_table(Source, extras.get(_TASK, {}))
        if source.owners and len(source.owners) != len(sheets):
            raise refusal("records-task-count")
        return Fixed(sheets, source, from_table(SheetState, extras.get(_SHEET, {})))


def _table(text: object) -> dict[str, object]:
    try:
        table = json.loads(text) if isinstance(text, str) else None
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict):
        raise refusal("records-not-json")
    return table


def differ_in_level(exercise: str, fixed: Fixed) -> bool:
    present = puzzles.exercise(exercise).present
    levels = {tuple(present(part, View("en")).level for part in parts) for parts in fixed.sheets}
    return len(levels) > 1
