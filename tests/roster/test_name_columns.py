import json
from pathlib import Path

import pytest

import worksheets
from tests.roster.test_signs import NAMES, rows
from tests.roster.writers import as_xlsx
from worksheets.base.problems import WorksheetError
from worksheets.cli.main import run
from worksheets.files.source import InputFile
from worksheets.roster import read_roster

UNCLEAR = rows("{i};{s};{s}by;{g}")
HEADED = "Nr;Sippe;Pate;Ruf;Level\n" + rows("{i};{s};Pat{g};{g};easy")


def read(data, *columns, class_name=None):
    data = data.encode() if isinstance(data, str) else data
    return read_roster(InputFile("list", data), class_name, columns)


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (UNCLEAR, "D B"),
        (UNCLEAR, "d b"),
        ("Maths 7b\n\n" + UNCLEAR + "Class average;;;", "D B"),
        (HEADED, "D B"),
        (HEADED, "Ruf Sippe"),
        (HEADED, "RUF B"),
        ("Sippe;Ruf\n" + rows("{s};{g}"), "Ruf Sippe"),
        ("Name;Alias\n" + rows("Other;{n}"), "Alias"),
        ("Name;Alias\n" + rows("Other;{n}"), "B"),
        ("B;A\n" + rows("{g};{s}"), "A B"),
        ("ID;Name\n" + rows("{n};Other"), "ID"),
        (rows("{s}, {g}"), "B A"),
        (rows("{n};;Pat {s}"), "A"),
    ],
    ids=range(13),
)
def test_the_chosen_columns_make_up_the_name(text, columns):
    roster = read(text, *columns.split())
    assert [pupil.name for pupil in roster.pupils][-6:] == NAMES
    is_lettered = text.startswith("B;A")
    assert len(roster.pupils) == (7 if is_lettered else 6)
    assert roster.remarks == () or is_lettered


def test_levels_classes_and_roles_still_count():
    text = "Ruf;Sippe;Level;Class;Role\nMia;Roth;hard;7a;Student\nTom;Park;;7b;Student\n"
    roster = read(text + "Pat;Anders;;7a;Teacher", "A", "B", class_name="7a")
    assert [pupil[:2] for pupil in roster.pupils] == [("Mia Roth", "hard")]


def test_the_letters_are_those_of_the_spreadsheet():
    roster = read(as_xlsx([[None, None, *name.split()] for name in NAMES]), "D", "C")
    assert roster.pupils[0].name == "Roth Mia"
    assert (roster.columns, roster.name_columns) == (
        ((2, "C", "", "Mia"), (3, "D", "", "Roth")),
        ("D", "C"),
    )


@pytest.mark.parametrize(
    ("text", "code", "listed"),
    [
        (UNCLEAR, "unclear-name-columns", "A ('3'), B ('Roth'), C ('Rothby') and D ('Mia')"),
        ("Nr;Wer\n" + rows("{i};{n}"), "no-name-heading", "A ('Nr') and B ('Wer')"),
    ],
)
def test_unclear_columns_are_for_the_teacher_to_choose(text, code, listed):
    with pytest.raises(WorksheetError) as caught:
        read(text)
    [problem] = caught.value.problems
    assert problem.code == code
    assert "name_columns" in problem.text() and listed in problem.text()


def test_a_list_with_nothing_to_choose_from():
    with pytest.raises(WorksheetError, match="contains no names"):
        read("Class 7b\nTotal: 0", "B")


@pytest.fixture
def class_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text(HEADED)


def test_each_front(class_list, capsys):
    assert run(["roster", "list.csv", "--name-columns", "D, B", "--json"]) == 0
    assert [pupil["name"] for pupil in json.loads(capsys.readouterr().out)["pupils"]] == NAMES
    assert worksheets.read_roster("list.csv", name_columns=["Ruf", "B"]).pupils[0].name == NAMES[0]
    recipe = 'roster = "list.csv"\nname_columns = ["D", "B"]\n[[task]]\nexercise = "knight.moves"'
    Path("r.toml").write_text(recipe)
    assert "from 'Mia Roth' to 'Ali Khan'" in worksheets.build("r.toml").notices[-1]
    result = worksheets.sheet("knight", "moves", roster="list.csv", name_columns="B,D")
    assert "from 'Roth Mia' to 'Khan Ali'" in result.notices[-1]


@pytest.mark.parametrize("command", ["roster", "build --roster", "queens sheet --roster"])
@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("B,X", "--name-columns: list.csv has no column 'X'. It has A ('Nr'), B ('Sippe')"),
        ("Vorname", "--name-columns: list.csv has no column 'Vorname'."),
        ("B,,C", "--name-columns: 'B,,C' is no list of columns."),
    ],
)
def test_a_column_that_is_not_there(class_list, capsys, command, typed, message):
    assert run([*command.split(), "list.csv", "--name-columns", typed]) == 2
    assert message in " ".join(capsys.readouterr().err.split())


@pytest.mark.parametrize(
    ("typed", "code"),
    [("B", "name-columns-need-roster"), (2, "not-name-columns"), ([], "not-name-columns")],
)
def test_in_a_recipe(typed, code):
    [problem] = worksheets.check({"name_columns": typed, "task": [{"exercise": "knight.moves"}]})
    assert (problem.code, problem.option) == (code, "name_columns")
