"""The programs in the key, copied off the printed page and run."""

import shutil
from collections import Counter
from dataclasses import replace

import pytest

import worksheets
from tests.checkers import queens
from tests.readback import programs
from tests.readback.seen import numbers_in
from tests.tasks import generated
from worksheets.model.exercise import View
from worksheets.puzzles import exercise

SQUARE_AT = {
    "right": lambda index, place: (place, index),
    "up": lambda index, place: (6 - index, place),
    "left": lambda index, place: (place, 6 - index),
}
"""Where a 7×7 search puts the queen of this index, whose row or column the key names."""


def printed_program(language, lang, side=1):
    files = worksheets.sheet("queens", "code", code_language=language, lang=lang).files
    return programs.printed_program(files[side])


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("language", ["python", "java"])
def test_the_program_prints_every_solution(language, lang):
    if language == "java" and not shutil.which("javac"):
        pytest.skip("needs a JDK")
    output = programs.output_of(printed_program(language, lang), language)
    *boards, count = output.strip().split("\n\n")
    rows = ([line.split().index("X") for line in board.split("\n")] for board in boards)
    assert count == "92" and [frozenset(enumerate(r)) for r in rows] == queens.solutions(8)


def test_the_pupils_page_has_the_gaps_and_the_german_names():
    text = printed_program("java", "de", side=0)
    assert "istPositionErlaubt(int zeile, int spalte)" in text and "druckeBrett" in text
    assert "befuelleZeile(zeile + 1)" not in text and "= false" not in text


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("language", ["pseudocode", "python", "java"])
def test_each_method_to_write_gives_its_result(language, lang):
    if language == "java" and not shutil.which("javac"):
        pytest.skip("needs a JDK")
    sources = programs.programs_to_write("queens.method", language, lang, size=7)
    placings = sum(event == "place" for event, _, _ in queens.search(7))
    printed = [line for source in sources for line in programs.lines_printed_by(source, language)]
    assert sorted(printed) == sorted([str(len(queens.solutions(7))), str(placings), "true"])


def test_the_search_for_one_solution_leaves_that_of_the_key_on_the_board():
    sources = programs.programs_to_write("queens.method", "python", "en", size=7)
    [source] = [one for one in sources if "find_solution" in one]
    source += "\nprint(*(column.index(True) for column in zip(*board)))"
    _, *rows = programs.lines_printed_by(source, "python")
    assert frozenset(enumerate(map(int, rows))) == queens.solutions(7)[0]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("language", ["python", "java"])
def test_each_groups_program_prints_every_solution_and_starts_with_that_of_its_note(language, lang):
    if language == "java" and not shutil.which("javac"):
        pytest.skip("needs a JDK")
    kind = exercise("queens.code")
    plain = generated("queens.code", {"code_language": language, "size": 7}, 0)
    for direction, square_at in SQUARE_AT.items():
        shown = kind.present(replace(plain, direction=direction), View(lang))
        lines = (
            "".join(getattr(one, "answer", one) for one in line) for line in shown.answer[0].lines
        )
        *boards, count = programs.output_of("\n".join(lines), language).strip().split("\n\n")
        rows = ([line.split().index("X") for line in board.split("\n")] for board in boards)
        found = [frozenset(enumerate(columns)) for columns in rows]
        assert count == "40" and Counter(found) == Counter(queens.solutions(7))
        _, *places = numbers_in(shown.notes[0])
        assert found[0] == {square_at(index, place) for index, place in enumerate(places)}
