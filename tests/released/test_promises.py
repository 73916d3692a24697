"""What a release offered keeps working. Its folder stands for what users keep: never change it."""

import json
import re
import tomllib
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

import worksheets
from tests.checkers import knight, queens
from tests.readback import pdf
from tests.released import surface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))


def stored(pattern):
    found = [path for release in RELEASES for path in sorted(release.glob(pattern))]
    assert found
    return pytest.mark.parametrize("path", found, ids=lambda path: path.name)


def losses(old, new, where=""):
    """What is gone or different. Tables may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old:
            if key in new:
                yield from losses(old[key], new[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{where}/{index}")
    elif old != new:
        yield f"{where} was {old!r} and is {new!r}"


@stored("surface.json")
@pytest.mark.parametrize("part", ["flags", "runs", "exercises", "names"])
def test_nothing_that_programs_rely_on_is_lost(path, part):
    old = json.loads(path.read_text(encoding="utf-8"))[part]
    assert list(losses(old, getattr(surface, part)())) == []


@stored("surface.json")
def test_every_released_flag_is_tried(path):
    released = json.loads(path.read_text(encoding="utf-8"))
    tried = {word.split("=")[0] for words in released["runs"] for word in words.split()}
    flags = {flag for command in released["flags"].values() for flag in command}
    assert flags - tried == {"-h", "--help", "--json", "--version"}


def test_help_and_version(cli):
    assert cli("--version").out == f"worksheets {worksheets.__version__}\n"
    assert cli("knight draw -h").out == cli("knight draw --help").out != ""


def test_the_loose_forms_that_python_callers_use():
    assert worksheets.solve_queens("6", all=1, queens=[(0, 1)], lang="DE").count == 1
    assert worksheets.solve_queens(size=8, queens=["a8", "1:4"], all=None).count == 1
    assert worksheets.solve_knight((5, 6), start=(0, 0), path=None).path[0] == (0, 0)
    assert worksheets.solve_knight(size=[5, 6], path=[[0, 0], "c4"]).path[:2] == [(0, 0), (1, 2)]
    Path("own.txt").write_text(surface.PUZZLE)
    for puzzle in (Path("own.txt"), "own.txt", [surface.PUZZLE], (surface.PUZZLE,)):
        assert worksheets.solve_sudoku(puzzle=puzzle)[0].status == "unique"
    drawing = worksheets.draw_sudoku(surface.PUZZLE, width=50.5, theme=Path("color"), font=None)
    assert b'width="50.50mm"' in drawing.to_bytes(kind="SVG") and list(drawing.notices) == []
    assert worksheets.draw_knight(5).details == {"taken_back": 0}
    result = worksheets.sheet("Knight", ("moves",), size=5, output=Path("k"), lang=None, duplex=1)
    assert result == worksheets.Result([Path("k.pdf"), Path("k-key.pdf")], result.seed, [])
    [notice] = worksheets.sheet("queens", exercise="place", size=4, copies="2").notices
    assert isinstance(notice, str) and json.dumps(notice) == f'"{notice}"'
    with pytest.raises(worksheets.NoSolutionError, match="3×3"):
        worksheets.draw_queens(3)
    with pytest.raises(TypeError):
        worksheets.solve_queens(8, colour="red")
    assert str(worksheets.WorksheetError("my own words")) == "my own words"


def answers(path):
    """What stands on each board that holds something. A queen is a queen in either colour."""
    return Counter(
        (
            frozenset(board.texts.items()),
            frozenset(board.pieces.items() if len(board.boxes) > 1 else board.queens),
        )
        for board in pdf.boards(path)
        if board.texts or board.pieces
    )


def is_a_further_solution(texts, pieces):
    """A key may show more of the answers to a task that has several."""
    route = [square for square, _ in sorted(texts, key=lambda item: int(item[1]))]
    if route:
        return not pieces and len(route) > 1 and all(knight.is_jump(*p) for p in pairwise(route))
    return queens.is_solution(pieces, len(pieces))


def outline(path):
    """The pupils' names and the tasks' numbers. A task's heading may be reworded."""
    return [re.sub(r"^(\d+) .*", r"\1", title) for title, _ in pdf.bookmarks(path)]


FOURTH_EXAMPLE = (frozenset(), frozenset(enumerate((1, 4, 6, 0, 2, 7, 5, 3))))
"""For "Place 8 queens", 0.1.0 showed four of the 92 solutions. A key now shows three."""


@stored("*-key.pdf")
def test_a_stored_pdf_gives_the_same_answers(path):
    [key] = worksheets.make_key(str(path).replace("-key.pdf", ".pdf")).files
    old, new = answers(path), answers(key)
    assert old and old - new <= Counter([FOURTH_EXAMPLE])
    assert all(is_a_further_solution(*board) for board in new - old)
    assert outline(key) == outline(path)


@stored("format-1.toml")
def test_a_stored_recipe_keeps_its_meaning(path):
    old, new = pdf.records(path.with_suffix(".pdf")), pdf.records(worksheets.build(path).files[0])
    for key in ("seed", "title", "subtitle", "lang", "paper", "shows_level", "tasks"):
        assert list(losses(old[key], new[key], key)) == []
    # Its theme leaves the width of the box lines to the default.
    assert list(losses(old["theme"], new["theme"])) == ["/lines/box was 1.8 and is 2.0"]
    for before, after in zip(old["sheets"], new["sheets"], strict=True):
        assert before["name"] == after["name"]
        assert list(map(len, before["tasks"])) == list(map(len, after["tasks"]))


@stored("templates/*.toml")
def test_a_copied_template_still_builds(path):
    tasks = tomllib.loads(path.read_text(encoding="utf-8"))["task"]
    sheet = worksheets.build(path, seed=1, key="none").files[0]
    printed = [task["exercise"] for task in pdf.records(sheet)["tasks"]]
    assert printed == [task["exercise"] for task in tasks] and pdf.faults(sheet) == []


@stored("themes/*.toml")
def test_a_copied_theme_is_applied_whole(path):
    sheet = worksheets.sheet("sudoku", theme=path).files[0]
    theme = tomllib.loads(path.read_text(encoding="utf-8"))
    assert list(losses(theme, pdf.records(sheet)["theme"])) == []
    assert theme["lines"].get("grid", 0.5) in {
        round(width, 2) for width, _ in pdf.strokes(pdf.opened(sheet)[0])
    }
