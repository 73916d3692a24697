"""What an editor checks in the templates: what stands on which page, and what the key accepts."""

import json
import re
from pathlib import Path

import pypdfium2
import pytest

import worksheets
from tests.checkers import hanoi
from tests.layout.folding import folded
from tests.readback import pdf
from tests.readback.seen import numbers_in
from tests.shaping.sheets import built
from tests.teaching.lessons import dealt, lesson, within
from worksheets.model.blocks import Question

FIRST_AND_LAST_PAGE = {
    "en": (["Momo", "Not allowed", "Move the tower"], ["Open the temple door", "secret word"]),
    "de": (["Momo", "Verboten", "Versetze den Turm"], ["Öffne das Tor", "Lösungswort"]),
}


def question_titled(template, title):
    [entry] = [entry for entry in lesson(template, 1).sheets[0].entries if entry.title == title]
    [question] = within(entry.parts[0].question, Question)
    return question


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("lang", FIRST_AND_LAST_PAGE)
def test_story_rule_and_game_share_a_page_and_so_do_a_task_and_the_secret_word(lang, paper):
    [sheet] = worksheets.build("hanoi-kids", lang=lang, paper=paper, seed=5, key="none").files
    pages = pdf.page_texts(sheet)
    first, last = FIRST_AND_LAST_PAGE[lang]
    assert len(pages) == 5
    assert [words for words in first if words not in pages[0]] == []
    assert [words for words in last if words not in pages[-1]] == []


def test_the_game_asks_for_no_number_that_a_later_page_prints():
    options = {"lang": "en", "seed": 41, "answers": True}
    *_, answers = worksheets.build("hanoi-kids", **options).files
    [sheet] = json.loads(Path(answers).read_text(encoding="utf-8"))["sheets"]
    games = [part for part in sheet["parts"] if part["exercise"] == "hanoi.play"]
    assert [response for part in games for response in part["responses"]] == []


def test_the_temple_tower_has_the_moves_of_seven_disks():
    question = question_titled("hanoi-kids", "Open the temple door")
    six, seven = (len(hanoi.tower_moves(disks, "A", "C")) for disks in (6, 7))
    assert "seven disks" in question.prompt
    assert numbers_in(question.answer)[:4] == [six, 1, six, seven]


def test_the_key_accepts_both_estimates_for_the_faster_computer():
    question = question_titled("hanoi-lesson", "A faster computer")
    [disks] = numbers_in(question.prompt)
    most = max(n for n in range(100) if 2**n - 1 <= 1000 * (2**disks - 1))
    accepted = re.search(r"Both (\d+) and (\d+) are right", question.answer).groups()
    assert accepted == (str(most), str(most + 1))


@pytest.mark.parametrize("layout", ["cards", "slides"])
def test_the_game_uses_coins_where_nothing_can_be_cut_out(layout):
    [sheet, *_] = worksheets.build("hanoi-kids", lang="en", layout=layout, seed=41).files
    text = pdf.text(sheet)
    assert "coins" in text and "Cut out" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("lang", "example"), [("en", "Example"), ("de", "Beispiel")])
def test_children_get_the_example_of_skipping_ahead_on_two_pages(lang, example, paper):
    task = {"exercise": "hanoi.predict"}
    [sheet] = built(task, wording="simple", lang=lang, paper=paper, key="none").files
    pages = pdf.page_texts(sheet)
    assert len(pages) == 2 and example in pages[0]


def test_the_tasks_of_a_sheet_have_different_goals():
    for seed in range(10):
        task = {"exercise": "hanoi.solve", "level": "easy", "count": 4}
        [entry] = dealt([task], seed).sheets[0].entries
        assert len({record.goal for record in entry.records}) == 4


def test_a_book_answers_with_the_moves_alone():
    task = {"exercise": "hanoi.solve", "start": "AA", "goal": "CC", "count": 1}
    [book] = built(task, layout="booklet", key="append", lang="en").files
    answers = folded(pdf.opened(book))[-1].text
    assert re.findall(r"([ABC])\s*→\s*([ABC])", answers) == [("A", "B"), ("A", "C"), ("B", "C")]
    assert "Start" not in answers


def test_the_cover_leaves_no_word_of_its_title_alone():
    task = {"exercise": "hanoi.solve", "count": 1}
    options = {"title": "The Logic Puzzle Book", "layout": "booklet", "paper": "a4"}
    [book] = built(task, key="append", **options).files
    lines = pypdfium2.PdfDocument(book)[0].get_textpage().get_text_range().splitlines()
    assert any(line.strip().endswith("Puzzle Book") and "Logic" not in line for line in lines)
