"""Cuts a grid into the connected regions of a jigsaw."""

from random import Random

from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.rules import Group, is_connected, neighbours, owners

# More trades would give long thin regions, which are hard to read and seldom allow a solution.
_TRADES_A_REGION = 3
_MOST_TRIES = 2_000
_MOST_BOXES_LEFT = 1


def random_regions(size: int, rng: Random) -> tuple[Group, ...]:
    """Return regions that start as the boxes, and trade cells until hardly a box is left."""
    boxes = [unit.cells for unit in geometry(size).units[2 * size :]]
    regions = [list(box) for box in boxes]
    region_of = owners(boxes)
    beside = neighbours(size)
    draw = rng.random
    trades = 0
    for _ in range(_MOST_TRIES):
        # The giver hands a cell to a neighbouring region, the taker, and gets another in return.
        handed = int(draw() * size * size)
        giver = region_of[handed]
        taker = region_of[beside[handed][int(draw() * len(beside[handed]))]]
        if giver == taker:
            continue
        staying = [cell for cell in regions[giver] if cell != handed]
        choices = [other for cell in staying for other in beside[cell] if region_of[other] == taker]
        if not choices:
            continue
        returned = choices[int(draw() * len(choices))]
        new_giver = [*staying, returned]
        new_taker = [handed, *(cell for cell in regions[taker] if cell != returned)]
        if not (is_connected(new_giver, size) and is_connected(new_taker, size)):
            continue
        regions[giver] = new_giver
        regions[taker] = new_taker
        region_of[handed] = taker
        region_of[returned] = giver
        trades += 1
        if trades >= _TRADES_A_REGION * size:
            boxes_left = [region for region in regions if tuple(sorted(region)) in boxes]
            if len(boxes_left) <= _MOST_BOXES_LEFT:
                break
    return tuple(sorted(tuple(sorted(region)) for region in regions))
