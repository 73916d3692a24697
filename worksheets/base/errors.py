"""The errors that users see, and the helpers that word them."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

Word = TypeVar("Word", bound=str)


class WorksheetError(Exception):
    """Bad input, or a file that cannot be read or written. The text names the cause."""


class NoSolutionError(WorksheetError):
    """A fair question whose answer is no, where a figure of the answer was asked for."""


class OptionError(WorksheetError):
    """A bad value of one option. The caller knows whether it was a flag or a recipe's key."""

    def __init__(self, option: str, problem: str) -> None:
        super().__init__(option, problem)
        self.option = option
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.option}: {self.problem}"


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and with no character that a terminal obeys."""
    text = str(value)
    if len(text) > 40:
        text = text[:37] + "..."
    return "'" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in text) + "'"


def alternatives(values: Iterable[object]) -> str:
    """
    >>> alternatives([4, 6, 8])
    '4, 6 or 8'
    """
    *others, last = (str(value) for value in values)
    return f"{', '.join(others)} or {last}" if others else last


def suggestion(typed: str, known: Iterable[str]) -> str:
    """One sentence that offers the nearest known word, or all of them."""
    known = list(known)
    if near := get_close_matches(typed.casefold()[:100], known, n=1):
        return f"Did you mean '{near[0]}'?"
    return f"Use {alternatives(known)}."


def choose(option: str, typed: object, known: Iterable[Word]) -> Word:
    """Return the known word that was typed, in any letter case."""
    known = list(known)
    word = str(typed).strip().casefold().replace("_", "-").replace(" ", "-")
    for candidate in known:
        if candidate == word:
            return candidate
    raise OptionError(option, f"{quoted(typed)} is not known. {suggestion(word, known)}")


def within(option: str, value: int, least: int, most: int) -> int:
    """Return the value if it is a whole number within the limits."""
    if type(value) is not int:
        raise OptionError(option, f"{quoted(value)} will not do. Use a whole number, such as 6.")
    if not least <= value <= most:
        raise OptionError(option, f"{value} is outside the limit. Use {least} to {most:,}.")
    return value
