"""Finds rows that read like a pupil's, but stand out by their place, print or figures."""

import re
from collections.abc import Callable
from itertools import groupby, pairwise
from statistics import fmean, median, multimode

from worksheets.files.rows import Row
from worksheets.roster.cells import filled, has_two_words, is_day, mostly, value
from worksheets.roster.columns import NAME_ROLES, Columns
from worksheets.roster.words import is_word, role_of, words_of

_FIGURE = re.compile(r"(-?\d{1,6}(?:[.,](\d{1,15}))?) ?%?")
_MARK = re.compile(r"\d{1,3}(?:[.,]\d+)? ?%?")
_MOST_COLUMNS, _MOST_ROWS, _LAST_ROWS = 40, 200, 3
_SUMMARIES: dict[str, Callable[[list[float]], list[float]]] = {
    "mean": lambda figures: [fmean(figures)],
    "median": lambda figures: [median(figures)],
    "mode": multimode,
    "sum": lambda figures: [sum(figures)],
    "most": lambda figures: [max(figures)],
    "least": lambda figures: [min(figures)],
}


def odd_rows(rows: list[Row], columns: Columns) -> dict[int, str]:
    """By line: "label" or "gone" where the sign is clear, and "doubtful" where it is not."""
    rows = [row for row in rows if not row.is_hidden]
    odd = {row.line: "doubtful" for row in _set_apart(rows)}
    if 2 < len(rows) <= _MOST_ROWS:
        for index in range(max(len(rows) - _LAST_ROWS, 2), len(rows)):
            above = [row for row in rows[:index] if odd.get(row.line) != "label"]
            if verdict := _by_figures(rows[index], above):
                odd[rows[index].line] = verdict
        if _has_dates_for_marks(rows[0], rows[1:]):
            odd[rows[0].line] = "label"
    odd |= {row.line: "label" for row in _subheadings(rows)}
    if not mostly(lambda row: row.look == "total", rows):
        odd |= _totals(rows)
    names = {column for part in columns.names for column in part}
    struck = [row for row in rows if names.intersection(row.struck)]
    return odd | ({row.line: "gone" for row in struck} if 2 * len(struck) <= len(rows) else {})


def _subheadings(rows: list[Row]) -> list[Row]:
    """Alone in their row and in bold, where the pupils' rows are neither."""
    plain = [row for row in rows if row.look != "bold"]
    if 2 * len(plain) <= len(rows) or not all(filled(row)[1:] for row in plain):
        return []
    return [row for row in rows if row.look == "bold" and len(filled(row)) == 1]


def _totals(rows: list[Row]) -> dict[int, str]:
    """With pupils just above and below it, a total may belong to a table beside the list."""
    totals: dict[int, str] = {}
    plain = {row.line for row in rows if row.look != "total"}
    for _, run in groupby(enumerate(rows), lambda pair: (pair[1].line - pair[0], pair[1].look)):
        lines = [row.line for _, row in run if row.look == "total"]
        is_amid = bool(lines) and plain >= {lines[0] - 1, lines[-1] + 1}
        totals |= dict.fromkeys(lines, "doubtful" if is_amid else "label")
    return totals


def odd_names(names: list[tuple[int, str]], known: dict[int, str]) -> dict[int, str]:
    """The same from the names alone, for the lines that are not known yet."""
    # A list that is copied from a screen has the initials or the caption of each picture.
    pairs = [(line, a, b) for (line, a), (_, b) in pairwise(names)]
    echoes = [line for line, a, b in pairs if a == _initials(b) or (" " in b and f" {b}" in a)]
    odd = dict.fromkeys(echoes, "unlike") if 3 * len(echoes) > len(names) else {}
    odd |= {line: "label" for line, a, b in pairs if a == b[0] != b and a.isupper()}
    if len(names) > 2 and _may_be_heading(names[0][1], [name for _, name in names[1:_MOST_ROWS]]):
        odd.setdefault(names[0][0], "doubtful")
    short = [line for line, name in names if not has_two_words(name) and name.isascii()]
    if len(names) > len(short) + 4 and set(short) <= {line for line, _ in names[-_LAST_ROWS:]}:
        odd = dict.fromkeys(short, "doubtful") | odd
    return {line: verdict for line, verdict in odd.items() if line not in known}


def _initials(name: str) -> str:
    words = name.split()
    return (words[0][0] + words[-1][0]).upper() if words[1:] else ""


def _may_be_heading(first: str, others: list[str]) -> bool:
    words = [word for word in words_of(first) if not is_word(word, "also_surname", "filler")]
    if words[1:] and any(role_of(word) in NAME_ROLES for word in words):
        return True
    is_alone_short = not has_two_words(first) and all(map(has_two_words, others))
    is_alone_loud = first.isupper() and not any(name.isupper() for name in others)
    return len(others) > 4 and (is_alone_short or is_alone_loud)


def _set_apart(rows: list[Row]) -> list[Row]:
    """A few rows before the first gap or after the last, or at either end in bold."""
    gaps = [n for n, (above, row) in enumerate(pairwise(rows), 1) if row.line > above.line + 1]
    sizes = [stop - start for start, stop in pairwise([0, *gaps, len(rows)])]
    head = sizes[0] if sizes[0] <= _LAST_ROWS and 2 * sizes[0] < max(sizes) else 0
    tail = sizes[-1] if sizes[-1] <= _LAST_ROWS and 2 * sizes[-1] < max(sizes) else 0
    bold = [row for row in rows if row.look == "bold"]
    ends = rows[:1] + rows[-_LAST_ROWS:]
    is_at_ends = 2 * len(bold) < len(rows) and all(row in ends for row in bold)
    return rows[:head] + rows[len(rows) - tail :] + (bold if is_at_ends else [])


def _by_figures(row: Row, above: list[Row]) -> str:
    """Whether its figures sum up the columns above. A pupil's may do so by chance."""
    held = []
    for column, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        others = [found for r in above if (found := _FIGURE.fullmatch(value(r, column)))]
        if (own := _FIGURE.fullmatch(cell)) and len({found[1] for found in others}) > 1:
            held.append((own, others))

    def all_are(summary: str) -> bool:
        return all(_is_summary(own, others, summary) for own, others in held)

    if not held:
        return ""
    finer = sum(len(own[2] or "") > max(len(o[2] or "") for o in others) for own, others in held)
    # A pupil may have a half mark, but hardly two decimals.
    is_exact = any(len(own[2] or "") > 1 for own, _ in held)
    if finer and all_are("mean"):
        return "label" if finer > 1 or (is_exact and len(held) > 1) else "doubtful"
    has_enough = len(held) > 1 and len(above) > 4
    if has_enough and all_are("sum") and all(_are_spread(others) for _, others in held):
        return "label"
    return "doubtful" if has_enough and any(map(all_are, _SUMMARIES)) else ""


def _are_spread(figures: list[re.Match[str]]) -> bool:
    """Where most have nothing, one pupil may have as much as all the others."""
    return len({one[1] for one in figures}) > 2 and mostly(lambda one: one[1] != "0", figures)


def _is_summary(own: re.Match[str], others: list[re.Match[str]], summary: str) -> bool:
    figure, *figures = (float(found[1].replace(",", ".")) for found in (own, *others))
    rounding = 0.501 * 10 ** -len(own[2] or "")
    return any(abs(figure - result) <= rounding for result in _SUMMARIES[summary](figures))


def _has_dates_for_marks(row: Row, below: list[Row]) -> bool:
    """All of them, since a spreadsheet may turn one mark, such as 1.5, into a date."""
    own = [
        cell
        for column, cell in enumerate(row.cells[:_MOST_COLUMNS])
        if cell
        and mostly(_MARK.fullmatch, [value(other, column) for other in below])
        and not any(map(is_day, (value(other, column) for other in below)))
    ]
    return bool(own) and all(map(is_day, own))
