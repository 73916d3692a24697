"""What a sheet had that no option can ask for. It travels with the puzzles, inside `fixed`."""

from collections.abc import Sequence
from typing import Annotated

from worksheets.base.limits import MOST_IN_A_SERIES, MOST_PUPILS
from worksheets.compose.groups import grouped
from worksheets.compose.records import Records
from worksheets.compose.shaping_options import LONGEST_LABEL
from worksheets.model.records import Holds, Stored, added, between, sized
from worksheets.roster import Pupil, Roster

_Group = Annotated[str, sized(1, LONGEST_LABEL), Holds(str.isprintable)]


class Kept(Stored):
    number: Annotated[int, between(0, MOST_IN_A_SERIES)] = added(0)
    """In its series."""
    shows_level: bool | None = added(None)
    groups: Annotated[tuple[_Group, ...], sized(0, MOST_PUPILS)] = added(())
    """Each sheet's, where the class list and `groups` would hand them out otherwise."""

    def seated(self, pupils: Sequence[Pupil], groups: tuple[str, ...] | None) -> Sequence[Pupil]:
        """With their groups of then, unless the class or the groups have been changed since."""
        if len(pupils) != len(self.groups) or groups != groups_option(self.groups):
            return pupils
        pairs = zip(pupils, self.groups, strict=True)
        return [one if one.name and groups else one._replace(group=own) for one, own in pairs]


def groups_option(of_sheets: Sequence[str]) -> tuple[str, ...] | None:
    """The option takes no fewer than two."""
    groups = tuple(sorted(set(filter(None, of_sheets))))
    return groups if groups[1:] else None


def kept_of(records: Records) -> Kept:
    groups = tuple(sheet.group for sheet in records.sheets)
    listed = tuple(Pupil(one.name, None, one.group * bool(one.name)) for one in records.sheets)
    again = grouped(Roster(listed, has_levels=False), groups_option(groups)).pupils
    is_plain = records.shows_level and not any(sheet.name for sheet in records.sheets)
    return Kept(
        number=records.number,
        shows_level=None if is_plain else records.shows_level,
        groups=groups if all(groups) and groups != tuple(one.group for one in again) else (),
    )
