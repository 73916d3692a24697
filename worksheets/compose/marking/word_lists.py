"""The secret words that come with each language."""

from worksheets.base.messages import messages

_USUAL_SHORTEST = 5
"""A shorter word is more easily guessed, and one wrong letter more often makes another word."""


def all_words(lang: str) -> list[str]:
    say = messages("", lang)
    return [
        word for age in say.under("secret_words") for word in say(f"secret_words.{age}").split()
    ]


def words_for(
    lang: str, longest: int, needed: int, *, for_children: bool, parts: int = 0
) -> list[str]:
    """Return the words of an age that have at most so many letters.

    Short words are among them only if the others are fewer than `needed`. Where a word can have a
    letter for each of a sheet's `parts`, one with fewer letters counts as short.
    """
    say = messages("", lang)
    of_age = say("secret_words.children" if for_children else "secret_words.older").split()
    fitting = [word for word in of_age + say("secret_words.short").split() if len(word) <= longest]
    wanted = max(_USUAL_SHORTEST, parts) if parts <= longest else _USUAL_SHORTEST
    for shortest in range(min(wanted, longest), 0, -1):
        words = [word for word in fitting if len(word) >= shortest]
        if len(words) >= needed:
            return words
    return fitting
