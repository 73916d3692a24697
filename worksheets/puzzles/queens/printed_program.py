"""The backtracking program that pupils complete, and that the slides step through."""

from pathlib import Path
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.model.blocks import Code
from worksheets.model.programs import CodeLanguage, code_from, program_text
from worksheets.puzzles.queens.search_orders import Direction, SearchOrder

PROGRAMS = Path(__file__).parent / "programs"
_INDENT = "    "


class MethodLine(NamedTuple):
    text: str
    event: str = ""
    """The kind of snapshot of the search in which this line is the one that runs."""


def program(
    language: CodeLanguage, size: int, lang: str, direction: Direction, *, filled: bool
) -> Code:
    """Return the program for a board of this size, with its gaps."""
    order = SearchOrder(direction, language, messages("queens", lang))
    return code_from(_text(order, str(size)), filled=filled)


def _text(order: SearchOrder, size: str) -> str:
    far_edge = f"{order.on_the_board('+')}¦{order.across} + d <= N - 1"
    values = {
        "size": size,
        "fill": order.name("fill" if order.fills_rows else "fill_column"),
        "line": order.line,
        "across": order.across,
        "first_line": order.first_line,
        "next_line": order.next_line,
        "reach": order.ways_to_count_filled_lines[0],
        "end_of_range": order.end_of_range,
        "distance": order.say(f"distance.{order.direction}"),
        "first_edge": order.on_the_board("-"),
        "second_edge": far_edge,
        "is_full": "¦".join(order.ways_to_test_for_a_full_board),
    }
    return program_text(PROGRAMS, order.language, order.say, **values, **_squares_to_read(order))


def _squares_to_read(order: SearchOrder) -> dict[str, str]:
    """Return the code for the three squares that the test reads, with its gaps.

    The taught search prints some of the indices. The groups' searches print none, since an index
    that helps one group could be the answer of another.
    """
    if order.direction != "down":
        return {
            "straight": f"«{order.earlier_square()}»",
            "first_diagonal": f"«{order.earlier_square('-')}»",
            "second_diagonal": f"«{order.earlier_square('+')}»",
        }
    board, row, column = order.name("board"), order.earlier_line, order.across
    return {
        "straight": f"{board}[{row}][«{column}»]",
        "first_diagonal": f"{board}[«{row}»][«{column} - d»]",
        "second_diagonal": f"{board}[{row}][«{column} + d»]",
    }


def recursive_method(lang: str, *, skips_given_rows: bool) -> list[MethodLine]:
    """Return the lines of the pseudocode's method that fills a row."""
    say = messages("queens", lang)
    text = _text(SearchOrder("down", "pseudocode", say), size="N")
    code = code_from(text, filled=True, has_gaps=False)
    whole = "\n".join("".join(map(str, pieces)) for pieces in code.lines)
    *_, method, _main_program = whole.split("\n\n")
    head, if_solved, count, show, leave, loop, if_safe, place, recur, take_back = method.split("\n")
    lines = [
        MethodLine(head, "start"),
        MethodLine(if_solved),
        MethodLine(count, "solution"),
        MethodLine(show),
        MethodLine(leave),
    ]
    if skips_given_rows:
        lines += [
            MethodLine(_INDENT + say("slide.if_given")),
            MethodLine(2 * _INDENT + recur.strip()),
            MethodLine(leave),
        ]
    return [
        *lines,
        MethodLine(loop),
        MethodLine(if_safe),
        MethodLine(place, "place"),
        MethodLine(recur),
        MethodLine(take_back, "take-back"),
    ]
