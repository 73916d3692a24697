"""Turns the page's TypeScript and CSS into scripts and one style sheet, with esbuild."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple, TypedDict

from worksheets.app.bundler.parts import PAGE, Parts, run

_BUILD = "require(process.argv[1]).buildSync(JSON.parse(process.argv[2]))"
_FOR_BROWSERS: dict[str, object] = {
    "target": ["chrome110", "firefox115", "safari17"],
    "minify": True,
}
_SCRIPTS: dict[str, dict[str, object]] = {
    "main.tsx": {"outfile": "main.js", "format": "iife", **_FOR_BROWSERS},
    "engine/worker.ts": {"outfile": "worker.js", "format": "esm", **_FOR_BROWSERS},
    "engine/unpacker.ts": {"outfile": "unpacker.js", "format": "esm", **_FOR_BROWSERS},
    "precompile.ts": {"outfile": "precompile.mjs", "format": "esm", "platform": "node"},
}


class WorkerScripts(TypedDict):
    engine: str
    unpacker: str


class CompiledPage(NamedTuple):
    script: str
    style: str
    workers: WorkerScripts
    precompiler: Path


def compiled_page(parts: Parts, scratch: Path) -> CompiledPage:
    # In a copy, nothing that lies around the sources can get in.
    shutil.copytree(PAGE / "src", scratch / "src")
    shutil.copy(PAGE / "tsconfig.json", scratch)
    for source, own in _SCRIPTS.items():
        options = {"entryPoints": [f"src/{source}"], "nodePaths": [str(parts.modules)], **own}
        options |= {"bundle": True, "legalComments": "none", "logLevel": "error"}
        command = [parts.node, "-e", _BUILD, str(parts.modules / "esbuild"), json.dumps(options)]
        run(command, scratch, "bundling-failed")
    script, style, engine, unpacker = (
        (scratch / name).read_text(encoding="utf-8")
        for name in ("main.js", "main.css", "worker.js", "unpacker.js")
    )
    workers = WorkerScripts(engine=engine, unpacker=unpacker)
    return CompiledPage(script, style, workers, scratch / "precompile.mjs")
