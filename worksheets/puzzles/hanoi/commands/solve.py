"""`hanoi solve`"""

from dataclasses import dataclass
from functools import cache

from worksheets.base.messages import messages
from worksheets.base.problems import refusal
from worksheets.model.options import Flag, Integer, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import LANG
from worksheets.puzzles.hanoi.breadth_first import MOST_DISKS_SEARCHED
from worksheets.puzzles.hanoi.options import StartAndGoalOptions
from worksheets.puzzles.hanoi.rules import MOST_DISKS
from worksheets.puzzles.hanoi.ways import Way, needs_search, shortest_way

_MOST_MOVES_LISTED = 100_000


@dataclass(frozen=True)
class HanoiAnswer:
    disks: int
    count: int
    """The fewest moves."""
    moves: list[tuple[int, str, str]]
    """Each is the disk, the peg it leaves and the peg it goes to. Empty if only counted."""

    def __str__(self) -> str:
        """Return a line for each move, like "1 A -> C", or the count if no moves are listed."""
        lines = (f"{disk} {source} -> {target}" for disk, source, target in self.moves)
        return "\n".join(lines) or str(self.count)


class _DiskCountOptions(Options):
    """A base class of its own puts `disks` first in the help."""

    disks = Integer(1, MOST_DISKS, 3)


class HanoiCommandOptions(StartAndGoalOptions, _DiskCountOptions):
    """The options that `solve` and `draw` share."""

    lang = LANG

    def check(self) -> None:
        super().check()
        start, goal = self.start_and_goal(self.disks)
        if len(start) > MOST_DISKS_SEARCHED and needs_search(self.rules, start, goal):
            option = next((name for name in ("start", "goal") if getattr(self, name)), "disks")
            raise refusal(
                "hanoi.too-many-to-search", option, limit=MOST_DISKS_SEARCHED, disks=len(start)
            )

    def find_way(self) -> Way:
        return shortest_way(self.rules, *self.start_and_goal(self.disks))


class SolveHanoiOptions(HanoiCommandOptions):
    count_only = Flag()


def solve(options: SolveHanoiOptions) -> HanoiAnswer:
    """Find a shortest way from `start` to `goal`: by default, of a tower from A to the last peg.

    A position names each disk's peg, largest disk first. Disk 1 is the smallest.

    >>> from worksheets import solve_hanoi
    >>> solve_hanoi(2).moves
    [(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]
    >>> solve_hanoi(start="ABB", goal="BAA").count
    5
    >>> solve_hanoi(64, pegs=4, count_only=True).count
    18433
    """
    way = options.find_way()
    if options.count_only:
        return HanoiAnswer(len(way.start), way.move_count, moves=[])
    if way.move_count > _MOST_MOVES_LISTED:
        raise refusal("hanoi.too-long-to-list", moves=way.move_count, limit=_MOST_MOVES_LISTED)
    plain_tuples = [(disk, source, target) for disk, source, target in way.moves()]
    return HanoiAnswer(len(way.start), way.move_count, plain_tuples)


def report(answer: HanoiAnswer, options: SolveHanoiOptions) -> Report:
    """Return the answer as the command line prints it, in JSON or as text."""
    data: dict[str, object] = {"disks": answer.disks, "count": answer.count}
    if options.count_only:
        return Report(data, lambda: str(answer.count))
    data["moves"] = answer.moves
    return Report(data, lambda: _numbered_list(answer, options.lang))


def _numbered_list(answer: HanoiAnswer, lang: str) -> str:
    """Return a numbered sentence for each move, and then how many there are."""
    say = messages("hanoi", lang)

    # A long way repeats the same few moves.
    @cache
    def describe(disk: int, source: str, target: str) -> str:
        return say("listed_move", disk=disk, source=source, target=target)

    width = len(str(answer.count))
    lines = [f"{number:{width}}. {describe(*move)}" for number, move in enumerate(answer.moves, 1)]
    if lines:
        lines.append("")
    return "\n".join([*lines, say("move_count", count=answer.count)])


COMMAND = Command(SolveHanoiOptions, solve, "disks", report)
