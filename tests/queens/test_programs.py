"""The programs in the key, copied off the printed page and run."""

import re
import shutil
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import pytest

import worksheets
from tests.checkers import queens
from tests.readback import pdf

_PITCH = 1200 / 2048


def printed_program(language, lang, side=1):
    file = worksheets.sheet("queens", "code", code_language=language, lang=lang).files[side]
    lines = []
    for page in pdf.opened(file):
        typed = [letter for letter in pdf.characters(page) if "Cascadia" in letter.font]
        middles = [(letter.box[0] + letter.box[2]) / 2 for letter in typed]
        pitch, rows, row = typed[0].size * _PITCH, [], 0
        for index, middle in enumerate(middles):
            row += bool(index) and typed[index].box[3] < typed[index - 1].box[3] - typed[0].size
            rows.append((row, round((middle - min(middles)) / pitch), typed[index].text))
        for _, letters in groupby(rows, lambda item: item[0]):
            placed = {column: text for _, column, text in letters}
            lines.append("".join(placed.get(column, " ") for column in range(max(placed) + 1)))
    return "\n".join(lines)


def check_output(command):
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    *boards, count = output.strip().split("\n\n")
    rows = ([line.split().index("X") for line in board.split("\n")] for board in boards)
    assert count == "92" and [frozenset(enumerate(r)) for r in rows] == queens.solutions(8)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_python(lang):
    Path("program.py").write_text(printed_program("python", lang), encoding="utf-8")
    check_output([sys.executable, "program.py"])


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
@pytest.mark.parametrize("lang", ["en", "de"])
def test_java(lang):
    source = printed_program("java", lang)
    name = re.search(r"class (\w+)", source)[1]
    Path(f"{name}.java").write_text(source, encoding="utf-8")
    subprocess.run(["javac", "-encoding", "utf-8", f"{name}.java"], check=True)
    check_output(["java", "-cp", ".", name])


def test_the_pupils_page_has_the_gaps_and_the_german_names():
    text = printed_program("java", "de", side=0)
    assert "istPositionErlaubt(int zeile, int spalte)" in text and "druckeBrett" in text
    assert "befuelleZeile(zeile + 1)" not in text and "= false" not in text
