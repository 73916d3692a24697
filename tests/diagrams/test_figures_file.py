"""`worksheets figures`"""

import json
from pathlib import Path

import pytest

import worksheets
from tests.readback import svg


def write(*figures, top="", name="talk.toml"):
    tables = [
        "[[figure]]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in table.items())
        for table in figures
    ]
    Path(name).write_text(top + "".join(tables), encoding="utf-8")


def board(name, **options):
    return {"name": name, "draw": "board", **options}


def on_disk():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def test_each_figure_is_what_its_command_draws_in_the_shared_look(cli):
    tour = {"name": "b.PNG", "draw": "Knight", "size": 5, "width": "30mm"}
    write(board("a", queens="b7"), tour, top='theme = "color"\nwidth = 70\nlang = "de"\n')
    files = cli("figures talk.toml -o deep/images --json").json["files"]
    first, second = map(Path, files)
    assert (first, second.name) == (Path("deep/images/a.svg"), "b.PNG")
    assert svg.board(first, 8, 8).pieces == {(1, 1): "♛"}
    look = {"theme": "color", "lang": "de"}
    assert first.read_bytes() == worksheets.draw_board(queens="b7", width=70, **look).to_bytes()
    assert second.read_bytes() == worksheets.draw_knight(5, width=30, **look).to_bytes("png")
    assert cli("figures talk.toml -o deep/images --lang en").status == 0
    assert "A queen stands on b7" in first.read_text(encoding="utf-8")


def test_other_files_are_found_from_its_folder(cli):
    Path("course").mkdir()
    Path("course/look.toml").write_text('[colors]\ndark = "#123456"')
    Path("course/p.txt").write_text("12.43..22..34.21")
    grid = {"name": "s", "draw": "sudoku", "puzzle": "p.txt"}
    typed = grid | {"name": "t", "puzzle": "12.43..22..34.21"}
    write(board("a"), grid, typed, top='theme = "look.toml"\n', name="course/talk.toml")
    a, s, t = map(Path, cli("figures course/talk.toml --json").json["files"])
    assert b"#123456" in a.read_bytes() and s.read_bytes() == t.read_bytes()


def test_nothing_is_replaced_without_an_output(cli):
    write(board("a.svg"))
    made = [Path(cli("figures talk.toml --json").json["files"][0]) for _ in range(2)]
    assert made == [Path("output/talk/a.svg"), Path("output/talk-2/a.svg")]


def test_a_shorter_series_leaves_no_old_steps_and_other_files_stay(cli):
    for size in ("4x5", "3x4"):
        write({"name": "t[1].svg", "draw": "knight", "size": size, "steps": True})
        assert cli("figures talk.toml -o .").status == 0
    steps = {f"t[1]-step-{n:03}.svg" for n in range(1, 13)}
    assert {path.name for path in Path().iterdir()} == steps | {"talk.toml"}


def test_all_faults_are_reported_with_their_lines(cli):
    write(
        board("a.svg", queens="z9"),
        {"name": "A.svg", "draw": "queen"},
        {"draw": "queens", "queens": "k1"},
        {"name": "s.svg", "draw": "sudoku", "puzle": "1"},
        top='theme = "colour"\nwidht = 3\n',
    )
    outcome = cli("figures talk.toml")
    places = sorted(line.split(": ")[:2] for line in outcome.err.splitlines())
    wanted = {1: "theme", 2: "widht", 6: "queens", 8: "name", 9: "draw", 10: "name"}
    wanted |= {12: "queens", 13: "puzzle", 16: "puzle"}
    assert places == sorted([f"talk.toml, line {n}", key] for n, key in wanted.items())
    assert outcome.status == 2 and not Path("output").exists()


@pytest.mark.parametrize(
    "name",
    [
        *("../a.svg", "sub/a.svg", "..\\a.svg", "C:a.svg", "..", "", "a.svg ", ".svg", "a?.svg"),
        *("a\x1b.svg", "NUL.svg", "com1.x.png", "aux", "a.jpg", "ü" * 120 + ".svg", 7),
    ],
)
def test_a_name_must_stay_in_the_folder_and_work_everywhere(cli, name):
    write(board("fine.svg"), board(name))
    before, outcome = on_disk(), cli("figures talk.toml -o images")
    assert outcome.status == 2 and outcome.err.startswith("talk.toml, line 5: name: ")
    assert on_disk() == before and "\x1b" not in outcome.err


@pytest.mark.parametrize(
    ("first", "name"),
    [
        (board("a"), "A.SVG"),
        (board("ü.svg"), "u\u0308.svg"),
        ({"name": "s.svg", "draw": "queens", "size": 4, "steps": True}, "s-step-002.svg"),
    ],
)
def test_names_cannot_clash(cli, first, name):
    write(first, board(name))
    outcome = cli("figures talk.toml")
    assert outcome.status == 2 and "an earlier figure" in outcome.err


@pytest.mark.parametrize(
    ("last", "status"),
    [
        (board("b.png", dpi=90_000), 2),
        (board("taken.svg"), 2),
        ({"name": "b.svg", "draw": "queens", "size": 3}, 1),
    ],
)
def test_a_failed_run_changes_no_file(cli, last, status):
    Path("images/taken.svg").mkdir(parents=True)
    Path("images/a.svg").write_text("mine")
    write(board("a.svg"), last)
    before = on_disk()
    assert cli("figures talk.toml -o images").status == status and on_disk() == before


@pytest.mark.parametrize("text", ["", "figure = 3", "figure = [1]", '[figure]\nname = "a"'])
def test_a_file_without_figures_says_how_to_add_one(cli, text):
    Path("talk.toml").write_text(text)
    outcome = cli("figures talk.toml")
    assert outcome.status == 2 and "[[figure]]" in outcome.err
