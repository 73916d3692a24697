"""Solves as people do: always by the easiest step that there is."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.base.problems import choose
from worksheets.puzzles.sudoku.grid import Candidates, Grid, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, Variant
from worksheets.puzzles.sudoku.solving.engine import Layout, layout_of
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, SOLVED, Move, State
from worksheets.puzzles.sudoku.solving.steps import (
    ALL_TECHNIQUES,
    BOX_SINGLE_RATING,
    TECHNIQUES,
    Step,
    level_of_rating,
    level_of_technique,
    techniques_of,
)
from worksheets.puzzles.sudoku.techniques import (
    cages,
    crossings,
    fish,
    intersections,
    links,
    locked,
    singles,
    subsets,
    totals,
    wings,
)
from worksheets.puzzles.sudoku.techniques.marks import Marks


@dataclass(frozen=True)
class Position:
    grid: Grid
    candidates: Candidates
    rules: Rules = CLASSIC


class Rung(NamedTuple):
    """Rungs compare by how hard they are."""

    rating: float
    """In a variant, it only gives the order."""
    rank: int
    """Decides between techniques of the same rating."""
    technique: str
    find: Callable[[Marks], Iterator[Step]]


def _rung(name: str, find: Callable[[Marks], Iterator[Step]], rating: float | None = None) -> Rung:
    return Rung(rating or TECHNIQUES[name], list(TECHNIQUES).index(name), name, find)


def _link_rungs(prefix: str) -> list[Rung]:
    names = [prefix + shape for shape in ("skyscraper", "two-string-kite", "turbot-fish")]
    return [_rung(name, partial(links.two_links, name=name)) for name in names]


LADDER = (
    LAST_CELL := _rung("last-cell", singles.last_cells),
    BOX_SINGLE := _rung("hidden-single", singles.box_singles, BOX_SINGLE_RATING),
    LINE_SINGLE := _rung("hidden-single", singles.line_singles),
    _rung("direct-pointing", intersections.direct_pointing),
    _rung("direct-claiming", intersections.direct_claiming),
    _rung("direct-hidden-pair", partial(subsets.direct_hidden, count=2)),
    NAKED_SINGLE := _rung("naked-single", singles.naked_singles),
    _rung("direct-hidden-triple", partial(subsets.direct_hidden, count=3)),
    _rung("pointing", intersections.pointing),
    _rung("claiming", intersections.claiming),
    _rung("naked-pair", partial(subsets.naked, count=2)),
    _rung("x-wing", partial(fish.fish, count=2)),
    _rung("hidden-pair", partial(subsets.hidden, count=2)),
    _rung("naked-triple", partial(subsets.naked, count=3)),
    _rung("swordfish", partial(fish.fish, count=3)),
    _rung("hidden-triple", partial(subsets.hidden, count=3)),
    *_link_rungs(""),
    # Sukaku Explainer tries these before the XY-wing, although it rates them higher.
    *_link_rungs("grouped-"),
    XY_WING := _rung("xy-wing", partial(wings.wings, pivot_candidates=2)),
    _rung("xyz-wing", partial(wings.wings, pivot_candidates=3)),
)
"""In the order in which they are tried."""


_OF_VARIANTS: dict[str, Callable[[Marks], Iterator[Step]]] = {
    "crossover": crossings.crossover,
    "leftovers": crossings.leftovers,
    "cage-sum": cages.single_sets,
    "cage-combinations": cages.combinations,
    "cage-digit": cages.needed_digits,
    **{
        name: partial(find, name=name, several_lines="lines" in name)
        for find, names in (
            (totals.one_cell, ("rule-of-45", "rule-of-45-lines")),
            (totals.several_cells, ("rule-of-45-cells", "rule-of-45-lines-cells")),
        )
        for name in names
    },
}
_CAGE_LAST_CELL = Rung(1.1, 0, "cage-last-cell", cages.last_cells)

_AT_ONCE: dict[str, Callable[[Marks], State]] = {
    "pointing": intersections.after_pointing,
    "claiming": intersections.after_claiming,
    "cage-combinations": cages.after_combinations,
    "cage-digit": cages.after_needed_digits,
    "naked-pair": partial(locked.after_locked_sets, kind="naked", count=2),
    "naked-triple": partial(locked.after_locked_sets, kind="naked", count=3),
    "hidden-pair": partial(locked.after_locked_sets, kind="hidden", count=2),
    "hidden-triple": partial(locked.after_locked_sets, kind="hidden", count=3),
    "x-wing": partial(locked.after_locked_sets, kind="fish", count=2),
    "swordfish": partial(locked.after_locked_sets, kind="fish", count=3),
}
"""The state after all steps of a technique, without the cost of their records."""


@cache
def ladder_of(variant: Variant) -> tuple[Rung, ...]:
    if variant == "classic":
        return LADDER
    names = techniques_of(variant)
    finders = {rung.technique: rung.find for rung in LADDER} | _OF_VARIANTS
    first = (LAST_CELL, _CAGE_LAST_CELL, BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE)
    later = enumerate(names[names.index(NAKED_SINGLE.technique) + 1 :])
    return (
        *(rung for rung in first if rung.technique in names),
        *(Rung(NAKED_SINGLE.rating + 1, rank, name, finders[name]) for rank, name in later),
    )


def level_of_rung(rung: Rung, variant: Variant) -> Level:
    if variant == "classic" or rung == BOX_SINGLE:
        return level_of_rating(rung.rating)
    return level_of_technique(rung.technique, variant)


def walk(
    grid: Grid, taught: Collection[str] = (), rules: Rules = CLASSIC
) -> Iterator[tuple[Position, Step]]:
    """Each step with the position before it, until the grid is solved, stuck or contradictory.

    If techniques are named as `taught`, it knows only those, and how to fill a last cell.
    """
    names = (*taught, LAST_CELL.technique, _CAGE_LAST_CELL.technique)
    known = [rung for rung in ladder_of(rules.variant) if not taught or rung.technique in names]
    layout = layout_of(size_of(grid), rules)
    state = layout.state_of(grid)
    while state != SOLVED and not layout.is_broken(state):
        marks = Marks(layout, state, grid)
        step = next((step for rung in known for step in rung.find(marks)), None)
        if step is None:
            return
        candidates = (tuple(sorted(marks.candidates.get(cell, ()))) for cell in range(len(grid)))
        yield Position(grid, tuple(candidates), rules), step
        made: list[Move] = []
        state = _after(layout, state, step, made)
        grid = layout.filled(grid, made)


def steps_of(position: Position, technique: str) -> list[Step]:
    """Every instance of a technique that places or removes something, easier steps or not.

    Several may reach the same result, as when a single is hidden in both its box and its row.
    A contradictory position has none.
    """
    technique = choose("technique", technique, ALL_TECHNIQUES)
    layout = layout_of(size_of(position.grid), position.rules)
    state = layout.state_of(position.grid)
    if state == BROKEN:
        return []
    for cell, symbols in layout.candidates(state).items():
        for symbol in symbols.difference(position.candidates[cell]):
            state = layout.remove(state, layout.move(cell, symbol))
    if layout.is_broken(state):
        return []
    marks, rungs = Marks(layout, state, position.grid), ladder_of(position.rules.variant)
    return [step for rung in rungs if rung.technique == technique for step in rung.find(marks)]


def climb(
    layout: Layout,
    state: State,
    made: list[Move],
    hardest: Rung = LAST_CELL,
    top: Rung | None = None,
    goal: int = 0,
    grid: Grid = (),
) -> tuple[State, Rung]:
    """Where `walk` would end with no rung above `top`, and the hardest rung on the way.

    It is far quicker, since it takes many steps at once. That changes nothing: a step that is put
    off stays possible, or easier steps do its work. Starting from a higher `hardest` saves the
    time of telling the rungs below it apart. It stops early once the needs in `goal` are met.
    A variant needs the `grid` to which the moves in `made` are added.
    """
    variant = layout.geometry.rules.variant
    top = top or max(ladder_of(variant))
    while True:
        state = layout.settle(state, singles_up_to(layout, hardest), made, goal)
        if state in (SOLVED, BROKEN) or (goal and not state & goal):
            return state, hardest
        marks = Marks(layout, state, grid, made)
        for rung in _rungs_to_try(variant, hardest, top):
            if (after := _after_all(rung, marks, made)) != state:
                break
        else:
            return state, hardest
        if rung > top:
            return state, hardest
        state, hardest = after, max(hardest, rung)
        if state == BROKEN:
            return state, hardest


def singles_up_to(layout: Layout, rung: Rung) -> int:
    """The scope in which every single is at most as hard as the rung."""
    if rung >= NAKED_SINGLE:
        return layout.everywhere
    if rung >= LINE_SINGLE:
        return layout.in_units
    return layout.in_boxes if rung >= BOX_SINGLE else 0


@cache
def _rungs_to_try(variant: Variant, hardest: Rung, top: Rung) -> list[Rung]:
    ladder = ladder_of(variant)
    settled = [rung for rung in (BOX_SINGLE, LINE_SINGLE, NAKED_SINGLE) if rung <= hardest]
    if hardest >= LINE_SINGLE:
        settled.append(LAST_CELL)
    # A direct step adds nothing once its plain form is free.
    needless = {f"direct-{rung.technique}" for rung in ladder if rung <= hardest}
    if any(rung.technique == "cage-combinations" and rung <= hardest for rung in ladder):
        needless |= {"cage-last-cell", "cage-sum"}
    settled += [rung for rung in ladder if rung.technique in needless]
    last = max(index for index, rung in enumerate(ladder) if rung <= top)
    rungs = [rung for rung in ladder[: last + 1] if rung not in settled]
    # The free rungs may come in any order, so the quick ones come first. The direct ones seldom
    # repay their search.
    free = list(takewhile(lambda rung: rung <= hardest, rungs))
    free.sort(
        key=lambda rung: (rung.technique.startswith("direct-"), rung.technique not in _AT_ONCE)
    )
    return free + rungs[len(free) :]


def _after_all(rung: Rung, marks: Marks, made: list[Move]) -> State:
    if at_once := _AT_ONCE.get(rung.technique):
        return at_once(marks)
    state = marks.state
    for step in rung.find(marks):
        state = _after(marks.layout, state, step, made)
        # Placements could clash in a faulty puzzle, and an XY-wing may open a harder rung.
        if step.places or rung is XY_WING:
            break
    return state


def _after(layout: Layout, state: State, step: Step, made: list[Move]) -> State:
    if step.places:
        made.append(layout.move(*step.places))
        return layout.place(state, made[-1])
    for cell, symbol in step.removes:
        state = layout.remove(state, layout.move(cell, symbol))
    return state
