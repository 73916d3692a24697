"""Puzzles that stand in a recipe themselves, so that no seed or version can change them."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.phrases import Phrase
from worksheets.base.problems import located, problem, refusal
from worksheets.compose.kept import Kept, groups_option, kept_of
from worksheets.compose.recipe import FORMAT
from worksheets.compose.records import Records
from worksheets.files.toml_writing import toml_value
from worksheets.model.exercise import View
from worksheets.model.picture import Picture
from worksheets.model.records import Editable, Record, as_table, from_table
from worksheets.roster.exact import exact_file

KEY = "fixed"
Fixed = Sequence[Sequence[Record]]
"""The parts on each sheet."""
_KEPT = "@sheet"
"""Stands in a task's first record. No field can have this name."""


class _Read(list[Sequence[Record]]):
    """Fixed puzzles, with what came along in them."""

    kept = Kept()


def kept_in(tasks: Iterable[Fixed]) -> Kept:
    found = (one.kept for one in tasks if isinstance(one, _Read) and one.kept != Kept())
    return next(found, Kept())


def read_fixed(exercise: str, typed: object, look: Mapping[str, object]) -> Fixed:
    """`look` has the options for the whole sheet, such as the coordinates."""
    kind, read = puzzles.exercise(exercise), _Read()

    def record(text: object) -> Record:
        try:
            table = json.loads(text) if isinstance(text, str) else None
        except (ValueError, RecursionError):
            table = None
        if not isinstance(table, dict):
            raise refusal("records-not-json")
        if _KEPT in table:
            read.kept = from_table(Kept, table.pop(_KEPT))
        stored: Record = from_table(kind.record, table | {k: look[k] for k in look if k in table})
        kind.present(stored, View("en"))
        return stored

    with located(lambda f: problem("fixed-damaged", KEY, cause=Phrase(f.code, f.parameters))):
        sheets = typed if isinstance(typed, list | tuple) else ()
        sheets = sheets if all(isinstance(one, list | tuple) for one in sheets) else [sheets]
        if not sheets or not all(sheets):
            raise refusal("records-not-json")
        read += ([record(text) for text in parts] for parts in sheets)
        return read


def differ_in_level(exercise: str, sheets: Fixed) -> bool:
    present = puzzles.exercise(exercise).present
    return len({tuple(present(part, View("en")).level for part in parts) for parts in sheets}) > 1


def picture_tails(records: Records) -> dict[Picture, str]:
    """For each picture, what follows the recipe's stem in the name of its file."""
    tails = {records.logo: f"-logo.{records.logo.bitmap.ending}"} if records.logo else {}
    for position, parts in enumerate(records.sheets[0].tasks, 1):
        for value in as_table(parts[0]).values():
            if isinstance(value, Picture):
                tails.setdefault(value, f"-image-{position}.{value.bitmap.ending}")
    return tails


def recipe_text(records: Records, theme: str, stem: str, roster: str = "") -> str:
    """A recipe that prints these very puzzles again. Its pictures and `roster` lie beside it."""
    files = {picture: stem + tail for picture, tail in picture_tails(records).items()}
    say, first = messages("", records.lang, "help"), records.sheets[0]
    groups = sorted({sheet.group for sheet in records.sheets if sheet.group})
    by_group = {sheet.group: sheet for sheet in records.sheets}
    sheets = [by_group[group] for group in groups] or records.sheets
    top: dict[str, Any] = {"format": FORMAT, "title": records.title, "subtitle": records.subtitle}
    top |= {"lang": records.lang, "paper": records.paper, "theme": theme, "seed": records.seed}
    top |= {"logo": records.logo and files[records.logo]}
    top |= {"notes": records.notes, "test": records.test, "grades": dict(records.grades)}
    top |= {"layout": records.layout if records.layout != "pages" else ""}
    top |= {"key": records.key if records.key != "separate" else ""}
    top |= {"duplex": records.duplex, "hint_cards": records.hint_cards}
    top |= {"groups": list(groups_option(groups) or ())}
    named = sum(bool(sheet.name) for sheet in records.sheets) if roster else 0
    top |= {"roster": roster}
    top |= {"copies": len(records.sheets) > (named or max(1, len(groups))) and len(records.sheets)}
    top |= {f"about.{key}": value for key, value in as_table(records.about).items()}
    remarks = [
        "fixed",
        *["levels"] * (not records.shows_level),
        *["number"] * bool(records.number),
        *["names"] * bool(first.name and not roster),
        *["font"] * bool(records.font),
    ]
    lines = [f"# {say(f'from.{key}')}" for key in remarks]
    lines += _lines(top, always=("title", "seed"))
    kept = as_table(kept_of(records))
    for index, task in enumerate(records.tasks):
        parts = [sheet.tasks[index] for sheet in sheets]
        settings = {"exercise": task.exercise} | as_table(task)
        settings["show"] = "answer" * (task.show == "answer")
        always = ("title", "instructions", "points", "minutes")
        lines += ["", "[[task]]", *_lines(settings, always)]
        is_puzzle = puzzles.puzzle_of(task.exercise)
        lines += _puzzles(parts, kept) if is_puzzle else _own_words(parts[0][0], files)
    return "\n".join(lines) + "\n"


def _own_words(record: Record, files: Mapping[Picture, str]) -> Iterator[str]:
    """The teacher's own words stay words, to edit."""
    first = as_table(record)
    tables = {k: first.pop(k) for k, v in list(first.items()) if isinstance(v, Editable)}
    yield from _lines({k: files[v] if isinstance(v, Picture) else v for k, v in first.items()})
    for key, table in tables.items():
        assert isinstance(table, Editable)
        yield from (f"[task.{key}]", *_lines(table.as_options()))


def _puzzles(sheets: Fixed, kept: Mapping[str, object]) -> Iterator[str]:
    if all(parts == sheets[0] for parts in sheets):
        sheets = sheets[:1]
    yield f"{KEY} = ["
    for index, parts in enumerate(sheets):
        tables = list(map(as_table, parts))
        if kept and not index:
            tables[0][_KEPT] = kept
        texts = [json.dumps(table, default=as_table, separators=(",", ":")) for table in tables]
        quoted = [
            "'" + text.replace("'", "\\u0027").replace("\x7f", "\\u007f") + "'" for text in texts
        ]
        yield from (
            f"  {text}," for text in (quoted if len(sheets) == 1 else [f"[{', '.join(quoted)}]"])
        )
    yield "]"


def class_list(records: Records) -> bytes:
    """Empty if the sheets have no names."""
    named = [(sheet.name, "", sheet.group) for sheet in records.sheets if sheet.name]
    return exact_file(named) if named else b""


def theme_text(theme: Mapping[str, Any]) -> str:
    tables = (
        "\n".join([f"\n[{name}]", *_lines(values, always=list(values))])
        for name, values in theme.items()
        if isinstance(values, Mapping)
    )
    return "\n".join([f"format = {theme.get('format', 1)}", *tables]) + "\n"


def _lines(table: Mapping[str, Any], always: Sequence[str] = ()) -> list[str]:
    return [
        f"{key} = {toml_value(value)}"
        for key, value in table.items()
        if value or (key in always and value is not None)
    ]
