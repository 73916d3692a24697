"""Times `worksheets sudoku generate` beside sgt-solo and qqwing, and prints Markdown tables.

    python benchmarks/sudoku_generate.py [SEEDS]

Rates are puzzles per second of CPU time, for the whole process on one core. The other generators
come from Debian's packages sgt-puzzles and qqwing, and are left out if they are missing. The second
table has the slowest single puzzle over SEEDS seeds (default 20) at each level. Needs Unix.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable

from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.seeds import stream
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.on_offer import levels_for, levels_of_variant
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.generating.symmetry import USUAL_SYMMETRY
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES, VARIANTS

SECONDS_A_RUN = 5
# Variant, size, level, sgt-solo's and qqwing's nearest levels, and the ratio to sgt-solo to reach.
RACES = [
    ("classic", 9, "easy", "3x3db", "easy", 2.5),
    ("classic", 9, "medium", "3x3di", "intermediate", 3),
    ("classic", 9, "hard", "3x3da", "intermediate", 3),
    ("classic", 9, "expert", "3x3de", "expert", 2),
    ("classic", 16, "easy", "4x4db", None, 3),
    ("diagonal", 9, "medium", "3x3xdi", None, 1),
    ("jigsaw", 9, "medium", "9jdi", None, 1),
    ("killer", 9, "medium", "3x3kdi", None, 1),
]


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def rate(command: Callable[[int], list[str]]) -> float:
    """Raises the count until one run is long enough, and gives the rate of that run."""
    count = 10
    while (seconds := cpu_seconds(command(count))) < 0.8 * SECONDS_A_RUN and count < MOST_PUZZLES:
        count = min(MOST_PUZZLES, 20 * count, int(count * SECONDS_A_RUN / max(seconds, 0.01)))
    return count / seconds


def our_rate(variant: str, size: int, level: str) -> float:
    words = f"-m worksheets sudoku generate --size {size} --level {level} --seed 1 --jobs 1"
    words += f" --variant {variant}"
    return rate(lambda count: [sys.executable, *words.split(), "--count", str(count)])


def their_rate(program: str, *options: str) -> float | None:
    path = shutil.which(program, path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    return rate(lambda count: [path, "--generate", str(count), *options]) if path else None


def shown(value: float | None, form: str = "{:,.0f}") -> str:
    return "–" if value is None else form.format(value)


def print_rates() -> None:
    print("| Puzzle | Ours | sgt-solo | Ratio | To reach | qqwing |")
    print("|---|---|---|---|---|---|")
    for variant, size, level, solo_level, qqwing_level, target in RACES:
        ours, solo = our_rate(variant, size, level), their_rate("sgt-solo", solo_level)
        qqwing = "–"
        if qqwing_level:
            options = ("--difficulty", qqwing_level, "--symmetry", "rotate180", "--one-line")
            qqwing = f"{shown(their_rate('qqwing', *options))} ({qqwing_level})"
        print(
            f"| {size}×{size} {variant} {level} | {shown(ours)} | {shown(solo)} ({solo_level}) "
            f"| {shown(solo and ours / solo, '{:.1f}×')} | {target}× | {qqwing} |",
            flush=True,
        )


def seconds_for_one(variant: str, size: int, level: str, seed: int) -> float:
    started = time.process_time()
    generate(request(size, level, variant=variant), stream(seed, 0))
    return time.process_time() - started


def print_slowest(seeds: int) -> None:
    print(f"| Size | Slowest of {seeds} seeds at each level | Its level |")
    print("|---|---|---|")
    kinds = [("classic", size, levels_for(size)) for size in SIZES]
    kinds += [
        (variant, size, levels_of_variant(variant, size, USUAL_SYMMETRY))
        for variant in VARIANTS[1:]
        for size in VARIANT_SIZES
    ]
    for variant, size, levels in kinds:
        seconds, level = max(
            (seconds_for_one(variant, size, level, seed), level)
            for level in levels
            for seed in range(seeds)
        )
        print(f"| {size}×{size} {variant} | {seconds:.2f} s | {level} |", flush=True)


if __name__ == "__main__":
    print_rates()
    print()
    print_slowest(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
