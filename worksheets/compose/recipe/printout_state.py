"""A recipe's table `printed`: what a printout had that no option can ask for.

`new --from` writes it. It counts only as long as one of the recipe's tasks has `fixed` puzzles.
"""

from collections.abc import Sequence
from typing import Annotated

from worksheets.base.limits import MOST_IN_A_SERIES, MOST_PUPILS
from worksheets.compose.recipe.option_kinds import LONGEST_LABEL, MOST_GROUPS
from worksheets.compose.recipe.secret_words import SecretWord
from worksheets.model.records import Holds, Stored, added, between, sized
from worksheets.roster import Pupil

_GroupName = Annotated[str, sized(1, LONGEST_LABEL), Holds(str.isprintable)]
_Borrowing = tuple[_GroupName, _GroupName]
KnownRules = Annotated[tuple[Annotated[str, sized(1, 100)], ...], sized(0, 1000)]
"""The rules that earlier sheets of the series have printed in full."""


class PrintoutState(Stored):
    number: Annotated[int, between(0, MOST_IN_A_SERIES)] = added(0)
    """The sheet's number in its series, or 0."""
    shows_level: bool | None = added(None)
    groups: Annotated[tuple[_GroupName, ...], sized(0, MOST_PUPILS)] = added(())
    """Each sheet's group, where the class list and `groups` would hand them out otherwise."""
    tasks_of: Annotated[tuple[_Borrowing, ...], sized(0, MOST_GROUPS)] = added(())
    """Groups with the group whose tasks each has borrowed, where they would now borrow others."""
    words: Annotated[tuple[tuple[str, SecretWord], ...], sized(0, MOST_PUPILS)] = added(())
    """The owner of each sheet, as `fixed` names them, with their secret word."""
    known_rules: KnownRules = added(())

    def in_their_groups(
        self, pupils: Sequence[Pupil], groups: tuple[str, ...] | None
    ) -> Sequence[Pupil]:
        """Return the pupils in their stored groups, if the class and the groups are unchanged."""
        stored = groups_option(self.groups) or ()
        # Where all sheets have one group, a recipe need not name it under `groups`.
        are_same_groups = groups == stored or (groups is None and len(stored) == 1)
        if len(pupils) != len(self.groups) or not are_same_groups:
            return pupils
        regrouped = []
        for pupil, group in zip(pupils, self.groups, strict=True):
            has_group_from_class_list = pupil.name and groups
            regrouped.append(pupil if has_group_from_class_list else pupil._replace(group=group))
        return regrouped


def groups_option(groups_of_sheets: Sequence[str]) -> tuple[str, ...] | None:
    """Return the value of `groups` for these sheets."""
    return tuple(sorted({group for group in groups_of_sheets if group})) or None
