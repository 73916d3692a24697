"""What is wrong with the input, or worth knowing about the result, as data."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Self, TypeVar

from worksheets.base.messages import LANGUAGES
from worksheets.base.phrases import AnyOf, Name, Phrase, Spelling, as_key, phrase

Word = TypeVar("Word", bound=str)


@dataclass(frozen=True)
class Problem:
    code: str
    """Stays the same in later versions, while the wording may change."""
    parameters: Mapping[str, object] = field(default_factory=dict, hash=False)
    option: str | None = None
    task: int | None = None
    """Its position in the recipe, from 1."""
    place: Name | None = field(default=None, hash=False)
    in_recipe: bool = False

    def text(self, lang: str = "en", spell: Spelling = as_key) -> str:
        """What is wrong, where, and what would work. `spell` writes the options that it names."""
        lang = choose("lang", lang, LANGUAGES)
        place = self.place.text(lang) if isinstance(self.place, Phrase) else self.place
        option = self.option and spell(self.option, "")
        sentence = Phrase(self.code, self.parameters).text(lang, spell)
        text = ": ".join(filter(None, (place, option, sentence)))
        return text[:1].upper() + text[1:] if _opens_with_our_words(self.place) else text

    def __str__(self) -> str:
        return self.text()


def _opens_with_our_words(place: Name | None) -> bool:
    """And not with a file's name, which keeps its letter case."""
    if not isinstance(place, Phrase):
        return False
    inner = place.values.get("file")
    return inner is None or (isinstance(inner, Phrase) and _opens_with_our_words(inner))


class Notice(str):
    """A sentence for the teacher. The problem behind it gives it in any language."""

    problem: Problem

    def __new__(cls, problem: Problem, lang: str = "en") -> Self:
        notice = super().__new__(cls, problem.text(lang))
        notice.problem, notice._lang = problem, lang
        return notice

    _lang: str

    def __reduce__(self) -> tuple[type[Self], tuple[Problem, str]]:
        return type(self), (self.problem, self._lang)


class WorksheetError(Exception):
    """Bad input, or a file that cannot be read or written. Its `problems` name the causes."""

    @property
    def problems(self) -> list[Problem]:
        return [a if isinstance(a, Problem) else problem("other", text=str(a)) for a in self.args]

    def __str__(self) -> str:
        return "\n".join(dict.fromkeys(map(str, self.problems)))


class NoSolutionError(WorksheetError):
    """A fair question whose answer is no, where a figure of the answer was asked for."""


def problem(
    code: str, option: str | None = None, /, *, place: Name | None = None, **values: object
) -> Problem:
    return Problem(code, values, option, None, place)


def refusal(
    code: str, option: str | None = None, /, *, place: Name | None = None, **values: object
) -> WorksheetError:
    return WorksheetError(Problem(code, values, option, None, place))


Locator = Callable[[Problem], Problem]
"""Adds what only the caller knows: the option, the task or the line that a problem is about."""


@contextmanager
def located(locate: Locator) -> Iterator[None]:
    try:
        yield
    except WorksheetError as error:
        raise type(error)(*map(locate, error.problems)) from None


def about(option: str) -> Locator:
    return lambda found: replace(found, option=found.option or option)


class Findings:
    """Gathers problems, so that all of them are reported together."""

    def __init__(self, problems: Iterable[Problem] = ()) -> None:
        self.problems = list(problems)

    @contextmanager
    def noted(self, *locators: Locator) -> Iterator[None]:
        """An error ends the block, and its problems are kept. The last locator comes first."""
        try:
            yield
        except WorksheetError as error:
            found = error.problems
            for locate in reversed(locators):
                found = list(map(locate, found))
            self.problems += found

    @contextmanager
    def within(self, locate: Locator) -> Iterator["Findings"]:
        """Findings of their own, which are located and added to these at the end."""
        inner = Findings()
        yield inner
        self.problems += map(locate, inner.problems)

    def report(self, at_least: int = 1) -> None:
        if len(self.problems) >= at_least:
            raise WorksheetError(*self.problems)


def as_text(value: object) -> str:
    """Like `str`, which fails on a number of thousands of digits and on very deep nesting."""
    try:
        return str(value)
    except (ValueError, RecursionError):
        return "..."


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and with no character that a terminal obeys."""
    text = as_text(value)
    if len(text) > 40:
        text = text[:37] + "..."
    return "'" + "".join(c if c.isprintable() else repr(c)[1:-1] for c in text) + "'"


def nearest(typed: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(typed.casefold()[:100], list(known), n=1)), None)


def suggestion(typed: str, known: Iterable[str]) -> Phrase:
    """One sentence that offers the nearest known word, or all of them."""
    known = list(known)
    if near := nearest(typed, known):
        return phrase("did-you-mean", word=near)
    return phrase("use", values=AnyOf(known))


def as_word(typed: object) -> str:
    return as_text(typed).strip().casefold().replace("_", "-").replace(" ", "-")


def choose(option: str | None, typed: object, known: Iterable[Word]) -> Word:
    """Return the known word that was typed, in any letter case."""
    known, word = list(known), as_word(typed)
    for candidate in known:
        if candidate == word:
            return candidate
    raise refusal("unknown-choice", option, value=quoted(typed), advice=suggestion(word, known))
