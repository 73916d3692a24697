"""The five levels, shared by every exercise that has levels."""

from typing import Literal, get_args

Level = Literal["beginner", "easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
