"""Turns the page's TypeScript and CSS into scripts and one style sheet, with esbuild."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple, TypedDict

from worksheets.app.bundler.fetching import PAGE, Dependencies, run_program

_RUN_ESBUILD = "require(process.argv[1]).buildSync(JSON.parse(process.argv[2]))"
_FOR_BROWSERS: dict[str, object] = {
    "target": ["chrome110", "firefox115", "safari17"],
    "minify": True,
}
_OPTIONS_BY_SOURCE: dict[str, dict[str, object]] = {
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
    """The script with which Node.js turns Python's sources into Pyodide's bytecode."""


def compile_page(dependencies: Dependencies, scratch: Path) -> CompiledPage:
    # The sources are copied, so that nothing that lies around them can get in.
    shutil.copytree(PAGE / "src", scratch / "src")
    shutil.copy(PAGE / "tsconfig.json", scratch)
    esbuild = dependencies.node_modules / "esbuild"
    for source, options_of_source in _OPTIONS_BY_SOURCE.items():
        options = {
            "entryPoints": [f"src/{source}"],
            "nodePaths": [str(dependencies.node_modules)],
            "bundle": True,
            "legalComments": "none",
            "logLevel": "error",
            **options_of_source,
        }
        command = [dependencies.node, "-e", _RUN_ESBUILD, str(esbuild), json.dumps(options)]
        run_program(command, scratch, "bundling-failed")

    def output(name: str) -> str:
        return (scratch / name).read_text(encoding="utf-8")

    return CompiledPage(
        script=output("main.js"),
        style=output("main.css"),
        workers=WorkerScripts(engine=output("worker.js"), unpacker=output("unpacker.js")),
        precompiler=scratch / "precompile.mjs",
    )
