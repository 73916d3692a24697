"""The kinds of option that shape a sheet: points, grades, groups, rerolls and questions."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from worksheets.base.problems import choose, quoted, refusal
from worksheets.model.options import Option, Text

MOST_POINTS, MOST_GROUPS, MOST_GRADES, LONGEST_LABEL = 1000, 26, 30, 20
MOST_QUESTIONS, LONGEST_QUESTION = 26, 2000
_MOST_REROLLS = 1000
BY_LEVEL = ("level",)

Scale = tuple[tuple[str, float], ...]
"""Each mark with its least percentage, from the best down."""

_SCALES: dict[str, Scale] = {
    "de": tuple(zip("123456", (85, 70, 55, 40, 20, 0), strict=True)),
    "de-points": tuple(
        zip(map(str, range(15, -1, -1)), (*range(95, 35, -5), 33, 27, 20, 0), strict=True)
    ),
    "us": tuple(zip("ABCDF", (90, 80, 70, 60, 0), strict=True)),
}


def _number(typed: object) -> float | None:
    if isinstance(typed, str) and re.fullmatch(r"\s*[0-9]{1,9}([.,][0-9]{1,9})?\s*", typed):
        return float(typed.replace(",", "."))
    is_number = isinstance(typed, int | float) and not isinstance(typed, bool)
    return float(typed) if is_number and abs(typed) < 1e9 else None  # type: ignore[arg-type]


def _words(typed: object) -> list[str]:
    """From a list, or from one text with commas."""
    items = typed if isinstance(typed, list | tuple) else [typed]
    if not all(type(item) in (str, int) for item in items):
        raise refusal("not-text", value=quoted(typed))
    return [word.strip() for item in items for word in str(item).split(",")]


class Points(Option[float | None]):
    kind, annotation, placeholder = "text", "float | str", "integer"

    def parse(self, typed: object) -> float:
        points = _number(typed)
        if points is None or not 0 <= points <= MOST_POINTS or points * 2 % 1:
            raise refusal("not-points", value=quoted(typed), most=MOST_POINTS)
        return points


class Grades(Option[Scale | None]):
    kind, annotation, takes_table = "choice", "str | Mapping[str, float]", True
    choices = tuple(_SCALES)

    def parse(self, typed: object) -> Scale:
        if not isinstance(typed, Mapping):
            return _SCALES[choose(None, typed, _SCALES)]
        scale = {str(mark).strip(): _number(least) for mark, least in typed.items()}
        for mark, least in scale.items():
            if least is None or not 0 <= least <= 100 or not 0 < len(mark) <= LONGEST_LABEL:
                raise refusal("not-a-grade", value=quoted(mark), limit=LONGEST_LABEL)
        leasts = set(scale.values())
        if 0 not in leasts or not len(leasts) == len(typed) <= MOST_GRADES:
            raise refusal("not-a-scale", limit=MOST_GRADES)
        return tuple(sorted(((m, n or 0) for m, n in scale.items()), key=lambda row: -row[1]))

    def printed(self, value: Scale | None) -> Iterable[str]:
        return (mark for mark, _ in value or ())


class Groups(Option[tuple[str, ...] | None]):
    kind, annotation = "text", "str | Sequence[str]"

    def parse(self, typed: object) -> tuple[str, ...]:
        names = _words(typed)
        folded = [name.casefold() for name in names]
        if folded == list(BY_LEVEL):
            return BY_LEVEL
        are_names = all(0 < len(name) <= LONGEST_LABEL and name.isprintable() for name in names)
        if not are_names or not 2 <= len(set(folded)) == len(names) <= MOST_GROUPS:
            raise refusal("not-groups", value=quoted(typed), most=MOST_GROUPS, limit=LONGEST_LABEL)
        return tuple(names)

    def printed(self, value: tuple[str, ...] | None) -> Iterable[str]:
        return value or ()


class Reroll(NamedTuple):
    number: int | None
    """The task's, as printed. None within a task."""
    part: int | None
    """From 0. None is every part."""
    typed: str
    place: int = 0
    """Among those of the whole sheet, from 1. A task's own come before them."""


class Rerolls(Option[tuple[Reroll, ...]]):
    kind, annotation, repeats = "text", "str | int | Sequence[str | int]", True

    def __init__(self, *, names_task: bool) -> None:
        super().__init__(())
        self._names_task = names_task

    def parse(self, typed: object) -> tuple[Reroll, ...]:
        if len(words := _words(typed)) > _MOST_REROLLS:
            raise refusal("too-many-rerolls", limit=_MOST_REROLLS)
        return tuple(map(self._one, words))

    def _one(self, word: str) -> Reroll:
        task = r"([0-9]{1,4})\.? ?" if self._names_task else "()"
        found = re.fullmatch(task + r"(?:([a-z])|([0-9]{1,5}))?\)?", word.lower())
        if not found or not any(found.groups()) or found[3] == "0":
            raise refusal(
                "not-a-part", value=quoted(word), example="3b" if self._names_task else "b"
            )
        number, letter, digits = found.groups()
        part = ord(letter) - ord("a") if letter else int(digits) - 1 if digits else None
        return Reroll(int(number) if number else None, part, word)


OwnQuestion = str | Literal[True]
"""The teacher's words for a question. True keeps the usual ones, and no words drop it."""


class Questions(Option[tuple[OwnQuestion, ...]]):
    kind, annotation, repeats = "text", "str | bool | Sequence[str | bool]", True

    def __init__(self) -> None:
        super().__init__(())

    def parse(self, typed: object) -> tuple[OwnQuestion, ...]:
        texts = typed if isinstance(typed, list | tuple) else [typed]
        if len(texts) > MOST_QUESTIONS:
            raise refusal("too-many-questions", count=MOST_QUESTIONS)
        return tuple(map(self._one, texts))

    def _one(self, typed: object) -> OwnQuestion:
        if typed is True:
            return True
        text = Text(LONGEST_QUESTION, "").parse(typed).strip()
        # The command line has only words.
        return True if text.casefold() == "true" else text

    def printed(self, value: tuple[OwnQuestion, ...]) -> Iterable[str]:
        return [text for text in value if text is not True]
