"""The programs in the key, copied off the printed page and run."""

import shutil

import pytest

import worksheets
from tests.checkers import queens
from tests.readback import programs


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
