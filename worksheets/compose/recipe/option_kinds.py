"""The kinds of option that shape a sheet: points, grades, groups, rerolls and questions."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from worksheets.base.limits import MOST_IN_A_SERIES
from worksheets.base.problems import choose, quoted, refusal
from worksheets.compose.recipe.grade_scales import SCALES, Scale
from worksheets.model.options import Option, TypedText
from worksheets.model.points import MOST_POINTS, number_in, points_in

if TYPE_CHECKING:  # Every command loads this module, and most need no blocks or fonts.
    from worksheets.model.questions import OwnQuestion

MOST_GROUPS = 26
MOST_GRADES = 30
MOST_QUESTIONS = 26
LONGEST_LABEL = 20
LONGEST_QUESTION = 2000
_MOST_REROLLS = 1000
_MOST_NAME_COLUMNS = 10

BY_LEVEL = ("level",)
"""The value of `groups` that makes a group of the pupils at each level."""


def _words(typed: object) -> list[str]:
    """Return the items of a list, or of one text with commas."""
    items = typed if isinstance(typed, list | tuple) else [typed]
    if not all(type(item) in (str, int) for item in items):
        raise refusal("not-text", value=quoted(typed))
    return [word.strip() for item in items for word in str(item).split(",")]


class PointsOption(Option[float | None]):
    """A number of points, in whole or half points."""

    kind = "text"
    annotation = "float | str"
    placeholder = "integer"

    def parse(self, typed: object) -> float:
        points = points_in(typed)
        if points is None:
            raise refusal("not-points", value=quoted(typed), most=MOST_POINTS)
        return points


class Grades(Option[Scale | None]):
    """A scale of marks, by its name or as a table of marks and their least percentages."""

    kind = "choice"
    annotation = "str | Mapping[str, float]"
    takes_table = True
    choices = tuple(SCALES)

    def parse(self, typed: object) -> Scale:
        if not isinstance(typed, Mapping):
            return SCALES[choose(None, typed, SCALES)]
        scale = {}
        for typed_mark, typed_least in typed.items():
            mark = str(typed_mark).strip()
            least = number_in(typed_least)
            if least is None or not 0 <= least <= 100 or not 0 < len(mark) <= LONGEST_LABEL:
                raise refusal("not-a-grade", value=quoted(mark), limit=LONGEST_LABEL)
            scale[mark] = least
        percentages = set(scale.values())
        are_all_different = len(percentages) == len(typed)
        if 0 not in percentages or not are_all_different or len(typed) > MOST_GRADES:
            raise refusal("not-a-scale", limit=MOST_GRADES)
        best_first = sorted(scale, key=lambda mark: scale[mark], reverse=True)
        return tuple((mark, scale[mark]) for mark in best_first)

    def printed(self, value: Scale | None) -> Iterable[str]:
        return (mark for mark, _ in value or ())


def _is_group_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_LABEL and name.isprintable()


class Group(Option[str]):
    """The name of the one group that a task is for. It is empty if the task is for everyone."""

    kind = "text"
    annotation = "str | int"

    def __init__(self) -> None:
        super().__init__("")

    def parse(self, typed: object) -> str:
        names = _words(typed)
        if names == [""]:
            return ""
        if len(names) != 1 or not _is_group_name(names[0]):
            raise refusal("not-one-group", value=quoted(typed), limit=LONGEST_LABEL)
        return names[0]


class Groups(Option[tuple[str, ...] | None]):
    """The names of the groups, or the word "level"."""

    kind = "text"
    annotation = "str | Sequence[str]"

    def parse(self, typed: object) -> tuple[str, ...]:
        names = _words(typed)
        folded = [name.casefold() for name in names]
        if folded == list(BY_LEVEL):
            return BY_LEVEL
        are_names = all(_is_group_name(name) for name in names)
        are_all_different = len(set(folded)) == len(names)
        if not are_names or not are_all_different or not 1 <= len(names) <= MOST_GROUPS:
            raise refusal("not-groups", value=quoted(typed), most=MOST_GROUPS, limit=LONGEST_LABEL)
        return tuple(names)

    def printed(self, value: tuple[str, ...] | None) -> Iterable[str]:
        return value or ()


class SheetNumbers(Option[tuple[int, ...]]):
    """The numbers of the sheets in a series that have a task. With none, every sheet has it."""

    kind = "text"
    annotation = "str | int | Sequence[int]"

    def __init__(self) -> None:
        super().__init__(())

    def parse(self, typed: object) -> tuple[int, ...]:
        words = [word for item in _words(typed) for word in item.split()]
        numbers = {int(word) if re.fullmatch("[0-9]{1,3}", word) else 0 for word in words}
        if not all(1 <= number <= MOST_IN_A_SERIES for number in numbers):
            raise refusal("not-sheet-numbers", value=quoted(typed), most=MOST_IN_A_SERIES)
        return tuple(sorted(numbers))


class NameColumns(Option[tuple[str, ...] | None]):
    """The letters or headings of a class list's columns. In a list, a heading may have commas."""

    kind = "text"
    annotation = "str | Sequence[str]"

    def parse(self, typed: object) -> tuple[str, ...]:
        names = typed.split(",") if isinstance(typed, str) else typed
        if not isinstance(names, list | tuple) or not 0 < len(names) <= _MOST_NAME_COLUMNS:
            raise refusal("not-name-columns", value=quoted(typed))
        if not all(isinstance(name, str) and name.strip() for name in names):
            raise refusal("not-name-columns", value=quoted(typed))
        return tuple(name.strip() for name in names)


class Reroll(NamedTuple):
    """A request for another puzzle."""

    number: int | None
    """The task's number as it is printed, or None if the request stands in that task."""
    part: int | None
    """The part's index, or None for every part."""
    typed: str
    order: int = 0
    """The place among the sheet's rerolls, from 1. A task's own have 0, and so come first."""


_TASK_NUMBER = r"(?P<task>[0-9]{1,4})\.? ?"
_PART = r"(?:(?P<letter>[a-z])|(?P<digits>[0-9]{1,5}))?\)?"


class Rerolls(Option[tuple[Reroll, ...]]):
    """A list of tasks and parts such as "3b", or within a task of parts such as "b"."""

    kind = "text"
    annotation = "str | int | Sequence[str | int]"
    repeats = True

    def __init__(self, *, names_task: bool) -> None:
        super().__init__(())
        self._pattern = _TASK_NUMBER + _PART if names_task else _PART
        self._example = "3b" if names_task else "b"

    def parse(self, typed: object) -> tuple[Reroll, ...]:
        words = _words(typed)
        if len(words) > _MOST_REROLLS:
            raise refusal("too-many-rerolls", limit=_MOST_REROLLS)
        return tuple(self._parse_one(word) for word in words)

    def _parse_one(self, word: str) -> Reroll:
        found = re.fullmatch(self._pattern, word.lower())
        if not found or not any(found.groups()) or found["digits"] == "0":
            raise refusal("not-a-part", value=quoted(word), example=self._example)
        number = found.groupdict().get("task")
        part = None
        if found["letter"]:
            part = ord(found["letter"]) - ord("a")
        elif found["digits"]:
            part = int(found["digits"]) - 1
        return Reroll(int(number) if number else None, part, word)


class Questions(Option[tuple["OwnQuestion", ...]]):
    """A teacher's own words for each of a task's questions."""

    kind = "text"
    annotation = "str | bool | Sequence[str | bool]"
    repeats = True

    def __init__(self) -> None:
        super().__init__(())

    def parse(self, typed: object) -> tuple["OwnQuestion", ...]:
        texts = typed if isinstance(typed, list | tuple) else [typed]
        if len(texts) > MOST_QUESTIONS:
            raise refusal("too-many-questions", count=MOST_QUESTIONS)
        return tuple(self._parse_one(text) for text in texts)

    def _parse_one(self, typed: object) -> "OwnQuestion":
        if typed is True:
            return True
        text = TypedText(LONGEST_QUESTION, "").parse(typed).strip()
        # The command line has only words.
        return True if text.casefold() == "true" else text

    def printed(self, value: tuple["OwnQuestion", ...]) -> Iterable[str]:
        return [text for text in value if text is not True]
