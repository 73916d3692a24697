"""`hanoi solve`"""

from dataclasses import dataclass
from functools import cache

from worksheets.base.messages import messages
from worksheets.base.problems import refusal
from worksheets.model.options import Flag, Integer, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import LANG
from worksheets.puzzles.hanoi.options import EndOptions
from worksheets.puzzles.hanoi.rules import MOST_DISKS
from worksheets.puzzles.hanoi.search import MOST_SEARCHED
from worksheets.puzzles.hanoi.ways import Way, needs_search, shortest_way

MOST_LISTED = 100_000


@dataclass(frozen=True)
class HanoiAnswer:
    disks: int
    count: int
    """The fewest moves."""
    moves: list[tuple[int, str, str]]
    """Each is the disk, the peg it leaves and the peg it goes to. Empty if only counted."""

    def __str__(self) -> str:
        """A line for each move, like "1 A -> C"."""
        lines = (f"{disk} {source} -> {target}" for disk, source, target in self.moves)
        return "\n".join(lines) or str(self.count)


class _Disks(Options):
    disks = Integer(1, MOST_DISKS, 3)


class WayOptions(EndOptions, _Disks):
    lang = LANG

    def check(self) -> None:
        super().check()
        start, goal = self.ends(self.disks)
        if len(start) > MOST_SEARCHED and start != goal and needs_search(self.rules, start, goal):
            option = "start" if self.start else "goal" if self.goal else "disks"
            raise refusal("hanoi.too-many-to-search", option, limit=MOST_SEARCHED, disks=len(start))

    @property
    def way(self) -> Way:
        return shortest_way(self.rules, *self.ends(self.disks))


class SolveOptions(WayOptions):
    count_only = Flag()


def solve(options: SolveOptions) -> HanoiAnswer:
    """A shortest way from `start` to `goal`: by default, of a tower from peg A to the last peg.

    A position names each disk's peg, largest disk first. Disk 1 is the smallest.

    >>> from worksheets import solve_hanoi
    >>> solve_hanoi(2).moves
    [(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]
    >>> solve_hanoi(start="ABB", goal="BAA").count
    5
    >>> solve_hanoi(64, pegs=4, count_only=True).count
    18433
    """
    way = options.way
    if options.count_only:
        return HanoiAnswer(len(way.start), way.count, [])
    if way.count > MOST_LISTED:
        raise refusal("hanoi.too-long-to-list", moves=way.count, limit=MOST_LISTED)
    return HanoiAnswer(len(way.start), way.count, [(d, a, b) for d, a, b in way.moves()])


def report(answer: HanoiAnswer, options: SolveOptions) -> Report:
    value: dict[str, object] = {"disks": answer.disks, "count": answer.count}
    value |= {} if options.count_only else {"moves": answer.moves}
    say = messages("hanoi", options.lang)

    @cache
    def worded(disk: int, source: str, target: str) -> str:
        return say("listed_move", disk=disk, source=source, target=target)

    def text() -> str:
        if options.count_only:
            return str(answer.count)
        width = len(str(answer.count))
        lines = [f"{n:{width}}. {worded(*move)}" for n, move in enumerate(answer.moves, 1)]
        return "\n".join([*lines, "", say("move_count", count=answer.count)]).lstrip("\n")

    return Report(value, text)


COMMAND = Command(SolveOptions, solve, "disks", report)
