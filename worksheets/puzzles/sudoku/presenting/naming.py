"""What a page calls the symbols, cells and units of a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, Self

from worksheets.base.messages import Book, Messages, messages
from worksheets.puzzles.sudoku.alphabets import SHAPES, Alphabet, Symbols
from worksheets.puzzles.sudoku.grid import Geometry, Unit, geometry
from worksheets.puzzles.sudoku.pictures import NamedPictures, is_picture, names_of, set_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, Variant, unit_sum

SymbolNoun = Literal["digit", "shape", "symbol", "picture", "animal", "fruit", "vehicle"]

_NOUNS_OF_PICTURES: dict[str | None, SymbolNoun] = {
    "animals": "animal",
    "fruit": "fruit",
    "vehicles": "vehicle",
    None: "picture",
}
_OUTLINES = str.maketrans("●▲■★♥◆▼", "○△□☆♡◇▽")
_MOST_BOXES_WITH_A_NAMED_PLACE = 3
"""Three boxes side by side can be called left, middle and right."""


@dataclass(frozen=True)
class Namer:
    """Puts the parts of a grid into words, for one alphabet, language and set of rules."""

    alphabet: Alphabet
    """What pupils write for each symbol. Unless there are `pictures`, it is also printed."""
    lang: str
    junior: bool = False
    rules: Rules = CLASSIC
    full_alphabet: Alphabet = ()
    """For the small grid of a panel: the puzzle's alphabet, of which that grid shows a few."""
    pictures: Symbols = ()
    """The picture of each symbol, in a picture Sudoku. A panel's small grid keeps them all."""

    @classmethod
    def of(cls, symbols: Symbols, lang: str, junior: bool = False, rules: Rules = CLASSIC) -> Self:
        """Make one for the symbols of a record, which may be pictures."""
        if not is_picture(symbols[0]):
            return cls(tuple(map(str, symbols)), lang, junior, rules)
        written = tuple(map(str, names_of(symbols, lang)))
        return cls(written, lang, junior, rules, pictures=symbols)

    @cached_property
    def picture_names(self) -> list[NamedPictures]:
        return names_of(self.pictures, self.lang)

    @property
    def size(self) -> int:
        return len(self.alphabet)

    @property
    def geometry(self) -> Geometry:
        return geometry(self.size, self.rules)

    @cached_property
    def has_shapes(self) -> bool:
        """Tell whether the symbols are all our shapes, which are drawn as outlines.

        A teacher's own shapes are drawn as typed, since their ● could otherwise pass for their ○.
        """
        return set(self.alphabet) <= set(SHAPES)

    @cached_property
    def symbol_noun(self) -> SymbolNoun:
        """Return what pupils call the symbols."""
        if self.pictures:
            return _NOUNS_OF_PICTURES[set_of(self.pictures)]
        if self.has_shapes:
            return "shape"
        is_digits = set(self.full_alphabet or self.alphabet) <= set("0123456789")
        return "digit" if is_digits else "symbol"

    @cached_property
    def say(self) -> Messages:
        """Return the messages of the pages, worded for this grid."""
        return self._messages("pages")

    @cached_property
    def notes(self) -> Messages:
        """Return the hints and the marking criteria, worded for this grid."""
        return self._messages("notes")

    def _messages(self, book: Book) -> Messages:
        return _worded(
            self.lang, book, self.junior, self.symbol_noun, self.rules.variant, self.size
        )

    def symbol(self, symbol: int) -> str:
        """Return a symbol for use in a sentence. A shape is an outline, as it is in the grid."""
        if self.pictures:
            return self.picture_names[symbol - 1]
        text = self.alphabet[symbol - 1]
        return text.translate(_OUTLINES) if self.has_shapes else text

    def symbols(self, symbols: Iterable[int], joint: str = "and") -> str:
        if self.pictures:
            names = [self.picture_names[symbol - 1] for symbol in symbols]
            return NamedPictures.listed(names, self.say, joint)
        return self.say.listed(map(self.symbol, symbols), joint)

    def symbols_to_use(self) -> str:
        """Return the instruction that tells pupils which symbols the grid takes."""
        if self.symbol_noun == "picture":
            numbers = self.say("use.from_one", last=self.size)
            return self.say("pictures.write_numbers", symbols=numbers)
        if self.pictures:
            letters = self.say.listed(self.alphabet, "or")
            return self.say("pictures.write_letters", symbols=letters)
        if self.alphabet == tuple("123456789")[: self.size]:
            return self.say("use.range", symbols=self.say("use.from_one", last=self.size))
        # A short list stays on one line.
        space = "\N{NO-BREAK SPACE}" if self.size <= 9 else " "
        return self.say("use.list", symbols=space.join(map(self.symbol, range(1, self.size + 1))))

    def technique(self, name: str) -> str:
        return self.say(f"technique.{name}")

    def cell(self, cell: int) -> str:
        """Name a cell by the grid's labels, as in "r2c3"."""
        return self.say("cell", row=cell // self.size + 1, column=cell % self.size + 1)

    def cells(self, cells: Iterable[int]) -> str:
        return self.say.listed(map(self.cell, cells))

    def cell_in_words(self, cell: int) -> str:
        """Name a cell of a grid that has no labels, as in "row 2, column 3"."""
        return self.say("place", row=cell // self.size + 1, column=cell % self.size + 1)

    def unit(self, unit: Unit) -> str:
        """Name a unit of a grid that has labels, as in "row 2"."""
        key = f"unit.{_key_of(unit)}"
        return self.say(key, number=unit.number + 1, cell=self.cell(unit.cells[0]))

    def units(self, units: Sequence[Unit]) -> str:
        """Name one unit, or several lines that lie side by side."""
        return self.unit(units[0]) if len(units) == 1 else self._lines("unit", units)

    def unit_in_words(self, unit: Unit) -> str:
        """Name a unit of a grid that has no labels, as in "row 2 from the top"."""
        shape = self.geometry
        is_small = max(shape.box_rows, shape.box_columns) <= _MOST_BOXES_WITH_A_NAMED_PLACE
        if unit.kind == "box" and is_small:
            return self._box_by_its_place(unit)
        key = f"unit_in_words.{_key_of(unit)}"
        return self.say(key, number=unit.number + 1, place=self.cell_in_words(unit.cells[0]))

    def units_in_words(self, units: Sequence[Unit]) -> str:
        """Name one unit, or several lines that lie side by side, of a grid that has no labels."""
        if len(units) == 1:
            return self.unit_in_words(units[0])
        return self._lines("unit_in_words", units)

    def _lines(self, table: str, lines: Sequence[Unit]) -> str:
        """Name several rows or columns, by the message for them in this table."""
        numbers = self.say.listed(line.number + 1 for line in lines)
        return self.say(f"{table}.{lines[0].kind}s", numbers=numbers)

    def _box_by_its_place(self, box: Unit) -> str:
        """Name a box as in "the top left box"."""
        boxes_down = self.size // self.geometry.box_rows
        boxes_across = self.size // self.geometry.box_columns
        down = _place_among(box.number // boxes_across, boxes_down)
        across = _place_among(box.number % boxes_across, boxes_across)
        if down == across == "middle":
            return self.say("unit_in_words.centre_box")
        return self.say(
            "unit_in_words.placed_box",
            down=self.say(f"unit_in_words.down.{down}"),
            across=self.say(f"unit_in_words.across.{across}"),
        )


@cache
def _worded(
    lang: str, book: Book, junior: bool, symbol_noun: SymbolNoun, variant: Variant, size: int
) -> Messages:
    """Return a book's messages with a grid's nouns filled in, and in its variant's wording.

    A message such as `note_jigsaw` takes the place of `note` for that variant. In the same way,
    `note_pictures` is for a grid with pictures.
    """
    pages = messages("sudoku", lang)
    nouns = pages.forms_of(symbol_noun) | pages.forms_of("region" if variant == "jigsaw" else "box")
    say = messages("sudoku", lang, book, junior=junior).preferring(f"_{variant}")
    if symbol_noun in _NOUNS_OF_PICTURES.values():
        say = say.preferring("_pictures")
    return say.with_values({**nouns, "unit_sum": unit_sum(size)})


def _key_of(unit: Unit) -> str:
    """Return the key of a unit's name. Each of the two diagonals has a name of its own."""
    return f"diagonal_{unit.number + 1}" if unit.kind == "diagonal" else unit.kind


def _place_among(index: int, count: int) -> str:
    if index == 0:
        return "first"
    return "last" if index == count - 1 else "middle"
