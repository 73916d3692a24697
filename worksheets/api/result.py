"""What a run reports."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Result:
    files: list[Path]
    """The pupils' PDF comes first, then the key, the hint cards and any figures."""
    seed: int | None = None
    notices: list[str] = field(default_factory=list)
    """What the teacher should know, such as that some pupils share a task."""
    codes: list[str] = field(default_factory=list, compare=False)
    """The code of each sheet, in order."""
