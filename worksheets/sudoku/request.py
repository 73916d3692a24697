"""What to generate, checked, so that whatever cannot be made is refused at once."""

from dataclasses import dataclass

from worksheets.base.errors import OptionError, alternatives, choose, quoted
from worksheets.base.levels import LEVELS, Level
from worksheets.sudoku.grid import SIZES
from worksheets.sudoku.steps import TECHNIQUES, level_of_technique
from worksheets.sudoku.symmetry import SYMMETRIES, orbits
from worksheets.sudoku.verdict import GIVENS_OF_SMALL_GRIDS

# Hardest steps that never turn up at a size, or too seldom to wait for, with any symmetry
# ("") or with one. `benchmarks/sudoku_survey.py` measures this.
_OUT_OF_REACH: dict[int, dict[str, str]] = {9: {"": "direct-claiming"}}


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
    """The level defaults to the technique's, or else to easy."""
    if not isinstance(size, int) or size not in SIZES:
        raise OptionError(
            "size", f"{quoted(size)} is not a Sudoku size. Use {alternatives(SIZES)}."
        )
    symmetry = choose("symmetry", symmetry, SYMMETRIES)
    if technique is not None:
        technique = choose("technique", technique, TECHNIQUES)
        _check_technique(size, technique, symmetry)
    asked = Request(size, _level(level, technique), technique, symmetry)
    _check_level(asked)
    return asked


def levels_for(size: int, symmetry: str = "half-turn") -> list[Level]:
    """The levels that can be made."""
    if size == 25:
        return ["beginner", "easy"]
    if size in GIVENS_OF_SMALL_GRIDS:
        together = len(orbits(size, symmetry)[0])
        givens = GIVENS_OF_SMALL_GRIDS[size]
        return [level for level in LEVELS if givens[level] % together == 0]
    return list(LEVELS)


def techniques_for(size: int, symmetry: str = "half-turn") -> list[str]:
    """The techniques that can be asked for as the hardest step."""
    barred = _OUT_OF_REACH.get(size, {})
    names = f"{barred.get('', '')} {barred.get(symmetry, '')}".split()
    levels = levels_for(size, symmetry)
    return [name for name in TECHNIQUES if name not in names and level_of_technique(name) in levels]


def _level(typed: str | None, technique: str | None) -> Level:
    usual = level_of_technique(technique) if technique else "easy"
    if typed is None:
        return usual
    level = LEVELS[LEVELS.index(choose("level", typed, LEVELS))]
    fitting = ["beginner", "easy"] if technique == "hidden-single" else [usual]
    if technique and level not in fitting:
        raise OptionError(
            "level",
            f"A puzzle whose hardest step is {technique} is {alternatives(fitting)}, not {level}. "
            "Leave out the level or the technique.",
        )
    return level


def _check_technique(size: int, technique: str, symmetry: str) -> None:
    possible = techniques_for(size, symmetry)
    if technique in possible:
        return
    problem = f"{technique} is too seldom, if ever, the hardest step of a {size}×{size} Sudoku"
    if others := [other for other in SYMMETRIES if technique in techniques_for(size, other)]:
        raise OptionError(
            "technique",
            f"{problem} with the symmetry {symmetry}. Use the symmetry {alternatives(others)}.",
        )
    sizes = [other for other in SIZES if technique in techniques_for(other, symmetry)]
    elsewhere = f"size {alternatives(sizes)}, or " if sizes else ""
    raise OptionError("technique", f"{problem}. Use {elsewhere}{alternatives(possible)}.")


def _check_level(asked: Request) -> None:
    size, level, symmetry = asked.size, asked.level, asked.symmetry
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
