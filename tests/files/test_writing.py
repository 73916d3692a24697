import sys
from pathlib import Path

import pytest

import worksheets


def names(result):
    return [path.name for path in result.files[:2]]


def test_without_a_name_nothing_is_replaced():
    first = worksheets.sheet("queens")
    kept = [path.read_bytes() for path in first.files]
    second = worksheets.sheet("queens", figures="svg")
    assert names(first) == ["queens.pdf", "queens-key.pdf"] and first.seed != second.seed
    assert names(second) == ["queens-2.pdf", "queens-2-key.pdf"]
    assert second.files[2].parent == Path("output/queens-2-figures")
    assert [path.read_bytes() for path in first.files] == kept


def test_a_lone_key_or_folder_of_figures_keeps_its_name_taken():
    Path("output/queens-2-figures").mkdir(parents=True)
    Path("output/Queens-Key.pdf").write_text("yesterday's")
    assert names(worksheets.sheet("queens", key="none")) == ["queens-3.pdf"]


def test_a_name_replaces_the_whole_set_and_spares_other_files():
    worksheets.sheet("queens", count=3, output="a.pdf", figures="png")
    Path("a-figures/task-01a-queens-complete-question-mine.svg").write_text("mine")
    result = worksheets.sheet("queens", count=1, output="a.pdf", figures="svg", key="append")
    left = {path for path in Path().rglob("*") if path.is_file()}
    assert left == {*result.files, Path("a-figures/task-01a-queens-complete-question-mine.svg")}
    assert "Removed a-key.pdf" in result.notices[0]


def test_a_shorter_series_leaves_no_old_steps():
    worksheets.draw_knight(5, steps=True).save("t[1].svg")
    files = worksheets.draw_knight("3x4", steps=True).save("t[1].svg")
    assert sorted(Path().iterdir()) == files and files[-1].name == "t[1]-step-012.svg"


def test_the_same_seed_gives_the_same_bytes_in_any_process(process):
    run = process("build --seed 5 --figures svg -o b/x.pdf", env={"PYTHONHASHSEED": "99"})
    files = worksheets.build(seed=5, figures="svg", output="a/x.pdf").files
    assert run.wait() == 0
    for path in files:
        assert path.read_bytes() == Path("b", *path.parts[1:]).read_bytes()


def test_a_stranger_under_the_keys_name_stays_and_old_figures_are_reported():
    Path("a-key.pdf").write_text("mine")
    Path("a-figures").mkdir()
    of_key, of_figures = worksheets.build("queens-12", output="a.pdf").notices
    assert Path("a-key.pdf").read_text() == "mine" and "a-key.pdf does not belong" in of_key
    assert "a-figures belong to an earlier" in of_figures


def test_a_key_made_again_never_pairs_with_another_sheet():
    worksheets.sheet("queens", seed=1, key="none")
    old = worksheets.sheet("queens", seed=2, output="old/queens.pdf").files[0]
    assert names(worksheets.make_key(old)) == ["queens-seed-2-key.pdf"]
    assert names(worksheets.make_key("output/queens.pdf")) == ["queens-key.pdf"]


def test_a_hopeless_place_is_refused_before_any_work(cli, monkeypatch):
    monkeypatch.delattr("worksheets.api.rendering.compose")
    Path("f").touch()
    assert "is a file, not a folder" in cli("sudoku sheet -o f/deeper/x.pdf").err


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    Path("r.toml").write_text('output = "~/x.pdf"\n[[task]]\nexercise = "knight.moves"')
    assert worksheets.build("r.toml").files[0] == tmp_path / "home/x.pdf"
    assert worksheets.make_key("~/x.pdf", output="~/k.pdf").files == [tmp_path / "home/k.pdf"]


HANDOUT = {"task": [{"exercise": "text", "text": "Hello"}]}


@pytest.mark.parametrize("folder", ["handouts/", "handouts/.", "there", "there/", ".", "3.1/"])
def test_a_folder_gets_the_usual_name_and_loses_nothing(folder):
    Path("there").mkdir()
    files = [worksheets.build(HANDOUT, output=folder).files for _ in range(2)]
    assert files == [[Path(folder, "worksheet.pdf")], [Path(folder, "worksheet-2.pdf")]]


def test_every_command_takes_a_folder(cli):
    for words in ("queens sheet --count 1", "queens draw --size 4", "new queens-12"):
        assert cli(words, "-o", "handouts/").status == 0
    endings = sorted(path.suffix for path in Path("handouts").iterdir())
    assert endings == [".pdf", ".pdf", ".svg", ".toml"]
    assert list(worksheets.render(HANDOUT, output="handouts/")) == ["worksheet.pdf"]


def test_a_folder_with_a_files_name_is_refused(cli):
    Path("a.pdf").mkdir()
    assert "a.pdf is a folder" in cli("build -o a.pdf").err


@pytest.mark.parametrize("name", ["Week 3.1", "Kl.7b", "Mr. Smith", "24.12.2026", "Dr.Meier"])
def test_a_dot_in_a_name_is_no_ending(name):
    for typed in (name, f"{name}.pdf"):
        assert worksheets.build(HANDOUT, output=typed).files == [Path(f"{name}.pdf")]
    assert list(worksheets.render(HANDOUT, output=name)) == [f"{name}.pdf"]


@pytest.mark.skipif(sys.platform != "win32", reason="other systems take these names")
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Week 3: knights", "name-character"),
        ("why?/a.pdf", "name-character"),
        ("con.pdf", "name-reserved"),
        ("Q:/a.pdf", "cannot-write"),
    ],
)
def test_a_name_that_windows_does_not_take(name, code):
    with pytest.raises(worksheets.WorksheetError) as error:
        worksheets.build(HANDOUT, output=name)
    assert [one.code for one in error.value.problems] == [code] and not list(Path().iterdir())
