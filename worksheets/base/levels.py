"""The five levels, shared by every exercise that has levels."""

from typing import Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def level_by(amount: int, **most: int) -> Level:
    """The first level whose limit the amount keeps to; failing that, the one after the last.

    >>> level_by(5, easy=4, medium=6), level_by(7, easy=4, medium=6)
    ('medium', 'hard')
    """
    named = [level for level in LEVELS if level in most]
    after = LEVELS[min(LEVELS.index(named[-1]) + 1, len(LEVELS) - 1)]
    return next((level for level in named if amount <= most[level]), after)
