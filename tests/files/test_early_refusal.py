"""An edited file is refused before a long build, and not after it."""

from pathlib import Path

import pytest

import worksheets
from tests.files.test_ownership import sheet


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.docx", {}),
        ("a-key.docx", {}),
        ("a-hints.docx", {"hint_cards": True}),
        ("a-02.docx", {"series": 2}),
        ("a-02-key.docx", {"series": 2}),
        ("a-figures/index.html", {"figures": "svg"}),
        ("a-figures/task-01-sudoku-solve-answer.svg", {"figures": "svg"}),
    ],
)
def test_no_puzzle_is_made_for_a_run_that_will_be_refused(monkeypatch, name, options):
    assert Path(name) in sheet("a.docx", **options).files
    Path(name).write_bytes(Path(name).read_bytes() + b"mine")
    monkeypatch.setattr("worksheets.api.sheets.rendered", lambda *_: pytest.fail("It was built."))
    with pytest.raises(worksheets.WorksheetError, match=Path(name).name):
        sheet("a.docx", **options)
