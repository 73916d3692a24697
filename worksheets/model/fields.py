"""Options that several exercises share, and the checks that word their errors."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, ValidationInfo

from worksheets.base.errors import OptionError, alternatives, choose, quoted, suggestion, within
from worksheets.base.levels import LEVELS, Level
from worksheets.base.squares import COORDINATES, Coordinates, parse_size

ModelT = TypeVar("ModelT", bound=BaseModel)

THIS_EXERCISE = "this exercise"
"""In a check's error, the exercise's name takes the place of these words."""

_EXPECTED = {
    "bool": "Use true or false.",
    "int": "Use a whole number.",
    "string": 'Use text between quotes, like "this".',
    "path": 'Use a file name between quotes, like "list.txt".',
}


def one_of(known: Collection[str]) -> BeforeValidator:
    """A known word in any letter case."""

    def check(value: object, info: ValidationInfo) -> str:
        return choose(info.field_name or "", value, known)

    return BeforeValidator(check)


def between(least: int, most: int) -> BeforeValidator:
    def check(value: Any, info: ValidationInfo) -> int:
        if isinstance(value, str) and value.isdecimal() and len(value) < 30:
            value = int(value)
        return within(info.field_name or "", value, least, most)

    return BeforeValidator(check)


def spelled(numbers: Collection[int]) -> str:
    """
    >>> spelled(range(4, 9)), spelled((5, 7, 9))
    ('4 to 8', '5, 7 or 9')
    """
    is_run = isinstance(numbers, range) and numbers.step == 1
    return f"{min(numbers)} to {max(numbers)}" if is_run else alternatives(numbers)


def sides(working: Collection[int]) -> BeforeValidator:
    """The side of a square board, refused with the sizes that work."""

    def check(value: object) -> int:
        rows, columns = parse_size(value, largest=None)
        if rows != columns or rows not in working:
            raise OptionError(
                "size", f"{THIS_EXERCISE} does not work at size {value}. Use {spelled(working)}."
            )
        return rows

    return BeforeValidator(check)


LevelOption = Annotated[Level, one_of(LEVELS), Field(description=alternatives(LEVELS))]
CoordinatesOption = Annotated[
    Coordinates, one_of(COORDINATES), Field(description=alternatives(COORDINATES))
]
NamingOption = Annotated[
    Literal["chess", "index"],
    one_of(("chess", "index")),
    Field(description="chess or index; the task names squares, so it needs one of them"),
]
SquaresOption = Annotated[
    str | tuple[str | tuple[int, int], ...] | None, Field(description="squares, like a8,c7")
]


def checked(
    model: type[ModelT], values: Mapping[str, object], also: Collection[str] = ()
) -> ModelT:
    """Build a model from a user's values. `also` are other keys worth suggesting."""
    for key in values:
        if key not in model.model_fields:
            advice = suggestion(key, [*model.model_fields, *also])
            raise OptionError(key, f"there is no such option here. {advice}")
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        option = str(first["loc"][0])
        if first["type"] == "missing":
            raise OptionError(option, "this must be given.") from None
        advice = _EXPECTED.get(first["type"].split("_")[0], f"{first['msg']}.")
        raise OptionError(option, f"{quoted(first['input'])} will not do. {advice}") from None
