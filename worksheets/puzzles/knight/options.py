"""Options that several of the knight's exercises and commands have."""

from collections.abc import Callable

from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import quoted, refusal
from worksheets.base.squares import Size, parse_size, square_text
from worksheets.model.options import Option
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.rules import LARGEST


class BoardSize(Option[Size]):
    """A board of any shape, refused with the sizes that work."""

    kind, annotation = "size", "int | str | tuple[int, int]"
    bounds: tuple[int, int]

    def __init__(
        self,
        sides: range,
        default: int | str | None,
        works: Callable[[Size], object] = lambda size: True,
        working: str = "sides",
    ) -> None:
        """`working` names the sentence that describes the boards for which `works` holds."""
        super().__init__(default)
        self.bounds, self._works, self._working = (sides[0], sides[-1]), works, working

    @property
    def values(self) -> Phrase:
        return phrase(f"knight.{self._working}", least=self.bounds[0], most=self.bounds[1])

    def suits(self, size: Size) -> bool:
        least, most = self.bounds
        return least <= min(size) <= max(size) <= most and bool(self._works(size))

    def parse(self, typed: object) -> Size:
        size = parse_size(typed, LARGEST)
        if not self.suits(size):
            raise refusal("size-not-offered", value=str(size), sizes=self.values)
        return size


def with_tours(default: str | None, largest: int = 12) -> BoardSize:
    sides = range(3, largest + 1)
    return BoardSize(sides, default, lambda size: starts(size, closed=False), "boards-with-tours")


class OneSquare(Option[str | None]):
    kind, annotation = "squares", "str | tuple[int, int]"
    placeholder = "square"

    def parse(self, typed: object) -> str:
        if not isinstance(typed, str | list | tuple):
            raise refusal("not-a-square", value=quoted(typed))
        return square_text(typed)
