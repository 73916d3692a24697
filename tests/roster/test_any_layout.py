"""A known class, written in layouts that are drawn at random, is read back as it was."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from tests.roster.writers import WRITERS
from worksheets.base.problems import WorksheetError
from worksheets.files.source import InputFile
from worksheets.roster import read_roster

GIVEN = [
    "Käthe", "Sam", "Renée", "Max", "Mark", "Anna Lena", "Jo", "Łucja", "Işık", "Minh", "Олена",
    "سلمى", "Jean-Luc", "May", "美",
]  # fmt: skip
SURNAMES = [
    "Muster", "von Probe", "O'Test", "Kind", "Page", "Muestra Prueba", "Ng", "Lehrer", "Żółta",
    "Last", "Зразок", "王",
]  # fmt: skip
HALVES = [
    ("First name", "Last name"), ("Vorname", "Name"), ("VORNAME", "NACHNAME"), ("Prénom", "Nom"),
    ("Nombre", "Apellidos"), ("Roepnaam", "Achternaam"), ("Nome", "Cognome"),
    ("foreName", "longName"), ("Student Forename", "Student Surname"),
]  # fmt: skip
WHOLE = ["Name", "Student", "Schüler/in", "Full name", "Élève", "Leerling", "Nombre completo"]
OTHERS = {
    "Nr.": lambda n: str(n + 1),
    "E-Mail": lambda n: f"p{n}@example.org",
    "Login": lambda n: f"user.{n}",
    "Geburtsdatum": lambda n: f"{n % 28 + 1}.03.2013",
    "Klasse": lambda n: "7b",
    "Gender": lambda n: "mf"[n % 2],
    "Quiz 1 (501)": lambda n: str(n * 7 % 11),
    "Parent name": lambda n: f"Pat {SURNAMES[n % 5]}",
    "Bemerkung": lambda n: "" if n % 4 else "sits in front, near the door",
}
ABOVE = [["Klassenliste 7b"], ["Example School"], ["Teacher:", "Pat Anders"], ["Stand: 1.9.2026"]]
BELOW = ["Overall average", "Mittelwert", "Total: 24", "0", "#NV", "01.09.2026", "Test Student"]
LEVELS = {"easy": "leicht", "hard": "HARD", None: ""}


def drawn(rng):
    """The rows of a list, and its pupils."""
    pairs = rng.sample([(g, s) for g in GIVEN for s in SURNAMES], rng.randint(3, 30))
    levels = [None] * len(pairs)
    if rng.random() < 0.5:
        named = dict(zip(rng.choice(HALVES), zip(*pairs, strict=True), strict=True))
    else:
        named = {rng.choice(WHOLE): [" ".join(pair) for pair in pairs]}
    columns = dict(named)
    for heading in rng.sample(list(OTHERS), rng.randint(0, 5)):
        columns[heading] = [OTHERS[heading](n) for n in range(len(pairs))]
    if rng.random() < 0.3:
        levels = rng.choices(list(LEVELS), k=len(pairs))
        columns[rng.choice(["Level", "Niveau"])] = [LEVELS[level] for level in levels]
    headings = rng.sample(list(columns), len(columns))
    body = [[columns[heading][n] for heading in headings] for n in range(len(pairs))]
    if rng.random() < 0.3:
        body.insert(rng.randrange(1, len(body)), rng.choice([[], headings]))
    for text in rng.sample(BELOW, rng.randint(0, 2)):
        body += [[]] * rng.randint(0, 1)
        body.append([text if heading == next(iter(named)) else "" for heading in headings])
    rows = [*rng.sample(ABOVE, rng.randint(0, 2)), *[[]] * rng.randint(0, 1), headings, *body]
    margin = [""] * rng.choice([0, 0, 2])
    pupils = [(" ".join(pair), level) for pair, level in zip(pairs, levels, strict=True)]
    return [margin + row for row in rows], pupils


def pupils_in(data):
    return [(p.name, p.level) for p in read_roster(InputFile("list", data)).pupils]


@pytest.mark.parametrize("form", WRITERS)
def test_a_class_is_read_back(form):
    for seed in range(15 if form == "xlsx" else 40):
        rows, pupils = drawn(Random(f"{form} {seed}"))
        assert pupils_in(WRITERS[form](rows)) == pupils, rows


def damaged(data, rng):
    data = bytearray(data)
    for _ in range(rng.choice([1, 2, 8])):
        at, other = rng.randrange(len(data)), rng.randrange(len(data))
        noise = rng.choice(
            [rng.randbytes(1), data[other : other + 12], b"\xff\xff", b"9" * 9, b"\0"]
        )
        data[at : at + rng.choice([0, len(noise), len(noise)])] = noise
    return bytes(data)


@pytest.mark.parametrize("form", [*WRITERS, "xls"])
def test_any_damage_gives_pupils_or_our_error(form):
    rng = Random(form)
    saved = Path(__file__).parent / "saved/two-classes.xls"
    data = saved.read_bytes() if form == "xls" else WRITERS[form](drawn(rng)[0])
    for _ in range(25):
        with suppress(WorksheetError):
            assert all(name for name, _ in pupils_in(damaged(data, rng)))
