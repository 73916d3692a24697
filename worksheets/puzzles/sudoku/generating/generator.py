"""Makes puzzles with exactly one solution, at exactly the level that is asked for.

A *try* starts from a full grid, filled at random. A killer is made by cutting that grid into cages
(`killer.py`), and any other puzzle by blanking cells (`digging.py`). A try that misses the request
is thrown away.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random

from worksheets.base.problems import refusal
from worksheets.base.seeds import stream
from worksheets.base.workers import map_in_order
from worksheets.puzzles.sudoku.generating import all_4x4
from worksheets.puzzles.sudoku.generating.aim import aim_for, allowed_givens
from worksheets.puzzles.sudoku.generating.digging import Digger
from worksheets.puzzles.sudoku.generating.filling import random_solution
from worksheets.puzzles.sudoku.generating.jigsaw import random_regions
from worksheets.puzzles.sudoku.generating.killer import make_killer
from worksheets.puzzles.sudoku.generating.on_offer import FEW_4X4_PUZZLES
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest
from worksheets.puzzles.sudoku.generating.symmetry import orbits
from worksheets.puzzles.sudoku.grid import Grid, first_clash, geometry, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Rules
from worksheets.puzzles.sudoku.solving.engine import engine_for
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import TOP_RATINGS

_DIGS_A_GRID = 8
# These limits are many times what the rarest technique on offer needs, on average, at each size.
_MOST_TRIES = {4: 10_000, 6: 1_000_000, 8: 500_000, 9: 300_000, 10: 100_000, 12: 50_000}
_MOST_TRIES_ON_LARGE_GRIDS = 3_000
_MOST_TRIES_FOR_A_VARIANT = 20_000
_MOST_REDRAWS = 200

_Seen = set[tuple[Grid, Rules]]
"""The puzzles of a batch so far."""


def generate(asked: PuzzleRequest, rng: Random) -> Verdict:
    """Return a puzzle of the requested kind, or raise an error after too many tries."""
    if asked.variant == "classic":
        most_tries = _MOST_TRIES.get(asked.size, _MOST_TRIES_ON_LARGE_GRIDS)
    else:
        most_tries = _MOST_TRIES_FOR_A_VARIANT
    for verdict in islice(tries(asked, rng), most_tries):
        if verdict:
            return verdict
    raise refusal("sudoku.none-turned-up", size=asked.size, tries=most_tries)


def tries(asked: PuzzleRequest, rng: Random) -> Iterator[Verdict | None]:
    """Yield the puzzle of one try after another without end, and None for each try that fails."""
    aim = aim_for(asked)
    while True:
        if asked.variant == "jigsaw":
            rules = Rules(regions=random_regions(asked.size, rng))
        else:
            rules = _fixed_rules(asked)
        engine = engine_for(asked.size, rules)
        solution = random_solution(engine, rng)
        # Some regions allow no solution. And a jigsaw's solution must not fit the boxes as well.
        if solution is None or (rules.regions and not first_clash(solution)):
            yield None
        elif asked.variant == "killer":
            verdict = make_killer(solution, asked, aim, rng)
            yield verdict if verdict and _meets_request(verdict, asked) else None
        else:
            digger = Digger(engine, solution, orbits(asked.size, asked.symmetry), aim)
            for _ in range(_DIGS_A_GRID):
                verdict = digger.dig(rng)
                if verdict and _meets_request(verdict, asked):
                    yield verdict
                    break
                yield None


def _fixed_rules(asked: PuzzleRequest) -> Rules:
    """Return the rules that all puzzles of a request share, which leaves out regions and cages."""
    return DIAGONAL if asked.variant == "diagonal" else CLASSIC


def _meets_request(verdict: Verdict, asked: PuzzleRequest) -> bool:
    """Tell whether a puzzle has the requested level and hardest step, and needs its variant."""
    return (
        verdict.level == asked.level
        and asked.technique in (None, verdict.hardest)
        # On small grids the level says nothing of the rating.
        and (verdict.rating or 0) <= TOP_RATINGS[asked.level]
        and (asked.variant == "classic" or _needs_its_variant(verdict))
    )


def _needs_its_variant(verdict: Verdict) -> bool:
    """Tell whether a puzzle has several solutions without its diagonals, regions or cages."""
    if not any(verdict.puzzle):
        return True
    other_rules = CLASSIC
    if verdict.rules.regions:
        # A jigsaw has no boxes to fall back on. Regions that are just the rows add no rule.
        size = size_of(verdict.puzzle)
        other_rules = Rules(regions=tuple(row.cells for row in geometry(size).units[:size]))
    return len(solutions(verdict.puzzle, 2, other_rules)) == 2


def generate_many(
    asked: PuzzleRequest, count: int, seed: int, jobs: int | None = 1
) -> list[Verdict]:
    """Return `count` different puzzles. A seed gives the same ones, however many jobs make them."""
    _check_supply(asked, count)
    spares = _spare_puzzles(asked, count, seed)
    verdicts = map_in_order(partial(_draw, asked, seed), range(count), jobs)
    seen: _Seen = set()
    for position, verdict in enumerate(verdicts):
        if (verdict.puzzle, verdict.rules) in seen:
            verdict = verdicts[position] = _redraw(asked, seed, position, seen, spares)
        seen.add((verdict.puzzle, verdict.rules))
    return verdicts


def every_puzzle(asked: PuzzleRequest, most: int) -> list[Grid] | None:
    """Return all puzzles of the requested kind, or None if there may be more than `most`."""
    givens = allowed_givens(asked)
    if asked.size != all_4x4.SIZE or asked.variant not in ("classic", "diagonal") or not givens:
        return None
    rules = _fixed_rules(asked)

    def is_wanted(puzzle: Grid) -> bool:
        return _meets_request(judge(puzzle, rules), asked)

    return all_4x4.list_puzzles(givens, asked.symmetry, rules, is_wanted, most)


def _check_supply(asked: PuzzleRequest, count: int) -> None:
    """Refuse more 4×4 jigsaws or killers than turn up, which would take minutes to find out."""
    supply = FEW_4X4_PUZZLES.get((asked.variant, asked.level, asked.symmetry))
    if asked.size == all_4x4.SIZE and supply and count > supply:
        # The last of them turn up so seldom that only half are advised.
        raise refusal("sudoku.too-few-turned-up", "count", count=supply // 2)


def _spare_puzzles(asked: PuzzleRequest, count: int, seed: int) -> list[Grid]:
    """Return all puzzles of the kind, shuffled, if they are so few that chance would miss some.

    Refuse a `count` that is larger than their number.
    """
    puzzles = every_puzzle(asked, most=2 * count) if count > 1 else None
    if puzzles is None:
        return []
    if len(puzzles) < count:
        raise refusal(
            "sudoku.too-few-exist",
            "count",
            total=len(puzzles),
            level=asked.level,
            symmetry=asked.symmetry,
        )
    stream(seed, "spares").shuffle(puzzles)
    return puzzles


def _draw(asked: PuzzleRequest, seed: int, position: int) -> Verdict:
    """Return the puzzle that a seed gives for one position in a batch."""
    return generate(asked, stream(seed, position))


def _redraw(
    asked: PuzzleRequest, seed: int, position: int, seen: _Seen, spares: list[Grid]
) -> Verdict:
    """Return a puzzle that has not been seen: one of the spares, or else a new one."""
    rules = _fixed_rules(asked)
    while spares:
        spare = spares.pop()
        if (spare, rules) not in seen:
            return judge(spare, rules)
    rng = stream(seed, position, "again")
    for _ in range(_MOST_REDRAWS):
        verdict = generate(asked, rng)
        if (verdict.puzzle, verdict.rules) not in seen:
            return verdict
    raise refusal("sudoku.too-few-turned-up", "count", count=position)
