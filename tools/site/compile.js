// Replaces a folder's Python files with Pyodide's bytecode, which starts twice as fast.

import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/source", process.argv[2]);
pyodide.runPython(`
import py_compile
from pathlib import Path

for file in Path("/source").rglob("*.py"):
    py_compile.compile(
        file,
        cfile=file.with_suffix(".pyc"),
        dfile=file.relative_to("/source"),
        doraise=True,
        optimize=0 if "pyodide" in file.parts[2] else 2,  # Pyodide reads its own docstrings.
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    file.unlink()
`);
