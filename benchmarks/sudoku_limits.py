"""Times the Sudoku requests that are hard to answer or must be refused, and prints a table.

    python benchmarks/sudoku_limits.py

Times are the CPU seconds of the whole process. Needs Unix.
"""

import os
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from worksheets.base.limits import MOST_PUZZLES
from worksheets.puzzles.sudoku.generating.generator import generate, generate_many
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.grid import to_line

GIVE_UP_SECONDS = 30


def layouts(line: str) -> dict[str, str]:
    rows = [line[start : start + 9] for start in range(0, 81, 9)]
    ruled = [" | ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows]
    rule = "------+-------+------"
    return {
        "lines": line,
        "plain grids": "\n".join([*rows, ""]),
        "ruled grids": "\n".join([*ruled[:3], rule, *ruled[3:6], rule, *ruled[6:], ""]),
        "CSV grids": "\n".join([*map(",".join, rows), ""]).replace(".", ""),
    }


def cases(folder: Path) -> Iterator[tuple[str, list[str], int]]:
    """A name, the command's words, and the seconds to stay within."""
    file = folder / "puzzles.txt"
    some = [layouts(to_line(one.puzzle)) for one in generate_many(request(9), 100, seed=1)]
    for layout in some[0]:
        texts = (some[number % len(some)][layout] for number in range(MOST_PUZZLES + 1))
        file.write_text("\n".join(texts))
        yield f"{MOST_PUZZLES + 1:,} puzzles as {layout}", ["solve", str(file)], 2
    for verb in ("generate", "sheet"):
        for kind in ("--level beginner", "--level expert --symmetry none", "--variant diagonal"):
            words = f"{verb} --size 4 {kind} --count {MOST_PUZZLES}"
            yield f"`{words}`", words.split(), 2
    for lost in (5, 10, 15, 20):
        rng = Random(lost)
        grid = list(generate(request(25), rng).puzzle)
        for cell in rng.sample([cell for cell, symbol in enumerate(grid) if symbol], lost):
            grid[cell] = 0
        yield f"A 25×25 that has lost {lost} clues", ["solve", to_line(tuple(grid))], 5


def run(words: list[str], folder: Path) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-m", "worksheets", "sudoku", *words, "--jobs", "1"]
    env = os.environ | {"WORKSHEETS_DATA": str(folder)}
    try:
        done = subprocess.run(
            command, capture_output=True, cwd=folder, env=env, timeout=GIVE_UP_SECONDS
        )
        status = str(done.returncode)
    except subprocess.TimeoutExpired:
        status = "stopped"
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return status, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    print("| Request | Exit status | Seconds | Aim |")
    print("|---|--:|--:|--:|")
    with TemporaryDirectory() as name:
        for title, words, aim in cases(Path(name)):
            status, seconds = run(words, Path(name))
            print(f"| {title} | {status} | {seconds:.2f} | {aim} |", flush=True)
