"""Takes apart lines that were typed with several names, or with more than a name."""

import re
from itertools import chain

from worksheets.files.rows import Row, Table
from worksheets.roster.cells import (
    DATE,
    NUMBERING,
    filled,
    has_two_words,
    is_name,
    is_prose,
    is_rating,
    is_staff_title,
    is_title,
    mostly,
    value,
)
from worksheets.roster.columns import roles_of
from worksheets.roster.words import has_word, is_only, level_of, role_of

_SAMPLE_ROWS = 200
_MOST_ON_LINES, _LONGEST_LINE = 20_000, 200
_AND = re.compile(r"(?:^| )(?:and|und|et|en|[&+/•·]) ")
# "Ortega y Gasset" is one surname, but it has a given name before it.
_FIRST_AND = re.compile(r"^(\s*\S+) [ye] (?![^,]*,[^,]*$)|(?<=[^\W\d]{2})[&+/](?=[^\W\d]{2})")
_NUMBERED = re.compile(r"(?:^|(?<=[\s,;]))(\d{1,3})[.)]?\s+(?=[^\W\d])")
_WITH_REMARK = re.compile(r"(\S{1,40}(?: \S{1,40}){0,3}?) [-–] ([a-zäöü].{2,100})")
_WITH_TAIL = re.compile(r"(.{1,120}?)(?: [-–=] |: | ?\()([^()]{1,20})\)?")


def under_spaced_headings(rows: list[Row]) -> list[Row]:
    """Headings and columns that were lined up with spaces. Other rows come back as they are."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    split = [row._replace(cells=re.split(" {2,}", row.cells[0])) for row in rows]
    widths = {len(row.cells) for row in split[:10] if len(roles_of(row.cells)) > 1}
    return split if mostly(lambda row: len(row.cells) in widths, split) else rows


def split_at_spaces(rows: list[Row]) -> list[Row]:
    """Columns that were lined up with spaces, or typed with a dash between them."""

    def has_other_cells(row: Row) -> bool:
        is_numbered = any(map(NUMBERING.match, row.cells[1:20]))
        is_other = is_numbered or any(is_rating(c) or not is_name(c) for c in row.cells[:20])
        return len(row.cells) > 1 and (is_other or all(map(has_two_words, row.cells[:20])))

    def without_tail(row: Row) -> Row:
        text = row.cells[0]
        if (found := _WITH_TAIL.fullmatch(text)) and is_rating(found[2]):
            return row._replace(cells=[*found.groups()])
        if (level := _last_level(text)) and (all_rated or (level.islower() and not text.islower())):
            return row._replace(cells=[text.removesuffix(level).strip(), level])
        found = _WITH_REMARK.fullmatch(text)
        is_pupil = found and is_name(found[1]) and not is_prose(found[1])
        is_pupil = is_pupil and not (found and _is_surname(found[2]))
        return row._replace(cells=[*found.groups()]) if found and is_pupil else row

    if any(len(row.cells) > 1 for row in rows):
        return rows
    # "Leicht" is a surname too, but not everybody's.
    all_rated = len(rows) > 2 and all(_last_level(row.cells[0]) for row in rows)
    split = [row._replace(cells=re.split(" {2,}| [-–] ", row.cells[0])) for row in rows]
    return split if mostly(has_other_cells, split[:_SAMPLE_ROWS]) else [*map(without_tail, rows)]


def _last_level(text: str) -> str:
    words = text[:_LONGEST_LINE].split(" ")
    ends = (" ".join(words[-count:]) for count in (2, 1) if len(words) > count)
    return next(filter(level_of, ends), "") if not level_of(text) else ""


def _is_surname(text: str) -> bool:
    """Such as "de Vries", after the dash of a double name."""
    *particles, last = text.split()
    return last[0].isupper() and all(is_only(word, "particle") for word in particles)


def apart_at_numbers(rows: list[Row]) -> list[Row]:
    """Numbered names that share lines, as two columns do when they are copied from a PDF."""
    if sum(len(row.text) for row in rows) > _MOST_ON_LINES or any(
        r.cells[1:] and "," not in r.text for r in rows
    ):
        return rows
    before: list[Row] = []
    after: list[Row] = []
    numbered: list[tuple[int, Row]] = []
    for row in rows:
        start, *parts = _NUMBERED.split(row.text)
        if start or is_title(row.text):
            (after if numbered else before).append(row)
            continue
        for number, rest in zip(parts[::2], parts[1::2], strict=True):
            text = f"{number}. {rest.strip(' ,;')}"
            numbered.append((int(number), row._replace(cells=[text], text=text)))
    numbered.sort(key=lambda pair: pair[0])
    counts_up = [number for number, _ in numbered] == [*range(1, len(numbered) + 1)]
    is_shared = len(before) + len(numbered) + len(after) > len(rows)
    return [*before, *(row for _, row in numbered), *after] if counts_up and is_shared else rows


def joined_names(text: str) -> list[str]:
    """
    >>> joined_names("Sam & Kim"), joined_names("Ana y Luis"), joined_names("Ana Ruiz y Gil")
    (['Sam', 'Kim'], ['Ana', 'Luis'], ['Ana Ruiz y Gil'])
    """
    return _AND.split(_FIRST_AND.sub(r"\1 & ", text))


def along_lines(rows: list[Row], table: Table) -> list[Row]:
    """Many names on a line, as in a message, or a list of its recipients."""
    if not rows or sum(len(row.cells) for row in rows) > _MOST_ON_LINES:
        return []
    if any(row.text.count("@") > 1 for row in rows) and all("<" in row.text for row in rows):
        lines = [re.split(r"(?<=>)[\s,;]*", row.text) for row in rows]
    else:
        lines = [filled(row) for row in rows]
        lines[0] = _without_lead(lines[0])
        if len(lines[-1]) > 1 or (not lines[1:] and joined_names(lines[0][0])[2:]):
            lines[-1][-1:] = joined_names(re.sub(r"(?<=\w{3})[.!]$", "", lines[-1][-1]))
        # A comma at the end of each line but the last carries the list on.
        goes_on = [row.text.endswith(",") for row in rows] == [True] * (len(rows) - 1) + [False]
        lines = [[cell for cell in line if cell] for line in lines]
        is_one = goes_on and len(lines[-1]) <= len(lines[0])
        is_one = is_one and (len(lines[0]) != 2 or mostly(has_two_words, [*chain(*lines)]))
        if not _are_many_names([[*chain(*lines)]] if is_one else lines, table):
            return []
    return [
        row._replace(cells=[cell.strip()], text=cell.strip())
        for row, line in zip(rows, lines, strict=True)
        for cell in line
        if cell.strip()
    ]


def _without_lead(cells: list[str]) -> list[str]:
    """Without what a message says before the first name."""
    start = int(len(cells) > 1 and ": " in cells[1] and not is_name(cells[0]))
    words = cells[start].rpartition(": ")[2].split(" ")
    small = [n for n, w in enumerate(words[:-1]) if w.islower() and not is_only(w, "particle")]
    is_sentence = small[1:] and cells[start + 1 :]
    return [" ".join(words[small[-1] + 1 :] if is_sentence else words), *cells[start + 1 :]]


def _are_many_names(lines: list[list[str]], table: Table) -> bool:
    cells = [cell for line in lines for cell in line]
    if len(cells) == len(lines) or not all(is_name(c) and not level_of(c) for c in cells):
        return False
    if len(lines) == 1:
        return len(cells) > 2 or all(map(has_two_words, cells))
    is_wrapped = table.separator in (",", ";") and max(map(len, lines)) > 2
    is_ragged = len(lines[-1]) != len(lines[0])
    return (
        is_wrapped and is_ragged and mostly(has_two_words, cells) and len(set(cells)) == len(cells)
    )


def after_titles(rows: list[Row]) -> list[Row]:
    """From lines such as "Group 1: Sam, Kim, Jo", a row for the title and one for each name."""

    def apart(row: Row) -> list[Row]:
        title, _, rest = row.text.partition(":")
        names = [n.strip() for part in re.split("[,;\t]", rest) for n in joined_names(part)]
        names = [name for name in names if name]
        if not names or not all(map(is_name, names)) or is_staff_title(title):
            return []
        is_group = is_title(title) and has_word(title, "class", "numbered", "pupil")
        is_group = (
            is_group or is_rating(title) or (len(names) > 2 and not any(map(is_rating, names)))
        )
        texts = (f"{title}:", *names) if is_group else ()
        return [row._replace(cells=[text], text=text) for text in texts]

    if len(rows) > _SAMPLE_ROWS or sum(len(row.text) for row in rows) > _MOST_ON_LINES:
        return []
    parts = [apart(row) for row in rows]
    if sum(map(bool, parts)) < 2 or not mostly(bool, parts):
        return []
    return [part for row, own in zip(rows, parts, strict=True) for part in own or [row]]


def under_levels(rows: list[Row]) -> list[Row]:
    """Where levels stand above the names, rows of a name and a level."""
    heads = filled(rows[0])
    if not all(is_rating(head) for head in heads):
        return []
    if heads[1:]:
        columns = [column for column, cell in enumerate(rows[0].cells[:20]) if cell]
        pairs = [(row, value(row, c), rows[0].cells[c]) for c in columns for row in rows[1:]]
    else:
        pairs, level = [], ""
        for row in rows:
            if is_rating(row.text):
                level = row.text
            else:
                pairs.append((row, row.text, level))
    # One such word may be a surname, and a column of them has levels beside its names.
    if len({level for *_, level in pairs}) < 2 or any(is_rating(name) for _, name, _ in pairs):
        return []
    return [
        row._replace(cells=[name, level.rstrip(":")], text=name)
        for row, name, level in pairs
        if name
    ]


def names_across(rows: list[Row]) -> list[Row]:
    """A mark book with a column for each pupil, and a row for each test."""
    names, firsts = [cell for cell in rows[0].cells[1:] if cell], [r.cells[0] for r in rows[1:]]
    if len(names) < 3 or any(map(role_of, names)) or not all(map(is_name, names)):
        return []

    corner = rows[0].cells[0]
    if ":" in corner.rstrip(":") or (is_name(corner) and not role_of(corner)):
        return []

    def is_test(cell: str) -> bool:
        return bool(DATE.match(cell) or is_title(cell) or has_word(cell, "assessment"))

    def may_be_test(cell: str) -> bool:
        return is_test(cell) or bool(re.fullmatch(r"[A-Z]{1,3} ?\d\d?", cell))

    has_names = any(is_name(cell) for row in rows[1:_SAMPLE_ROWS] for cell in row.cells[1:4])
    if has_names or mostly(is_test, names) or not mostly(may_be_test, firsts):
        return []
    # "KA 1" is a test, but "S1" may be a pupil; given names could be anything.
    signs = mostly(has_two_words, names), mostly(is_test, firsts), len(names) > len(firsts)
    if sum(signs) < 2:
        return []
    return [rows[0]._replace(cells=[name], text=name) for name in names]
