"""Each option is declared once, and every front shows and checks just that."""

import ast
import re
from pathlib import Path

import pytest

import worksheets
from worksheets import puzzles
from worksheets.base.messages import LANGUAGES
from worksheets.cli import general, puzzle_commands
from worksheets.compose.recipe.settings import Settings, TaskSettings

PACKAGE = Path(worksheets.__file__).parent
TYPES = {"integer", "choice", "flag", "text", "squares", "size", "file"}
COMMANDS = [
    *general.NAMES,
    *(f"{name} {verb}" for name in puzzles.NAMES for verb in puzzle_commands.command_names(name)),
]


def problems_with(name, option, value, **others):
    found = worksheets.check({"task": [{"exercise": name, option: value, **others}]})
    return {problem.code for problem in found if problem.option == option}


@pytest.mark.parametrize("name", puzzles.exercise_names())
def test_the_listed_values_are_those_that_the_check_takes(name, cli):
    unknown = {"unknown-choice", "out-of-range", "size-of-exercise", "side-out-of-range"}
    [english], [german] = (cli(f"exercises {name} --json --lang {x}").json for x in ("en", "de"))
    assert english["summary"] != german["summary"]
    for option, translated in zip(english["options"], german["options"], strict=True):
        key = option["name"]
        assert option["type"] in TYPES and option["label"] and translated["label"]
        assert option["summary"] != translated["summary"]
        assert option["type"] != "choice" or option["choices"]
        assert option["default"] is None or not problems_with(name, key, option["default"])
        for value in option.get("choices", ()):
            assert not problems_with(name, key, value) & unknown
        if "choices" in option:
            assert problems_with(name, key, 99) & unknown
        if option["type"] == "integer":
            # The longest head start needs the largest board.
            room = {"size": english["options"][0]["max"]} if key == "head_start" else {}
            assert not problems_with(name, key, option["min"])
            assert not problems_with(name, key, option["max"], **room)
        if "min" in option:
            assert problems_with(name, key, option["min"] - 1) & unknown
            assert problems_with(name, key, option["max"] + 1) & unknown


def test_templates_describe_themselves(cli):
    found = {item["name"]: item for item in cli("templates --json --lang de").json}
    assert found["sudoku-kids"]["ages"] == [8, 10] and found["sudoku-kids"]["puzzles"] == ["sudoku"]
    assert found["classroom-pack"]["title"] == "Damen, Springer und Sudoku"
    assert found["classroom-pack"]["puzzles"] == ["queens", "knight", "sudoku"]
    assert all(item["minutes"] > 0 for item in found.values())


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_command_has_help_in_every_language(cli, monkeypatch, command, lang):
    monkeypatch.setenv("LC_ALL", lang)
    outcome = cli(command, "--help")
    assert (
        outcome.status == 0
        and f"  worksheets {command}" in outcome.out
        and "{" not in outcome.out.replace("{n}", "")
    )


def test_no_shared_layer_names_a_puzzle_an_exercise_or_one_of_their_options():
    exercises = [name for name in puzzles.exercise_names() if puzzles.puzzle_of(name)]
    options = {key for name in exercises for key in puzzles.exercise(name).options.declared}
    # Every puzzle may have a size, a level and coordinates. The others are plain words too.
    general = {"size", "level", "coordinates", "puzzle", "text", "start", "goal", "squares"}
    general |= {"grid", "rule", "moves"}
    own = options - general - Settings.declared.keys() - TaskSettings.declared.keys()
    assert {"technique", "code_language"} <= own
    shared = [
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in (".py", ".toml")
        and path.parent.relative_to(PACKAGE).parts[:1] not in (("puzzles",), ("migrations",))
        and path.name not in ("option_types.py", "public_types.py")
    ]
    assert len(shared) > 50
    for path in shared:
        source = path.read_text(encoding="utf-8")
        # Not within a word, as in "variant".
        names = rf"(?<![a-z])(?:{'|'.join(puzzles.NAMES)})s?(?![a-z])"
        assert not re.findall(names, source, re.IGNORECASE), path
        nodes = ast.walk(ast.parse(source)) if path.suffix == ".py" else ()
        strings = {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert not strings & own, path
