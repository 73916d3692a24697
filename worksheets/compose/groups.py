"""Says which pupil gets which group's sheet."""

from collections import Counter
from string import ascii_uppercase

from worksheets.base.levels import LEVELS
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.compose.shaping_options import BY_LEVEL
from worksheets.roster import Pupil, Roster


def grouped(roster: Roster, groups: tuple[str, ...] | None) -> Roster:
    """Every pupil with the name of their group, or none with one."""
    if not groups:
        pupils = [pupil._replace(group="") for pupil in roster.pupils]
    else:
        pupils = _by_level(roster) if groups == BY_LEVEL else _by_name(roster, groups)
    return roster._replace(pupils=tuple(pupils))


def _by_level(roster: Roster) -> list[Pupil]:
    """The groups get letters, so that no pupil's page tells their level."""
    levels = {pupil.level for pupil in roster.pupils}
    if not any(levels):
        raise refusal("groups-need-levels", "groups")
    order = (level for level in (*LEVELS, None) if level in levels)
    letters = dict(zip(order, ascii_uppercase, strict=False))
    return [pupil._replace(group=letters[pupil.level]) for pupil in roster.pupils]


def _by_name(roster: Roster, groups: tuple[str, ...]) -> list[Pupil]:
    names = {
        f"{word}{name}".casefold(): name for word in ("group ", "gruppe ", "") for name in groups
    }
    for pupil in roster.pupils:
        if pupil.group and pupil.group.casefold() not in names:
            values = {"name": quoted(pupil.name), "value": quoted(pupil.group)}
            raise refusal("not-a-group", "groups", groups=AnyOf(groups), **values)
    sizes = Counter(names[pupil.group.casefold()] for pupil in roster.pupils if pupil.group)
    pupils = []
    for pupil in roster.pupils:
        group = names.get(pupil.group.casefold()) or min(groups, key=sizes.__getitem__)
        sizes[group] += not pupil.group
        pupils.append(Pupil(pupil.name, None, group))
    return pupils


def takers(roster: Roster, groups: tuple[str, ...] | None) -> list[Pupil]:
    """Who is dealt puzzles: each pupil, or one nameless pupil for each group."""
    if not groups:
        return list(roster.pupils)
    levels = {pupil.group: pupil.level for pupil in roster.pupils}
    return [Pupil("", levels.get(g), g) for g in (sorted(levels) if groups == BY_LEVEL else groups)]
