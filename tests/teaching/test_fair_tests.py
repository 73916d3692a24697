"""The groups of a test template have equal work, and cannot copy from each other or the lesson."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import pytest

from tests.teaching.lessons import LANGUAGES, seen_in, within
from worksheets.compose.deal.composing import compose
from worksheets.compose.document.documents import document
from worksheets.compose.document.notices import notices
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.presenting import present
from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import recipe_in
from worksheets.drawing.page import PlacedText
from worksheets.files.reading import read_file
from worksheets.files.shipped import TEMPLATES
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.answer_places import answer_places
from worksheets.model.blocks import Code, Question, Table

LESSONS = {
    "backtracking-test": "queens-lesson",
    "hanoi-test": "hanoi-lesson",
    "knight-test": "knight-lesson",
}
PAGES = {"backtracking-test": 4, "hanoi-test": 3, "knight-test": 3}
SEEDS = range(12)
every_test = pytest.mark.parametrize("template", LESSONS)


def planned(template, seed, **options):
    usual = {"lang": "en", "paper": "a4", "seed": seed, "jobs": 1}
    return plan(recipe_in(read_file(TEMPLATES / f"{template}.toml")), usual | options, read_file)


@cache
def made(template, seed, **options):
    return present(compose(planned(template, seed, **options))[0])


def answers_with_points(entry, points):
    """Return each thing that earns points of its own in a task, with what it earns.

    That is a row of a table, a gap, a criterion of a written answer, or else a whole answer.
    """
    found = []
    for place in (one for part in entry.parts for one in answer_places(part.question)):
        if isinstance(place.block, Table):
            rows = [row for row in place.block.rows if not all(isinstance(c, str) for c in row)]
            found += [(row, place.points / len(rows)) for row in rows]
            continue
        for response in place.responses:
            if response.kind == "free":
                found += [(one.text, one.points) for one in response.criteria]
            else:
                found.append((str(response.listed()), response.points))
    # A task may be worth more or less than usual, which its answers share.
    scale = points / sum(worth for _, worth in found)
    return [(answer, worth * scale) for answer, worth in found]


def tasks_of(sheet):
    return [entry for entry in sheet.entries if entry.number]


def shared_points(worksheet, sheet, other):
    """Return what a pupil earns who knows the other sheet's right answers, and where they fit."""
    points, earned = points_by_task(worksheet), 0
    for own, theirs in zip(tasks_of(sheet), tasks_of(other), strict=True):
        known = [answer for answer, _ in answers_with_points(theirs, 1)]
        answers = answers_with_points(own, points[own.position])
        earned += sum(worth for answer, worth in answers if answer in known)
    return earned


def total(worksheet, sheet):
    return sum(points_by_task(worksheet)[entry.position] for entry in tasks_of(sheet))


@every_test
def test_the_groups_share_at_most_a_fifth_of_their_points(template):
    for seed in SEEDS:
        worksheet = made(template, seed)
        for sheet, other in permutations(worksheet.sheets):
            assert shared_points(worksheet, sheet, other) <= total(worksheet, sheet) / 5, seed
            assert shared_points(worksheet, sheet, sheet) == pytest.approx(total(worksheet, sheet))


@every_test
def test_every_group_has_the_same_points_time_and_demand_in_each_task(template):
    worksheet = made(template, 1, groups="A,B,C")
    points = points_by_task(worksheet)
    first, second, third = (
        [(one.number, points[one.position], one.minutes, one.demand) for one in tasks_of(sheet)]
        for sheet in worksheet.sheets
    )
    assert first == second == third
    assert sum(minutes for _, _, minutes, _ in first) == 45
    assert {demand for *_, demand in first} == {1, 2, 3}


@every_test
@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_groups_have_the_same_number_of_pages(template, lang):
    languages = [None] if template == "knight-test" else ["pseudocode", "java", "python"]
    for seed, (paper, language) in enumerate(product(("a4", "letter"), languages)):
        one = planned(
            template, seed, lang=lang, paper=paper, code_language=language, groups="A,B,N"
        )
        content = document(present(compose(one)[0]), "pupils")
        owners = Counter(
            next(text.mark.number for text in within(page.shapes, PlacedText) if text.mark)
            for page in lay_out(content, Metrics(paper, one.theme, one.fonts))
        )
        assert list(owners.values()) == [PAGES[template]] * 3, (paper, language)


def asked(sheet):
    return {record for entry in sheet.entries if entry.number for record in entry.records}


@every_test
def test_a_make_up_test_is_whole_and_new(template):
    for seed in SEEDS[:4]:
        first, later = made(template, seed), made(template, seed, groups="N")
        [sheet] = later.sheets
        assert total(later, sheet) == total(first, first.sheets[0])
        assert all(asked(sheet).isdisjoint(asked(earlier)) for earlier in first.sheets)
        assert notices(later, planned(template, seed, groups="N")) == []


@every_test
def test_a_class_of_28_has_two_sheets_in_turn(template):
    worksheet = made(template, 1, copies=28)
    assert [sheet.code for sheet in worksheet.sheets] == [
        sheet.code for sheet in made(template, 1).sheets
    ] * 14


def kinds_of_task(worksheet):
    """Return each exercise with the size of its board or tower, which no seed changes."""
    kinds = set()
    for entry in (one for sheet in worksheet.sheets for one in sheet.entries if one.number):
        for record in entry.records:
            sizes = [getattr(record, name, None) for name in ("size", "disks", "text")]
            if entry.task.exercise == "hanoi.solve":
                sizes = [len(record.start), record.pegs]
            kinds.add((entry.task.exercise, *sizes))
    return kinds


@every_test
def test_no_group_gets_a_task_or_the_program_of_the_lesson(template):
    test, lesson = made(template, 41, groups="A,B,C"), made(LESSONS[template], 41)
    assert kinds_of_task(test).isdisjoint(kinds_of_task(lesson))
    assert programs_in(test).isdisjoint(programs_in(lesson))


def programs_in(worksheet):
    parts = [part for sheet in worksheet.sheets for one in sheet.entries for part in one.parts]
    return {code for part in parts for code in within(part.answer, Code)}


@pytest.mark.parametrize("template", ["backtracking-test", "hanoi-test"])
def test_each_group_writes_a_method_of_its_own(template):
    for seed in SEEDS:
        worksheet = made(template, seed)
        assert len(programs_in(worksheet)) == 2
        for sheet in worksheet.sheets:
            prompts = [one.prompt for one in within(sheet.entries, Question)]
            assert any("recursive method" in prompt for prompt in prompts)


def printed_in(entry):
    """Return the lines of code and the boards that pupils can read in a task."""
    question = [part.question for part in entry.parts]
    code = [piece for one in within(question, Code) for line in one.lines for piece in line]
    pieces = {piece.strip() for piece in code if isinstance(piece, str)}
    return pieces | positions_in(entry, question)


def wanted_in(entry):
    """Return the lines of code and the boards that pupils must find in a task."""
    answer = [part.answer for part in entry.parts]
    code = [piece for one in within(answer, Code) for line in one.lines for piece in line]
    pieces = {(piece if isinstance(piece, str) else piece.answer).strip() for piece in code}
    return (pieces | positions_in(entry, answer)) - printed_in(entry)


def positions_in(entry, blocks):
    if entry.puzzle != "queens":
        return set()
    return {(seen.rows, seen.queens) for seen in seen_in(blocks) if seen.queens}


@every_test
def test_no_task_prints_what_another_task_or_group_must_find(template):
    for seed in SEEDS:
        entries = [entry for sheet in made(template, seed).sheets for entry in sheet.entries]
        for showing, asking in permutations(entries, 2):
            assert printed_in(showing).isdisjoint(wanted_in(asking)), seed


def test_the_stretches_of_the_search_do_not_overlap():
    for seed in range(60):
        traces = [tasks_of(one)[1].records[0] for one in made("backtracking-test", seed).sheets]
        for one, other in combinations(traces, 2):
            assert one.end < other.start or other.end < one.start, seed


def test_the_board_of_the_call_stack_has_the_size_of_the_program():
    *_, stack, _, method = made("backtracking-test", 1).sheets[0].entries
    [board], [code] = seen_in(stack.parts[0].question), within(method.parts[0].question, Code)
    assert code.lines[0] == (f"N = {board.rows}",)
