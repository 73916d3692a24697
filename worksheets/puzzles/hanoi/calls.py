"""The calls of the recursive solution."""

from collections.abc import Iterator
from typing import NamedTuple

from worksheets.puzzles.hanoi.rules import spare_peg


class TowerCall(NamedTuple):
    """A call that moves a tower. It moves the largest disk itself, between its two inner calls."""

    disks: int
    source: str
    target: str
    move_number: int
    """The number, from 1, that the move of its largest disk has in the whole solution."""

    @property
    def spare(self) -> str:
        return spare_peg(self.source, self.target)

    @property
    def inner_calls(self) -> tuple["TowerCall", ...]:
        if self.disks == 1:
            return ()
        moves_apart = 2 ** (self.disks - 2)
        return (
            TowerCall(self.disks - 1, self.source, self.spare, self.move_number - moves_apart),
            TowerCall(self.disks - 1, self.spare, self.target, self.move_number + moves_apart),
        )

    def all_calls(self) -> Iterator["TowerCall"]:
        """Yield this call and all that it leads to, in the order in which they begin."""
        yield self
        for call in self.inner_calls:
            yield from call.all_calls()

    def is_open_at(self, move_number: int) -> bool:
        """Tell whether the call has begun, but not yet ended, when that move is made."""
        moves_on_either_side: int = 2 ** (self.disks - 1) - 1
        return abs(move_number - self.move_number) <= moves_on_either_side


def first_call(disks: int, source: str, target: str) -> TowerCall:
    """Return the call that moves a whole tower."""
    return TowerCall(disks, source, target, move_number=2 ** (disks - 1))
