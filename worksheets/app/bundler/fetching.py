"""Fetches the pinned dependencies once, with npm and pip as the user has them set up."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from worksheets.base.problems import refusal

PAGE = Path(__file__).parent.parent / "page"
WHEELS = Path(__file__).parent / "wheels.txt"
_NPM_FILES = ("package.json", "package-lock.json")
_FOR_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_OLDEST_NODE = 20
_MOST_ERROR_LINES = 3

Announcer = Callable[[str], None]


class Dependencies(NamedTuple):
    node: str
    """The path of the program Node.js."""
    node_modules: Path
    wheels: Sequence[Path]


def cache_folder() -> Path:
    return user_cache_path("worksheets", appauthor=False)


def cache_key(*contents: bytes) -> str:
    """Return a short hash that names an entry of the cache after what went into it."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def fetch_dependencies(announce: Announcer) -> Dependencies:
    """Return where the dependencies are, after fetching those that are missing or damaged."""
    node = _find_node()
    return Dependencies(node, _fetch_node_modules(announce), _fetch_wheels(announce))


def run_program(command: Sequence[str | Path], folder: Path, problem_code: str) -> str:
    """Return the program's output. If it fails, refuse with this code and its first errors."""
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()] or lines
        raise refusal(problem_code, words="\n".join(errors[:_MOST_ERROR_LINES]))
    return done.stdout


def _find_node() -> str:
    if not (node := shutil.which("node")):
        raise refusal("needs-node", version=str(_OLDEST_NODE))
    version = re.match(r"v(\d+)", run_program([node, "--version"], Path(), "bundling-failed"))
    if not version or int(version[1]) < _OLDEST_NODE:
        raise refusal("needs-node", version=str(_OLDEST_NODE))
    return node


def _fetch_node_modules(announce: Announcer) -> Path:
    """Return the folder of npm's packages. npm checks each against its hash in the lock file."""
    locks = {name: (PAGE / name).read_bytes() for name in _NPM_FILES}
    folder = cache_folder() / f"npm-{cache_key(*locks.values())}"
    if not (folder / _seal_name(folder)).exists():
        # On Windows, "npm" is a shell script, and Python 3.12.0 would find that first.
        if not (npm := shutil.which("npm.cmd" if sys.platform == "win32" else "npm")):
            raise refusal("needs-node", version=str(_OLDEST_NODE))
        announce("npm")
        with _replacement_for(folder) as fresh:
            for name, data in locks.items():
                (fresh / name).write_bytes(data)
            quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0")
            # esbuild's program comes as an optional package.
            command = [npm, "ci", "--omit=dev", "--include=optional", *quietly]
            run_program(command, fresh, "npm-failed")
            (fresh / _seal_name(fresh)).touch()
    return folder / "node_modules"


def _seal_name(folder: Path) -> str:
    """Return a file name that is a hash of the packages, to show if a cleaner has changed them."""
    checksum = hashlib.sha256()
    for path in sorted((folder / "node_modules").rglob("*")):
        if path.is_file():
            checksum.update(path.name.encode(errors="replace") + path.read_bytes())
    return f"seal-{checksum.hexdigest()[:16]}"


def _fetch_wheels(announce: Announcer) -> list[Path]:
    pins = WHEELS.read_bytes()
    folder = cache_folder() / f"wheels-{cache_key(pins)}"
    pinned_hashes = sorted(re.findall(r"sha256:(\w+)", pins.decode()))
    if _hashes_of_wheels(folder) != pinned_hashes:
        download = [*_find_pip(), "download", "--retries", "1", *_FOR_PYODIDE]
        only_these = ("--no-deps", "--only-binary", ":all:", "--require-hashes", "-r", WHEELS)
        announce("pip")
        with _replacement_for(folder) as fresh:
            run_program([*download, *only_these], fresh, "pip-failed")
        if _hashes_of_wheels(folder) != pinned_hashes:
            raise refusal("wrong-hashes")
    return sorted(folder.glob("*.whl"), key=lambda path: path.name.lower())


def _hashes_of_wheels(folder: Path) -> list[str]:
    return sorted(hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.glob("*.whl"))


def _find_pip() -> list[str]:
    """Return the command that runs pip. What pipx or uv installs has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if other := shutil.which("pip3") or shutil.which("pip"):
        return [other]
    raise refusal("needs-pip")


@contextmanager
def _replacement_for(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes this one's place if the block ends without an error."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        fresh = Path(scratch) / "new"
        fresh.mkdir()
        yield fresh
        if folder.exists():
            folder.rename(Path(scratch) / "old")
        fresh.rename(folder)
