"""Says which pupil gets which group's sheet."""

from collections import Counter

from worksheets.base.levels import LEVELS
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.base.seeds import stream
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.roster import Pupil, Roster

_PREFIXES = ("group ", "gruppe ", "")
"""A class list may say "Group A" for the group "A"."""


def grouped(roster: Roster, groups: tuple[str, ...] | None, seed: int, lang: str) -> Roster:
    """Return the roster with each pupil's group, or with no group at all."""
    if not groups:
        pupils = [pupil._replace(group="") for pupil in roster.pupils]
    elif groups == BY_LEVEL:
        pupils = _in_groups_by_level(roster, seed, lang)
    else:
        pupils = _in_named_groups(roster, groups)
    return roster._replace(pupils=tuple(pupils))


def _in_groups_by_level(roster: Roster, seed: int, lang: str) -> list[Pupil]:
    """Name the groups after trees, which have no order. The seed says which level gets which."""
    if not any(pupil.level for pupil in roster.pupils):
        raise refusal("groups-need-levels", "groups")
    trees = messages("", lang)("level_groups").split(", ")
    stream(seed, "level groups").shuffle(trees)
    tree_of_level = dict(zip((*LEVELS, None), trees, strict=True))
    return [pupil._replace(group=tree_of_level[pupil.level]) for pupil in roster.pupils]


def _in_named_groups(roster: Roster, groups: tuple[str, ...]) -> list[Pupil]:
    """Keep each group that the class list names, and put every other pupil in the smallest."""
    spellings = {f"{prefix}{name}".casefold(): name for prefix in _PREFIXES for name in groups}
    sizes: Counter[str] = Counter()
    for pupil in roster.pupils:
        if pupil.group.casefold() in spellings:
            sizes[spellings[pupil.group.casefold()]] += 1
        elif pupil.group:
            values = {"name": quoted(pupil.name), "value": quoted(pupil.group)}
            raise refusal("not-a-group", "groups", groups=AnyOf(groups), **values)
    pupils = []
    for pupil in roster.pupils:
        if pupil.group:
            group = spellings[pupil.group.casefold()]
        else:
            group = min(groups, key=lambda name: sizes[name])
            sizes[group] += 1
        pupils.append(pupil._replace(level=None, group=group))
    return pupils
