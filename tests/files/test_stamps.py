"""A stamp tells sheets apart that have the same title and the same seed."""

from pathlib import Path

import pytest

import worksheets
from tests.files.test_ownership import assert_is_spared, both_kinds, in_the_way, sheet


@both_kinds
@pytest.mark.parametrize("options", [{}, {"test": True}, {"no_records": True}])
def test_the_key_to_a_sheet_that_looks_the_same(end, options):
    sheet(f"a{end}", level="beginner", **options)
    sheet(f"b{end}", level="easy", **options).files[1].replace(f"a-key{end}")
    assert_is_spared(f"a-key{end}", f"a{end}")


def test_a_sheet_with_a_keys_name_and_title():
    sheet("a.pdf", title="A", key="none")
    sheet("a-key.pdf", title="A: answer key", key="none")
    assert in_the_way(sheet, "a.pdf", 2) == ["a-key.pdf"]


def test_a_series_of_tests_without_keys():
    assert len([sheet("a", seed, series=1, test=True, key="none") for seed in (1, 2)][1].files) == 1


def test_a_key_made_again_belongs_to_its_sheet():
    sheet("a.pdf", 2).files[1].unlink()
    assert worksheets.make_key("a.pdf", output="./").files == [Path("a-key.pdf")]
    assert len(sheet("a.pdf").files) == 2


def test_a_key_made_again_into_a_folder_never_pairs_with_another_sheet():
    sheet("keys/a.pdf", key="none")
    [key] = worksheets.make_key(sheet("a.pdf", 2).files[0], output="keys/").files
    assert key == Path("keys/a-seed-2-key.pdf")
