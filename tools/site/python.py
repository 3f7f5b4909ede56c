"""Packs Python code for Pyodide: its standard library, numpy, and the app."""

import shutil
from collections.abc import Callable, Iterable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.site.tools import NODE_MODULES, ROOT, node, pip

_HERE = Path(__file__).parent
_CACHE = ROOT / "build" / "site"
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"

_APP = "companion", "vision", *(f"ui/{part}" for part in ("screens", "shared", "state", "view"))
_APP_FILES = (
    "models/__init__.py",
    "models/labels.json",
    "ui/__init__.py",
    "ui/platform/*.py",
    "ui/platform/browser/*.py",
    "ui/samples/*.jpg",
    "ui/web/*.py",
)
_LIBRARIES = "charset_normalizer", "platformdirs"

_UNUSED_STDLIB = (
    *("_pyrepl", "doctest.py", "imaplib.py", "mailbox.py", "multiprocessing", "optparse.py"),
    *("pdb.py", "pydoc.py", "pydoc_data", "unittest", "wsgiref", "xml", "xmlrpc"),
)
_UNUSED_NUMPY = "f2py", "fft", "include", "polynomial", "random", "testing", "tests"


def standard_library() -> bytes:
    def make(folder: Path) -> None:
        shutil.unpack_archive(NODE_MODULES / "pyodide" / "python_stdlib.zip", folder)
        _remove(folder / name for name in _UNUSED_STDLIB)

    return _cached("stdlib", make)


def numpy() -> bytes:
    def make(folder: Path) -> None:
        wanted = "--no-deps", "--only-binary=:all:", "-r", _HERE / "numpy.txt"
        pip("download", f"--dest={folder.parent}", *_PLATFORM, *wanted)
        shutil.unpack_archive(next(folder.parent.glob("*.whl")), folder, "zip")
        for pattern in (*_UNUSED_NUMPY, "*.pyi", "*.pxd", "*.a", "*_tests.*.so"):
            _remove(list((folder / "numpy").rglob(pattern)))

    return _cached("numpy", make)


def app() -> bytes:
    files = {file.relative_to(ROOT): file for part in _APP for file in (ROOT / part).rglob("*.py")}
    files |= {file.relative_to(ROOT): file for each in _APP_FILES for file in ROOT.glob(each)}
    for package in map(_folder_of, _LIBRARIES):
        files |= {file.relative_to(package.parent): file for file in package.rglob("*.py")}

    def make(folder: Path) -> None:
        for name, file in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, folder / name)

    return _cached("app", make, files.values())


def _cached(name: str, make: Callable[[Path], None], sources: Iterable[Path] = ()) -> bytes:
    """A zip of what `make` puts into a folder, compiled. It is made again if its sources change."""
    recipe = Path(__file__), _HERE / "compile.js", _HERE / "numpy.txt", ROOT / "package-lock.json"
    contents = b"".join(bytes(file) + file.read_bytes() for file in (*recipe, *sorted(sources)))
    cached = _CACHE / f"{name}-{sha256(contents).hexdigest()[:16]}.zip"
    if not cached.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=_CACHE) as scratch:
            make(folder := Path(scratch) / "files")
            node(_HERE / "compile.js", folder)
            _remove(old for old in _CACHE.glob(f"{name}-*.zip") if old != cached)
            _zip(folder, Path(scratch) / "made.zip").replace(cached)
    return cached.read_bytes()


def _zip(folder: Path, target: Path) -> Path:
    """Without dates, so that the same files give the same bytes, and nobody fetches them again."""
    with ZipFile(target, "w") as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            entry = ZipInfo(file.relative_to(folder).as_posix())
            archive.writestr(entry, file.read_bytes(), ZIP_DEFLATED, compresslevel=9)
    return target


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent
