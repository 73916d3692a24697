"""Diagonal, jigsaw and killer Sudoku: what is generated, and the steps that solve it."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

import worksheets
from tests.checkers import sudoku
from tests.checkers import sudoku_variants as checker
from worksheets.base.levels import LEVELS
from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.on_offer import levels_of_variant
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.step_figures import step_figure
from worksheets.puzzles.sudoku.presenting.step_sentences import explain_step
from worksheets.puzzles.sudoku.rules import Cage, Rules
from worksheets.puzzles.sudoku.solving.judging import judge
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import (
    VARIANT_OF_TECHNIQUE,
    VARIANT_STEPS,
    techniques_of,
)

KINDS = [
    (variant, size, level)
    for variant in VARIANT_STEPS
    for size in (4, 6, 9)
    for level in levels_of_variant(variant, size, "half-turn")
]


@cache
def made(variant, size, level, seed=1):
    return generate(request(size, level, None, "half-turn", variant), Random(seed))


def units_of(rules, size):
    areas = [list(region) for region in rules.regions] or sudoku.boxes(size)
    return checker.lines(size) + areas + checker.diagonals(size) * rules.diagonals


@pytest.mark.parametrize(("variant", "size", "level"), KINDS)
def test_a_puzzle_has_one_solution_and_needs_its_rule(variant, size, level):
    verdict = made(variant, size, level)
    puzzle, rules = verdict.puzzle, verdict.rules
    assert rules.variant == variant and verdict.rating is None
    assert [bool(digit) for digit in puzzle] == [bool(digit) for digit in reversed(puzzle)]
    # Plain search takes seconds for a large killer. One is checked on paper.
    if (variant, size) != ("killer", 9) or level in LEVELS[:2]:
        found = checker.all_solutions(puzzle, units_of(rules, size), rules.cages)
        assert found == list(verdict.solutions)
    without = checker.lines(size) if variant == "jigsaw" else sudoku.units(size)
    assert len(checker.all_solutions(puzzle, without)) == 2
    groups = rules.regions or [cage.cells for cage in rules.cages] or sudoku.boxes(size)
    assert sorted(cell for group in groups for cell in group) == list(range(size * size))
    assert all(len(group) > 1 and checker.is_connected(group, size) for group in groups)
    assert variant != "jigsaw" or not sudoku.is_solution(puzzle, verdict.solutions[0])


@pytest.mark.parametrize(("variant", "size", "level"), KINDS)
def test_sound_steps_solve_it_and_the_hardest_gives_its_level(variant, size, level):
    verdict, names = made(variant, size, level), techniques_of(variant)
    [solution], steps = verdict.solutions, [s for _, s in walk(verdict.puzzle, (), verdict.rules)]
    assert sum(bool(step.places) for step in steps) == verdict.puzzle.count(0)
    for step in steps:
        assert not step.places or solution[step.places[0]] == step.places[1]
        assert all(solution[cell] != digit for cell, digit in step.removes)
        if step.sum:
            assert sum(solution[cell] for cell in step.sum.cage.cells) == step.sum.cage.total
    hardest = max((step.technique for step in steps), key=names.index)
    assert (verdict.level, verdict.hardest) == (level, hardest)
    levels = VARIANT_STEPS[variant]
    # Singles make a puzzle beginner or easy, by its givens.
    by_givens = variant != "killer" and level in LEVELS[:2]
    assert hardest in (levels["beginner"] + levels["easy"] if by_givens else levels[level])


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_beginners_killer_has_small_cages_some_givens_and_no_rule_of_45(size):
    for seed in range(5):
        verdict = made("killer", size, "beginner", seed)
        assert size * size / 6 < size * size - verdict.puzzle.count(0) < size * size / 2
        for cells, _ in verdict.rules.cages:
            assert len(cells) <= 3 and not all(verdict.puzzle[cell] for cell in cells)
        assert not any(
            step.units for _, step in walk(verdict.puzzle, (), verdict.rules) if step.sum
        )


def test_from_medium_up_a_killer_has_no_givens():
    assert not any(any(made(*kind).puzzle) for kind in KINDS[-8:] if kind[2] in LEVELS[2:])


@pytest.mark.parametrize("variant", VARIANT_STEPS)
def test_the_search_agrees_with_the_checker_on_spoiled_puzzles(variant):
    rng, seen = Random(2), set()
    for seed in range(12):
        verdict = made(variant, 6, "beginner" if variant == "killer" else "easy", seed)
        grid, cages = list(verdict.puzzle), list(verdict.rules.cages)
        for cell in rng.sample(range(36), 36 if cages else 6):
            grid[cell] = 0
        if seed % 3 == 0:
            grid[rng.randrange(36)] = rng.randint(1, 6)
        if cages and seed % 3 == 1:
            cages[:2] = (Cage(c, t + d) for (c, t), d in zip(cages, (1, -1), strict=False))
        rules = verdict.rules._replace(cages=tuple(cages))
        expected = checker.all_solutions(grid, units_of(rules, 6), cages, most=500)
        assert sorted(solutions(tuple(grid), 500, rules)) == sorted(expected)
        seen.add(status := judge(tuple(grid), rules).status)
        assert status == ("none", "unique", "several")[min(len(expected), 2)]
    assert len(seen) == 3


def test_a_full_killer_with_a_wrong_sum_has_no_solution():
    verdict = made("killer", 4, "easy")
    (first, one), (second, other), *rest = verdict.rules.cages
    wrong = Rules(cages=(Cage(first, one + 1), Cage(second, other - 1), *rest))
    assert judge(verdict.solutions[0], verdict.rules).status == "unique"
    assert judge(verdict.solutions[0], wrong).status == "none"
    assert solutions(verdict.solutions[0], 2, wrong) == []


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_step_of_a_variant_is_put_into_words(lang):
    told = set()
    for variant, level in [("diagonal", "hard"), ("jigsaw", "hard"), ("killer", "expert")]:
        for seed in (1, 2, 3):
            if told.issuperset(n for n, own in VARIANT_OF_TECHNIQUE.items() if own == variant):
                break
            verdict = made(variant, 9, level, seed)
            artist = SudokuArtist(alphabet("digits", 9), lang, rules=verdict.rules)
            for position, step in walk(verdict.puzzle, (), verdict.rules):
                text = explain_step(step, artist, position.grid)
                changed = [step.places] if step.places else step.removes
                assert text.startswith(artist.technique(step.technique))
                assert all(artist.cell(cell) in text for cell, _ in changed)
                if step.technique not in told:
                    assert text in step_figure(position, step, artist).description
                told.add(step.technique)
    assert told >= VARIANT_OF_TECHNIQUE.keys()


def test_the_rule_of_45_shows_its_arithmetic():
    game_id = (
        "2x3k:zj,aaa__a______a___a__aaaaa_a___a____aaaa_ba,9a3a9a4_7_7_12a10c9b10_7b3b11a10a10_5e"
    )
    [answer] = worksheets.solve_sudoku(game_id, explain=True, lang="en")
    first = next(step for step in answer.steps if step.startswith("Rule of 21:"))
    assert " ".join(first.split()) == (
        "Rule of 21: the digits in box 6 add up to 21. The cages that cover them add up to 23, "
        "and stick out at r4c5 and r6c3. That leaves 23 − 21 = 2 for the part that sticks out. "
        "Subtract the digits that are already there, and you get 2 − 1 = 1 for r4c5."
    )


@pytest.mark.parametrize("variant", ["classic", "diagonal", "jigsaw"])
def test_what_digging_knows_of_a_puzzle_is_what_judging_finds(variant):
    rng = Random(3)
    for level, count in zip(
        LEVELS, (10, 500 if variant == "classic" else 20, 10, 3, 2), strict=True
    ):
        for _ in range(count):
            verdict = generate(request(9, level, variant=variant), rng)
            assert verdict == judge(verdict.puzzle, verdict.rules)


def test_jigsaws_and_killers_differ_in_their_outlines():
    for variant in ("jigsaw", "killer"):
        batch = worksheets.generate_sudoku(6, variant=variant, count=10, seed=1, jobs=1).puzzles
        assert all(a.puzzle.split(",")[1] != b.puzzle.split(",")[1] for a, b in pairwise(batch))


@pytest.mark.parametrize(
    ("options", "code", "option"),
    [
        ({"variant": "jigsaw", "size": 8}, "size-of-variant", "size"),
        ({"variant": "diagonal", "size": 4, "level": "medium"}, "level-of-variant", "level"),
        ({"variant": "killer", "size": 6, "level": "expert"}, "level-of-variant", "level"),
        ({"variant": "diagonal", "size": 4, "symmetry": "quarter-turn"},
         "symmetry-of-variant", "symmetry"),
        ({"technique": "cage-sum"}, "technique-of-variant", "technique"),
        ({"variant": "killer", "technique": "x-wing"}, "technique-of-variant", "technique"),
        ({"variant": "jigsaw", "technique": "swordfish"}, "rare-in-variant", "technique"),
        ({"variant": "killer", "technique": "cage-sum", "level": "hard"},
         "level-with-technique", "level"),
        ({"variant": "killer", "symbols": "letters"}, "killer-in-digits", "symbols"),
        ({"variant": "diagonal", "size": 4, "count": 50_000}, "too-few-exist", "count"),
        ({"variant": "jigsaw", "size": 4, "count": 50_000}, "too-few-turned-up", "count"),
    ],
)  # fmt: skip
def test_what_cannot_be_made_is_refused_before_any_try(options, code, option, monkeypatch):
    monkeypatch.setattr("worksheets.puzzles.sudoku.generating.generator.tries", None)
    with pytest.raises(WorksheetError) as refused:
        worksheets.generate_sudoku(**options)
    [found] = refused.value.problems
    assert (found.code, found.option) == (f"sudoku.{code}", option)
    assert "{" not in found.text("de")
