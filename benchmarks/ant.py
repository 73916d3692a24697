"""Times the ant, and prints a Markdown table of CPU seconds.

Run it as `python benchmarks/ant.py`. The textbook loop over a dictionary runs beside the
simulator, and must reach the same position. Drawing includes the moves, and ends with the bytes.
"""

import argparse
import time
from functools import partial

import worksheets

SIXTEEN = ";".join(f"{7 * n},{n * n % 11},N" for n in range(16))
CASES = {
    "RL": {},
    "RLR, chaotic": {"rule": "RLR"},
    "LLRR, symmetrical": {"rule": "LLRR"},
    "LRRRRRLLR, a filled square": {"rule": "LRRRRRLLR"},
    "NN, a straight line": {"rule": "NN"},
    "L2NNL1L2L1 on hexagons": {"rule": "L2NNL1L2L1", "grid": "hex"},
    "RL on hexagons": {"grid": "hex"},
    "Fibonacci turmite": {"rule": "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}"},
    "16 ants": {"ants": SIXTEEN},
}


def textbook(moves: int) -> tuple[int, int, int]:
    black: dict[tuple[int, int], bool] = {}
    x, y, dx, dy = 0, 0, 0, 1
    for _ in range(moves):
        black[x, y] = is_black = not black.get((x, y))
        dx, dy = (dy, -dx) if is_black else (-dy, dx)
        x, y = x + dx, y + dy
    return x, y, sum(black.values())


def timed(work):
    began = time.process_time()
    return work(), f"{time.process_time() - began:.2f}"


def drawn(moves: int, options: dict[str, str], kind: str) -> bytes:
    return worksheets.draw_ant(moves, **options).to_bytes(kind)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1_000_000, help="of all ants together")
    total, kinds = parser.parse_args().moves, ("svg", "pdf", "png")
    for kind in kinds:
        drawn(1, {}, kind)  # Loads the libraries.

    print("| Ant | Coloured cells | Solve | SVG | PDF | PNG |")
    print("|---|--:|--:|--:|--:|--:|")
    for label, options in CASES.items():
        moves = total // (options.get("ants", "").count(";") + 1)
        answer, solving = timed(partial(worksheets.solve_ant, moves, **options))
        drawing = [timed(partial(drawn, moves, options, kind))[1] for kind in kinds]
        print(f"| {label} | {answer.colored:,} | {solving} | {' | '.join(drawing)} |", flush=True)
        if not options:
            end, seconds = timed(partial(textbook, moves))
            if end != (*answer.ants[0][:2], answer.colored):
                raise SystemExit("The simulator and the textbook loop disagree.")
            print(f"| RL, textbook loop | {end[2]:,} | {seconds} | | | |", flush=True)


if __name__ == "__main__":
    main()
