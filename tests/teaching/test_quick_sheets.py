"""A quick sheet is one sheet of paper for one lesson, and its secret word checks every puzzle."""

from dataclasses import replace
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from tests.teaching.lessons import template_plan
from worksheets.compose.deal.composing import compose
from worksheets.compose.marking.sheet_checks import sheet_checks
from worksheets.compose.presenting import present

QUICK = ("quick-kids", "quick-puzzles", "quick-challenge")


def test_each_takes_45_minutes():
    minutes = {template.name: template.minutes for template in worksheets.list_templates()}
    assert [minutes[name] for name in QUICK] == [45] * 3


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("template", QUICK)
def test_each_pupil_gets_two_pages(template, lang, paper):
    levels = ("beginner", "easy", "medium", "hard", "expert", "")
    rows = [f"Maximiliane Pupil-{level or 'any'},{level}" for level in levels]
    Path("class.csv").write_text("\n".join(["Name,Level", *rows]))
    options = {"lang": lang, "paper": paper, "roster": "class.csv", "copies": 12}
    sheet = worksheets.build(template, seed=5, **options).files[0]
    assert len(pdf.opened(sheet)) == 24 and pdf.faults(sheet) == []


@pytest.mark.parametrize("template", QUICK)
def test_every_puzzle_gives_a_letter_of_the_secret_word(template):
    for seed in range(4):
        worksheet = present(compose(replace(template_plan(template, "en"), seed=seed))[0])
        [sheet] = worksheet.sheets
        asked = [entry for entry in sheet.entries if entry.number]
        checked = {clue.key for clue in sheet_checks(worksheet, sheet).clues}
        assert len(checked) == sum(len(entry.parts) for entry in asked)


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "a4"), ("de", "letter")])
def test_each_puzzle_of_the_week_is_one_page(lang, paper):
    files = worksheets.build("puzzle-of-the-week", seed=5, lang=lang, paper=paper, key="none").files
    assert [len(pdf.opened(file)) for file in files] == [1] * 12
