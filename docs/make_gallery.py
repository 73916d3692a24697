"""Makes gallery.md, its pictures, the README's pictures and the ready PDFs from real output.

Run it as `python docs/make_gallery.py [FOLDER]` after changing an exercise or a template.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import worksheets
from worksheets import puzzles
from worksheets.api.exercise_list import usual_words
from worksheets.base.messages import messages
from worksheets.compose.recipe.settings import TaskSettings

SEED = 7
LOOK = {"seed": SEED, "lang": "en", "paper": "a4"}
GAP = 6
GREYS = 16
PAGES_IN_THE_README = {"sudoku-kids": 0, "queens-lesson": 5, "hanoi-lesson": 1, "ant-poster": 0}
READY_TEMPLATES = (
    *("quick-kids", "quick-puzzles", "quick-challenge"),
    *("queens-poster", "knight-poster", "ant-poster"),
)
READY_EDITIONS = (("en", "a4"), ("en", "letter"), ("de", "a4"))
OPTIONS_OF_EVERY_TASK = TaskSettings.declared.keys() - {"count"}


def pages(path: Path, height: int, numbers: range | list[int]) -> list[Image.Image]:
    with pypdfium2.PdfDocument(path) as document:
        chosen = [document[number] for number in numbers if number < len(document)]
        # Rendered large and then reduced, which keeps thin lines even.
        large = [page.render(3 * height / page.get_height()).to_pil() for page in chosen]
    return [image.convert("L").reduce(3) for image in large]


def save_row(images: list[Image.Image], path: Path) -> None:
    width = sum(image.width + GAP for image in images) + GAP
    row = Image.new("L", (width, images[0].height + 2 * GAP), 160)
    left = GAP
    for image in images:
        row.paste(image, (left, GAP))
        left += image.width + GAP
    step = 255 / (GREYS - 1)
    reduced = row.point(lambda grey: round(grey / step))
    reduced.putpalette([round(index * step) for index in range(GREYS) for _ in "RGB"])
    reduced.save(path, optimize=True, bits=4)


def template_entry(template: worksheets.TemplateInfo, scratch: Path, images: Path) -> list[str]:
    sheet, *_ = worksheets.build(template.name, output=scratch / "x.pdf", **LOOK).files
    save_row(pages(sheet, 300, range(4)), images / f"{template.name}.png")
    with pypdfium2.PdfDocument(sheet) as document:
        count = len(document)
    return [
        f"### `{template.name}`",
        f"{template.summary}. Pages: {count}.",
        f"![The first pages of {template.name}](images/{template.name}.png)",
    ]


def exercise_entry(exercise: worksheets.ExerciseInfo, scratch: Path, images: Path) -> list[str]:
    puzzle = exercise.name.partition(".")[0]
    files = worksheets.sheet(puzzle, exercise.name, output=scratch / "x.pdf", **LOOK).files
    save_row([pages(file, 360, [0])[0] for file in files], images / f"{exercise.name}.png")
    rows = [
        f"| `{option.name}` | {option.default or ''} | {option.summary} |"
        for option in exercise.options
        if option.name not in OPTIONS_OF_EVERY_TASK
    ]
    usual = usual_words(exercise.name, "en")
    return [
        f"### `{exercise.name}`",
        exercise.summary + ("" if exercise.summary.endswith("?") else "."),
        f"![The sheet and key of {exercise.name}](images/{exercise.name}.png)",
        "\n".join(["| Option | Default | Meaning |", "|---|---|---|", *rows]),
        "\n".join(f"- {line}" for line in usual["instructions"] + usual["questions"]),
    ]


def ready_sheets(folder: Path) -> None:
    """Build the quick sheets and the posters that the README links to."""
    (folder / "ready").mkdir(exist_ok=True)
    for template in READY_TEMPLATES:
        for lang, paper in READY_EDITIONS:
            output = folder / "ready" / f"{template}-{lang}-{paper}.pdf"
            worksheets.build(template, output=output, seed=SEED, lang=lang, paper=paper)


def ready_files(folder: Path, scratch: Path) -> None:
    """Build the classroom pack in each language, the other ready PDFs and the README's pictures."""
    ready_sheets(folder)
    packs = {
        lang: worksheets.build(
            output=folder / f"classroom-pack-{lang}.pdf", notes=True, **LOOK | {"lang": lang}
        ).files
        for lang in ("en", "de")
    }
    sheet, key = packs["en"]
    save_row(pages(sheet, 560, [0, 2]) + pages(key, 560, [0, 2]), folder / "images/pack.png")
    shown = []
    for template, number in PAGES_IN_THE_README.items():
        lesson, *_ = worksheets.build(template, output=scratch / "x.pdf", **LOOK).files
        shown += pages(lesson, 560, [number])
    save_row(shown, folder / "images/lessons.png")


def link_to(heading: str) -> str:
    anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
    return f"[{heading}](#{anchor})"


def main(folder: Path) -> None:
    images = folder / "images"
    images.mkdir(parents=True, exist_ok=True)
    titles = {puzzle: messages(puzzle, "en")("title") for puzzle in puzzles.NAMES}
    paragraphs = [
        "# Gallery",
        f"Every template and exercise, as `docs/make_gallery.py` builds it with seed {SEED}. "
        "[Recipes](recipes.md) has the options that every task shares, and says how to put the "
        "usual words into [your own](recipes.md#your-own-words).",
        " · ".join(link_to(heading) for heading in ("Templates", *titles.values())),
        "## Templates",
        "Build one with `worksheets build NAME`.",
    ]
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["WORKSHEETS_DATA"] = name
        ready_files(folder, scratch)
        for template in worksheets.list_templates():
            paragraphs += template_entry(template, scratch, images)
        for puzzle, title in titles.items():
            paragraphs += [
                f"## {title}",
                f"Print one with `worksheets {puzzle} sheet --exercise NAME`. Each picture shows "
                "the sheet and the first page of its key.",
            ]
            for exercise in worksheets.list_exercises(puzzle):
                paragraphs += exercise_entry(exercise, scratch, images)
    (folder / "gallery.md").write_text(
        "\n\n".join(paragraphs) + "\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent)
