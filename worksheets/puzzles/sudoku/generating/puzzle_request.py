"""What to generate, checked, so that whatever cannot be made is refused at once."""

from dataclasses import dataclass
from typing import Any

from worksheets.base.levels import LEVELS, Level
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import (
    refusal,
)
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


@dataclass(frozen=True)
class PuzzleRequest:
    """Made by `request`."""

    size: int
    level: Level
    technique: str | None
    symmetry: str
    variant: Variant = "classic"


def request(
    size: int,
    level: Level | None = None,
    technique: str | None = None,
    symmetry: str = USUAL_SYMMETRY,
    variant: Variant = "classic",
) -> PuzzleRequest:
    """The level defaults to the technique's, or else to easy.

    On 4×4 and 6×6, where levels go by givens, a technique may only occur at a higher level.
    """
    if technique:
        check_belongs(technique, variant, "technique")
    if variant != "classic":
        return _of_variant(size, level, technique, symmetry, variant)
    if technique is None:
        _check_level(size, level or "easy", symmetry)
        return PuzzleRequest(size, level or "easy", None, symmetry)
    _check_technique(size, technique, symmetry)
    return PuzzleRequest(size, _level_with(size, technique, symmetry, level), technique, symmetry)


def check_belongs(technique: str, variant: Variant, option: str) -> None:
    if technique not in techniques_of(variant):
        others = AnyOf(other for other in VARIANTS if technique in techniques_of(other))
        raise refusal(
            "sudoku.technique-of-variant",
            option,
            technique=technique,
            variant=variant,
            others=others,
        )


def _of_variant(
    size: int, level: Level | None, technique: str | None, symmetry: str, variant: Variant
) -> PuzzleRequest:
    if size not in VARIANT_SIZES:
        raise refusal("sudoku.size-of-variant", "size", variant=variant, sizes=AnyOf(VARIANT_SIZES))
    values: dict[str, Any] = {"size": size, "variant": variant}
    if technique:
        if technique not in (offered := techniques_of_variant(variant, size)):
            values |= {"technique": technique, "instead": AnyOf(offered)}
            raise refusal("sudoku.rare-in-variant", "technique", **values)
        own = level_of_technique(technique, variant)
        levels = ["beginner", own] if technique == "hidden-single" else [own]
        if level and level not in levels:
            values = {"size": size, "technique": technique, "level": level, "levels": AnyOf(levels)}
            raise refusal("sudoku.level-with-technique", "level", **values)
        level = level or own
    level = level or "easy"
    if level not in (possible := levels_of_variant(variant, size, USUAL_SYMMETRY)):
        values |= {"level": level, "levels": AnyOf(possible)}
        raise refusal("sudoku.level-of-variant", "level", **values)
    others = [other for other in SYMMETRIES if level in levels_of_variant(variant, size, other)]
    if symmetry not in others:
        values |= {"level": level, "symmetry": symmetry, "others": AnyOf(others)}
        raise refusal("sudoku.symmetry-of-variant", "symmetry", **values)
    return PuzzleRequest(size, level, technique, symmetry, variant)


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
