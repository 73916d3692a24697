"""Makes puzzles with exactly one solution, at exactly the level asked for."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from random import Random

from worksheets.base.levels import LEVELS
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.seeds import stream
from worksheets.base.workers import map_in_order
from worksheets.puzzles.sudoku.generating import all_4x4, jigsaw, killer
from worksheets.puzzles.sudoku.generating.digging import Aim, Digger
from worksheets.puzzles.sudoku.generating.filling import random_solution
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES, orbits
from worksheets.puzzles.sudoku.grid import Grid, first_clash, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, Rules
from worksheets.puzzles.sudoku.solving.engine import layout_of
from worksheets.puzzles.sudoku.solving.judging import (
    GIVENS_OF_SMALL_GRIDS,
    Verdict,
    in_proportion,
    judge,
)
from worksheets.puzzles.sudoku.solving.ladder import (
    LAST_CELL,
    LINE_SINGLE,
    Rung,
    ladder_of,
    level_of_rung,
)
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import TOP_RATINGS

__all__ = ["SYMMETRIES", "PuzzleRequest", "generate", "generate_many", "request"]

_TRIES_A_GRID = 8
# Many times what the rarest technique on offer needs, on average, at each size.
_MOST_TRIES = {4: 10_000, 6: 1_000_000, 8: 500_000, 9: 300_000, 10: 100_000, 12: 50_000}
_MOST_TRIES_ON_LARGE_GRIDS = 3_000
_MOST_TRIES_FOR_A_VARIANT = 20_000
_MOST_REDRAWS = 200
_GIVENS_OF_VARIANTS = {
    "beginner": {4: range(8, 10), 6: range(18, 21), 9: range(40, 46)},
    "easy": {4: range(4, 8), 6: range(12, 17), 9: range(28, 35)},
}


def generate(asked: PuzzleRequest, rng: Random) -> Verdict:
    most = _MOST_TRIES.get(asked.size, _MOST_TRIES_ON_LARGE_GRIDS)
    if asked.variant != "classic":
        most = _MOST_TRIES_FOR_A_VARIANT
    for verdict in islice(tries(asked, rng), most):
        if verdict:
            return verdict
    raise refusal("sudoku.none-turned-up", size=asked.size, tries=most)


def tries(asked: PuzzleRequest, rng: Random) -> Iterator[Verdict | None]:
    """The outcome of one try after another, without end."""
    size, aim = asked.size, _aim(asked)
    while True:
        rules = _fixed_rules(asked)
        if asked.variant == "jigsaw":
            rules = Rules(regions=jigsaw.random_regions(size, rng))
        layout = layout_of(size, rules)
        # Some regions allow no solution at all, so a short search is all that they get.
        solution = random_solution(layout, rng)
        if solution is None or (rules.regions and not first_clash(solution)):
            yield None
        elif asked.variant == "killer":
            verdict = killer.caged(solution, asked, aim, rng)
            yield verdict if verdict and _fits(asked, verdict) else None
        else:
            digger = Digger(layout, solution, orbits(size, asked.symmetry), aim)
            for _ in range(_TRIES_A_GRID):
                if (verdict := digger.dig(rng)) and _fits(asked, verdict):
                    yield verdict
                    break
                yield None


def generate_many(
    asked: PuzzleRequest, count: int, seed: int, jobs: int | None = 1
) -> list[Verdict]:
    """Different puzzles. The same seed gives the same ones, however many jobs make them."""
    spares = _spares(asked, count, seed)
    verdicts = map_in_order(partial(_draw, asked, seed), range(count), jobs)
    seen: set[tuple[Grid, Rules]] = set()
    for position, verdict in enumerate(verdicts):
        if (verdict.puzzle, verdict.rules) in seen:
            verdict = verdicts[position] = _redraw(asked, seed, position, seen, spares)
        seen.add((verdict.puzzle, verdict.rules))
    return verdicts


def _draw(asked: PuzzleRequest, seed: int, position: int) -> Verdict:
    return generate(asked, stream(seed, position))


def every_puzzle(asked: PuzzleRequest, most: int) -> list[Grid] | None:
    """All puzzles of the kind, if there are no more than `most`."""
    givens = _givens(asked)
    if asked.size != all_4x4.SIZE or asked.variant not in ("classic", "diagonal") or not givens:
        return None
    rules = _fixed_rules(asked)
    return all_4x4.every_puzzle(
        givens, asked.symmetry, rules, lambda puzzle: _fits(asked, judge(puzzle, rules)), most
    )


def _fixed_rules(asked: PuzzleRequest) -> Rules:
    return DIAGONAL if asked.variant == "diagonal" else CLASSIC


def _spares(asked: PuzzleRequest, count: int, seed: int) -> list[Grid]:
    """All puzzles of the kind, shuffled, if they are so few that chance would miss the last."""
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


def _redraw(
    asked: PuzzleRequest,
    seed: int,
    position: int,
    seen: set[tuple[Grid, Rules]],
    spares: list[Grid],
) -> Verdict:
    while spares:
        if (spare := (spares.pop(), _fixed_rules(asked))) not in seen:
            return judge(*spare)
    rng = stream(seed, position, "again")
    for _ in range(_MOST_REDRAWS):
        verdict = generate(asked, rng)
        if (verdict.puzzle, verdict.rules) not in seen:
            return verdict
    raise refusal("sudoku.too-few-turned-up", "count", count=position)


def _fits(asked: PuzzleRequest, verdict: Verdict) -> bool:
    return (
        verdict.level == asked.level
        and asked.technique in (None, verdict.hardest)
        # On small grids the level says nothing of the rating.
        and (verdict.rating or 0) <= TOP_RATINGS[asked.level]
        and (asked.variant == "classic" or _needs_its_rule(verdict, asked.size))
    )


def _needs_its_rule(verdict: Verdict, size: int) -> bool:
    """Without regions, only the rows and the columns are left."""
    rows = tuple(unit.cells for unit in geometry(size).units[:size])
    plain = Rules(regions=rows) if verdict.rules.regions else CLASSIC
    return not any(verdict.puzzle) or len(solutions(verdict.puzzle, 2, plain)) == 2


@cache
def _aim(asked: PuzzleRequest) -> Aim:
    size, area, ladder = asked.size, asked.size**2, ladder_of(asked.variant)

    def rank(rung: Rung) -> int:
        return LEVELS.index(level_of_rung(rung, asked.variant)) - LEVELS.index(asked.level)

    wanted, givens = [rung for rung in ladder if rank(rung) <= 0], _givens(asked)
    if asked.technique:
        wanted = [rung for rung in wanted if rung.technique == asked.technique]
    elif not givens:
        wanted = [rung for rung in wanted if rank(rung) == 0]
    easiest, top = min(wanted), max(wanted)
    too_easy = max(rung for rung in ladder if rung < easiest) if easiest > LINE_SINGLE else None
    if top == LAST_CELL:
        first_cut = area
    elif givens:
        first_cut = max(givens.start, givens[-1] - in_proportion(2, size))
    else:
        first_cut = in_proportion(26 if asked.variant == "classic" else 20, size)
    widest_stall = area * {12: 50, 16: 45}.get(size, 100) // 100
    is_slow = asked.variant == "classic" or asked.level in ("hard", "expert")
    return Aim(too_easy, top, first_cut, givens, widest_stall, looks_for_rivals=is_slow)


def _givens(asked: PuzzleRequest) -> range | None:
    """How many givens the puzzle may have. From medium up, only the rating counts."""
    size = asked.size
    if asked.variant == "killer":
        return None
    if asked.variant != "classic":
        return _GIVENS_OF_VARIANTS.get(asked.level, {}).get(size)
    if size in GIVENS_OF_SMALL_GRIDS:
        exactly = GIVENS_OF_SMALL_GRIDS[size][asked.level]
        return range(exactly, exactly + 1)
    for_beginners = in_proportion(40, size)
    if asked.technique == "last-cell":
        # Each step fills a unit, which leaves room for little more than two blanks a row.
        # Mirrored blanks never stand alone in a row of even length, which halves that.
        blanks_a_row = 1 if asked.symmetry == "mirror" and size % 2 == 0 else 2
        return range(for_beginners, size * (size - blanks_a_row) + 1)
    if asked.level == "beginner":
        return range(for_beginners, in_proportion(45, size) + 1)
    if asked.level == "easy":
        # Well below a beginner's, but hidden singles need a larger share of a large grid.
        stop = {16: in_proportion(39, size), 25: for_beginners}.get(size)
        return range(in_proportion(30, size), stop or in_proportion(36, size) + 1)
    return None
