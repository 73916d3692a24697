"""Each exercise's checks agree with its responses, which other tests work out from the page."""

import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

import worksheets
from tests.per_puzzle import gathered
from tests.readback import pdf
from tests.teaching.lessons import EXERCISES, dealt
from worksheets.compose.document.rings import with_rings
from worksheets.compose.marking.checks import table_to_fill_in
from worksheets.compose.marking.sheet_checks import sheet_checks
from worksheets.drawing.figure import Circle, Rect, Text
from worksheets.model.answer_places import answer_places
from worksheets.model.blocks import Gap, boards_in
from worksheets.model.checks import Ring, TableCell

VARIANTS = {name: options for name, (_, options) in gathered("key_checks", "CHECKS").items()}
CASES = [(name, options) for name, variants in VARIANTS.items() for options in variants]
ARROWS = "↑↗→↘↓↙←↖"


def checked(name, options, seed):
    worksheet = dealt([{"exercise": name, "count": 1} | options], seed, rings=True, lang="en")
    [sheet] = worksheet.sheets
    checks = sheet_checks(worksheet, sheet)
    [entry] = sheet.entries
    return with_rings(entry, checks, worksheet.view).parts[0], checks.of(entry, 0)


def value_in_ring(ring, part, responses):
    """Return what the right answer has at the place where the ring is drawn."""
    if isinstance(ring, TableCell):
        table = table_to_fill_in(part)
        assert (ring.row, ring.column) in [cell[:2] for cell in table.rings]
        cell = table.rows[ring.row][ring.column]
        return cell.answer if isinstance(cell, Gap) else cell.choices[cell.right]

    [board] = [board for board in boards_in(part.question) if ring.outline in board.figure.shapes]
    [right] = responses[0].listed()
    x, y = ring.outline[:2]
    if responses[0].kind == "grid":
        return right[int(y)][int(x)]
    if responses[0].kind == "squares":
        column = dict(right)[int(y)]
        return {"abcdefghijklmnop"[column], str(column), str(column + 1)}
    # A move's box has its number above it.
    middle = x + ring.outline.width / 2
    texts = [s for s in board.figure.shapes if isinstance(s, Text) and s.text.isdigit() and s.y < y]
    number = max((s for s in texts if abs(s.x - middle) < 0.01), key=lambda s: s.y).text
    return "→".join(right[int(number) - 1][1:])


def values_without_rings(name, responses):
    """Return every short value that the right answers hold."""
    values = []
    for response in responses:
        answers = response.listed()
        if response.kind in ("number", "text", "choice"):
            values.append(" / ".join(map(str, answers)))
        elif name == "hanoi.follow":
            pegs = {disk: peg for row in answers[0] for disk, peg in zip(row, "ABC", strict=True)}
            values += [pegs[disk] for disk in sorted(pegs) if disk]
        elif name == "knight.warnsdorff" and response.kind == "squares":
            [(row, column)], rows = answers[0], len(responses[0].listed()[0])
            values += [f"{'abcdefghijkl'[column]}{rows - row}", f"({row}, {column})"]
        elif name.startswith("ant.") and response is responses[0] and response.kind == "grid":
            values += last_ant_picture(answers[0])
    return values


def last_ant_picture(rows):
    pictures = sum(cell[-1:] in tuple(ARROWS) for row in rows for cell in row)
    cells = [cell for row in rows[-len(rows) // max(1, pictures) :] for cell in row]
    arrows = [cell[-1] for cell in cells if cell[-1:] in tuple(ARROWS)]
    return [*arrows, str(sum(bool(cell.strip(ARROWS)) for cell in cells))]


@pytest.mark.parametrize(("name", "options"), CASES, ids=str)
def test_each_check_is_what_the_right_answer_has_in_its_place(name, options):
    part, checks = checked(name, options, seed=1)
    responses = [one for place in answer_places(part.question) for one in place.responses]
    ringed = [check for check in checks if check.ring]
    assert len({check.ring for check in ringed}) == len(ringed) <= 3
    for check in ringed:
        value = value_in_ring(check.ring, part, responses)
        assert check.right in value if isinstance(value, set) else check.right == value
    for check in checks:
        assert not check.choices or list(check.choices).count(check.right) == 1

    others = Counter(check.right for check in checks if not check.ring)
    if name == "sudoku.next-step" and others:
        [filled], [board] = responses[0].listed(), boards_in(part.question)
        shown = Counter(
            getattr(shape, "text", None) or shape.character
            for shape in board.figure.shapes
            if shape.role in ("given", "outlined") and shape.size > 0.4
        )
        assert Counter(cell for row in filled for cell in row if cell) - shown == others
    else:
        assert others <= Counter(values_without_rings(name, responses))


@pytest.mark.parametrize("seed", range(6))
def test_each_disk_is_checked_against_its_own_peg(seed):
    part, checks = checked("hanoi.follow", {}, seed)
    [drawing] = [one for place in answer_places(part.question) for one in place.responses]
    [rows] = drawing.listed()
    pegs = {disk: peg for row in rows for disk, peg in zip(row, "ABC", strict=True) if disk}
    assert {check.name[-1]: check.right for check in checks} == pegs
    assert [check.name[-1] for check in checks] == sorted(pegs)


def test_rings_stay_where_printed_sheets_have_them():
    """Keys are made again from stored puzzles, so a release may not move a ring."""
    places = []
    for task in json.loads(Path(__file__).with_name("ringed_puzzles.json").read_bytes()):
        for check in checked(task["exercise"], task, seed=0)[1]:
            if isinstance(check.ring, Ring):
                assert isinstance(check.ring.outline, Circle | Rect)
                places.append([int(n) for n in check.ring.outline[:2]])
            elif check.ring:
                places.append(list(check.ring))
    assert hashlib.sha256(json.dumps(places).encode()).hexdigest()[:12] == "acf69edca730"


@pytest.mark.parametrize("name", EXERCISES)
def test_every_exercise_with_a_short_answer_can_give_a_letter(name):
    _, checks = checked(name, {}, seed=2)
    if not checks:
        return
    # Only this exercise asks for a value that may be one of two.
    assert any(check.choices for check in checks) == (name != "sudoku.ambiguous")
    tasks = [{"exercise": name, "count": 1}, {"exercise": "sudoku.solve", "size": 4, "count": 1}]
    sheet = worksheets.build({"task": tasks}, seed=2, lang="en", secret_word=True).files[0]
    table = pdf.text(sheet).partition("Find the secret word")[2]
    assert ("Task 1" in table) == (name != "sudoku.ambiguous") and pdf.faults(sheet) == []
