import re
from itertools import pairwise
from random import Random

import pytest

import worksheets
from tests.readback import pdf
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.step_figures import step_figure
from worksheets.puzzles.sudoku.presenting.step_sentences import SINGLES, explain_step
from worksheets.puzzles.sudoku.presenting.walk_through import walk_through
from worksheets.puzzles.sudoku.solving.ladder import steps_of, walk
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES

ENGLISH = SudokuArtist(alphabet("digits", 9), "en")


def expert(seed):
    return generate(request(9, level="expert"), Random(seed))


@pytest.fixture(scope="module")
def examples():
    found = {}
    for seed in range(200):
        puzzle = expert(seed).puzzle
        for position, step in walk(puzzle):
            if step.technique not in SINGLES or not found:
                for name in TECHNIQUES.keys() - found.keys():
                    if steps := steps_of(position, name):
                        found[name] = (position, steps[0])
            found.setdefault(step.technique, (position, step))
        if len(found) == len(TECHNIQUES):
            break
    return found


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("technique", TECHNIQUES)
def test_a_sentence_names_the_technique_and_every_cell_that_changes(examples, technique, lang):
    position, step = examples[technique]
    artist = SudokuArtist(ENGLISH.alphabet, lang)
    name = {"en": "r{}c{}", "de": "Z{}S{}"}[lang]
    changed = {cell for cell, _ in step.removes or [step.places]}
    short, reasoned = explain_step(step, artist), explain_step(step, artist, position.grid)
    for text in (short, reasoned):
        assert text.startswith(artist.say(f"technique.{technique}")) and text.endswith(".")
        assert all(name.format(cell // 9 + 1, cell % 9 + 1) in text for cell in changed)
    assert reasoned in step_figure(position, step, artist).description
    assert artist.say(f"definition.{technique.removeprefix('grouped-')}")


def test_explain_gives_a_sentence_a_step():
    [answer] = worksheets.solve_sudoku("1234341221434.2.", explain=True)
    assert answer.steps == [
        "Last cell: r4c2 is the last empty cell of box 3, so it is 3.",
        "Last cell: r4c4 is the last empty cell of box 4, so it is 1.",
    ]


def test_runs_of_singles_are_folded():
    verdict = expert(1)
    texts = [text for _, text in walk_through(verdict.puzzle, verdict.solutions[0], ENGLISH)]
    counts = [int(match[1]) if (match := re.match(r"Now (\d+)", text)) else 1 for text in texts]
    assert sum(counts) == len(list(walk(verdict.puzzle))) > 2 * len(texts)
    assert not any(a > 1 and b > 1 for a, b in pairwise(counts))


def test_the_key_says_when_search_was_needed():
    line = "...3.72..39..1.........8..6......581..4...9..517......1..5......5..2..64..89.6..."
    [answer] = worksheets.solve_sudoku(line, explain=True)
    assert (answer.level, answer.rating) == ("extreme", None) and "search" in answer.steps[-1]
    for explain in (False, True):
        key = worksheets.sheet("sudoku", puzzle=line, explain=explain).files[1]
        assert "by search" in pdf.text(key)
    assert "by search" not in pdf.text(worksheets.sheet("sudoku", level="expert").files[1])
