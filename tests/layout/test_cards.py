"""Cards are short and complete, and point to one rule card for the rest."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

import worksheets
from tests.layout.documents import METRICS, document_of
from tests.layout.test_slides import TEMPLATES, figures_on, words_on
from tests.readback import pdf
from tests.shaping.sheets import built
from worksheets import puzzles
from worksheets.layout.cards import CardMaker
from worksheets.layout.metrics import Metrics
from worksheets.model.blocks import Board, Gap, Panel, Table
from worksheets.model.document import Task
from worksheets.model.exercise import View
from worksheets.model.printed import printed_document
from worksheets.model.questions import asked

QUARTER = Metrics("a4", METRICS.theme, METRICS.fonts, layout="cards")
RULE = Panel("rule", "The rule", "Use each digit once.", "That holds for rows.")
VARIANT = Panel("variant", "Cages", "Cages add up.", "No digit is repeated.")
TRICK = Panel("trick", "A trick", "Look for the last gap.", is_aid=True)


def cards_of(*tasks, metrics=QUARTER):
    document = printed_document(document_of(*tasks, layout="cards"))
    return list(CardMaker(document, metrics).cards(document.sections[0]))


def puzzle(label, *panels):
    return Task("text", int(label[0]), int(label[0]), "Solve", "Go.", panels=panels, label=label)


def test_a_lone_rule_stands_in_full_and_needs_no_rule_card():
    [card] = cards_of(puzzle("1a", RULE))
    assert words_on(card.front).startswith("1a Solve Use each digit once. That holds for rows. Go.")


def test_cards_with_several_rules_point_to_their_numbers_on_one_rule_card():
    cards = cards_of(puzzle("1", RULE, TRICK), puzzle("2", RULE, VARIANT))
    rules, first, second = (" ".join(words_on(card.front).split()) for card in cards)
    assert re.findall(r"\d\. \w+", rules) == ["1. The", "2. A", "3. Cages"]
    assert all(panel.lead in rules and panel.text in rules for panel in (RULE, VARIANT, TRICK))
    assert first.startswith("1 Solve Use each digit once. Rules 1 and 2 on the rule card")
    assert second.startswith("2 Solve Use each digit once. Cages: Cages add up. Rules 1 and 3 on")


def test_rules_that_no_card_holds_are_all_on_further_cards():
    panels = [Panel(f"t{n}", f"Trick{n}", "", "word " * 120, is_aid=True) for n in range(20)]
    *rule_cards, _ = cards_of(puzzle("1", *panels))
    text = " ".join(words_on(side) for card in rule_cards for side in card if side)
    assert re.findall(r"(\d+)\. Trick(\d+)", text) == [(str(n + 1), str(n)) for n in range(20)]
    assert "Rule card 2" in text


def test_only_texts_that_lead_from_task_to_task_get_no_card():
    texts = [
        {"text": "We begin.", "title": "Lesson 1", "new_page": True},
        {"text": "Now a trick."},
        {"text": "Once upon a time.", "title": "A story"},
        {"text": "Read this. " * 50},
        {"text": "Why is that?", "answer": "Because."},
        {"text": "Well done."},
    ]
    made = built(*({"exercise": "text"} | text for text in texts), layout="cards")
    printed = pdf.text(made.files[0])
    assert [text["text"][:9] in printed for text in texts] == [0, 0, 1, 1, 1, 0]
    assert [notice.problem.code for notice in made.notices] == ["texts-without-cards"]


def test_a_short_text_is_a_card_if_there_is_no_other():
    made = built({"exercise": "text", "text": "Well done."}, layout="cards")
    assert "Well done." in pdf.text(made.files[0]) and not made.notices


def test_a_childs_table_gets_lower_rows_rather_than_a_whole_page():
    table = Table(("Disks", "Moves"), tuple((str(row), Gap("1")) for row in range(11)))
    junior = Metrics(
        "a4", replace(METRICS.theme, design={"junior": True}), METRICS.fonts, layout="cards"
    )
    [card] = cards_of(Task("text", 1, 1, "Count", parts=[[table]]), metrics=junior)
    assert card.front.size[1] == QUARTER.size[1]


@pytest.mark.parametrize(("lang", "paper"), [("en", "a4"), ("de", "letter")])
def test_sudoku_variants_has_one_rule_card_and_four_tasks_to_a_page(lang, paper):
    options = {"layout": "cards", "seed": 41, "key": "none", "jobs": 1}
    [path] = worksheets.build("sudoku-variants", lang=lang, paper=paper, **options).files
    fronts = pdf.page_texts(path)[::2]
    names = [re.findall(r"(?:Card|Karte) (\w+) ·", text) for text in fronts]
    assert len(re.findall("Rule card|^Regelkarte", "\n".join(fronts), re.MULTILINE)) == 1
    assert [len(own) for own in names[:-1]] == [2] + [4] * (len(names) - 2)


@pytest.mark.slow
@pytest.mark.parametrize("template", sorted(name for name in TEMPLATES if "test" not in name))
def test_every_template_makes_sound_cards(template):
    made = worksheets.build(template, layout="cards", lang="de", seed=41, key="none", jobs=1)
    assert pdf.faults(made.files[0], may_be_blank=True) == []


def sides_of(task, **options):
    path = built(task, layout="cards", key="none", **options).files[0]
    return [" ".join(text.split()) for text in pdf.page_texts(path)]


def test_the_answer_to_an_optional_task_keeps_its_title():
    task = {"exercise": "text", "title": "Rooks", "text": "Why?", "answer": "So.", "optional": True}
    front, back = sides_of(task)
    assert "Extra: Rooks" in front and "Answer: Rooks" in back


def test_a_rule_in_short_does_not_repeat_its_title():
    rule = replace(RULE, text_needs_picture=True)
    _, card = cards_of(puzzle("1", rule, TRICK))
    assert words_on(card.front).startswith("1 Solve Use each digit once. Rules 1 and 2")


def test_a_card_on_warnsdorffs_rule_says_how_to_settle_a_tie():
    text = " ".join(sides_of({"exercise": "knight.warnsdorff", "count": 1}))
    # It stands on the rule card and on the task's own card.
    assert text.count("In a tie, take the higher square.") == 2


def figures_on_a_card(exercise, **options):
    kind = puzzles.exercise(exercise)
    part = kind.present(kind.generate(kind.options(**options), Random(1)), View("de"))
    blocks = [
        replace(one, tiles=()) if isinstance(one, Board) else one for one in asked(part.question)
    ]
    *_, card = cards_of(
        Task(exercise, 1, 1, "Go", part.instructions, parts=[blocks], panels=part.panels)
    )
    return figures_on(card.front)


@pytest.mark.parametrize(("exercise", "least"), [("ant.play", 17), ("hanoi.solve", 8.5)])
def test_a_card_has_room_for_coins_and_for_written_moves(exercise, least):
    *_, board = figures_on_a_card(exercise)
    assert board.scale / pdf.MM >= least


def test_boards_in_a_row_keep_clear_of_each_others_coordinates():
    boards = figures_on_a_card("queens.trace", size=5, coordinates="index")
    row = [board for board in boards if board.y == boards[-1].y]
    gaps = [b.x - a.x - a.figure.box.width * a.scale for a, b in pairwise(row)]
    assert min(gaps) >= pdf.MM
