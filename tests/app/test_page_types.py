"""The page's types are written from the Python."""

import runpy
from pathlib import Path
from typing import Literal, NotRequired, TypedDict

import pytest

from worksheets.app.bridge.request import Table

TOOL = Path(__file__).parents[2] / "tools/write_page_types.py"


class Seat(TypedDict):
    place: tuple[int, float] | None


class Row(Seat):
    """A row."""

    kinds: list[Literal["a", "b"]]
    """Its kinds."""
    tasks: NotRequired[dict[str, Table]]


@pytest.fixture(scope="module")
def tool():
    return runpy.run_path(str(TOOL))


def test_the_pages_types_are_up_to_date(tool):
    written = tool["TARGET"].read_text(encoding="utf-8")
    assert written == tool["source"](), "Run: python tools/write_page_types.py"


def test_a_typed_dict_becomes_an_interface_with_its_base_and_its_comments(tool):
    declarations = tool["Declarations"]()
    assert declarations.translate(list[Row]) == "Row[]"
    assert declarations.by_name == {
        "Seat": "export interface Seat {\n  place: [number, number] | null;\n}",
        "Row": "/** A row. */\nexport interface Row extends Seat {\n  /** Its kinds. */\n"
        '  kinds: ("a" | "b")[];\n  tasks?: Record<string, Table>;\n}',
    }


def test_a_type_that_json_lacks_is_refused(tool):
    with pytest.raises(TypeError, match="no translation"):
        tool["Declarations"]().translate(set[str])
