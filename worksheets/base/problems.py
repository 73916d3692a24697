"""What is wrong with the input, or worth knowing about the result, as data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any, Self, TypeVar

from worksheets.base.messages import LANGUAGES
from worksheets.base.phrases import AnyOf, Name, Phrase, Spelling, as_key, phrase

Word = TypeVar("Word", bound=str)

_LONGEST_QUOTED = 40
_LONGEST_COMPARED = 100


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong or worth knowing, and what it is about."""

    code: str
    """The code stays the same in later versions, while the wording may change."""
    parameters: Mapping[str, object] = field(default_factory=dict, hash=False)
    option: str | None = None
    task: int | None = None
    """The task's position in the recipe, from 1."""
    place: Name | None = field(default=None, hash=False)
    """The file, line or task with which the message opens."""
    in_recipe: bool = False

    @property
    def phrase(self) -> Phrase:
        """The problem's sentence, without its place and its option."""
        return Phrase(self.code, self.parameters)

    def text(self, lang: str = "en", spell: Spelling = as_key) -> str:
        """Say what is wrong, where, and what would work. `spell` writes the options' names."""
        lang = choose("lang", lang, LANGUAGES)
        place = self.place.text(lang) if isinstance(self.place, Phrase) else self.place
        option = self.option and spell(self.option, "")
        sentence = self.phrase.text(lang, spell)
        text = ": ".join(filter(None, (place, option, sentence)))
        return text[:1].upper() + text[1:] if _opens_with_our_words(self.place) else text

    def __str__(self) -> str:
        return self.text()


def _opens_with_our_words(place: Name | None) -> bool:
    """Tell whether a place opens with a message's words, and not with a file's name."""
    if not isinstance(place, Phrase):
        return False
    inner = place.values.get("file")
    return inner is None or (isinstance(inner, Phrase) and _opens_with_our_words(inner))


class Notice(str):
    """A sentence for the teacher. Its `problem` can say the same in any language."""

    problem: Problem
    _lang: str

    def __new__(cls, problem: Problem, lang: str = "en") -> Self:
        notice = super().__new__(cls, problem.text(lang))
        notice.problem = problem
        notice._lang = lang
        return notice

    def __reduce__(self) -> tuple[type[Self], tuple[Problem, str]]:
        return type(self), (self.problem, self._lang)


class WorksheetError(Exception):
    """Bad input, or a file that cannot be read or written. Its `problems` name the causes."""

    @property
    def problems(self) -> list[Problem]:
        return [
            cause if isinstance(cause, Problem) else problem("other", text=str(cause))
            for cause in self.args
        ]

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(map(str, self.problems)))


class NoSolutionError(WorksheetError):
    """A figure of a solution was asked for, but the puzzle has no such solution."""


def problem(
    code: str, option: str | None = None, /, *, place: Name | None = None, **values: object
) -> Problem:
    """Return the problem with this code, about this option, whose message takes the values."""
    return Problem(code, values, option=option, place=place)


def refusal(
    code: str, option: str | None = None, /, *, place: Name | None = None, **values: object
) -> WorksheetError:
    """Return an error to raise, with the one problem that `problem` makes of these arguments."""
    return WorksheetError(Problem(code, values, option=option, place=place))


Locator = Callable[[Problem], Problem]
"""A function that adds to a problem what only the caller knows: its option, task or line."""


@contextmanager
def located(locate: Locator) -> Iterator[None]:
    """Pass the problems of an error in the block through `locate`, and raise it again."""
    try:
        yield
    except WorksheetError as error:
        raise type(error)(*map(locate, error.problems)) from None


def about(option: str) -> Locator:
    """Return a locator that names this option in each problem that names none."""
    return lambda unlocated: replace(unlocated, option=unlocated.option or option)


def as_cause_of(code: str, option: str | None = None, /, **values: Any) -> Locator:
    """Return a locator that gives this other problem instead, with the first one as its `cause`."""
    return lambda cause: problem(code, option, cause=cause.phrase, **values)


class Findings:
    """Gathers problems, so that all of them are reported together."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self.problems = list(problems)

    @contextmanager
    def noted(self, *locators: Locator) -> Iterator[None]:
        """Catch an error in the block, and keep its problems. The last locator is applied first."""
        try:
            yield
        except WorksheetError as error:
            problems = error.problems
            for locate in reversed(locators):
                problems = list(map(locate, problems))
            self.problems += problems

    @contextmanager
    def within(self, locate: Locator) -> Iterator["Findings"]:
        """Give the block new findings. When it ends, locate their problems and add them here."""
        inner = Findings()
        yield inner
        self.problems += map(locate, inner.problems)

    def report(self, at_least: int = 1) -> None:
        """Raise one error with all the problems, if there are at least this many."""
        if len(self.problems) >= at_least:
            raise WorksheetError(*self.problems)


def as_text(value: object) -> str:
    """Return `str(value)`, or "..." for a number too long or a list too deeply nested for that."""
    try:
        return str(value)
    except (ValueError, RecursionError):
        return "..."


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and with no character that a terminal obeys."""
    text = as_text(value)
    if len(text) > _LONGEST_QUOTED:
        text = text[: _LONGEST_QUOTED - len("...")] + "..."
    escaped = "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in text)
    return f"'{escaped}'"


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """Return the known word that is most like the typed one, or None if none is close."""
    matches = get_close_matches(typed.casefold()[:_LONGEST_COMPARED], list(known), n=1)
    return matches[0] if matches else None


def suggestion(typed: str, known: Iterable[str]) -> Phrase:
    """Return a sentence that offers the nearest known word, or all of them if none is close."""
    known = list(known)
    if near := nearest(typed, known):
        return phrase("did-you-mean", word=near)
    return phrase("use", values=AnyOf(known))


def as_word(typed: object) -> str:
    """Write a typed value as choices are written: in small letters, with hyphens."""
    return as_text(typed).strip().casefold().replace("_", "-").replace(" ", "-")


def choose(option: str | None, typed: object, known: Iterable[Word]) -> Word:
    """Return the known word that was typed in any letter case, and refuse any other word."""
    known = list(known)
    word = as_word(typed)
    for candidate in known:
        if candidate == word:
            return candidate
    raise refusal("unknown-choice", option, value=quoted(typed), advice=suggestion(word, known))
