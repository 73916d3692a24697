"""Times whole commands as a teacher runs them, and prints a Markdown table. Needs Linux.

Run it as `python benchmarks/commands.py`. It fails if a command misses its aim.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLASS_SET = "sudoku sheet --level medium --count 6 --seed 1 --copies"
AIMS_IN_SECONDS = {
    "--help": 0.2,
    "queens draw": 0.7,
    "knight draw": 0.7,
    "sudoku draw 12.43..22..34.21": 0.7,
    "queens draw -o board.png": 0.7,
    "queens draw -o board.pdf": 0.7,
    "build --figures svg --seed 1": 2,
    "build queens-lesson --seed 1 -o lesson.docx": 3,
    "knight solve --size 100 --closed": 10,
    "queens solve --size 14 --count-only": None,
    "queens sheet --exercise place --size 14 --seed 1": 1,
    f"{CLASS_SET} 30": 4,
}
MOST_TIMES_THIRTY = 11
LAYOUTS = ("half", "booklet", "cards", "slides")
MOST_TIMES_PLAIN = 1.5
MOST_MEGABYTES = 400


def family_megabytes(process: int) -> float:
    """What a process and its workers hold now. Shared pages count once in all."""
    try:
        lines = Path(f"/proc/{process}/smaps_rollup").read_text().splitlines()
        tasks = Path(f"/proc/{process}/task").glob("*/children")
        children = [int(child) for task in tasks for child in task.read_text().split()]
    except OSError:
        return 0
    own = sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1000
    return own + sum(map(family_megabytes, children))


def run(words: str) -> tuple[float, float]:
    """Seconds on the clock, and the most memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        began, most, polls = time.perf_counter(), 0.0, 0
        command = [sys.executable, "-m", "worksheets", *words.split()]
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=os.environ | {"WORKSHEETS_DATA": folder},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            if (polls := polls + 1) % 40 == 0:
                most = max(most, family_megabytes(process.pid))
            time.sleep(0.005)
        seconds = time.perf_counter() - began
    process.returncode = ended[1]
    if process.returncode:
        raise SystemExit(f"'worksheets {words}' failed.")
    return seconds, max(most, ended[2].ru_maxrss / 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    missed = []

    def row(words: str, aim: float | None) -> float:
        results = [run(words) for _ in range(runs)]
        seconds = statistics.median(seconds for seconds, _ in results)
        megabytes = max(megabytes for _, megabytes in results)
        if (aim and seconds > aim) or megabytes > MOST_MEGABYTES:
            missed.append(words)
        shown_aim = f"{aim:.1f}" if aim else ""
        print(f"| `{words}` | {seconds:.2f} | {shown_aim} | {megabytes:.0f} |", flush=True)
        return seconds

    print("| Command | Seconds | Aim | Most MB |\n|---|--:|--:|--:|")
    timings = {words: row(words, aim) for words, aim in AIMS_IN_SECONDS.items()}
    for layout in LAYOUTS:
        row(f"{CLASS_SET} 30 --layout {layout}", MOST_TIMES_PLAIN * timings[f"{CLASS_SET} 30"])
    row(f"{CLASS_SET} 300", MOST_TIMES_THIRTY * timings[f"{CLASS_SET} 30"])
    if missed:
        raise SystemExit(f"Missed the aim: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
