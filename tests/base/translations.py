"""Compares a language's messages with the English ones, and names what a translator must mend."""

import re
from typing import get_args

from worksheets.base.locale_files import PLURAL_FORMS, Book, read_book, read_language

BOOKS = get_args(Book)
_USUAL_NUMBERS = range(200)
_WITH_NOUNS = re.compile(r"(junior\.)?(hint|marking)\.")
"""The notes that a puzzle words itself. The teacher's notes get none of its nouns."""


def faults(puzzle, lang):
    """Return a sentence for each fault in a puzzle's messages, or in the shared ones for ""."""
    found = list(_faults_of_nouns(puzzle, lang))
    for book in BOOKS:
        english, own = (_without_nouns(read_book(puzzle, code, book)) for code in ("en", lang))
        for key in english.keys() - own.keys():
            # Plural forms count as one message only if they include "other".
            has_forms = any(f"{key}.{form}" in own for form in PLURAL_FORMS)
            found.append(
                f"{book}: {key} " + ("lacks the form other" if has_forms else "is missing")
            )
        found += [f"{book}: {key} is not in English" for key in own.keys() - english.keys()]
        for key in english.keys() & own.keys():
            has_nouns = book == "pages" or (book == "notes" and _WITH_NOUNS.match(key))
            comparison = _Comparison(puzzle, lang, english[key], has_nouns)
            found += [f"{book}: {fault}" for fault in comparison.faults(key, own[key], {})]
    return sorted(found)


def placeholders(message):
    """Return the placeholders that any variant of a message has, or varies by."""
    if isinstance(message, str):
        return set(re.findall(r"{(@?\w+)", message))
    return {message["placeholder"]}.union(*map(placeholders, message["variants"].values()))


def _without_nouns(book):
    return {key: text for key, text in book.messages.items() if not key.startswith("noun.")}


def _nouns(puzzle, lang):
    """Return the names of each noun's forms."""
    nouns = {}
    for key in read_book(puzzle, lang, "pages").messages:
        if key.startswith("noun."):
            _, noun, form = key.split(".")
            nouns.setdefault(noun, set()).add(form)
    return nouns


def _faults_of_nouns(puzzle, lang):
    """Nouns that can stand for each other need the same forms. Which ones is up to the language."""
    english, own = _nouns(puzzle, "en"), _nouns(puzzle, lang)
    for noun, english_forms in english.items():
        alike = [own.get(other, ()) for other, forms in english.items() if forms == english_forms]
        if noun not in own:
            yield f"pages: noun.{noun} is missing"
        else:
            for form in set().union(*alike) - own[noun]:
                yield f"pages: noun.{noun} lacks the form {form}"


class _Comparison:
    """Compares the variants of one message with the English message."""

    def __init__(self, puzzle, lang, english, has_nouns):
        self.puzzle, self.lang, self.english = puzzle, lang, english
        self.rules = read_language(lang)
        self.noun_forms = set().union(*_nouns(puzzle, lang).values()) if has_nouns else set()

    def faults(self, name, message, chosen):
        """Yield the faults of a variant. `chosen` has the form of each placeholder on its way."""
        if isinstance(message, str):
            yield from self._faults_of_text(name, message, chosen)
            return
        placeholder, variants = message["placeholder"], message["variants"]
        if placeholder not in placeholders(self.english) | self.noun_forms:
            yield f"{name} varies by the unknown placeholder {{{placeholder}}}"
        elif variants.keys() <= PLURAL_FORMS:
            yield from self._faults_of_plurals(name, variants)
        else:
            yield from self._faults_of_genders(name, placeholder, variants)
        for form, variant in variants.items():
            yield from self.faults(f"{name}.{form}", variant, chosen | {placeholder: form})

    def _faults_of_plurals(self, name, variants):
        forms = {*self.rules.plural, "other"}
        yield from (f"{name} lacks the form {form}" for form in forms - variants.keys())
        yield from (f"{name} has the needless form {form}" for form in variants.keys() - forms)

    def _faults_of_genders(self, name, placeholder, variants):
        genders = {}
        for owner in ("", self.puzzle):
            for book in BOOKS:
                genders |= read_book(owner, self.lang, book).genders
        if placeholder in self.noun_forms:
            nouns = _nouns(self.puzzle, self.lang)
            keys = [f"noun.{noun}.{placeholder}" for noun in nouns if placeholder in nouns[noun]]
        else:
            # Only the code knows which messages it puts there, so any of them may come.
            keys = [key for key in genders if not key.startswith("noun.")]
        yield from (f"{name} needs the gender of {key}" for key in keys if key not in genders)
        needed = {genders[key] for key in keys if key in genders}
        if "other" not in variants:
            yield from (f"{name} lacks the variant {one}" for one in needed - variants.keys())
        for gender in variants.keys() - needed - {"other"}:
            yield f"{name} has the variant {gender}, but no such noun"

    def _faults_of_text(self, name, text, chosen):
        # A form for one number alone may write that number as a word, or leave it out.
        single = {placeholder for placeholder, form in chosen.items() if self._is_single(form)}
        model = self.english
        while not isinstance(model, str):
            placeholder, variants = model["placeholder"], model["variants"]
            form = chosen[placeholder] if placeholder in single else "other"
            model = variants.get(form, variants["other"])
        english_nouns = set()
        if self.noun_forms:
            english_nouns = set().union(*_nouns(self.puzzle, "en").values())
        for placeholder in placeholders(model) - english_nouns - single - placeholders(text):
            yield f"{name} lacks the placeholder {{{placeholder}}}"
        known = (placeholders(self.english) - english_nouns) | self.noun_forms
        for placeholder in placeholders(text) - known:
            yield f"{name} has the unknown placeholder {{{placeholder}}}"

    def _is_single(self, form):
        return [self.rules.plural_form(number) for number in _USUAL_NUMBERS].count(form) == 1
