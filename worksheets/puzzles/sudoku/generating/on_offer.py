"""What the generator can make. `benchmarks/sudoku_survey.py` measures these tables."""

from worksheets.base.levels import LEVELS, Level
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES, orbits
from worksheets.puzzles.sudoku.rules import Variant
from worksheets.puzzles.sudoku.solving.judging import GIVENS_OF_SMALL_GRIDS
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES, level_of_technique

_HALF, _QUARTER, _MIRROR, _NONE = _ANY = SYMMETRIES

# Few techniques are ever the hardest step on a small grid, and most only with few givens.
_ON_SMALL_GRIDS: dict[tuple[int, str], dict[Level, tuple[str, ...]]] = {
    (4, "last-cell"): {"beginner": _ANY, "easy": _ANY, "medium": (_HALF, _QUARTER, _NONE)},
    (4, "hidden-single"): {
        "beginner": (_MIRROR, _NONE),
        "easy": (_MIRROR, _NONE),
        "medium": _ANY,
        "hard": _ANY,
        "expert": _ANY,
    },
    (6, "last-cell"): {"beginner": (_HALF, _QUARTER, _NONE)},
    (6, "hidden-single"): dict.fromkeys(LEVELS, _ANY),
    (6, "direct-pointing"): {"expert": (_NONE,)},
    (6, "direct-hidden-pair"): {"medium": (_HALF, _NONE), "hard": _ANY, "expert": _ANY},
    (6, "pointing"): {"hard": (_HALF,), "expert": _ANY},
    (6, "skyscraper"): {"expert": _ANY},
    (6, "two-string-kite"): {"expert": (_NONE,)},
    (6, "xy-wing"): {"expert": _ANY},
    (6, "grouped-skyscraper"): {"expert": (_HALF, _QUARTER, _NONE)},
}

# On larger grids, the hardest steps that never turn up with these symmetries, or too seldom.
_TOO_RARE: dict[tuple[int, str], tuple[str, ...]] = {
    (8, "hidden-triple"): _ANY,
    (8, "grouped-turbot-fish"): _ANY,
    (9, "direct-claiming"): _ANY,
    (10, "hidden-triple"): (_QUARTER,),
    (10, "grouped-turbot-fish"): _ANY,
    (12, "grouped-turbot-fish"): (_NONE,),
    (16, "grouped-turbot-fish"): (_QUARTER, _MIRROR, _NONE),
}

_AT_6 = ("hidden-single", "pointing", "claiming")
_AT_9 = (*_AT_6, "naked-single", "naked-pair", "hidden-pair", "x-wing", "xy-wing", "xyz-wing")
_WITH_CAGES = ("cage-sum", "rule-of-45", "cage-combinations", "cage-digit", "rule-of-45-cells")

# For a variant and a size: the hardest level, and the techniques that can be the hardest step.
_OF_VARIANTS: dict[tuple[Variant, int], tuple[Level, tuple[str, ...]]] = {
    ("diagonal", 4): ("easy", _AT_6[:1]),
    ("diagonal", 6): ("expert", (*_AT_6, "crossover")),
    ("diagonal", 9): ("expert", (*_AT_9, "crossover")),
    ("jigsaw", 4): ("easy", _AT_6[:1]),
    ("jigsaw", 6): ("expert", (*_AT_6, "leftovers")),
    ("jigsaw", 9): ("expert", (*_AT_9, "leftovers")),
    ("killer", 4): ("easy", _WITH_CAGES[:1]),
    ("killer", 6): ("hard", _WITH_CAGES),
    ("killer", 9): ("expert", (*_WITH_CAGES, "rule-of-45-lines", "rule-of-45-lines-cells")),
}
_NOT_WITH_A_QUARTER_TURN: dict[tuple[Variant, int], tuple[Level, ...]] = {
    ("diagonal", 4): ("beginner", "easy"),
    ("diagonal", 6): ("expert",),
    ("jigsaw", 4): ("beginner",),
}


def levels_of_variant(variant: Variant, size: int, symmetry: str) -> list[Level]:
    hardest, _ = _OF_VARIANTS[variant, size]
    barred = _NOT_WITH_A_QUARTER_TURN.get((variant, size), ()) if symmetry == _QUARTER else ()
    return [level for level in LEVELS[: LEVELS.index(hardest) + 1] if level not in barred]


def techniques_of_variant(variant: Variant, size: int) -> tuple[str, ...]:
    return _OF_VARIANTS[variant, size][1]


def levels_for(size: int, symmetry: str = _HALF, technique: str | None = None) -> list[Level]:
    """The levels that can be made, with this technique as the hardest step if one is given."""
    if size in GIVENS_OF_SMALL_GRIDS:
        givens, together = GIVENS_OF_SMALL_GRIDS[size], len(orbits(size, symmetry)[0])
        levels = [level for level in LEVELS if givens[level] % together == 0]
        if technique is None:
            return levels
        offered = _ON_SMALL_GRIDS.get((size, technique), {})
        return [level for level in levels if symmetry in offered.get(level, ())]
    levels = list(LEVELS[:2] if size == 25 else LEVELS)
    if technique is None:
        return levels
    if symmetry in _TOO_RARE.get((size, technique), ()):
        return []
    if technique == "hidden-single":
        return ["beginner", "easy"]
    return [level for level in levels if level == level_of_technique(technique)]


def techniques_for(size: int, symmetry: str = _HALF) -> list[str]:
    """The techniques that can be asked for as the hardest step."""
    return [name for name in TECHNIQUES if levels_for(size, symmetry, name)]
