"""Measures the memory that the browser edition holds, and prints a Markdown table.

Run it as `python -m benchmarks.browser_memory FILE.html` on Linux, with the browsers that
`.ci/browser` installs. A figure is the resident memory of the process that runs the page, since a
tablet ends that process when it grows too large.

The aim is that neither edits nor reloads add to the figure of the open pack. The run fails, and
names the steps, where they add more than a tenth. Edits and reloads are each done twice, since a
leak goes on rising where a cache levels off. The second time is also compared with the first.
"""

import argparse
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from tests.browser.engines import ENGINES, Visitor, started

SETUPS: dict[str, tuple[str, dict[str, str]]] = {
    **{engine: (engine, {}) for engine in ENGINES},
    # Where there is no graphics card, WebKitGTK emulates one in the very process that is measured.
    "webkit-without-compositing": ("webkit", {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}),
}
"""The engine of each column, and the variables that are added to its environment."""
EDITS = 50
RELOADS = 5
SETTLING_SECONDS = 60
"""A browser collects its garbage, and gives memory back, only after up to a minute."""
TOLERANCE = 1.1
OPENED = "The classroom pack is open"
EDITED = f"After {EDITS} edits"
EDITED_AGAIN = f"After {EDITS} more, and a look at every page"
RELOADED = f"After {RELOADS} reloads"
RELOADED_AGAIN = f"After {RELOADS} more reloads"
COMPARISONS = (
    (OPENED, EDITED),
    (OPENED, EDITED_AGAIN),
    (OPENED, RELOADED),
    (OPENED, RELOADED_AGAIN),
    (EDITED, EDITED_AGAIN),
    (RELOADED, RELOADED_AGAIN),
)
"""Pairs of an earlier and a later row. Growth in one of the last two points to a leak."""


def megabytes(visitor: Visitor, field: str = "VmRSS") -> float:
    """Return a figure of the browser's largest process for pages. VmHWM is the most it has held."""
    figures = []
    for process in psutil.Process(visitor.driver.service.process.pid).children(recursive=True):
        if re.search("WebKitWebProcess|--type=renderer|-contentproc", " ".join(process.cmdline())):
            status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
            figures += re.findall(rf"{field}:\s*(\d+) kB", status)
    return max(map(int, figures)) * 1024 / 1e6


def settled(visitor: Visitor) -> float:
    time.sleep(SETTLING_SECONDS)
    return megabytes(visitor)


def edit(visitor: Visitor) -> None:
    """Change the puzzles of one task after another, and now and then those of all."""
    for number in range(EDITS):
        if number % 10 == 0:
            visitor.card((2, 3, 8, 9)[number // 10 % 4])
            visitor.click("New puzzles")
        else:
            visitor.click("Another puzzle for part a")
        visitor.wait()
    visitor.press("//*[@class='card-head']/button[@aria-expanded='true']")


def look_at_every_page(visitor: Visitor) -> None:
    for page in visitor.all(".page"):
        visitor.driver.execute_script("arguments[0].scrollIntoView()", page)
        visitor.wait()


def peak_then_reload(visitor: Visitor) -> float:
    """Return the most that the process has held, since a reload may start another one."""
    peak = megabytes(visitor, "VmHWM")
    visitor.reload()
    visitor.wait_for_pages()
    return peak


def measure(visitor: Visitor, file: Path, scratch: Path) -> Iterator[tuple[str, float]]:
    (scratch / "empty.html").write_text("<p>Nothing", encoding="utf-8")
    visitor.driver.get((scratch / "empty.html").as_uri())
    time.sleep(2)
    yield "A page with one word", megabytes(visitor)
    visitor.driver.get(file.as_uri())
    visitor.template("Queens, knights and Sudoku")
    yield OPENED, settled(visitor)
    yield "The most until then", megabytes(visitor, "VmHWM")
    edit(visitor)
    yield EDITED, settled(visitor)
    edit(visitor)
    look_at_every_page(visitor)
    yield EDITED_AGAIN, settled(visitor)
    peaks = [peak_then_reload(visitor) for _ in range(RELOADS)]
    yield RELOADED, settled(visitor)
    peaks += [peak_then_reload(visitor) for _ in range(RELOADS)]
    yield RELOADED_AGAIN, settled(visitor)
    yield "The most in all that time", max(*peaks, megabytes(visitor, "VmHWM"))


def column_of(setup: str, file: Path) -> dict[str, float]:
    engine, variables = SETUPS[setup]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        with started(engine, scratch, **variables) as visitor:
            return dict(measure(visitor, file, scratch))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--engines", nargs="+", choices=SETUPS, default=list(SETUPS))
    arguments = parser.parse_args()
    results = {setup: column_of(setup, arguments.file.resolve()) for setup in arguments.engines}
    print(f"| Megabytes | {' | '.join(results)} |\n|---|{'--:|' * len(results)}")
    for row in results[arguments.engines[0]]:
        print(f"| {row} | {' | '.join(f'{column[row]:.0f}' for column in results.values())} |")
    grown = [
        f'{setup}: from "{earlier}" to "{later}"'
        for setup, column in results.items()
        for earlier, later in COMPARISONS
        if column[later] > TOLERANCE * column[earlier]
    ]
    if grown:
        raise SystemExit("\n".join(["Grew by more than a tenth:", *grown]))


if __name__ == "__main__":
    main()
