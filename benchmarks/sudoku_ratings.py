"""Compares our ratings with Sukaku Explainer's.

    python benchmarks/sudoku_ratings.py FILE

Each line of FILE holds a 9×9 puzzle and, somewhere after it, its rating, between tabs or spaces.
Other lines are skipped. The exit status is 1 if the agreement is too low.
"""

import re
import sys
from pathlib import Path

from worksheets.puzzles.sudoku.grid import count_givens, from_line
from worksheets.puzzles.sudoku.solving.judging import judge, level_of
from worksheets.puzzles.sudoku.solving.steps import TOP_RATINGS

RATED_PUZZLE = re.compile(r"(?<!\S)([0-9.]{81})\s+(\d+\.\d)")
LEAST_AGREEMENT = 0.995


def main(path: Path) -> int:
    within = same_rating = same_level = beyond = extreme = 0
    for line, their_rating in RATED_PUZZLE.findall(path.read_text(encoding="utf-8")):
        rating, verdict = float(their_rating), judge(from_line(line.replace("0", ".")))
        if rating > TOP_RATINGS["expert"]:
            beyond += 1
            extreme += verdict.level == "extreme"
            agrees = verdict.level == "extreme"
        else:
            within += 1
            same_rating += verdict.rating == rating
            same_level += verdict.level == level_of(9, count_givens(verdict.puzzle), rating)
            agrees = verdict.rating == rating
        if not agrees:
            print(f"{line}: theirs {rating}, ours {verdict.rating} ({verdict.hardest})")
    print(f"Rated up to 4.4: {within}; same rating: {same_rating}; same level: {same_level}")
    print(f"Rated above 4.4: {beyond}; extreme here: {extreme}")
    return 0 if within and same_level == within and same_rating >= LEAST_AGREEMENT * within else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
