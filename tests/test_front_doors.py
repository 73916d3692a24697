"""The command line and the Python functions take the same input, and what 0.1.0 took."""

import inspect
import typing
from pathlib import Path

import pytest

import worksheets
from worksheets import WorksheetError, puzzles
from worksheets.cli import general, puzzle_commands

TEXT = {"task": [{"exercise": "text", "text": "Hello"}]}
COMMANDS = [
    *general.NAMES,
    *(f"{name} {verb}" for name in puzzles.NAMES for verb in puzzle_commands.command_names(name)),
]
FUNCTIONS = [f"{verb}_{name}" for name in puzzles.NAMES for verb in puzzles.puzzle(name).commands]


def codes(function, *arguments, **options):
    with pytest.raises(WorksheetError) as error:
        function(*arguments, **options)
    return [problem.code for problem in error.value.problems]


@pytest.mark.parametrize(
    ("task", "options"),
    [
        ({"exercise": "text", "text": "漢"}, ["text"]),
        ({"exercise": "sudoku.solve", "size": 4, "symbols": "漢ABC"}, ["symbols"]),
        ({"exercise": "text", "text": "a", "answer": "漢", "show": "answer"}, ["answer"]),
        ({"exercise": "text", "text": "a", "answer": "漢"}, []),
    ],
)
def test_without_a_key_only_an_unprinted_answer_may_lack_a_character(task, options):
    found = worksheets.check({"key": "none", "task": [task]})
    assert [(one.code, one.option) for one in found] == [("character-missing", o) for o in options]


@pytest.mark.parametrize(
    ("output", "code"),
    [
        ("", "empty-file-name"),
        ("Week 3.1.doc", "output-ending"),
        ("a.txt", "output-ending"),
    ],
)
def test_build_render_and_check_refuse_the_same_outputs(output, code):
    assert codes(worksheets.build, TEXT, output=output) == [code]
    assert codes(worksheets.render, TEXT, output=output) == [code]
    assert [one.code for one in worksheets.check(TEXT | {"output": output})] == [code]


def test_a_leading_dot_names_a_file_and_not_what_is_shipped(cli):
    Path("color").write_text('[colors]\nink = "#123456"')
    assert cli("queens draw --theme ./color -o own.svg").status == 0
    assert cli("queens draw --theme color -o shipped.svg").status == 0
    assert "#123456" in Path("own.svg").read_text()
    assert "#123456" not in Path("shipped.svg").read_text()
    assert [one.code for one in worksheets.check(TEXT | {"theme": "./color"})] == ["file-not-given"]
    Path("classroom-pack").write_text('[[task]]\nexercise = "mine"')
    assert [one.code for one in worksheets.check("./classroom-pack")] == ["unknown-exercise"]


def test_an_exercise_may_differ_by_language():
    tasks = [{"exercise": {"en": "text", "de": "nothing"}}]
    assert not worksheets.check({"lang": "en", "task": tasks})
    assert worksheets.check({"lang": "de", "task": tasks})[0].code == "unknown-exercise"


@pytest.mark.parametrize(
    "words", ["--", "-- templates", "queens --", "-- queens solve", "queens -- solve"]
)
def test_two_dashes_may_stand_before_a_command(cli, words):
    outcome = cli(words)
    assert outcome.status == 0 and outcome == cli(words.replace("--", ""))


def test_an_empty_style_is_the_usual_one():
    assert worksheets.draw_knight(5, style="").to_bytes() == worksheets.draw_knight(5).to_bytes()


def test_none_is_the_choice_of_that_name():
    generate, draw = worksheets.generate_sudoku, worksheets.draw_queens
    assert generate(4, symmetry=None, seed=1) == generate(4, symmetry="none", seed=1)
    assert draw(4, coordinates=None).to_bytes() == draw(4, coordinates="none").to_bytes()


@pytest.mark.parametrize(("row", "expected"), [(0.0, []), (0.5, ["not-a-square"] * 2)])
def test_a_square_may_be_whole_numbers_with_a_decimal_point(row, expected):
    tasks = [
        {"exercise": "queens.attacks", "queens": [[row, 1.0]]},
        {"exercise": "knight.tour", "start": [row, 0.0]},
    ]
    assert [one.code for one in worksheets.check({"task": tasks})] == expected


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_puzzles_function_has_type_hints(name):
    function = getattr(worksheets, name)
    hints, signature = typing.get_type_hints(function), inspect.signature(function)
    assert hints.pop("return") == signature.return_annotation
    assert hints == {key: one.annotation for key, one in signature.parameters.items()}


def test_the_hints_are_types():
    hints = typing.get_type_hints(worksheets.solve_queens)
    assert (hints["size"], hints["lang"]) == (int | str, str | None)
    assert hints["return"] is worksheets.QueensAnswer


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_takes_a_language(cli, command):
    outcome = cli(command, "--lang", "de", "--help")
    assert outcome.status == 0 and outcome.out.startswith("Aufruf") and "--lang" in outcome.out


def test_a_language_for_messages_is_used_and_checked(cli):
    assert "gibt es nicht" in cli("key lost.pdf --lang de").err
    assert "Bearbeiten Sie" in cli("new --lang de").out
    assert "Startwert 1" in cli("sudoku generate --size 4 --seed 1 --lang de").err
    assert cli("new --lang fr").err.startswith("--lang: 'fr'")


def test_the_value_of_another_flag_is_no_language(cli):
    assert cli("build --paper a9 --title --lang=de").err == cli("build --paper a9").err
    assert cli("templates --json=--lang de").err == cli("templates --json=1").err


@pytest.mark.parametrize("files", [["a"], "a", {1: b""}])
def test_files_must_be_named_bytes(files):
    assert [one.code for one in worksheets.check(TEXT, files)] == ["not-files"]
    assert codes(worksheets.render, TEXT, files) == ["not-files"]


@pytest.mark.parametrize("key", ["format", "seed", "lang", "duplex", "title", "coordinates"])
def test_a_number_too_long_to_print_is_a_problem(key):
    huge = 10**5000
    tasks = [{"exercise": "queens.place", "size": [huge], huge: 1}, {"exercise": huge}, huge]
    found = worksheets.check({key: huge, "task": tasks})
    assert {key, "size", "exercise"} <= {one.option for one in found}
    assert all(one.text("de") for one in found)
