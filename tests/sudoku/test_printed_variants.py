"""Variants on paper. Every rule that the checker uses is read back from the PDF."""

import re
from itertools import combinations
from operator import ne
from pathlib import Path

import pytest

import worksheets
from tests.checkers import sudoku
from tests.checkers.sudoku_variants import all_solutions, candidates, diagonals, is_connected
from tests.readback import pdf
from tests.readback.seen import numbers_in
from tests.readback.sudoku import puzzles
from tests.tasks import generated
from tests.teaching.lessons import boards_of, lesson, with_pages, within
from worksheets.drawing.figure import Figure
from worksheets.model.exercise import View
from worksheets.puzzles import exercise
from worksheets.puzzles.sudoku.grid import from_line
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.technique_panels import technique_panels
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import techniques_of

VARIANTS = ("diagonal", "jigsaw", "killer")


def built(*tasks, **settings):
    tasks = [{"exercise": "sudoku.solve", "count": 1} | task for task in tasks]
    return worksheets.build({"seed": 4, "task": tasks}, lang="en", jobs=1, **settings).files


def solved(printed, most=2):
    return all_solutions(printed.grid, printed.units, printed.cages, most)


def cells_in(text, size):
    return [(int(r) - 1) * size + int(c) - 1 for r, c in re.findall(r"r(\d)c(\d)", text)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_printed_puzzle_has_one_solution_which_the_key_shows(variant):
    kinds = [(4, "beginner"), (6, "medium"), (9, "medium")]
    sheet, key = built(*({"variant": variant, "size": n, "level": level} for n, level in kinds))
    assert [printed.size for printed in puzzles(sheet)] == [size for size, _ in kinds]
    for printed, answer in zip(puzzles(sheet), puzzles(key), strict=True):
        assert solved(printed) == [answer.grid]
        assert (printed.units, printed.cages) == (answer.units, answer.cages)
        assert (printed.areas != sudoku.boxes(printed.size)) == (variant == "jigsaw")
        assert len(printed.diagonals) == (2 if variant == "diagonal" else 0)
        caged = sorted(cell for cells, _ in printed.cages for cell in cells)
        assert caged == (list(range(printed.size**2)) if variant == "killer" else [])
        assert all(is_connected(area, printed.size) for area in printed.areas)
    assert pdf.faults(sheet) == pdf.faults(key) == []
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_class_gets_different_puzzles_with_a_right_key(variant):
    sheet, key = built({"variant": variant, "size": 6}, copies=4)
    found = [solved(printed) for printed in puzzles(sheet)]
    assert found == [[answer.grid] for answer in puzzles(key)] and len({*map(tuple, found)}) == 4


def test_own_game_ids_are_printed_as_they_are():
    Path("own.txt").write_text(
        "4j:2f4_3f2,dbda_a_a_a_\n2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a\n2x2x:b4c1b2c3b\n"
    )
    sheet, _ = worksheets.sheet("sudoku", input="own.txt", lang="de").files
    jigsaw, killer, diagonal = puzzles(sheet)
    assert jigsaw.areas == [[0, 1, 2, 3], [4, 5, 8, 9], [6, 7, 10, 11], [12, 13, 14, 15]]
    assert killer.cages[:3] == [([0, 1], 3), ([2, 3, 7], 8), ([4, 8], 4)]
    assert [solved(one) for one in (jigsaw, killer, diagonal)] == [
        [from_line(line)] for line in ("2143123434214312", "2134342113424213", "2143341212344321")
    ]
    assert all(f"Regel für {x}" in pdf.text(sheet) for x in ("Bereiche", "Käfige", "Diagonalen"))
    assert "Puzzle-Sudoku" not in pdf.text(sheet)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_mistake_is_the_only_cell_that_mends_the_grid(variant):
    sheet, key = built({"exercise": "sudoku.mistake", "variant": variant, "size": 6})
    [printed], [answer] = puzzles(sheet), puzzles(key)
    [cell] = [n for n in range(36) if printed.grid[n] != answer.grid[n]]
    assert solved(printed) == []
    printed.grid = (*printed.grid[:cell], 0, *printed.grid[cell + 1 :])
    assert solved(printed) == [answer.grid]


@pytest.mark.parametrize("variant", VARIANTS[:2])
def test_the_exercises_without_sums(variant):
    names = ("ambiguous", "relabel", "candidates")
    sheet, key = built(*({"exercise": f"sudoku.{n}", "variant": variant, "size": 6} for n in names))
    faulty, _, original, empty, marked = puzzles(sheet)
    one, other, solution, swapped, _ = puzzles(key)
    listed = re.findall(r"(r\dc\d):((?: \d)+)", pdf.text(key))
    allowed = candidates(marked.grid, marked.units)
    assert len(listed) == 6
    assert all(set(numbers_in(text)) == allowed[cells_in(cell, 6)[0]] for cell, text in listed)
    assert sorted(solved(faulty, 3)) == [one.grid, other.grid]
    assert solved(original) == [solution.grid] and empty.units == original.units
    assert solved(swapped) == [swapped.grid] and swapped.grid != solution.grid


def test_a_killer_is_refused_where_digits_are_only_labels():
    [generated_one], [own] = (
        worksheets.check({"task": [{"exercise": "sudoku.relabel", **options}]})
        for options in ({"variant": "killer"}, {"puzzle": "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a"})
    )
    assert (generated_one.option, own.code) == ("variant", "sudoku.own-killer")


def test_no_small_diagonal_grid_has_four_cells_that_can_swap():
    grids = all_solutions((0,) * 16, sudoku.units(4) + diagonals(4), most=100)
    differing = (sum(map(ne, one, other)) for one, other in combinations(grids, 2))
    assert len(grids) == 48 and min(differing) > 4
    task = {"exercise": "sudoku.ambiguous", "variant": "diagonal", "size": 4}
    assert "Use 6 or 9" in str(*worksheets.check({"task": [task]}))


def test_the_single_of_a_diagonal_sudoku_needs_the_diagonals():
    sheet, key = built({"exercise": "sudoku.next-step", "variant": "diagonal", "size": 6})
    [printed], [answer] = puzzles(sheet), puzzles(key)
    [(cell, digit)] = set(enumerate(answer.grid)) - set(enumerate(printed.grid))
    for units, is_found in ((printed.units, True), (sudoku.units(6), False)):
        marks = candidates(printed.grid, units)
        assert ([cell] in ([c for c in u if digit in marks.get(c, ())] for u in units)) == is_found


def test_the_rule_of_45_gives_the_keys_cell_from_the_named_line():
    task = {"exercise": "sudoku.next-step", "variant": "killer", "technique": "rule-of-45"}
    sheet, key = built(task | {"size": 6})
    [printed], [answer] = puzzles(sheet), puzzles(key)
    kind, number = re.search(r"Use the sum of (row|column) (\d)", pdf.text(sheet)).groups()
    line = set(printed.units[int(number) - 1 + (6 if kind == "column" else 0)])
    touching = [(set(cells), total) for cells, total in printed.cages if line & set(cells)]
    inner = [(cells, total) for cells, total in touching if cells <= line]
    offers = [
        (*line ^ {c for cells, _ in cages for c in cells}, abs(21 - sum(t for _, t in cages)))
        for cages in (inner, touching)
    ]
    [entry] = set(enumerate(answer.grid)) - set(enumerate(printed.grid))
    assert entry in offers


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("level", ["beginner", "easy", "medium"])
def test_hints_name_what_is_there(variant, level):
    kind, record = (
        exercise("sudoku.solve"),
        generated("sudoku.solve", {"variant": variant, "size": 6, "level": level}, 3),
    )
    english, german = (kind.hints(record, View(lang)) for lang in ("en", "de"))
    assert len(english) == 3 and all(
        set(numbers_in(one)) == set(numbers_in(other))
        for one, other in zip(english, german, strict=True)
    )
    [solution], (where, _, last) = record.verdict().solutions, english
    if "cage with the sum" in where:
        total, row, column = numbers_in(where)
        [cells] = [c for c, t in record.rules.cages if (c[0], t) == (row * 6 + column - 7, total)]
        if last.startswith("Its empty cells"):
            sets = (set(numbers_in(one)) for one in re.split(",| or ", last))
            assert any(one <= {solution[cell] for cell in cells} for one in sets)
    if "goes in" in last:
        digit, row, column = numbers_in(last)
        assert solution[row * 6 + column - 7] == digit
        assert record.puzzle[row * 6 + column - 7] == "."
    assert variant != "jigsaw" or "box" not in " ".join(english)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_template_asks_only_for_steps_that_it_has_taught(seed):
    # Filling the last cell of a unit or a cage is the rule itself, and needs no panel.
    shown, variants = {"classic", "last-cell", "cage-last-cell"}, set()
    for entry, task in with_pages(lesson("sudoku-variants", seed)):
        shown |= {panel.topic for panel in task.panels}
        for record in entry.records if entry.task.exercise == "sudoku.solve" else ():
            puzzle = from_line(record.puzzle)
            steps = [step for _, step in walk(puzzle, record.taught, record.rules)]
            assert sum(bool(step.places) for step in steps) == puzzle.count(0)
            assert {record.rules.variant, *(step.technique for step in steps)} <= shown
            variants.add(record.rules.variant)
    assert variants == {"classic", *VARIANTS}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_jigsaws_panels_show_and_name_regions(lang):
    rules = generated("sudoku.solve", {"variant": "jigsaw", "level": "easy"}, 1).rules
    artist = SudokuArtist(tuple("123456789"), lang, rules=rules)
    taught = technique_panels(techniques_of("jigsaw"), artist)
    assert len(taught) > 10
    for panel in taught:
        words = [panel.title, panel.lead, panel.text, *(b.caption for b in boards_of(panel))]
        assert not re.search(r"\bbox|Block|Blöcke", " ".join(words)), panel.topic
        for figure in within(panel, Figure):
            assert any(getattr(shape, "role", "") == "region" for shape in figure.shapes)


def test_a_class_key_shows_a_killers_solution_without_its_cages():
    sheet, key = built({"variant": "killer", "count": 2}, copies=6)
    assert [solved(printed) for printed in puzzles(sheet)] == [[one.grid] for one in puzzles(key)]
    assert not any(answer.cages for answer in puzzles(key))


def test_advice_for_the_teacher_stays_off_the_backs_of_cards():
    task, advice = {"variant": "jigsaw", "size": 4}, "Pupils often slip"
    assert advice in pdf.text(built(task)[1])
    assert advice not in pdf.text(built(task, layout="cards")[0])


def test_a_pupils_own_level_keeps_the_panels_and_may_need_more():
    Path("class.csv").write_text("Name,Level\nAda,beginner\nBen,hard\n")
    sheet, key = built({"level": "beginner", "taught": "hidden-single"}, roster="class.csv")
    assert pdf.text(sheet).count("Hidden single") == 2
    assert [solved(printed) for printed in puzzles(sheet)] == [[one.grid] for one in puzzles(key)]
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()
