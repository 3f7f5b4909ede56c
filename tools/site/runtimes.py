"""The files of Pyodide and ONNX Runtime, with the changes that phones need."""

from dataclasses import dataclass
from pathlib import Path

import click

from tools.site.tools import NODE_MODULES


@dataclass(frozen=True)
class Patch:
    old: str
    new: str


_FILES = {
    "pyodide/pyodide.asm.wasm": None,
    "pyodide/pyodide-lock.json": None,
    "onnxruntime-web/dist/ort-wasm-simd-threaded.wasm": None,
    # CPython's wasm-gc trampoline crashes iOS 18.2 to 18.5 (WebKit bug 293113). All of WebKit gets
    # the slower one in JavaScript, since inside a worker an iPad cannot be told from a Mac.
    "pyodide/pyodide.asm.mjs": Patch(
        "function getPyEMTrampolinePtr(){",
        "function getPyEMTrampolinePtr(){"
        r"if(/^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent))return 0;",
    ),
    # When its WebAssembly fails, the loader only warns, and never settles.
    "pyodide/pyodide.mjs": Patch(
        'console.warn("wasm instantiation failed!"),console.warn(l)', "reportError(l)"
    ),
    # iOS 17 refuses a shared memory that may grow to 4 GB. This is 256 MB.
    "onnxruntime-web/dist/ort.wasm.bundle.min.mjs": Patch(
        "maximum:65536,shared:!0", "maximum:4096,shared:!0"
    ),
}


def runtime_files(packages: Path = NODE_MODULES) -> dict[str, bytes]:
    """Read the files, by their names. A patch that no longer applies ends the build."""
    return {Path(name).name: _patched(packages / name, patch) for name, patch in _FILES.items()}


def _patched(file: Path, patch: Patch | None) -> bytes:
    contents = file.read_bytes()
    if not patch:
        return contents
    if contents.count(patch.old.encode()) != 1:
        raise click.ClickException(
            f"The patch for {file.name} no longer applies. Check whether this version still needs"
            " it, and mend or drop it in tools/site/runtimes.py."
        )
    return contents.replace(patch.old.encode(), patch.new.encode())
