"""`worksheets app`, with stand-ins for npm and pip. `tests/browser` tries the real file."""

import gzip
import hashlib
import json
import re
import subprocess
from base64 import b64encode, b85decode
from importlib import metadata
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tests.readback.page_data import page_data
from worksheets.api.result import Result
from worksheets.app.bundler import fetching, html_file, packing
from worksheets.app.bundler.compiling import CompiledPage
from worksheets.app.bundler.thumbnails import Subject, thumbnail_of

WHEEL = b"a wheel"


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """Node, npm and pip as they behave with a network, until a test says otherwise."""
    state = SimpleNamespace(node="v22.1.0", offline=(), wheel=WHEEL, calls=[])
    (pins := tmp_path / "wheels.txt").write_text(
        f"a==1 --hash=sha256:{hashlib.sha256(WHEEL).hexdigest()}"
    )

    def run(command, cwd, **_):
        tool = next((name for name in ("npm", "pip") if name in command), "node")
        state.calls.append(tool)
        if tool in state.offline:
            return subprocess.CompletedProcess(command, 1, "", "a warning\nERROR: no route \x1b[2J")
        if tool == "npm":
            for name in ("esbuild", "pyodide"):
                (cwd / "node_modules" / name).mkdir(parents=True)
                (cwd / "node_modules" / name / "index.js").write_text("run()")
        if tool == "pip":
            (cwd / "a.whl").write_bytes(state.wheel)
        return subprocess.CompletedProcess(command, 0, state.node, "")

    monkeypatch.setattr(fetching, "WHEELS", pins)
    monkeypatch.setattr(fetching, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(fetching.shutil, "which", lambda name: name)
    monkeypatch.setattr(fetching, "find_spec", lambda name: True)
    monkeypatch.setattr(fetching.subprocess, "run", run)
    return state


def test_the_parts_are_fetched_once_and_again_if_damaged(tools):
    steps = []
    (wheel,) = fetching.fetch_dependencies(steps.append).wheels
    fetching.fetch_dependencies(steps.append)
    assert steps == ["npm", "pip"]
    wheel.write_bytes(b"damaged")
    assert fetching.fetch_dependencies(steps.append).wheels[0].read_bytes() == WHEEL and steps[
        2:
    ] == ["pip"]


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("\0" * 5)])
def test_what_npm_fetched_is_fetched_again_if_damaged(tools, damage):
    script = fetching.fetch_dependencies(print).node_modules / "pyodide" / "index.js"
    damage(script)
    fetching.fetch_dependencies(print)
    assert tools.calls.count("npm") == 2 and script.read_text() == "run()"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"node": "v16.0.0"}, "Node.js 20 or newer"),
        ({"offline": ["npm"]}, "needs a network"),
        ({"offline": ["pip"]}, "ERROR: no route"),
        ({"wheel": b"another"}, "not the expected ones"),
    ],
)
def test_what_is_needed_is_said_and_no_file_changes(cli, tools, change, words):
    vars(tools).update(change)
    Path("a.html").write_text("mine")
    run = cli("app --no-open -o a.html")
    assert run.status == 2 and words in run.err and "\x1b" not in run.err
    assert Path("a.html").read_text() == "mine"


def test_without_npm_it_says_where_to_get_it(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    run = cli("app --lang de")
    assert run.status == 2 and "npm" in run.err and "Installieren" in run.err


def test_a_cache_that_cannot_be_written_is_named(cli, tools, tmp_path):
    (tmp_path / "cache").write_text("in the way")
    run = cli("app")
    assert run.status == 2 and "cannot be kept in" in run.err


@pytest.mark.parametrize(("flags", "opens"), [("", True), ("--no-open", False)])
def test_the_file_is_opened_unless_that_is_not_wanted(cli, monkeypatch, flags, opens):
    opened, file = [], Path("a ü.html")
    monkeypatch.setattr("worksheets.app.bundler.build_app", lambda *_: Result([file]))
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    assert cli(f"app --json {flags}").json == {"files": [str(file)], "notices": []}
    assert opened == [file.resolve().as_uri()] * opens


def assembled(data, packs):
    page = CompiledPage("run($a)", "b{}", {}, {}, Path())
    return html_file.assemble_html(page, data, packs).decode()


def test_the_file_may_load_nothing_and_its_data_cannot_end_a_script():
    text = assembled({"title": "</script><!--", "workers": {"a": "</script>"}}, [b"<" * 99])
    policy = re.search('Policy" content="([^"]*)"', text)[1]
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    own_script = b64encode(hashlib.sha256(b"run($a)").digest()).decode()
    assert rules["script-src"] == f"'sha256-{own_script}' 'unsafe-eval'"
    assert rules["default-src"] == "'none'"
    assert not re.search("http|\\*", policy)
    assert text.count("</script>") == 3 and "<!--" not in text


def test_data_and_packs_stand_in_short_pieces_that_make_the_whole():
    data = {"words": "<ä>" + Random(2).randbytes(300_000).hex()}
    noise = Random(1).randbytes(700_001)
    text = assembled(data, [packing._pack({"a": noise, "b": b"$x"}), b"next"])
    assert max(map(len, re.findall(">([^<]*)</script>", text))) < 200_000
    assert page_data(text) == data
    packs = [b""]
    for length, ends, digits in re.findall(r'data-piece="(\d+)"( data-ends-pack)?>([^<]*)', text):
        packs[-1] += b85decode(digits.replace(".", "<"))[: int(length)]
        if ends:
            packs.append(b"")
    assert packs[1:] == [b"next", b""]
    whole = gzip.decompress(packs[0])
    end_of_index = 4 + int.from_bytes(whole[:4])
    assert json.loads(whole[4:end_of_index]) == [["a", 700_001], ["b", 2]]
    assert whole[end_of_index:] == noise + b"$x"


def test_the_engine_gets_the_package_and_its_templates_but_no_front():
    names = packing.package_files().keys()
    wanted = (
        "_templates/classroom-pack.toml",
        "app/bridge/calls.py",
        "locales/de/app/screens.toml",
    )
    assert {f"site/worksheets/{name}" for name in wanted} <= names
    assert [name for name in names if re.search("/cli/|/page/|/bundler/|pycache", name)] == []


def test_the_browser_has_each_library_that_the_package_needs():
    pinned = set(
        re.findall(r"(?m)^([\w-]+)==\S+ --hash=sha256:\w{64}$", fetching.WHEELS.read_text())
    )
    needed = {
        re.match(r"[\w-]+", line)[0]
        for line in metadata.requires("worksheets")
        if "extra" not in line
    }
    not_in_the_browser = {
        "cairosvg", "filelock", "pillow", "platformdirs", "resvg-py", "rich", "typer",
    }  # fmt: skip
    assert needed - pinned <= not_in_the_browser
    lock = json.loads((fetching.PAGE / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in one and "resolved" not in one for name, one in lock.items() if name)


@pytest.mark.parametrize("subject", ["sudoku-kids", "knight.moves", "text"])
def test_templates_and_exercises_have_a_picture(subject):
    picture, pages = thumbnail_of(Subject(subject, "de"))
    assert len(picture) > 2000 and (pages > 1) == (subject == "sudoku-kids")
