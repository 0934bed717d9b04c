// node compile.mjs PYODIDE FOLDER: for each KEY/name.py in FOLDER/sources.zip, writes FOLDER/KEY.pyc.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", folder);
try {
  pyodide.runPython(`
import py_compile, zipfile
from pathlib import Path

with zipfile.ZipFile("/build/sources.zip") as sources:
    for entry in sources.namelist():
        key, name = entry.split("/", 1)
        Path("/tmp/source.py").write_bytes(sources.read(entry))
        # Others' docstrings are dropped for their size. Pyodide reads its own.
        whole = name.startswith(("facilitator/", "pyodide/", "_pyodide/"))
        py_compile.compile(
            "/tmp/source.py", f"/build/{key}.pyc", name, doraise=True, optimize=0 if whole else 2,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
`);
} catch (error) {
  // Left to itself, Node would print the whole of Pyodide's one line of source.
  console.error(error.message);
  process.exitCode = 1;
}
