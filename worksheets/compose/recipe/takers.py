"""Who is dealt puzzles: each named pupil, each numbered copy, or each group."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.roster import Pupil

_NUMBERED_ROW = "numbered"


class Taker(NamedTuple):
    """A pupil, a copy or a group that is dealt puzzles of its own."""

    label: str
    """Decides the puzzles, with the seed. It holds no name, only the name's tag."""
    row: str
    """Takers of one row are dealt together, so that neighbours differ. No row affects another."""
    level: Level | None = None
    group: str = ""

    @property
    def owner(self) -> str:
        """The taker's name under `fixed`. At another level, a pupil needs other puzzles."""
        return f"{self.label} {self.level}" if self.level else self.label


def takers_of(pupils: Sequence[Pupil], groups: Sequence[str] | None) -> list[Taker]:
    """Return a taker for each group if there are groups, and otherwise for each pupil."""
    if groups == BY_LEVEL:
        levels = {pupil.group: pupil.level for pupil in pupils}
        return [_in_own_row(f"level {levels[name]}", levels[name], name) for name in sorted(levels)]
    if groups:
        return [Taker(str(index), _NUMBERED_ROW, group=name) for index, name in enumerate(groups)]
    return [
        _in_own_row(label, pupil.level) if pupil.name else Taker(label, _NUMBERED_ROW)
        for pupil, label in zip(pupils, labels_of(pupils), strict=True)
    ]


def _in_own_row(label: str, level: Level | None, group: str = "") -> Taker:
    return Taker(label, row=label, level=level, group=group)


def labels_of(pupils: Sequence[Pupil]) -> list[str]:
    """Label each pupil by their name's tag. Namesakes and nameless copies go by their order."""
    seen: Counter[str] = Counter()
    labels = []
    for pupil in pupils:
        tag = pupil.tag
        labels.append(f"{tag}/{seen[tag]}" if tag else str(seen[tag]))
        seen[tag] += 1
    return labels
