"""Writes a recipe that prints the very puzzles of some records again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.compose.recipe.fixed_puzzles import FixedOrigin, FixedPuzzles
from worksheets.compose.recipe.groups import grouped
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.printout_state import PrintoutState, groups_option
from worksheets.compose.recipe.reading import FORMAT
from worksheets.compose.recipe.takers import takers_of
from worksheets.compose.stored.records import Records, StoredSheet
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.files.toml_writing import toml_value
from worksheets.migrations.records import options_read_off
from worksheets.model.picture import Picture
from worksheets.model.records import Editable, Record, as_table
from worksheets.roster import Pupil, Roster
from worksheets.roster.exact import exact_file

_DEALING = ("count", "seed")
"""The records hold these with a task's options, but they do not say what kind its puzzles are."""


def picture_tails(records: Records) -> dict[Picture, str]:
    """Return, for each picture, what follows the recipe's stem in the name of its file."""
    tails = {records.logo: f"-logo.{records.logo.bitmap.ending}"} if records.logo else {}
    for position, parts in enumerate(records.sheets[0].tasks, 1):
        for value in as_table(parts[0]).values():
            if isinstance(value, Picture):
                tails.setdefault(value, f"-image-{position}.{value.bitmap.ending}")
    return tails


def recipe_text(records: Records, theme: str, stem: str, roster: str = "") -> str:
    """Return the recipe. Its pictures and its class list, named `roster`, lie beside it."""
    files = {picture: stem + tail for picture, tail in picture_tails(records).items()}
    say = messages("", records.lang, "help")
    # Copies without a name follow the class list.
    records = replace(records, sheets=sorted(records.sheets, key=lambda sheet: not sheet.name))
    groups = _groups_of(records)
    options = [_options_of(records, index) for index in range(len(records.tasks))]
    shared = _taken_out_for_all(records, options)
    remarks = ["fixed"]
    if records.number:
        remarks.append("number")
    if records.font:
        remarks.append("font")
    lines = [f"# {say(f'from.{key}')}" for key in remarks]
    top = _settings(records, groups) | {"theme": theme, "roster": roster} | shared
    top["logo"] = records.logo and files[records.logo]
    lines += _lines(top, always=("title", "seed"))
    state = as_table(_state_of(records, groups))
    if state and any(puzzles.puzzle_of(task.exercise) for task in records.tasks):
        lines += ["", "[printed]", *_lines(state, always=list(state))]
    sheets = _sheets_by_owner(records, groups)
    for index, task in enumerate(records.tasks):
        settings = {"exercise": task.exercise} | as_table(replace(task, options=None))
        if task.show == "question":
            del settings["show"]
        lines += ["", "[[task]]", *_lines(settings, ("title", "instructions", "points", "minutes"))]
        parts = {owner: sheet.tasks[index] for owner, sheet in sheets.items()}
        if not puzzles.puzzle_of(task.exercise):
            lines += _own_words(records.sheets[0].tasks[index][0], files)
            continue
        own = options[index] or {}
        lines += _lines({name: own[name] for name in own if name not in shared}, always=list(own))
        lines += _fixed_lines(_fixed(parts, options[index]))
    return "\n".join(lines) + "\n"


def _settings(records: Records, groups: tuple[str, ...] | None) -> dict[str, Any]:
    # Under the first sheet's own name, the seed would deal the very same puzzles again.
    top: dict[str, Any] = {"format": FORMAT, "template": f"from {codes_of(records)[0]}"}
    top |= {"title": records.title, "subtitle": records.subtitle}
    top |= {"lang": records.lang, "paper": records.paper, "seed": records.seed}
    top |= {"notes": records.notes, "test": records.test, "grades": dict(records.grades)}
    top |= {"duplex": records.duplex, "hint_cards": records.hint_cards}
    if records.layout != "pages":
        top["layout"] = records.layout
    if records.key != "separate":
        top["key"] = records.key
    if groups:
        top["groups"] = ",".join(groups)
    named = sum(bool(sheet.name) for sheet in records.sheets)
    if len(records.sheets) > (named or len(groups or [""])):
        top["copies"] = len(records.sheets)
    return top | {f"about.{key}": value for key, value in as_table(records.about).items()}


def _groups_of(records: Records) -> tuple[str, ...] | None:
    """Groups stay those of the levels only if a class list can say who has which level."""
    with_level = [sheet for sheet in records.sheets if sheet.level]
    if with_level and all(sheet.name and sheet.group for sheet in with_level):
        return BY_LEVEL
    return groups_option([sheet.group for sheet in records.sheets])


def _listed(sheet: StoredSheet) -> Pupil:
    """Return the pupil as the recipe's class list and its `copies` will give them."""
    return sheet.pupil if sheet.name else Pupil("", None)


def _sheets_by_owner(records: Records, groups: tuple[str, ...] | None) -> dict[str, StoredSheet]:
    if not groups:
        takers = takers_of([_listed(sheet) for sheet in records.sheets], None)
        return {taker.owner: sheet for taker, sheet in zip(takers, records.sheets, strict=True)}
    by_group = {sheet.group: sheet for sheet in records.sheets}
    takers = takers_of([sheet.pupil for sheet in records.sheets], groups)
    return {taker.owner: by_group[taker.group] for taker in takers}


def _state_of(records: Records, groups: tuple[str, ...] | None) -> PrintoutState:
    listed = Roster(tuple(map(_listed, records.sheets)), has_levels=False)
    handed_out = [
        pupil.group for pupil in grouped(listed, groups, records.seed, records.lang).pupils
    ]
    own = [sheet.group for sheet in records.sheets]
    is_plain = records.shows_level and not any(sheet.name for sheet in records.sheets)
    return PrintoutState(
        number=records.number,
        shows_level=None if is_plain else records.shows_level,
        groups=tuple(own) if all(own) and own != handed_out else (),
    )


def _options_of(records: Records, index: int) -> dict[str, Any] | None:
    task, parts = records.tasks[index], records.sheets[0].tasks[index]
    if records.has_options or not puzzles.puzzle_of(task.exercise):
        return task.options
    most = max(len(sheet.tasks[index]) for sheet in records.sheets)
    return options_read_off(task.exercise, parts[0]) | {"count": most}


def _taken_out_for_all(
    records: Records, options: Sequence[Mapping[str, Any] | None]
) -> dict[str, Any]:
    """Return the options for the whole sheet in which all tasks that have them agree."""
    shared = {}
    for name in puzzles.whole_sheet_options():
        values = [
            (own or {}).get(name)
            for task, own in zip(records.tasks, options, strict=True)
            if puzzles.puzzle_of(task.exercise)
            if name in puzzles.exercise(task.exercise).options.declared
        ]
        if values and values[0] and all(value == values[0] for value in values):
            shared[name] = values[0]
    return shared


def _fixed(
    parts: Mapping[str, Sequence[Record]], options: Mapping[str, Any] | None
) -> FixedPuzzles:
    sheets, owners = list(parts.values()), tuple(parts)
    if options is None and all(own == sheets[0] for own in sheets):
        sheets, owners = sheets[:1], ()
    kind = None
    if options is not None:
        kind = {name: options[name] for name in options if name not in _DEALING}
    return FixedPuzzles(sheets, FixedOrigin(owners=owners, options=kind, are_own=kind is None))


def _fixed_lines(fixed: FixedPuzzles) -> Iterator[str]:
    def quoted(text: str) -> str:
        return "'" + text.replace("'", "\\u0027").replace("\x7f", "\\u007f") + "'"

    yield "fixed = ["
    for item in fixed.as_typed():
        if isinstance(item, str):
            yield f"  {quoted(item)},"
        else:
            yield f"  [{', '.join(map(quoted, item))}],"
    yield "]"


def _own_words(record: Record, files: Mapping[Picture, str]) -> Iterator[str]:
    """The teacher's own words stay words, to edit."""
    first = as_table(record)
    tables = {k: first.pop(k) for k, v in list(first.items()) if isinstance(v, Editable)}
    yield from _lines({k: files[v] if isinstance(v, Picture) else v for k, v in first.items()})
    for key, table in tables.items():
        assert isinstance(table, Editable)
        yield from (f"[task.{key}]", *_lines(table.as_options()))


def class_list(records: Records) -> bytes:
    """Return the class list as a file, which is empty if the sheets have no names."""
    pupils = [sheet.pupil for sheet in records.sheets if sheet.name]
    groups = _groups_of(records)
    if groups == BY_LEVEL:
        pupils = [pupil._replace(group="") for pupil in pupils]
    elif groups:
        pupils = [pupil._replace(level=None) for pupil in pupils]
    return exact_file(pupils) if pupils else b""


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
