"""Measures how long each hardest step takes to turn up, for every size and symmetry.

    python benchmarks/sudoku_survey.py [SIZE ...]
    python benchmarks/sudoku_survey.py variants
    python benchmarks/sudoku_survey.py supply

It also tries what the generator refuses, since this is where that list comes from. A cell gives
the mean seconds a puzzle, or "-" if too few turned up; it is in brackets if the request is refused.
All sizes take about half an hour. `supply` estimates how many different 4×4 jigsaws and killers
turn up.
"""

import sys
import time
from collections import Counter
from itertools import product

from worksheets.base.levels import LEVELS, Level
from worksheets.base.problems import WorksheetError
from worksheets.base.seeds import stream
from worksheets.puzzles.sudoku.generating.generator import generate, tries
from worksheets.puzzles.sudoku.generating.on_offer import levels_for, levels_of_variant
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES, VARIANTS
from worksheets.puzzles.sudoku.solving.judging import GIVENS_OF_SMALL_GRIDS
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES, level_of_technique, techniques_of

ENOUGH_PUZZLES = 3
PATIENCE_SECONDS = {4: 0.1, 6: 1.5}
USUAL_PATIENCE_SECONDS = 12
SAMPLE_FOR_SUPPLY = 1_500


def mean_seconds(asked: PuzzleRequest) -> float | None:
    patience = PATIENCE_SECONDS.get(asked.size, USUAL_PATIENCE_SECONDS)
    started, found = time.process_time(), 0
    for verdict in tries(asked, stream(1, repr(asked))):
        found += verdict is not None
        spent = time.process_time() - started
        if found == ENOUGH_PUZZLES or spent > patience:
            break
    return spent / found if found > 1 else None


def cell(asked: PuzzleRequest) -> str:
    possible = asked.variant != "classic" or asked.level in levels_for(asked.size, asked.symmetry)
    seconds = mean_seconds(asked) if possible else None
    text = "-" if seconds is None else f"{seconds:.2f}"
    try:
        request(asked.size, asked.level, asked.technique, asked.symmetry, asked.variant)
    except WorksheetError:
        return f"({text})"
    return text


def levels_to_try(size: int, technique: str) -> tuple[Level, ...]:
    usual = level_of_technique(technique)
    lowest = 0 if technique == "hidden-single" else LEVELS.index(usual)
    return LEVELS[lowest : None if size in GIVENS_OF_SMALL_GRIDS else LEVELS.index(usual) + 1]


def main(sizes: list[int]) -> None:
    print("| Size | Technique | Level |", " | ".join(SYMMETRIES), "|")
    print("|---" * (3 + len(SYMMETRIES)) + "|")
    for size in sizes:
        for technique in TECHNIQUES:
            for level in levels_to_try(size, technique):
                cells = [cell(PuzzleRequest(size, level, technique, each)) for each in SYMMETRIES]
                print(f"| {size} | {technique} | {level} |", " | ".join(cells), "|", flush=True)


def survey_variants() -> None:
    print("| Variant | Size | Technique | Level |", " | ".join(SYMMETRIES), "|")
    print("|---" * (4 + len(SYMMETRIES)) + "|")
    for variant in VARIANTS[1:]:
        rows: list[tuple[str | None, Level]] = [(None, level) for level in LEVELS]
        rows += [(name, level_of_technique(name, variant)) for name in techniques_of(variant)]
        for size in VARIANT_SIZES:
            for name, level in rows:
                cells = [
                    cell(PuzzleRequest(size, level, name, each, variant)) for each in SYMMETRIES
                ]
                start = f"| {variant} | {size} | {name or 'any'} | {level} |"
                print(start, " | ".join(cells), "|", flush=True)


def survey_supply() -> None:
    """Print Chao's estimate for each kind, from the puzzles that a sample has once and twice."""
    for variant, symmetry in product(("jigsaw", "killer"), SYMMETRIES):
        for level in levels_of_variant(variant, 4, symmetry):
            asked = request(4, level, symmetry=symmetry, variant=variant)
            sample = Counter(generate(asked, stream(1, n)) for n in range(SAMPLE_FOR_SUPPLY))
            seen = Counter(sample.values())
            total = len(sample) + seen[1] ** 2 // (2 * max(1, seen[2]))
            print(f"{variant}, {level}, {symmetry}: about {total:,}", flush=True)


if __name__ == "__main__":
    if sys.argv[1:] == ["variants"]:
        survey_variants()
    elif sys.argv[1:] == ["supply"]:
        survey_supply()
    else:
        main([int(size) for size in sys.argv[1:]] or list(SIZES))
