"""Checks what is asked of the generator, so that whatever it cannot make is refused at once."""

from dataclasses import dataclass

from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.generating.on_offer import (
    levels_for,
    levels_of_variant,
    techniques_for,
    techniques_of_variant,
)
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES, USUAL_SYMMETRY
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES, VARIANTS, Variant
from worksheets.puzzles.sudoku.solving.judging import GIVENS_OF_SMALL_GRIDS
from worksheets.puzzles.sudoku.solving.steps import level_of_technique, techniques_of

# A longer list would bury the advice.
_MOST_TECHNIQUES_SUGGESTED = 9


@dataclass(frozen=True)
class PuzzleRequest:
    """A kind of puzzle that the generator can make. Get one by `request`, which checks it."""

    size: int
    level: Level
    technique: str | None
    """The technique that must be the hardest step, if any must."""
    symmetry: str
    variant: Variant = "classic"


def request(
    size: int,
    level: Level | None = None,
    technique: str | None = None,
    symmetry: str = USUAL_SYMMETRY,
    variant: Variant = "classic",
) -> PuzzleRequest:
    """Return a request for a kind of puzzle, or refuse it and say what can be made instead.

    The level defaults to the technique's, or else to easy. On 4×4 and 6×6, where levels go by
    givens, a technique may only occur at a higher level than its own.
    """
    if technique:
        check_belongs(technique, variant, "technique")
    if variant != "classic":
        if size not in VARIANT_SIZES:
            sizes = AnyOf(VARIANT_SIZES)
            raise refusal("sudoku.size-of-variant", "size", variant=variant, sizes=sizes)
        if technique:
            level = _level_of_variant_with(technique, variant, size, level)
        level = level or "easy"
        _check_level_of_variant(level, variant, size, symmetry)
    elif technique:
        _check_classic_technique(technique, size, symmetry)
        level = _classic_level_with(technique, size, symmetry, level)
    else:
        level = level or "easy"
        _check_classic_level(level, size, symmetry)
    return PuzzleRequest(size, level, technique, symmetry, variant)


def check_belongs(technique: str, variant: Variant, option: str) -> None:
    """Refuse a technique that the variant does not have, as a fault of this option."""
    if technique not in techniques_of(variant):
        raise refusal(
            "sudoku.technique-of-variant",
            option,
            technique=technique,
            variant=variant,
            others=AnyOf(other for other in VARIANTS if technique in techniques_of(other)),
        )


def _level_of_variant_with(
    technique: str, variant: Variant, size: int, chosen: Level | None
) -> Level:
    """Return the level of a variant with this hardest step, or refuse the step or chosen level."""
    offered = techniques_of_variant(variant, size)
    if technique not in offered:
        raise refusal(
            "sudoku.rare-in-variant",
            "technique",
            size=size,
            variant=variant,
            technique=technique,
            instead=AnyOf(offered),
        )
    usual = level_of_technique(technique, variant)
    possible = ["beginner", usual] if technique == "hidden-single" else [usual]
    if chosen and chosen not in possible:
        raise refusal(
            "sudoku.level-with-technique",
            "level",
            size=size,
            technique=technique,
            level=chosen,
            levels=AnyOf(possible),
        )
    return chosen or usual


def _check_level_of_variant(level: Level, variant: Variant, size: int, symmetry: str) -> None:
    """Refuse a level that a variant does not reach at this size, or not with this symmetry."""
    levels = levels_of_variant(variant, size, USUAL_SYMMETRY)
    if level not in levels:
        raise refusal(
            "sudoku.level-of-variant",
            "level",
            size=size,
            variant=variant,
            level=level,
            levels=AnyOf(levels),
        )
    symmetries = [other for other in SYMMETRIES if level in levels_of_variant(variant, size, other)]
    if symmetry not in symmetries:
        raise refusal(
            "sudoku.symmetry-of-variant",
            "symmetry",
            size=size,
            variant=variant,
            level=level,
            symmetry=symmetry,
            others=AnyOf(symmetries),
        )


def _check_classic_technique(technique: str, size: int, symmetry: str) -> None:
    """Refuse a technique that is too seldom the hardest step at this size with this symmetry."""
    possible = techniques_for(size, symmetry)
    if technique in possible:
        return
    if symmetries := [other for other in SYMMETRIES if technique in techniques_for(size, other)]:
        raise refusal(
            "sudoku.rare-with-symmetry",
            "technique",
            technique=technique,
            size=size,
            symmetry=symmetry,
            others=AnyOf(symmetries),
        )
    instead: list[object] = []
    if sizes := [other for other in SIZES if technique in techniques_for(other, symmetry)]:
        instead.append(phrase("sudoku.size", sizes=AnyOf(sizes)))
    if len(possible) <= _MOST_TECHNIQUES_SUGGESTED:
        instead += possible
    else:
        instead.append(phrase("sudoku.another-technique"))
    raise refusal(
        "sudoku.rare-technique",
        "technique",
        technique=technique,
        size=size,
        symmetry=symmetry,
        instead=AnyOf(instead),
    )


def _classic_level_with(technique: str, size: int, symmetry: str, chosen: Level | None) -> Level:
    """Return the level of a classic puzzle with this hardest step, or refuse the chosen level."""
    possible = levels_for(size, symmetry, technique)
    if chosen is None:
        from_usual_upwards = LEVELS[LEVELS.index(level_of_technique(technique)) :]
        return next(level for level in from_usual_upwards if level in possible)
    if chosen not in possible:
        is_small = size in GIVENS_OF_SMALL_GRIDS
        raise refusal(
            "sudoku.level-with-symmetry" if is_small else "sudoku.level-with-technique",
            "level",
            size=size,
            symmetry=symmetry,
            technique=technique,
            level=chosen,
            levels=AnyOf(possible),
        )
    return chosen


def _check_classic_level(level: Level, size: int, symmetry: str) -> None:
    """Refuse a level that a classic puzzle does not reach at this size with this symmetry."""
    possible = levels_for(size, symmetry)
    if level in possible:
        return
    if size not in GIVENS_OF_SMALL_GRIDS:
        raise refusal(
            "sudoku.level-at-size", "level", size=size, level=level, levels=AnyOf(possible)
        )
    raise refusal(
        "sudoku.symmetry-at-level",
        "symmetry",
        level=level,
        size=size,
        givens=GIVENS_OF_SMALL_GRIDS[size][level],
        symmetry=symmetry,
        others=AnyOf(other for other in SYMMETRIES if level in levels_for(size, other)),
        levels=AnyOf(possible),
    )
