"""What holds for every exercise in the catalogue."""

import contextlib
from pathlib import Path
from types import SimpleNamespace

import pytest

import worksheets
from tests.per_puzzle import gathered
from tests.readback import pdf
from tests.readback.figures import Side
from tests.tasks import generated, table_of
from worksheets.compose.recipe.reading import task_options
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.model.records import from_table
from worksheets.puzzles import exercise, exercise_names

CHECKS = gathered("key_checks", "CHECKS")
CASES = [(name, options) for name, (_, variants) in CHECKS.items() for options in variants]


def test_every_exercise_has_a_check():
    assert set(CHECKS) == set(exercise_names()) - {"text"}


@pytest.mark.parametrize(("name", "options"), CASES, ids=str)
def test_the_key_answers_the_question(name, options):
    for seed in range(4):
        lang = ("en", "de")[seed % 2]
        notation = {"coordinates": ("chess", "index")[seed // 2]}
        notation = {key: value for key, value in notation.items() if key in task_options(name)}
        record = generated(name, options | notation, seed, lang)
        stored = from_table(type(record), table_of(record))
        shown = exercise(name).present(stored, View(lang))
        question, answer = Side(asked(shown.question)), Side(answered(shown))
        assert stored == record and shown.title and (shown.instructions or question.words)
        assert not question.replies
        CHECKS[name][0](question, answer, SimpleNamespace(**vars(shown), record=record))
        for board in question.sources + answer.sources:
            assert board.figure.title and board.figure.description


@pytest.mark.parametrize("name", CHECKS)
def test_the_same_seed_gives_the_same_task(name):
    assert generated(name, {}, 1) == generated(name, {}, 1)


def spoiled(value):
    """The value with one thing wrong, in many ways."""
    yield from (None, -1, 0, 3, 99, "", "x", [], [[99, 99]])
    if isinstance(value, str):
        yield from (value[:-1], value[::-1], "." * len(value), "1" * len(value))
    if isinstance(value, list) and value:
        yield from (value[:1], value[1:], value[::-1], value + value)
        for index in (0, -1):
            for item in spoiled(value[index]):
                copy = list(value)
                copy[index] = item
                yield copy


@pytest.mark.parametrize("name", CHECKS)
def test_a_damaged_record_is_refused_or_harmless(name):
    good = table_of(generated(name, {}, 0))
    refused = 0
    for field in good:
        for value in spoiled(good[field]):
            refused += 1
            with contextlib.suppress(worksheets.WorksheetError):
                record = from_table(exercise(name).record, good | {field: value})
                exercise(name).present(record, View("en"))
                refused -= 1
    assert refused > len(good)


@pytest.mark.parametrize(
    ("paper", "theme", "lang"),
    [
        ("letter", "print", "en"),
        ("legal", "color", "de"),
        ("a3", "large-print", "en"),
        ("a5", "large-print", "de"),
    ],
)
@pytest.mark.slow
def test_every_exercise_prints_without_a_fault_and_its_key_can_be_made_again(paper, theme, lang):
    Path("all.toml").write_text("".join(f'[[task]]\nexercise = "{name}"\n' for name in CHECKS))
    sheet, key = worksheets.build("all.toml", paper=paper, theme=theme, lang=lang, seed=2).files
    assert pdf.faults(sheet) == pdf.faults(key) == []
    assert [title for title, _ in pdf.bookmarks(sheet)] == [t for t, _ in pdf.bookmarks(key)]
    assert len(pdf.bookmarks(key)) == len(CHECKS)
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()


@pytest.mark.parametrize("name", [name for name in CHECKS if "size" in task_options(name)])
def test_a_senseless_size_is_refused_with_the_sizes_that_work(name, cli):
    size = 27 if name == "queens.blank" else 2
    outcome = cli(f"{name.split('.')[0]} sheet --exercise {name} --size {size}")
    assert outcome.status == 2 and outcome.err.startswith("--size:") and "Use " in outcome.err


@pytest.mark.parametrize("name", CHECKS)
def test_each_option_is_on_the_command_line(name, cli):
    text = cli(f"{name.split('.')[0]} sheet --help").out
    assert [key for key in task_options(name) if f"--{key.replace('_', '-')}" not in text] == []
