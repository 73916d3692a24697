"""What the Sudoku templates print, and in which order."""

import math
import re

import pytest

import worksheets
from tests.readback import pdf


def words_of_pages(path):
    return [" ".join(text.split()) for text in pdf.page_texts(path)]


@pytest.mark.slow
def test_the_folded_booklet_teaches_hidden_singles_before_its_first_puzzle():
    [book] = worksheets.build(
        "sudoku-booklet", seed=41, lang="en", paper="a4", layout="booklet", key="append"
    ).files
    [page] = [text for text in words_of_pages(book) if "Hidden single" in text]
    assert 0 <= page.find("Hidden single") < page.find("Fill in the empty cells")


@pytest.mark.slow
def test_the_key_of_the_lesson_lists_candidates_line_by_line_and_counts_the_tables():
    key = worksheets.build("sudoku-lesson", seed=41, lang="en", paper="a4").files[1]
    lines = [line for text in pdf.page_texts(key) for line in text.splitlines()]
    cells_per_line = [len(re.findall(r"r\dc\d:\s\d", line)) for line in lines]
    assert [count for count in cells_per_line if count] == [1] * 6
    assert f"{math.factorial(9):,} tables" in " ".join(words_of_pages(key))


def test_in_large_print_the_childrens_question_shares_a_page_with_its_grid():
    sheet = worksheets.build(
        "sudoku-kids", seed=41, lang="en", paper="letter", theme="large-print"
    ).files[0]
    [page] = [text for text in words_of_pages(sheet) if "Tell the owl" in text]
    assert "Who is in the wrong room?" in page
