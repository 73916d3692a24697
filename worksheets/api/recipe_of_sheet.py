"""Writes a recipe that prints the puzzles of an earlier sheet again, for `new --from`."""

from collections.abc import Mapping
from typing import Any

from worksheets.api.printouts import read_sheet_reference, stem_for
from worksheets.api.result import Result
from worksheets.base.phrases import Name
from worksheets.base.problems import Notice, located
from worksheets.compose.presenting import present
from worksheets.compose.stored.frozen_recipe import (
    class_list,
    picture_tails,
    recipe_text,
)
from worksheets.compose.stored.records import Records, as_damage
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.drawing.theme import Wording, load_theme, theme_from
from worksheets.files.checksums import with_checksum
from worksheets.files.shipped import THEMES, names_in, shipped
from worksheets.files.source import PathLike
from worksheets.files.targets import choose_target, with_free_stem
from worksheets.files.toml_writing import theme_text
from worksheets.files.writing import write_set

_THEME_TAIL = "-theme.toml"
_CLASS_TAIL = "-class.csv"


def write_recipe_of_sheet(sheet: PathLike, output: PathLike | None) -> Result:
    """Write a recipe with the puzzles of an earlier sheet, and the files that it needs."""
    reference = read_sheet_reference(sheet)
    target = choose_target(output, stem_for(sheet), [".toml"])
    records, notices = reference.find_records()
    files = recipe_files(records, reference.name, target.stem)
    if len(files) > 1:
        # The recipe names the other files, so their stem must be settled first.
        target = with_free_stem(target, list(files))
        files = recipe_files(records, reference.name, target.stem)
    recipe = with_checksum(files.pop(".toml"), "toml")
    written = write_set(target, [(target.suffix, recipe), *files.items()])
    return Result(written.files, None, [Notice(notice) for notice in notices], codes_of(records))


def recipe_files(records: Records, file: Name, stem: str) -> dict[str, bytes]:
    """Return a recipe with these very puzzles, and then the files that it names, by their tails.

    Problems name the `file` that the records came from.
    """
    with located(as_damage(file)):
        theme = theme_from(records.theme, None).stored()
        present(records)  # This refuses damaged records.
    files = {tail: picture.bitmap.data for picture, tail in picture_tails(records).items()}
    look = _shipped_look(theme)
    if not look:
        look = {"theme": stem + _THEME_TAIL}
        files[_THEME_TAIL] = theme_text(theme).encode()
    roster_name = ""
    if pupils := class_list(records):
        roster_name = stem + _CLASS_TAIL
        files[_CLASS_TAIL] = pupils
    recipe = recipe_text(records, look, stem, roster_name)
    # JSON can hold half of a surrogate pair, which TOML cannot.
    return {".toml": recipe.encode(errors="replace"), **files}


def _shipped_look(stored_theme: Mapping[str, Any]) -> dict[str, str] | None:
    """Return the built-in theme and the wording that give just these values, if there are any."""
    # Children's words are named as such, so that they stay when the recipe gets another theme.
    wording: Wording = "simple" if "design" in stored_theme else "standard"
    for name in sorted(names_in(THEMES), key=lambda name: name != "print"):
        theme = load_theme(shipped(name, THEMES))
        if theme.with_wording(wording).stored() != stored_theme:
            continue
        if wording == "standard" and not theme.is_junior:
            return {"theme": name}
        return {"theme": name, "wording": wording}
    return None
