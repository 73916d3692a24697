"""What to generate, checked, so that whatever cannot be made is refused at once."""

from dataclasses import dataclass

from worksheets.base.errors import OptionError, alternatives, choose, quoted
from worksheets.base.levels import LEVELS, Level
from worksheets.sudoku.grid import SIZES
from worksheets.sudoku.reach import levels_for, techniques_for
from worksheets.sudoku.steps import TECHNIQUES, level_of_technique
from worksheets.sudoku.symmetry import SYMMETRIES
from worksheets.sudoku.verdict import GIVENS_OF_SMALL_GRIDS


@dataclass(frozen=True)
class Request:
    """Made by `request`."""

    size: int
    level: Level
    technique: str | None
    symmetry: str


def request(
    size: int = 9,
    level: str | None = None,
    technique: str | None = None,
    symmetry: str = "half-turn",
) -> Request:
    """The level defaults to the technique's, or else to easy.

    On 4×4 and 6×6, where levels go by givens, a technique may only occur at a higher level.
    """
    if not isinstance(size, int) or size not in SIZES:
        raise OptionError(
            "size", f"{quoted(size)} is not a Sudoku size. Use {alternatives(SIZES)}."
        )
    symmetry = choose("symmetry", symmetry, SYMMETRIES)
    chosen = None if level is None else LEVELS[LEVELS.index(choose("level", level, LEVELS))]
    if technique is None:
        _check_level(size, chosen or "easy", symmetry)
        return Request(size, chosen or "easy", None, symmetry)
    technique = choose("technique", technique, TECHNIQUES)
    _check_technique(size, technique, symmetry)
    return Request(size, _level_with(size, technique, symmetry, chosen), technique, symmetry)


def _level_with(size: int, technique: str, symmetry: str, chosen: Level | None) -> Level:
    possible = levels_for(size, symmetry, technique)
    if chosen is None:
        from_usual = LEVELS[LEVELS.index(level_of_technique(technique)) :]
        return next(level for level in from_usual if level in possible)
    if chosen not in possible:
        kind = f" with the symmetry {symmetry}" if size in GIVENS_OF_SMALL_GRIDS else ""
        raise OptionError(
            "level",
            f"A Sudoku of size {size}{kind} whose hardest step is {technique} cannot be made at "
            f"{chosen}. Use {alternatives(possible)}, or leave out the level.",
        )
    return chosen


def _check_technique(size: int, technique: str, symmetry: str) -> None:
    possible = techniques_for(size, symmetry)
    if technique in possible:
        return
    problem = f"{technique} is too seldom, if ever, the hardest step of {size}×{size} Sudoku"
    if others := [other for other in SYMMETRIES if technique in techniques_for(size, other)]:
        raise OptionError(
            "technique",
            f"{problem} with the symmetry {symmetry}. Use the symmetry {alternatives(others)}.",
        )
    sizes = [other for other in SIZES if technique in techniques_for(other, symmetry)]
    # A long list would bury the advice.
    instead = alternatives(possible) if len(possible) < 10 else "another technique"
    elsewhere = f"size {alternatives(sizes)}, or " if sizes else ""
    raise OptionError("technique", f"{problem}. Use {elsewhere}{instead}.")


def _check_level(size: int, level: Level, symmetry: str) -> None:
    possible = levels_for(size, symmetry)
    if level in possible:
        return
    if size not in GIVENS_OF_SMALL_GRIDS:
        raise OptionError(
            "level",
            f"A {size}×{size} Sudoku cannot be made at {level}. "
            f"Use {alternatives(possible)}, or a size up to 16.",
        )
    others = [other for other in SYMMETRIES if level in levels_for(size, other)]
    raise OptionError(
        "symmetry",
        f"At {level}, a {size}×{size} Sudoku has {GIVENS_OF_SMALL_GRIDS[size][level]} givens, "
        f"which {symmetry} cannot give. Use {alternatives(others)}, "
        f"or the level {alternatives(possible)}.",
    )
