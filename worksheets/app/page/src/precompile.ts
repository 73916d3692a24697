/** Run by Node while the file is built: lets Pyodide's Python run `bundler/precompile.py`. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [module = "", script = "", source = "", destination = ""] = process.argv.slice(2);
const { loadPyodide } = (await import(pathToFileURL(module).href)) as typeof import("pyodide");
// Bytecode is smaller without the columns for tracebacks.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.FS.writeFile("/tmp/sources.zip", readFileSync(source));
python.runPython(readFileSync(script, "utf8"));
python.runPython("precompile('/tmp/sources.zip', '/tmp/compiled.zip')");
writeFileSync(destination, python.FS.readFile("/tmp/compiled.zip"));
