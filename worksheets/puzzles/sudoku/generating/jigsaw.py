"""Cuts a grid into connected regions of equal size."""

from random import Random

from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.rules import Group, is_connected, neighbours, owners

# More would give long thin regions, which are hard to read and seldom allow a solution.
_TRADES_A_REGION = 3
_MOST_OFFERS = 2_000


def random_regions(size: int, rng: Random) -> tuple[Group, ...]:
    """Starts from the boxes, and lets neighbours trade cells until hardly a box is left."""
    boxes = [unit.cells for unit in geometry(size).units[2 * size :]]
    regions, owner, beside = list(map(list, boxes)), owners(boxes), neighbours(size)
    trades, draw = _TRADES_A_REGION * size, rng.random
    for _ in range(_MOST_OFFERS):
        given = int(draw() * size * size)
        giver, taker = owner[given], owner[beside[given][int(draw() * len(beside[given]))]]
        if giver == taker:
            continue
        kept = [cell for cell in regions[giver] if cell != given]
        offers = [other for cell in kept for other in beside[cell] if owner[other] == taker]
        if not offers:
            continue
        taken = offers[int(draw() * len(offers))]
        changed = [*kept, taken], [given, *(cell for cell in regions[taker] if cell != taken)]
        if is_connected(changed[0], size) and is_connected(changed[1], size):
            regions[giver], regions[taker] = changed
            owner[given], owner[taken] = taker, giver
            trades -= 1
            if trades <= 0 and sum(tuple(sorted(one)) in boxes for one in regions) <= 1:
                break
    return tuple(sorted(tuple(sorted(region)) for region in regions))
