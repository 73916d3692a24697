"""Describes what programs can rely on, through the command line and the public names alone.

`python -m tests.released.surface > tests/released/VERSION/surface.json` records a release.
"""

import contextlib
import dataclasses
import inspect
import io
import json
import os
import re
import tempfile
from pathlib import Path

from PIL import Image

import worksheets
from worksheets.cli.main import run

PUZZLE, SEVERAL, CLASH = "12.43..22..34.21", "1" + "." * 15, "11" + "." * 14
HARD = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
FILES = {
    "class.csv": "Name,Level\nA. Muster,easy\nB. Muster,\n",
    "own.txt": f"{PUZZLE}\n",
    "mixed.txt": f"{PUZZLE}\n{SEVERAL}\n{CLASH}\n",
    "classes.csv": "Name,Class,Level\nA. Muster,7a,easy\nB. Muster,7b,hard\nC. Muster,7b,\n",
    "figures.toml": '[[figure]]\nname = "one.svg"\ndraw = "board"\nqueens = "d5"\n',
}
PAGES = (
    "--seed 3 --title T --subtitle S --lang de --paper letter --theme large-print --key append "
    "--copies 3 --roster class.csv --duplex --no-records --jobs 1 --output all.pdf"
)
TASKS = "--count 1 --per-page 1 --instructions Go --show question --new-page"
FIGURE = "--width 5cm --dpi 72 --theme color --lang de"

# Their results follow from the question alone.
EXACT = [
    "queens solve", "queens solve --size 6 --all", "queens solve --fundamental --count-only",
    "queens solve --queens a8,e7 --coordinates index --lang de", "queens solve --size 3",
    "knight solve --size 5 --closed", "knight solve --size 4 --coordinates none --lang de",
    f"sudoku solve {PUZZLE}", f"sudoku solve {HARD} --jobs 1", "sudoku solve mixed.txt",
    f"sudoku solve {PUZZLE} --explain --lang de", "sudoku solve -2-43--22--34-21",
    "queens draw", f"queens draw --size 5 --all {FIGURE} -o q.png", "queens draw --size 2",
    "queens draw --fundamental --coordinates none --output=q.pdf",
    "queens draw --queens d5 --attacks", "queens draw --queens d5 --given-only",
    "queens draw --size 4 --steps", "knight draw --size 4",
    "knight draw --path a1,b3 --hints -ok.svg",
    f"knight draw --size 3x4 --start a1 --seed 2 --style numbers --steps {FIGURE}",
    "knight draw --size 6 --closed --coordinates index",
    f"sudoku draw own.txt --solution --symbols shapes {FIGURE}",
    "sudoku draw mixed.txt --candidates", f"sudoku draw {SEVERAL} --solution",
    "new", "new sudoku-kids -o mine.toml", "build queens-12 --seed 1",
    f"build queens-lesson {PAGES} --coordinates chess --code-language java",
    f"queens sheet {PAGES} {TASKS} --size 6 --level easy --coordinates none",
    "queens sheet --exercise allowed,code --queens a8 --squares b6 --code-language python --seed 1",
    f"knight sheet {PAGES} {TASKS} --size 6 --start a1 --closed --coordinates index",
    "knight sheet --exercise verse --exercise knight.fill --text Springerzug --unit letters "
    "--level easy --seed 1",
    f"sudoku sheet {PAGES} {TASKS} --size 6 --level hard --symmetry none --symbols letters",
    "sudoku sheet --input own.txt --candidates --tiles --seed 1 -o s.pdf",
    "sudoku sheet --input own.txt --figures svg --seed 1 -o f.pdf",
    f"sudoku sheet --puzzle {PUZZLE} --explain --seed 1",
    "sudoku sheet --technique pointing --count 1 --seed 1", "key s.pdf -o again.pdf",
    "build nothing", "build --seed -1", "build --font own.txt", "key own.txt", "key",
    "queens solve --size 27", "queens solve --bogus", "queens solve extra", "queens solve --size",
    "knight solve --path a1,a2", "sudoku solve 123", "sudoku generate --level silly", "chess",
]  # fmt: skip
# Their results may change with the version, but not their keys and types.
SHAPED = [
    "knight solve --size 5x6 --closed --seed 4", "knight solve --path b3,d4,c2,a1",
    "knight solve --start b2", "sudoku generate", "build", "templates", "exercises",
    "exercises knight", "exercises sudoku.solve", "exercises text",
    "sudoku generate --size 6 --level hard --symmetry none --symbols letters --count 2 --seed 1",
    "sudoku generate --technique pointing --jobs 1 --seed 1",
]  # fmt: skip
# These came with 0.2.0. They run last, so that the files of the runs above keep their numbers.
EXACT_SINCE_0_2 = [
    "sudoku sheet --size 4 --count 2 --test --grades de --groups A,B --roster classes.csv "
    "--class 7b --logo logo.png --points 4.5 --reroll 1b --no-notes --seed 1 -o test.pdf",
    "sudoku sheet --size 4 --count 1 --series 2 --layout half --seed 1 -o week.pdf",
    "sudoku sheet --size 6 --count 1 --taught hidden-single --notes --hint-cards --minutes 5 "
    "--optional --seed 1 -o lesson.pdf",
    "sudoku sheet --size 4 --count 1 --variant killer --seed 1 -o word.docx",
    "knight sheet --exercise degrees --questions Why? --seed 1 -o degrees.pdf",
    "knight sheet --size 5 --head-start 3 --by-rule --seed 1 -o rule.pdf",
    "hanoi sheet --exercise graph --detour --seed 1 -o detour.pdf",
    "hanoi sheet --pegs 4 --start AAA --goal DDD --seed 1 -o pegs.pdf",
    "ant sheet --moves 4 --rule RL --grid square --count 1 --seed 1 -o ant.pdf",
    "new --from test-key.pdf -o again.toml", "key test-key.pdf -o test-again.pdf",
    "roster class.csv", "roster classes.csv --class 7b", "roster nothing.csv",
    "board --size 5x6 --queens a1 --knights b1 --highlight c1 --crosses d1 --circles e1 "
    f"--holes c3 --arrows a1-b2 --labels a2=? --coordinates chess {FIGURE} -o board.svg",
    "figures figures.toml -o images", "queens draw --size 4 --tree --depth 2 -o tree.svg",
    "queens draw --size 4 --steps --layout slides -o deck.pdf",
    "knight solve --size 3 --holes b2 --start a1 --path a1,b3,c1 --seed 1",
    f"sudoku solve {SEVERAL[:-1]}1 --variant diagonal",
    "hanoi solve --disks 2", "hanoi solve --disks 8 --pegs 4 --count-only",
    "hanoi solve --variant cyclic --start AB --goal CC", "hanoi solve --disks 65",
    "hanoi draw --disks 3 --moves 2 -o tower.svg", "hanoi draw --disks 2 --graph -o graph.svg",
    "hanoi draw --disks 2 --tree -o calls.svg", "hanoi draw --disks 2 --steps -o move.svg",
    "ant solve --moves 20 --rule RLR --ants 0,0,N;2,0,S", "ant solve --moves 20 --grid hex",
    "ant draw --moves 3 --strip -o strip.svg",
]  # fmt: skip
SHAPED_SINCE_0_2 = ["sudoku generate --size 4 --variant killer --seed 1", "exercises hanoi.solve"]
# Sentences are for people, and may be reworded.
PROSE = ("reason", "notice", "notices", "steps", "summary")


def call(words):
    out = io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(io.StringIO()):
        return run(words.split()), out.getvalue()


def shape(value):
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    return [shape(item) for item in value[:1]] if isinstance(value, list) else type(value).__name__


def _without_prose(value, key=""):
    if key in PROSE:
        return type(value).__name__
    if isinstance(value, dict):
        return {name: _without_prose(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_without_prose(item, key) for item in value]
    return Path(value).as_posix() if key == "files" else value


def runs():
    """Call it in an empty folder."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    Image.new("RGB", (30, 10), "navy").save("logo.png")
    found, exact = {}, EXACT + EXACT_SINCE_0_2
    for words in (*EXACT, *SHAPED, *EXACT_SINCE_0_2, *SHAPED_SINCE_0_2):
        status, out = call(f"{words} --json")
        value = json.loads(out) if out else None
        found[words] = {
            "status": status,
            "json": _without_prose(value) if words in exact else shape(value),
        }
    return found


def flags(command=""):
    """Each command's flags, and whether they take a value."""
    text = call(f"{command} --help")[1]
    listed = re.findall(r"^  (?:(-\w), )?(--[a-z-]+)( [^ \n])?", text, re.MULTILINE)
    found = {command: {name: bool(value) for *names, value in listed for name in names if name}}
    below = text.partition("Commands:")[2].partition("Examples:")[0]
    for name in re.findall(r"^  ([a-z]+) ", below, re.MULTILINE):
        found |= flags(f"{command} {name}".strip())
    return found


def exercises():
    """Each exercise's options and their defaults."""
    return {
        exercise.name: {option.name: option.default for option in exercise.options}
        for exercise in worksheets.list_exercises()
    }


def _parameters(function):
    found = {}
    for index, (name, parameter) in enumerate(inspect.signature(function).parameters.items()):
        if parameter.kind is parameter.VAR_KEYWORD:
            continue
        found[name] = {}
        if parameter.kind is not parameter.KEYWORD_ONLY:
            found[name]["position"] = index
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            found[name]["by name"] = True
        if parameter.default is not parameter.empty:
            # A function's address differs from run to run.
            found[name]["default"] = re.sub(r" at 0x\w+", "", repr(parameter.default))
    return found


def names():
    found = {}
    for name in worksheets.__all__:
        item = getattr(worksheets, name)
        if not inspect.isclass(item):
            found[name] = {"parameters": _parameters(item)}
            continue
        found[name] = {
            "bases": {base.__name__: True for base in item.__mro__[1:]},
            "members": {
                member: _parameters(value) if inspect.isfunction(value) else {}
                for member, value in vars(item).items()
                if not member.startswith("_")
            },
        }
        # A Drawing is made only by the functions that draw.
        if dataclasses.is_dataclass(item) and name != "Drawing":
            found[name]["parameters"] = _parameters(item)
    return found


if __name__ == "__main__":
    os.environ["LC_ALL"] = "C.UTF-8"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        surface = {part.__name__: part() for part in (flags, runs, exercises, names)}
    print(json.dumps(surface, indent=1))
