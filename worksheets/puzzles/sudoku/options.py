"""Options that several of Sudoku's exercises and commands have."""

import os
import re
from collections.abc import Iterable

from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import WorksheetError, choose, refusal
from worksheets.files.source import Reader
from worksheets.model.options import OneOf, Option, Side
from worksheets.model.picture import TextOrPictures
from worksheets.puzzles.sudoku.alphabets import TypedSymbols, lists_emoji
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES, USUAL_SYMMETRY
from worksheets.puzzles.sudoku.grid import SIZES, size_of
from worksheets.puzzles.sudoku.reading import FoundPuzzle, is_about_an_id, read_puzzles, read_typed
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, VARIANT_SIZES, VARIANTS, Variant
from worksheets.puzzles.sudoku.solving.steps import ALL_TECHNIQUES

_FILE_NAME = re.compile(r"[/\\]|\.[a-z]{2,10}$|^[a-z]{1,15}$", re.IGNORECASE)
_NO_SUCH_FILE = ("file-missing", "file-ends-in-txt", "file-unreadable")
_PIXELS_OF_A_PICTURE = 240
"""That is 300 dpi on a tile to cut out."""


class _SymbolsOption(TextOrPictures):
    """The symbols to print. A recipe may give digits as a number, as in `symbols = 2468`."""

    def __init__(self, default: str | None) -> None:
        super().__init__(1000, default, most=max(SIZES), side=_PIXELS_OF_A_PICTURE)

    def printed(self, value: TypedSymbols) -> Iterable[str]:
        # Pictures need no font, and `alphabet` refuses an emoji that cannot be drawn.
        return [value] if isinstance(value, str) and not lists_emoji(value) else ()

    def parse(self, typed: object) -> str:
        return super().parse(str(typed) if type(typed) is int else typed)


class Techniques(Option[tuple[str, ...]]):
    """Names of techniques, as a list or with commas between them. They are kept easiest first."""

    kind = "text"
    annotation = "str | list[str]"
    several_of = "technique"

    def fallback(self) -> tuple[str, ...]:
        return ()

    def parse(self, typed: object) -> tuple[str, ...]:
        names = typed if isinstance(typed, list | tuple) else str(typed).split(",")
        chosen = {choose(None, name, ALL_TECHNIQUES) for name in names}
        return tuple(name for name in ALL_TECHNIQUES if name in chosen)


SIZE = Side(SIZES, 9)
SIZE_UP_TO_16 = Side(tuple(size for size in SIZES if size <= 16), 9)
"""For exercises that need candidates, for which a 25×25 grid has no room."""
TECHNIQUE = OneOf[str | None](ALL_TECHNIQUES, None)
VARIANT = OneOf[Variant](VARIANTS, "classic").main()
VARIANT_WITHOUT_SUMS = OneOf[Variant](("classic", "diagonal", "jigsaw"), "classic").main()
SYMMETRY = OneOf(SYMMETRIES, USUAL_SYMMETRY)
SYMBOLS: Option[TypedSymbols] = _SymbolsOption("digits").look_only()
SYMBOLS_OR_OWN: Option[TypedSymbols | None] = _SymbolsOption(None).look_only()


class Puzzles(Option[list[FoundPuzzle]]):
    """A puzzle's text, several of them, a file, or "-" for standard input."""

    kind = "text"
    annotation = "PathLike | list[str] | tuple[str, ...]"

    def fallback(self) -> list[FoundPuzzle]:
        return []

    def load(self, typed: object, read: Reader) -> list[FoundPuzzle]:
        if isinstance(typed, list | tuple) and all(isinstance(line, str) for line in typed):
            return read_puzzles("\n".join(typed).encode(), phrase("sudoku.the-list"))
        if not isinstance(typed, str | os.PathLike):
            raise refusal("sudoku.not-puzzles")
        try:
            file = read(os.fspath(typed))
        except WorksheetError as unread:
            # Where there is no disk, as in the browser, nobody types a file's name.
            if unread.problems[0].code == "file-not-given":
                return read_typed(str(typed))
            if not isinstance(typed, str) or unread.problems[0].code not in _NO_SUCH_FILE:
                raise
            return _read_as_typed(typed, unread)
        return read_puzzles(file.data, file.name)


def as_variant(puzzle: FoundPuzzle, variant: Variant) -> FoundPuzzle:
    """Return the puzzle as the variant that was asked for, or refuse it if it cannot be one.

    A game ID names its own variant. A plain grid can only be given diagonals.
    """
    if variant in ("classic", puzzle.rules.variant):
        return puzzle
    if puzzle.rules != CLASSIC:
        raise refusal(
            "sudoku.other-variant", "variant", where=puzzle.where, own=puzzle.rules.variant
        )
    if variant != "diagonal":
        raise refusal("sudoku.variant-needs-id", "variant", where=puzzle.where, variant=variant)
    if size_of(puzzle.grid) not in VARIANT_SIZES:
        sizes = AnyOf(VARIANT_SIZES)
        raise refusal("sudoku.size-of-variant", "variant", variant=variant, sizes=sizes)
    return puzzle._replace(rules=DIAGONAL)


def _read_as_typed(text: str, unread: WorksheetError) -> list[FoundPuzzle]:
    """Read a text that names no file. If it is no puzzle but looks like a file's name, say so."""
    try:
        return read_typed(text)
    except WorksheetError as error:
        if is_about_an_id(error):
            raise
        if "\n" not in text and _FILE_NAME.search(text):
            raise unread from None
        raise
