"""What a recipe says of its lesson, for the list of templates and the teacher's notes."""

from typing import Annotated

from worksheets.base.problems import quoted, refusal
from worksheets.model.options import Option, Options, TypedText
from worksheets.model.records import Stored, sized

_LONGEST = 2000
_OLDEST = 99


class _Ages(Option[tuple[int, ...] | None]):
    """The youngest and the oldest age that a lesson is for."""

    def parse(self, typed: object) -> tuple[int, ...]:
        ages = tuple(typed) if isinstance(typed, list | tuple) else ()
        are_two_numbers = len(ages) == 2 and all(type(age) is int for age in ages)
        if not are_two_numbers or not 0 < ages[0] <= ages[1] <= _OLDEST:
            raise refusal("not-ages", value=quoted(typed))
        return ages


class AboutOptions(Options):
    summary = TypedText(_LONGEST, "", is_printed=False)
    ages = _Ages()
    goals = TypedText(_LONGEST, "")
    knowledge = TypedText(_LONGEST, "")
    materials = TypedText(_LONGEST, "")


class About(Stored):
    ages: Annotated[tuple[int, ...], sized(0, 2)] = ()
    goals: Annotated[str, sized(0, _LONGEST)] = ""
    """Each goal has a line of its own, as each item of knowledge and materials has."""
    knowledge: Annotated[str, sized(0, _LONGEST)] = ""
    materials: Annotated[str, sized(0, _LONGEST)] = ""
