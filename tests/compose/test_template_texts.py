"""A template's own words stay true when its other tasks are changed, moved or deleted."""

import re
import tomllib
from pathlib import Path

import pytest

import worksheets
from tests.shaping.sheets import words
from worksheets.files.shipped import TEMPLATES

NUMBER = (
    r"(?:\d+|two|three|four|five|six|seven|eight|nine|ten"
    r"|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn)"
)
PLACE = (
    r"(?:last|next|previous|first|second|following"
    r"|letzte|nächste|vorige|vorherige|erste|zweite|folgende)[nrs]?"
)
TASK = r"(?:task|question|exercise|page|aufgabe|frage|seite)[sn]?"
REFERENCE = re.compile(rf"\b(?:{TASK} {NUMBER}[a-z]?|{PLACE} {TASK})\b", re.IGNORECASE)
KNOWN_NUMBER = re.compile(rf"\b(?:the|these|die|der|den|diese) {NUMBER} ", re.IGNORECASE)
"""Words like "the seven moves" take a number for granted that was given somewhere else."""


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from texts_in(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from texts_in(item)


@pytest.mark.parametrize("path", sorted(TEMPLATES.glob("*.toml")), ids=lambda path: path.stem)
def test_no_text_points_to_another_task_or_its_numbers(path):
    template = tomllib.loads(path.read_text(encoding="utf-8"))
    assert [text for text in texts_in(template) if REFERENCE.search(text)] == []
    assert [text for text in texts_in(template["task"]) if KNOWN_NUMBER.search(text)] == []


def disks_moved(disks):
    return [*disks_moved(disks - 1), disks, *disks_moved(disks - 1)] if disks else []


def test_the_question_on_the_smallest_disk_brings_its_own_tower():
    recipe = (TEMPLATES / "hanoi-kids.toml").read_text(encoding="utf-8")
    changed = recipe.replace('"hanoi.complete"\n', '"hanoi.complete"\ndisks = 4\n')
    assert changed != recipe
    Path("four.toml").write_text(changed, encoding="utf-8")
    sheet, key = map(words, worksheets.build("four.toml", lang="en", seed=1).files)
    assert "a tower of three disks in as few moves as you can" in sheet
    moves = [number for number, disk in enumerate(disks_moved(3), 1) if disk == 1]
    assert "In moves {}, {}, {} and {}.".format(*moves) in key


TO_THE_TEACHER = re.compile(
    r"\b(?:[Pp]upils?|[Ss]tudents?|child|children|[Aa]ccept|[Aa]ward|Answers will"
    r"|Schüler\w*|Kind|Kinder|Lernenden?|[a-zäöü]+en Sie)\b"
)
POINTS_ELSEWHERE = re.compile(
    r"\b(?:this page|Below you|(?:plan|tour|board) (?:above|below)|your program|your two"
    r"|tower trick|dieses Blatt|Unten siehst|Tour oben|dein Programm|deine beiden|Turm-Trick)\b"
)


def texts_of_tasks(path, *keys):
    tasks = tomllib.loads(path.read_text(encoding="utf-8"))["task"]
    return list(texts_in([task.get(key) for task in tasks for key in keys]))


@pytest.mark.parametrize("path", sorted(TEMPLATES.glob("*.toml")), ids=lambda path: path.stem)
def test_no_answer_speaks_to_the_teacher(path):
    """Pupils read the answers too, on slides and on the backs of cards."""
    assert [text for text in texts_of_tasks(path, "answer") if TO_THE_TEACHER.search(text)] == []


@pytest.mark.parametrize("path", sorted(TEMPLATES.glob("*.toml")), ids=lambda path: path.stem)
def test_no_text_needs_what_a_card_or_a_slide_lacks(path):
    texts = texts_of_tasks(path, "text", "instructions")
    assert [text for text in texts if POINTS_ELSEWHERE.search(text)] == []
