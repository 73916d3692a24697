"""Feeds the readers damaged copies of files that the product wrote. Needs Linux or macOS.

Run it as `python benchmarks/fuzz --seconds 60`. A refusal is a right answer. A traceback, a hang
or running out of memory is a fault, and the exit status is then 1. A case depends only on the
target, the seed and its number, so `--target recipe --first 17 --cases 1` repeats it.

To fuzz another reader, add an entry to `TARGETS` in `targets.py`.
"""

import argparse
import contextlib
import sys
import tempfile
import time
from collections import Counter
from itertools import count, islice
from pathlib import Path
from random import Random

from guard import OUTCOMES, Verdict, cap_memory, judge
from targets import TARGETS


def fuzz(name: str, options: argparse.Namespace) -> int:
    """Prints each new kind of fault and a row of totals, and returns the number of faults."""
    target, outcomes, known = TARGETS[name], Counter(), set()
    with empty_folder():
        samples = target.samples()
    deadline = time.process_time() + options.seconds
    for number in islice(count(options.first), options.cases):
        if options.cases is None and time.process_time() > deadline:
            break
        rng = Random(f"{name}/{options.seed}/{number}")
        data = target.mutate(rng.choice(samples), samples, rng)
        with empty_folder():
            verdict = judge(target.read, data, options.patience)
        outcomes[verdict.outcome] += 1
        if verdict.outcome == "fault" and verdict.cause not in known:
            known.add(verdict.cause)
            report(f"{name}-{options.seed}-{number}", data, verdict, options.keep)
    cells = (f"{n:,}" for n in (outcomes.total(), *(outcomes[outcome] for outcome in OUTCOMES)))
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    return outcomes["fault"]


@contextlib.contextmanager
def empty_folder():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        yield


def report(case: str, data: bytes, verdict: Verdict, folder: Path | None) -> None:
    print(f"Case {case}: {verdict.cause}\n{verdict.trace}", file=sys.stderr, flush=True)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / case).write_bytes(data)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", choices=TARGETS, help="default: all")
    parser.add_argument("--seconds", type=float, default=20, help="CPU time for each target")
    parser.add_argument("--cases", type=int, help="for each target, instead of --seconds")
    parser.add_argument("--first", type=int, default=0, help="the number of the first case")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--patience", type=float, default=10, help="CPU seconds with no progress")
    parser.add_argument("--megabytes", type=int, default=1500, help="of address space")
    parser.add_argument("--keep", type=Path, help="a folder for the input of each fault")
    options = parser.parse_args()

    cap_memory(options.megabytes)
    print(f"| Target | Cases | {' | '.join(OUTCOMES)} |\n|---|" + "--:|" * (1 + len(OUTCOMES)))
    return int(sum(fuzz(name, options) for name in options.target or TARGETS) > 0)


if __name__ == "__main__":
    sys.exit(main())
