"""Finds the names in a table without headings, by what its columns hold."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from worksheets.base.problems import problem, quoted
from worksheets.files.rows import Row, Table
from worksheets.roster.cells import (
    CLASS,
    NUMBERING,
    are_logins,
    filled,
    has_two_words,
    is_aside,
    is_name,
    is_prose,
    is_rating,
    is_staff_title,
    is_telling,
    is_title,
    is_written_date,
    mostly,
    value,
    values,
)
from worksheets.roster.classes import class_in
from worksheets.roster.columns import (
    MOST_COLUMNS,
    Block,
    Columns,
    level_by_content,
    role_by_content,
    roles_of,
)
from worksheets.roster.lines import (
    after_titles,
    along_lines,
    apart_at_numbers,
    split_at_spaces,
    under_levels,
)
from worksheets.roster.trimming import without_figures
from worksheets.roster.words import has_word, is_only, level_of, role_of, words_of

_ONE_COLUMN = Columns(((0,),))
_SAMPLE_ROWS, _MOST_TITLES = 200, 3


def unheaded_blocks(rows: list[Row], table: Table) -> tuple[list[Block], list[Row]]:
    """The blocks, and the rows that stand above them."""
    titled = after_titles(rows)
    own = titled or rows
    for start in range(min(len(own), _MOST_TITLES + 1)):
        if rated := under_levels(own[start:]):
            columns = _ONE_COLUMN._replace(level=level_by_content(rated, [1]))
            return [Block(columns, rated, title_among(own[:start]))], own[:start]
        if blocks := _under_titles(own[start:]):
            return blocks, own[:start]
        if not _may_be_title(own, start):
            break
    if titled:
        return [Block(_ONE_COLUMN, titled)], []
    rows = apart_at_numbers(split_at_spaces(rows))
    plain = [row for row in rows if not is_aside(row)]
    if names := along_lines(plain, table):
        return [Block(_ONE_COLUMN, names)], [row for row in rows if is_aside(row)]
    plain = _without_titles([row for row in plain if any(map(is_telling, row.cells))] or plain)
    if not plain:
        return [], rows
    start = rows.index(plain[0])
    known = {"level", "stage", "other"} | ({"class", "group"} if not plain[1:] else set())
    if roles_of(plain[0].cells).keys() & known and "@" not in plain[0].text:
        raise table.refusal(plain[0].line, "no-name-heading")
    title = title_among(rows[:start])
    blocks = _by_content(rows[start:], plain[:_SAMPLE_ROWS], table)
    return [block._replace(title=title) for block in blocks], rows[:start]


def _may_be_title(rows: list[Row], index: int) -> bool:
    row, below = rows[index], rows[min(index + 1, len(rows) - 1)]
    is_set_off = below.line > row.line + 1 or len(filled(below)) > 1
    return len(filled(row)) == 1 and (is_set_off or is_aside(row) or bool(class_in(row.text)))


def title_among(above: list[Row]) -> str:
    """The nearest row that names a class, or else the last, unless it is part of a form."""
    texts = [" ".join(filled(row)) for row in reversed(above[-5:])]
    if texts and len(filled(above[-1])) == 1 and is_staff_title(texts[0]):
        return texts[0]
    last = texts[0] if texts and len(filled(above[-1])) == 1 else ""
    return next(filter(class_in, texts), last)


def as_lines(rows: list[Row]) -> list[Row]:
    """Where a comma is part of the name."""
    return [row._replace(cells=[row.text]) if any(row.cells[1:]) else row for row in rows]


def _under_titles(rows: list[Row]) -> list[Block]:
    """A column for each class or group."""
    titles = {column: cell for column, cell in enumerate(rows[0].cells[:MOST_COLUMNS]) if cell}
    # Such as "Partner 1" and "Partner 2".
    counted = {c: found[1] for c, t in titles.items() if (found := re.fullmatch(r"(\D+) \d", t))}
    stems = set(counted.values())
    is_counted = len(stems) == 1 < len(counted) and role_of(*stems) in (None, "pupil")
    is_counted = is_counted and not any(
        is_name(value(rows[-1], c)) for c in titles if c not in counted
    )
    titles = {column: titles[column] for column in counted} if is_counted else titles
    if len(titles) < 2 or not (is_counted or all(map(is_title, titles.values()))):
        return []
    sample = rows[1:_SAMPLE_ROWS]
    if not all(mostly(is_name, values(sample, column)) for column in titles):
        return []
    if not all(
        CLASS.search(t) or len(t.split()) == 2 or is_only(t, "label") for t in titles.values()
    ):
        return []
    if any(re.search(r"\d{4}|:.", title) for title in titles.values()):
        return []
    return [
        Block(_ONE_COLUMN, [row.part(c, c + 1) for row in rows[1:] if value(row, c)], title)
        for c, title in titles.items()
    ]


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the first rows if they are unlike all the others."""
    # "Sam 1" and "Sam 2" are two pupils.
    stems = Counter(row.text.rstrip("123456789").strip() for row in rows[:_SAMPLE_ROWS])
    namesakes = [stem for stem in stems if stems[stem] > 1]
    usual = len(filled(rows[len(rows) // 2])) if rows else 0
    marks: tuple[Callable[[Row], object], ...] = (
        lambda row: NUMBERING.match(row.text) or row.cells[0].rstrip(".").isdecimal(),
        lambda row: not re.search(r"\d", row.text) or row.text[:-2] in namesakes,
        lambda row: any(row.cells[1:]) and (";" in row.text or "\t" in row.text),
        lambda row: any(row.cells[1:]) or not (row.text[:1].isupper() and is_prose(row.text)),
    )
    for is_like_others in marks:
        likes = [
            bool(is_like_others(row)) or 2 < usual <= len(filled(row)) + 1
            for row in rows[:_SAMPLE_ROWS]
        ]
        titles = likes.count(False)
        if titles <= _MOST_TITLES and len(rows) > 2 * titles and not any(likes[:titles]):
            rows = rows[titles:]
    if _are_unknown_headings(rows):
        return rows[1:]
    if rows[2:] and _names_a_class(rows[0]):
        return rows[1:]
    gaps = [index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1]
    return rows[1:] if gaps == [1] and len(rows) > 5 and len(filled(rows[0])) == 1 else rows


def _names_a_class(row: Row) -> bool:
    """Such as "Owl Class", but not the surname Claß."""
    last = row.text.split()[-1]
    return len(filled(row)) == 1 and "ß" not in last and is_only(last, "named_class")


def _are_unknown_headings(rows: list[Row]) -> bool:
    """Words in the first row, in bold or above a column of numbers or addresses."""
    has_figure = re.compile(r"[\d@]").search
    if len(rows) < 3 or has_figure(rows[0].text) or has_word(rows[0].text, "absent"):
        return False
    if rows[0].look == "bold" and not any(row.look == "bold" for row in rows[1:]):
        return True
    return any(
        len(cell) > 1 and all(has_figure(value(row, column)) for row in rows[1:_SAMPLE_ROWS])
        for column, cell in enumerate(rows[0].cells[:MOST_COLUMNS])
    )


def _by_content(rows: list[Row], sample: list[Row], table: Table) -> list[Block]:
    width = min(max(len(row.cells) for row in sample), MOST_COLUMNS)
    used = {column: cells for column in range(width) if (cells := values(sample, column))}
    if len(used) == 1 and table.separator != ",":
        return [Block(Columns((tuple(used),)), rows)]
    level, role = level_by_content(sample, list(used)), role_by_content(sample, list(used))
    names = [c for c in used if c not in (level, role) and mostly(is_name, used[c])]
    names = names or [c for c in used if mostly(_holds_name, used[c])]
    names = [c for c in names if not all(map(level_of, used[c]))]
    # "Surname, Given" is one name.
    is_typed = not mostly(lambda row: len(row.cells) > 1 and ", " not in row.text, sample)
    are_pairs = not mostly(lambda row: len(row.cells) > 2, sample)
    is_rated = level is not None or any(mostly(is_rating, used[c]) for c in used if c)
    is_list = len(names) == len(used) or not mostly(lambda row: any(row.cells[1:]), sample)
    is_list = is_list or mostly(lambda row: _is_one_name(row.text), sample)
    is_list = is_list and any("," in row.text for row in sample)
    if width <= 1 or (
        table.separator == "," and is_typed and are_pairs and is_list and not is_rated
    ):
        return [Block(_ONE_COLUMN, as_lines(rows))]
    classes = (c for c in used if mostly(_is_class, used[c]))
    columns = Columns((), level=level, role=role, class_=next(classes, None))
    names = _likeliest(names, used, sample)
    if len(names) == 1:
        return [Block(columns._replace(names=((names[0],),)), rows)]
    if runs := _side_by_side(names, used):
        blocks = []
        for run in runs:
            own = [part for row in rows if any((part := row.part(run[0], run[-1] + 1)).cells)]
            blocks.append(_joined(Columns(()), range(len(run)), own))
        return [
            blocks[0]._replace(remarks=(problem("blocks-side-by-side"), *blocks[0].remarks)),
            *(block._replace(remarks=()) for block in blocks[1:]),
        ]
    halves = [c for c in names if not mostly(_is_particle, used[c])]
    are_adjacent = names == [c for c in used if names and names[0] <= c <= names[-1]]
    if len(halves) != 2 or not are_adjacent or all(mostly(has_two_words, used[c]) for c in halves):
        raise table.refusal(sample[0].line, "unclear-name-columns")
    return [_joined(columns, names, rows)]


def _is_class(cell: str) -> bool:
    return bool(CLASS.fullmatch(cell) or (CLASS.search(cell) and has_word(cell, "class")))


def _holds_name(cell: str) -> bool:
    return is_name(without_figures(cell).name)


def _is_one_name(line: str) -> bool:
    """Such as "7b Sample, Sam", whose comma does not part two columns."""
    name = without_figures(line).name
    return name != line and "," in name


def _is_particle(cell: str) -> bool:
    return cell.islower() and all(is_only(word, "particle") for word in cell.split())


def _joined(columns: Columns, names: Sequence[int], rows: list[Row]) -> Block:
    columns = columns._replace(names=tuple((column,) for column in names))
    remark = problem("name-columns-joined", name=quoted(columns.name(rows[0])))
    return Block(columns, rows, remarks=(remark,) if names[1:] else ())


def _likeliest(names: list[int], used: dict[int, list[str]], sample: list[Row]) -> list[int]:
    """Without columns of genders, dates, towns, remarks, logins, or parts of another column."""

    def is_in(part: int, whole: int) -> bool:
        def holds(row: Row) -> bool:
            return set(words_of(value(row, part))) < set(words_of(value(row, whole)))

        return mostly(holds, [row for row in sample if value(row, part)])

    def is_remark(column: int) -> bool:
        """Beside whole names, a column that only some rows fill."""
        is_sparse = 4 * len(used[column]) <= 3 * len(sample)
        return column > names[0] and is_sparse and mostly(has_two_words, used[names[0]])

    def is_caption(column: int) -> bool:
        """Such as "Select Sam Sample", beside "Sam Sample"."""
        is_alike = len({cell.split()[0] for cell in used[column]}) == 1 < len(used[column])
        return is_alike and any(is_in(other, column) for other in names[:10])

    signs: tuple[Callable[[int], object], ...] = (
        lambda c: not mostly(is_rating, used[c]),
        lambda c: not is_remark(c),
        lambda c: not mostly(is_written_date, used[c]),
        lambda c: not mostly(lambda cell: is_only(cell, "gender"), used[c]),
        lambda c: not are_logins(used[c]),
        lambda c: len(used[c]) < 3 or 2 * len(set(used[c])) > len(used[c]),
        lambda c: not is_caption(c),
        lambda c: not mostly(is_prose, used[c]),
        lambda c: 2 * len(used[c]) > len(sample) or c < names[-1],
        lambda c: not any(is_in(c, other) for other in names[:10]),
    )
    for sign in signs if len(names) <= 20 else ():
        names = [column for column in names if sign(column)] or names
    return names


def _side_by_side(names: list[int], used: dict[int, list[str]]) -> list[list[int]]:
    """Equal runs of name columns, each after its running numbers or an empty column."""
    if names[1:] and all(mostly(NUMBERING.match, used[column]) for column in names):
        return [[column] for column in names]
    runs: list[list[int]] = []
    for column in names:
        if column - 1 not in names:
            runs.append([])
        runs[-1].append(column)
    if len(runs) < 2 or {len(run) for run in runs} not in ({1}, {2}):
        return []
    if all(mostly(re.compile(r"\d{1,3}\.?").fullmatch, used.get(run[0] - 1, [])) for run in runs):
        return runs
    are_whole = all(len(run) == 2 or mostly(has_two_words, used[run[0]]) for run in runs)
    return runs if are_whole and all(run[0] - 1 not in used for run in runs) else []
