import re
import runpy
from pathlib import Path

import pytest
from mypy import api

ROOT = Path(__file__).parent.parent.parent
PROGRAM = """
import worksheets
worksheets.build("sudoku-kids", lang="de", copies=3, code_language="java").files[0].name
worksheets.sheet("sudoku", level="hard", per_page=2, size=6, tiles=True)
worksheets.render({"task": []}, {"a.csv": b""}, roster="a.csv")["a.pdf"].decode()
worksheets.solve_queens(6, all=True).count + len(worksheets.draw_knight("5x6", closed=True))
worksheets.build(copys=3)
worksheets.build(paper="a7")
worksheets.sheet("sudoku", levle="hard")
worksheets.sheet("sudoku", level="hrd")
worksheets.solve_sudoku("12.43..22..34.21")[0].solutoin
"""


def test_the_types_are_those_of_the_declarations():
    script = runpy.run_path(str(ROOT / "tools/write_types.py"))
    for path, text in script["sources"]().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python tools/write_types.py"


@pytest.mark.slow
def test_mypy_catches_a_misspelt_option_or_level(monkeypatch):
    monkeypatch.setenv("MYPYPATH", str(ROOT))
    Path("program.py").write_text(PROGRAM)
    flags = ["--follow-imports=silent", "--no-site-packages", "--ignore-missing-imports"]
    report = api.run(["program.py", *flags])[0]
    assert re.findall(r"program.py:(\d+): error", report) == ["7", "8", "9", "10", "11"], report
