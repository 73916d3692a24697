"""Times text in several scripts, in CPU seconds, each case in a fresh process.

Run it as `python benchmarks/scripts.py`. The Tamil case needs an installed font.
"""

import subprocess
import sys
import time

import worksheets

RUNS = 5


def class_of(*names: str) -> tuple[dict[str, object], dict[str, bytes]]:
    rows = ["name", *(f"{names[n % len(names)]} {chr(ord('A') + n % 26)}" for n in range(26))]
    recipe = {"seed": 1, "jobs": 1, "roster": "class.csv", "task": [{"exercise": "queens.stack"}]}
    return recipe, {"class.csv": "\n".join(rows).encode()}


def page_of(text: str) -> tuple[dict[str, object], dict[str, bytes]]:
    return {"seed": 1, "task": [{"exercise": "text", "text": text}]}, {}


CASES = {
    "The classroom pack": ("classroom-pack", {}),
    "26 Latin names": class_of("Jürgen Müller", "Zoë Nguyễn"),
    "26 Thai, Hindi, Arabic and Yoruba names": class_of("น้ำผึ้ง", "क्षितिज", "عبد الله", "Ọláyẹ́mí"),
    "26 Tamil names, in an installed font": class_of("கௌசல்யா", "ஸ்ரீநிவாசன்"),
    "An emoji, looked for in every installed font": page_of("Party 🦄"),
    "98,000 accents on one letter": page_of("a" + "\u0301\u0323" * 49_000),
}


def run(case: str) -> None:
    outcome = "built"
    try:
        worksheets.render(*CASES[case], seed=1, jobs=1)
    except worksheets.WorksheetError as error:
        outcome = error.problems[0].code
    print(f"{time.process_time():06.2f} {outcome}")


def main() -> None:
    print("| Case | Least CPU seconds | Result |\n|---|---|---|")
    for case in CASES:
        command = [sys.executable, __file__, case]
        best = min(subprocess.check_output(command, text=True) for _ in range(RUNS))
        seconds, outcome = best.split()
        print(f"| {case} | {float(seconds):.2f} | {outcome} |")


if __name__ == "__main__":
    run(sys.argv[1]) if sys.argv[1:] else main()
