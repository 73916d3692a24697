"""Measures tours on random boards with holes, and puzzles with gaps. Prints Markdown tables.

Run it as `python benchmarks/knight_holes.py`. Times are CPU times.
"""

import argparse
import time
from collections import Counter
from random import Random

import worksheets
from worksheets.base.seeds import stream
from worksheets.base.squares import Size
from worksheets.puzzles.knight.holes import with_holes
from worksheets.puzzles.knight.rules import colour, is_tour, jumps

PUZZLES = ((12, ""), (8, ""), (10, "e5,e6,f5,f6"), (6, "c3,d3"))


def anywhere(size, rng):
    return rng.sample(list(size.squares()), rng.randint(1, size.area // 4))


def balanced(size, rng):
    """Counting the colours settles nothing."""
    count, squares = rng.randint(1, size.area // 6), list(size.squares())
    dark, light = ([at for at in squares if colour(at) == shade] for shade in (0, 1))
    return rng.sample(dark, count + size.area % 2) + rng.sample(light, count)


def hard(size, rng):
    """Nor does counting a square's moves: each keeps two or more."""
    squares, holes = list(size.squares()), []
    for _ in range(rng.randint(1, size.area // 2)):
        pair = [rng.choice([at for at in squares if colour(at) == shade]) for shade in (0, 1)]
        board = with_holes(size, holes + pair)
        near = (to for hole in pair for to in jumps(hole, board))
        if not {*pair} & {*holes} and all(len(jumps(at, board)) > 1 for at in near):
            holes += pair
    return holes or squares[:1]


def ask(size, holes, rng):
    """A third each: an open tour from a given square, from any square, and a closed tour."""
    board, kind = with_holes(size, holes), rng.randrange(3)
    start = rng.choice(list(board.squares())) if kind == 0 else None
    try:
        answer = worksheets.solve_knight(size, holes=holes, start=start, closed=kind == 2)
    except worksheets.WorksheetError as error:
        if error.problems[0].code != "knight.cannot-tell":
            raise
        return "cannot tell"
    if answer.path is None:
        return "none, by search" if "complete search" in answer.reason else "none, by a reason"
    if not is_tour(tuple(answer.path), board, kind == 2):
        raise SystemExit(f"The tour of {size} without {holes} is wrong.")
    return "tour"


def measure_boards(count: int, seed: int) -> None:
    outcomes = ("tour", "none, by a reason", "none, by search", "cannot tell")
    print("| Holes | Boards |", " | ".join(outcomes), "| Mean (ms) | Slowest (ms) |")
    print("|---|" + "--:|" * 7)
    for make_holes in (anywhere, balanced, hard):
        rng, found, times = stream(seed, make_holes.__name__), Counter(), []
        for _ in range(count):
            size = Size(rng.randint(3, 10), rng.randint(5, 10))
            holes, began = make_holes(size, rng), time.process_time()
            found[ask(size, holes, Random(rng.random()))] += 1
            times.append(1000 * (time.process_time() - began))
        cells = (f"{n:,}" for n in (count, *(found[outcome] for outcome in outcomes)))
        timing = f"{sum(times) / count:.1f} | {max(times):.0f}"
        print(f"| {make_holes.__name__} | {' | '.join(cells)} | {timing} |", flush=True)


def measure_puzzles(count: int, seed: int) -> None:
    print("\n| `knight.fill` at `expert`, with its pages and key | Seconds a puzzle |\n|---|--:|")
    for side, holes in PUZZLES:
        task = {"exercise": "knight.fill", "level": "expert", "size": side, "holes": holes}
        began = time.process_time()
        worksheets.render({"seed": seed, "task": [task | {"count": count}]})
        each = (time.process_time() - began) / count
        with_holes = f", holes at {holes}" if holes else ""
        print(f"| {side}×{side}{with_holes} | {each:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=3000, help="of each kind")
    parser.add_argument("--puzzles", type=int, default=30, help="on each board")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    measure_boards(options.boards, options.seed)
    measure_puzzles(options.puzzles, options.seed)


if __name__ == "__main__":
    main()
