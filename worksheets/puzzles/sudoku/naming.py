"""What a page calls the symbols, cells and units of a grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from worksheets.base.messages import Messages, messages
from worksheets.puzzles.sudoku.alphabets import SHAPES, Alphabet
from worksheets.puzzles.sudoku.grid import Geometry, Unit, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, unit_sum

_OUTLINES = str.maketrans("●▲■★♥◆▼", "○△□☆♡◇▽")


@cache
def _nouns(lang: str, symbol_noun: str, box_noun: str) -> dict[str, str]:
    say = messages("sudoku", lang)
    return say.forms_of(symbol_noun) | say.forms_of(box_noun)


@dataclass(frozen=True)
class Namer:
    """For grids with one alphabet and one set of rules."""

    alphabet: Alphabet
    lang: str
    junior: bool = False
    whole_kind: str = ""
    """For a few symbols that stand for a longer alphabet."""
    rules: Rules = CLASSIC

    @property
    def size(self) -> int:
        return len(self.alphabet)

    @property
    def geometry(self) -> Geometry:
        return geometry(self.size, self.rules)

    @property
    def unit_sum(self) -> int:
        return unit_sum(self.size)

    @cached_property
    def kind(self) -> str:
        """What pupils call the symbols."""
        if self.has_shapes:
            return "shape"
        return self.whole_kind or ("digit" if set(self.alphabet) <= set("0123456789") else "symbol")

    @cached_property
    def say(self) -> Messages:
        return self.worded(messages("sudoku", self.lang, junior=self.junior))

    def worded(self, say: Messages) -> Messages:
        """Return the messages with this grid's nouns for `{digit}`, `{box}` and their forms."""
        nouns = _nouns(self.lang, self.kind, "region" if self.rules.regions else "box")
        return say.with_values({**nouns, "unit_sum": self.unit_sum})

    def own_key(self, say: Messages, key: str) -> str:
        """The key of this variant's wording of a message, if it has one."""
        own = f"{key}_{self.rules.variant}"
        return own if own in say else key

    @cached_property
    def has_shapes(self) -> bool:
        """Only ours are drawn as outlines; a teacher's ● could then pass for their ○."""
        return set(self.alphabet) <= set(SHAPES)

    def symbol(self, symbol: int) -> str:
        """For a sentence, in which a shape is an outline as it is in the grid."""
        text = self.alphabet[symbol - 1]
        return text.translate(_OUTLINES) if self.has_shapes else text

    def technique(self, name: str) -> str:
        return self.say(self.own_key(self.say, f"technique.{name}"))

    def cell(self, cell: int) -> str:
        return self.say("cell", row=cell // self.size + 1, column=cell % self.size + 1)

    def cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return self.say.listed(map(self.cell, cells), joint)

    def unit(self, unit: Unit) -> str:
        key = f"unit.{unit.kind}" + f"_{unit.number + 1}" * (unit.kind == "diagonal")
        return self.say(key, number=unit.number + 1, cell=self.cell(unit.cells[0]))

    def units(self, units: Sequence[Unit]) -> str:
        """One unit, or lines that lie side by side."""
        return self.unit(units[0]) if len(units) == 1 else self._lines_named("unit", units)

    def units_in_words(self, units: Sequence[Unit]) -> str:
        if len(units) == 1:
            return self.unit_in_words(units[0])
        return self._lines_named("unit_in_words", units)

    def _lines_named(self, table: str, lines: Sequence[Unit]) -> str:
        numbers = self.say.listed(line.number + 1 for line in lines)
        return self.say(f"{table}.{lines[0].kind}s", numbers=numbers)

    def place(self, cell: int) -> str:
        """In words, for a grid without labels."""
        return self.say("place", row=cell // self.size + 1, column=cell % self.size + 1)

    def unit_in_words(self, unit: Unit) -> str:
        if unit.kind == "box":
            return self._box_in_words(unit)
        key = f"unit_in_words.{unit.kind}" + f"_{unit.number + 1}" * (unit.kind == "diagonal")
        return self.say(key, number=unit.number + 1, place=self.place(unit.cells[0]))

    def _box_in_words(self, box: Unit) -> str:
        shape = geometry(self.size)
        counts = self.size // shape.box_rows, self.size // shape.box_columns
        if max(counts) > 3:
            return self.say("unit_in_words.box", place=self.place(box.cells[0]))
        down, across = (
            "first" if not index else "last" if index == count - 1 else "middle"
            for index, count in zip(divmod(box.number, counts[1]), counts, strict=True)
        )
        return self.say(
            "unit_in_words.centre_box"
            if down == across == "middle"
            else "unit_in_words.placed_box",
            down=self.say(f"unit_in_words.down.{down}"),
            across=self.say(f"unit_in_words.across.{across}"),
        )
