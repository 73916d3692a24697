"""Follows docs/code.md in a copy of the project."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.readback import pdf

ROOT = Path(__file__).parent.parent
STEP = re.compile(r"(This is|Add to)\s`([^`]+)`[^`]*?\n\n```\w+\n(.*?)```", re.DOTALL)


@pytest.fixture
def project():
    for name in ("worksheets", "templates", "tests"):
        shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("node_modules"))
    shutil.copy(ROOT / "pyproject.toml", ".")
    steps = STEP.findall((ROOT / "docs/code.md").read_text(encoding="utf-8"))
    assert steps
    for _, name, text in steps:
        for path in {name, name.replace("/en/", "/de/")}:
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(f"\n{text}")


def python(*words):
    return subprocess.check_output([sys.executable, "-X", "utf8", *words], encoding="utf-8")


def worksheets(words):
    return python("-m", "worksheets", *words.split())


@pytest.mark.slow
def test_a_new_exercise_is_one_file_and_its_messages(project):
    made = worksheets("queens sheet --exercise safe --size 4 --corner --notes --seed 1 --json")
    sheet, key = json.loads(made)["files"]
    assert pdf.boards(sheet)[0].queens == {(0, 0)} and "6 squares stay safe" in pdf.text(key)
    assert "Stopping a diagonal" in pdf.text(key) and "stay safe" not in pdf.text(sheet)
    assert "(safe) Put the queen in a corner" in worksheets("queens sheet --help")
    [listed] = json.loads(worksheets("exercises queens.safe --json"))
    assert listed["options"][0].items() >= {"type": "size", "min": 4, "max": 8}.items()


@pytest.mark.slow
def test_the_new_exercise_passes_the_tests_that_hold_for_every_exercise(project):
    files = ["tests/test_contract.py", "tests/test_responses.py", "tests/teaching"]
    # The copy has the English sentences in place of German ones.
    chosen = "(queens.safe or has_a_check or with_different_parts) and not its_note"
    assert " passed" in python("-m", "pytest", "-q", "-m", "slow or not slow", "-k", chosen, *files)


@pytest.mark.slow
def test_a_new_puzzle_is_one_folder_and_one_line(project):
    folder = Path(shutil.copytree("worksheets/puzzles/knight", "worksheets/puzzles/horse"))
    for path in folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8").replace("KnightAnswer", "HorseAnswer")
        path.write_text(re.sub(r'(puzzles\.|\(f?")knight', r"\1horse", source), encoding="utf-8")
    listing = Path("worksheets/puzzles/__init__.py")
    listing.write_text(listing.read_text().replace("NAMES = (", 'NAMES = ("horse", '))
    assert "  horse " in worksheets("--help")
    assert len(json.loads(worksheets("horse solve --size 5 --json"))["path"]) == 25
    sheet, key = json.loads(worksheets("horse sheet --size 5 --copies 2 --json"))["files"]
    [again] = json.loads(worksheets(f"key {sheet} --json"))["files"]
    assert Path(again).read_bytes() == Path(key).read_bytes()
    assert python("-c", "from worksheets import *; print(len(draw_horse(5, steps=True)))") == "25\n"
