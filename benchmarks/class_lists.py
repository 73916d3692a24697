"""Times the reading of large and hostile class lists, then feeds the readers damaged files.

Run it as `python -m benchmarks.class_lists`. Any failure but a clear refusal ends it.
"""

import argparse
import time
from contextlib import suppress
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random

from openpyxl import Workbook

from tests.roster.test_any_layout import damaged, drawn
from tests.roster.writers import WRITERS, as_fods, ods_of
from worksheets.base.problems import WorksheetError
from worksheets.files.source import InputFile
from worksheets.roster import read_roster

MEMORY = 1_000_000_000
SAVED = Path(__file__).parent.parent / "tests/roster/saved"
PIECES = [
    "Name", "Vorname", "Last name", "Student", "Level", "Klasse", "Klasse 7b", "7a", "Role", "Nr",
    "Teacher", "Sam", "Kim Probe", "Kind", "von", "easy", "1", "2", "0", "#NV", "a@b.de", "<a@b>",
    "Total", "Girls", "Name:", "Rufname", "Namenszusatz", "1.2.2026", "\u200b", "-", "and", ":", "",
]  # fmt: skip


def timed(
    data: bytes, class_name: str | None = None, columns: tuple[str, ...] = ()
) -> tuple[float, str]:
    began = time.process_time()
    try:
        roster = read_roster(InputFile("list", data), class_name, columns)
        outcome = f"{len(roster.pupils)} pupils"
        for text in (*roster.remarks, *(row.reason for row in roster.skipped)):
            text.text("de")
    except WorksheetError as error:
        outcome = error.problems[0].code
        error.problems[0].text("de")
    return time.process_time() - began, outcome


def school(size: int) -> list[list[str]]:
    rows = ([f"Sam {chr(0x4E00 + n)}", "Muster", f"{n // 30}a", f"p{n}@b.de"] for n in range(size))
    return [["First name", "Last name", "Class", "Email"], *rows]


def far_right(rows: int) -> bytes:
    book = Workbook()
    for row in range(1, rows + 1):
        book.active.cell(row, 16_384).number_format = "0"
    book.save(buffer := BytesIO())
    return buffer.getvalue()


def large() -> dict[str, bytes]:
    wide = ",".join(f"{chr(0x4E00 + n)}x" for n in range(3000)).encode() + b"\n"
    return {
        **{f"1,000 pupils, {form}": write(school(1000)) for form, write in WRITERS.items()},
        "9,000 pupils": WRITERS["commas"](school(9000)),
        "A million lines": b"Sam Muster\n" * 10**6,
        "A million comments": b"# note\n" * 10**6,
        "3,000 columns": wide * 3000,
        "3,000 columns under headings": b"Name,Level\n" + wide * 3000,
        "Nothing but headings": b"Name;Vorname\n" * 9000,
        "100 blocks side by side": b"Name;" * 100 + b"\n" + (b"Sam Muster;" * 100 + b"\n") * 9000,
        "9,000 rows between empty lines": b"Name,Level\n"
        + b"".join(
            b"\n" + b",".join(b"w%dx%d" % (n, c) for c in range(30)) + b"\n" for n in range(9000)
        ),
        "Empty cells in the last column of .xlsx": far_right(20_000),
        "Long lines": b"".join(b"a" * 99_000 + b"%d\n" % n for n in range(400)),
        "Long addresses": (b"a@" * 49_000 + b"\n") * 400,
        "Long comments": (b"# " + b"a" * 99_000 + b";\n") * 400,
        "Tags that never end": b"<table>" + b"<a b='" * 200_000,
        "90,000 rows of HTML": b"<table>" + b"<tr><td>Sam" * 90_000,
        "20,000 tables": b"".join(b"<table><td>Sam %d</table>" % n for n in range(20_000)),
        "900,000 elements of .ods": ods_of(b"<a>" + b"<b/>" * 900_000 + b"</a>"),
    }


def fuzzed(rng: Random, saved: list[bytes]) -> bytes:
    rows = drawn(rng)[0][:12]
    match rng.randrange(5):
        case 0:
            return damaged(rng.choice(saved), rng)
        case 1:
            return damaged(rng.choice(list(WRITERS.values()))(rows), rng)
        case 2:
            return ods_of(damaged(as_fods(rows), rng))
    rows = [rng.choices(PIECES, k=rng.randrange(5)) for _ in range(rng.randrange(8))]
    return WRITERS[rng.choice(["commas", "semicolons", "html"])](rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="CPU time for damaged files")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with suppress(ImportError):  # Windows has no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    print("| File | Seconds | Result |\n|---|--:|---|")
    for label, data in large().items():
        seconds, outcome = timed(data)
        print(f"| {label} | {seconds:.2f} | {outcome} |", flush=True)
    saved = [path.read_bytes() for path in sorted(SAVED.iterdir())]
    slowest, end = 0.0, time.process_time() + arguments.seconds
    for number in count(1):
        rng = Random(f"{arguments.seed} {number}")
        class_name = rng.choice([None, None, "7a"])
        columns = rng.choice([(), (), (), ("B", "A"), ("Name",)])
        slowest = max(slowest, timed(fuzzed(rng, saved), class_name, columns)[0])
        if time.process_time() > end:
            print(f"\n{number} damaged files; the slowest took {slowest:.2f} s.")
            return


if __name__ == "__main__":
    main()
