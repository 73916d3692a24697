"""The techniques with their ratings and levels, and the record of one solving step."""

from dataclasses import dataclass
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.puzzles.sudoku.grid import Candidate, Unit
from worksheets.puzzles.sudoku.rules import Cage, Variant

TECHNIQUES: dict[str, float] = {
    "last-cell": 1.0,
    "hidden-single": 1.5,
    "direct-pointing": 1.7,
    "direct-claiming": 1.9,
    "direct-hidden-pair": 2.0,
    "naked-single": 2.3,
    "direct-hidden-triple": 2.5,
    "pointing": 2.6,
    "claiming": 2.8,
    "naked-pair": 3.0,
    "x-wing": 3.2,
    "hidden-pair": 3.4,
    "naked-triple": 3.6,
    "swordfish": 3.8,
    "hidden-triple": 4.0,
    "skyscraper": 4.0,
    "two-string-kite": 4.1,
    "turbot-fish": 4.1,
    "xy-wing": 4.2,
    "grouped-skyscraper": 4.3,
    "grouped-two-string-kite": 4.3,
    "grouped-turbot-fish": 4.3,
    "xyz-wing": 4.4,
}
"""The classic techniques with their ratings on Sukaku Explainer's scale, easiest first."""

BOX_SINGLE_RATING = 1.2
"""A hidden single is easier to see in a box than in a line."""

TOP_RATINGS: dict[Level, float] = {
    "beginner": BOX_SINGLE_RATING,
    "easy": 1.5,
    "medium": 2.5,
    "hard": 3.8,
    "expert": 4.4,
}
"""The highest rating of each level."""

_PAIRS_AND_TRIPLES = ("naked-pair", "hidden-pair", "naked-triple", "hidden-triple")


def _classic_steps_and(technique: str) -> dict[Level, tuple[str, ...]]:
    """Return the techniques of each level, for a variant that adds one technique of its own."""
    return {
        "beginner": ("last-cell",),
        "easy": ("hidden-single", "naked-single"),
        "medium": ("pointing", "claiming"),
        "hard": (technique, *_PAIRS_AND_TRIPLES),
        "expert": ("x-wing", "xy-wing", "swordfish", "xyz-wing"),
    }


VARIANT_STEPS: dict[Variant, dict[Level, tuple[str, ...]]] = {
    "diagonal": _classic_steps_and("crossover"),
    "jigsaw": _classic_steps_and("leftovers"),
    "killer": {
        "beginner": ("last-cell", "cage-last-cell", "hidden-single", "naked-single"),
        "easy": ("cage-sum", "rule-of-45"),
        "medium": ("cage-combinations", "pointing", "claiming", "cage-digit", "rule-of-45-lines"),
        "hard": (*_PAIRS_AND_TRIPLES, "rule-of-45-cells"),
        "expert": ("rule-of-45-lines-cells",),
    },
}
"""The techniques that each level of a variant adds, easiest first. No outside scale rates them."""


def techniques_of(variant: Variant) -> list[str]:
    """Return the names of a variant's techniques, easiest first."""
    if variant == "classic":
        return list(TECHNIQUES)
    return [name for names in VARIANT_STEPS[variant].values() for name in names]


VARIANT_OF_TECHNIQUE = {
    name: variant
    for variant in VARIANT_STEPS
    for name in techniques_of(variant)
    if name not in TECHNIQUES
}
"""For each technique that classic puzzles do not have, the variant that it belongs to."""
ALL_TECHNIQUES = (*TECHNIQUES, *VARIANT_OF_TECHNIQUE)


class Sum(NamedTuple):
    """The sum that a step in a killer reasons about."""

    cage: Cage
    """A printed cage, or the cells that the rule of 45 gives a sum."""
    known: tuple[int, ...]
    """The digits that the cage has already."""
    sets: tuple[tuple[int, ...], ...]
    """Each set of digits that the blank cells may hold."""

    @property
    def rest(self) -> int:
        """Return what the blank cells must add up to."""
        return self.cage.total - sum(self.known)


@dataclass(frozen=True, slots=True)
class Step:
    """One deduction. It either places a symbol or removes candidates, never both.

    The list below says what the fields hold for each technique. Symbols, cells and candidates are
    in rising order, unless it gives another. A cell *sees* its peers.

    last-cell, hidden-single
        `symbols` (s,), `cells` (c,), `units` (u,): c is u's last blank cell, or its only place
        for s. Places s in c.
    naked-single
        `symbols` (s,), `cells` (c,), no `units`: s is c's only candidate. Places it.
    pointing, claiming
        `symbols` (s,), `units` (u, v): `cells`, the places for s in u, all lie in v. Removes s
        from the rest of v. For pointing u is a box and v a line; for claiming the reverse.
    naked-pair, naked-triple
        `units` (u,): the `cells` have only the `symbols` as candidates. Removes those symbols
        from the rest of u.
    hidden-pair, hidden-triple
        `units` (u,): in u, the `symbols` fit only the `cells`. Removes their other candidates.
    direct-pointing, direct-claiming, direct-hidden-pair, direct-hidden-triple
        As without "direct", with one more unit at the end: (u, v, w) or (u, u). Once the
        candidates in `rules_out` are set aside, that last unit has one place left for a symbol,
        which the step places. For a pair or triple, that symbol is not one of the `symbols`.
    x-wing, swordfish
        `symbols` (s,), `units` two or three base lines, then as many cover lines across them:
        `cells`, the places for s in the base lines, all lie in the cover lines. Removes s from
        the rest of the cover lines.
    skyscraper, two-string-kite, turbot-fish, and their grouped forms
        `symbols` (s,), `units` (link, bridge, link), `chain` (outer, inner, inner, outer), and
        `cells` the chain's cells in that order. In the first link s lies in `chain[0]` or
        `chain[1]`; in the second, in `chain[2]` or `chain[3]`. Both inner ends lie in the bridge,
        so at most one has s, and an outer end must. Removes s from the cells that see all of
        both outer ends. The links are parallel lines in a skyscraper, a row and then a column in
        a kite, and in a turbot fish the second link, or both, is a box. Each end is one cell,
        except in the grouped forms, where at least one has more.
    xy-wing, xyz-wing
        `symbols` (x, y, z), `cells` (pivot, wing, wing), `units` the one that the pivot shares
        with each wing. The first wing has the candidates x and z, the second y and z. The pivot
        has x and y, and in an XYZ-wing z too. Removes z from the cells that see both wings, and
        in an XYZ-wing the pivot too.
    crossover
        `symbols` (s,), `units` (d,): `cells` are the places for s on that diagonal. Removes s from
        the cells that see all of them.
    leftovers
        `units` lines along an edge, which as many regions nearly cover; `chain` (the cells of the
        lines that those regions miss, the cells of the regions beyond the lines). Both hold the
        same symbols. Removes the `symbols` that one part cannot hold from the other.
    cage-last-cell, rule-of-45, rule-of-45-lines
        `cells` (c,) is the last blank cell of the `sum`. Places what is left of it. The rule of 45
        has the `units` that give the sum.
    cage-sum, cage-combinations, rule-of-45-cells, rule-of-45-lines-cells
        `cells` are the blank cells of the `sum`. Removes the candidates, the `symbols`, that no way
        of making it uses. For cage-sum, arithmetic alone leaves one set.
    cage-digit
        `symbols` (s,) is in every set of the `sum`, and `cells` are its places in the cage. Removes
        s from the cells that see all of them.
    """

    technique: str
    rating: float
    """The rating is 0 for a technique that only a variant has."""
    symbols: tuple[int, ...]
    cells: tuple[int, ...]
    units: tuple[Unit, ...]
    places: Candidate | None = None
    removes: tuple[Candidate, ...] = ()
    rules_out: tuple[Candidate, ...] = ()
    """What a direct step sets aside to see its single. These candidates are not removed."""
    chain: tuple[tuple[int, ...], ...] = ()
    sum: Sum | None = None


def level_of_rating(rating: float) -> Level:
    """Return the level of a puzzle with this rating, unless its givens say otherwise."""
    return next(level for level, top in TOP_RATINGS.items() if rating <= top)


def level_of_technique(name: str, variant: Variant = "classic") -> Level:
    """Return the level at which a variant's puzzles begin to need a technique.

    >>> level_of_technique("x-wing"), level_of_technique("hidden-single")
    ('hard', 'easy')
    """
    if variant == "classic":
        return level_of_rating(TECHNIQUES[name])
    return next(level for level, names in VARIANT_STEPS[variant].items() if name in names)
