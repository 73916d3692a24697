"""Writes a recipe that prints the very puzzles of some records again, for `new --from`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.compose.recipe.fixed_puzzles import FixedOrigin, FixedPuzzles
from worksheets.compose.recipe.group_tasks import named_groups, whose_tasks
from worksheets.compose.recipe.option_kinds import BY_LEVEL
from worksheets.compose.recipe.printout_state import PrintoutState, groups_option
from worksheets.compose.recipe.reading import FORMAT
from worksheets.compose.recipe.takers import grouped, takers_of
from worksheets.compose.stored.checks import settings_for_checks
from worksheets.compose.stored.records import Records, StoredSheet, StoredTask
from worksheets.compose.stored.sheet_codes import codes_of
from worksheets.files.toml_writing import toml_text
from worksheets.migrations.task_options import options_read_off
from worksheets.model.own_criteria import OwnCriterion
from worksheets.model.picture import Picture, pictures_among
from worksheets.model.points import as_number
from worksheets.model.records import Editable, Record, as_table
from worksheets.roster import Pupil, Roster
from worksheets.roster.exact import exact_file

_Table = dict[str, Any]

_OPTIONS_FOR_DEALING = ("count", "seed")
"""The records hold these with a task's options, but they do not say what kind its puzzles are."""
_WRITTEN_EVEN_IF_EMPTY = ("title", "seed", "instructions", "points", "minutes")
"""For these settings, an empty text or 0 is not the default."""


def picture_tails(records: Records) -> dict[Picture, str]:
    """Return, for each picture, what follows the recipe's stem in the name of its file."""
    tails = {records.logo: f"-logo.{records.logo.bitmap.ending}"} if records.logo else {}
    for position, parts in enumerate(records.sheets[0].tasks, 1):
        for value in as_table(parts[0]).values():
            if isinstance(value, Picture):
                tails.setdefault(value, f"-image-{position}.{value.bitmap.ending}")
            for picture in pictures_among(value):
                tails.setdefault(picture, f"-picture-{len(tails) + 1}.{picture.bitmap.ending}")
    return tails


def recipe_text(records: Records, look: Mapping[str, str], stem: str, roster: str = "") -> str:
    """Return the recipe. Its pictures and its class list, named `roster`, lie beside it.

    `look` has the settings that give the records' theme.
    """
    file_names = {picture: stem + tail for picture, tail in picture_tails(records).items()}
    # Copies without a name follow the class list.
    records = replace(records, sheets=sorted(records.sheets, key=lambda sheet: not sheet.name))
    groups = _groups_of(records)
    options_of_tasks = [_options_of(records, index) for index in range(len(records.tasks))]
    for_all_tasks = _options_that_all_share(records, options_of_tasks)

    recipe = _settings(records, groups) | dict(look) | {"roster": roster} | for_all_tasks
    if records.logo:
        recipe["logo"] = file_names[records.logo]
    recipe["about"] = _without_defaults(as_table(records.about))
    if any(puzzles.puzzle_of(task.exercise) for task in records.tasks):
        recipe["printed"] = as_table(_printout_state(records, groups))
    recipe = _without_defaults(recipe) | settings_for_checks(records)
    if not records.rules:
        recipe["rules"] = False

    recipe["task"] = []
    sheets = _sheets_by_owner(records, groups)
    for index, (task, options) in enumerate(zip(records.tasks, options_of_tasks, strict=True)):
        if task.is_for_other_weeks:
            continue
        table = _task_settings(task)
        if puzzles.puzzle_of(task.exercise):
            if options is not None:
                options = options | _picture_lists(records.sheets[0].tasks[index][0], file_names)
            table |= {k: v for k, v in (options or {}).items() if k not in for_all_tasks}
            parts = {owner: sheet.tasks[index] for owner, sheet in sheets.items()}
            table["fixed"] = _fixed_puzzles(parts, options).as_typed()
        else:
            table |= _own_text(records.sheets[0].tasks[index][0], file_names)
        recipe["task"].append(table)
    return _remarks(records) + toml_text(recipe)


def _remarks(records: Records) -> str:
    """Return the comments at the top of the recipe."""
    say = messages("", records.lang, "help")
    remarks = [say("from.fixed")]
    if records.number:
        remarks.append(say("from.number"))
    if records.font:
        remarks.append(say("from.font"))
    return "".join(f"# {remark}\n" for remark in remarks)


def _without_defaults(table: Mapping[str, Any]) -> _Table:
    return {
        key: value
        for key, value in table.items()
        if value or (key in _WRITTEN_EVEN_IF_EMPTY and value is not None)
    }


def _settings(records: Records, groups: tuple[str, ...] | None) -> _Table:
    settings: _Table = {
        "format": FORMAT,
        # Under the first sheet's own name, the seed would deal the very same puzzles again.
        "template": f"from {codes_of(records)[0]}",
        "title": records.title,
        "subtitle": records.subtitle,
        "lang": records.lang,
        "paper": records.paper,
        "seed": records.seed,
        "notes": records.notes,
        "test": records.test,
        "grades": dict(records.grades),
        "duplex": records.duplex,
        "hint_cards": records.hint_cards,
        "mark_book": records.mark_book,
    }
    if records.layout != "pages":
        settings["layout"] = records.layout
    if records.key != "separate":
        settings["key"] = records.key
    if groups:
        settings["groups"] = ",".join(groups)
    names = [sheet.name for sheet in records.sheets if sheet.name]
    usual_copies = len(names) or len(groups or ()) or 1
    if len(records.sheets) > usual_copies:
        settings["copies"] = len(records.sheets)
    return settings


def _task_settings(task: StoredTask) -> _Table:
    settings = {"exercise": task.exercise} | as_table(replace(task, options=None))
    if task.show == "question":
        del settings["show"]
    settings = _without_defaults(settings)
    if not task.rules:
        settings["rules"] = False
    return settings


def _groups_of(records: Records) -> tuple[str, ...] | None:
    """Return the value of `groups`. It is "level" only if a class list can say who has which."""
    with_level = [sheet for sheet in records.sheets if sheet.level]
    if with_level and all(sheet.name and sheet.group for sheet in with_level):
        return BY_LEVEL
    return groups_option([sheet.group for sheet in records.sheets])


def _as_listed(sheet: StoredSheet) -> Pupil:
    """Return the pupil as the recipe's class list and its `copies` will give them."""
    return sheet.pupil if sheet.name else Pupil("", None)


def _sheets_by_owner(records: Records, groups: tuple[str, ...] | None) -> dict[str, StoredSheet]:
    """Return a sheet for each pupil or group, under the name that `fixed` knows them by."""
    if not groups:
        takers = takers_of([_as_listed(sheet) for sheet in records.sheets], None)
        return {taker.owner: sheet for taker, sheet in zip(takers, records.sheets, strict=True)}
    by_group = {sheet.group: sheet for sheet in records.sheets}
    takers = takers_of([sheet.pupil for sheet in records.sheets], groups)
    return {taker.owner: by_group[taker.group] for taker in takers}


def _printout_state(records: Records, groups: tuple[str, ...] | None) -> PrintoutState:
    """Return what the recipe's options would not give by themselves."""
    listed = Roster(tuple(_as_listed(sheet) for sheet in records.sheets), has_levels=False)
    regrouped = grouped(listed, groups, records.seed, records.lang)
    groups_of_sheets = [sheet.group for sheet in records.sheets]
    would_differ = groups_of_sheets != [pupil.group for pupil in regrouped.pupils]
    is_usual = records.shows_level and not any(sheet.name for sheet in records.sheets)
    sheets = _sheets_by_owner(records, groups)
    return PrintoutState(
        number=records.number,
        shows_level=None if is_usual else records.shows_level,
        groups=tuple(groups_of_sheets) if all(groups_of_sheets) and would_differ else (),
        tasks_of=_borrowed_tasks(records),
        words=tuple((owner, sheet.word) for owner, sheet in sheets.items() if sheet.word),
        known_rules=records.known_rules,
    )


def _borrowed_tasks(records: Records) -> tuple[tuple[str, str], ...]:
    """Return whose tasks each group has, if the recipe would hand them out otherwise."""
    tasks_of = {sheet.group: sheet.tasks_of for sheet in records.sheets}
    named = named_groups(task.group for task in records.tasks)
    is_as_usual = tasks_of == whose_tasks(named, tasks_of, is_test=records.test)
    if is_as_usual or not all(tasks_of) or not all(tasks_of.values()):
        return ()
    return tuple(sorted(tasks_of.items()))


def _options_of(records: Records, index: int) -> _Table | None:
    """Return the options that give more puzzles for a task, or None if there can be no more."""
    task = records.tasks[index]
    if records.has_options or not puzzles.puzzle_of(task.exercise):
        return task.options
    # A pupil's own level wins over the task's, so their puzzles say little about that.
    alike = [sheet for sheet in records.sheets if not sheet.level] or records.sheets[:1]
    options = options_read_off(task.exercise, [sheet.tasks[index] for sheet in alike])
    if options is None:
        return None
    return options | {"count": max(len(sheet.tasks[index]) for sheet in records.sheets)}


def _options_that_all_share(records: Records, options_of_tasks: Sequence[_Table | None]) -> _Table:
    """Return the options for the whole sheet in which all tasks that have them agree."""
    shared = {}
    for name in puzzles.whole_sheet_options():
        values = []
        for task, options in zip(records.tasks, options_of_tasks, strict=True):
            is_puzzle = bool(puzzles.puzzle_of(task.exercise))
            if is_puzzle and name in puzzles.exercise(task.exercise).options.declared:
                values.append((options or {}).get(name))
        if values and values[0] and all(value == values[0] for value in values):
            shared[name] = values[0]
    return shared


def _fixed_puzzles(
    parts_by_owner: Mapping[str, Sequence[Record]], options: _Table | None
) -> FixedPuzzles:
    sheets = list(parts_by_owner.values())
    if options is not None:
        kind = {name: options[name] for name in options if name not in _OPTIONS_FOR_DEALING}
        return FixedPuzzles(sheets, FixedOrigin(owners=tuple(parts_by_owner), options=kind))
    if all(parts == sheets[0] for parts in sheets):
        return FixedPuzzles(sheets[:1], FixedOrigin(are_own=True))
    return FixedPuzzles(sheets, FixedOrigin(owners=tuple(parts_by_owner), are_own=True))


def _picture_lists(record: Record, file_names: Mapping[Picture, str]) -> _Table:
    """Return the options that list picture files, which a task's stored options leave out."""
    fields: _Table = as_table(record)
    return {
        key: [file_names.get(item, item) for item in value]
        for key, value in fields.items()
        if pictures_among(value)
    }


def _own_text(record: Record, file_names: Mapping[Picture, str]) -> _Table:
    """Return the teacher's own text as options and not under `fixed`, so that it can be edited."""
    options: _Table = {}
    for key, value in as_table(record).items():
        if isinstance(value, Picture):
            options[key] = file_names[value]
        elif isinstance(value, Editable):
            options[key] = _without_defaults(value.as_options())
        elif key == "criteria":
            options[key] = [_criterion_as_typed(one) for one in getattr(record, key)]
        elif value:
            options[key] = value
    return options


def _criterion_as_typed(criterion: OwnCriterion) -> _Table:
    return {"text": criterion.text, "points": as_number(criterion.points)}


def class_list(records: Records) -> bytes:
    """Return the class list as a file, which is empty if the sheets have no names."""
    pupils = [sheet.pupil for sheet in records.sheets if sheet.name]
    groups = _groups_of(records)
    if groups == BY_LEVEL:
        pupils = [pupil._replace(group="") for pupil in pupils]
    elif groups:
        pupils = [pupil._replace(level=None) for pupil in pupils]
    return exact_file(pupils) if pupils else b""
