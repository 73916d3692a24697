"""What to generate, checked, so that whatever cannot be made is refused at once."""

from dataclasses import dataclass
from typing import Any

from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import (
    refusal,
)
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reach import levels_for, techniques_for
from worksheets.puzzles.sudoku.steps import level_of_technique
from worksheets.puzzles.sudoku.symmetry import SYMMETRIES, USUAL_SYMMETRY
from worksheets.puzzles.sudoku.verdict import GIVENS_OF_SMALL_GRIDS


@dataclass(frozen=True)
class Request:
    """Made by `request`."""

    size: int
    level: Level
    technique: str | None
    symmetry: str


def request(
    size: int,
    level: Level | None = None,
    technique: str | None = None,
    symmetry: str = USUAL_SYMMETRY,
) -> Request:
    """The level defaults to the technique's, or else to easy.

    On 4×4 and 6×6, where levels go by givens, a technique may only occur at a higher level.
    """
    if technique is None:
        _check_level(size, level or "easy", symmetry)
        return Request(size, level or "easy", None, symmetry)
    _check_technique(size, technique, symmetry)
    return Request(size, _level_with(size, technique, symmetry, level), technique, symmetry)


def _level_with(size: int, technique: str, symmetry: str, chosen: Level | None) -> Level:
    possible = levels_for(size, symmetry, technique)
    if chosen is None:
        from_usual = LEVELS[LEVELS.index(level_of_technique(technique)) :]
        return next(level for level in from_usual if level in possible)
    if chosen not in possible:
        code = "level-with-symmetry" if size in GIVENS_OF_SMALL_GRIDS else "level-with-technique"
        raise refusal(
            f"sudoku.{code}",
            "level",
            size=size,
            symmetry=symmetry,
            technique=technique,
            level=chosen,
            levels=AnyOf(possible),
        )
    return chosen


def _check_technique(size: int, technique: str, symmetry: str) -> None:
    possible = techniques_for(size, symmetry)
    if technique in possible:
        return
    values: dict[str, Any] = {"technique": technique, "size": size, "symmetry": symmetry}
    if others := [other for other in SYMMETRIES if technique in techniques_for(size, other)]:
        raise refusal("sudoku.rare-with-symmetry", "technique", others=AnyOf(others), **values)
    sizes = [other for other in SIZES if technique in techniques_for(other, symmetry)]
    instead: list[object] = [phrase("sudoku.size", sizes=AnyOf(sizes))] if sizes else []
    # A long list would bury the advice.
    instead += possible if len(possible) < 10 else [phrase("sudoku.another-technique")]
    raise refusal("sudoku.rare-technique", "technique", instead=AnyOf(instead), **values)


def _check_level(size: int, level: Level, symmetry: str) -> None:
    possible = levels_for(size, symmetry)
    if level in possible:
        return
    if size not in GIVENS_OF_SMALL_GRIDS:
        raise refusal(
            "sudoku.level-at-size", "level", size=size, level=level, levels=AnyOf(possible)
        )
    others = [other for other in SYMMETRIES if level in levels_for(size, other)]
    raise refusal(
        "sudoku.symmetry-at-level",
        "symmetry",
        level=level,
        size=size,
        givens=GIVENS_OF_SMALL_GRIDS[size][level],
        symmetry=symmetry,
        others=AnyOf(others),
        levels=AnyOf(possible),
    )
