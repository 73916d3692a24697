"""What a recipe says of its lesson, for the list of templates and the teacher's notes."""

from typing import Annotated

from worksheets.base.problems import quoted, refusal
from worksheets.model.options import Option, Options, Text
from worksheets.model.records import Stored, sized

_LONGEST = 2000
_OLDEST = 99


class _Ages(Option[tuple[int, ...] | None]):
    def parse(self, typed: object) -> tuple[int, ...]:
        ages = tuple(typed) if isinstance(typed, list | tuple) else ()
        if [type(age) for age in ages] != [int, int] or not 0 < ages[0] <= ages[1] <= _OLDEST:
            raise refusal("not-ages", value=quoted(typed))
        return ages


class AboutOptions(Options):
    summary = Text(_LONGEST, "", is_printed=False)
    ages = _Ages()
    goals = Text(_LONGEST, "")
    knowledge = Text(_LONGEST, "")
    materials = Text(_LONGEST, "")


class About(Stored):
    ages: Annotated[tuple[int, ...], sized(0, 2)] = ()
    goals: Annotated[str, sized(0, _LONGEST)] = ""
    """One on each line."""
    knowledge: Annotated[str, sized(0, _LONGEST)] = ""
    materials: Annotated[str, sized(0, _LONGEST)] = ""
