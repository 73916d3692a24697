"""Says which pupil gets which group's sheet."""

from collections import Counter

from worksheets.base.levels import LEVELS
from worksheets.base.messages import messages
from worksheets.base.phrases import AnyOf
from worksheets.base.problems import quoted, refusal
from worksheets.base.seeds import stream
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.roster import Pupil, Roster


def grouped(roster: Roster, groups: tuple[str, ...] | None, seed: int, lang: str) -> Roster:
    """Return the roster with each pupil's group, or with no group at all."""
    if not groups:
        pupils = [pupil._replace(group="") for pupil in roster.pupils]
    elif groups == BY_LEVEL:
        pupils = _by_level(roster, seed, lang)
    else:
        pupils = _by_name(roster, groups)
    return roster._replace(pupils=tuple(pupils))


def _by_level(roster: Roster, seed: int, lang: str) -> list[Pupil]:
    """Name the groups after trees, which have no order. The seed says which level gets which."""
    if not any(pupil.level for pupil in roster.pupils):
        raise refusal("groups-need-levels", "groups")
    trees = messages("", lang)("level_groups").split(", ")
    stream(seed, "level groups").shuffle(trees)
    names = dict(zip((*LEVELS, None), trees, strict=True))
    return [pupil._replace(group=names[pupil.level]) for pupil in roster.pupils]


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
        pupils.append(pupil._replace(level=None, group=group))
    return pupils
