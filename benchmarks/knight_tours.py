"""Times the search for knight's tours, checks each tour, and prints a Markdown table.

Run it as `python benchmarks/knight_tours.py`.
"""

import argparse
import time
from itertools import product

from worksheets.base.seeds import stream
from worksheets.base.squares import Size, square_name
from worksheets.puzzles.knight.rules import LARGEST_SIDE, is_tour
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.tours.finding import find_tour


def measure(label: str, sizes: list[Size], closed: bool, most_starts: int, seed: int) -> None:
    timings = []
    for size in sizes:
        rng = stream(seed, *size)
        squares = starts(size, closed)
        for start in rng.sample(squares, min(most_starts, len(squares))):
            began = time.process_time()
            tour = find_tour(size, start, closed, rng)
            timings.append((1000 * (time.process_time() - began), size, start))
            if tour[0] != start or not is_tour(tour, size, closed):
                raise SystemExit(f"The tour of {size} from {start} is wrong.")
    if timings:
        slowest, size, start = max(timings)
        mean = sum(timing[0] for timing in timings) / len(timings)
        print(
            f"| {label} | {'closed' if closed else 'open'} | {len(timings):,} | {mean:.1f} "
            f"| {slowest:.0f} | {size} from {square_name(start, size)} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5, help="starts on each board past 12×12")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    small = [Size(*sides) for sides in product(range(1, 13), repeat=2)]
    groups = [("up to 12×12, every start", small, 12 * 12)]
    for width in range(3, 7):
        narrow = [Size(width, length) for length in range(13, LARGEST_SIDE + 1)]
        narrow += [Size(size.columns, size.rows) for size in narrow]
        groups.append(
            (f"{width}×13 to {width}×{LARGEST_SIDE}, both ways up", narrow, options.starts)
        )
    groups.append(
        (f"{LARGEST_SIDE}×{LARGEST_SIDE}", [Size(LARGEST_SIDE, LARGEST_SIDE)], options.starts)
    )

    print("| Boards | Tour | Searches | Mean (ms) | Slowest (ms) | Slowest case |")
    print("|---|---|--:|--:|--:|---|")
    for (label, sizes, most_starts), closed in product(groups, (False, True)):
        measure(label, sizes, closed, most_starts, options.seed)


if __name__ == "__main__":
    main()
