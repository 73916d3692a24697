from pathlib import Path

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
    Path("a-figures/notes.txt").write_text("mine")
    result = worksheets.sheet("queens", count=1, output="a.pdf", figures="svg", key="append")
    left = {path for path in Path().rglob("*") if path.is_file()}
    assert left == {*result.files, Path("a-figures/notes.txt")}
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
