"""The five levels, shared by every exercise that has levels."""

from typing import Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def level_by(amount: int, **most: int) -> Level:
    """Return the easiest level whose limit the amount keeps to. Each keyword gives a limit.

    An amount beyond all the limits gets the level after the hardest one that is named.

    >>> level_by(5, easy=4, medium=6), level_by(7, easy=4, medium=6)
    ('medium', 'hard')
    """
    named = [level for level in LEVELS if level in most]
    for level in named:
        if amount <= most[level]:
            return level
    harder = LEVELS[LEVELS.index(named[-1]) + 1 :]
    return harder[0] if harder else LEVELS[-1]
