"""The size of the cells that children draw in."""

import pdfplumber
import pytest

import worksheets
from tests.readback import pdf


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_childrens_grids_have_cells_of_12_mm(paper):
    [sheet] = worksheets.sheet("ant", "leave", theme="junior", paper=paper, key="none").files
    with pdfplumber.open(sheet) as document:
        frames = [r for page in document.pages for r in page.rects if r["stroke"]]
    sides = [r["width"] / 4 / pdf.MM for r in frames if 100 < r["width"] < r["height"] + 0.1]
    assert [round(side) for side in sides] == [12] * 3
