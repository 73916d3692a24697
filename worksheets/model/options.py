"""An option is declared once. Flags, recipe keys, checks, help and forms all come from that.

    class SomeOptions(Options):
        size = Side(range(4, 9), 6)

Its label and help are in the `help` messages in `locales/`, under its name.
"""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast, overload

from worksheets.base.phrases import AnyOf, Phrase, phrase, span
from worksheets.base.problems import (
    Findings,
    Problem,
    WorksheetError,
    about,
    choose,
    quoted,
    refusal,
    suggestion,
)
from worksheets.base.squares import TypedSquares, parse_size, square_text
from worksheets.base.typed_numbers import read_whole_number
from worksheets.files.naming import stem_and_suffix
from worksheets.files.source import InputFile, Reader
from worksheets.model.stated_ranges import Works, with_numbers_that_work, with_sides_that_work

T = TypeVar("T")
Default = TypeVar("Default")
OptionsT = TypeVar("OptionsT", bound="Options")

Kind = Literal["integer", "choice", "flag", "text", "squares", "size", "file"]


class Option(Generic[T]):
    """One setting: how to read what a user typed, and what help and forms say of it."""

    kind: ClassVar[Kind]
    annotation: str
    """The type of what Python callers may pass."""
    choices: tuple[Any, ...] = ()
    bounds: tuple[int, int] | None = None
    words: str = ""
    """The key of its label and help in the messages, if that is not its name."""
    placeholder: str = ""
    """Names what stands for its value in the help, if its kind does not."""
    shapes_puzzle = True
    """Whether it changes which puzzle a seed gives."""
    repeats = False
    """Whether its flag may be given several times."""
    is_main = False
    """Whether a form shows it at once, as it does the size and the level."""
    is_cut_out = False
    """Whether it adds something to cut out, which cards and slides leave away."""
    is_for_key = False
    """Whether it changes only how the answer is shown."""
    several_of: str = ""
    """The name of another option, if this one takes several of its choices."""
    takes_table = False
    """Whether a table in a recipe is its value, unless all the table's keys are languages."""
    lists_tables = False
    """Whether its value is a list of tables, in which each text may be given by language."""

    def __init__(self, default: Any = None) -> None:
        self.default = default
        """The default value as a user would type it."""

    def parse(self, typed: Any) -> T:
        """Return the value of what a user typed.

        The caller adds the option's name to any problem.
        """
        raise NotImplementedError

    def load(self, typed: Any, read: Reader) -> T:
        """Parse what a user typed, and read the file if the option names one."""
        return self.parse(typed)

    def restated(self, refused: Problem, works: Works) -> Problem:
        """Return this option's refusal, offering only values that go with the other options."""
        return refused

    def printed(self, value: T) -> Iterable[str]:
        """Return the texts in a value that a font must be able to print."""
        return ()

    @property
    def values(self) -> Phrase | AnyOf | str:
        """The values that the option takes, for `{values}` in its help."""
        if self.bounds:
            return span(range(self.bounds[0], self.bounds[1] + 1))
        return AnyOf(self.choices) if self.choices else ""

    def worded_as(self, key: str) -> Self:
        """Return a copy whose label and help stand under this key in the messages."""
        other = copy(self)
        other.words = key
        return other

    def look_only(self) -> Self:
        """Return a copy that changes how a puzzle is printed, and never which one a seed gives."""
        other = copy(self)
        other.shapes_puzzle = False
        return other

    def main(self) -> Self:
        """Return a copy that a form shows at once."""
        other = copy(self)
        other.is_main = True
        return other

    def cut_out(self) -> Self:
        """Return a copy that adds something to cut out."""
        other = copy(self)
        other.is_cut_out = True
        return other

    def for_key(self) -> Self:
        """Return a copy that changes only how the answer is shown."""
        other = copy(self)
        other.is_for_key = True
        return other

    def fallback(self) -> T:
        """Return the value that holds when the option is not given."""
        return self._parsed_default

    @cached_property
    def _parsed_default(self) -> T:
        return cast(T, None) if self.default is None else self.parse(self.default)

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: object, owner: type) -> T: ...
    def __get__(self, options: object, owner: type) -> Self | T:
        """Give the declaration on a class, as in `Settings.paper`, and the default on an object.

        Python asks only if the object has no attribute of this name, and so no given value.
        """
        return self if options is None else self.fallback()


class Flag(Option[bool]):
    kind = "flag"
    annotation = "bool"
    _YES = ("1", "1.0", "on", "t", "true", "y", "yes")
    _NO = ("0", "0.0", "off", "f", "false", "n", "no")

    def __init__(self, *, default: bool = False, can_be_unset: bool = False) -> None:
        super().__init__(default)
        self.can_be_unset = can_be_unset or default
        """Whether it gets a second flag, like `--no-notes`, because a template may set it."""

    def parse(self, typed: object) -> bool:
        word = str(typed).lower()
        if word not in self._YES + self._NO:
            raise refusal("not-a-flag", value=quoted(typed))
        return word in self._YES


class Integer(Option[int | Default]):
    kind = "integer"
    annotation = "int"
    bounds: tuple[int, int]

    def __init__(
        self, least: int, most: int, default: Default, *, states_most: bool = True
    ) -> None:
        """Turn `states_most` off if only making the puzzles shows how large a value may be."""
        super().__init__(default)
        self.bounds = least, most
        self._states_most = states_most

    def parse(self, typed: object) -> int:
        value = read_whole_number(typed) if isinstance(typed, str) else typed
        if type(value) is not int:
            raise refusal("not-a-whole-number", value=quoted(typed))
        least, most = self.bounds
        if least <= value <= most:
            return value
        values = self.values
        if not self._states_most:
            values = phrase("at-least", least=least) if value < least else phrase("smaller-number")
        shown = quoted(typed)[1:-1]
        raise refusal("out-of-range", value=shown, least=least, most=most, values=values)

    def restated(self, refused: Problem, works: Works) -> Problem:
        if refused.code != "out-of-range" or not self._states_most:
            return refused
        return with_numbers_that_work(refused, *self.bounds, works)


class OneOf(Option[T]):
    """A known word, in any letter case. Without a default, `T` includes None."""

    kind = "choice"
    annotation = "str"

    def __init__(self, choices: Iterable[T], default: T | None) -> None:
        super().__init__(default)
        self.choices = tuple(choices)

    def parse(self, typed: object) -> T:
        return cast(T, choose(None, typed, map(str, self.choices)))


class TypedText(Option[str | Default]):
    kind = "text"
    annotation = "str"

    def __init__(self, longest: int, default: Default, *, is_printed: bool = True) -> None:
        super().__init__(default)
        self.longest = longest
        self.is_printed = is_printed

    def parse(self, typed: object) -> str:
        if not isinstance(typed, str):
            raise refusal("not-text", value=quoted(typed))
        if len(typed) > self.longest:
            raise refusal("text-too-long", length=len(typed), limit=self.longest)
        return typed

    def printed(self, value: str | Default) -> Iterable[str]:
        return [str(value)] if self.is_printed else ()


class Side(Option[int]):
    """The side of a square board, refused with the sizes that work."""

    kind = "size"
    annotation = "int | str"

    def __init__(self, sides: Collection[int], default: int) -> None:
        super().__init__(default)
        self._sides = sides
        if isinstance(sides, range):
            self.bounds = sides[0], sides[-1]
        else:
            self.choices = tuple(sides)

    def parse(self, typed: object) -> int:
        rows, columns = parse_size(typed, largest=None, example=self.default)
        if rows != columns:
            raise refusal("size-not-square", value=quoted(typed), sizes=self.values)
        if rows not in self._sides:
            raise refusal("size-not-offered", value=str(rows), sizes=self.values)
        return rows

    def restated(self, refused: Problem, works: Works) -> Problem:
        if "sizes" not in refused.parameters:
            return refused
        return with_sides_that_work(refused, self._sides, works)


class SquareList(Option[TypedSquares | None]):
    """A list of squares. It stays as typed, since a name's meaning depends on the board's size."""

    kind = "squares"
    annotation = "TypedSquares"

    def parse(self, typed: object) -> TypedSquares:
        if isinstance(typed, str):
            return typed
        if not isinstance(typed, Iterable) or isinstance(typed, Mapping):
            raise refusal("not-squares", value=quoted(typed))
        return tuple(map(square_text, typed))


class FileName(Option[T]):
    """The name of a file. In a recipe, it starts from the recipe's folder."""

    kind = "file"
    annotation = "PathLike"

    def name(self, typed: object) -> str:
        if not isinstance(typed, str | os.PathLike):
            raise refusal("not-a-file-name", value=quoted(typed))
        return str(os.fspath(typed))

    def is_path(self, typed: str) -> bool:
        """Return False for a word that names something built in, and no file."""
        return True


class Destination(FileName[str | None]):
    """The name of a file to write."""

    def __init__(self, suffixes: Sequence[str]) -> None:
        super().__init__()
        self.suffixes = suffixes

    def parse(self, typed: object) -> str:
        name = self.name(typed)
        # Splitting the name refuses one with another ending.
        stem_and_suffix(name, self.suffixes)
        return name


class File(FileName[InputFile | None]):
    """A file to read."""

    def load(self, typed: object, read: Reader) -> InputFile:
        return read(self.name(typed))


class Options:
    """A set of options with their checked values. Make one with `checked`."""

    declared: ClassVar[dict[str, Option[Any]]] = {}

    def __init_subclass__(cls) -> None:
        members = (item for base in reversed(cls.__mro__) for item in vars(base).items())
        cls.declared = {name: value for name, value in members if isinstance(value, Option)}

    def __init__(self, **given: object) -> None:
        vars(self).update(given)

    @property
    def given(self) -> Mapping[str, object]:
        """The values that were given, without the defaults."""
        return vars(self)

    def but(self, **changes: object) -> Self:
        """Return a copy with these values changed."""
        return type(self)(**vars(self) | changes)

    def check(self) -> None:
        """Refuse values that do not go together. Each is known to be sound by itself."""

    def implied(self) -> dict[str, str | int | bool]:
        """Return the values in force that follow from other options, as a user would type them.

        Name each option that lacks a default, and each whose value another option overrides. A
        form shows such a value while its field is empty or has no effect.
        """
        return {}

    def without_effect(self) -> list[Problem]:
        """Return a notice about each option that can change nothing, given or not, that says why.

        The notice's sentence stands under the option's field, so it need not name the option.
        """
        return []

    @property
    def takes_level(self) -> bool:
        """Whether a pupil's own level can be put in."""
        return "level" in self.declared

    @property
    def effect_of_level(self) -> object:
        """What the level decides. Levels that are equal in this give the same kind of puzzle."""
        return self.given.get("level")

    @property
    def never_runs_out(self) -> bool:
        """Whether there are far more different parts than one run may ask for."""
        return False

    def fewer_parts_than(self, count: int) -> int | None:
        """Return how many different parts there are, if that is known to be less than `count`."""
        return None

    def shaping(self) -> dict[str, object]:
        """Return the values that decide which puzzles a seed gives.

        Defaults are left out, so that neither typing one nor a new option changes anything.
        """
        values: dict[str, object] = {}
        for name, value in self.given.items():
            option = self.declared[name]
            if not option.shapes_puzzle or option.kind == "file" or value == option.fallback():
                continue
            if option.kind == "squares":
                # "A1, b2" and "a1 b2" are the same squares.
                value = "".join(re.findall(r"\w+", str(value))).casefold()
            values[name] = value
        return values

    def look_only_names(self) -> list[str]:
        return [name for name, option in self.declared.items() if not option.shapes_puzzle]

    def at_level(self, level: str) -> Self:
        """Return the options for a pupil who has this level of their own."""
        return self.but(level=level)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, name) for name in self.declared)


def showable(value: T) -> T:
    """Return the value, or refuse one that is too large or deep for `str` to show."""
    try:
        str(value)
    except (ValueError, RecursionError):
        raise refusal("value-too-large") from None
    return value


def checked(
    kind: type[OptionsT], typed: Mapping[str, object], read: Reader, also: Iterable[str] = ()
) -> OptionsT:
    """Parse typed values, and raise all their problems at once.

    `also` are other names to suggest.
    """
    findings = Findings()
    options = parsed(kind, typed, read, findings, also)
    findings.report()
    return options


def parsed(
    kind: type[OptionsT],
    typed: Mapping[str, object],
    read: Reader,
    findings: Findings,
    also: Iterable[str] = (),
) -> OptionsT:
    """Parse typed values, and add their problems to `findings`.

    A value that has a problem, or that is None, gives way to its default.
    """
    given = {name: value for name, value in typed.items() if value is not None}
    values = {}
    refusals = Findings()
    for name, value in given.items():
        with refusals.noted(about(name)):
            if name not in kind.declared:
                raise refusal("unknown-option", advice=suggestion(name, [*kind.declared, *also]))
            values[name] = kind.declared[name].load(showable(value), read)
    options = kind(**values)
    findings.problems += [_restated(refused, options) for refused in refusals.problems]
    if all(name in values for name in given if name in kind.declared):
        with findings.noted():
            options.check()
    return options


def _restated(refused: Problem, options: Options) -> Problem:
    """Return the refusal of one option's value, offering only what goes with the others."""
    name = refused.option
    if name is None or name not in options.declared:
        return refused

    def works(value: object) -> bool:
        try:
            options.but(**{name: value}).check()
        except WorksheetError:
            return False
        return True

    return options.declared[name].restated(refused, works)
