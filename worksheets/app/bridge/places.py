"""Finds each task on the laid-out pages, so that the page can scroll to it."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from worksheets.compose.presenting import Entry
from worksheets.drawing.page import Page, PlacedText
from worksheets.model.blocks import Question, Words

Place = tuple[int, float]
"""A page's index, and how far down it, from 0 to 1."""
_TELLING_LENGTH = 12


def places(entries: Sequence[Entry], pages: Sequence[Page]) -> Iterator[Place | None]:
    """A bookmark stands above the task's rules, and its first words where the task itself is."""
    marks = [
        ((number, mark.y / page.size[1]), mark.text)
        for number, page in enumerate(pages)
        for mark in page.bookmarks
    ]
    lines = [
        ((number, (shape.y - shape.size) / page.size[1]), shape.text)
        for number, page in enumerate(pages)
        for shape in page.shapes
        if isinstance(shape, PlacedText)
    ]
    last: Place = (0, -1)
    for entry in entries:
        mark = next((at for at, text in marks if at > last and _leads_to(text, entry)), None)
        words, start = _first_words(entry), max(last, mark or last)
        found = next((at for at, text in lines if at > start and _begins(text, words)), mark)
        last = found or last
        yield found


def _leads_to(bookmark: str, entry: Entry) -> bool:
    if entry.number:
        return bookmark.partition(" ")[0].rstrip(ascii_lowercase) == str(entry.number)
    return bool(entry.title) and entry.title in bookmark


def _first_words(entry: Entry) -> str:
    match entry.parts[0].question:
        case [Words(text=text) | Question(prompt=text), *_] if not entry.title:
            return text
    return entry.title


def _begins(line: str, words: str) -> bool:
    return bool(words) and words.startswith(line) and len(line) >= min(len(words), _TELLING_LENGTH)
