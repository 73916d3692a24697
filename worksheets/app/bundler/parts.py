"""Fetches the pinned parts once, with npm and pip as the user has them set up."""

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
_PYODIDE = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")
_OLDEST_NODE = 20
_LINES_OF_COMPLAINT = 3

Announcer = Callable[[str], None]


class Parts(NamedTuple):
    node: str
    modules: Path
    wheels: Sequence[Path]


def cache_folder() -> Path:
    return user_cache_path("worksheets", appauthor=False)


def digest(*contents: bytes) -> str:
    """Names a folder in the cache after what went into it."""
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def fetched(announce: Announcer) -> Parts:
    node = _node()
    return Parts(node, _node_modules(announce), _wheels(announce))


def run(command: Sequence[str | Path], folder: Path, failure: str) -> str:
    """`failure` is the code of the problem if it fails."""
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True,
        errors="replace",
    )  # fmt: skip
    if done.returncode:
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "error" in line.lower()] or lines
        raise refusal(failure, words="\n".join(errors[:_LINES_OF_COMPLAINT]))
    return done.stdout


def _node() -> str:
    if not (node := shutil.which("node")):
        raise refusal("needs-node", version=str(_OLDEST_NODE))
    version = re.match(r"v(\d+)", run([node, "--version"], Path(), "bundling-failed"))
    if not version or int(version[1]) < _OLDEST_NODE:
        raise refusal("needs-node", version=str(_OLDEST_NODE))
    return node


def _node_modules(announce: Announcer) -> Path:
    """npm checks each package against its hash in the lock file."""
    locks = {name: (PAGE / name).read_bytes() for name in _NPM_FILES}
    folder = cache_folder() / f"npm-{digest(*locks.values())}"
    if not (folder / _seal(folder)).exists():
        # On Windows, "npm" is a shell script, and Python 3.12.0 would find that first.
        if not (npm := shutil.which("npm.cmd" if sys.platform == "win32" else "npm")):
            raise refusal("needs-node", version=str(_OLDEST_NODE))
        announce("npm")
        with _filled(folder) as fresh:
            for name, data in locks.items():
                (fresh / name).write_bytes(data)
            quietly = ("--ignore-scripts", "--no-audit", "--no-fund", "--fetch-retries=0")
            # esbuild's program comes as an optional package.
            run([npm, "ci", "--omit=dev", "--include=optional", *quietly], fresh, "npm-failed")
            (fresh / _seal(fresh)).touch()
    return folder / "node_modules"


def _seal(folder: Path) -> str:
    """A name that changes if a cleaner or a virus scanner has been at the packages."""
    whole = hashlib.sha256()
    for path in sorted((folder / "node_modules").rglob("*")):
        if path.is_file():
            whole.update(path.name.encode(errors="replace") + path.read_bytes())
    return f"seal-{whole.hexdigest()[:16]}"


def _wheels(announce: Announcer) -> list[Path]:
    pins = WHEELS.read_bytes()
    folder, wanted = cache_folder() / f"wheels-{digest(pins)}", re.findall(rb"sha256:(\w+)", pins)

    def are_sound() -> bool:
        found = (hashlib.sha256(path.read_bytes()).hexdigest() for path in folder.glob("*.whl"))
        return sorted(found) == sorted(map(bytes.decode, wanted))

    if not are_sound():
        pip = _pip()
        announce("pip")
        with _filled(folder) as fresh:
            only_these = ("--no-deps", "--only-binary", ":all:", "--require-hashes", "-r", WHEELS)
            run([*pip, "download", "--retries", "1", *_PYODIDE, *only_these], fresh, "pip-failed")
        if not are_sound():
            raise refusal("wrong-hashes")
    return sorted(folder.glob("*.whl"), key=lambda path: path.name.lower())


def _pip() -> list[str]:
    """What pipx or uv installs has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if other := shutil.which("pip3") or shutil.which("pip"):
        return [other]
    raise refusal("needs-pip")


@contextmanager
def _filled(folder: Path) -> Iterator[Path]:
    """A folder that takes this one's place once it is complete."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        fresh = Path(scratch) / "new"
        fresh.mkdir()
        yield fresh
        if folder.exists():
            folder.rename(Path(scratch) / "old")
        fresh.rename(folder)
