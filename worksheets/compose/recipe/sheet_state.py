"""What a sheet had that no option can ask for. It travels with the puzzles, inside `fixed`."""

from collections.abc import Sequence
from typing import Annotated

from worksheets.base.limits import MOST_IN_A_SERIES, MOST_PUPILS
from worksheets.compose.recipe.option_kinds import LONGEST_LABEL
from worksheets.model.records import Holds, Stored, added, between, sized
from worksheets.roster import Pupil

_Group = Annotated[str, sized(1, LONGEST_LABEL), Holds(str.isprintable)]


class SheetState(Stored):
    number: Annotated[int, between(0, MOST_IN_A_SERIES)] = added(0)
    """In its series."""
    shows_level: bool | None = added(None)
    groups: Annotated[tuple[_Group, ...], sized(0, MOST_PUPILS)] = added(())
    """Each sheet's, where the class list and `groups` would hand them out otherwise."""

    def seated(self, pupils: Sequence[Pupil], groups: tuple[str, ...] | None) -> Sequence[Pupil]:
        """Return the pupils in their stored groups, if the class and the groups are unchanged."""
        if len(pupils) != len(self.groups) or groups != groups_option(self.groups):
            return pupils
        pairs = zip(pupils, self.groups, strict=True)
        return [one if one.name and groups else one._replace(group=own) for one, own in pairs]


def groups_option(of_sheets: Sequence[str]) -> tuple[str, ...] | None:
    """Return the value of `groups` for these sheets. The option takes no fewer than two."""
    groups = tuple(sorted(set(filter(None, of_sheets))))
    return groups if len(groups) > 1 else None
