"""A teacher's own words keep the values of each puzzle."""

import json
import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf
from tests.shaping.sheets import built, codes, words
from tests.tasks import table_of
from worksheets.base.messages import messages
from worksheets.base.sentences import needing
from worksheets.compose.deal.composing import compose
from worksheets.compose.presenting import present
from worksheets.compose.recipe.plan import plan
from worksheets.compose.recipe.reading import Recipe
from worksheets.files.reading import read_file
from worksheets.model.questions import usual_questions

PREDICT = {"exercise": "hanoi.predict"}
SKETCH = "Sketch the disks after {moves} moves."


def records_of(*tasks, **top):
    recipe = Recipe("test", {"lang": "en", **top, "task": list(tasks)})
    return compose(plan(recipe, {"seed": 1}, read_file))[0]


def test_a_sentence_is_a_string_that_keeps_its_placeholders_through_pickling():
    sentence = needing(messages("hanoi", "en")("predict.draw", moves=1200), "moves")
    copy = pickle.loads(pickle.dumps(sentence))
    assert {copy} == {"Draw the disks after 1,200 moves."}
    assert copy.pattern == "Draw the disks after {moves} moves."
    assert (copy.values, copy.needed) == ({"moves": "1,200"}, ("moves",))


def test_each_part_of_each_pupil_gets_its_own_values():
    sheets = present(records_of(PREDICT | {"questions": [SKETCH], "count": 2}, copies=4)).sheets
    asked = [
        (record.made, usual_questions(part))
        for sheet in sheets
        for record, part in zip(sheet.entries[0].records, sheet.entries[0].parts, strict=True)
    ]
    assert len({made for made, _ in asked}) > 2
    assert all(prompts == [f"Sketch the disks after {made} moves."] for made, prompts in asked)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_rewording_one_question_leaves_the_others_to_their_puzzle_and_language(lang):
    task = {"exercise": "hanoi.count", "questions": [True, True, "Guess for {disks} disks."]}
    for seed in range(3):
        key = words(built(task, seed=seed, lang=lang).files[1])
        [asked] = re.findall(r"(?:Use it for|die Anzahl bei) (\d+)", key)
        assert str(2 ** int(asked) - 1) in re.sub(r"[,\s]", "", key)
        assert "Guess for 64 disks." in key
        assert ("Find a formula" in key) == (lang == "en")


def test_each_cage_has_its_own_sum_above_its_answer():
    task = {"exercise": "sudoku.cage-sums", "count": 2}
    key = words(built(task | {"questions": ["Make {sum} from {cells}:"] * 4}).files[1])
    cages = re.findall(r"Make (\d+) from (\d): (\d(?: \+ \d)+)", key)
    assert len(cages) == 8
    for total, cells, answer in cages:
        digits = [int(digit) for digit in answer.split(" + ")]
        assert (sum(digits), len(digits)) == (int(total), int(cells))
    assert codes(task | {"questions": ["2 cells with the sum 21"]}) == ["question-lacks-value"]


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_refusal_names_the_placeholder_and_the_usual_sentence(lang):
    task = {"exercise": "hanoi.count", "questions": ["{disks} disks, 3 seconds each?"]}
    [problem] = worksheets.check({"lang": "en", "task": [task]})
    advice, usual = problem.text(lang).split("Édouard Lucas")
    assert (problem.option, problem.task) == ("questions", 1)
    assert "{seconds}" in advice and "{disks}" not in advice
    assert "with {disks} disks" in usual and "at {seconds} seconds" in usual


@pytest.mark.parametrize(
    ("task", "is_refused"),
    [
        (PREDICT | {"instructions": "A to C, after 22 moves."}, True),
        (PREDICT | {"instructions": ""}, True),
        (PREDICT | {"instructions": "", "show": "answer"}, False),
        (PREDICT | {"questions": [""]}, False),
        ({"exercise": "sudoku.solve", "size": 4, "instructions": "Solve it."}, False),
        ({"exercise": "hanoi.solve", "instructions": "Be quick."}, False),
        ({"exercise": "hanoi.solve", "variant": "cyclic", "instructions": "Be quick."}, True),
        ({"exercise": "hanoi.solve", "variant": "cyclic", "instructions": "{extra_rule}"}, False),
        ({"exercise": "queens.fundamental", "size": 5, "instructions": "Sort them."}, False),
        ({"exercise": "queens.fundamental", "size": 8, "instructions": "Count them."}, True),
    ],
    ids=str,
)
def test_only_words_that_leave_pupils_without_a_value_are_refused(task, is_refused):
    assert codes(task) == (["instructions-lack-value"] if is_refused else [])


@pytest.mark.parametrize(("count", "expected"), [(1, []), (2, ["question-lacks-value"])])
def test_words_for_one_fixed_puzzle_may_spell_its_values_out(count, expected):
    records = records_of(PREDICT | {"count": count}).sheets[0].tasks[0]
    fixed = [json.dumps(table_of(record)) for record in records]
    assert codes(PREDICT | {"fixed": fixed, "questions": ["After 22 moves?"]}) == expected


def test_other_braces_print_as_typed():
    typed = "Is {1, 2} in {sets}, {0}, {moves!r}, {} or }{ after {moves} moves?"
    sheet = words(built(PREDICT | {"questions": [typed]}).files[0])
    [moves] = re.findall(r"position after (\d+) moves", sheet)
    assert typed.replace("{moves}", moves) in sheet


def test_instructions_say_which_values_belong_to_which_part():
    task = PREDICT | {"count": 2, "instructions": "Use {disks} coins.\nStop after {moves} moves."}
    sheet = words(built(task).files[0])
    first, second = re.findall(r"Draw the disks after (\d+) moves", sheet)
    assert first != second
    assert f"Use 5 coins. a) Stop after {first} moves. b) Stop after {second} moves." in sheet


def test_each_card_has_its_own_values():
    task = {"exercise": "hanoi.play", "instructions": "Take {disks} coins to {goal}."}
    assert "Take 4 coins to C." in words(built(task, layout="cards").files[0])
    task = PREDICT | {"count": 2, "instructions": "Stop after {moves} moves."}
    slides = pdf.text(built(task, layout="slides").files[0])
    stops = re.findall(r"Stop after (\d+)", slides)
    assert len(set(stops)) == 2 and set(stops) == set(re.findall(r"disks after (\d+)", slides))


def test_the_records_of_an_earlier_release_print_as_they_were_typed():
    records = records_of(PREDICT)
    typed = {"instructions": "Stop at {moves}.", "questions": ("Sketch {moves}, or 22.",)}
    old = replace(records, version="0.1.0", tasks=[replace(records.tasks[0], **typed)])
    [part] = present(old).sheets[0].entries[0].parts
    assert part.own_instructions == "Stop at {moves}."
    assert usual_questions(part) == ["Sketch {moves}, or 22."]


def test_stored_words_are_never_refused():
    records = records_of(PREDICT)
    stored = replace(records, tasks=[replace(records.tasks[0], questions=("After 22 moves?",))])
    assert usual_questions(present(stored).sheets[0].entries[0].parts[0]) == ["After 22 moves?"]


def test_the_command_line_takes_true(cli):
    command = "hanoi sheet --exercise count -o own.pdf --questions true --questions"
    assert cli(command, "Try {disks} disks.").status == 0
    assert re.search(r"Lucas published .* Try \d+ disks\.", words(Path("own.pdf")))


def test_the_usual_sentences_can_be_looked_up(cli):
    listing = " ".join(cli("exercises hanoi.predict").out.split())
    assert "Question 1: “Draw the disks after {moves} moves.” Keep {moves}." in listing


def test_a_number_that_never_changes_may_be_written_out():
    def problems(*questions):
        task = {"exercise": "hanoi.count", "questions": list(questions)}
        return [problem.code for problem in worksheets.check({"task": [task]})]

    assert problems(True, True, "How long do the monks need for 64 disks?") == []
    assert problems(True, True, "And for 640 disks?") == ["question-lacks-value"]
    for disks in range(9, 21):
        assert problems(True, f"Use it for {disks} disks.") == ["question-lacks-value"]
