"""Copies a program off the printed page, and runs it."""

import re
import subprocess
import sys
from itertools import groupby
from pathlib import Path

from tests.readback import pdf

_PITCH = 1200 / 2048


def printed_program(file):
    lines = []
    for page in pdf.opened(file):
        typed = [letter for letter in pdf.characters(page) if "Cascadia" in letter.font]
        middles = [(letter.box[0] + letter.box[2]) / 2 for letter in typed]
        rows, row = [], 0
        for index, (letter, middle) in enumerate(zip(typed, middles, strict=True)):
            is_lower = letter.box[3] < typed[index - 1].box[3] - letter.size
            row += bool(index) and (is_lower or middle < middles[index - 1])
            rows.append((row, round((middle - min(middles)) / letter.size / _PITCH), letter.text))
        for _, letters in groupby(rows, lambda item: item[0]):
            placed = {column: text for _, column, text in letters}
            lines.append("".join(placed.get(column, " ") for column in range(max(placed) + 1)))
    return "\n".join(lines)


def output_of(source, language):
    if language == "python":
        Path("program.py").write_text(source, encoding="utf-8")
        command = [sys.executable, "program.py"]
    else:
        name = re.search(r"class (\w+)", source)[1]
        Path(f"{name}.java").write_text(source, encoding="utf-8")
        subprocess.run(["javac", "-encoding", "utf-8", f"{name}.java"], check=True)
        command = ["java", "-cp", ".", name]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout
