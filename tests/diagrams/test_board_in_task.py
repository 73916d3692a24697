"""`[task.board]` in a `text` task."""

import json
from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf, svg
from tests.tasks import generated, table_of
from worksheets.model.exercise import View
from worksheets.model.records import as_table, from_table
from worksheets.puzzles.text import EXERCISE

BOARD = {"size": 5, "queens": "a5,b5", "arrows": "a5-c3", "labels": {"e1": 7}}


def recipe(*tasks, **top):
    return {**top, "task": [{"exercise": "text", **task} for task in tasks]}


def test_sheet_and_key_show_the_board_and_the_key_can_be_made_again():
    task = {"text": "Why not?", "lines": 2, "answer": "One row.", "board": BOARD}
    sheet, key = worksheets.build(recipe(task)).files
    for file in (sheet, key):
        [seen] = pdf.boards(file)
        assert seen.queens == {(0, 0), (0, 1)} and pdf.faults(file) == []
    assert "One row." in pdf.text(key) and "One row." not in pdf.text(sheet)
    assert worksheets.make_key(sheet).files[0].read_bytes() == key.read_bytes()


def test_each_board_is_exported_under_a_name_of_its_own():
    tasks = [{"board": {"size": 4, "queens": name}} for name in ("a4", "b4", "c4", "d4")]
    tasks[2]["lines"], tasks[3]["show"] = 1, "answer"
    files = worksheets.build(recipe(*tasks), figures="svg").files
    shown = [svg.board(file, 4, 4).pieces for file in files if file.suffix == ".svg"]
    assert shown == [{(0, column): "♛"} for column in range(4)]


def test_coordinates_and_language_come_from_the_sheet():
    own = {"queens": "a8", "labels": {"en": "b8=yes", "de": "b8=ja"}}
    tasks = {"board": own}, {"board": {"queens": "h1", "coordinates": "chess"}}
    made = worksheets.render(recipe(*tasks, coordinates="index", lang="de"), figures="svg")
    index = made["worksheet-figures/index.html"].decode()
    assert "steht auf (0|0)" in index and "„ja“" in index and "steht auf h1" in index


def test_a_record_without_a_board_is_stored_as_before():
    stored = json.loads(json.dumps(generated("text", {"text": "Hi"}, 0), default=as_table))
    assert stored == {"text": "Hi", "lines": 0, "answer": ""}
    assert from_table(EXERCISE.record, stored).board is None


@pytest.mark.parametrize(
    "damage",
    [{"rows": 0}, {"rows": 10**6}, {"holes": [[9, 9]]}, {"arrows": [[[0, 0], [0, 0]]]}, {"x": 1}],
)
def test_a_damaged_board_is_refused(damage):
    table = table_of(generated("text", {"board": BOARD}, 0))
    table["board"] |= damage
    with pytest.raises(worksheets.WorksheetError):
        EXERCISE.present(from_table(EXERCISE.record, table), View("en"))


def test_faults_are_reported_with_their_lines(cli):
    lines = ["[[task]]", 'exercise = "text"', "[task.board]", "size = 4", 'queens = "e5"']
    lines += ["arows = 1", "theme = 1", "[[task]]", 'exercise = "text"', 'board = "a1"']
    lines += ["[[task]]", 'exercise = "text"', 'board = { labels = "a1=漢" }']
    Path("r.toml").write_text("\n".join(lines), encoding="utf-8")
    outcome = cli("build r.toml")
    assert outcome.status == 2 and not Path("output").exists()
    for start in ("5: board.queens", "6: board.arows", "7: board.theme", "10: board", "13: board"):
        assert f"r.toml, line {start}: " in outcome.err


def test_a_board_too_large_for_the_page_is_refused(cli):
    Path("r.toml").write_text('[[task]]\nexercise = "text"\n[task.board]\nsize = 100')
    outcome = cli("build r.toml")
    assert outcome.status == 2 and "too small to read" in outcome.err
    assert "'worksheets board'" in outcome.err


def test_a_recipe_from_the_sheet_keeps_the_board(cli):
    tasks = {"text": "Why not?", "answer": "One row.", "board": BOARD}, {"board": {}}
    sheet, key = worksheets.build(recipe(*tasks)).files
    assert cli("new -o again.toml --from", sheet).status == 0
    again = worksheets.build("again.toml").files
    assert [file.read_bytes() for file in again] == [sheet.read_bytes(), key.read_bytes()]
