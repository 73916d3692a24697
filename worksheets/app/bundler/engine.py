"""Packs what the worker runs: Pyodide, the libraries, and this package."""

import gzip
import hashlib
import io
import json
import lzma
import os
import zipfile
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from worksheets.app.bridge import packed_libraries
from worksheets.app.bundler.parts import WHEELS, Announcer, Parts, cache_folder, digest, run
from worksheets.files.shipped import TEMPLATES

Files = dict[str, bytes]
_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent.parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_STANDARD, _SITE = "standard/", "site/"


def packs(parts: Parts, precompiler: Path, announce: Announcer) -> list[bytes]:
    """Pyodide, the libraries, this package. The first two are slow to make, and so are kept."""
    recipe = (WHEELS, _HERE / "left-out.txt", _HERE / "precompile.py", Path(__file__))
    versions = " ".join((parts.modules.parent.name, *packed_libraries.PACKAGES)).encode()
    name = "engine-" + digest(versions, *map(Path.read_bytes, recipe))
    if not (foreign := _cached(name)):
        announce("libraries")
        foreign = _zipped(_foreign_packs(parts, precompiler))
        for outdated in cache_folder().glob("engine-*"):
            outdated.unlink(missing_ok=True)
        fresh = cache_folder() / f"new-{os.getpid()}"
        fresh.write_bytes(foreign)
        fresh.replace(cache_folder() / f"{name}-{hashlib.sha256(foreign).hexdigest()}")
    announce("package")
    return [*_unzipped(foreign).values(), _packed(_precompiled(own_files(), parts, precompiler))]


def own_files() -> Files:
    folders = {"worksheets": _PACKAGE, "worksheets/_templates": TEMPLATES}
    paths = {
        f"{_SITE}{name}/{path.relative_to(folder).as_posix()}": path
        for name, folder in folders.items()
        for path in _files_below(folder)
    }
    return {name: paths[name].read_bytes() for name in sorted(paths) if is_needed(name)}


def is_needed(name: str) -> bool:
    last = next((line for line in _left_out() if fnmatchcase(name, line.lstrip("!"))), "!")
    return last.startswith("!") and not name.endswith("/")


@cache
def _left_out() -> list[str]:
    lines = (_HERE / "left-out.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in reversed(lines) if line and not line.startswith("#")]


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = set(folders) - {"node_modules"}
        yield from (Path(parent, name) for name in names)


def _cached(name: str) -> bytes | None:
    for path in cache_folder().glob(f"{name}-*"):
        if path.name.endswith(hashlib.sha256(data := path.read_bytes()).hexdigest()):
            return data
    return None


def _foreign_packs(parts: Parts, precompiler: Path) -> Files:
    pyodide = parts.modules / "pyodide"
    sources = _unzipped((pyodide / "python_stdlib.zip").read_bytes(), _STANDARD)
    for wheel in parts.wheels:
        sources |= _unzipped(wheel.read_bytes(), _SITE)
    needed = {name: data for name, data in sources.items() if is_needed(name)}
    files = _precompiled(needed, parts, precompiler)
    standard = _zipped(_taken(files, _STANDARD, _STANDARD))
    for name in packed_libraries.PACKAGES:
        package = _zipped(_taken(files, f"{_SITE}{name}/", _SITE))
        files[_SITE + name + packed_libraries.SUFFIX] = lzma.compress(package)
    # Pyodide wants a list of packages that it could load. Ours is empty.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {
        **{name: (pyodide / name).read_bytes() for name in _RUNTIME},
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": standard,
    }
    return {"runtime": _packed(runtime), "libraries": _packed(files)}


def _taken(files: Files, folder: str, prefix: str) -> Files:
    names = [name for name in files if name.startswith(folder)]
    return {name.removeprefix(prefix): files.pop(name) for name in names}


def _precompiled(files: Files, parts: Parts, precompiler: Path) -> Files:
    source, result = (precompiler.with_name(name) for name in ("sources.zip", "compiled.zip"))
    source.write_bytes(_zipped(files))
    inputs = (parts.modules / "pyodide" / "pyodide.mjs", _HERE / "precompile.py", source, result)
    run([parts.node, precompiler, *inputs], precompiler.parent, "bundling-failed")
    return _unzipped(result.read_bytes())


def _packed(files: Mapping[str, bytes]) -> bytes:
    """Gzipped: a line with every name and length, then all the contents. See `unpacker.ts`."""
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return gzip.compress(b"".join((index.encode(), b"\n", *files.values())), mtime=0)


def _zipped(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def _unzipped(data: bytes, prefix: str = "") -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {prefix + name: archive.read(name) for name in archive.namelist()}
