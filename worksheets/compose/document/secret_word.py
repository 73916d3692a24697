"""The table at the end of a sheet that turns a pupil's answers into the letters of a word.

Each wrong answer has a letter too. Those spell other words, so a pupil who only looks for a word in
the table finds several. The right answer stands anywhere among its choices.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from random import Random

from worksheets.base.seeds import stream
from worksheets.compose.marking.sheet_checks import Clue, SheetChecks
from worksheets.compose.marking.word_lists import all_words
from worksheets.compose.presenting import Sheet, Worksheet
from worksheets.model.blocks import LetterColumn, SecretWord
from worksheets.model.document import Task

_USUAL_CHOICES, _MOST_CHOICES = 6, 9
"""A column lists all choices if they are up to nine single signs, such as digits, or else six."""

_REACH_IN_AN_ALPHABET = 32


def secret_word_task(worksheet: Worksheet, sheet: Sheet, checks: SheetChecks) -> Task:
    say = worksheet.view.words("")
    # Sheets with one code get one table, whichever seed they are printed with.
    rng = stream(0, sheet.code, checks.word, "letter table")
    entries = {entry.position: entry for entry in sheet.entries}

    decoys = _decoy_words(checks.word, say.lang, rng)
    columns = []
    for place, clue in enumerate(checks.clues):
        choices = _choices_to_print(clue, rng)
        likely = [decoy[place] for decoy in decoys]
        letters = _wrong_letters(checks.word, place, likely, say.lang, rng)[: len(choices) - 1]
        rng.shuffle(letters)
        letters.insert(choices.index(clue.check.right), checks.word[place])
        task = say("task", number=entries[clue.key.position].name_of_part(clue.key.part))
        rows = tuple(zip(map(clue.check.as_printed, choices), letters, strict=True))
        has_pictures = all(clue.check.as_printed(choice) != choice for choice in choices)
        columns.append(LetterColumn(task, clue.ring_label, clue.check.name, rows, has_pictures))

    has_rings = any(column.ring_label for column in columns)
    table = SecretWord(
        title=say("secret.title"),
        instructions=say("secret.instructions_with_rings" if has_rings else "secret.instructions"),
        columns=tuple(columns),
        closing=say("secret.closing"),
    )
    return Task(parts=[[table]], is_prose=True)


def _choices_to_print(clue: Clue, rng: Random) -> Sequence[str]:
    """Return all choices, or a stretch of them that has the right one at any place."""
    choices = clue.check.choices
    are_single_signs = all(len(choice) == 1 for choice in choices)
    if len(choices) <= (_MOST_CHOICES if are_single_signs else _USUAL_CHOICES):
        return choices
    start = choices.index(clue.check.right) - rng.randrange(_USUAL_CHOICES)
    start = min(max(0, start), len(choices) - _USUAL_CHOICES)
    return choices[start : start + _USUAL_CHOICES]


def _decoy_words(word: str, lang: str, rng: Random) -> list[str]:
    """Return words as long as this one that share no letter at any place with it or each other."""
    same_length = [other for other in _known_words(lang) if len(other) == len(word)]
    taken = [word]
    for other in rng.sample(same_length, len(same_length)):
        if all(a != b for earlier in taken for a, b in zip(earlier, other, strict=True)):
            taken.append(other)
    return taken[1:]


def _wrong_letters(word: str, place: int, likely: list[str], lang: str, rng: Random) -> list[str]:
    """Return different letters for one place in the word, starting with the `likely` ones.

    None of them makes another word of the lists, so one wrong answer seldom looks right.
    """
    known = _known_words(lang)
    usual = [other[min(place, len(other) - 1)] for other in known]
    rng.shuffle(usual)
    candidates = likely + usual
    if _script_of(word[place]) != _script_of(usual[0]):
        candidates = _letters_near(word[place], rng) + candidates

    letters = []
    for letter in dict.fromkeys(candidates):
        changed = word[:place] + letter + word[place + 1 :]
        if changed != word and changed not in known:
            letters.append(letter)
    return letters


@cache
def _known_words(lang: str) -> dict[str, None]:
    """Return a language's words, in a fixed order and quick to look up."""
    return dict.fromkeys(all_words(lang))


def _script_of(letter: str) -> str:
    """Return the first word of the letter's name in Unicode, such as "LATIN" or "GREEK"."""
    return unicodedata.name(letter, "").partition(" ")[0]


def _letters_near(letter: str, rng: Random) -> list[str]:
    """Return other capitals of the letter's own script, for a teacher's word in that script."""
    codes = range(ord(letter) - _REACH_IN_AN_ALPHABET, ord(letter) + _REACH_IN_AN_ALPHABET)
    nearby = [chr(code) for code in codes if chr(code).isalpha() and not chr(code).islower()]
    rng.shuffle(nearby)
    return [other for other in nearby if _script_of(other) == _script_of(letter)]
