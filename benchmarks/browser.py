"""Times the browser edition in Chromium, from `file://`, and prints a Markdown table.

Run it as `python -m benchmarks.browser FILE.html` on an idle machine, with the extra `browser`
installed. It fails if a figure misses its aim.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.driving import Teacher, launched

CLASS_SET = b"""seed = 1
lang = "en"
paper = "a4"
copies = 30
no_records = true
[[task]]
exercise = "sudoku.solve"
level = "medium"
count = 6
"""
AIMS = {
    "Size of the file, MB": 25,
    "The gallery shows, s": 1,
    "The engine is ready, s": 4,
    "The pack's first page shows, s": None,
    "A change to one task shows, s": 0.5,
    "The slowest such change, s": None,
    "30 pupils × 6 Sudoku with key, s": None,
    "The same natively on one core, s": None,
    "Browser against native": 2.5,
    "Longest pause of the page meanwhile, s": 0.25,
}
WATCH = """
window.seen = {pause: 0};
const Plain = Worker;
window.Worker = class extends Plain {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({data}) => {
      if (data.kind === "ready") seen.ready = performance.now();
    });
  }
};
new PerformanceObserver((list) => (seen.gallery ??= list.getEntries()[0].startTime))
  .observe({type: "largest-contentful-paint"});
new PerformanceObserver((list) => {
  for (const task of list.getEntries()) seen.pause = Math.max(seen.pause, task.duration);
}).observe({type: "longtask"});
for (const name of ["click", "change"])
  addEventListener(name, () => (seen.acted = performance.now()), true);
const paint = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  if (!(seen.painted > seen.acted)) seen.painted = performance.now();
  paint.apply(this, given);
};
"""


def until_painted(teacher: Teacher) -> float:
    teacher.wait()
    seen = teacher.page.evaluate("seen")
    assert seen["painted"] > seen["acted"], "Nothing was painted."
    return (seen["painted"] - seen["acted"]) / 1000


def changes(teacher: Teacher) -> list[float]:
    """Time changes to the classroom pack: another size, puzzle or level, in each puzzle."""
    steps = {
        2: lambda: teacher.choose("Size", "6 × 6"),
        3: lambda: teacher.click("Another puzzle for part a"),
        5: lambda: teacher.choose("Level", "medium"),
        8: lambda: teacher.click("Another puzzle for part b"),
        9: lambda: teacher.choose("Level", "beginner"),
    }
    seconds = []
    for number, change in steps.items():
        teacher.card(number)
        teacher.page.wait_for_timeout(1000)
        teacher.wait()
        change()
        seconds.append(until_painted(teacher))
    return seconds


def natively() -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "class.toml").write_bytes(CLASS_SET)
        began = time.perf_counter()
        command = [sys.executable, "-m", "worksheets", "build", "class.toml", "--jobs", "1"]
        env = os.environ | {"WORKSHEETS_DATA": str(folder)}
        subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True)
        return time.perf_counter() - began


def one_run(file: Path) -> list[float]:
    with sync_playwright() as playwright:
        page = launched(playwright).new_page(
            locale="en-GB", viewport={"width": 1440, "height": 900}
        )
        page.add_init_script(WATCH)
        page.goto(file.as_uri())
        teacher = Teacher(page)
        page.wait_for_function("() => seen.ready", polling=200)
        start = page.evaluate("seen")
        page.evaluate("seen.pause = 0")
        teacher.template("Queens, knights and Sudoku")
        first, changed = until_painted(teacher), changes(teacher)
        page.get_by_role("link", name="All sheets").click()
        # The preview deals the first two pupils, so the clock starts before it.
        began = time.perf_counter()
        teacher.give("Open a file", {"class.toml": CLASS_SET})
        teacher.download("Download sheet")
        teacher.download("Download key")
        ours, pause = time.perf_counter() - began, page.evaluate("seen.pause") / 1000
    native = natively()
    times = [start["gallery"] / 1000, start["ready"] / 1000, first, statistics.median(changed)]
    return [file.stat().st_size / 1e6, *times, max(changed), ours, native, ours / native, pause]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    runs = [one_run(arguments.file.resolve()) for _ in range(arguments.runs)]
    medians = dict(zip(AIMS, map(statistics.median, zip(*runs, strict=True)), strict=True))
    print("| What | Measured |\n|---|--:|")
    for name, value in medians.items():
        print(f"| {name} | {value:.2f} |")
    if missed := [name for name, aim in AIMS.items() if aim and medians[name] > aim]:
        raise SystemExit(f"Missed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
