"""Feeds damaged puzzle files and game IDs to the readers, and lists each traceback and hang.

    python -m benchmarks.sudoku_fuzz [SECONDS] [SEED]

It runs for SECONDS of CPU time (default 60) within 1 GB. The exit status is 1 if it found a fault.
Needs Unix.
"""

import resource
import signal
import sys
import time
from collections import Counter
from random import Random

from tests.sudoku.mutating import damaged, outcome, samples

MOST_BYTES = 1_000_000_000
MOST_SECONDS_A_CASE = 5


def hang(*_: object) -> None:
    raise TimeoutError


def main(seconds: int = 60, seed: int = 1) -> int:
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, hang)
    texts, rng = samples([4, 6, 9]), Random(seed)
    seen: Counter[str] = Counter()
    slowest = 0.0
    while (started := time.process_time()) < seconds:
        text = damaged(texts, rng)
        signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS_A_CASE)
        try:
            seen[outcome(text, is_typed=rng.random() < 0.5)] += 1
        except Exception as error:
            seen["FAULT"] += 1
            print(f"{error!r}: {text[:500]!r}", flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.process_time() - started)
    print(f"{seen.total():,} cases, {seen['FAULT']} faults, the slowest {slowest:.2f} s")
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))
    return int("FAULT" in seen)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
